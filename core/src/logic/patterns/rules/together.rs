//! What follows from a few constraints at once, or from one and a house.

use super::alone::grouped;
use super::showing;
use crate::grid::{Candidate, Cell, CellSet, Constraint, Demand, DigitSet, Layout, Rule};
use crate::logic::cluster::Cluster;
use crate::logic::fillings::Options;
use crate::logic::patterns::evidence::in_cells;
use crate::logic::patterns::masks::cells_at;
use crate::logic::{HouseRole, Position, Role, Step};
use crate::solve::{Budget, Undecided};

/// The most places of a digit in a house that are gone through one by one.
const MOST_PLACES: u32 = 4;
/// The most empty cells of two rules that are filled together.
const MOST_CELLS: usize = 8;

type Part<'a> = (&'a Rule, &'a Constraint);

/// For each empty cell, the constraints that tie it to another.
fn parts_by_cell(position: &Position) -> Vec<Vec<Part<'_>>> {
    let mut by_cell = vec![Vec::new(); position.size().cell_count()];
    for part in position.rules().constraints() {
        let empty = part.1.cells.iter().filter(|&&cell| position.value(cell).is_none());
        if empty.clone().nth(1).is_some() {
            empty.for_each(|&cell| by_cell[position.size().index(cell)].push(part));
        }
    }
    by_cell
}

/// A candidate goes if the cells that are related to its own could then not differ as they must.
pub(super) fn neighbours(position: &Position, work: &mut u64) -> Vec<Step> {
    let mut steps = Vec::new();
    for (cell, mut parts) in position.size().cells().zip(parts_by_cell(position)) {
        parts.retain(|part| matches!(part.1.demand, Demand::Relation(_)));
        *work += 2 + 3 * parts.len() as u64;
        for digit in position.candidates(cell) {
            // A neighbour with a digit for itself and each of the others is never the trouble.
            let is_tight = |part: &&Part| {
                let Demand::Relation(relation) = &part.1.demand else { return false };
                let place = usize::from(part.1.cells[1] == cell);
                let left = relation.partners(place, DigitSet::of(digit));
                (left & position.candidates(part.1.cells[1 - place])).len() < parts.len()
            };
            let mut needed: Vec<Part> = parts.iter().filter(is_tight).copied().collect();
            let mut fails = |parts: &[Part]| {
                let cluster = Cluster::new(position, parts.iter().copied());
                *work += 20;
                cluster.is_some_and(|it| {
                    !it.can_fill(&supposing(&it, cell.with(digit), position), work)
                })
            };
            if needed.len() < 2 || !fails(&needed) {
                continue;
            }
            for place in (0..needed.len()).rev() {
                let spared = needed.remove(place);
                if !fails(&needed) {
                    needed.insert(place, spared);
                }
            }
            if needed.len() > 1 {
                steps.push(((cell, showing(needed, position)), cell.with(digit)));
            }
        }
    }
    grouped(steps).map(|((_, step), gone)| step.removing(gone)).collect()
}

/// A candidate goes if each place for a digit in a house rules it out, and some do so through a rule.
pub(super) fn each_place(position: &Position, work: &mut u64) -> Vec<Step> {
    let (size, by_cell) = (position.size(), parts_by_cell(position));
    let mut known: Vec<Option<Vec<(Candidate, Part)>>> = vec![None; size.cell_count() * size.get()];
    let slot = |at: Candidate| size.index(at.cell) * size.get() + at.digit.index();
    let mut steps = Vec::new();
    for (&house, digit) in position
        .geometry()
        .houses()
        .iter()
        .flat_map(|it| size.digits().iter().map(move |d| (it, d)))
    {
        *work += 2;
        if !(2..=MOST_PLACES).contains(&position.places(house, digit).count_ones()) {
            continue;
        }
        let places: Vec<Candidate> =
            in_cells(digit, cells_at(position, house, position.places(house, digit))).collect();
        for &place in &places {
            let parts = &by_cell[size.index(place.cell)];
            known[slot(place)].get_or_insert_with(|| ruled_out_by(place, parts, position, work));
        }
        let by_rules = |place: Candidate| known[slot(place)].iter().flatten();
        let mut victims: Vec<Candidate> =
            places.iter().flat_map(|&it| by_rules(it).map(|it| it.0)).collect();
        victims.sort_unstable();
        victims.dedup();
        *work += 2 * victims.len() as u64;
        let with_evidence = |victim: Candidate| {
            let is_rival = |place: Candidate| match place.cell == victim.cell {
                true => digit != victim.digit,
                false => digit == victim.digit && position.geometry().sees(place.cell, victim.cell),
            };
            let part_of = |&place: &Candidate| Some(by_rules(place).find(|it| it.0 == victim)?.1);
            let parts: Option<Vec<Part>> =
                places.iter().filter(|&&it| !is_rival(it)).map(part_of).collect();
            Some((showing(parts.filter(|parts| !parts.is_empty())?, position), victim))
        };
        for (step, gone) in grouped(victims.into_iter().filter_map(with_evidence)) {
            let step = step.removing(gone).within(HouseRole::Base, [house]);
            steps.push(step.showing(Role::Pattern, places.iter().copied()));
        }
    }
    steps
}

