//! The lines under a board that state its rules, and list the marks that it cannot draw.

use console::style;
use nonet_core::draw::unclear_cages;
use nonet_core::grid::{Cell, Grid, Layout, Rule, RuleKind};
use nonet_core::words::{with_commas, with_semicolons};
use nonet_messages::t;

/// A list of marks goes on to another line before it passes so many characters.
const LINE_WIDTH: usize = 76;

/// It is empty for a classic puzzle.
pub fn of(grid: &Grid) -> String {
    let (rules, mut lines) = (grid.rules(), Vec::new());
    lines.extend(rules.credits().and_then(|credits| credits.byline()));
    let broken: Vec<&Rule> = grid.broken_rules().collect();
    for (first, rule) in rules.key() {
        let name = first.kind().variant().name();
        lines.push(match first.kind() {
            RuleKind::Cage => t!(board_rule_with_cages, name, rule),
            _ => t!(board_rule, name, rule),
        });
        let alike = rules.list().iter().filter(|other| other.statement(rules.size()) == rule);
        let marked =
            |mark: &Rule| Some(place_of(mark)? + if broken.contains(&mark) { " !" } else { "" });
        lines.extend(wrapped(alike.filter_map(marked)));
    }
    lines.extend(rules.letter_values().map(str::to_owned));
    lines.extend(unclear_cages(rules).map(|cage| {
        match (cage.number(), with_commas(cage.cells())) {
            (Some(total), cells) => t!(board_cage, total, cells),
            (None, cells) => t!(board_cage_without_total, cells),
        }
    }));
    lines.iter().map(|line| format!("{}\n", style(line).dim())).collect()
}

/// Where a mark is, unless the board draws it or it has no place.
fn place_of(rule: &Rule) -> Option<String> {
    let joined = |cells: &[Cell], between: &str| {
        Vec::from_iter(cells.iter().map(Cell::to_string)).join(between)
    };
    let (cells, number) = (rule.cells(), rule.number().map_or(0, usize::from));
    let (first, last) = (cells.first()?, cells.last()?);
    Some(match rule.kind().layout() {
        _ if matches!(rule.kind(), RuleKind::Cage | RuleKind::Region) => return None,
        Layout::Ray if rule.has_pill() => {
            format!("{} = {}", joined(&cells[..number], " "), joined(&cells[number..], "+"))
        }
        Layout::Ray => joined(cells, "<"),
        Layout::Line => joined(cells, "-"),
        Layout::Edge => joined(cells, &rule.numeral().map_or("-".into(), |it| format!(" {it} "))),
        Layout::Corner => {
            t!(board_digits_among, digits = with_commas(rule.digits()), cells = joined(cells, " "))
        }
        Layout::Side | Layout::Slant => t!(board_clue, total = number, first, last),
        Layout::Twins => {
            let (own, copies) = cells.split_at(cells.len() / 2);
            format!("{} = {}", joined(own, " "), joined(copies, " "))
        }
        _ => joined(cells, " "),
    })
}

/// The items on indented lines. None is parted.
fn wrapped(items: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() <= LINE_WIDTH => {
                *line = with_semicolons([&*line, &item]);
            }
            _ => lines.push(format!("  {item}")),
        }
    }
    lines
}
