//! A reader's place in a run of lessons: which step, and which piece of its evidence.

use super::Lesson;
use crate::grid::{Cell, Grid};

/// A place in a run of lessons. It starts at the whole of the first step.
///
/// It does not own the lessons: give every method the same ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Walk {
    step: usize,
    beat: Option<usize>,
}

impl Walk {
    /// The index of the step in view.
    #[inline]
    pub fn step(self) -> usize {
        self.step
    }

    /// The index of the piece of evidence in view, or `None` for the whole step.
    #[inline]
    pub fn beat(self) -> Option<usize> {
        self.beat
    }

    /// The step in view, unless there are no lessons.
    #[inline]
    pub fn lesson(self, lessons: &[Lesson]) -> Option<&Lesson> {
        lessons.get(self.step)
    }

    /// How many pieces of evidence the step in view has.
    #[inline]
    pub fn beat_count(self, lessons: &[Lesson]) -> usize {
        self.lesson(lessons).map_or(0, |lesson| lesson.walk.len())
    }

    /// The words of the piece of evidence in view, or else of the whole step.
    #[inline]
    pub fn text(self, lessons: &[Lesson]) -> &str {
        match (self.lesson(lessons), self.beat) {
            (Some(lesson), Some(beat)) => &lesson.walk[beat].text,
            (Some(lesson), None) => &lesson.text,
            (None, _) => "",
        }
    }

    /// The same [for a reader who sees the board](Lesson::on_board).
    #[inline]
    pub fn text_on_board(self, lessons: &[Lesson]) -> &str {
        match (self.lesson(lessons).and_then(|lesson| lesson.on_board.as_ref()), self.beat) {
            (Some(words), Some(beat)) => &words.walk[beat],
            (Some(words), None) => &words.text,
            (None, _) => self.text(lessons),
        }
    }

    /// The position that the step in view starts from, given that of the first step.
    #[inline]
    pub fn grid(self, lessons: &[Lesson], mut start: Grid) -> Grid {
        lessons[..self.step].iter().for_each(|lesson| lesson.step.apply(&mut start));
        start
    }

    /// Whether no step follows the one in view.
    #[inline]
    pub fn is_at_last_step(self, lessons: &[Lesson]) -> bool {
        self.step + 1 >= lessons.len()
    }

    /// Goes to the whole of the next step. The first follows the last.
    #[inline]
    pub fn next_step(&mut self, lessons: &[Lesson]) {
        self.step = if self.is_at_last_step(lessons) { 0 } else { self.step + 1 };
        self.beat = None;
    }

    /// Goes to the next or the previous piece of evidence, and returns its cell.
    /// The whole step, which has no cell, lies between the last piece and the first.
    #[inline]
    pub fn move_beat(&mut self, lessons: &[Lesson], forward: bool) -> Option<Cell> {
        let beats = &self.lesson(lessons)?.walk;
        let next = if forward {
            Some(self.beat.map_or(0, |beat| beat + 1))
        } else {
            self.beat.unwrap_or(beats.len()).checked_sub(1)
        };
        self.beat = next.filter(|&next| next < beats.len());
        Some(beats[self.beat?].cell)
    }

    /// Goes back to the whole of the step in view.
    #[inline]
    pub(super) fn show_whole_step(&mut self) {
        self.beat = None;
    }
}
