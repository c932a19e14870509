//! Sudoku Explainer's ladder, as data. Ratings are in tenths.

use super::chain_kind::Wanted;
use super::deduction::cheapest;
use super::nets::{self, Forcing};
use super::progress::Progress;
use super::{aligned, bug, chains, direct, loops};
use crate::grid::HouseKind;
use crate::logic::Position;
use crate::logic::forcing::ExactCover;
use crate::logic::patterns::fish::Fish;
use crate::logic::patterns::intersections::Intersection;
use crate::logic::patterns::singles::{full_house, hidden_single, lone_digits, naked_single};
use crate::logic::patterns::subsets::Subset;
use crate::logic::patterns::wings::Wing;
use crate::logic::search_kind::SubsetKind::{Hidden, Naked};
use crate::logic::search_kind::{FishShape, SubsetKind, WingKind};
use crate::solve::{Budget, Undecided};

const BOXES: &[HouseKind] = &[HouseKind::Box];
const LINES: &[HouseKind] = &[HouseKind::Column, HouseKind::Row];

/// From this rating on, the techniques up to level hard add nothing to it, so they are made in sweeps.
pub(super) const SWEPT_FROM: u8 = 41;

/// The stages, in the order in which they are tried.
///
/// The scale's size guards on subsets need no code: a subset that they bar has a smaller
/// complement in its house, which an earlier stage has already used.
pub(super) const LADDER: &[Stage] = &[
    stage(10, StageSearch::FullHouse).needless_from(15),
    stage(12, StageSearch::HiddenSingle(BOXES)).needless_from(SWEPT_FROM),
    stage(15, StageSearch::HiddenSingle(LINES)).needless_from(SWEPT_FROM),
    stage(17, StageSearch::DirectIntersection(BOXES)).needless_from(26),
    stage(19, StageSearch::DirectIntersection(LINES)).needless_from(28),
    stage(20, StageSearch::DirectHiddenSubset(2)).needless_from(34),
    stage(23, StageSearch::NakedSingle).needless_from(SWEPT_FROM),
    stage(25, StageSearch::DirectHiddenSubset(3)).needless_from(40),
    stage(26, StageSearch::Intersection(BOXES)).needless_from(SWEPT_FROM),
    stage(28, StageSearch::Intersection(LINES)).needless_from(SWEPT_FROM),
    stage(30, StageSearch::Subset(Naked, 2)).needless_from(SWEPT_FROM),
    stage(32, StageSearch::Fish(2)),
    stage(34, StageSearch::Subset(Hidden, 2)).needless_from(SWEPT_FROM),
    stage(36, StageSearch::Subset(Naked, 3)).needless_from(SWEPT_FROM),
    stage(38, StageSearch::Fish(3)),
    stage(40, StageSearch::Subset(Hidden, 3)).needless_from(SWEPT_FROM),
    stage(42, StageSearch::Wing(WingKind::Xy)),
    stage(44, StageSearch::Wing(WingKind::Xyz)),
    stage(45, StageSearch::UniqueLoop),
    stage(50, StageSearch::Subset(Naked, 4)),
    stage(52, StageSearch::Fish(4)),
    stage(54, StageSearch::Subset(Hidden, 4)),
    stage(56, StageSearch::Bug),
    stage(62, StageSearch::AlignedPair),
    stage(65, StageSearch::Chains),
    stage(75, StageSearch::AlignedTriple),
    forcing(&nets::NISHIO),
    forcing(&nets::STATIC),
    forcing(&nets::DYNAMIC),
    forcing(&nets::DYNAMIC_PLUS),
    forcing(&nets::WITH_CHAINS),
    forcing(&nets::WITH_STATIC),
    forcing(&nets::WITH_DYNAMIC[0]),
    forcing(&nets::WITH_DYNAMIC[1]),
    forcing(&nets::WITH_DYNAMIC[2]),
    forcing(&nets::WITH_DYNAMIC[3]),
];

/// One rung of the ladder.
pub(super) struct Stage {
    /// The least that one of its steps can rate.
    pub floor: u8,
    pub search: StageSearch,
    /// Once the puzzle rates this much, other stages do the same at no higher rating.
    pub needless_from: u8,
}

