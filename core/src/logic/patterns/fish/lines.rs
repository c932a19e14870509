//! Plain, finned and sashimi fish: rows against columns, or columns against rows.

use super::pattern::{Fish, places_in};
use crate::grid::{CellSet, Digit, House, HouseKind, Size};
use crate::logic::Position;
use crate::logic::bits::indexes;
use crate::logic::patterns::masks::{cells_at, narrow_unions};
use crate::logic::search_kind::FishShape;
use crate::solve::{Budget, Undecided};

pub(super) fn search(
    shape: FishShape,
    count: usize,
    digit: Digit,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Fish>, Undecided> {
    let mut found = Vec::new();
    for kinds in [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]] {
        let lines = Lines::new(position, digit, kinds);
        let width = if shape == FishShape::Plain { count } else { count + lines.box_length - 1 };
        let mut choices = Vec::new();
        let masks = &lines.places[..position.size().get()];
        let work = narrow_unions(masks, count, width, &mut |bases, all| choices.push((bases, all)));
        budget.spend(work + 5)?;
        for (bases, crossed) in choices {
            budget.spend(10)?;
            if shape != FishShape::Plain && position.rules().is_classic() {
                lines.add_finned(bases, &mut found);
            } else if shape != FishShape::Plain {
                budget.spend(100)?;
                lines.add_finned_under_rules(bases, crossed, &mut found);
            } else if crossed.count_ones() == bases.count_ones()
                && lines.crossed_by(lines.every & !bases) & crossed != 0
            {
                found.push(lines.fish(bases, crossed));
            }
        }
    }
    found.retain(|fish| fish.shape == shape);
    Ok(found)
}

/// A digit's places in parallel lines, as masks over the lines that cross them.
struct Lines<'a> {
    position: &'a Position,
    digit: Digit,
    /// The kinds of the bases and of the covers.
    kinds: [HouseKind; 2],
    places: [u32; Size::MAX_SIDE],
    every: u32,
    /// How many covers, and how many bases, pass through one box.
    box_length: usize,
    box_depth: usize,
}

impl<'a> Lines<'a> {
    fn new(position: &'a Position, digit: Digit, kinds: [HouseKind; 2]) -> Self {
        let size = position.size();
        let mut places = [0; Size::MAX_SIDE];
        for line in size.houses_of_kind(kinds[0]) {
            places[line.index()] = position.places(line, digit);
        }
        let box_length = if kinds[0] == HouseKind::Row { size.box_cols() } else { size.box_rows() };
        let (every, box_depth) = (size.digits().bits(), size.get() / box_length);
        Self { position, digit, kinds, places, every, box_length, box_depth }
    }

    fn crossed_by(&self, lines: u32) -> u32 {
        indexes(lines).fold(0, |crossed, line| crossed | self.places[line])
    }

    /// A cleared cell can see the fins only through a box, so each box is tried as their home.
    fn add_finned(&self, bases: u32, found: &mut Vec<Fish>) {
        let groups =
            |width: usize, count| (0..count).map(move |i| ((1 << width) - 1) << (i * width));
        for band in groups(self.box_depth, self.box_length).filter(|band| band & bases != 0) {
            let (near, far) = (self.crossed_by(bases & band), self.crossed_by(bases & !band));
            let clearable = self.crossed_by(band & !bases);
            for stack in groups(self.box_length, self.box_depth) {
                let needed = far | near & !stack;
                if needed.count_ones() > bases.count_ones() {
                    continue;
                }
                let optional = near & !needed;
                // Each proper subset of `optional` in turn is covered, and the rest are fins.
                let mut covered = optional;
                while covered != 0 {
                    covered = (covered - 1) & optional;
                    let covers = needed | covered;
                    if covers.count_ones() == bases.count_ones()
                        && covers & stack & clearable != 0
                        && indexes(bases).all(|base| self.places[base] & covers != 0)
                    {
                        found.push(self.fish(bases, covers));
                    }
                }
            }
        }
    }

    /// Under further rules a cell can see the fins in many ways, so every choice of covers is tried.
    fn add_finned_under_rules(&self, bases: u32, crossed: u32, found: &mut Vec<Fish>) {
        let (mut covers, clearable) = (crossed, self.crossed_by(self.every & !bases));
        while covers != 0 {
            covers = (covers - 1) & crossed;
            if covers.count_ones() == bases.count_ones()
                && covers & clearable != 0
                && indexes(bases).all(|base| self.places[base] & covers != 0)
                && self.has_cell_seeing_fins(bases, covers)
            {
                found.push(self.fish(bases, covers));
            }
        }
    }

    fn has_cell_seeing_fins(&self, bases: u32, covers: u32) -> bool {
        let cells = |lines: u32, crossing: u32| {
            indexes(lines).flat_map(move |line| {
                let house = House::new(self.kinds[0], line);
                cells_at(self.position, house, self.places[line] & crossing)
            })
        };
        let seers = self.position.seeing_all(self.digit, cells(bases, !covers));
        !seers.is_empty() && cells(self.every & !bases, covers).any(|cell| seers.contains(cell))
    }

    fn fish(&self, bases: u32, covers: u32) -> Fish {
        let is_thin = indexes(bases).any(|base| (self.places[base] & covers).count_ones() < 2);
        let houses = |kind, mask| indexes(mask).map(|i| House::new(kind, i)).collect::<Vec<_>>();
        let (bases, covers) = (houses(self.kinds[0], bases), houses(self.kinds[1], covers));
        let Self { position, digit, .. } = *self;
        let [in_bases, in_covers]: [CellSet; 2] =
            [&bases, &covers].map(|houses| places_in(position, digit, houses));
        let fins = in_bases - in_covers;
        let shape = match (fins.is_empty(), is_thin) {
            (true, _) => FishShape::Plain,
            (false, false) => FishShape::Finned,
            (false, true) => FishShape::Sashimi,
        };
        let cleared = (in_covers - in_bases) & position.seeing_all(digit, fins);
        Fish { shape, digit, bases, covers, fins, cleared }
    }
}
