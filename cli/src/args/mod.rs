//! The command line. The comments on its fields are the text of `--help`.

mod paper;
mod values;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, Subcommand, ValueHint, value_parser};
use clap_complete::Shell;
use nonet_core::analyse::Symmetry;
use nonet_core::collection::Order;
use nonet_core::generate::{ClueRange, Pattern};
use nonet_core::grid::{Size, Variant};
use nonet_core::logic::{Level, Technique};

pub use paper::{Print, WorksheetFlags};
pub use values::Target;

use self::values::{level, levels, order, ratings, seconds, symmetry, target, technique, variant};

const AFTER_HELP: &str = "\
Examples:
  nonet generate --level hard            a new puzzle
  nonet generate --rules killer          a new killer
  nonet generate --rules thermo,arrow    one with thermometers and arrows
  nonet solve puzzles.txt                every puzzle in a file, in any format
  nonet generate | nonet steps           a puzzle, explained step by step
  nonet scan photo.jpg | nonet solve     the puzzle in a picture
  nonet generate --count 4 --pdf a.pdf   a worksheet, with its answers
  nonet print big.txt --pdf book.pdf     a book of a file's puzzles
  nonet list big.txt --level hard        those of one level
  nonet play --level easy                a game in the console

Exit status: 0 done, 1 some puzzle was not solved or not generated, 2 bad input or usage.";

/// Solve, explain, rate, generate and play Sudoku.
#[derive(Parser)]
#[command(name = "nonet", version, after_help = AFTER_HELP, arg_required_else_help = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON object for each puzzle, a line each
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
    /// Draw boards with ASCII characters only
    #[arg(long, global = true, display_order = 101)]
    pub ascii: bool,
    /// The language of sentences, such as de or zh [default: at a terminal the system's; piped or with --json, en]
    #[arg(long, global = true, display_order = 102, value_name = "TAG", value_parser = values::language)]
    pub lang: Option<nonet_messages::Language>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solve puzzles, and check that each has exactly one solution
    Solve(Solve),
    /// Explain the way to the solution, step by step
    Steps(Steps),
    /// Give each puzzle's level and Sudoku Explainer rating
    Rate(List),
    /// Give the facts of each puzzle: solutions, level, symmetry and redundant clues
    #[command(alias = "analyze")]
    Analyse(List),
    /// Make new puzzles
    Generate(Generate),
    /// Write puzzles in another format
    Convert(Convert),
    /// Sort and filter a list, and leave out its duplicates
    List(Select),
    /// Count each puzzle's solutions
    Count(Count),
    /// Set puzzles out as a worksheet or a book, or as picture files
    Print(Print),
    /// Read a 9×9 puzzle from a photo or a screenshot
    Scan(Scan),
    /// List the solving techniques
    Techniques,
    /// Play a game in the console
    Play(Game),
    /// Watch the computer play, with the reason for each move
    Watch(Watch),
    /// Print the script that completes commands in a shell
    Completions {
        /// The shell
        shell: Shell,
    },
}

