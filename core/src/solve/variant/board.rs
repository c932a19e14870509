//! Candidates, and everything that follows from them without a guess.

use super::agenda::Agenda;
use super::bits::{Candidates, Digits, MAX_CELLS, has_several};
use super::constraint::Constraint;
use super::model::Model;
use super::removals::{DeadEnd, Removals};

pub(super) struct Board {
    pub(super) candidates: Candidates,
    /// Work that has not been charged to the budget yet.
    pub(super) work: u64,
    agenda: Agenda,
    /// Solved cells whose peers have yet to lose their digit.
    singles: [u8; MAX_CELLS],
    single_count: usize,
}

/// Where propagation came to a dead end.
pub(super) enum Conflict<'a> {
    Cell(u8),
    Constraint(&'a Constraint),
}

impl Board {
    /// Narrows the candidates as far as propagation goes, and adds the work to `work`.
    pub(super) fn settle(
        model: &Model,
        candidates: &mut Candidates,
        work: &mut u64,
    ) -> Result<(), DeadEnd> {
        let mut board = Self::new(candidates);
        for (cell, &digits) in candidates[..model.cell_count()].iter().enumerate() {
            if digits == 0 {
                return Err(DeadEnd);
            }
            board.set(model, cell as u8, digits);
        }
        let result = board.propagate(model, &mut Removals::new());
        *candidates = board.candidates;
        *work += board.work;
        result.map_err(|_| DeadEnd)
    }

    pub(super) fn new(candidates: &Candidates) -> Self {
        let (agenda, singles) = (Agenda::EMPTY, [0; MAX_CELLS]);
        Self { candidates: *candidates, work: 0, agenda, singles, single_count: 0 }
    }

    /// Leaves an open cell with only these of its digits, and draws the consequences.
    pub(super) fn guess<'a>(
        &mut self,
        model: &'a Model,
        cell: u8,
        digits: Digits,
        removals: &mut Removals,
    ) -> Result<(), Conflict<'a>> {
        (self.agenda, self.single_count) = (Agenda::EMPTY, 0);
        self.set(model, cell, digits);
        self.propagate(model, removals)
    }

    fn propagate<'a>(
        &mut self,
        model: &'a Model,
        removals: &mut Removals,
    ) -> Result<(), Conflict<'a>> {
        let mut turns = [0; Agenda::WORDS];
        loop {
            while self.single_count > 0 {
                self.single_count -= 1;
                self.clear_peers(model, self.singles[self.single_count % MAX_CELLS])?;
            }
            let Some((word, mut index)) = self.agenda.pop(&mut turns) else { return Ok(()) };
            let constraints = &model.constraints[word];
            while let Some(constraint) = constraints.get(index) {
                self.revise(model, constraint, removals)
                    .map_err(|_| Conflict::Constraint(constraint))?;
                // These seldom gain from their own removals.
                if matches!(constraint, Constraint::Cage(_) | Constraint::Cases(_))
                    && constraints.len() <= 64
                {
                    self.agenda.remove(word, index);
                }
                index += 64;
            }
        }
    }

    #[inline(always)]
    fn revise(
        &mut self,
        model: &Model,
        constraint: &Constraint,
        removals: &mut Removals,
    ) -> Result<(), DeadEnd> {
        self.work += constraint.work();
        if let Constraint::Cage(cage) = constraint {
            removals.clear();
            let required = cage.confined_digits(model, &self.candidates);
            cage.revise(model, &self.candidates, required, removals)?;
        } else {
            constraint.revise(model, &self.candidates, removals)?;
        }
        removals.list().iter().try_for_each(|&(cell, digits)| self.remove(model, cell, digits))
    }

    #[inline(always)]
    fn clear_peers<'a>(&mut self, model: &Model, cell: u8) -> Result<(), Conflict<'a>> {
        let digit = self.candidates[usize::from(cell)];
        for peers in model.peers(cell).chunks(64) {
            // Finding the peers that have the digit first saves a mispredicted branch for each.
            let has_digit = |peer: u8| u64::from(self.candidates[usize::from(peer)] & digit != 0);
            let holders = peers.iter().rev().fold(0, |bits, &peer| bits << 1 | has_digit(peer));
            for peer in super::bits::ones(holders).map(|place| peers[place]) {
                self.remove(model, peer, digit).map_err(|_| Conflict::Cell(peer))?;
            }
            self.work += 1 + peers.len() as u64 / 8;
        }
        Ok(())
    }

    #[inline(always)]
    fn remove(&mut self, model: &Model, cell: u8, digits: Digits) -> Result<(), DeadEnd> {
        let before = self.candidates[usize::from(cell)];
        if before & !digits == 0 {
            return Err(DeadEnd);
        }
        if before & digits != 0 {
            self.set(model, cell, before & !digits);
        }
        Ok(())
    }

    #[inline(always)]
    fn set(&mut self, model: &Model, cell: u8, digits: Digits) {
        self.candidates[usize::from(cell)] = digits;
        self.agenda.add_all(&model.watchers[usize::from(cell)]);
        // A cell is solved only once, so the list cannot overflow.
        self.singles[self.single_count % MAX_CELLS] = cell;
        self.single_count += usize::from(!has_several(digits));
    }
}
