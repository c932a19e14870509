//! `nonet list`.

use std::sync::{Arc, mpsc};

use nonet_core::collection::{Depth, Grade, View, first_copies};
use nonet_core::grid::{Puzzle, VariantKeys};
use nonet_core::logic::Level;
use nonet_messages::t;
use serde::Serialize;

use crate::args::Select;
use crate::chunk::Chunk;
use crate::input::Input;
use crate::parallel::{self, Parallelism};
use crate::printer::Printer;
use crate::report::{Failure, Report, Status, Stop, Style, print_note};
use crate::{rules, system};

/// Sorting holds the whole list, at about 250 bytes for a 9×9 puzzle.
const MOST_PUZZLES: usize = 1_000_000;

#[derive(Serialize)]
struct Listed {
    puzzle: String,
    #[serde(flatten)]
    variant: Option<VariantKeys>,
    clues: usize,
    level: Option<Level>,
    rating: Option<f64>,
    rating_exact: bool,
}

pub fn list(args: Select, style: Style) -> Result<Status, Stop> {
    let mut view = View::default().with_order(args.sort);
    (view.levels, view.ratings, view.clues) = (args.level, args.rating, args.clues);
    view.is_reversed = args.reverse;
    let (mut printer, mut codes) = (Printer::new(), Vec::new());
    for item in Input::open(args.list.files.paths)?.flat_map(|chunk| chunk.items) {
        match item {
            Ok(_) if codes.len() == MOST_PUZZLES => {
                return Err(Failure::bad_input(
                    "too-large",
                    t!(list_too_long, most = MOST_PUZZLES),
                )
                .into());
            }
            Ok(item) => codes.push(item.entry.puzzle.code()),
            Err(failure) => printer.print(failure.report(style))?,
        }
    }
    let status = printer.finish()?.status;

    let depth = if style == Style::Json { Depth::Rating } else { view.depth() };
    let (codes, (keep, kept), work) = (Arc::new(codes), mpsc::channel(), args.list.work);
    let (count, shared) = (codes.len(), codes.clone());
    let places = [Chunk { items: (0..count).collect(), total: Some(count as u64) }];
    let parallelism =
        Parallelism { threads: work.threads, batch: if depth == Depth::Clues { 256 } else { 4 } };
    parallel::in_order(places.into_iter(), parallelism, move |place: usize| {
        let grade = Grade::of(&decoded(&shared[place]), depth, &mut system::budget(work.timeout));
        let _ = keep.send((place, grade));
        Report::default()
    })?;
    let mut grades = vec![None; count];
    kept.try_iter().for_each(|(place, grade)| grades[place] = Some(grade));

    let (copies, mut places) = (first_copies(&grades), view.places(&grades));
    places.retain(|&place| !args.unique || copies[place].is_none());
    let mut printer = Printer::new();
    for (place, grade) in places.iter().filter_map(|&place| Some((place, grades[place]?))) {
        printer.print(report(&decoded(&codes[place]), grade, style))?;
    }
    printer.finish()?;
    let lacks_fact = |grade: &&Grade| match view.depth() {
        Depth::Clues => false,
        Depth::Level => grade.level.is_none(),
        Depth::Rating => grade.rating.is_none(),
    };
    let ungraded = grades.iter().flatten().filter(lacks_fact).count();
    print_note(&t!(list_summary, kept = places.len(), count, ungraded));
    Ok(status)
}

fn decoded(code: &str) -> Puzzle {
    Puzzle::from_code(code).expect("the code was just made")
}

fn report(puzzle: &Puzzle, Grade { clues, level, rating, .. }: Grade, style: Style) -> Report {
    if style != Style::Json {
        let has_removals = !puzzle.removed().is_empty();
        return Report::text(
            if has_removals { puzzle.code() } else { rules::line_or_code(puzzle) } + "\n",
        );
    }
    let (variant, rating_exact) = (VariantKeys::of(puzzle), rating.is_some_and(|it| it.exact));
    let rating = rating.map(|rating| rating.number());
    Report::json(&Listed {
        puzzle: puzzle.to_string(),
        variant,
        clues,
        level,
        rating,
        rating_exact,
    })
}
