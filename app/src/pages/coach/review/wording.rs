//! What a review says of the game, of its moves and of its marks.

use nonet_core::coach::review::{Mark, MarkKind, Review};
use nonet_core::game::{Action, Cause, Change, Game};
use nonet_core::grid::{Candidate, Cell, Symbols};
use nonet_core::record::Solved;
use nonet_core::words::{all_of, paragraph};
use nonet_messages::t;

use crate::ui::words::clock;

/// A heading and its text.
pub fn summary(game: &Game, review: &Review) -> (String, String) {
    let tally = |is_counted: fn(MarkKind) -> bool| {
        review.marks.iter().filter(|mark| is_counted(mark.kind)).count()
    };
    let stalls = tally(|kind| matches!(kind, MarkKind::Stall(_)));
    // The result's card counts the same mistakes: wrong digits.
    let mistakes = tally(|kind| matches!(kind, MarkKind::WrongDigit(_)));
    let lost = tally(|kind| matches!(kind, MarkKind::LostCandidate(_)));
    let hints = tally(|kind| matches!(kind, MarkKind::Hint));
    let unproved = tally(|kind| matches!(kind, MarkKind::Leap(_)));
    let counts = all_of([
        t!(review_count_stalls, count = stalls),
        t!(review_count_mistakes, count = mistakes),
        t!(review_count_hints, count = hints),
        t!(review_count_unproved, count = unproved),
    ]);
    let mut sentences = vec![t!(review_counts, counts)];
    if lost > 0 {
        sentences.push(t!(review_count_lost, count = lost));
    }
    if unproved > 0 {
        sentences.push(t!(review_about_unproved).to_owned());
    }
    if review.unchecked > 0 {
        sentences.push(t!(review_unchecked, count = review.unchecked));
    }
    let heading = match (Solved::own(game, &game.replay()), review.level) {
        (None, _) => t!(review_summary_imported).to_owned(),
        (Some(solved), Some(level)) if !solved.head_start => {
            t!(review_summary_with_level, level = level.local_name(), time = clock(review.time))
        }
        (Some(solved), _) => crate::ui::words::finish(review.time, Some(&solved)),
    };
    (heading, paragraph(sentences))
}

/// A heading and its text, for the move that led to a frame after the first.
pub fn of_move(game: &Game, review: &Review, frame: usize, symbols: Symbols) -> (String, String) {
    let (before, now) = (review.frames[frame - 1], review.frames[frame]);
    let action = game.log.events()[now.events - 1].action();
    let (cells, time) = (game.cells_touched(action), clock(now.time - before.time));
    let (count, cell) = (cells.len(), cells.first().map(Cell::to_string).unwrap_or_default());
    let text = match action {
        Action::Undo(_) => t!(review_move_undo, time, count, cell),
        Action::Redo(_) => t!(review_move_redo, time, count, cell),
        Action::Edit { cause: Some(Cause::Hint), .. } => t!(review_move_hint, time, count, cell),
        Action::Edit { cause: Some(Cause::Reveal), .. } => {
            t!(review_move_reveal, time, count, cell)
        }
        Action::Edit { cause: Some(Cause::Fill), .. } => t!(review_move_fill, time),
        Action::Edit { cause: Some(Cause::Return), .. } => t!(review_move_return, time),
        Action::Edit { cause: Some(Cause::Import), .. } => t!(review_move_import, time),
        Action::Edit { changes, .. } => match changes.first() {
            Some(Change::Digit { digit: Some(digit), .. }) => {
                t!(review_move_write, time, digit = symbols.show(*digit), count, cell)
            }
            Some(Change::Digit { digit: None, .. }) => t!(review_move_erase, time, count, cell),
            Some(Change::Notes { .. }) => t!(review_move_notes, time, count, cell),
            _ => t!(review_move_colours, time, count, cell),
        },
        _ => t!(review_move_other, time, count, cell),
    };
    let heading = t!(review_move_heading, number = frame, moves = review.frames.len() - 1);
    (heading, text)
}

pub fn title(mark: &Mark, symbols: Symbols) -> String {
    match mark.kind {
        MarkKind::Stall(length) => t!(review_stall, time = clock(length)),
        MarkKind::WrongDigit(Candidate { cell, digit }) => {
            t!(review_wrong_digit, digit = symbols.show(digit), cell)
        }
        MarkKind::LostCandidate(Candidate { cell, digit }) => {
            t!(review_lost_candidate, digit = symbols.show(digit), cell)
        }
        MarkKind::Hint => t!(review_hint).to_owned(),
        MarkKind::Check => t!(review_check).to_owned(),
        MarkKind::Reveal => t!(review_reveal).to_owned(),
        MarkKind::Leap(Candidate { cell, digit }) => {
            t!(review_unproved, digit = symbols.show(digit), cell)
        }
    }
}

/// The text under a mark's title.
pub fn detail(mark: &Mark, symbols: Symbols) -> String {
    let own = match mark.kind {
        MarkKind::LostCandidate(lost) => {
            t!(review_lost_candidate_detail, digit = symbols.show(lost.digit))
        }
        MarkKind::Leap(_) => t!(review_unproved_detail).to_owned(),
        MarkKind::Check if mark.wrong_digits == 0 => t!(review_check_passed).to_owned(),
        _ => String::new(),
    };
    match mark.wrong_digits {
        0 => own,
        count => paragraph([own, t!(review_already_wrong, count)]),
    }
}
