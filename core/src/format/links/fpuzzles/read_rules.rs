//! Reads the rules in f-puzzles' fields.
//!
//! A mark that asks nothing, such as a clue with no value or an arrow with no shaft, counts as a
//! drawing: setters leave them behind by accident, but also use them for rules of their own.

use std::iter::successors;

use nonet_messages::t;
use serde_json::Value;

use crate::format::ReadError;
use crate::format::error::{malformed, other_rules, quoted};
use crate::format::links::details::is_detail;
use crate::format::links::fields::{
    DIRECTIONS, Field, IS_WINDOW, LETTERS, NEGATIVE, listed_under, place,
};
use crate::format::links::setters::{Drawings, is_empty, is_on, rule_name, total, whole};
use crate::format::rules::{cell_at, gather};
use crate::grid::{Cell, CellSet, Digit, Layout, Rule, RuleError, RuleKind, Rules, Size};

/// Every rule but the regions and the switches. They have yet to be checked.
pub(super) fn read(
    puzzle: &Value,
    size: Size,
    drawings: &mut Drawings,
) -> Result<Vec<Rule>, ReadError> {
    let mut rules = negatives(&puzzle[NEGATIVE])?;
    for kind in Field::Objects.kinds() {
        let key = kind.fpuzzles_key();
        if listed_under(key) != Some(kind) {
            continue;
        }
        let (mut found, mut apart) = (Vec::new(), Vec::new());
        for object in list(&puzzle[key])?.iter().filter(|it| !is_detail(&it["value"])) {
            let read = Mark { object, kind, size }.rules(drawings)?;
            if object[IS_WINDOW] == false { &mut apart } else { &mut found }.extend(read);
        }
        for whole in Field::Groups.kinds().filter(|whole| whole.fpuzzles_key() == key) {
            gather(Rule::new(whole, []), &mut found, size);
        }
        rules.extend(found.into_iter().chain(apart));
    }
    Ok(rules)
}

fn negatives(keys: &Value) -> Result<Vec<Rule>, ReadError> {
    let rule = |key: &Value| {
        let key = key.as_str().ok_or_else(damaged)?;
        match Field::Negative.kinds().find(|kind| kind.fpuzzles_key() == key) {
            Some(kind) => Ok(Rule::new(kind, [])),
            // SudokuPad turns fog on in this way.
            None if rule_name(key) == t!(read_rule_fog) => Err(other_rules(t!(read_rule_fog))),
            None => Err(other_rules(&t!(read_rule_negative, text = quoted(key)))),
        }
    };
    list(keys)?.iter().filter(|key| is_on(key)).map(rule).collect()
}

/// One object of a kind's list.
struct Mark<'a> {
    object: &'a Value,
    kind: RuleKind,
    size: Size,
}

