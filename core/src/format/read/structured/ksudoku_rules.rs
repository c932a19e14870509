//! The rules of a KSudoku save. A graph of the type `custom` lists its houses and cages.

use nonet_messages::t;
use roxmltree::Node;

use crate::format::ReadError;
use crate::format::entry::plain_title;
use crate::format::error::{malformed, other_rules, quoted};
use crate::format::rules::{cage, cell_at, diagonals, extra_houses};
use crate::grid::{Cell, CellSet, HouseKind, Rule, RuleKind, Rules, Size};

/// The kinds that are one flat grid with the usual digits.
const KINDS: [&str; 6] = ["Plain", "XSudoku", "Jigsaw", "Aztec", "Windoku", "KillerSudoku"];

pub(super) fn check_kind(graph: Node) -> Result<(), ReadError> {
    let other = |key, known: &[&str]| graph.attribute(key).filter(|kind| !known.contains(kind));
    match other("specific-type", &KINDS).or(other("type", &["sudoku", "custom"])) {
        Some(kind) => Err(other_rules(&plain_title(kind))),
        None => Ok(()),
    }
}

pub(super) fn read(graph: Node, size: Size) -> Result<Vec<Rule>, ReadError> {
    let named = |name| graph.children().filter(move |node| node.has_tag_name(name));
    let mut houses = Vec::new();
    for clique in named("clique").take(Rules::MAX_COUNT) {
        houses.push(CellSet::from_iter(cells(clique, RuleKind::Region, size)?));
    }
    let kind = graph.attribute("specific-type").unwrap_or("Plain");
    if houses.is_empty() && named("cage").next().is_none() {
        return match kind {
            "Plain" if graph.attribute("type") != Some("custom") => Ok(Vec::new()),
            "XSudoku" => Ok(diagonals().into()),
            _ => Err(malformed(t!(read_rule_missing, text = quoted(kind)))),
        };
    }
    let is_one_of = |kind, house: &CellSet| {
        size.houses_of_kind(kind).any(|usual| size.geometry().house_set(usual) == house)
    };
    houses
        .retain(|house| !is_one_of(HouseKind::Row, house) && !is_one_of(HouseKind::Column, house));
    let has_boxes = named("sudokugroups").any(|groups| groups.attribute("withblocks") != Some("0"));
    let diagonal_cells: Vec<CellSet> = diagonals().iter().flat_map(|it| it.groups(size)).collect();
    let (regions, mut extra): (Vec<_>, Vec<_>) =
        houses.into_iter().partition(|house| !has_boxes && !diagonal_cells.contains(house));
    if !has_boxes && regions.is_empty() {
        return Err(other_rules(t!(read_rule_no_boxes)));
    }
    extra.retain(|house| !is_one_of(HouseKind::Box, house));
    let mut rules = extra_houses(size, &extra);
    rules.extend(regions.iter().map(|region| Rule::region(region.iter())));
    for written in named("cage").take(Rules::MAX_COUNT + 1) {
        let total = written.attribute("value").and_then(|total| total.parse().ok());
        rules.extend(cage(cells(written, RuleKind::Cage, size)?, total));
    }
    Ok(rules)
}

/// The cells are numbered column by column, from 0.
fn cells(group: Node, kind: RuleKind, size: Size) -> Result<Vec<Cell>, ReadError> {
    let side = size.get() as i64;
    let cell = |text: &str| match text.parse::<u32>().map(i64::from) {
        Ok(index) => cell_at(kind, [index % side + 1, index / side + 1], size),
        Err(_) => Err(malformed(t!(read_not_a_cell, text = quoted(text)))),
    };
    let words = group.text().unwrap_or_default().split_whitespace();
    words.take(size.cell_count()).map(cell).collect()
}
