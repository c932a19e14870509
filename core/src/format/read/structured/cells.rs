//! What a value says of one cell, or of a row of cells.

use std::borrow::Cow;

use super::value::{TEXT, Value};
use crate::format::read::row::{Gap, Row};
use crate::format::symbols::number;
use crate::grid::Size;

pub(super) const SMALLEST: Size = Size::ALL[0];

/// What a value says of one cell.
#[derive(Clone, Default)]
pub(super) struct Square<'v> {
    pub text: Cow<'v, str>,
    pub is_players: bool,
    pub notes: Option<&'v Value<'v>>,
}

pub(super) fn square<'v>(value: &'v Value) -> Option<Square<'v>> {
    const DIGIT: [&str; 7] = ["value", "val", "v", "digit", "number", "num", TEXT];
    const GIVEN: [&str; 10] = [
        "fixed",
        "given",
        "isGiven",
        "is_given",
        "isFixed",
        "is_fixed",
        "initial",
        "isInitial",
        "readonly",
        "locked",
    ];
    let text = match value {
        Value::Null => "".into(),
        Value::Number(number) => number.to_string().into(),
        Value::Text(text) if text.trim().len() <= 3 || number(text.trim()).is_some() => {
            text.trim().into()
        }
        Value::Record(_) if value.items().all(is_small) => {
            let is_on = |keys| value.get(keys).map(|flag| !flag.is_off());
            let is_players =
                is_on(&GIVEN).map(|is_given| !is_given).or(is_on(&["editable", "isEditable"]));
            let notes = value.get(&["earmarks", "notes", "candidates"]);
            let text = value.get(&DIGIT).map_or(Some(Square::default()), square)?.text;
            return Some(Square { text, is_players: is_players == Some(true), notes });
        }
        _ => return None,
    };
    Some(Square { text, ..Square::default() })
}

/// Whether it is too small to hold a row, or only lists a cell's notes.
fn is_small(value: &Value) -> bool {
    match value {
        Value::Text(text) => text.len() < SMALLEST.cell_count(),
        Value::List(items) => {
            items.len() <= Size::MAX_SIDE
                && items.iter().all(|item| {
                    matches!(item, Value::Number(_) | Value::Flag(_)) || item.index().is_some()
                })
        }
        Value::Record(members) => {
            members.len() <= 2 && value.items().all(|item| item.index().is_some())
        }
        _ => true,
    }
}

/// The cells of a value, if it has at most those of the largest grid.
pub(super) fn row<'v>(value: &'v Value) -> Option<Vec<Square<'v>>> {
    match value {
        Value::Text(text) if text.len() >= SMALLEST.get() => {
            let row = Row::new(text, 0, Gap::None)?;
            let (size, fit) =
                Size::ALL.into_iter().find_map(|size| Some((size, row.plain_fit(size)?)))?;
            let square = |text: String| Square { text: text.into(), ..Square::default() };
            Some(row.cells(fit, size).into_iter().map(square).collect())
        }
        Value::List(items) if items.len() <= Size::MAX_SIDE.pow(2) => {
            items.iter().map(square).collect()
        }
        Value::Record(members) if members.len() <= Size::MAX_SIDE.pow(2) => {
            let is_scalar = |item: &Value| !matches!(item, Value::Record(_));
            let cells = value
                .items()
                .map(|item| square(item).filter(|_| is_scalar(item)))
                .collect::<Option<Vec<_>>>();
            // An XML row has its cells beside its attributes.
            let inner = || {
                let mut others = value.items().filter(|item| square(item).is_none());
                others
                    .next()
                    .filter(|only| is_scalar(only) && others.next().is_none())
                    .and_then(row)
            };
            cells.filter(|cells| cells.len() >= SMALLEST.get()).or_else(inner)
        }
        _ => None,
    }
}
