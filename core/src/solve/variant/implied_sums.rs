//! Innies, outies and their differences, added as constraints before the search.
//!
//! An *area* is some separate houses, so its total is known. Taking away cages leaves a few cells
//! inside it, less a few outside it, with a known total. On hard killers these sums make
//! the search several times smaller.

use super::bits::{Candidates, Cells, MAX_CELLS, has_several, lowest};
use super::cage::Cage;
use super::constraint::Constraint;
use super::model::Model;
use super::removals::DeadEnd;
use super::sum::Sum;

/// Longer sums cost more to revise than they save.
const MOST_CELLS: usize = 8;
/// So do those that are longer than this, unless the puzzle has few others.
const MOST_CELLS_AMONG_MANY: usize = 6;
const FEW_SUMS: usize = 24;
const MOST_SUMS: usize = 64;
const MOST_BOXES: usize = 3;
const MOST_CAGES: usize = 128;

/// Adds the sums that the model's cages imply for the open cells, and adds the work to `work`.
pub(super) fn add_implied_sums(
    model: &mut Model,
    candidates: &Candidates,
    work: &mut u64,
) -> Result<(), DeadEnd> {
    let mut finder = SumFinder::new(model, candidates);
    finder.visit_areas();
    let SumFinder { by_length, cages: drawn, work: finding, .. } = finder;
    *work += finding;
    // Cages that fill an area must have its total. A search would take very long to see that.
    if by_length[0].iter().any(|equation| equation.total != 0) {
        return Err(DeadEnd);
    }
    let (mut cages, mut sums) = (drawn.clone(), Vec::<Equation>::new());
    for (length, equations) in by_length.iter().enumerate().skip(1) {
        let room = if length <= MOST_CELLS_AMONG_MANY { MOST_SUMS } else { FEW_SUMS };
        for &equation in equations {
            let Equation { added, subtracted, total } = equation;
            if subtracted.is_empty() && model.all_differ(added) {
                cages.push((added, total));
                // Part of a cage leaves the rest of it with a total too.
                let whole = drawn.iter().find(|cage| added.is_subset(cage.0) && added != cage.0);
                cages.extend(whole.map(|&(cells, whole)| (cells - added, whole - total)));
            } else if length <= MOST_CELLS && sums.len() < room {
                // A sum that contains a shorter one is mostly two unrelated sums put together.
                let implied_cages = cages[drawn.len()..].iter().map(|cage| cage.0);
                let mut shorter = sums.iter().map(Equation::cells).chain(implied_cages);
                if !shorter.any(|cells| cells.is_subset(equation.cells())) {
                    sums.push(equation);
                }
            }
        }
    }
    for (index, &(cells, total)) in cages.iter().enumerate().skip(drawn.len()).take(MOST_CAGES) {
        if !cages[..index].contains(&(cells, total)) {
            model.add(Constraint::Cage(Cage::new(model, cells, total)));
        }
    }
    for Equation { added, subtracted, total } in sums {
        model.add(Constraint::Sum(Sum::new(added, subtracted, total)));
    }
    *work += 60 * cages.len() as u64;
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Equation {
    added: Cells,
    subtracted: Cells,
    total: i32,
}

impl Equation {
    fn cells(&self) -> Cells {
        self.added | self.subtracted
    }
}

/// The open cells of an area, and their total.
#[derive(Clone, Copy)]
struct Area {
    cells: Cells,
    total: i32,
    /// How many of the cells are in each cage. With these, most areas are dismissed in a few
    /// vector instructions.
    in_cage: [u8; MOST_CAGES],
    uncaged: usize,
}

struct SumFinder<'a> {
    model: &'a Model,
    candidates: &'a Candidates,
    open: Cells,
    /// The open cells of cages that do not overlap, and their totals.
    cages: Vec<(Cells, i32)>,
    cage_lengths: [u8; MOST_CAGES],
    cage_of: [Option<u8>; MAX_CELLS],
    /// What has been found, by its number of cells.
    by_length: Vec<Vec<Equation>>,
    work: u64,
}

impl<'a> SumFinder<'a> {
    fn new(model: &'a Model, candidates: &'a Candidates) -> Self {
        let open = (0..model.cell_count()).filter(|&cell| has_several(candidates[cell]));
        let mut finder = Self {
            model,
            candidates,
            open: open.map(|cell| cell as u8).collect(),
            cages: Vec::new(),
            cage_lengths: [0; MOST_CAGES],
            cage_of: [None; MAX_CELLS],
            by_length: vec![Vec::new(); model.side.max(MOST_CELLS) + 1],
            work: 0,
        };
        let mut uncaged = finder.open;
        for &(cells, total) in &model.totals {
            let ((cells, total), index) = (finder.open_part(cells, total), finder.cages.len());
            if !cells.is_empty() && cells.is_subset(uncaged) && index < MOST_CAGES {
                uncaged = uncaged - cells;
                cells.iter().for_each(|cell| finder.cage_of[usize::from(cell)] = Some(index as u8));
                finder.cage_lengths[index] = cells.len() as u8;
                finder.cages.push((cells, total));
            }
        }
        finder
    }

