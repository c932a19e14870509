//! What follows from the few ways out of a deadly pattern: the numbered types of unique rectangle.

use super::deadly::DeadlyPattern;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::logic::patterns::evidence::in_cells;
use crate::logic::patterns::masks::{cells_at, narrow_unions};
use crate::logic::search_kind::RectangleType;
use crate::logic::{HouseRole, Position, Role, Step, Technique};

/// The most cells that join the roof in a naked subset.
const MOST_PARTNERS: usize = 3;

/// The steps of one type on a rectangle.
pub(super) fn rectangle_steps(
    technique: Technique,
    kind: RectangleType,
    pattern: &DeadlyPattern,
    position: &Position,
) -> Vec<Step> {
    let search = EscapeSearch { technique, pattern, position, roof: pattern.roof(position) };
    let is_side = search.roof_houses().next().is_some();
    let mut steps = match (kind, is_side) {
        (RectangleType::One, _) => search.lone_roof(),
        (RectangleType::Two, true) | (RectangleType::Five, false) => search.one_extra_digit(),
        (RectangleType::Three, _) => search.extras_in_subset(),
        (RectangleType::Four, _) => search.digit_locked_in_roof(),
        (RectangleType::Six, false) => search.digit_locked_in_rectangle(),
        (RectangleType::Hidden, _) => search.hidden(),
        (RectangleType::Two, false) | (RectangleType::Five | RectangleType::Six, true) => {
            Vec::new()
        }
    };
    steps.retain(|step| !step.remove.is_empty());
    steps
}

/// The steps on a loop, which has the types 1 to 4 under one name.
pub(super) fn loop_steps(
    technique: Technique,
    pattern: &DeadlyPattern,
    position: &Position,
) -> Vec<Step> {
    let search = EscapeSearch { technique, pattern, position, roof: pattern.roof(position) };
    let by_type = [
        search.lone_roof(),
        search.one_extra_digit(),
        search.extras_in_subset(),
        search.digit_locked_in_roof(),
    ];
    by_type.into_iter().flatten().filter(|step| !step.remove.is_empty()).collect()
}

struct EscapeSearch<'a> {
    technique: Technique,
    pattern: &'a DeadlyPattern,
    position: &'a Position,
    /// The cells with extra candidates. One of them must take an extra.
    roof: Vec<Cell>,
}

