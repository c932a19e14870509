//! The jobs of opening and saving: reading files, judging their puzzles, and writing.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use nonet_core::analyse::{Analysis, SolutionCount};
use nonet_core::collection::{Collection, Member};
use nonet_core::format::{self, Entry, Fault, Format, Loss, ReadError};
use nonet_core::game::{Board, Game};
use nonet_core::grid::Puzzle;
use nonet_core::hint::Knowledge;
use nonet_core::logic::Level;
use nonet_core::rate;
use nonet_core::solve::Budget;
use nonet_messages::t;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::Job;

/// Reads every puzzle in some files or pasted text.
#[derive(Serialize, Deserialize)]
pub struct ReadFiles(pub Vec<Source>);

#[derive(Serialize, Deserialize)]
pub struct Source {
    name: String,
    base64: String,
}

impl Source {
    pub fn new(name: String, bytes: &[u8]) -> Self {
        Self { name, base64: STANDARD.encode(bytes) }
    }

    /// Its entries, and the collections of an export, which may have no game.
    fn read(&self) -> (Vec<Result<Entry, ReadError>>, Vec<Collection>) {
        let bytes = STANDARD.decode(&self.base64).unwrap_or_default();
        let (kept, mut collections) = (format::read_collections(&bytes), Vec::new());
        let mut entries = format::read(&bytes).unwrap_or_else(|error| vec![Err(error)]);
        if !kept.is_empty() {
            entries.retain(|entry| !matches!(entry, Err(error) if error.fault == Fault::NoPuzzle));
        }
        for collection in kept {
            match collection {
                Ok(collection) => collections.push(collection),
                Err(error) => entries.push(Err(error)),
            }
        }
        (entries, collections)
    }
}

/// What was read. Each page stays JSON until it is shown, so a long list does not stall the tab.
#[derive(Default, Serialize, Deserialize)]
pub struct Listing {
    pages: Vec<Box<RawValue>>,
    /// How many entries were read.
    pub count: usize,
    /// How many of those are saved games.
    pub games: usize,
    /// Why the first entries that could not be read were refused, a sentence each.
    pub faults: Vec<String>,
    /// How many could not be read in all.
    pub fault_count: usize,
    /// Those of an export.
    pub collections: Vec<Collection>,
}

impl Listing {
    /// The entries on a full page.
    pub const PAGE: usize = 24;
    const MAX_FAULTS: usize = 100;

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The entries of a page, counted from 0.
    pub fn page(&self, index: usize) -> Vec<Found> {
        let entries = self.pages.get(index).and_then(|page| serde_json::from_str(page.get()).ok());
        entries.unwrap_or_default()
    }

    /// The puzzles and their titles, without any player's marks.
    pub fn members(&self) -> impl Iterator<Item = Member> {
        let entries = (0..self.page_count()).flat_map(|page| self.page(page));
        entries.map(|Found { puzzle, title, .. }| Member { code: puzzle.code(), title })
    }
}

/// One entry of a file.
#[derive(Clone, Serialize, Deserialize)]
pub struct Found {
    pub puzzle: Puzzle,
    pub line: usize,
    /// The name of its file, if there were several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The player's marks, as the position code of a link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// Whether it says that its player had every candidate on show.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shows_candidates: bool,
}

impl Found {
    fn of(entry: Entry, file: Option<String>) -> Self {
        let board = (entry.has_progress() || entry.game.is_some()).then(|| entry.board());
        let position = board.filter(|board| !board.is_blank()).as_ref().map(format::position_code);
        let Entry { puzzle, line, title, game, shows_candidates, .. } = entry;
        Self { puzzle, line, file, title, position, game, shows_candidates }
    }

    /// The player's marks.
    pub fn board(&self) -> Board {
        let size = self.puzzle.size();
        let marks = self.position.as_ref().and_then(|code| format::read_position(code, size).ok());
        marks.unwrap_or_else(|| Board::new(size))
    }
}

