//! The rules that only f-puzzles' add-ons know. Neither f-puzzles itself nor SudokuPad would show
//! them, so each comes with a drawing of itself.

use nonet_messages::t;
use serde_json::{Value, json};

use super::write_rules::push;
use crate::format::links::fields::{name_before, names};
use crate::format::links::setters::items;
use crate::grid::{Layout, Rule, RuleKind, Rules, Size};

/// The keys of the lines and side clues that f-puzzles draws by itself.
const BUILT_IN: [&str; 3] = ["palindrome", "betweenline", "sandwichsum"];

/// The ring that tells an add-on's clue from a sandwich's.
const RING: &str = "◯";

/// Adds the drawings to the object.
pub(super) fn draw(rules: &Rules, puzzle: &mut Value) {
    let size = rules.size();
    for rule in drawn(rules) {
        // An add-on drops the drawings that it finds its own name on, and makes them afresh.
        let Style { tool, colour, width, .. } = Style::of(rule.kind());
        let text = |cells: &Value, value: &str, scale: f64| json!({"cells": cells, "value": value, "fontC": "#000000", "size": scale, "fromConstraint": tool});
        let number = rule.amount().to_string();
        if let Some(step) = rule.inward_step(size) {
            let cells = json!([name_before(rule.cells()[0], step)]);
            push(&mut puzzle["text"], text(&cells, RING, 1.2));
            push(&mut puzzle["text"], text(&cells, &number, 0.7));
            continue;
        }
        let is_alike = |line: &&mut Value| line["fromConstraint"] == tool;
        match puzzle["line"].as_array_mut().into_iter().flatten().find(is_alike) {
            Some(line) => push(&mut line["lines"], names(rule.cells())),
            None => {
                let lines = [names(rule.cells())];
                let line = json!({"lines": lines, "outlineC": colour, "width": width, "fromConstraint": tool});
                push(&mut puzzle["line"], line);
            }
        }
        if shows_number(rule, size) {
            push(&mut puzzle["text"], text(&names(&rule.cells()[..2]), &number, 0.4));
        }
    }
}

/// Sentences that tell the drawn marks apart.
pub(super) fn legend(rules: &Rules) -> Vec<String> {
    let mut sentences: Vec<String> = drawn(rules)
        .map(|rule| match (rule.kind().layout(), rule.kind().noun()) {
            (Layout::Side, noun) => t!(format_ruleset_ring, rule = noun),
            (_, noun) => {
                t!(format_ruleset_line, rule = noun, colour = Style::of(rule.kind()).colour_name)
            }
        })
        .collect();
    sentences.dedup();
    let has_numbers = drawn(rules).any(|rule| shows_number(rule, rules.size()));
    sentences.extend(has_numbers.then(|| t!(format_ruleset_line_number).to_owned()));
    sentences
}

/// Whether the object draws a line besides one for each of these rules.
pub(super) fn has_other_lines(puzzle: &Value, rules: &Rules) -> bool {
    let mut own = drawn_lines(&drawings_of(rules));
    drawn_lines(puzzle).into_iter().any(|line| {
        let is_same = |other: &Value| *other == line || items(other).eq(items(&line).rev());
        own.iter().position(is_same).map(|place| own.swap_remove(place)).is_none()
    })
}

/// Whether the object draws text besides the clues of these rules.
pub(super) fn has_other_text(puzzle: &Value, rules: &Rules) -> bool {
    let own = drawings_of(rules);
    items(&puzzle["text"]).any(|text| {
        !items(&own["text"]).any(|it| it["cells"] == text["cells"] && it["value"] == text["value"])
    })
}

fn drawings_of(rules: &Rules) -> Value {
    let mut own = json!({});
    draw(rules, &mut own);
    own
}

fn drawn_lines(puzzle: &Value) -> Vec<Value> {
    items(&puzzle["line"]).flat_map(|line| items(&line["lines"])).cloned().collect()
}

fn drawn(rules: &Rules) -> impl Iterator<Item = &Rule> {
    rules.list().iter().filter(|rule| {
        matches!(rule.kind().layout(), Layout::Line | Layout::Side)
            && !BUILT_IN.contains(&rule.kind().fpuzzles_key())
    })
}

fn shows_number(rule: &Rule, size: Size) -> bool {
    rule.kind().layout() == Layout::Line && rule.number() != rule.kind().usual_number(size)
}

/// How the add-ons draw a kind.
struct Style {
    tool: &'static str,
    colour: &'static str,
    colour_name: &'static str,
    width: f64,
}

impl Style {
    fn of(kind: RuleKind) -> Self {
        let (tool, colour, colour_name, width) = match kind {
            RuleKind::Renban => ("Renban", "#F067F0", "purple", 0.4),
            RuleKind::Whisper => ("Whispers", "#67F067", "green", 0.3),
            RuleKind::RegionSum => ("Region Sum Line", "#2ECBFF", "blue", 0.25),
            RuleKind::XSum => ("X Sum", "", "", 0.0),
            _ => (kind.fpuzzles_key(), "#FFA040", "orange", 0.25),
        };
        Self { tool, colour, colour_name, width }
    }
}
