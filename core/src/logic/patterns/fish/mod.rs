//! Fish: some houses whose places for a digit all lie in as many other houses.

mod lines;
mod mixed;
mod pattern;

pub(crate) use pattern::Fish;
use pattern::places_in;

use super::evidence::in_cells;
use super::layouts::promising_digits;
use crate::logic::search_kind::FishShape;
use crate::logic::{HouseRole, Position, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

impl Fish {
    /// Every fish of this shape with an effect and with `count` bases, from 2 to 4.
    pub(crate) fn all(
        shape: FishShape,
        count: usize,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<Self>, Undecided> {
        let search = match shape {
            FishShape::Plain | FishShape::Finned | FishShape::Sashimi => lines::search,
            FishShape::Franken | FishShape::Mutant => mixed::search,
        };
        let mut found = Vec::new();
        for digit in promising_digits(position, budget)? {
            found.extend(search(shape, count, digit, position, budget)?);
        }
        Ok(found)
    }

    pub(crate) fn step(&self, position: &Position) -> Step {
        use Technique as T;
        let names = match self.shape {
            FishShape::Plain => [T::XWing, T::Swordfish, T::Jellyfish],
            FishShape::Finned => [T::FinnedXWing, T::FinnedSwordfish, T::FinnedJellyfish],
            FishShape::Sashimi => [T::SashimiXWing, T::SashimiSwordfish, T::SashimiJellyfish],
            FishShape::Franken => [T::FrankenXWing, T::FrankenSwordfish, T::FrankenJellyfish],
            FishShape::Mutant => [T::MutantXWing, T::MutantSwordfish, T::MutantJellyfish],
        };
        let body = places_in(position, self.digit, &self.bases) - self.fins;
        Step::new(names[self.bases.len() - 2])
            .removing(in_cells(self.digit, self.cleared))
            .within(HouseRole::Base, self.bases.iter().copied())
            .within(HouseRole::Cover, self.covers.iter().copied())
            .showing(Role::Pattern, in_cells(self.digit, body))
            .showing(Role::Extra, in_cells(self.digit, self.fins))
    }
}

pub(super) fn find(
    shape: FishShape,
    count: usize,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    Ok(Fish::all(shape, count, position, budget)?.iter().map(|fish| fish.step(position)).collect())
}
