//! Which earlier results a step rests on.

use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::{
    Area, AreaRole, Claim, HouseRole, Level, Link, Position, Reason, Role, Step, Technique,
};

/// The candidates of `start` that have gone by `position`, and must be gone for its step to hold.
///
/// A step needs a cell to hold one of the candidates that it shows, or a house to hold a digit in
/// one of the places that it shows. So it rests on the loss of all their others.
pub(super) fn of(step: &Step, start: &Position, position: &Position) -> Vec<Candidate> {
    let mut needs = Needs { cells: CellSet::EMPTY, houses: Vec::new() };
    needs.add_pattern(step, position);
    needs.add_links(step);
    let mut all: Vec<Candidate> =
        start.candidates_among(needs.cells, start.size().digits()).collect();
    for (house, digit) in needs.houses {
        let cells = start.geometry().house_cells(house).iter().copied();
        all.extend(start.candidates_among(cells, DigitSet::of(digit)));
    }
    // The digits that force a hidden or a naked single only show why its rivals have gone.
    if ![Technique::HiddenSingle, Technique::NakedSingle].contains(&step.technique) {
        let placed = step.candidates.iter().filter(|shown| shown.role == Role::Placed);
        all.extend(placed.map(|shown| shown.item).filter(|c| start.is_candidate(c.cell, c.digit)));
    }
    all.retain(|c| !position.is_candidate(c.cell, c.digit));
    all.sort_unstable();
    all.dedup();
    all
}

struct Needs {
    cells: CellSet,
    houses: Vec<(House, Digit)>,
}

impl Needs {
    fn add_pattern(&mut self, step: &Step, position: &Position) {
        let open = step.candidates.iter().filter(|shown| shown.role != Role::Placed);
        let mut shown: Vec<Candidate> = open.map(|shown| shown.item).collect();
        shown.extend(&step.place);
        // Above expert, a pattern may reason from the candidates that it removes.
        if step.level() > Level::Expert {
            shown.extend(&step.remove);
        }
        let is_whole = |cells: &[Cell], digits: DigitSet| {
            position.candidates_among(cells.iter().copied(), digits).all(|c| shown.contains(&c))
        };
        let (cells, all_digits) = (shown.iter().map(|c| c.cell), position.size().digits());
        self.cells = match step.technique {
            Technique::HiddenSingle => CellSet::EMPTY,
            _ if !step.areas.is_empty() && !step.place.is_empty() => CellSet::EMPTY,
            Technique::BugPlusOne => position.empty_cells().collect(),
            Technique::AlignedPairExclusion => cells.collect(),
            technique if technique.needs_uniqueness() => cells.collect(),
            _ => cells.filter(|&cell| is_whole(&[cell], all_digits)).collect(),
        };
        let digits: DigitSet = shown.iter().map(|candidate| candidate.digit).collect();
        // The houses behind an area are only added up, or compared with others.
        let has_bases =
            step.areas.iter().all(|area| matches!(area.role, AreaRole::Cage | AreaRole::Rule));
        for base in step.houses.iter().filter(|shown| has_bases && shown.role == HouseRole::Base) {
            let cells = position.geometry().house_cells(base.item);
            let is_needed = |&digit: &Digit| {
                position.places(base.item, digit) != 0 && is_whole(cells, DigitSet::of(digit))
            };
            self.houses.extend(digits.iter().filter(is_needed).map(|digit| (base.item, digit)));
        }
    }

    fn add_links(&mut self, step: &Step) {
        // These techniques look at the digits in their cells, and at no candidate.
        let reads_candidates = !matches!(
            step.technique,
            Technique::LastInCage
                | Technique::UniqueCombination
                | Technique::LastOfRule
                | Technique::RuleLimits
                | Technique::SingleInnie
                | Technique::SingleOutie
        );
        if reads_candidates {
            self.cells |= step.areas.iter().flat_map(Area::reasoned_cells).collect();
        }
        for link in step.branches.iter().flat_map(|branch| &branch.links) {
            match &link.reason {
                Reason::Step(inner) => self.add_links(inner),
                // A weak link holds whatever other candidates there are.
                _ if !link.to.holds && !joins_colours(step, link) => {}
                Reason::Cell(cell) => self.cells.set(*cell, true),
                Reason::House { house, digit } => self.houses.push((*house, *digit)),
                Reason::Set(cells) => self.cells |= cells.iter().copied().collect(),
            }
        }
    }
}

/// Whether a link joins the two colours of a cluster. It is given one way, but must hold both ways.
fn joins_colours(step: &Step, link: &Link) -> bool {
    use Technique::{Medusa, MultiColouring, SimpleColouring};
    let colour = |claim: &Claim| {
        step.candidates.iter().find_map(|shown| match shown.role {
            Role::Set(colour) if claim.candidates == [shown.item] => Some(colour),
            _ => None,
        })
    };
    let colours = || link.from.first().and_then(colour).zip(colour(&link.to));
    matches!(step.technique, SimpleColouring | MultiColouring | Medusa)
        && colours().is_some_and(|(from, to)| from != to && from / 2 == to / 2)
}
