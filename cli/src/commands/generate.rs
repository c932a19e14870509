//! `nonet generate`.

use std::collections::BTreeMap;
use std::sync::mpsc;
use std::time::Duration;

use nonet_core::analyse::analyse;
use nonet_core::generate::{self, GenerateError, Request, batch_seed};
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::rate;
use nonet_messages::t;

use super::worksheet::PendingWorksheet;
use crate::args::{Generate, NewPuzzle};
use crate::chunk::Chunk;
use crate::parallel::{self, Parallelism};
use crate::report::{Failure, Report, Status, Stop, Style};
use crate::{board, rules, system};

pub fn generate(args: Generate, style: Style) -> Result<Status, Stop> {
    let Generate { puzzle, clues, minimal, technique, count, work, sheet } = args;
    let request =
        request(&puzzle)?.with_clues(clues).with_minimal(minimal).with_technique(technique);
    request.check().map_err(|refusal| failure(refusal.into()))?;
    let worksheet = PendingWorksheet::new(sheet, count, style)?;
    let (is_kept, (keep, kept)) = (worksheet.is_some(), mpsc::channel());
    let places = (0..count).map(move |place| Chunk { items: vec![place], total: Some(count) });
    let totals = parallel::in_order(
        places,
        Parallelism { threads: work.threads, batch: 1 },
        move |place| {
            // Each puzzle has a seed of its own, so the number of threads changes nothing.
            let seed = batch_seed(request.seed, place);
            let budget = &mut system::budget(work.timeout);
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
        },
    )?;
    // The worksheet is written even if some puzzle was not found, since the others took time.
    let puzzles: Vec<Puzzle> = BTreeMap::from_iter(kept.try_iter()).into_values().collect();
    if let Some(worksheet) = worksheet
        && !puzzles.is_empty()
    {
        worksheet.write(&puzzles)?;
    }
    Ok(totals.status)
}

/// One puzzle, to play or to watch.
pub fn new_puzzle(args: &NewPuzzle) -> Result<Puzzle, Failure> {
    generate::generate(&request(args)?, &mut system::budget(None)).map_err(failure)
}

fn request(args: &NewPuzzle) -> Result<Request, Failure> {
    let &NewPuzzle { size, ref rules, level, symmetry, seed } = args;
    let seed = seed.map_or_else(system::random, Ok)?;
    let request = Request::default().with_size(size).with_rules(rules.iter().copied());
    Ok(request.with_level(level).with_symmetry(symmetry).with_seed(seed))
}

fn report(puzzle: &Puzzle, seed: u64, timeout: Option<Duration>, style: Style) -> Report {
    let budget = &mut system::budget(timeout);
    match style {
        Style::Json => Report::json(&analyse(puzzle, budget)),
        Style::Plain => Report::text(rules::line_or_code(puzzle) + "\n"),
        Style::Terminal => {
            let level = rate::known_level(puzzle, budget).map_or(t!(generate_unrated), Level::name);
            let caption = t!(generate_caption, level, clues = puzzle.clue_count(), seed);
            let board = board::plain(&puzzle.grid());
            Report::text(format!("{board}{caption}\n{}\n", rules::line_or_code(puzzle)))
        }
    }
}

fn failure(error: GenerateError) -> Failure {
    match &error {
        GenerateError::Refused(_) => Failure::bad_input("impossible", error),
        GenerateError::NotFound { nearest: Some(nearest) } => {
            let puzzle = rules::line_or_code(&nearest.puzzle);
            Failure::not_solved("not-found", t!(generate_nearest, error, puzzle))
        }
        _ => Failure::not_solved("not-found", error),
    }
}
