//! What the player sees, hears and feels after a move: a completed group, the finish, or a note
//! that cannot be right.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nonet_core::game::{Change, Layer, Play};
use nonet_core::grid::{Candidate, Cell, CellSet, Rule};
use nonet_messages::t;

use super::fault;
use crate::board::flash::{Kind, flash};
use crate::browser::PAINT_MS;
use crate::browser::feedback::{chime, vibrate};
use crate::session::Session;
use crate::settings::Checking;

/// A major chord upward, in hertz. A move plays one tone more than the groups that it completes.
const PITCHES: [f32; 6] = [523.0, 659.0, 784.0, 1047.0, 1319.0, 1568.0];
const COMPLETED_VIBRATION_MS: u32 = 20;
const SOLVED_VIBRATION_MS: u32 = 120;

pub fn follow(session: Session) {
    let timeout = StoredValue::new_local(None);
    Effect::watch(
        move || session.edited.get(),
        move |changes, _, _| {
            let changes = changes.clone();
            // The next edit, or leaving the screen, drops it.
            timeout.set_value(Some(Timeout::new(PAINT_MS, move || respond(session, &changes))));
        },
        false,
    );
}

fn respond(session: Session, changes: &[Change]) {
    let (play, size) = (session.play.get_untracked(), session.size);
    match *changes {
        [.., last] if play.finish.is_some() => {
            flash(Kind::Solved, &size.cells().collect(), last.cell(), size);
            celebrate(session, PITCHES.len(), SOLVED_VIBRATION_MS);
        }
        // A hint may strike out candidates before its digit.
        [.., Change::Digit { cell, digit: Some(_), .. }] if has_one_digit(changes) => {
            tell_of_broken_rule(session, &play, cell);
            let groups = play.completed_at(cell);
            if !groups.is_empty() {
                flash(Kind::Completed, &groups.concat().into_iter().collect(), cell, size);
                celebrate(session, groups.len() + 1, COMPLETED_VIBRATION_MS);
            }
        }
        _ if session.settings.get_untracked().warn_of_notes => warn_of_notes(session, changes),
        _ => {}
    }
}

/// The board marks it, which a screen reader would not notice.
fn tell_of_broken_rule(session: Session, play: &Play, cell: Cell) {
    let (rules, grid) = (play.puzzle.rules(), play.grid());
    if session.settings.get_untracked().checking == Checking::Off {
        return;
    }
    if let Some(total) = rules.cages_at(cell).find(|it| it.is_broken(&grid)).and_then(Rule::number)
    {
        session.announcer.say_also(&t!(cage_broken, total));
    }
    if let Some(fault) = fault::nearest(play, cell).filter(|fault| fault.is_at_cell) {
        session.announcer.say_also(&fault.text);
    }
}

fn has_one_digit(changes: &[Change]) -> bool {
    changes.iter().filter(|change| matches!(change, Change::Digit { .. })).count() == 1
}

fn celebrate(session: Session, tones: usize, vibration: u32) {
    let settings = session.settings.get_untracked();
    if settings.sound {
        chime(&PITCHES[..tones]);
    }
    if settings.vibration {
        vibrate(vibration);
    }
}

/// The note stays: the digit in its way may be the one that is wrong.
fn warn_of_notes(session: Session, changes: &[Change]) {
    let grid = session.play.read_untracked().grid();
    let notes = changes.iter().filter_map(|change| match *change {
        Change::Notes { cell, layer, digits, on: true } if layer != Layer::Struck => {
            Some(cell.with(digits.single()?))
        }
        _ => None,
    });
    let blocked = |note: Candidate| Some((note, grid.clashing_peer(note)?));
    let impossible: Vec<(Candidate, Cell)> = notes.filter_map(blocked).collect();
    let Some(&(note, peer)) = impossible.first() else { return };
    let cells: CellSet = impossible.iter().flat_map(|&(note, peer)| [note.cell, peer]).collect();
    flash(Kind::Warning, &cells, note.cell, session.size);
    let digit = session.symbols().show(note.digit);
    session.announcer.show(match impossible.len() {
        1 => t!(play_impossible_note, digit, cell = peer.in_words()),
        count => t!(play_impossible_notes, digit, count),
    });
}
