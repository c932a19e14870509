//! Writing evidence into a step, and reading it back for the sentence.

use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::words::{Words, list};
use crate::logic::{HouseRole, Position, Role, Shown, Step};

/// An effect that takes more characters than this is summed up, as the board shows it in full.
const LONGEST_EFFECT: usize = 64;

/// A step, as its sentence sees it.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub step: &'a Step,
    pub words: Words,
}

impl Evidence<'_> {
    pub(super) fn candidates(self, role: Role) -> Vec<Candidate> {
        self.step.candidates.iter().filter(|s| s.role == role).map(|s| s.item).collect()
    }

    /// The cells with a candidate in this role, in row order.
    pub(super) fn cells(self, role: Role) -> Vec<Cell> {
        let cells: CellSet = self.candidates(role).iter().map(|c| c.cell).collect();
        cells.iter().collect()
    }

    pub(super) fn digits(self, role: Role) -> DigitSet {
        self.candidates(role).iter().map(|c| c.digit).collect()
    }

    pub(super) fn houses(self, role: HouseRole) -> Vec<House> {
        self.step.houses.iter().filter(|s| s.role == role).map(|s| s.item).collect()
    }

    pub(super) fn house(self, role: HouseRole) -> Option<House> {
        self.houses(role).first().copied()
    }

    /// The lowest digit in this role, as the player sees it.
    pub(super) fn digit(self, role: Role) -> Option<String> {
        Some(self.words.digit(self.digits(role).first()?))
    }

    /// `r1c2 or r1c3`, with `joiner` as the last word.
    pub(super) fn cell_list(self, role: Role, joiner: &str) -> String {
        list(self.cells(role), joiner)
    }

    /// `1, 2 and 3`, with `joiner` as the last word.
    pub(super) fn digit_list(self, role: Role, joiner: &str) -> String {
        self.words.digits(self.digits(role), joiner)
    }

    /// The digit that the step removes, when it removes only one.
    pub(super) fn removed_digit(self) -> Option<Digit> {
        self.step.remove.iter().map(|c| c.digit).collect::<DigitSet>().single()
    }

    /// The last sentence of a step that shows one of some cells, `them`, to hold the removed digit.
    pub(super) fn seen_by(self, them: &str) -> Option<String> {
        let digit = self.words.digit(self.removed_digit()?);
        let cells = self.step.remove.iter().map(|gone| gone.cell);
        let (subject, shares, it) = match cells.len() {
            1 => (list(cells, "and"), "shares", "it"),
            2..=4 => (list(cells, "and"), "share", "they"),
            count => (format!("The {count} marked cells"), "share", "they"),
        };
        Some(format!(
            "{subject} {shares} a row, column or box with {them}, so {it} cannot be {digit}."
        ))
    }

    /// What the step does, or a summary of it when that would be a long list.
    pub(super) fn effect(self) -> String {
        let effect = self.words.effect(self.step);
        if effect.len() <= LONGEST_EFFECT {
            return effect;
        }
        let Step { place, remove, .. } = self.step;
        let changed = if place.is_empty() { remove } else { place };
        let cells: CellSet = changed.iter().map(|c| c.cell).collect();
        let digits: DigitSet = changed.iter().map(|c| c.digit).collect();
        match (place.is_empty(), digits.single()) {
            (true, Some(digit)) => {
                format!("the {} marked cells cannot be {}", cells.len(), self.words.digit(digit))
            }
            (true, None) => format!("the {} marked candidates can go", remove.len()),
            (false, _) => format!("the {} marked digits can be placed", place.len()),
        }
    }
}

/// `row 2`, or `rows 2 and 5 and box 3`.
pub(super) fn house_list(houses: &[House]) -> String {
    let of_kind = |kind: HouseKind| {
        let mut numbers: Vec<usize> =
            houses.iter().filter(|house| house.kind() == kind).map(|h| h.index() + 1).collect();
        numbers.sort_unstable();
        let ending = match (numbers.len(), kind) {
            (0, _) => return None,
            (1, _) => "",
            (_, HouseKind::Box) => "es",
            _ => "s",
        };
        Some(format!("{}{ending} {}", kind.name(), list(numbers, "and")))
    };
    list(HouseKind::ALL.into_iter().filter_map(of_kind), "and")
}

/// A small count in words.
pub(super) fn number(count: usize) -> String {
    let names = ["no", "one", "two", "three", "four", "five", "six"];
    names.get(count).map_or_else(|| count.to_string(), |&name| name.to_owned())
}

/// The digit in each of the cells.
pub(super) fn in_cells(
    digit: Digit,
    cells: impl IntoIterator<Item = Cell>,
) -> impl Iterator<Item = Candidate> {
    cells.into_iter().map(move |cell| cell.with(digit))
}

impl Position {
    /// The cells that have the digit as a candidate and see every one of `cells`.
    pub(super) fn seeing_all(
        &self,
        digit: Digit,
        cells: impl IntoIterator<Item = Cell>,
    ) -> CellSet {
        let peers = |cell| *self.geometry().peer_set(cell);
        cells.into_iter().fold(*self.cells_with(digit), |seers, cell| seers & peers(cell))
    }
}

impl Step {
    pub(super) fn placing(mut self, placed: impl IntoIterator<Item = Candidate>) -> Self {
        self.place.extend(placed);
        self
    }

    pub(super) fn removing(mut self, gone: impl IntoIterator<Item = Candidate>) -> Self {
        self.remove.extend(gone);
        self
    }

    pub(super) fn showing(
        mut self,
        role: Role,
        items: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        self.candidates.extend(items.into_iter().map(|item| Shown { item, role }));
        self
    }

    pub(super) fn within(
        mut self,
        role: HouseRole,
        houses: impl IntoIterator<Item = House>,
    ) -> Self {
        for item in houses {
            if !self.houses.contains(&Shown { item, role }) {
                self.houses.push(Shown { item, role });
            }
        }
        self
    }
}
