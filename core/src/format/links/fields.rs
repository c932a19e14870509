//! Where f-puzzles keeps each kind of rule, and how it names cells. All of it follows from a kind's
//! key and layout, so a new kind needs no code here.

use serde_json::Value;

use crate::grid::{Cell, Layout, RuleKind};

/// The key of the list that names the negative constraints.
pub(super) const NEGATIVE: &str = "negative";

/// The values of an XV mark.
pub(super) const LETTERS: [(&str, u16); 2] = [("V", 5), ("X", 10)];

/// The ways in which a little killer can point, in rows and columns.
pub(super) const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

/// Nonet sets this to false on an extra region that has the cells of a window, but is no part of windoku.
pub(super) const IS_WINDOW: &str = "isWindow";

/// How f-puzzles holds the rules of one kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    /// Each cell names its own.
    InCells,
    /// Its key is true.
    Switch,
    /// The key of the marks that it goes with is in the list of negatives.
    Negative,
    /// Its groups are among the areas of another kind, as windows are among extra regions.
    Groups,
    /// Its key holds a list of objects.
    Objects,
}

impl Field {
    pub(super) fn of(kind: RuleKind) -> Self {
        match (kind.layout(), listed_under(kind.fpuzzles_key()).map(RuleKind::layout)) {
            _ if kind == RuleKind::Region => Self::InCells,
            (Layout::Grid, None) => Self::Switch,
            (Layout::Grid, Some(Layout::Area)) => Self::Groups,
            (Layout::Grid, Some(_)) => Self::Negative,
            _ => Self::Objects,
        }
    }

    /// The kinds that are held in this way.
    pub(super) fn kinds(self) -> impl Iterator<Item = RuleKind> {
        RuleKind::ALL.iter().copied().filter(move |&kind| Self::of(kind) == self)
    }
}

/// The kind as which the objects under a key are read.
pub(super) fn listed_under(key: &str) -> Option<RuleKind> {
    let is_listed = |kind: &RuleKind| kind.fpuzzles_key() == key && kind.layout() != Layout::Grid;
    RuleKind::ALL.iter().copied().find(is_listed)
}

/// Whether f-puzzles keeps a rule that Nonet plays under this key.
pub(in crate::format) fn is_rule_key(key: &str) -> bool {
    let has_key = |kind: &RuleKind| kind.fpuzzles_key() == key && *kind != RuleKind::Region;
    key == NEGATIVE || RuleKind::ALL.iter().any(has_key)
}

/// The row and column, from 1, of a name such as `R1C2`. They may lie outside the grid.
pub(super) fn place(name: &Value) -> Option<[i64; 2]> {
    let (row, col) = name.as_str()?.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some([row.parse().ok()?, col.parse().ok()?])
}

/// The name of the place from which this step leads to the cell.
pub(super) fn name_before(cell: Cell, (rows, cols): (isize, isize)) -> Value {
    format!("R{}C{}", cell.row() as isize + 1 - rows, cell.col() as isize + 1 - cols).into()
}

pub(super) fn names<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Value {
    cells.into_iter().map(|&cell| name_before(cell, (0, 0))).collect()
}
