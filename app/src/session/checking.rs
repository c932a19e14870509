//! The help that needs the solution: checking the board, and revealing a cell.

use leptos::prelude::*;
use nonet_core::game::{Action, Cause};
use nonet_core::grid::{Candidate, Grid};
use nonet_messages::t;

use super::Session;

impl Session {
    pub fn check_now(self) {
        let Some(solution) = self.solution_or_say_why_not() else { return };
        let grid = self.play.read_untracked().grid();
        let wrong: Vec<Candidate> = grid.wrong_digits(&solution).collect();
        self.record(Action::Check);
        self.announcer.show(match wrong.as_slice() {
            [] => match self.play.read_untracked().wrongly_struck_cage(&solution) {
                Some(cell) => t!(play_right_combination_struck, cell = cell.in_words()),
                None => t!(play_no_mistakes).to_owned(),
            },
            [one] => t!(play_one_wrong_digit, cell = one.cell.in_words()),
            many => t!(play_wrong_digits, count = many.len()),
        });
        self.found_wrong.set(wrong);
    }

    pub fn reveal(self) {
        let Some(solution) = self.solution_or_say_why_not() else { return };
        let changes = self.play.read_untracked().reveal(&self.selected(), &solution);
        if changes.is_empty() {
            self.announcer.show(t!(play_select_to_reveal));
        }
        self.edit(changes, Some(Cause::Reveal));
    }

    fn solution_or_say_why_not(self) -> Option<Grid> {
        let solution = self.solution.get_untracked();
        if solution.is_none() {
            let problem = self.assessment.read_untracked().problem.clone();
            self.announcer.show(problem.unwrap_or_else(|| t!(play_solution_pending).to_owned()));
        }
        solution
    }
}