impl EscapeSearch<'_> {
    /// Type 1: the only cell with extras must take one.
    fn lone_roof(&self) -> Vec<Step> {
        let [cell] = self.roof[..] else { return Vec::new() };
        vec![self.step().removing(self.position.candidates_among([cell], self.pattern.digits))]
    }

    /// Types 2 and 5: the only extra digit must be in one of the roof cells.
    fn one_extra_digit(&self) -> Vec<Step> {
        if self.roof.len() < 2 {
            return Vec::new();
        }
        let extra = self.pattern.extras(self.position).single();
        let step = |extra| {
            let cleared = self.position.seeing_all(extra, self.roof.iter().copied());
            self.step_with_extras().removing(in_cells(extra, cleared))
        };
        extra.map(step).into_iter().collect()
    }

    /// Type 3: two roof cells in a house act as one cell that holds the extras.
    fn extras_in_subset(&self) -> Vec<Step> {
        let (position, extras) = (self.position, self.pattern.extras(self.position));
        if extras.len() < 2 {
            return Vec::new();
        }
        let mut steps = Vec::new();
        for house in self.roof_houses() {
            let with_extras = |&cell: &Cell| match position.candidates(cell) {
                digits if digits.is_empty() || self.roof.contains(&cell) => 0,
                digits => (digits | extras).bits(),
            };
            let masks: Vec<u32> =
                position.geometry().house_cells(house).iter().map(with_extras).collect();
            for count in 1..=MOST_PARTNERS {
                narrow_unions(&masks, count, count + 1, &mut |partners, digits| {
                    let partners = cells_at(position, house, partners).collect();
                    steps.push(self.subset_step(partners, DigitSet::from_bits(digits)));
                });
            }
        }
        steps
    }

    fn subset_step(&self, partners: CellSet, digits: DigitSet) -> Step {
        let cells_of = |house| *self.position.geometry().house_set(house);
        let houses: Vec<House> =
            self.roof_houses().filter(|&house| partners.is_subset(&cells_of(house))).collect();
        let around = houses.iter().fold(CellSet::EMPTY, |all, &house| all | cells_of(house));
        let others = (around - partners).iter().filter(|cell| !self.roof.contains(cell));
        self.step_with_extras()
            .removing(self.position.candidates_among(others, digits))
            .within(HouseRole::Cover, houses)
            .showing(Role::Set(0), self.position.candidates_among(partners, digits))
    }

    /// Type 4: one roof cell takes the locked digit, so the other must take an extra.
    fn digit_locked_in_roof(&self) -> Vec<Step> {
        let roof = || self.roof.iter().copied();
        let in_house = |house| self.if_locked(vec![house], roof(), |_, other| other);
        self.roof_houses().flat_map(in_house).collect()
    }

    /// Type 6: the locked digit takes one diagonal. On the roof's, it would leave the other digit
    /// to the other two corners.
    fn digit_locked_in_rectangle(&self) -> Vec<Step> {
        let [one, other] = self.roof[..] else { return Vec::new() };
        let in_lines = |line: fn(Cell) -> House| {
            self.if_locked(vec![line(one), line(other)], [one, other], |locked, _| locked)
        };
        [Cell::row_house, Cell::col_house].into_iter().flat_map(in_lines).collect()
    }

    /// Hidden rectangle: the other digit in one corner would force the locked digit into both its
    /// neighbours, and itself into the opposite corner, which has no extras.
    fn hidden(&self) -> Vec<Step> {
        let cells = &self.pattern.cells;
        let corners =
            (0..4).filter(|&i| self.roof.len() > 1 && !self.roof.contains(&cells[(i + 2) % 4]));
        let at = |corner: Cell| {
            self.if_locked(vec![corner.row_house(), corner.col_house()], [corner], |_, other| other)
        };
        corners.flat_map(|i| at(cells[i])).collect()
    }

    /// For each of the two digits that the houses have only in the pattern, a step that takes
    /// `removed(that digit, the other)` from the cells.
    fn if_locked(
        &self,
        houses: Vec<House>,
        cells: impl IntoIterator<Item = Cell> + Clone,
        removed: fn(Digit, Digit) -> Digit,
    ) -> Vec<Step> {
        let Self { position, pattern, .. } = *self;
        let is_locked = |&digit: &Digit| {
            houses.iter().all(|&house| {
                let places = position.places(house, digit);
                places != 0 && cells_at(position, house, places).all(|c| pattern.cells.contains(&c))
            })
        };
        let step = |locked| {
            let gone = DigitSet::of(removed(locked, pattern.digits.without(locked).single()?));
            let step = self.step().removing(position.candidates_among(cells.clone(), gone));
            Some(step.within(HouseRole::Base, houses.iter().copied()))
        };
        pattern.digits.iter().filter(is_locked).filter_map(step).collect()
    }

    /// The houses that hold the roof, when it is two cells.
    fn roof_houses(&self) -> impl Iterator<Item = House> {
        let pair: Option<[Cell; 2]> = self.roof[..].try_into().ok();
        pair.into_iter().flat_map(move |[one, other]| {
            let houses = self.position.size().houses_of(one).into_iter();
            houses.filter(move |&house| self.position.geometry().house_set(house).contains(other))
        })
    }

    fn step(&self) -> Step {
        self.pattern.step(self.technique, self.position)
    }

    fn step_with_extras(&self) -> Step {
        let extras = self.pattern.extras(self.position);
        let roof = self.roof.iter().copied();
        self.step().showing(Role::Extra, self.position.candidates_among(roof, extras))
    }
}
