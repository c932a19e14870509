//! The reader, the writers, and Nonet's own save files and position codes.

mod arrangements;
mod encodings;
mod faults;
mod jigsaws;
mod killers;
#[path = "../shared/largest_puzzle.rs"]
mod largest_puzzle;
mod layouts;
mod limits;
mod links;
mod marks;
mod outside;
#[path = "../shared/plain_rules.rs"]
mod plain_rules;
mod positions;
mod properties;
#[expect(dead_code, reason = "no rule is added blindly here")]
#[path = "../shared/random_rules.rs"]
mod random_rules;
mod rules_outside;
mod rules_written;
mod saves;
mod setters;
mod structured;
mod sudokupad;

use nonet_core::format::{self, Entry, Fault, ReadError};
use nonet_core::grid::{Puzzle, Rule, RuleKind};

/// A proper puzzle.
const PUZZLE: &str =
    "1549..........41...6.75...9.1...8...69...7.4...5....37.8.....1.....3..68......5..";

/// A puzzle with five solutions.
const OTHER: &str =
    "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.";

/// The rows of a line, with this blank and this separator.
fn rows(line: &str, blank: &str, separator: &str) -> Vec<String> {
    let cells: Vec<String> = line.chars().map(|c| c.to_string().replace('.', blank)).collect();
    cells.chunks(line.len().isqrt()).map(|row| row.join(separator)).collect()
}

fn grid(line: &str, blank: &str, separator: &str) -> String {
    rows(line, blank, separator).join("\n") + "\n"
}

fn entries(input: impl AsRef<[u8]>) -> Vec<Result<Entry, ReadError>> {
    format::read(input.as_ref()).unwrap_or_else(|error| vec![Err(error)])
}

/// Each entry's givens, or its error's sentence.
fn outcomes(input: impl AsRef<[u8]>) -> Vec<String> {
    let outcome = |entry: Result<Entry, ReadError>| match entry {
        Ok(entry) => entry.puzzle.to_string(),
        Err(error) => error.to_string(),
    };
    entries(input).into_iter().map(outcome).collect()
}

#[track_caller]
fn assert_reads(input: &str, expected: &[&str]) {
    assert_eq!(outcomes(input), expected, "from:\n{input}");
}

#[track_caller]
fn assert_refused(input: &str, fault: Fault, words: &str) {
    let start: String = input.chars().take(600).collect();
    let error = format::read_one(input).expect_err(&start);
    assert!(error.fault == fault && error.to_string().contains(words), "{error:?} from:\n{start}");
}

#[track_caller]
fn puzzle_of(input: &str) -> Puzzle {
    format::read_one(input).unwrap_or_else(|error| panic!("{error} from:\n{input}")).puzzle
}

/// The ids of the variants that the input's puzzle belongs to, with commas between them.
#[track_caller]
fn variants_of(input: &str) -> String {
    let variants = puzzle_of(input).rules().variants();
    variants.iter().map(|variant| variant.id()).collect::<Vec<_>>().join(",")
}

/// A letter for each cell's cage or region, from `a` in the order of their first cells.
fn map_of(puzzle: &Puzzle, kind: RuleKind) -> String {
    let letter = |cell| {
        let holds = |rule: &Rule| rule.cells().contains(&cell);
        let place = puzzle.rules().of_kind(kind).iter().position(holds);
        place.map_or('.', |place| char::from(b'a' + place as u8 % 26))
    };
    puzzle.size().cells().map(letter).collect()
}

/// The player's digits, as a line.
fn placed(entry: &Entry) -> String {
    let mut line = vec!['.'; entry.puzzle.size().cell_count()];
    entry.placed.iter().for_each(|p| line[entry.puzzle.size().index(p.cell)] = p.digit.symbol());
    line.into_iter().collect()
}
