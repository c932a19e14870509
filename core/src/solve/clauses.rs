//! Clause learning, for the grids that backtracking gets lost in.
//!
//! The SAT solver gets a variable for each candidate of an open cell, and one for each digit in
//! each *segment*: the cells that a row or column shares with a box. Stating the rules of houses
//! on segments takes fewer clauses, and lets the solver see pointing and claiming without a guess.

use std::cell::Cell as Flag;
use std::rc::Rc;

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, Theory, TheoryArg, lbool};

use super::backtrack::Board;
use super::problem::{SolutionSearch, Stop};
use super::{Budget, Undecided, matching};
use crate::grid::{Cell, Digit, HouseKind};

const WORK_PER_CLAUSE: u64 = 15;
const WORK_PER_ASSIGNMENT: u64 = 15;
const WORK_PER_CONFLICT: u64 = 2_000;

pub(super) fn search(mut board: Board, search: &mut SolutionSearch) -> Result<(), Stop> {
    if !matching::tighten(&mut board, search.budget)? {
        return Ok(());
    }
    let mut formula = Formula::of(&board, search.budget)?;
    while formula.solve(search.budget)? {
        let solution: Vec<Digit> =
            board.size.cells().filter_map(|cell| formula.digit_in(cell)).collect();
        let chosen = board.size.cells().zip(&solution).filter_map(|(c, &d)| formula.literal(c, d));
        let mut another: Vec<Lit> = chosen.map(|literal| !literal).collect();
        search.solved(|| solution)?;
        formula.solver.add_clause_reuse(&mut another);
    }
    Ok(())
}

struct Formula<'a> {
    board: &'a Board,
    solver: Solver<StopFlag>,
    stop_flag: StopFlag,
    /// By cell and digit. Only the candidates of open cells have one.
    literals: Vec<Option<Lit>>,
    clause: Vec<Lit>,
}

impl<'a> Formula<'a> {
    fn of(board: &'a Board, budget: &mut Budget) -> Result<Self, Undecided> {
        let size = board.size;
        let stop_flag = StopFlag::default();
        let solver = Solver::new(SolverOpts::default(), stop_flag.clone());
        let literals = vec![None; size.cell_count() * size.get()];
        let mut formula = Self { board, solver, stop_flag, literals, clause: Vec::new() };
        for cell in size.cells().filter(|&cell| board.options(cell).single().is_none()) {
            let mut choices = Vec::new();
            for digit in board.options(cell) {
                let literal = formula.new_literal();
                formula.literals[size.index(cell) * size.get() + digit.index()] = Some(literal);
                choices.push(literal);
            }
            formula.exactly_one(&choices, budget)?;
        }
        for digit in size.digits() {
            formula.add_lines(digit, HouseKind::Row, size.box_cols(), budget)?;
            formula.add_lines(digit, HouseKind::Column, size.box_rows(), budget)?;
        }
        Ok(formula)
    }

    /// Says that the digit is in one segment of each of these lines, and in one of each box.
    /// A house in which the digit is already placed has no literal, and needs no rule.
    fn add_lines(
        &mut self,
        digit: Digit,
        kind: HouseKind,
        segment_length: usize,
        budget: &mut Budget,
    ) -> Result<(), Undecided> {
        let size = self.board.size;
        let mut boxes = vec![Vec::new(); size.get()];
        for line in size.houses_of_kind(kind) {
            let mut segments = Vec::new();
            for cells in size.geometry().house_cells(line).chunks(segment_length) {
                let places = cells.iter().filter_map(|&cell| self.literal(cell, digit)).collect();
                if let Some(segment) = self.one_of(places, budget)? {
                    segments.push(segment);
                    boxes[size.box_of(cells[0]).index()].push(segment);
                }
            }
            self.exactly_one(&segments, budget)?;
        }
        boxes.iter().try_for_each(|segments| self.exactly_one(segments, budget))
    }

    /// A literal that is true when one of the places is. No two of them can be.
    fn one_of(
        &mut self,
        mut places: Vec<Lit>,
        budget: &mut Budget,
    ) -> Result<Option<Lit>, Undecided> {
        if places.len() < 2 {
            return Ok(places.pop());
        }
        let segment = self.new_literal();
        places.push(!segment);
        self.exactly_one(&places, budget)?;
        Ok(Some(segment))
    }

    fn exactly_one(&mut self, choices: &[Lit], budget: &mut Budget) -> Result<(), Undecided> {
        if !choices.is_empty() {
            self.add(choices);
        }
        for (index, &first) in choices.iter().enumerate() {
            choices[..index].iter().for_each(|&second| self.add(&[!first, !second]));
        }
        budget.spend(WORK_PER_CLAUSE * (choices.len() * choices.len() / 2) as u64)
    }

    fn add(&mut self, literals: &[Lit]) {
        self.clause.clear();
        self.clause.extend_from_slice(literals);
        self.solver.add_clause_reuse(&mut self.clause);
    }

    fn new_literal(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn literal(&self, cell: Cell, digit: Digit) -> Option<Lit> {
        let size = self.board.size;
        self.literals[size.index(cell) * size.get() + digit.index()]
    }

    /// Whether there is a solution that no clause has ruled out yet.
    fn solve(&mut self, budget: &mut Budget) -> Result<bool, Undecided> {
        let mut meter = BudgetMeter { budget, stop_flag: &self.stop_flag, levels: 0, assigned: 0 };
        let answer = self.solver.solve_limited_th(&mut meter, &[]);
        if answer == lbool::UNDEF { Err(Undecided) } else { Ok(answer == lbool::TRUE) }
    }

    /// The cell's digit in the solution just found.
    fn digit_in(&self, cell: Cell) -> Option<Digit> {
        let is_true = |literal| self.solver.value_lit(literal) == lbool::TRUE;
        self.board.options(cell).iter().find(|&d| self.literal(cell, d).is_none_or(is_true))
    }
}

/// Tells the SAT solver to stop.
#[derive(Clone, Default)]
struct StopFlag(Rc<Flag<bool>>);

impl Callbacks for StopFlag {
    fn stop(&self) -> bool {
        self.0.get()
    }
}

/// Charges the SAT solver's work to the budget. It is a "theory" with no rules of its own,
/// because the solver consults its theory at every decision and every conflict.
struct BudgetMeter<'a> {
    budget: &'a mut Budget,
    stop_flag: &'a StopFlag,
    levels: usize,
    assigned: usize,
}

impl BudgetMeter<'_> {
    fn spend(&mut self, work: u64) {
        self.stop_flag.0.set(self.budget.spend(work).is_err());
    }
}

impl Theory for BudgetMeter<'_> {
    fn partial_check(&mut self, state: &mut TheoryArg) {
        let assigned = state.model().len();
        self.spend(WORK_PER_ASSIGNMENT * assigned.abs_diff(self.assigned) as u64);
        self.assigned = assigned;
    }

    fn final_check(&mut self, _: &mut TheoryArg) {}

    fn create_level(&mut self) {
        self.levels += 1;
    }

    fn pop_levels(&mut self, count: usize) {
        self.levels -= count;
        self.spend(WORK_PER_CONFLICT);
    }

    fn n_levels(&self) -> usize {
        self.levels
    }

    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        &[]
    }
}