impl Mark<'_> {
    fn rules(&self, drawings: &mut Drawings) -> Result<Vec<Rule>, ReadError> {
        if !self.object.is_object() {
            return Err(damaged());
        }
        let mut rules = self.shapes()?;
        let takes_number = |rule: &Rule| {
            rule.number().is_none() && self.kind.numbers(rule.cells().len(), self.size).is_some()
        };
        if rules.first().is_some_and(takes_number) {
            let label = &self.object["value"];
            let number = match self.kind.layout() {
                // An area with no total still forbids a repeat. A total of 0 is none.
                Layout::Area => Some(total(label, drawings)?.filter(|&total| total > 0)),
                _ => self.number(label).map(Some),
            };
            rules = rules.into_iter().filter_map(|rule| Some(rule.with_number(number?))).collect();
        }
        let is_drawn = ["cell", "cells", "lines"].iter().any(|key| !is_empty(&self.object[key]));
        if rules.is_empty() && is_drawn {
            drawings.add(t!(read_rule_idle_marks));
        }
        Ok(rules)
    }

    /// `None` if it lacks the number that it needs, or has other words in its place.
    fn number(&self, label: &Value) -> Option<u16> {
        let text = label.as_str().map(str::trim);
        if is_empty(label) || text == Some("") {
            return self.kind.usual_number(self.size);
        }
        let is_letter =
            |it: &&(&str, u16)| text.is_some_and(|text| text.eq_ignore_ascii_case(it.0));
        let letter = LETTERS.iter().find(is_letter).filter(|_| self.kind == RuleKind::Xv);
        letter.map(|it| it.1).or_else(|| whole(label)?.min(u16::MAX.into()).try_into().ok())
    }

    /// Its rules, which still lack their value.
    fn shapes(&self) -> Result<Vec<Rule>, ReadError> {
        let cells = || self.cells(&self.object["cells"]);
        let all = match self.kind.layout() {
            Layout::Grid | Layout::Area | Layout::Edge => vec![cells()?],
            Layout::Cell if is_empty(&self.object["cell"]) => {
                cells()?.into_iter().map(|cell| vec![cell]).collect()
            }
            Layout::Cell => vec![vec![self.cell(&self.object["cell"])?]],
            Layout::Corner => return self.with_digits(cells()?),
            Layout::Ray if self.kind.usual_number(self.size).is_some() => {
                return self.shafts(cells()?);
            }
            Layout::Line | Layout::Ray => self.lines()?,
            Layout::Side => vec![self.side()?],
            Layout::Slant => vec![self.slant(cells()?)],
            Layout::Twins => self.twins(cells()?)?,
        };
        Ok(all.into_iter().filter(|it| !it.is_empty()).map(|it| Rule::new(self.kind, it)).collect())
    }

    /// The lines that lead anywhere. The editor starts one at each click, so many have one cell.
    fn lines(&self) -> Result<Vec<Vec<Cell>>, ReadError> {
        let mut lines = Vec::new();
        for written in list(&self.object["lines"])? {
            let mut line = self.cells(written)?;
            line.dedup();
            lines.extend((line.len() > 1).then_some(line));
            if lines.len() > Rules::MAX_COUNT {
                return Err(RuleError::TooMany.into());
            }
        }
        Ok(lines)
    }

    /// A rule for each line that leaves a circle or a pill. With no `cells`, a line starts in its circle.
    fn shafts(&self, mut pill: Vec<Cell>) -> Result<Vec<Rule>, ReadError> {
        pill.sort_unstable();
        pill.dedup();
        let mut rules: Vec<Rule> = Vec::new();
        for line in self.lines()? {
            let pill = if pill.is_empty() { &line[..1] } else { &pill };
            let longest = self.kind.numbers(usize::MAX, self.size).map_or(1, |it| *it.end());
            if pill.len() > longest {
                return Err(other_rules(&t!(read_rule_pill, count = pill.len(), size = self.size)));
            }
            // A line that starts on another is a branch of it.
            let trunk = rules.iter().filter(|_| !pill.contains(&line[0])).find_map(|rule| {
                Some(&rule.cells()[..rule.cells().iter().position(|&cell| cell == line[0])?])
            });
            let shaft = line.iter().skip_while(|cell| pill.contains(cell));
            let cells: Vec<Cell> = trunk.unwrap_or(pill).iter().chain(shaft).copied().collect();
            // Branches of branches could otherwise take far more memory than their text.
            if cells.len() > Rules::MAX_LINE {
                return Err(RuleError::LongLine(self.kind, cells[0]).into());
            } else if cells.len() > pill.len() {
                rules.push(Rule::new(self.kind, cells).with_number(pill.len() as u16));
            }
        }
        Ok(rules)
    }

    fn with_digits(&self, cells: Vec<Cell>) -> Result<Vec<Rule>, ReadError> {
        let values = list(&self.object["values"])?.iter().filter(|value| !is_empty(value));
        let digit = |value| Digit::new(whole(value)?.try_into().ok()?);
        let digits: Option<Vec<Digit>> = values.map(digit).collect();
        let digits = digits.filter(|it| (1..=cells.len()).contains(&it.len()));
        Ok(digits
            .map(|digits| Rule::new(self.kind, cells).with_digits(digits))
            .into_iter()
            .collect())
    }

    /// The row or column beside a clue.
    fn side(&self) -> Result<Vec<Cell>, ReadError> {
        let name = self.object.get("cell").unwrap_or(&self.object["cells"][0]);
        if name.is_null() {
            return Ok(Vec::new());
        }
        let clue = place(name).ok_or_else(|| not_a_cell(name))?;
        let inward = |at| isize::from(at == 0) - isize::from(at == self.size.get() as i64 + 1);
        let step = (inward(clue[0]), inward(clue[1]));
        let cells = self.run(clue, step);
        if (step.0 == 0) == (step.1 == 0) || cells.is_empty() {
            let (rule, text) = (self.kind.noun(), quoted(name.as_str().unwrap_or_default()));
            return Err(malformed(t!(read_clue_beside_nothing, rule, text)));
        }
        Ok(cells)
    }

    /// The diagonal along which a clue points. Its own list counts only where it has other cells.
    fn slant(&self, listed: Vec<Cell>) -> Vec<Cell> {
        let way = self.object["direction"].as_str().unwrap_or_default();
        let step = DIRECTIONS.iter().find(|it| it.0.eq_ignore_ascii_case(way)).map(|it| it.1);
        let pointed = place(&self.object["cell"]).zip(step).map(|(clue, by)| self.run(clue, by));
        let agrees = |run: &Vec<Cell>| {
            listed.is_empty() || listed.iter().eq(run) || listed.iter().rev().eq(run)
        };
        pointed.filter(agrees).unwrap_or(listed)
    }

    /// The cells from a place outside the grid to the far edge.
    fn run(&self, [row, col]: [i64; 2], step: (isize, isize)) -> Vec<Cell> {
        let first = [row.saturating_add(step.0 as i64), col.saturating_add(step.1 as i64)];
        let first = cell_at(self.kind, first, self.size).ok();
        successors(first, |&cell| self.size.moved(cell, step)).take(self.size.get()).collect()
    }

    /// A shape and then its copy. Where the two overlap, each pair of cells is a rule.
    fn twins(&self, cells: Vec<Cell>) -> Result<Vec<Vec<Cell>>, ReadError> {
        let copies = self.cells(&self.object["cloneCells"])?;
        if cells.is_empty() || copies.is_empty() {
            Ok(Vec::new())
        } else if cells.len() != copies.len() {
            Err(RuleError::Misplaced(self.kind, cells[0]).into())
        } else if CellSet::from_iter(cells.clone()).intersects(&copies.iter().copied().collect()) {
            let pairs = cells.into_iter().zip(copies).filter(|(cell, copy)| cell != copy);
            Ok(pairs.map(|(cell, copy)| vec![cell, copy]).collect())
        } else {
            Ok(vec![[cells, copies].concat()])
        }
    }

    fn cells(&self, names: &Value) -> Result<Vec<Cell>, ReadError> {
        list(names)?.iter().map(|name| self.cell(name)).collect()
    }

    fn cell(&self, name: &Value) -> Result<Cell, ReadError> {
        cell_at(self.kind, place(name).ok_or_else(|| not_a_cell(name))?, self.size)
    }
}

/// The items of a list that may be missing. Anything else in its place would lose a rule if it were skipped.
fn list(value: &Value) -> Result<&[Value], ReadError> {
    match value {
        Value::Array(items) => Ok(items),
        _ if is_empty(value) => Ok(&[]),
        _ => Err(damaged()),
    }
}

fn damaged() -> ReadError {
    malformed(t!(read_link_damaged))
}

fn not_a_cell(name: &Value) -> ReadError {
    malformed(t!(read_not_a_cell, text = quoted(name.as_str().unwrap_or(&name.to_string()))))
}