#[derive(clap::Args)]
pub struct Files {
    /// Files in any format, or a puzzle's line, code or link. With none, or -, standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub paths: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct Work {
    /// Give up on a puzzle after this long [default: about a minute's work]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(clap::Args)]
pub struct List {
    #[command(flatten)]
    pub files: Files,
    #[command(flatten)]
    pub work: Work,
}

#[derive(clap::Args)]
pub struct Solve {
    /// Use only the techniques that a person would, and never guess
    #[arg(long)]
    pub logic_only: bool,
    /// Use only the techniques up to this level. Implies --logic-only
    #[arg(long, value_name = "LEVEL", value_parser = level(), ignore_case = true)]
    pub max_level: Option<Level>,
    #[command(flatten)]
    pub list: List,
}

#[derive(clap::Args)]
pub struct Steps {
    /// List every step available in the position, and apply none
    #[arg(long)]
    pub all: bool,
    /// Find a path with as few steps besides singles as it can, none above the puzzle's level
    #[arg(long, conflicts_with = "all")]
    pub short: bool,
    /// With --all, look only for this technique; see `nonet techniques`
    #[arg(long, value_name = "ID", requires = "all", value_parser = technique())]
    #[arg(ignore_case = true, hide_possible_values = true)]
    pub technique: Option<Technique>,
    /// Use only the techniques up to this level
    #[arg(long, value_name = "LEVEL", value_parser = level(), ignore_case = true)]
    pub max_level: Option<Level>,
    #[command(flatten)]
    pub list: List,
}

/// What every command that makes a puzzle can ask for.
#[derive(clap::Args)]
pub struct NewPuzzle {
    /// The side of a new grid: 4, 6, 8, 9, 12, 16 or 25 [default: 9]
    #[arg(long, value_name = "N")]
    pub size: Option<Size>,
    /// Its rules besides the classic ones, with commas between them
    #[arg(long, value_name = "NAME", value_parser = variant(), value_delimiter = ',')]
    #[arg(ignore_case = true)]
    pub rules: Vec<Variant>,
    /// The level of a new puzzle [default: medium]
    #[arg(long, value_parser = level(), ignore_case = true)]
    pub level: Option<Level>,
    /// A symmetry of its pattern of clues
    #[arg(long, value_parser = symmetry(), ignore_case = true, default_value = "none")]
    pub symmetry: Symmetry,
    /// The same seed gives the same puzzles [default: random]
    #[arg(long, value_name = "U64")]
    pub seed: Option<u64>,
}

impl NewPuzzle {
    /// Whether nothing was asked for.
    pub fn is_unspecified(&self) -> bool {
        let Self { size, ref rules, level, symmetry, seed } = *self;
        rules.is_empty()
            && (size.unwrap_or_default(), level, symmetry, seed)
                == (Size::NINE, None, Symmetry::None, None)
    }
}

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    pub puzzle: NewPuzzle,
    /// The number of clues, or a range such as 24-28
    #[arg(long, value_name = "MIN-MAX")]
    pub clues: Option<ClueRange>,
    /// Where the clues stand: a line with . or 0 for each empty cell, and anything else for a clue
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    pub pattern: Option<Pattern>,
    /// Leave no clue that could be taken away
    #[arg(long)]
    pub minimal: bool,
    /// A technique that solving it must use; see `nonet techniques`
    #[arg(long, value_name = "ID", value_parser = technique())]
    #[arg(ignore_case = true, hide_possible_values = true)]
    pub technique: Option<Technique>,
    /// How many puzzles to make
    #[arg(long, value_name = "K", default_value_t = 1)]
    pub count: u64,
    #[command(flatten)]
    pub work: Work,
    /// Write the puzzles as a PDF to this file, or with - to standard output
    #[arg(long, group = "output", help_heading = "Worksheet", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub pdf: Option<PathBuf>,
    #[command(flatten)]
    pub sheet: WorksheetFlags,
}

#[derive(clap::Args)]
pub struct Convert {
    /// The format to write [default: grid on a terminal, or else line]
    #[arg(long, value_name = "FORMAT", value_parser = target(), ignore_case = true)]
    pub to: Option<Target>,
    #[command(flatten)]
    pub files: Files,
}

#[derive(clap::Args)]
pub struct Select {
    /// Keep those of this level, or of a range such as easy-hard
    #[arg(long, value_name = "MIN-MAX", allow_hyphen_values = true, value_parser = levels)]
    pub level: Option<RangeInclusive<Level>>,
    /// Keep those with this Sudoku Explainer rating, or one in a range such as 4.2-7
    #[arg(long, value_name = "MIN-MAX", allow_hyphen_values = true, value_parser = ratings)]
    pub rating: Option<RangeInclusive<u8>>,
    /// Keep those with so many clues, or a range such as 24-28
    #[arg(long, value_name = "MIN-MAX", allow_hyphen_values = true, value_parser = values::clues)]
    pub clues: Option<RangeInclusive<usize>>,
    /// Keep only the first of puzzles that are the same, or disguises of one another
    #[arg(long)]
    pub unique: bool,
    /// What to sort by, least first
    #[arg(long, value_name = "KEY", value_parser = order(), ignore_case = true, default_value = "place")]
    pub sort: Order,
    /// Put the most first
    #[arg(long)]
    pub reverse: bool,
    #[command(flatten)]
    pub list: List,
}

#[derive(clap::Args)]
pub struct Count {
    /// Stop counting past this many
    #[arg(long, value_name = "K", default_value_t = 1_000_000, value_parser = value_parser!(u64).range(1..))]
    pub limit: u64,
    #[command(flatten)]
    pub list: List,
}

#[derive(clap::Args)]
pub struct Scan {
    /// JPEG or PNG files, or - for standard input
    #[arg(value_name = "PICTURE", value_hint = ValueHint::FilePath, required = true)]
    pub pictures: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct Game {
    /// A puzzle or a saved game in any format, or a line or link [default: a new puzzle]
    #[arg(value_hint = ValueHint::FilePath, conflicts_with = "NewPuzzle")]
    pub file: Option<PathBuf>,
    /// Which puzzle of the file to take
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub number: u32,
    #[command(flatten)]
    pub puzzle: NewPuzzle,
}

#[derive(clap::Args)]
pub struct Watch {
    /// The time from one move to the next
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "1.5")]
    pub pace: Duration,
    /// Wait for a key before each move
    #[arg(long, conflicts_with = "pace")]
    pub step: bool,
    /// Use only the techniques up to this level, and go on by trial and error
    #[arg(long, value_name = "LEVEL", value_parser = level(), ignore_case = true)]
    pub max_level: Option<Level>,
    #[command(flatten)]
    pub game: Game,
}
