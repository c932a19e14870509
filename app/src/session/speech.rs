//! What a screen reader is told of moves, and the answers to questions about the board.

use nonet_core::game::{Change, Conflict, Layer, Play};
use nonet_core::grid::{Cell, Digit, DigitSet, Grid, House, Symbols};

use crate::board::{Scene, colour_name};
use crate::settings::{Checking, Settings};
use crate::ui::words;

/// More places than this are counted, not named.
const MOST_NAMED: usize = 9;

pub fn cells(cells: &[Cell]) -> String {
    match cells {
        [cell] => cell.in_words(),
        _ => words::count(cells.len(), "cell"),
    }
}

/// An edit that has just been made.
pub fn edit(
    changes: &[Change],
    play: &Play,
    solution: Option<&Grid>,
    settings: Settings,
) -> String {
    let symbols = settings.symbols;
    let describe = |change: &Change| match *change {
        Change::Digit { digit: Some(digit), .. } => symbols.show(digit),
        Change::Digit { digit: None, .. } => "erased".to_owned(),
        Change::Notes { layer: Layer::Struck, digits, on, .. } => {
            format!(
                "{} {}",
                words::digits(digits, symbols),
                if on { "struck out" } else { "restored" }
            )
        }
        Change::Notes { digits, on, .. } => {
            format!("note {} {}", words::digits(digits, symbols), if on { "on" } else { "off" })
        }
        Change::Colour { colour, on, .. } => {
            format!("{} {}", colour_name(colour), if on { "on" } else { "off" })
        }
        Change::Tint { digit, colour, .. } => {
            format!("{} {}", symbols.show(digit), colour.map_or("uncoloured", colour_name))
        }
    };
    let mut touched: Vec<Cell> = changes.iter().map(Change::cell).collect();
    touched.dedup();
    let (Some(first), Some(last)) = (changes.first(), changes.last()) else { return String::new() };
    let what = Some(describe(last)).filter(|what| *what == describe(first));
    let said =
        words::sentence(format!("{}: {}", cells(&touched), what.unwrap_or("changed".into())));
    match *last {
        Change::Digit { cell, digit: Some(digit), .. } => {
            said + &verdict(cell, digit, play, solution, settings.checking)
        }
        _ => said,
    }
}

fn verdict(
    cell: Cell,
    digit: Digit,
    play: &Play,
    solution: Option<&Grid>,
    checking: Checking,
) -> String {
    let clash = play.grid().clashing_peer(cell.with(digit));
    let is_wrong = solution.is_some_and(|solution| !solution.holds(cell.with(digit)));
    match (checking, clash) {
        (Checking::Clashes | Checking::Solution, Some(peer)) => {
            format!(" It clashes with {}.", peer.in_words())
        }
        (Checking::Solution, None) if is_wrong => " It is wrong.".to_owned(),
        _ => String::new(),
    }
}

pub fn conflict(conflict: &Conflict, symbols: Symbols) -> String {
    let fate = conflict
        .kept
        .map_or("erased".to_owned(), |kept| format!("replaced by {}", symbols.show(kept)));
    format!(
        "Two devices disagreed at {}: {} was {fate}.",
        conflict.cell.in_words(),
        symbols.show(conflict.lost)
    )
}

/// Reads out a row, column or box, and what it lacks.
pub fn house(scene: &Scene, house: House) -> String {
    let looks = scene.size.geometry().house_cells(house).iter().map(|&cell| scene.look(cell));
    let symbols = scene.look(scene.cursor).symbols;
    let read: Vec<String> =
        looks.clone().map(|look| look.value.map_or("empty".into(), |d| symbols.show(d))).collect();
    let missing = scene.size.digits() - looks.filter_map(|look| look.value).collect::<DigitSet>();
    let missing =
        if missing.is_empty() { "nothing".into() } else { words::digits(missing, symbols) };
    words::sentence(format!("{house}: {}. Missing {missing}", read.join(", ")))
}

/// Answers "where can 7 go?": everywhere if the places are few, and else near the cursor.
pub fn places(play: &Play, digit: Digit, cursor: Cell, symbols: Symbols) -> String {
    let (grid, symbol) = (play.grid(), symbols.show(digit));
    let fits = |&cell: &Cell| play.board.candidates_left(&grid, cell).contains(digit);
    let name =
        |cells: Vec<Cell>| cells.into_iter().map(Cell::in_words).collect::<Vec<_>>().join("; ");
    let all: Vec<Cell> = grid.size().cells().filter(fits).collect();
    let near: Vec<Cell> = grid.box_cells(cursor).iter().copied().filter(fits).collect();
    match all.len() {
        0 => format!("{symbol} can go nowhere."),
        1..=MOST_NAMED => format!("{symbol} can go in {}.", name(all)),
        count if near.is_empty() => format!("{symbol} can go in {count} cells, none in this box."),
        count => format!("{symbol} can go in {count} cells. In this box: {}.", name(near)),
    }
}
