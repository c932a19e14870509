//! What a screen reader is told of moves, and the answers to questions about the board.

use nonet_core::game::{Change, Conflict, Layer, Play};
use nonet_core::grid::{Cell, Digit, DigitSet, Grid, House, Symbols};
use nonet_core::words::{paragraph, with_commas, with_semicolons};
use nonet_messages::t;

use crate::board::{Scene, colour_name};
use crate::settings::{Checking, Settings};
use crate::ui::words;

/// More places than this are counted, not named.
const MOST_NAMED: usize = 9;

pub fn cells(cells: &[Cell]) -> String {
    match cells {
        [cell] => cell.in_words(),
        _ => t!(speech_cells, count = cells.len()),
    }
}

/// An edit that has just been made.
pub fn edit(
    changes: &[Change],
    play: &Play,
    solution: Option<&Grid>,
    settings: Settings,
) -> String {
    let (Some(first), Some(last)) = (changes.first(), changes.last()) else { return String::new() };
    let mut touched: Vec<Cell> = changes.iter().map(Change::cell).collect();
    touched.dedup();
    let cells = cells(&touched);
    let mut said = change(last, &cells, settings.symbols);
    if said != change(first, &cells, settings.symbols) {
        said = t!(speech_changed, cells);
    }
    match *last {
        Change::Digit { cell, digit: Some(digit), .. } => {
            paragraph([said, verdict(cell, digit, play, solution, settings.checking)])
        }
        _ => said,
    }
}

fn change(change: &Change, cells: &str, symbols: Symbols) -> String {
    match *change {
        Change::Digit { digit: Some(digit), .. } => {
            t!(speech_digit, cells, digit = symbols.show(digit))
        }
        Change::Digit { digit: None, .. } => t!(speech_erased, cells),
        Change::Notes { layer: Layer::Struck, digits, on, .. } => {
            t!(speech_struck, cells, digits = words::digits(digits, symbols), on)
        }
        Change::Notes { digits, on, .. } => {
            t!(speech_note, cells, digits = words::digits(digits, symbols), on)
        }
        Change::Colour { colour, on, .. } => {
            t!(speech_colour, cells, colour = colour_name(colour), on)
        }
        Change::Tint { digit, colour: Some(colour), .. } => {
            t!(
                speech_coloured_digit,
                cells,
                digit = symbols.show(digit),
                colour = colour_name(colour)
            )
        }
        Change::Tint { digit, colour: None, .. } => {
            t!(speech_uncoloured_digit, cells, digit = symbols.show(digit))
        }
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
            t!(speech_clashes, cell = peer.in_words())
        }
        (Checking::Solution, None) if is_wrong => t!(speech_is_wrong).to_owned(),
        _ => String::new(),
    }
}

pub fn conflict(conflict: &Conflict, symbols: Symbols) -> String {
    let (cell, lost) = (conflict.cell.in_words(), symbols.show(conflict.lost));
    match conflict.kept {
        Some(kept) => t!(play_conflict_replaced, cell, lost, kept = symbols.show(kept)),
        None => t!(play_conflict_erased, cell, lost),
    }
}

/// Reads out a row, column or box, and what it lacks.
pub fn house(scene: &Scene, house: House) -> String {
    let looks = scene.rules.geometry().house_cells(house).iter().map(|&cell| scene.look(cell));
    let symbols = scene.look(scene.cursor).symbols;
    let read: Vec<String> = looks
        .clone()
        .map(|look| look.value.map_or(t!(board_empty).into(), |d| symbols.show(d)))
        .collect();
    let missing = scene.size.digits() - looks.filter_map(|look| look.value).collect::<DigitSet>();
    let values = with_commas(read);
    match missing.is_empty() {
        true => t!(speech_full_house, house, values),
        false => t!(speech_house, house, values, digits = words::digits(missing, symbols)),
    }
}

/// Answers "where can 7 go?": everywhere if the places are few, and else near the cursor.
pub fn places(play: &Play, digit: Digit, cursor: Cell, symbols: Symbols) -> String {
    let (grid, symbol) = (play.grid(), symbols.show(digit));
    let fits = |&cell: &Cell| play.board.candidates_left(&grid, cell).contains(digit);
    let name = |cells: Vec<Cell>| with_semicolons(cells.into_iter().map(Cell::in_words));
    let all: Vec<Cell> = grid.size().cells().filter(fits).collect();
    let own_box = grid.geometry().house_cells(grid.box_of(cursor));
    let near: Vec<Cell> = own_box.iter().copied().filter(fits).collect();
    let house = grid.box_of(cursor).noun();
    match all.len() {
        0 => t!(speech_no_place, digit = symbol),
        1..=MOST_NAMED => t!(speech_places, digit = symbol, places = name(all)),
        count if near.is_empty() => t!(speech_places_elsewhere, digit = symbol, count, house),
        count => t!(speech_places_in_box, digit = symbol, count, house, places = name(near)),
    }
}
