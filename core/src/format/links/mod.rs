//! Links that hold a puzzle. They are decoded here, and never fetched.

mod details;
mod exchange;
mod fields;
pub(super) mod fpuzzles;
mod packed;
mod setters;
mod stamp;
pub(super) mod sudokupad;
mod sudokupad_rules;
pub(super) mod sudokuwiki;

use nonet_messages::t;
use percent_encoding::percent_decode_str;

use super::error::{malformed, other_rules, quoted};
use super::rules::diagonals;
use super::symbols::Layout;
use super::{Entry, Fault, ReadError, read_position, solo};
use crate::grid::{Puzzle, Size, Variant};
use crate::solve::Budget;

const HOSTS: [&str; 5] =
    ["sudokupad", "crackingthecryptic", "f-puzzles", "sudokuwiki", "sudokuexchange"];

/// Words by which an address shows that its grid has more rules.
const VARIANTS: [&str; 10] = [
    "killer", "jigsaw", "diagonal", "windoku", "sudokux", "colour", "samurai", "thermo", "kenken",
    "str8ts",
];

/// The first link on a line, without the punctuation around it.
pub(super) fn find(line: &str) -> Option<&str> {
    let mut words = line.split(|c: char| c.is_whitespace() || "\"'<>()[],;".contains(c));
    let is_link = |word: &&str| {
        let host = word.split_once('/').map_or("", |(host, _)| host).to_ascii_lowercase();
        let is_known = host.contains('.') && HOSTS.iter().any(|known| host.contains(known));
        word.contains("://") || word.contains("/p/") || is_known
    };
    let link = words.find(is_link)?;
    // A line with dots for blanks may end in one. Any other final dot ends a sentence.
    let tail = link.rsplit(['/', '=']).next().unwrap_or(link);
    let is_line = Size::with_cell_count(tail.len()).is_some() && tail.matches('.').count() > 1;
    Some(if is_line { link } else { link.strip_suffix(['.', '!']).unwrap_or(link) })
}

/// The error is [`Fault::NoPuzzle`] for a link that does not claim to hold a puzzle.
pub(super) fn read(text: &str, budget: &mut Budget) -> Result<Entry, ReadError> {
    let link = Link::new(text);
    let is_host = |name: &str| link.host.contains(name);
    if is_host("sudokupad") || is_host("crackingthecryptic") {
        let path = link.path.trim_start_matches('/');
        let id = decoded(path.strip_prefix("sudoku/").unwrap_or(path));
        return sudokupad::read(&link.parameter("puzzleid").unwrap_or(id), budget);
    }
    if is_host("f-puzzles") {
        let payload = link.parameter("load").ok_or_else(|| kept_on_a_server("f-puzzles"))?;
        return fpuzzles::read(&payload, budget);
    }
    if let Some(entry) = solo::read(&decoded(link.fragment)) {
        return entry.map(Entry::from);
    }
    if let Some((_, code)) = link.path.rsplit_once("/p/")
        && let Some(entry) = own_link(code.trim_end_matches('/'), &link, budget)
    {
        return entry;
    }
    let entry = match (link.parameter("bd"), link.parameter("s")) {
        (Some(board), _) => sudokuwiki::read(&board),
        (_, Some(cells)) if is_host("sudokuexchange") => exchange::read(&cells).map(Entry::from),
        _ => any_line(text),
    };
    let page = format!("{}{}", link.host, link.path).to_ascii_lowercase();
    let is_ordinary = entry.as_ref().is_err_and(|error| error.fault == Fault::NoPuzzle);
    let is_played = |name: &str| Variant::ALL.iter().any(|variant| variant.id() == name);
    match VARIANTS.iter().find(|variant| page.contains(*variant)) {
        Some(&"sudokux") if entry.is_ok() && is_host("sudokuwiki") => {
            entry?.with_rules(diagonals())
        }
        Some(variant) if entry.is_ok() && is_played(variant) => {
            Err(Fault::Unsupported.because(t!(read_rule_missing, text = quoted(variant))))
        }
        Some(variant) if !is_ordinary => Err(other_rules(variant)),
        _ => entry,
    }
}

struct Link<'a> {
    host: String,
    path: &'a str,
    query: &'a str,
    fragment: &'a str,
}

impl<'a> Link<'a> {
    fn new(text: &'a str) -> Self {
        let (text, fragment) = text.split_once('#').unwrap_or((text, ""));
        let (text, query) = text.split_once('?').unwrap_or((text, ""));
        let text = text.split_once("://").map_or(text, |(_, rest)| rest);
        let (host, path) = text.split_at(text.find('/').unwrap_or(text.len()));
        Self { host: host.to_ascii_lowercase(), path, query, fragment }
    }

    /// A `+` stays a `+`, since payloads hold it unescaped.
    fn parameter(&self, name: &str) -> Option<String> {
        let mut pairs = self.query.split('&').filter_map(|pair| pair.split_once('='));
        pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| decoded(value))
    }
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// `None` for another site's `/p/` page, which holds neither a code nor a line.
fn own_link(code: &str, link: &Link, budget: &mut Budget) -> Option<Result<Entry, ReadError>> {
    let code = decoded(code);
    // Other sites have pages such as `/p/yellow-pencil`.
    let is_word = code.starts_with('y') && !code.contains(char::is_uppercase);
    let is_ours =
        (Puzzle::has_code_mark(&code) && !is_word) || code.matches(['.', '0']).count() > 8;
    let puzzle = match Puzzle::try_from(code) {
        Ok(puzzle) => puzzle,
        Err(error) if is_ours => {
            return Some(Err(malformed(t!(read_link_bad_puzzle, cause = error))));
        }
        Err(_) => return None,
    };
    Some(match link.parameter("at") {
        Some(at) => {
            let shows_candidates = link.parameter("candidates").as_deref() == Some("on");
            let board = read_position(&at, puzzle.size());
            board.map(|board| Entry::of_board(puzzle, board, shows_candidates, budget))
        }
        None => Ok(puzzle.into()),
    })
}

/// Many sites put 81 plain cells somewhere in the address.
fn any_line(link: &str) -> Result<Entry, ReadError> {
    let is_line =
        |part: &&str| part.len() == 81 && part.bytes().all(|b| b.is_ascii_digit() || b == b'.');
    let cells = link
        .split(['/', '?', '&', '=', '#'])
        .find(is_line)
        .ok_or_else(|| Fault::NoPuzzle.because(t!(read_link_ordinary, text = quoted(link))))?;
    nine_by_nine(cells).map(Entry::from)
}

fn nine_by_nine(cells: &str) -> Result<Puzzle, ReadError> {
    let symbols: Vec<char> = cells.chars().collect();
    if symbols.len() != Size::NINE.cell_count() {
        return Err(malformed(t!(read_link_cell_count, count = symbols.len())));
    }
    Layout::on_one_line(Size::NINE).read_symbols(&symbols)
}

fn kept_on_a_server(site: &str) -> ReadError {
    Fault::Unsupported.because(t!(read_link_on_server, site))
}
