//! What a review says of the game, of its moves and of its marks.

use nonet_core::coach::review::{Mark, MarkKind, Review};
use nonet_core::game::{Action, Cause, Change, Game};
use nonet_core::grid::Symbols;
use nonet_core::record::Solved;

use crate::pages::coach::objection::name;
use crate::ui::words::{clock, count, sentence};

/// A heading and its text.
pub fn summary(game: &Game, review: &Review) -> (String, String) {
    let tally = |noun, is_one: fn(MarkKind) -> bool| {
        count(review.marks.iter().filter(|mark| is_one(mark.kind)).count(), noun)
    };
    let mut text = sentence(format!(
        "{}, {}, {} and {}",
        tally("long stall", |kind| matches!(kind, MarkKind::Stall(_))),
        tally("mistake", |kind| matches!(
            kind,
            MarkKind::WrongDigit(_) | MarkKind::LostCandidate(_)
        )),
        tally("hint", |kind| matches!(kind, MarkKind::Hint)),
        tally("unproved digit", |kind| matches!(kind, MarkKind::Leap(_))),
    ));
    if review.marks.iter().any(|mark| matches!(mark.kind, MarkKind::Leap(_))) {
        text += " An unproved digit is right, but was written before a technique gave it.";
    }
    if review.unchecked > 0 {
        text += &format!(
            " There was no time to look for the reasons of {}.",
            count(review.unchecked, "digit")
        );
    }
    let heading = match review.level {
        _ if Solved::own(game, &game.replay()).is_none() => {
            "Mostly from a link or a file".to_owned()
        }
        Some(level) => format!("{}, solved in {}", level.name(), clock(review.time)),
        None => format!("Solved in {}", clock(review.time)),
    };
    (heading, text)
}

/// A heading and its text, for the move that led to a frame after the first.
pub fn of_move(game: &Game, review: &Review, frame: usize, symbols: Symbols) -> (String, String) {
    let (before, now) = (review.frames[frame - 1], review.frames[frame]);
    let action = game.log.events()[now.events - 1].action();
    let cells = match game.cells_touched(action).as_slice() {
        [cell] => cell.to_string(),
        cells => count(cells.len(), "cell"),
    };
    let what = match action {
        Action::Undo(_) => format!("undid a move in {cells}"),
        Action::Redo(_) => format!("redid a move in {cells}"),
        Action::Edit { cause: Some(Cause::Hint), .. } => format!("applied a hint to {cells}"),
        Action::Edit { cause: Some(Cause::Reveal), .. } => format!("revealed {cells}"),
        Action::Edit { cause: Some(Cause::Fill), .. } => "filled in the notes".to_owned(),
        Action::Edit { cause: Some(Cause::Return), .. } => {
            "went back to an earlier board".to_owned()
        }
        Action::Edit { cause: Some(Cause::Import), .. } => "opened this position".to_owned(),
        Action::Edit { changes, .. } => match changes.first() {
            Some(Change::Digit { digit: Some(digit), .. }) => {
                format!("wrote {} in {cells}", symbols.show(*digit))
            }
            Some(Change::Digit { digit: None, .. }) => format!("erased {cells}"),
            Some(Change::Notes { .. }) => format!("changed the notes of {cells}"),
            _ => format!("changed the colours of {cells}"),
        },
        _ => format!("changed {cells}"),
    };
    let heading = format!("Move {frame} of {}", review.frames.len() - 1);
    (heading, format!("After {}, you {what}.", clock(now.time - before.time)))
}

pub fn title(mark: &Mark, symbols: Symbols) -> String {
    match mark.kind {
        MarkKind::Stall(length) => format!("Stuck for {}", clock(length)),
        MarkKind::WrongDigit(digit) => format!("Wrong: {}", name(digit, symbols)),
        MarkKind::LostCandidate(digit) => format!("Crossed out: {}", name(digit, symbols)),
        MarkKind::Hint => "A hint".to_owned(),
        MarkKind::Check => "A check".to_owned(),
        MarkKind::Reveal => "A revealed cell".to_owned(),
        MarkKind::Leap(digit) => format!("Unproved: {}", name(digit, symbols)),
    }
}

/// What the title leaves unsaid.
pub fn account(mark: &Mark, symbols: Symbols) -> String {
    let own = match mark.kind {
        MarkKind::LostCandidate(lost) => {
            format!("That cell needed its {}. ", symbols.show(lost.digit))
        }
        MarkKind::Leap(_) => {
            "It was right, but the techniques of this level did not yet give it. ".to_owned()
        }
        MarkKind::Check if mark.wrong_digits == 0 => "No digit was wrong.".to_owned(),
        _ => String::new(),
    };
    match mark.wrong_digits {
        0 => own,
        1 => format!("{own}A wrong digit was already on your board."),
        wrong => format!("{own}{wrong} wrong digits were already on your board."),
    }
}
