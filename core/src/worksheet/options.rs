//! What can be asked of a worksheet.

use std::fmt;
use std::str::FromStr;

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use super::WorksheetError;
use super::shapes::{Length, win_ansi};
use crate::grid::Symbols;
use crate::logic::UnknownName;
use crate::messages;

/// The most puzzles in one worksheet, a class's copies included.
pub const MOST_GRIDS: usize = 400;
/// The largest class. Even a 4×4 puzzle has this many copies with different solutions.
pub const MOST_PUPILS: usize = 60;
/// The longest title.
pub const MOST_TITLE_CHARACTERS: usize = 60;
pub(super) const MOST_SITE_CHARACTERS: usize = 200;

/// How puzzles are set out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The heading of each page. A blank one prints as "Sudoku".
    pub title: String,
    /// The size of the pages.
    pub paper: Paper,
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Whether pages of solutions follow.
    pub answers: bool,
    /// Makes a class set: this many pupils each get their own copy of every puzzle. Of a puzzle
    /// with rules, each gets another of the same kind.
    pub pupils: Option<usize>,
    /// Where the QR codes lead, such as `https://sudoku.example`. Without it there are none.
    pub site: Option<String>,
    /// How digits above 9 are printed.
    pub symbols: Symbols,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            title: String::new(),
            paper: Paper::A4,
            per_page: PerPage::Four,
            answers: true,
            pupils: None,
            site: None,
            symbols: Symbols::Letters,
        }
    }
}

impl Options {
    /// Sets [`title`](Self::title).
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Sets [`paper`](Self::paper).
    #[must_use]
    pub fn with_paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets [`per_page`](Self::per_page).
    #[must_use]
    pub fn with_per_page(self, per_page: PerPage) -> Self {
        Self { per_page, ..self }
    }

    /// Sets [`answers`](Self::answers).
    #[must_use]
    pub fn with_answers(self, answers: bool) -> Self {
        Self { answers, ..self }
    }

    /// Sets [`pupils`](Self::pupils).
    #[must_use]
    pub fn with_pupils(self, pupils: impl Into<Option<usize>>) -> Self {
        Self { pupils: pupils.into(), ..self }
    }

    /// Sets [`site`](Self::site).
    #[must_use]
    pub fn with_site(self, site: impl Into<Option<String>>) -> Self {
        Self { site: site.into(), ..self }
    }

    /// Sets [`symbols`](Self::symbols).
    #[must_use]
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Whether this many puzzles can be set out so. Ask before making them.
    pub fn check(&self, puzzles: usize) -> Result<(), WorksheetError> {
        if let Some(pupils) = self.pupils.filter(|pupils| !(2..=MOST_PUPILS).contains(pupils)) {
            return Err(WorksheetError::Pupils(pupils));
        }
        let grids = puzzles.saturating_mul(self.pupils.unwrap_or(1));
        if !(1..=MOST_GRIDS).contains(&grids) {
            return Err(WorksheetError::Count(grids));
        }
        let length = self.heading().chars().count();
        if length > MOST_TITLE_CHARACTERS {
            return Err(WorksheetError::TitleLength(length));
        }
        if let Some(unprintable) = self.heading().chars().find(|&c| win_ansi(c).is_none()) {
            return Err(WorksheetError::TitleCharacter(unprintable));
        }
        match &self.site {
            Some(site) if !is_web_address(site) => {
                Err(WorksheetError::Site(site.chars().take(MOST_SITE_CHARACTERS).collect()))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn heading(&self) -> &str {
        match self.title.trim() {
            "" => t!(worksheet_default_title),
            title => title,
        }
    }
}

fn is_web_address(site: &str) -> bool {
    let rest = site.strip_prefix("https://").or(site.strip_prefix("http://")).unwrap_or_default();
    site.len() <= MOST_SITE_CHARACTERS
        && !rest.is_empty()
        && !rest.starts_with('/')
        && rest.chars().all(|c| c.is_ascii_graphic() && !"?#".contains(c))
}

/// A size of paper, upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    A4,
    /// 8½ × 11 in.
    Letter,
}

impl Paper {
    /// Every size.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter];

    /// Its name in JSON and on the command line.
    pub const fn id(self) -> &'static str {
        ["a4", "letter"][self as usize]
    }

    /// Its name in a sentence.
    pub const fn name(self) -> &'static str {
        [messages::worksheet_paper_a4, messages::worksheet_paper_letter][self as usize].english()
    }

    pub(super) const fn width_and_height(self) -> (Length, Length) {
        [(5953, 8419), (6120, 7920)][self as usize]
    }
}

impl FromStr for Paper {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up("paper", text, Self::ALL, Self::id)
    }
}

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PerPage {
    /// The whole page.
    One,
    /// One above the other.
    Two,
    /// Two rows of two.
    Four,
    /// Three rows of two.
    Six,
}

impl PerPage {
    /// Every choice, fewest first.
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    /// The number.
    pub const fn get(self) -> usize {
        [1, 2, 4, 6][self as usize]
    }

    /// Its name on the command line.
    pub const fn id(self) -> &'static str {
        ["1", "2", "4", "6"][self as usize]
    }

    pub(super) const fn columns_and_rows(self) -> (Length, Length) {
        [(1, 1), (1, 2), (2, 2), (2, 3)][self as usize]
    }
}

impl fmt::Display for PerPage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for PerPage {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up("layout", text, &Self::ALL, Self::id)
    }
}
