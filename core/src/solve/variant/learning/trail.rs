//! What is known about each candidate, in the order in which it became known, and why.

use std::ops::Not;

use crate::solve::variant::agenda::Agenda;
use crate::solve::variant::bits::{Candidates, CellList, MAX_CELLS, MAX_SIDE, has_several, ones};
use crate::solve::variant::model::Model;

/// The statement that a cell holds a digit, or that it lacks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(pub(super) u16);

impl Literal {
    /// `digit` counts from 0.
    #[inline]
    pub(super) fn holds(cell: u8, digit: usize) -> Self {
        Self((u16::from(cell) * MAX_SIDE as u16 + digit as u16) * 2)
    }

    #[inline]
    pub(super) fn lacks(cell: u8, digit: usize) -> Self {
        !Self::holds(cell, digit)
    }

    #[inline]
    pub(super) fn is_removal(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The index that it shares with its opposite.
    #[inline]
    pub(super) fn candidate(self) -> usize {
        self.index() / 2
    }

    #[inline]
    pub(super) fn cell(self) -> u8 {
        (self.candidate() / MAX_SIDE) as u8
    }

    #[inline]
    pub(super) fn digit(self) -> usize {
        self.candidate() % MAX_SIDE
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why a literal is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// It is a guess, or needs none.
    Assumed,
    /// This digit was placed in the cell or in a peer.
    Placed(Literal),
    NakedSingle,
    HiddenSingle {
        house: u16,
    },
    Clause {
        start: u32,
    },
    Constraint {
        word: u8,
        index: u16,
    },
}

/// A reason that calls for a literal which is false. A constraint may fail without naming one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Conflict(pub(super) Option<Literal>, pub(super) Reason);

/// When and why a candidate was decided.
#[derive(Clone, Copy)]
pub(super) struct Record {
    /// The number of guesses in force.
    pub(super) level: u16,
    pub(super) position: u16,
    pub(super) reason: Reason,
}

pub(super) struct Trail<'a> {
    pub(super) model: &'a Model,
    pub(super) candidates: Candidates,
    /// The true literals, oldest first.
    pub(super) literals: Vec<Literal>,
    /// How many of them have had their consequences drawn.
    pub(super) propagated: usize,
    /// The position of each guess among them.
    pub(super) guesses: Vec<usize>,
    /// By candidate.
    pub(super) records: Vec<Record>,
    pub(super) agenda: Agenda,
    pub(super) houses: Vec<CellList>,
    /// The digit that each cell held last, as a set.
    pub(super) last_held: Candidates,
    /// By literal.
    truths: Vec<bool>,
    /// For each house and digit, a bit for each of the house's cells that may hold it.
    places: Vec<[u16; MAX_SIDE]>,
    /// For each cell, its houses, and its bit in each.
    memberships: Vec<Vec<(u16, u16)>>,
}

impl<'a> Trail<'a> {
    pub(super) fn new(model: &'a Model) -> Self {
        let houses: Vec<CellList> = model.houses.iter().map(|&house| CellList::of(house)).collect();
        let mut memberships = vec![Vec::new(); model.cell_count()];
        for (house, cells) in houses.iter().enumerate() {
            for (place, &cell) in cells.iter().enumerate() {
                memberships[usize::from(cell)].push((house as u16, 1 << place));
            }
        }
        let candidate_count = model.cell_count() * MAX_SIDE;
        Self {
            model,
            candidates: [model.all_digits(); MAX_CELLS],
            literals: Vec::with_capacity(candidate_count),
            propagated: 0,
            guesses: Vec::new(),
            records: vec![
                Record { level: 0, position: 0, reason: Reason::Assumed };
                candidate_count
            ],
            agenda: Agenda::EMPTY,
            last_held: [0; MAX_CELLS],
            truths: vec![false; 2 * candidate_count],
            places: vec![[model.all_digits(); MAX_SIDE]; houses.len()],
            houses,
            memberships,
        }
    }

    #[inline]
    pub(super) fn is_true(&self, literal: Literal) -> bool {
        self.truths[literal.index()]
    }

    #[inline]
    pub(super) fn record(&self, literal: Literal) -> &Record {
        &self.records[literal.candidate()]
    }

    /// Makes the literal true, unless it is false.
    #[inline]
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        if self.is_true(literal) {
            return Ok(());
        }
        if self.is_true(!literal) {
            return Err(Conflict(Some(literal), reason));
        }
        let (level, position) = (self.guesses.len() as u16, self.literals.len() as u16);
        self.records[literal.candidate()] = Record { level, position, reason };
        self.truths[literal.index()] = true;
        self.literals.push(literal);
        if literal.is_removal() {
            self.toggle(literal);
            self.agenda.add_all(&self.model.watchers[usize::from(literal.cell())]);
        }
        Ok(())
    }

    /// Takes back all but the first `level` guesses, with what followed from them.
    pub(super) fn undo_to(&mut self, level: usize) {
        let Some(&kept) = self.guesses.get(level) else { return };
        for position in kept..self.literals.len() {
            let literal = self.literals[position];
            self.truths[literal.index()] = false;
            if literal.is_removal() {
                self.toggle(literal);
            } else {
                self.last_held[usize::from(literal.cell())] = 1 << literal.digit();
            }
        }
        self.literals.truncate(kept);
        self.guesses.truncate(level);
        (self.propagated, self.agenda) = (kept, Agenda::EMPTY);
    }

    /// Draws what follows from a true literal in its cell and houses.
    #[inline]
    pub(super) fn propagate_singles(&mut self, literal: Literal) -> Result<(), Conflict> {
        let (cell, digit) = (literal.cell(), literal.digit());
        let digits = self.candidates[usize::from(cell)];
        if !literal.is_removal() {
            for other in ones(digits & !(1 << digit)) {
                self.assign(Literal::lacks(cell, other), Reason::Placed(literal))?;
            }
            for peers in self.model.peers(cell).chunks(64) {
                let has_digit =
                    |peer: u8| u64::from(self.candidates[usize::from(peer)] >> digit & 1);
                for place in
                    ones(peers.iter().rev().fold(0, |bits, &peer| bits << 1 | has_digit(peer)))
                {
                    self.assign(Literal::lacks(peers[place], digit), Reason::Placed(literal))?;
                }
            }
            return Ok(());
        }
        // With nothing left, calling for the candidate just removed reports the conflict.
        if !has_several(digits) {
            let last = ones(digits).next().unwrap_or(digit);
            self.assign(Literal::holds(cell, last), Reason::NakedSingle)?;
        }
        for index in 0..self.memberships[usize::from(cell)].len() {
            let (house, _) = self.memberships[usize::from(cell)][index];
            let places = self.places[usize::from(house)][digit];
            if !has_several(places) {
                let last = ones(places)
                    .next()
                    .map_or(cell, |place| self.houses[usize::from(house)][place]);
                self.assign(Literal::holds(last, digit), Reason::HiddenSingle { house })?;
            }
        }
        Ok(())
    }

    /// Removes the literal's candidate, or puts it back.
    #[inline]
    fn toggle(&mut self, literal: Literal) {
        self.candidates[usize::from(literal.cell())] ^= 1 << literal.digit();
        for &(house, bit) in &self.memberships[usize::from(literal.cell())] {
            self.places[usize::from(house)][literal.digit()] ^= bit;
        }
    }
}