pub(super) enum StageSearch {
    FullHouse,
    HiddenSingle(&'static [HouseKind]),
    NakedSingle,
    DirectIntersection(&'static [HouseKind]),
    DirectHiddenSubset(usize),
    Intersection(&'static [HouseKind]),
    Subset(SubsetKind, usize),
    Fish(usize),
    Wing(WingKind),
    UniqueLoop,
    Bug,
    AlignedPair,
    AlignedTriple,
    Chains,
    Forcing(&'static Forcing),
}

const fn stage(floor: u8, search: StageSearch) -> Stage {
    Stage { floor, search, needless_from: u8::MAX }
}

const fn forcing(search: &'static Forcing) -> Stage {
    stage(search.floor, StageSearch::Forcing(search))
}

impl Stage {
    const fn needless_from(self, tenths: u8) -> Self {
        Self { needless_from: tenths, ..self }
    }
}

impl StageSearch {
    /// The stage's easiest step, with all its others that add nothing to the rating.
    ///
    /// Taking them together saves many searches, and ends where taking them singly would, as one
    /// such step does not spoil another. Steps that rest on uniqueness do, so they come singly.
    pub(super) fn run(
        &self,
        position: &Position,
        so_far: u8,
        budget: &mut Budget,
    ) -> Result<Progress, Undecided> {
        budget.spend(50)?;
        let size = position.size();
        let intersections = |kinds: &'static [HouseKind]| {
            kinds.iter().flat_map(|&kind| Intersection::all(position, kind))
        };
        Ok(match *self {
            Self::FullHouse => {
                Progress::placing(size.houses().filter_map(|house| full_house(position, house)))
            }
            Self::HiddenSingle(kinds) => {
                let mut progress = Progress::default();
                for house in kinds.iter().flat_map(|&kind| size.houses_of_kind(kind)) {
                    let single = |digit| hidden_single(position, house, digit);
                    progress.place.extend(lone_digits(position, house).iter().filter_map(single));
                }
                progress
            }
            Self::NakedSingle => {
                Progress::placing(size.cells().filter_map(|cell| naked_single(position, cell)))
            }
            Self::DirectIntersection(kinds) => Progress::placing(
                intersections(kinds).flat_map(|found| direct::after_intersection(found, position)),
            ),
            Self::DirectHiddenSubset(count) => {
                let found = Subset::all(Hidden, count, position, budget)?.into_iter();
                Progress::placing(found.flat_map(|subset| direct::after_subset(subset, position)))
            }
            Self::Intersection(kinds) => {
                Progress::removing(intersections(kinds).flat_map(|found| found.removals(position)))
            }
            Self::Subset(kind, count) => {
                let found = Subset::all(kind, count, position, budget)?.into_iter();
                Progress::removing(found.flat_map(|subset| subset.removals(position)))
            }
            Self::Fish(count) => {
                let found = Fish::all(FishShape::Plain, count, position, budget)?.into_iter();
                Progress::removing(found.flat_map(|fish| fish.step(position).remove))
            }
            Self::Wing(kind) => {
                let found = Wing::all(kind, position, budget)?.into_iter();
                Progress::removing(found.flat_map(|wing| wing.step(position).remove))
            }
            Self::UniqueLoop | Self::Bug if !position.is_unique() => Progress::default(),
            Self::UniqueLoop => loops::easiest(position, budget)?,
            Self::Bug => bug::easiest(position).unwrap_or_default(),
            Self::AlignedPair => aligned::pairs(position, budget)?,
            Self::AlignedTriple => aligned::triples(position, budget)?,
            Self::Chains | Self::Forcing(_) => self.run_on_matrix(position, so_far, budget)?,
        })
    }

    fn run_on_matrix(
        &self,
        position: &Position,
        so_far: u8,
        budget: &mut Budget,
    ) -> Result<Progress, Undecided> {
        budget.spend(400)?;
        let Some(matrix) = ExactCover::new(position) else { return Ok(Progress::default()) };
        let found = match self {
            Self::Forcing(forcing) => forcing.find(position, &matrix, budget)?,
            _ => chains::find(&matrix, Wanted::Cheapest(so_far), budget)?,
        };
        Ok(cheapest(&found, so_far, &matrix))
    }
}
