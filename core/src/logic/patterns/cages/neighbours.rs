//! What follows from a cage's combinations together with a house, a cell or another cage.

use super::OpenCage;
use super::open_cage::Combination;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::logic::patterns::masks::cells_at;
use crate::logic::{HouseRole, Position, Role, Step, Technique};

/// A house that has places for a digit only within the cage puts that digit in the cage. So the
/// combinations without it go.
pub(super) fn overlaps(cage: &OpenCage, position: &Position, work: &mut u64) -> Vec<Step> {
    let (geometry, mut steps) = (position.geometry(), Vec::new());
    let mut houses: Vec<House> = cage.cells(position).flat_map(|c| geometry.houses_of(c)).collect();
    houses.sort_unstable();
    // A digit that is confined to one shared cell is a hidden single.
    for house in houses.chunk_by(PartialEq::eq).filter(|same| same.len() > 1).map(|same| same[0]) {
        *work += 10;
        let is_confined = |&digit: &Digit| {
            let places = position.places(house, digit);
            places != 0 && cells_at(position, house, places).all(|c| cage.rule.cells().contains(&c))
        };
        let needed: DigitSet = position.size().digits().iter().filter(is_confined).collect();
        if needed.is_empty() {
            continue;
        }
        let mut found = cage.combinations(position, work);
        let (unused, in_all) = (cage.unused_by(&found, position), Combination::in_all(&found));
        found.retain(|combination| needed.is_subset(combination.digits));
        let mut gone = cage.unused_by(&found, position);
        gone.retain(|candidate| !unused.contains(candidate));
        if !gone.is_empty() {
            let places = geometry.house_cells(house).iter().copied();
            let step = Step::new(Technique::CageHouseOverlap)
                .removing(gone)
                .within(HouseRole::Base, [house])
                .showing(Role::Pattern, position.candidates_among(places, needed - in_all));
            steps.push(cage.shown_with(step, found.iter().map(|it| it.digits), position));
        }
    }
    steps
}

/// A cage or an empty cell, and the sets of digits of which it must hold one.
struct Holder<'a> {
    cage: Option<OpenCage<'a>>,
    cells: CellSet,
    sets: Vec<DigitSet>,
}

impl<'a> Holder<'a> {
    /// The cages, and then the cells with at most so many candidates.
    fn all(position: &'a Position, most_candidates: usize, work: &mut u64) -> Vec<Self> {
        let of_cage = |cage: OpenCage<'a>| {
            let sets = cage.combinations(position, work).iter().map(|it| it.digits).collect();
            Self { cage: Some(cage), cells: cage.cell_set(position), sets }
        };
        let mut all: Vec<Self> =
            OpenCage::all(position).filter(|it| it.len() > 1).map(of_cage).collect();
        let is_narrow = |&cell: &Cell| position.candidates(cell).len() <= most_candidates;
        all.extend(position.empty_cells().filter(is_narrow).map(|cell| {
            let sets = position.candidates(cell).iter().map(DigitSet::of).collect();
            Self { cage: None, cells: CellSet::of(cell), sets }
        }));
        all.retain(|holder| !holder.sets.is_empty());
        all
    }

    fn needs_one_of(&self, digits: DigitSet) -> bool {
        self.sets.iter().all(|&set| !(set & digits).is_empty())
    }

    fn shown_in(&self, step: Step, position: &Position) -> Step {
        match &self.cage {
            Some(cage) => cage.shown_with(step, self.sets.iter().copied(), position),
            None => {
                let candidates = position.candidates_among(self.cells, position.size().digits());
                step.showing(Role::Pivot, candidates)
            }
        }
    }
}

/// A combination goes if it would leave nothing for a cell or cage that sees the whole cage.
/// The step's first cage lists the combinations that go.
pub(super) fn conflicts(position: &Position, work: &mut u64) -> Vec<Step> {
    let (holders, mut steps) = (Holder::all(position, 4, work), Vec::new());
    for cage in holders.iter().filter_map(|holder| holder.cage) {
        let peers = cage.cells(position).map(|cell| *position.geometry().peer_set(cell));
        let seers = peers.reduce(|all, own| all & own).unwrap_or_default();
        let found = cage.combinations(position, work);
        let unused = cage.unused_by(&found, position);
        *work += holders.len() as u64;
        for other in holders.iter().filter(|other| other.cells.is_subset(&seers)) {
            *work += (found.len() * other.sets.len()) as u64;
            let conflicts = |combination: &&Combination| other.needs_one_of(combination.digits);
            if !found.iter().any(|it| conflicts(&it)) {
                continue;
            }
            let mut gone = cage.unused_by(found.iter().filter(|it| !conflicts(it)), position);
            gone.retain(|candidate| !unused.contains(candidate));
            if !gone.is_empty() {
                let step = Step::new(Technique::ConflictingCombinations).removing(gone);
                let dropped = found.iter().filter(conflicts).map(|it| it.digits);
                steps.push(other.shown_in(cage.shown_with(step, dropped, position), position));
            }
        }
    }
    steps
}

/// Two cages, or a cage and a cell, each need one of the same two digits within one house. Between
/// them they use up both.
pub(super) fn killer_pairs(position: &Position, work: &mut u64) -> Vec<Step> {
    let (holders, geometry) = (Holder::all(position, 2, work), position.geometry());
    let mut needs: Vec<(House, DigitSet, &Holder)> = Vec::new();
    for holder in &holders {
        // A digit that it always holds is a simpler matter.
        let optional = holder.sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set);
        let optional: DigitSet =
            optional.iter().filter(|&d| !holder.needs_one_of(DigitSet::of(d))).collect();
        *work += (optional.len() * optional.len()) as u64;
        for low in optional {
            let pairs =
                optional.iter().filter(|&high| high > low).map(|high| DigitSet::of(low).with(high));
            for pair in pairs.filter(|&pair| holder.needs_one_of(pair)) {
                let places: CellSet =
                    position.candidates_among(holder.cells, pair).map(|c| c.cell).collect();
                let houses = places.first().into_iter().flat_map(|first| geometry.houses_of(first));
                let homes = houses.filter(|&house| places.is_subset(geometry.house_set(house)));
                needs.extend(homes.map(|house| (house, pair, holder)));
            }
        }
    }
    *work += (needs.len() * needs.len() / 8) as u64;
    let mut steps = Vec::new();
    for (index, &(house, pair, first)) in
        needs.iter().enumerate().filter(|(_, it)| it.2.cage.is_some())
    {
        let alike = needs[index + 1..].iter().filter(|other| (other.0, other.1) == (house, pair));
        for (.., second) in alike.filter(|other| !other.2.cells.intersects(&first.cells)) {
            let rest = *geometry.house_set(house) - first.cells - second.cells;
            let step =
                Step::new(Technique::KillerPair).removing(position.candidates_among(rest, pair));
            if !step.remove.is_empty() {
                let cages = [first, second].into_iter().filter(|it| it.cage.is_some());
                let places = position.candidates_among(cages.flat_map(|it| it.cells), pair);
                let step = step.within(HouseRole::Cover, [house]).showing(Role::Pattern, places);
                steps.push(second.shown_in(first.shown_in(step, position), position));
            }
        }
    }
    steps
}
