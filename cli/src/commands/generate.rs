//! `nonet generate`.

use std::time::Duration;

use nonet_core::analyse::analyse;
use nonet_core::generate::{self, GenerateError, Request, batch_seed};
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::rate;

use crate::args::{Generate, NewPuzzle};
use crate::report::{Failure, Report, Status, Stop, Style};
use crate::run::{self, Piece, Sharing};
use crate::{board, effort};

pub fn generate(args: Generate, style: Style) -> Result<Status, Stop> {
    let Generate { puzzle, clues, minimal, technique, count, work } = args;
    let request = Request { clues, minimal, technique, ..request(&puzzle)? };
    request.check().map_err(|refusal| failure(refusal.into()))?;
    // Each puzzle has a seed of its own, so the number of threads changes nothing.
    let first = request.seed;
    let seeds =
        (0..count).map(move |i| Piece { items: vec![batch_seed(first, i)], total: Some(count) });
    let tally = run::in_order(seeds, Sharing { threads: work.threads, batch: 1 }, move |seed| {
        match generate::generate(
            &Request { seed, ..request.clone() },
            &mut effort::budget(work.timeout),
        ) {
            Ok(puzzle) => report(&puzzle, seed, work.timeout, style),
            Err(error) => failure(error).report(style),
        }
    })?;
    Ok(tally.status)
}

/// One puzzle, to play or to watch.
pub fn new_puzzle(args: &NewPuzzle) -> Result<Puzzle, Failure> {
    generate::generate(&request(args)?, &mut effort::budget(None)).map_err(failure)
}

fn request(&NewPuzzle { size, level, symmetry, seed }: &NewPuzzle) -> Result<Request, Failure> {
    let seed = seed.map_or_else(effort::random, Ok)?;
    Ok(Request { size, level, symmetry, seed, ..Request::default() })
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
        GenerateError::NotFound { nearest: None } => Failure::not_solved("not-found", error),
        GenerateError::NotFound { nearest: Some(nearest) } => {
            Failure::not_solved("not-found", format!("{error} It is {}", nearest.puzzle))
        }
    }
}
