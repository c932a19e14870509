//! Fish: some houses whose places for a digit all lie in as many other houses.

mod lines;
mod mixed;
mod pattern;

pub(crate) use pattern::Fish;
use pattern::places_in;

use super::evidence::{Evidence, house_list, in_cells};
use super::layouts::promising_digits;
use crate::grid::HouseKind;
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

pub(super) fn explain(shape: FishShape, evidence: Evidence) -> Option<String> {
    let digit = evidence.digit(Role::Pattern)?;
    let [bases, covers] = [HouseRole::Base, HouseRole::Cover].map(|role| evidence.houses(role));
    let rest = match covers.first()?.kind() {
        kind if kind == HouseKind::Box || covers.iter().any(|c| c.kind() != kind) => {
            "the latter".to_owned()
        }
        kind => format!("those {}s", kind.name()),
    };
    let (bases, covers, effect) = (house_list(&bases), house_list(&covers), evidence.effect());
    let body = format!("{digit}s of {bases} can only go in {covers}");
    let fins = evidence.cell_list(Role::Extra, "or");
    if fins.is_empty() {
        return Some(format!(
            "The {body}. That leaves no {digit} for the rest of {rest}, so {effect}."
        ));
    }
    let is_mixed = matches!(shape, FishShape::Franken | FishShape::Mutant);
    let around = if is_mixed { "row, column and box" } else { "box" };
    Some(format!(
        "If {fins} is {digit}, the rest of its {around} cannot be. If not, the {body}, which \
         leaves no {digit} for the rest of {rest}. Either way, {effect}."
    ))
}
