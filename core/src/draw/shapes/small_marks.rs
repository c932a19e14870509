//! The marks that stand in one cell, on an edge or on a corner.

use super::figure::{
    Figures, Layer, Point, arrowhead, corner_of, dots, line, middle_of, moved, on, patch,
    rectangle, text, towards,
};
use crate::grid::look::Tone;
use crate::grid::{Cell, Digit, Layout, Rule, Rules};

/// Of the circle on a corner.
pub(super) const CORNER_RADIUS: i32 = 25;
const EDGE_WIDTH: i32 = 3;

pub(super) fn dot(rule: &Rule, rules: &Rules, fill: Tone, ink: Tone) -> Figures {
    let at = place_on_edge(rule, rules);
    let number = rule.unusual_number(rules.size());
    let width = if number.is_some() { 32 } else { 24 };
    let label = number.map(|it| text(ink, at, if it > 9 { 19 } else { 25 }, it.to_string()));
    // In a dark theme, a bright ring would make a black dot look like the hollow white one of print.
    let edge = if fill == Tone::Black { Tone::Slate } else { Tone::Ink };
    let disc = [dots(edge, width, [at]), dots(fill, width - 2 * EDGE_WIDTH, [at])];
    on(Layer::Top, disc.into_iter().chain(label))
}

pub(super) fn numeral(rule: &Rule, rules: &Rules) -> Figures {
    let (at, numeral) = (place_on_edge(rule, rules), rule.noun());
    on(Layer::Top, [dots(Tone::Paper, 28, [at]), text(Tone::Ink, at, 32, numeral.to_owned())])
}

/// The middle of the edge. Marks that share one stand in a row along it.
fn place_on_edge(rule: &Rule, rules: &Rules) -> Point {
    let is_here = |it: &&Rule| it.kind().layout() == Layout::Edge && it.cells() == rule.cells();
    let sharing = || rules.list().iter().filter(is_here);
    let (count, place) = (sharing().count() as i32, sharing().take_while(|it| *it != rule).count());
    let [(x, y), (next_x, next_y)] = [0, 1].map(|at| middle_of(rule.cells()[at]));
    let along = if y == next_y { (0, 1) } else { (1, 0) };
    let offset = (2 * place as i32 + 1 - count) * 16.min(48 / count);
    moved(((x + next_x) / 2, (y + next_y) / 2), along, offset)
}

/// Its edge tells it from a thermometer's bulb.
pub(super) fn circle(rule: &Rule) -> Figures {
    let at = middle_of(rule.cells()[0]);
    on(Layer::Token, [dots(Tone::Slate, 70, [at]), dots(Tone::Grey, 66, [at])])
}

pub(super) fn square(rule: &Rule) -> Figures {
    let square =
        |tone, reach| patch(tone, vec![rectangle(middle_of(rule.cells()[0]), (reach, reach))]);
    on(Layer::Token, [square(Tone::Slate, 34), square(Tone::Grey, 32)])
}

pub(super) fn chevrons(rule: &Rule, rules: &Rules, point_out: bool) -> Figures {
    let (cell, alike) = (rule.cells()[0], rules.of_kind(rule.kind()));
    let is_plain = |other: &Cell| alike.iter().all(|marked| marked.cells() != [*other]);
    let middle = middle_of(cell);
    let chevron = |other: Cell| {
        let [inner, outer] = [40, 48].map(|reach| towards(middle, middle_of(other), reach));
        if point_out { arrowhead(inner, outer, 8) } else { arrowhead(outer, inner, 8) }
    };
    let chevrons = rules.size().neighbours(cell).filter(is_plain).map(chevron).collect();
    vec![
        (Layer::Ground, patch(Tone::Mist, vec![rectangle(middle, (50, 50))])),
        (Layer::Top, line(Tone::Ink, EDGE_WIDTH, chevrons)),
    ]
}

pub(super) fn digits(rule: &Rule) -> Figures {
    let at = corner_of(rule.cells()[3]);
    let symbols: Vec<char> = rule.digits().map(Digit::symbol).collect();
    let rows: &[(i32, i32)] = if symbols.len() > 2 { &[(-9, 21), (9, 21)] } else { &[(0, 27)] };
    let row = |(symbols, &(down, size)): (&[char], _)| {
        text(Tone::Ink, (at.0, at.1 + down), size, symbols.iter().collect())
    };
    let disc = [(Tone::Ink, 0), (Tone::Paper, 2)]
        .map(|(tone, edge)| dots(tone, 2 * (CORNER_RADIUS - edge), [at]));
    on(Layer::Top, disc.into_iter().chain(symbols.chunks(2).zip(rows).map(row)))
}
