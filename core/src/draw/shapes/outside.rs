//! Clues outside the grid, and the margin that they need.
//!
//! A clue stands where a cell before its first would be. If several want that place, little killers
//! share it, since each must touch its diagonal, and the others stand in rows beyond them.

use super::figure::{CELL_SIDE, Figure, Point, arrowhead, line, middle_of, moved, rectangle, text};
use crate::draw::Placement;
use crate::grid::look::{Frame, Tone};
use crate::grid::{Layout, Rule, Rules, Size};

/// The depth of one row of clues.
const ROW: i32 = 70;

/// The room round a grid for its clues, in hundredths of a cell. The whole stays square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Margin {
    /// To the left of the grid.
    pub left: usize,
    /// Above it.
    pub top: usize,
    /// On two opposite sides together.
    pub span: usize,
}

impl Margin {
    /// The least that holds the clues of these rules.
    pub fn of(rules: &Rules) -> Self {
        // To the left, above, to the right and below.
        let mut depths = [0; 4];
        for place in rules.list().iter().filter_map(|rule| Place::of(rule, rules)) {
            let (across, down) = place.outward;
            for (depth, way) in depths.iter_mut().zip([-across, -down, across, down]) {
                *depth = (way * (place.row + 1) * ROW).max(*depth);
            }
        }
        let [left, top, right, bottom] = depths.map(|depth| depth as usize);
        let span = (left + right).max(top + bottom);
        Self { left: (span + left - right) / 2, top: (span + top - bottom) / 2, span }
    }

    /// The largest grid of whole units that fits, with this margin, in the middle of a square.
    pub fn fit(self, size: Size, (left, top): (usize, usize), side: usize) -> Placement {
        let whole = size.get() * 100 + self.span;
        let cell = side * 100 / whole;
        let before = |margin: usize| (side - cell * whole / 100) / 2 + cell * margin / 100;
        Placement { left: left + before(self.left), top: top + before(self.top), cell }
    }
}

struct Place {
    /// The middle of the cell before the clue's first.
    middle: Point,
    /// The step from there into the grid.
    inward: Point,
    /// The way straight out of the grid, which at a corner is slanting.
    outward: Point,
    /// How many rows of clues stand between it and the grid.
    row: i32,
    /// Whether two little killers share it.
    is_halved: bool,
}

impl Place {
    fn of(rule: &Rule, rules: &Rules) -> Option<Self> {
        let start = |rule: &Rule| {
            let (rows, cols) = rule.inward_step(rules.size())?;
            let inward = (cols as i32, rows as i32);
            Some((moved(middle_of(rule.cells()[0]), inward, -CELL_SIDE), inward))
        };
        let (middle, inward) = start(rule)?;
        let far = rules.size().get() as i32 * CELL_SIDE;
        let way = |at: i32| i32::from(at > far) - i32::from(at < 0);
        let is_slant = |rule: &Rule| rule.kind().layout() == Layout::Slant;
        let here = rules.list().iter().filter(|it| start(it).is_some_and(|it| it.0 == middle));
        let slants = here.clone().filter(|it| is_slant(it)).count();
        let before = here.filter(|it| !is_slant(it)).take_while(|it| *it != rule).count();
        let row = if is_slant(rule) { 0 } else { (slants.min(1) + before) as i32 };
        let outward = (way(middle.0), way(middle.1));
        Some(Self { middle, inward, outward, row, is_halved: slants > 1 })
    }
}

pub(super) fn clue(rule: &Rule, rules: &Rules, frame: Frame) -> Vec<Figure> {
    let Some(place) = Place::of(rule, rules) else { return Vec::new() };
    let number = rule.amount().to_string();
    let shrunk = |size: i32| if number.len() > 2 { size * 3 / 4 } else { size };
    let at = moved(place.middle, place.outward, place.row * ROW - 12);
    let (at, size, tone, width, paths) = match frame {
        Frame::Bars => {
            let bar = |down: i32| vec![(at.0 - 22, at.1 + down), (at.0 + 22, at.1 + down)];
            (at, 42, Tone::Amber, 6, vec![bar(-25), bar(25)])
        }
        Frame::Box => (at, 38, Tone::Slate, 3, vec![rectangle(at, (29, 25))]),
        Frame::Arrow => {
            let corner = moved(place.middle, place.inward, CELL_SIDE / 2);
            let [tail, tip] = [-24, -6].map(|back| moved(corner, place.inward, back));
            let arrow = vec![vec![tail, tip], arrowhead(tail, tip, 8)];
            let (at, size) = match place.is_halved {
                true => (moved(moved(corner, place.inward, -25), place.outward, 20), 30),
                false => (moved(corner, place.inward, -44), 40),
            };
            (at, size, Tone::Ink, 3, arrow)
        }
    };
    vec![line(tone, width, paths), text(Tone::Ink, at, shrunk(size), number.clone())]
}
