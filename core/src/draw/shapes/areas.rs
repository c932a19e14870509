//! Tinted areas: extra regions and clones. Small letters say which cells belong together.

use super::figure::{Figure, Figures, Layer, corner_of, dots, line, moved, on, patch, text};
use super::outline::{loops, outer_loop_count};
use crate::grid::look::{Hatching, Look, Tone};
use crate::grid::{Cell, CellSet, Layout, Rule, Rules};

const INSET: i32 = 5;
const LINE_WIDTH: i32 = 4;
const TAG_SIZE: i32 = 22;

/// What the areas drawn so far have taken.
pub(super) struct Areas {
    /// Whether the puzzle has more than one.
    has_several: bool,
    covered: CellSet,
    letter_count: usize,
    /// The cell of each tag.
    tagged: Vec<Cell>,
}

impl Areas {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut areas =
            rules.list().iter().filter(|it| matches!(it.kind().look(), Look::Area { .. }));
        let has_several = areas.nth(1).is_some();
        Self { has_several, covered: CellSet::EMPTY, letter_count: 0, tagged: Vec::new() }
    }

    pub(super) fn figures(&mut self, rule: &Rule, tones: [Tone; 2], hatching: Hatching) -> Figures {
        let ([tint, edge], cells) = (tones, rule.cell_set());
        let is_twins = rule.kind().layout() == Layout::Twins;
        let parts = rule.cells().chunks(rule.cells().len() / if is_twins { 2 } else { 1 });
        let overlaps = !(self.covered & cells).is_empty();
        self.covered |= cells;
        // Regions often touch, and have no letters to tell them apart.
        let border = if self.has_several && !is_twins { Tone::Slate } else { edge };
        let (mut figures, mut is_scattered) = (Figures::new(), false);
        for part in parts.map(|part| part.iter().copied().collect::<CellSet>()) {
            let outline = loops(&part, if overlaps { 2 * INSET + 1 } else { INSET });
            figures.push((Layer::Ground, patch(tint, outline.clone())));
            figures.push((Layer::Hatching, line(border, LINE_WIDTH, outline)));
            is_scattered |= outer_loop_count(&part) > 1;
        }
        figures.push((Layer::Hatching, hatch(rule.cells(), edge, hatching)));
        let tags = match is_twins {
            true => self.twin_tags(rule.cells(), is_scattered),
            false if (is_scattered && self.has_several) || overlaps => self.tags(rule.cells()),
            false => Vec::new(),
        };
        figures.extend(on(Layer::Top, tags));
        figures
    }

    /// One letter for two plain copies of a shape. Otherwise each pair of cells has its own.
    fn twin_tags(&mut self, cells: &[Cell], is_scattered: bool) -> Vec<Figure> {
        let (own, copies) = cells.split_at(cells.len() / 2);
        let pairs = || own.iter().zip(copies).map(|(&cell, &copy)| [cell, copy]);
        let shift = |[cell, copy]: [Cell; 2]| moved(corner_of(copy), corner_of(cell), -1);
        let is_plain = !is_scattered && pairs().all(|it| shift(it) == shift([own[0], copies[0]]));
        let tagged: Vec<_> =
            if is_plain { Vec::from_iter(pairs().max()) } else { pairs().collect() };
        tagged.iter().flat_map(|pair| self.tags(pair)).collect()
    }

    /// The next letter, at the foot of each of these cells. After `z` comes `a2`.
    fn tags(&mut self, cells: &[Cell]) -> Vec<Figure> {
        let (round, letter) =
            (self.letter_count / 26, (b'a' + (self.letter_count % 26) as u8) as char);
        let name = if round == 0 { letter.to_string() } else { format!("{letter}{}", round + 1) };
        self.letter_count += 1;
        let tag = |&cell: &Cell| {
            // A tag stands between the places of two notes, and the next one beside it.
            let earlier = self.tagged.iter().filter(|&&other| other == cell).count();
            let place = [(65, 86), (35, 86), (65, 12), (35, 12)][earlier % 4];
            self.tagged.push(cell);
            text(Tone::Ink, moved(corner_of(cell), place, 1), TAG_SIZE, name.clone())
        };
        cells.iter().map(tag).collect()
    }
}

fn hatch(cells: &[Cell], tone: Tone, hatching: Hatching) -> Figure {
    let corners = cells.iter().copied().map(corner_of);
    match hatching {
        Hatching::Stripes => {
            let stripes = [[(5, 45), (45, 5)], [(5, 95), (95, 5)], [(55, 95), (95, 55)]];
            let of_cell = |corner| stripes.map(|ends| ends.map(|end| moved(corner, end, 1)).into());
            line(tone, LINE_WIDTH / 2, corners.flat_map(of_cell).collect())
        }
        Hatching::Dots => {
            let places = [(18, 35), (82, 35), (18, 65), (82, 65), (35, 18), (65, 18)];
            dots(tone, 6, corners.flat_map(|corner| places.map(|at| moved(corner, at, 1))))
        }
    }
}
