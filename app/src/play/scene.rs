//! What the board shows during play.

use leptos::prelude::*;
use nonet_core::game::Board;
use nonet_core::grid::{Digit, Grid, Puzzle};

use crate::board::Scene;
use crate::input::Mode;
use crate::session::Session;
use crate::settings::{Checking, Settings};

/// What marks the digits that cannot stand together.
pub type MarkClashes = fn(&mut Scene, &Grid);

pub fn build(session: Session, mark_clashes: MarkClashes) -> Scene {
    let (play, settings) = (session.play.read(), session.settings.get());
    let is_paused = session.timer.is_paused.get();
    let grid = if is_paused { Grid::blank(session.rules()) } else { play.grid() };
    let mut scene = Scene::of(&grid, settings.symbols);
    scene.select(&session.selection.read());
    if is_paused {
        scene.hides_clues = true;
        return scene;
    }
    write_marks(&mut scene, settings.shown_board(&play), &grid, settings);
    write_given_candidates(&mut scene, &play.puzzle, settings);
    if settings.checking != Checking::Off {
        mark_clashes(&mut scene, &grid);
    }
    mark_errors(&mut scene, session, &grid, settings);
    // A hint's evidence must be the only thing lit.
    if !session.hinting.draw(&play.puzzle, &mut scene) {
        highlight(&mut scene, session, &grid, settings);
    }
    scene
}

fn write_marks(scene: &mut Scene, board: &Board, grid: &Grid, settings: Settings) {
    for cell in board.size().cells() {
        let (look, square) = (scene.at(cell), board.square(cell));
        look.colours = square.colours;
        if look.value.is_some() {
            continue;
        }
        (look.corner, look.centre) = (square.corner, square.centre);
        look.has_fixed_marks = settings.fixed_marks;
        if settings.strikes() || (settings.show_candidates && square.notes().is_empty()) {
            look.candidates = board.candidates_left(grid, cell);
        }
        look.tints =
            look.marks().iter().filter_map(|d| Some((d, square.tints[d.index()]?))).collect();
    }
}

/// A puzzle's own candidates are clues, so they show whether or not the others do.
fn write_given_candidates(scene: &mut Scene, puzzle: &Puzzle, settings: Settings) {
    if puzzle.removed().is_empty() {
        return;
    }
    let start = puzzle.grid();
    for gone in puzzle.removed() {
        let (left, look) = (start.candidates(gone.cell), scene.at(gone.cell));
        match look.value {
            Some(digit) => {
                look.clashes = settings.checking != Checking::Off && !left.contains(digit)
            }
            None if look.marks().is_empty() && !settings.strikes() => look.candidates = left,
            None => {}
        }
    }
}

fn mark_errors(scene: &mut Scene, session: Session, grid: &Grid, settings: Settings) {
    if let (Checking::Solution, Some(solution)) = (settings.checking, &*session.solution.read()) {
        for entry in grid.filled() {
            scene.at(entry.cell).is_wrong = !solution.holds(entry);
        }
    }
    for wrong in session.found_wrong.read().iter() {
        scene.at(wrong.cell).is_wrong |= grid.value(wrong.cell) == Some(wrong.digit);
    }
}

fn highlight(scene: &mut Scene, session: Session, grid: &Grid, settings: Settings) {
    let selection = session.selection.get();
    if settings.light_houses
        && let Some(cell) = selection.single()
    {
        grid.geometry().peer_cells(cell).iter().for_each(|&peer| scene.at(peer).is_peer = true);
    }
    let selected: Option<Digit> =
        if selection.cells.is_empty() { None } else { grid.value(selection.cursor) };
    let digit = match session.held_digit.get() {
        Some(held) if session.mode.get() != Mode::Colour => Some(held),
        _ => selected,
    };
    for look in &mut scene.looks {
        look.is_same = settings.light_digit && digit.is_some() && look.value == digit;
        look.lit_mark = digit.filter(|&digit| settings.light_notes && look.marks().contains(digit));
        look.has_two_candidates = settings.light_pairs && look.marks().len() == 2;
    }
    if let Some(picked) = session.picked.get() {
        scene.at(picked.cell).picked_mark = Some(picked.digit);
    }
}
