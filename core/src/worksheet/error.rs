//! Why there is no worksheet.

use std::fmt;

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use super::fonts::MOST_FONT_BYTES;
use super::options::{
    MOST_ANSWERS_PER_PAGE, MOST_BOOK_GRIDS, MOST_FOOTER_CHARACTERS, MOST_GRIDS, MOST_PUPILS,
    MOST_SITE_CHARACTERS, MOST_TITLE_CHARACTERS,
};

/// Why there is no worksheet. It prints as whole sentences, and counts puzzles from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WorksheetError {
    /// There are no puzzles, or too many.
    Count(usize),
    /// The class is too small or too large.
    Pupils(usize),
    /// The title is too long.
    TitleLength(usize),
    /// The title has a character that the fonts lack.
    TitleCharacter(char),
    /// The site is no web address.
    Site(String),
    /// A puzzle has no solution, or several.
    NotProper(usize),
    /// A puzzle is a sukaku.
    HasRemovals(usize),
    /// The budget ran out.
    Undecided(usize),
    /// A puzzle has rules, and too few others like it can be made for a class.
    NoClassSet(usize),
    /// A puzzle has so many rules that no QR code holds its link.
    LinkTooLong(usize),
    /// A book has no puzzles, or too many.
    BookCount(usize),
    /// So many answers cannot share a page.
    AnswersPerPage(usize),
    /// The footer is too long.
    FooterLength(usize),
    /// The footer has a character that the fonts lack.
    FooterCharacter(char),
    /// The font file cannot be embedded.
    Font,
    /// The font file is too large.
    FontTooLarge,
    /// The page and its margins leave no room for a puzzle.
    NoRoom(usize),
}

impl fmt::Display for WorksheetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Count(count) => t!(worksheet_error_count, most = MOST_GRIDS, count),
            Self::Pupils(count) => t!(worksheet_error_pupils, most = MOST_PUPILS, count),
            Self::TitleLength(count) => {
                t!(worksheet_error_title_length, most = MOST_TITLE_CHARACTERS, count)
            }
            Self::TitleCharacter(character) => {
                t!(worksheet_error_title_character, character = format!("{character:?}"))
            }
            Self::Site(site) => {
                t!(worksheet_error_site, most = MOST_SITE_CHARACTERS, site = format!("{site:?}"))
            }
            Self::NotProper(number) => t!(worksheet_error_not_proper, number),
            Self::HasRemovals(number) => t!(worksheet_error_removals, number),
            Self::Undecided(number) => t!(worksheet_error_undecided, number),
            Self::NoClassSet(number) => t!(worksheet_error_no_class_set, number),
            Self::BookCount(count) => t!(worksheet_error_book_count, most = MOST_BOOK_GRIDS, count),
            Self::AnswersPerPage(count) => {
                t!(worksheet_error_answers_per_page, most = MOST_ANSWERS_PER_PAGE, count)
            }
            Self::FooterLength(count) => {
                t!(worksheet_error_footer_length, most = MOST_FOOTER_CHARACTERS, count)
            }
            Self::FooterCharacter(character) => {
                t!(worksheet_error_footer_character, character = format!("{character:?}"))
            }
            Self::Font => t!(worksheet_error_font).to_owned(),
            Self::FontTooLarge => t!(worksheet_error_font_size, megabytes = MOST_FONT_BYTES >> 20),
            Self::NoRoom(number) => t!(worksheet_error_no_room, number),
            Self::LinkTooLong(number) => t!(worksheet_error_link_too_long, number),
        })
    }
}

impl std::error::Error for WorksheetError {}
