//! The command line. The comments on its fields are the text of `--help`.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, ValueHint, value_parser};
use clap_complete::Shell;
use nonet_core::analyse::Symmetry;
use nonet_core::format::Format;
use nonet_core::generate::ClueRange;
use nonet_core::grid::{Size, Variant};
use nonet_core::logic::{Level, Technique, UnknownName};
use nonet_core::worksheet::{Paper, PerPage};

const AFTER_HELP: &str = "\
Examples:
  nonet generate --level hard            a new puzzle
  nonet generate --rules killer          a new killer
  nonet generate --rules thermo,arrow    one with thermometers and arrows
  nonet solve puzzles.txt                every puzzle in a file, in any format
  nonet generate | nonet steps           a puzzle, explained step by step
  nonet scan photo.jpg | nonet solve     the puzzle in a picture
  nonet generate --count 4 --pdf a.pdf   a worksheet, with its answers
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
    /// The side of a new grid: 4, 6, 8, 9, 12, 16 or 25
    #[arg(long, value_name = "N", default_value = "9")]
    pub size: Size,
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
            && (size, level, symmetry, seed) == (Size::NINE, None, Symmetry::None, None)
    }
}

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    pub puzzle: NewPuzzle,
    /// The number of clues, or a range such as 24-28
    #[arg(long, value_name = "MIN-MAX")]
    pub clues: Option<ClueRange>,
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
    #[command(flatten)]
    pub sheet: Sheet,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Worksheet")]
pub struct Sheet {
    /// Write the puzzles as a PDF to this file, or with - to standard output
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub pdf: Option<PathBuf>,
    /// How many puzzles share a page
    #[arg(long, requires = "pdf", value_name = "N", value_parser = per_page(), default_value = "4")]
    pub per_page: PerPage,
    /// The size of the pages
    #[arg(long, requires = "pdf", value_parser = paper(), ignore_case = true, default_value = "a4")]
    pub paper: Paper,
    /// The heading of each page [default: Sudoku]
    #[arg(long, requires = "pdf", value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// Give each of this many pupils a different-looking copy of every puzzle
    #[arg(long, requires = "pdf", value_name = "PUPILS")]
    pub class: Option<usize>,
    /// The Nonet server that the QR codes lead to [default: http://127.0.0.1:3000]
    #[arg(long, requires = "pdf", value_name = "URL", value_hint = ValueHint::Url)]
    pub site: Option<String>,
    /// Leave out the QR codes
    #[arg(long, requires = "pdf", conflicts_with = "site")]
    pub no_qr: bool,
    /// Leave out the answer key
    #[arg(long, requires = "pdf")]
    pub no_answers: bool,
    /// Print 10, 11, 12 in place of A, B, C
    #[arg(long, requires = "pdf")]
    pub numbers: bool,
}

#[derive(clap::Args)]
pub struct Convert {
    /// The format to write [default: grid on a terminal, or else line]
    #[arg(long, value_name = "FORMAT", value_parser = format(), ignore_case = true)]
    pub to: Option<Format>,
    #[command(flatten)]
    pub files: Files,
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

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("it must be a number of seconds, such as 10 or 0.5")
}

fn level() -> impl TypedValueParser<Value = Level> {
    one_of(Level::ALL.map(Level::id))
}

fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    one_of(Symmetry::ALL.map(Symmetry::id))
}

/// A rule that is not generated is read too, so that the generator can say so.
fn variant() -> impl TypedValueParser<Value = Variant> {
    let value = |variant: &Variant| {
        let is_listed = Variant::GENERATED.contains(variant);
        PossibleValue::new(variant.id()).help(variant.summary()).hide(!is_listed)
    };
    PossibleValuesParser::new(Variant::ALL.iter().map(value)).try_map(|id| {
        let is_named = |variant: &Variant| variant.id().eq_ignore_ascii_case(&id);
        Variant::ALL.iter().copied().find(is_named).ok_or(id)
    })
}

fn technique() -> impl TypedValueParser<Value = Technique> {
    one_of(Technique::ALL.iter().map(|technique| technique.id()))
}

fn per_page() -> impl TypedValueParser<Value = PerPage> {
    one_of(PerPage::ALL.map(PerPage::id))
}

fn paper() -> impl TypedValueParser<Value = Paper> {
    one_of(Paper::ALL.iter().map(|paper| paper.id()))
}

fn format() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL.iter().map(|format| PossibleValue::new(format.id()).help(format.name())))
}

/// Unlike parsing alone, this lists the ids in the help and in completions.
fn one_of<T>(
    ids: impl IntoIterator<Item = impl Into<PossibleValue>>,
) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = UnknownName> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(ids).try_map(|id| id.parse::<T>())
}