    fn open_part(&self, cells: Cells, total: i32) -> (Cells, i32) {
        let solved = (cells - self.open).iter().map(|cell| self.candidates[usize::from(cell)]);
        (cells & self.open, total - solved.map(lowest).sum::<i32>())
    }

    /// Visits each house, each run of rows or of columns, and unions of boxes.
    fn visit_areas(&mut self) {
        let side = self.model.side;
        let houses: Vec<Area> =
            self.model.houses.iter().map(|&house| self.area_of(house)).collect();
        for house in &houses {
            // One house's innies all differ, and make a cage of any length.
            self.visit(house, MOST_CELLS.max(side - 1));
        }
        for lines in houses[..2 * side].chunks(side) {
            for (first, &(mut band)) in lines.iter().enumerate() {
                for line in &lines[first + 1..] {
                    band = band.joined(line);
                    self.visit(&band, MOST_CELLS);
                }
            }
        }
        let boxes = &houses[2 * side..3 * side];
        for (first, area) in boxes.iter().enumerate() {
            self.visit_unions(area, &boxes[first + 1..], MOST_BOXES - 1);
        }
    }

    /// Visits the area joined with up to `most` of the boxes.
    fn visit_unions(&mut self, area: &Area, boxes: &[Area], most: usize) {
        for (index, next) in boxes.iter().enumerate() {
            let union = area.joined(next);
            self.visit(&union, MOST_CELLS);
            if most > 1 {
                self.visit_unions(&union, &boxes[index + 1..], most - 1);
            }
        }
    }

    fn area_of(&self, house: Cells) -> Area {
        let side = self.model.side as i32;
        let (cells, total) = self.open_part(house, side * (side + 1) / 2);
        let mut area = Area { cells, total, in_cage: [0; MOST_CAGES], uncaged: 0 };
        for cell in cells.iter() {
            match self.cage_of[usize::from(cell)] {
                Some(cage) => area.in_cage[usize::from(cage)] += 1,
                None => area.uncaged += 1,
            }
        }
        area
    }

    /// Records the innies, the outies and the shortest mixture of both, if they are short enough.
    fn visit(&mut self, area: &Area, most_cells: usize) {
        self.record(area, most_cells, |_, outside| outside == 0);
        self.record(area, most_cells, |inside, _| inside > 0);
        self.record(area, most_cells, |inside, outside| inside > outside);
    }

    /// `takes` says whether to take a cage away, from how many cells it has inside and outside.
    fn record(&mut self, area: &Area, most_cells: usize, takes: impl Fn(u8, u8) -> bool) {
        self.work += 2;
        let used = self.cages.len().next_multiple_of(32);
        let parts = area.in_cage[..used].iter().zip(&self.cage_lengths);
        let parts = parts.map(|(&inside, &length)| (inside, length.wrapping_sub(inside)));
        let left = parts
            .clone()
            .map(|(inside, outside)| if takes(inside, outside) { outside } else { inside });
        let length = area.uncaged + usize::from(left.map(u16::from).fold(0, u16::wrapping_add));
        if length > most_cells {
            return;
        }
        let (mut taken, mut total) = (Cells::NONE, area.total);
        for ((inside, outside), &(cells, cage_total)) in parts.zip(&self.cages) {
            if takes(inside, outside) {
                (taken, total) = (taken | cells, total - cage_total);
            }
        }
        if taken.is_empty() {
            return;
        }
        let (added, subtracted) = (area.cells - taken, taken - area.cells);
        let equation = Equation { added, subtracted, total };
        let negated = Equation { added: subtracted, subtracted: added, total: -total };
        let known = &mut self.by_length[length];
        self.work += 8;
        if known.len() < MOST_SUMS && !known.contains(&equation) && !known.contains(&negated) {
            known.push(if added.is_empty() { negated } else { equation });
        }
    }
}

impl Area {
    fn joined(&self, other: &Self) -> Self {
        Self {
            cells: self.cells | other.cells,
            total: self.total + other.total,
            in_cage: std::array::from_fn(|cage| {
                self.in_cage[cage].wrapping_add(other.in_cage[cage])
            }),
            uncaged: self.uncaged + other.uncaged,
        }
    }
}
