//! A hint given in stages, as the player asks for more. The page and the terminal both drive it.

use super::{Hint, Knowledge, Lesson, Mistake, Overview, Walk};
use crate::game::{Action, Board, Change, Play};
use crate::grid::{Candidate, Cell, Grid, Puzzle};

/// A hint that has been found, and how much of it the player has asked to see.
///
/// ```
/// use nonet_core::game::{Game, GameId};
/// use nonet_core::grid::Symbols;
/// use nonet_core::hint::{Knowledge, Next, Pace, StagedHint, hint};
/// use nonet_core::solve::Budget;
///
/// let play = Game::new(GameId::new(1), ".321..3..4..21..".parse()?).replay();
/// let known = Knowledge::of(&play, &play.tidy, false);
/// let found = hint(&play.puzzle, &known, Symbols::Letters, &mut Budget::unlimited())?;
///
/// let mut staged = StagedHint::new(found, known, Pace::Gradual);
/// while staged.next().is_some_and(|next| next != Next::Apply) {
///     staged.advance();
/// }
/// assert_eq!(staged.changes(&play).len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StagedHint {
    hint: Hint,
    known: Knowledge,
    pace: Pace,
    stage: Stage,
    walk: Walk,
}

/// How much each request for more reveals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Where to look, the technique, and then the reason of one step at a time.
    Gradual,
    /// Where to look, and then the reasons of all the steps together.
    Brief,
}

/// How much of a hint is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Where to look, the overview of a run, or that there are mistakes.
    Look,
    /// Which technique to look for.
    Technique,
    /// The whole reason, or where the mistakes are.
    Reason,
}

/// What a player can ask of a hint next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// To be told the technique.
    Technique,
    /// To be told the reason, or where the mistakes are.
    Reason,
    /// To be told the reason of the following step.
    Step,
    /// To have the hint's [changes](StagedHint::changes) made, since all has been told.
    Apply,
}

impl StagedHint {
    /// The first stage of a hint that was found from what the player knows.
    #[inline]
    pub fn new(hint: Hint, known: Knowledge, pace: Pace) -> Self {
        let has_stages = matches!(hint, Hint::Steps(_) | Hint::Mistakes(_));
        let stage = if has_stages { Stage::Look } else { Stage::Reason };
        Self { hint, known, pace, stage, walk: Walk::default() }
    }

    /// The whole hint, whatever its stage.
    #[inline]
    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    /// What the player knows, with the board as it was last [followed](Self::follow).
    #[inline]
    pub fn known(&self) -> &Knowledge {
        &self.known
    }

    /// How much is on show.
    #[inline]
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The player's place in the [lessons](Self::lessons).
    #[inline]
    pub fn walk(&self) -> Walk {
        self.walk
    }

    /// The hint's steps, if it is about steps.
    #[inline]
    pub fn lessons(&self) -> &[Lesson] {
        if let Hint::Steps(lessons) = &self.hint { lessons } else { &[] }
    }

    /// The hint's mistakes, if it is about mistakes.
    #[inline]
    pub fn mistakes(&self) -> &[Mistake] {
        if let Hint::Mistakes(mistakes) = &self.hint { mistakes } else { &[] }
    }

    /// The overview, while it is on show.
    #[inline]
    pub fn overview(&self) -> Option<Overview> {
        Overview::of(self.lessons(), self.known.board.size()).filter(|_| self.stage == Stage::Look)
    }

    /// The step in view.
    #[inline]
    pub fn lesson(&self) -> Option<&Lesson> {
        self.walk.lesson(self.lessons())
    }

    /// The position that the step in view starts from.
    #[inline]
    pub fn grid(&self, puzzle: &Puzzle) -> Grid {
        self.walk.grid(self.lessons(), self.known.grid(puzzle))
    }

    /// What can be asked for next. `None` if the puzzle is solved or has no solution: such a hint
    /// gives no help, and is not counted as one.
    #[inline]
    pub fn next(&self) -> Option<Next> {
        if matches!(self.hint, Hint::Solved | Hint::NoSolution) {
            return None;
        }
        let is_gradual = self.pace == Pace::Gradual;
        Some(match self.stage {
            Stage::Look if is_gradual && self.lesson().is_some() => Next::Technique,
            Stage::Look | Stage::Technique => Next::Reason,
            Stage::Reason if is_gradual && !self.walk.is_at_last_step(self.lessons()) => Next::Step,
            Stage::Reason => Next::Apply,
        })
    }

    /// Shows what comes [next](Self::next). Once all is told, it shows the whole last step again.
    #[inline]
    pub fn advance(&mut self) {
        let mut walk = self.walk;
        match self.next() {
            Some(Next::Technique) => self.stage = Stage::Technique,
            Some(Next::Reason) => self.stage = Stage::Reason,
            Some(Next::Step) => walk.next_step(self.lessons()),
            Some(Next::Apply) | None => walk.show_whole_step(),
        }
        self.walk = walk;
    }

    /// [Moves through the evidence](Walk::move_beat), if the reason is on show.
    #[inline]
    pub fn move_beat(&mut self, forward: bool) -> Option<Cell> {
        match (&self.hint, self.stage) {
            (Hint::Steps(lessons), Stage::Reason) => self.walk.move_beat(lessons, forward),
            _ => None,
        }
    }

    /// The event that keeps later hints from explaining this one's eliminations again.
    ///
    /// There is one only after the player has read it all and written its digit, with every
    /// earlier digit still in place. A hint that was merely closed is given again.
    #[inline]
    pub fn to_record(&self, play: &Play) -> Option<Action> {
        let (placed, before) =
            (self.lessons().last()?.step.place.first()?, self.known.grid(&play.puzzle));
        let is_followed =
            before.filled().chain([*placed]).all(|c| play.value(c.cell) == Some(c.digit));
        let mut new: Vec<Candidate> = Vec::new();
        for lesson in self.lessons() {
            new.extend_from_slice(&lesson.step.remove);
        }
        new.retain(|gone| !play.taught.contains(gone));
        let is_told = self.next() == Some(Next::Apply);
        (is_told && is_followed && !new.is_empty()).then_some(Action::Taught(new))
    }

    /// The changes that make the hint's moves, or mend its mistakes.
    #[inline]
    pub fn changes(&self, play: &Play) -> Vec<Change> {
        match &self.hint {
            Hint::Steps(lessons) => self.known.changes_for(lessons),
            Hint::Mistakes(all) => all.iter().flat_map(|m| m.mend(&self.known.board)).collect(),
            Hint::Choice(choice) => play.enter(&[choice.cell], Some(choice.digit)),
            Hint::Solved | Hint::NoSolution => Vec::new(),
        }
    }

    /// Takes in a change of the board, and returns whether the hint still has something to say.
    /// It has while the player only makes its eliminations by hand, and some of its work is left.
    #[inline]
    pub fn follow(&mut self, board: Board, puzzle: &Puzzle) -> bool {
        let before = self.known.grid(puzzle);
        self.known.board = board;
        let after = self.known.grid(puzzle);
        let mut changed = before.size().cells().flat_map(|cell| {
            let (old, new) = (before.candidates(cell), after.candidates(cell));
            ((old | new) - (old & new)).iter().map(move |digit| cell.with(digit))
        });
        let removals = || self.lessons().iter().flat_map(|lesson| &lesson.step.remove);
        let has_work_left = removals().any(|gone| after.is_candidate(gone.cell, gone.digit))
            || self.lessons().iter().any(|lesson| !lesson.step.place.is_empty());
        has_work_left
            && before.values() == after.values()
            && changed.all(|candidate| removals().any(|&gone| gone == candidate))
    }
}
