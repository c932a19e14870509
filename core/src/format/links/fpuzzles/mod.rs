//! The JSON of f-puzzles.

mod add_ons;
mod read_rules;
mod write_rules;

use nonet_messages::t;
use serde_json::{Value, json};

use super::details::{Details, is_detail};
pub(in crate::format) use super::fields::is_rule_key;
use super::packed::unpack;
use super::setters::{
    Drawings, check_keys, digit, digits, is_empty, items, parse, square, total, whole,
};
use super::stamp;
use crate::format::entry::Content;
use crate::format::error::other_rules;
use crate::format::rules::by_label;
use crate::format::{Entry, ReadError};
use crate::grid::{Cell, Credits, Rule, Rules, Size, Variant};
use crate::solve::Budget;
use crate::words::paragraph;

/// The keys that hold no rule, and those that hold drawings.
const OTHER_KEYS: [&str; 16] = [
    "metadata",
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
    "cage",
    "line",
    "circle",
    "rectangle",
    "text",
];

pub(super) fn read(payload: &str, budget: &mut Budget) -> Result<Entry, ReadError> {
    read_json(&unpack(payload, budget)?, budget)
}

pub(in crate::format) fn read_json(text: &str, budget: &mut Budget) -> Result<Entry, ReadError> {
    let puzzle = parse(text)?;
    let (size, cells) = square(puzzle.get("grid"))?;
    check_keys(&puzzle, |key| OTHER_KEYS.contains(&key) || is_rule_key(key))?;
    let (details, mut drawings) = (Details::of(&puzzle), drawings(&puzzle, &cells)?);
    let mut list = regions(size, &cells)?;
    list.extend(read_rules::read(&puzzle, size, &mut drawings)?);
    let rules = details.rules(size, list, &drawings)?;
    if add_ons::has_other_lines(&puzzle, &rules) {
        drawings.add(t!(read_rule_lines));
    }
    if add_ons::has_other_text(&puzzle, &rules) {
        drawings.add(t!(read_rule_markings));
    }
    let mut contents = Vec::new();
    let mut removed = Vec::new();
    for (cell, written) in size.cells().zip(cells) {
        let is_given = written["given"] == true;
        let marks = digits(&written["centerPencilMarks"], size);
        contents.push(match digit(&written["value"], size, cell)? {
            Some(digit) if is_given => Content::Given(digit),
            Some(digit) if marks.single() == Some(digit) => Content::Placed(digit),
            // Any other value may be the setter's solution.
            _ => Content::Open(marks),
        });
        let allowed = digits(&written["givenPencilMarks"], size);
        if !allowed.is_empty() {
            removed.extend((size.digits() - allowed).iter().map(|digit| cell.with(digit)));
        }
    }
    let mut entry = Entry::of_cells(size, contents);
    entry.puzzle = entry.puzzle.with_rules(rules);
    if !removed.is_empty() {
        entry.puzzle = entry.puzzle.with_removed(removed);
    }
    // Marks that only repeat what the puzzle removes are no progress.
    if !entry.puzzle.removed().is_empty() && entry.grid() == entry.grid_of_digits() {
        entry.candidates = None;
    }
    details.finish(entry, &drawings, in_words, budget)
}

/// The JSON of a position of any size. Of a cell, SudokuPad reads only a given and the player's
/// marks, so digits and candidates are centre marks as well.
pub(in crate::format) fn write(entry: &Entry) -> String {
    let (size, rules, start) = (entry.puzzle.size(), entry.puzzle.rules(), entry.puzzle.grid());
    let cell = |(cell, content): (Cell, Content)| {
        let mut written = match content {
            Content::Given(digit) => json!({"value": digit, "given": true}),
            Content::Placed(digit) => json!({"value": digit, "centerPencilMarks": [digit]}),
            Content::BLANK => json!({}),
            Content::Open(digits) => json!({"centerPencilMarks": digits}),
        };
        if !start.is_given(cell) && start.candidates(cell) != start.allowed(cell) {
            written["givenPencilMarks"] = json!(start.candidates(cell));
        }
        if !start.geometry().has_plain_boxes() {
            written["region"] = start.box_of(cell).index().into();
        }
        written
    };
    let cells: Vec<Value> = size.cells().zip(entry.cells()).map(cell).collect();
    let mut puzzle = json!({"size": size, "grid": cells.chunks(size.get()).collect::<Vec<_>>()});
    write_rules::write(rules, &mut puzzle);
    add_ons::draw(rules, &mut puzzle);
    let title = entry.title.clone().unwrap_or_default();
    let mut words = rules.credits().cloned().unwrap_or(Credits { title, ..Credits::default() });
    if !rules.is_classic() {
        if words.text.is_empty() {
            words.text = in_words(rules);
        }
        puzzle["metadata"][stamp::KEY] = stamp::of(&entry.puzzle, &words).into();
    }
    for (key, text) in [("title", words.title), ("author", words.setter), ("ruleset", words.text)] {
        if !text.is_empty() {
            puzzle[key] = text.into();
        }
    }
    puzzle.to_string()
}

/// The rules as Nonet states them. These words add nothing to the fields. They are in English, so
/// that a reader in any language knows them for its own.
pub(super) fn in_words(rules: &Rules) -> String {
    nonet_messages::in_english(|| {
        let base = match rules.has(Variant::Jigsaw) {
            true => t!(format_ruleset_jigsaw),
            false => t!(format_ruleset_classic),
        };
        let more = [rules.statements(), add_ons::legend(rules)].concat();
        let sentences = [base].into_iter().chain(more.iter().map(String::as_str));
        paragraph(sentences.chain(rules.letter_values()))
    })
}

/// A cell that names no region is in its box, and one whose region is null is in none.
fn regions(size: Size, cells: &[&Value]) -> Result<Vec<Rule>, ReadError> {
    if cells.iter().all(|cell| cell.get("region").is_none()) {
        return Ok(Vec::new());
    }
    let label = |(cell, written): (Cell, &&Value)| match written.get("region") {
        None => Some(size.box_of(cell).index() as i64),
        Some(region) => whole(region),
    };
    let mut groups = by_label(size, size.cells().zip(cells).map(label));
    groups.remove(&None);
    if groups.is_empty() {
        return Err(other_rules(t!(read_rule_no_boxes)));
    }
    Ok(groups.into_values().map(Rule::region).collect())
}

/// The drawings that no rule accounts for, whatever the rules are.
fn drawings(puzzle: &Value, cells: &[&Value]) -> Result<Drawings, ReadError> {
    let mut drawings = Drawings::default();
    let is_drawn = |cage: &&Value| !is_empty(&cage["cells"]) && !is_detail(&cage["value"]);
    for cage in items(&puzzle["cage"]).filter(is_drawn) {
        drawings.add(t!(read_rule_cages));
        total(&cage["value"], &mut drawings)?;
    }
    if ["circle", "rectangle"].iter().any(|key| !is_empty(&puzzle[key])) {
        drawings.add(t!(read_rule_markings));
    }
    if cells.iter().flat_map(|it| [&it["c"]].into_iter().chain(items(&it["cArray"]))).any(is_shade)
    {
        drawings.add(t!(read_rule_shading));
    }
    Ok(drawings)
}

/// Setters shade cells to mark a rule. White, and the colour 0, are no shade.
fn is_shade(colour: &Value) -> bool {
    let is_white =
        |name: &str| ["#ffffff", "#fff", "0"].iter().any(|white| name.eq_ignore_ascii_case(white));
    !is_empty(colour) && *colour != 0 && !colour.as_str().is_some_and(is_white)
}