impl Job for ReadFiles {
    type Output = Listing;
    // The reader has a budget of its own.
    const SECONDS: u64 = 1;

    fn run(self, _: &mut Budget, _: &dyn Fn(&Listing)) -> Listing {
        let (mut listing, mut found) = (Listing::default(), Vec::new());
        for source in &self.0 {
            let file = (self.0.len() > 1).then(|| source.name.clone());
            let (entries, collections) = source.read();
            listing.collections.extend(collections);
            for entry in entries {
                match (entry, &file) {
                    (Ok(entry), _) => found.push(Found::of(entry, file.clone())),
                    (Err(cause), Some(file)) => listing.faults.push(t!(files_fault, file, cause)),
                    (Err(cause), None) => listing.faults.push(cause.to_string()),
                }
            }
        }
        listing.fault_count = listing.faults.len();
        listing.faults.truncate(Listing::MAX_FAULTS);
        listing.count = found.len();
        listing.games = found.iter().filter(|found| found.game.is_some()).count();
        let json = |page| to_raw_value(page).expect("every entry is valid JSON");
        listing.pages = found.chunks(Listing::PAGE).map(json).collect();
        listing
    }
}

/// Counts the solutions of a few puzzles, and then finds the levels of the proper ones.
#[derive(Serialize, Deserialize)]
pub struct Judge(pub Vec<Puzzle>);

#[derive(Clone, Serialize, Deserialize)]
pub struct Verdict {
    pub solutions: SolutionCount,
    /// Why the puzzle is not known to be proper, as a sentence.
    pub problem: Option<String>,
    pub level: Option<Level>,
}

impl Job for Judge {
    type Output = Vec<Verdict>;
    const SECONDS: u64 = 12;

    fn run(self, budget: &mut Budget, report: &dyn Fn(&Self::Output)) -> Self::Output {
        // One hard puzzle must not use up the others' share.
        let share = budget.remaining() / (2 * self.0.len().max(1)) as u64;
        let mut verdicts = Vec::new();
        for puzzle in &self.0 {
            let analysis = budget.at_most(share, |budget| Analysis::solved(puzzle, budget));
            let problem = analysis.why_not_proper();
            verdicts.push(Verdict { solutions: analysis.solutions, problem, level: None });
            report(&verdicts);
        }
        for (index, puzzle) in self.0.iter().enumerate() {
            if verdicts[index].problem.is_none() {
                verdicts[index].level = budget.at_most(share, |b| rate::known_level(puzzle, b));
                report(&verdicts);
            }
        }
        verdicts
    }
}

/// Writes a puzzle in every format at once, since a browser copies only during the gesture itself.
#[derive(Serialize, Deserialize)]
pub struct WriteFiles {
    pub puzzle: Puzzle,
    /// The game of it, if one is being played, and what its player knows.
    pub game: Option<(Game, Knowledge)>,
    pub shows_candidates: bool,
}

/// One format's files.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Written {
    pub format: Format,
    /// Of the puzzle alone. A save file holds the game all the same.
    pub puzzle: File,
    /// With the player's digits and marks.
    pub position: File,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct File {
    /// Its contents, or why the format cannot hold this puzzle.
    pub text: Result<String, String>,
    pub losses: Vec<Loss>,
}

impl Job for WriteFiles {
    type Output = Vec<Written>;
    const SECONDS: u64 = 1;

    fn run(self, _: &mut Budget, _: &dyn Fn(&Self::Output)) -> Self::Output {
        let plain = Entry::from(self.puzzle);
        let mut played =
            self.game.map_or(plain.clone(), |(game, known)| Entry::as_seen(game, &known));
        played.shows_candidates = self.shows_candidates;
        let file = |format: Format, entry: &Entry| File {
            text: format::write(format, entry).map_err(|error| error.to_string()),
            losses: format.losses(entry),
        };
        let written = |format| Written {
            format,
            puzzle: file(format, if format == Format::Save { &played } else { &plain }),
            position: file(format, &played),
        };
        Format::ALL.iter().copied().map(written).collect()
    }
}
