//! What the JSON of f-puzzles shares with SudokuPad's own object: the cells, the details, and the
//! keys that Nonet cannot follow.

use nonet_messages::t;
use serde_json::{Map, Value};

use crate::format::entry::plain_title;
use crate::format::error::{malformed, other_rules, playable};
use crate::format::proof::{Doubt, prove};
use crate::format::symbols::Layout;
use crate::format::{Entry, Fault, ReadError};
use crate::grid::{Cell, Digit, DigitSet, Puzzle, Rules, Size, Variant};
use crate::solve::Budget;
use crate::words::{paragraph, with_commas};

/// The names of what a puzzle draws, or labels with more than a total. Any of it may stand for a rule.
#[derive(Default)]
pub(super) struct Drawings(Vec<&'static str>);

impl Drawings {
    pub(super) fn add(&mut self, name: &'static str) {
        if !self.0.contains(&name) {
            self.0.push(name);
        }
    }

    /// `None` if there is no drawing.
    pub(super) fn names(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| with_commas(&self.0))
    }
}

pub(super) fn parse(text: &str) -> Result<Value, ReadError> {
    // Each list or object takes up to 600 bytes of memory. A 25×25 grid has fewer than 4,000.
    const MAX_BRACKETS: usize = 10_000;
    if text.matches(['{', '[']).count() > MAX_BRACKETS {
        let cause = t!(read_link_too_many_brackets, limit = MAX_BRACKETS);
        return Err(Fault::TooLarge.because(cause));
    }
    let object: Result<Map<String, Value>, _> = serde_json::from_str(text);
    object.map(Value::Object).map_err(|_| malformed(t!(read_link_damaged)))
}

/// Refuses a puzzle in which an unknown key holds something, since that may be a rule.
pub(super) fn check_keys(puzzle: &Value, is_known: impl Fn(&str) -> bool) -> Result<(), ReadError> {
    let members = puzzle.as_object().into_iter().flatten();
    let unknown = members.filter(|(key, value)| !is_empty(value) && !is_known(key));
    let mut names: Vec<&str> = unknown.map(|(key, _)| rule_name(key)).collect();
    names.sort_unstable();
    names.dedup();
    if names.is_empty() { Ok(()) } else { Err(other_rules(&plain_title(&with_commas(names)))) }
}

/// Gives the entry its title, unless the puzzle's details or drawings show that it has more rules.
pub(super) fn with_details(
    entry: Entry,
    puzzle: &Value,
    drawings: &Drawings,
    budget: &mut Budget,
) -> Result<Entry, ReadError> {
    let details = Details::of(puzzle);
    for rule in ["antiknight", "antiking", "nonconsecutive"] {
        let is_on = details.texts(&[rule]).iter().any(|text| text.trim() != "false");
        if is_on || details.places[0][rule] == true {
            return Err(other_rules(rule_name(rule)));
        }
    }
    let (rules, stated) = (entry.puzzle.rules(), details.solution(entry.puzzle.size()));
    let (words, drawings) = (details.texts(&["rules", "ruleset"]).join(" "), drawings.names());
    if let Some(drawings) = &drawings {
        prove(&entry.puzzle, Doubt::Drawings(drawings), &stated, budget)?;
        // With no rule in its fields, what it draws is all that makes it a variant.
        if rules.is_classic() {
            return Err(other_rules(drawings));
        }
    } else if !words.trim().is_empty() && words != in_words(rules) {
        prove(&entry.puzzle, Doubt::Words(&words), &stated, budget)?;
    } else if breaks(stated, rules) {
        return Err(Fault::Unsupported.because(t!(read_borrowed_rules)));
    }
    // The minifier shortens `title` to `t`.
    Ok(entry.titled(details.texts(&["title", "t"]).first().copied()))
}

/// The rules as Nonet states them. These words add nothing to the fields.
pub(super) fn in_words(rules: &Rules) -> String {
    let base = match rules.has(Variant::Jigsaw) {
        true => t!(format_ruleset_jigsaw),
        false => t!(format_ruleset_classic),
    };
    paragraph([base].into_iter().chain(rules.variants().into_iter().map(Variant::summary)))
}

/// Whether a whole solution is stated, and a variant's rules forbid it.
fn breaks(stated: Vec<Option<Digit>>, rules: &Rules) -> bool {
    let is_whole = !rules.is_classic() && !stated.contains(&None);
    let solution = Puzzle::from_values(stated).filter(|_| is_whole);
    solution.is_some_and(|solution| !solution.with_rules(rules.clone()).grid().is_solved())
}

/// Details stand at the top, in `metadata`, or as the labels of cages that have no cells.
struct Details<'a> {
    labels: Vec<&'a str>,
    places: [&'a Value; 2],
}

impl<'a> Details<'a> {
    fn of(puzzle: &'a Value) -> Self {
        let cages =
            ["cages", "ca", "cage", "killercage"].into_iter().flat_map(|key| items(&puzzle[key]));
        let labels = cages.filter_map(|cage| either(cage, "value", "v").as_str()).collect();
        Self { labels, places: [either(puzzle, "metadata", "metaData"), puzzle] }
    }

