//! `nonet generate`.

use std::collections::BTreeMap;
use std::sync::mpsc;
use std::time::Duration;

use nonet_core::analyse::analyse;
use nonet_core::generate::{self, GenerateError, Request, batch_seed};
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::rate;

use super::worksheet::Order;
use crate::args::{Generate, NewPuzzle};
use crate::report::{Failure, Report, Status, Stop, Style};
use crate::run::{self, Piece, Sharing};
use crate::{board, effort};

pub fn generate(args: Generate, style: Style) -> Result<Status, Stop> {
    let Generate { puzzle, clues, minimal, technique, count, work, sheet } = args;
    let request =
        request(&puzzle)?.with_clues(clues).with_minimal(minimal).with_technique(technique);
    request.check().map_err(|refusal| failure(refusal.into()))?;
    let order = Order::new(sheet, count, style)?;
    let (is_kept, (keep, kept)) = (order.is_some(), mpsc::channel());
    let places = (0..count).map(move |place| Piece { items: vec![place], total: Some(count) });
    let tally = run::in_order(places, Sharing { threads: work.threads, batch: 1 }, move |place| {
        // Each puzzle has a seed of its own, so the number of threads changes nothing.
        let seed = batch_seed(request.seed, place);
        let budget = &mut effort::budget(work.timeout);
        let puzzle = match generate::generate(&request.clone().with_seed(seed), budget) {
            Ok(puzzle) => puzzle,
            Err(error) => return failure(error).report(style),
        };
        if is_kept {
            let _ = keep.send((place, puzzle.clone()));
        }
        match style {
            Style::Plain | Style::Terminal if is_kept => Report::default(),
            _ => report(&puzzle, seed, work.timeout, style),
        }
    })?;
    // Puzzles that were slow to find are not thrown away because another was not found.
    let puzzles: Vec<Puzzle> = BTreeMap::from_iter(kept.try_iter()).into_values().collect();
    if let Some(order) = order.filter(|_| !puzzles.is_empty()) {
        order.write(&puzzles)?;
    }
    Ok(tally.status)
}

/// One puzzle, to play or to watch.
pub fn new_puzzle(args: &NewPuzzle) -> Result<Puzzle, Failure> {
    generate::generate(&request(args)?, &mut effort::budget(None)).map_err(failure)
}

fn request(&NewPuzzle { size, level, symmetry, seed }: &NewPuzzle) -> Result<Request, Failure> {
    let seed = seed.map_or_else(effort::random, Ok)?;
    Ok(Request::default().with_size(size).with_level(level).with_symmetry(symmetry).with_seed(seed))
}

fn report(puzzle: &Puzzle, seed: u64, timeout: Option<Duration>, style: Style) -> Report {
    let budget = &mut effort::budget(timeout);
    match style {
        Style::Json => Report::json(&analyse(puzzle, budget)),
        Style::Plain => Report::text(format!("{puzzle}\n")),
        Style::Terminal => {
            let level = rate::level(puzzle, Level::Extreme, budget).ok().flatten();
            let (level, clues) = (level.map_or("Unrated", Level::name), puzzle.clue_count());
            let caption = format!("{level}, {clues} clues, seed {seed}\n{puzzle}\n");
            Report::text(board::plain(&puzzle.grid()) + &caption)
        }
    }
}

fn failure(error: GenerateError) -> Failure {
    match &error {
        GenerateError::Refused(_) => Failure::bad_input("impossible", error),
        GenerateError::NotFound { nearest: Some(nearest) } => {
            Failure::not_solved("not-found", format!("{error} It is {}", nearest.puzzle))
        }
        _ => Failure::not_solved("not-found", error),
    }
}
