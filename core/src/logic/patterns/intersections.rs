//! Pointing and claiming: a digit confined to where a box and a line cross.

use super::evidence::{Evidence, in_cells};
use super::masks::cells_at;
use crate::grid::{Candidate, Digit, House, HouseKind};
use crate::logic::{HouseRole, Position, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

/// The base house needs the digit, and all its places for it lie in the cover house.
/// That uses up the cover's only copy of the digit, so the rest of the cover cannot have it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Intersection {
    pub digit: Digit,
    pub base: House,
    pub cover: House,
}

impl Intersection {
    /// Every instance with an effect whose base is of this kind: boxes point, and lines claim.
    pub(crate) fn all(position: &Position, kind: HouseKind) -> Vec<Self> {
        let size = position.size();
        let mut found = Vec::new();
        for base in size.houses_of_kind(kind) {
            for (digit, &places) in size.digits().iter().zip(position.places_by_digit(base)) {
                if !(2..=size.box_cols()).contains(&(places.count_ones() as usize)) {
                    continue;
                }
                let mut cells = cells_at(position, base, places);
                let Some(first) = cells.next() else { continue };
                let covers: &[House] = match kind {
                    HouseKind::Box => &[first.row_house(), first.col_house()],
                    _ => &[size.box_of(first)],
                };
                for &cover in covers {
                    let inside = position.geometry().house_set(cover);
                    if cells.clone().all(|cell| inside.contains(cell))
                        && position.places(cover, digit).count_ones() > places.count_ones()
                    {
                        found.push(Self { digit, base, cover });
                    }
                }
            }
        }
        found
    }

    pub(crate) fn removals(self, position: &Position) -> impl Iterator<Item = Candidate> + use<> {
        let base = position.geometry().house_set(self.base);
        let cells = cells_at(position, self.cover, position.places(self.cover, self.digit));
        in_cells(self.digit, cells.filter(|&cell| !base.contains(cell)))
    }

    pub(crate) fn step(self, position: &Position) -> Step {
        let Self { digit, base, cover } = self;
        let points = base.kind() == HouseKind::Box;
        let cells = cells_at(position, base, position.places(base, digit));
        Step::new(if points { Technique::Pointing } else { Technique::Claiming })
            .removing(self.removals(position))
            .within(HouseRole::Base, [base])
            .within(HouseRole::Cover, [cover])
            .showing(Role::Pattern, in_cells(digit, cells))
    }
}

pub(super) fn find(
    technique: Technique,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    budget.spend(position.size().cell_count() as u64)?;
    let kinds: &[HouseKind] = match technique {
        Technique::Pointing => &[HouseKind::Box],
        _ => &[HouseKind::Row, HouseKind::Column],
    };
    let found = kinds.iter().flat_map(|&kind| Intersection::all(position, kind));
    Ok(found.map(|intersection| intersection.step(position)).collect())
}

pub(super) fn explain(evidence: Evidence) -> Option<String> {
    let (base, cover) = (evidence.house(HouseRole::Base)?, evidence.house(HouseRole::Cover)?);
    let digit = evidence.digit(Role::Pattern)?;
    Some(format!(
        "In {base}, {digit} can only go in {}. Whichever it is, that is also the {digit} of \
         {cover}, so {}.",
        evidence.cell_list(Role::Pattern, "or"),
        evidence.effect()
    ))
}