    fn texts(&self, names: &[&str]) -> Vec<&'a str> {
        let mut texts = Vec::new();
        for &name in names {
            let labelled = |label: &&'a str| label.strip_prefix(name)?.strip_prefix(':');
            texts.extend(self.labels.iter().filter_map(labelled));
            let values = self.places.map(|place| &place[name]).into_iter();
            texts.extend(
                values.flat_map(|it| [it].into_iter().chain(items(it))).flat_map(Value::as_str),
            );
        }
        texts
    }

    /// A digit or a placeholder for each cell. It is empty if no solution is stated.
    fn solution(&self, size: Size) -> Vec<Option<Digit>> {
        let listed = self.places.map(|place| {
            items(&place["solution"]).map(|value| number(value, size)).collect::<Vec<_>>()
        });
        let digit = |symbol| size.digit(Digit::from_symbol(symbol)?.get());
        let texts = self.texts(&["solution"]).into_iter();
        let spelled = texts.map(|text| text.trim().chars().map(digit).collect());
        let mut solutions = listed.into_iter().chain(spelled);
        solutions.find(|digits| digits.len() == size.cell_count()).unwrap_or_default()
    }
}

/// The total with which a cage is labelled. Any other label counts as a drawing.
pub(super) fn total(label: &Value, drawings: &mut Drawings) -> Result<Option<u16>, ReadError> {
    let text = label.as_str().map(str::trim);
    if is_empty(label) || text == Some("") {
        Ok(None)
    } else if let Some(total) = whole(label).filter(|&total| total >= 0) {
        Ok(Some(total.try_into().unwrap_or(u16::MAX)))
    } else if text.is_some_and(|text| ["FOW", "FOGLIGHT"].contains(&&*text.to_ascii_uppercase())) {
        Err(other_rules(t!(read_rule_fog)))
    } else {
        drawings.add(t!(read_rule_cage_labels));
        Ok(None)
    }
}

pub(super) fn either<'a>(object: &'a Value, key: &str, other_key: &str) -> &'a Value {
    object.get(key).unwrap_or(&object[other_key])
}

pub(super) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub(super) fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(entries) => entries.is_empty(),
        _ => false,
    }
}

/// The cells of a list of rows.
pub(super) fn square(rows: Option<&Value>) -> Result<(Size, Vec<&Value>), ReadError> {
    let rows = rows.and_then(Value::as_array).ok_or_else(|| malformed(t!(read_link_no_grid)))?;
    let size = playable(rows.len())?;
    let mut cells = Vec::new();
    for (row, number) in rows.iter().zip(1..) {
        let is_cell = |cell: &Value| cell.is_object() || cell.is_null();
        let row = row.as_array().filter(|row| row.len() == size.get() && row.iter().all(is_cell));
        cells.extend(
            row.ok_or_else(|| malformed(t!(read_link_bad_row, number, side = size.get())))?,
        );
    }
    Ok((size, cells))
}

pub(super) fn digit(value: &Value, size: Size, cell: Cell) -> Result<Option<Digit>, ReadError> {
    if is_empty(value) {
        return Ok(None);
    }
    let error = || Layout::on_one_line(size).not_a_digit(size.index(cell), &value.to_string());
    number(value, size).map(Some).ok_or_else(error)
}

pub(super) fn digits(list: &Value, size: Size) -> DigitSet {
    items(list).filter_map(|item| number(item, size)).collect()
}

fn number(value: &Value, size: Size) -> Option<Digit> {
    size.digit(whole(value)?.try_into().ok()?)
}

/// A whole number, which may be in quotes or have a decimal point.
pub(super) fn whole(value: &Value) -> Option<i64> {
    let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())?;
    (number.fract() == 0.0).then_some(number as i64)
}

/// The name of a rule that Nonet does not play, from its key.
fn rule_name(key: &str) -> &str {
    match key {
        "antiking" => t!(read_rule_anti_king),
        "antiknight" => t!(read_rule_anti_knight),
        "arrow" => t!(read_rule_arrows),
        "betweenline" => t!(read_rule_between),
        "clone" => t!(read_rule_clones),
        "columnindexer" | "rowindexer" | "boxindexer" => t!(read_rule_indexing),
        "difference" | "ratio" => t!(read_rule_kropki),
        "disjointgroups" => t!(read_rule_disjoint),
        "entropicline" => t!(read_rule_entropic),
        "foglight" | "fogofwar" => t!(read_rule_fog),
        "littlekillersum" => t!(read_rule_little_killer),
        "minimum" | "maximum" => t!(read_rule_min_max),
        "negative" => t!(read_rule_negative),
        "nonconsecutive" => t!(read_rule_non_consecutive),
        "odd" | "even" => t!(read_rule_odd_even),
        "regionsumline" => t!(read_rule_region_sum),
        "sandwichsum" => t!(read_rule_sandwich),
        "slowthermometer" => t!(read_rule_slow_thermometers),
        "thermometer" => t!(read_rule_thermometers),
        "xsum" => t!(read_rule_x_sums),
        "zipperline" => t!(read_rule_zipper),
        other => other,
    }
}
