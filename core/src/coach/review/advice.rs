//! Turns a review's marks into one or two things to practise.

use std::cmp::Reverse;

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use super::{Mark, MarkKind};
use crate::grid::Puzzle;
use crate::logic::{Level, Technique};
use crate::words::{clock, paragraph};

/// A hint, a leap or a mistake weighs as much as a stall of this many milliseconds.
const SLIP_COST: u64 = 45_000;
const MOST_SUGGESTIONS: usize = 2;

/// Something to practise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    /// What happened, and what to do about it.
    pub text: String,
    /// The technique to drill.
    pub drill: Technique,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Habit {
    Stalling,
    Asking,
    Unproved,
    Erring,
    Clashing,
}

struct Tally {
    habit: Habit,
    technique: Technique,
    count: usize,
    cost: u64,
}

pub(super) fn suggest(puzzle: &Puzzle, level: Option<Level>, marks: &[Mark]) -> Vec<Suggestion> {
    let mut tallies: Vec<Tally> = Vec::new();
    for mark in marks {
        let Some((habit, technique)) = habit_of(puzzle, mark) else { continue };
        let cost = if let MarkKind::Stall(length) = mark.kind { length } else { SLIP_COST };
        match tallies.iter_mut().find(|t| (t.habit, t.technique) == (habit, technique)) {
            Some(tally) => (tally.count, tally.cost) = (tally.count + 1, tally.cost + cost),
            None => tallies.push(Tally { habit, technique, count: 1, cost }),
        }
    }
    tallies.sort_by_key(|tally| Reverse(tally.cost));
    let mut suggestions: Vec<Suggestion> = Vec::new();
    for tally in tallies {
        if suggestions.iter().all(|earlier| earlier.drill != tally.technique) {
            suggestions.push(Suggestion { text: tally.text(), drill: tally.technique });
        }
    }
    suggestions.truncate(MOST_SUGGESTIONS);
    if suggestions.is_empty() {
        suggestions.push(next_challenge(level.unwrap_or(Level::Beginner), marks.is_empty()));
    }
    suggestions
}

fn habit_of(puzzle: &Puzzle, mark: &Mark) -> Option<(Habit, Technique)> {
    let habit = match mark.kind {
        MarkKind::WrongDigit(wrong)
            if !mark.known.board.grid(puzzle).allowed(wrong.cell).contains(wrong.digit) =>
        {
            return Some((Habit::Clashing, Technique::NakedSingle));
        }
        MarkKind::WrongDigit(_) | MarkKind::LostCandidate(_) => Habit::Erring,
        // Behind a wrong digit, it was not for want of a technique that the player was stuck.
        _ if mark.wrong_digits > 0 => return None,
        MarkKind::Stall(_) => Habit::Stalling,
        MarkKind::Hint | MarkKind::Reveal => Habit::Asking,
        MarkKind::Leap(_) => Habit::Unproved,
        MarkKind::Check => return None,
    };
    Some((habit, mark.way_on?))
}

impl Tally {
    fn text(&self) -> String {
        let (count, technique) = (self.count, self.technique.name_message().text());
        let what_happened = match self.habit {
            Habit::Stalling => t!(advice_stuck, count, technique, time = clock(self.cost)),
            Habit::Asking => t!(advice_asked_for_help, count, technique),
            Habit::Unproved => t!(advice_unproved_digit, count, technique),
            Habit::Erring => t!(advice_mistake, count, technique),
            Habit::Clashing => return t!(advice_clash, count),
        };
        paragraph([&what_happened, self.technique.summary_message().text()])
    }
}

/// The first technique that the next level needs.
fn next_challenge(level: Level, is_clean: bool) -> Suggestion {
    let drill = match level {
        Level::Beginner => Technique::HiddenSingle,
        Level::Easy => Technique::Pointing,
        Level::Medium => Technique::NakedPair,
        Level::Hard => Technique::XWing,
        Level::Expert => Technique::XyChain,
        Level::Master => Technique::CellForcingChain,
        Level::Extreme => Technique::ForcingNet,
    };
    let verdict = if is_clean { t!(advice_clean_game) } else { t!(advice_no_weak_technique) };
    let advice = t!(advice_next_technique, technique = drill.name_message().text());
    Suggestion { text: paragraph([verdict, &advice, drill.summary_message().text()]), drill }
}
