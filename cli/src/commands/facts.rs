//! `nonet rate` and `nonet analyse`.

use std::fmt::Write;

use nonet_core::analyse::{self, Analysis, SolutionCount};
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::rate::{self, Rating};
use serde::Serialize;

use crate::args::List;
use crate::report::{Report, Status, Stop, Style};
use crate::{board, effort, run};

#[derive(Serialize)]
struct Rated<'a> {
    puzzle: &'a str,
    level: Option<Level>,
    rating: Option<f64>,
    rating_exact: bool,
}

pub fn rate(args: List, style: Style) -> Result<Status, Stop> {
    let timeout = args.work.timeout;
    let tally = run::each_puzzle(args, style, 1, move |item| {
        let (puzzle, budget) = (&item.entry.puzzle, &mut effort::budget(timeout));
        let analysis = Analysis::solved(puzzle, budget);
        let level = analysis.is_proper().then(|| rate::level(puzzle, Level::Extreme, budget));
        let level = level.and_then(|level| level.ok()?);
        let rating = level.and_then(|_| rate::explainer_rating(puzzle, budget));
        let report = if style == Style::Json {
            let rating_exact = rating.is_some_and(|rating| rating.exact);
            let rating = rating.map(Rating::number);
            Report::json(&Rated { puzzle: &analysis.puzzle, level, rating, rating_exact })
        } else {
            let rating = rating.map_or("-".to_owned(), |rating| rating.to_string());
            Report::text(format!("{puzzle} {} {rating}\n", level.map_or("-", Level::id)))
        };
        let unrated =
            || level.is_none().then(|| "The search ended before it found the level.".to_owned());
        report
            .unless(analysis.why_not_proper().or_else(unrated).map(|why| item.message(&why)), style)
    })?;
    Ok(tally.status)
}

pub fn analyse(args: List, style: Style) -> Result<Status, Stop> {
    let timeout = args.work.timeout;
    let tally = run::each_puzzle(args, style, 1, move |item| {
        let puzzle = &item.entry.puzzle;
        let analysis = analyse::analyse(puzzle, &mut effort::budget(timeout));
        let report = match style {
            Style::Json => Report::json(&analysis),
            _ => Report::text(in_words(puzzle, &analysis, style)),
        };
        let is_undecided = analysis.solutions == SolutionCount::Undecided;
        let complaint = analysis.why_not_proper().filter(|_| is_undecided);
        report.unless(complaint.map(|why| item.message(&why)), style)
    })?;
    Ok(tally.status)
}

fn in_words(puzzle: &Puzzle, analysis: &Analysis, style: Style) -> String {
    let list = |items: Vec<String>| (!items.is_empty()).then(|| items.join(" "));
    let hedge = |is_exact: bool| if is_exact { "" } else { "at least " };
    let redundant = list(analysis.redundant.iter().map(ToString::to_string).collect());
    let symmetry = list(analysis.symmetry.iter().map(ToString::to_string).collect());
    let removed = analysis.removed.len();
    let facts = [
        ("Puzzle", Some(analysis.puzzle.clone())),
        ("Size", Some(analysis.size.to_string())),
        ("Clues", Some(analysis.clues.to_string())),
        ("Removed", (removed > 0).then(|| format!("{removed} candidates"))),
        ("Solutions", analysis.why_not_proper().or(Some("exactly one".to_owned()))),
        ("Solution", analysis.solution.clone()),
        ("Level", analysis.level.map(|level| level.to_string())),
        (
            "Rating",
            analysis.rating.map(|rating| format!("{}{rating:.1}", hedge(analysis.rating_exact))),
        ),
        ("Symmetry", symmetry.or(Some("none".to_owned()))),
        ("Minimal", analysis.minimal.map(|minimal| if minimal { "yes" } else { "no" }.to_owned())),
        ("Redundant", redundant.map(|cells| format!("{}{cells}", hedge(analysis.redundant_exact)))),
    ];
    let mut text =
        if style == Style::Terminal { board::plain(&puzzle.grid()) } else { String::new() };
    for (name, value) in facts.into_iter().filter_map(|(name, value)| Some((name, value?))) {
        let _ = writeln!(text, "{} {value}", console::style(format!("{name:10}")).dim());
    }
    text + "\n"
}
