//! Cages and regions that a document lists, each by its cells.

use super::value::Value;
use crate::format::ReadError;
use crate::format::rules::{cage, cell_at};
use crate::grid::{Cell, Rule, RuleKind, Rules, Size};

const CELLS: [&str; 5] = ["cells", "coords", "coordinates", "positions", "indices"];
const TOTAL: [&str; 4] = ["sum", "total", "target", "value"];
/// A cage with any other key, such as an operator, may be of another kind of puzzle.
const HARMLESS: [&str; 5] = ["id", "name", "label", "color", "colour"];

/// Groups of cells, as they are written. Their grid is not yet known.
#[derive(Clone, Debug)]
pub(super) struct Groups {
    list: Vec<Group>,
    /// The number of the first row, column or cell: 0 if any has it, or else 1.
    first: usize,
}

#[derive(Clone, Debug)]
struct Group {
    places: Vec<Place>,
    total: Option<u16>,
}

#[derive(Clone, Copy, Debug)]
enum Place {
    /// In row order.
    Index(usize),
    RowAndColumn(usize, usize),
}

impl Groups {
    /// A list of groups, each a list of cells, or a record of such a list and a total.
    pub(super) fn listed(value: &Value) -> Option<Self> {
        let list =
            value.items().take(Rules::MAX_COUNT + 1).map(group).collect::<Option<Vec<_>>>()?;
        let is_zero = |place: &Place| {
            matches!(place, Place::Index(0) | Place::RowAndColumn(0, _) | Place::RowAndColumn(_, 0))
        };
        let first = usize::from(!list.iter().flat_map(|group| &group.places).any(is_zero));
        (!list.is_empty()).then_some(Self { list, first })
    }

    pub(super) fn of_regions(regions: &[Rule]) -> Self {
        let place = |cell: &Cell| Place::RowAndColumn(cell.row(), cell.col());
        let group =
            |rule: &Rule| Group { places: rule.cells().iter().map(place).collect(), total: None };
        Self { list: regions.iter().map(group).collect(), first: 0 }
    }

    /// The size of a grid that has as many cells as they list.
    pub(super) fn size(&self) -> Option<Size> {
        Size::with_cell_count(self.list.iter().map(|group| group.places.len()).sum())
    }

    pub(super) fn are_boxes(&self) -> bool {
        let rules = |size| Rules::new(size, self.regions(size).ok()?).ok();
        self.size().and_then(rules).is_some_and(|rules| rules.is_classic())
    }

    pub(super) fn regions(&self, size: Size) -> Result<Vec<Rule>, ReadError> {
        let region = |group| self.cells(group, RuleKind::Region, size).map(Rule::region);
        self.list.iter().map(region).collect()
    }

    pub(super) fn cages(&self, size: Size) -> Result<Vec<Rule>, ReadError> {
        let cage = |group| Ok(cage(self.cells(group, RuleKind::Cage, size)?, group.total));
        self.list.iter().map(cage).filter_map(Result::transpose).collect()
    }

    fn cells(&self, group: &Group, kind: RuleKind, size: Size) -> Result<Vec<Cell>, ReadError> {
        let cell = |place: &Place| {
            let place = match *place {
                Place::Index(index) => {
                    [(index - self.first) / size.get(), (index - self.first) % size.get()]
                }
                Place::RowAndColumn(row, col) => [row - self.first, col - self.first],
            };
            cell_at(kind, place.map(|index| index as i64 + 1), size)
        };
        group.places.iter().map(cell).collect()
    }
}

fn group(value: &Value) -> Option<Group> {
    let is_known = |key: &str| {
        CELLS.iter().chain(&TOTAL).chain(&HARMLESS).any(|known| key.eq_ignore_ascii_case(known))
    };
    let Value::List(cells) = value.get(&CELLS).unwrap_or(value) else { return None };
    if cells.len() > 2 * Rules::MAX_SIDE || !value.members().iter().all(|(key, _)| is_known(key)) {
        return None;
    }
    let total = match value.get(&TOTAL) {
        None | Some(Value::Null) => None,
        Some(total) => Some(total.index()? as u16),
    };
    Some(Group { places: cells.iter().map(place).collect::<Option<_>>()?, total })
}

/// A number, a pair, a record of a row and a column, or a name such as `r1c2`.
fn place(value: &Value) -> Option<Place> {
    let (row, col) = match value {
        Value::List(pair) if pair.len() == 2 => (pair[0].index()?, pair[1].index()?),
        Value::Record(_) => (
            value.get(&["row", "r", "y"])?.index()?,
            value.get(&["col", "column", "c", "x"])?.index()?,
        ),
        _ if value.index().is_some() => return value.index().map(Place::Index),
        _ => {
            let (row, col) = value.text()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
            (row.parse::<u16>().ok()?.into(), col.parse::<u16>().ok()?.into())
        }
    };
    Some(Place::RowAndColumn(row, col))
}