/// The candidates of other cells that one of the constraints forbids beside this one.
fn ruled_out_by<'a>(
    supposed: Candidate,
    parts: &[Part<'a>],
    position: &Position,
    work: &mut u64,
) -> Vec<(Candidate, Part<'a>)> {
    let mut all = Vec::new();
    for cluster in parts.iter().filter_map(|&part| Cluster::new(position, [part])) {
        *work += 12;
        let fitting = cluster.fitting(&supposing(&cluster, supposed, position), work);
        let gone = position.candidates_outside(cluster.cells.iter().copied(), &fitting).into_iter();
        let part = (cluster.parts[0].rule, cluster.parts[0].constraint);
        all.extend(gone.filter(|gone| gone.cell != supposed.cell).map(|gone| (gone, part)));
    }
    all
}

fn supposing(cluster: &Cluster, supposed: Candidate, position: &Position) -> Options {
    cluster.options(|cell| match cell == supposed.cell {
        true => DigitSet::of(supposed.digit),
        false => position.candidates(cell),
    })
}

/// A candidate goes if no filling of two rules together has it.
pub(super) fn two_rules(position: &Position, budget: &mut Budget) -> Result<Vec<Step>, Undecided> {
    let empty_cells = |parts: &[Part]| -> CellSet {
        let cells = parts.iter().flat_map(|part| &part.1.cells).copied();
        cells.filter(|&cell| position.value(cell).is_none()).collect()
    };
    let mut parts: Vec<Part> = position.rules().constraints().collect();
    parts.retain(|&part| part.0.kind().layout() != Layout::Grid && empty_cells(&[part]).len() > 1);
    // A rule that is too large to take whole is taken a constraint at a time.
    let of_rules = parts.chunk_by(|one, next| std::ptr::eq(one.0, next.0));
    let units = of_rules.flat_map(|all| {
        all.chunks(if empty_cells(all).len() < MOST_CELLS { all.len() } else { 1 })
    });
    let units: Vec<(&[Part], CellSet)> = units.map(|parts| (parts, empty_cells(parts))).collect();
    let mut steps = Vec::new();
    for (place, &(one, own)) in units.iter().enumerate() {
        let mut work = 4 * place as u64;
        for &(other, others) in &units[..place] {
            let sees = |cell: Cell| (*position.geometry().peer_set(cell) & others).len();
            let are_close = own.intersects(&others) || own.iter().map(sees).sum::<usize>() > 1;
            if are_close
                && (own | others).len() <= MOST_CELLS
                && let Some(cluster) = Cluster::new(position, other.iter().chain(one).copied())
            {
                let fitting =
                    cluster.fitting(&cluster.options(|it| position.candidates(it)), &mut work);
                let mut gone = position.candidates_outside(cluster.cells.iter().copied(), &fitting);
                gone.sort_unstable();
                steps.extend((!gone.is_empty()).then(|| cluster.shown(position).removing(gone)));
            }
        }
        budget.spend(work)?;
    }
    Ok(steps)
}
