//! The card of a killer's selection: the combinations of its cage, and what several cells add to.

use leptos::prelude::*;
use nonet_core::grid::{CellSet, Digit, Grid, Rule, Variant};
use nonet_core::words::paragraph;
use nonet_messages::t;

use super::combinations::combinations;
use crate::input::Selection;
use crate::session::Session;

#[derive(Clone, Copy)]
pub struct CageCard {
    session: Session,
    /// The place among the puzzle's cages of one that holds the whole selection.
    cage: Memo<Option<usize>>,
    /// What the selection adds to, if it is of several cells.
    sums: Memo<Option<Sums>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Sums {
    cell_count: usize,
    /// Of the digits in the cells.
    digits: usize,
    /// How many cages with a total lie wholly within the cells, and those totals added up.
    cage_count: usize,
    totals: usize,
}

impl CageCard {
    pub fn new(session: Session) -> Self {
        let has_cages = !session.rules().cages().is_empty();
        let selected = Memo::new(move |_| match has_cages && !session.timer.is_paused.get() {
            true => meant_cells(&session.selection.read()),
            false => CellSet::EMPTY,
        });
        let cage = Memo::new(move |_| cage_around(&selected.read(), session.rules().cages()));
        let sums = Memo::new(move |_| {
            let cells = selected.get();
            (cells.len() > 1).then(|| Sums::of(&cells, &session.play.read().grid()))
        });
        Effect::new(move |_| sums.get().map(|sums| session.announcer.say_also(&sums.spoken())));
        Self { session, cage, sums }
    }

    pub fn has_content(self) -> bool {
        self.cage.read().is_some() || self.sums.read().is_some()
    }

    pub fn view(self) -> AnyView {
        let Self { session, cage, sums } = self;
        let figure = |name: String, value: String| {
            view! { <div><dt>{name}</dt> <dd>{value}</dd></div> }
        };
        let figures = move || {
            let rules = session.rules();
            let of_cage = cage.get().map(|place| &rules.cages()[place]).map(|cage| {
                let total = cage.number().map_or("–".to_owned(), |total| total.to_string());
                figure(t!(cage_of_cells, count = cage.cells().len()), total)
            });
            let of_digits =
                sums.get().map(|sums| figure(t!(cage_digits).to_owned(), sums.digits.to_string()));
            let of_cages =
                sums.get().filter(|sums| sums.cage_count > 0 && of_cage.is_none()).map(|sums| {
                    figure(t!(cage_whole_cages, count = sums.cage_count), sums.totals.to_string())
                });
            view! { {of_cage} {of_digits} {of_cages} }
        };
        view! {
            <section class="card cage-card" class:of-cage=move || cage.read().is_some() aria-label=t!(cage_card)>
                <dl>{figures}</dl>
                {move || cage.get().map(|cage| untrack(|| combinations(session, cage)))}
                <p class="about">{Variant::Killer.summary()} " " {t!(cage_tip)}</p>
            </section>
        }
        .into_any()
    }
}

/// Whoever selects a digit everywhere is not adding it up.
fn meant_cells(selection: &Selection) -> CellSet {
    if selection.is_one_digit { CellSet::of(selection.cursor) } else { selection.cells }
}

/// Where cages overlap, one with a total comes first.
fn cage_around(cells: &CellSet, cages: &[Rule]) -> Option<usize> {
    let holds_all = |&place: &usize| !cells.is_empty() && cells.is_subset(&cages[place].cell_set());
    (0..cages.len()).filter(holds_all).min_by_key(|&place| cages[place].number().is_none())
}

impl Sums {
    fn of(cells: &CellSet, grid: &Grid) -> Self {
        let digits = cells.iter().filter_map(|cell| grid.value(cell)).map(Digit::get).sum();
        let mut sums = Self { cell_count: cells.len(), digits, cage_count: 0, totals: 0 };
        // Of cages that overlap only one counts, or a cell would be added twice.
        let mut uncounted = *cells;
        for cage in grid.rules().cages() {
            if let (Some(total), true) = (cage.number(), cage.cell_set().is_subset(&uncounted)) {
                uncounted -= cage.cell_set();
                sums.cage_count += 1;
                sums.totals += usize::from(total);
            }
        }
        sums
    }

    fn spoken(self) -> String {
        let Self { cell_count, digits, cage_count, totals } = self;
        let of_cages = (cage_count > 0).then(|| t!(cage_spoken_totals, count = cage_count, totals));
        paragraph([
            t!(cage_spoken_digits, count = cell_count, digits),
            of_cages.unwrap_or_default(),
        ])
    }
}

#[cfg(test)]
mod tests {
    use nonet_core::grid::{Cell, Rules, Size};

    use super::*;

    #[test]
    fn a_sum_counts_whole_cages_and_no_cell_twice() {
        let row = |cols: std::ops::Range<usize>| cols.map(|col| Cell::new(0, col));
        let cages = [(0..2, 3), (1..3, 5), (3..5, 17), (5..8, 15)];
        let cages = cages.map(|(cols, total)| Rule::cage(row(cols), Some(total)));
        let mut grid = Grid::blank(Rules::new(Size::NINE, cages).unwrap());
        grid.set_value(Cell::new(0, 5), Digit::new(4));
        grid.set_value(Cell::new(0, 6), Digit::new(5));
        let expected = Sums { cell_count: 6, digits: 4, cage_count: 2, totals: 20 };
        assert_eq!(Sums::of(&row(0..6).collect(), &grid), expected);
    }
}
