//! One rule of a puzzle.

use serde::{Deserialize, Serialize};

use super::layout::inward_step;
use super::{Layout, RuleError, RuleKind};
use crate::grid::{Cell, CellSet, Digit, Size};

/// A kind of rule, with the cells and the number that it takes. [`Rules::new`](super::Rules::new)
/// checks it.
///
/// ```
/// use nonet_core::grid::{Cell, Rule, RuleKind, Rules, Size};
///
/// let dot = Rule::new(RuleKind::WhiteDot, [Cell::new(0, 1), Cell::new(0, 0)]);
/// let rules = Rules::new(Size::NINE, [dot.clone(), Rule::new(RuleKind::AntiKnight, [])])?;
/// assert_eq!(rules.of_kind(RuleKind::WhiteDot)[0].number(), Some(1));
/// assert!(Rules::new(Size::NINE, [dot.with_number(9)]).is_err());
/// # Ok::<(), nonet_core::grid::RuleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rule {
    kind: RuleKind,
    cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    number: Option<u16>,
    #[serde(default, skip_serializing_if = "are_none")]
    digits: [Option<Digit>; 4],
}

impl Rule {
    /// A rule whose cells lie as its kind's [layout](RuleKind::layout) says.
    pub fn new(kind: RuleKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { kind, cells: cells.into_iter().collect(), number: None, digits: [None; 4] }
    }

    /// The same rule with this [number](Self::number). A kind that takes none ignores it.
    #[must_use]
    pub fn with_number(self, number: impl Into<Option<u16>>) -> Self {
        Self { number: number.into(), ..self }
    }

    /// The same quadruple with the first four of these digits.
    #[must_use]
    pub fn with_digits(self, digits: impl IntoIterator<Item = Digit>) -> Self {
        let mut digits = digits.into_iter();
        Self { digits: std::array::from_fn(|_| digits.next()), ..self }
    }

    /// A killer cage.
    pub fn cage(cells: impl IntoIterator<Item = Cell>, total: Option<u16>) -> Self {
        Self::new(RuleKind::Cage, cells).with_number(total)
    }

    /// One region of a jigsaw. A puzzle has none, or one in place of each box.
    pub fn region(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::new(RuleKind::Region, cells)
    }

    /// The diagonal from the top left to the bottom right.
    pub fn falling_diagonal() -> Self {
        Self::new(RuleKind::FallingDiagonal, Vec::new())
    }

    /// The diagonal from the bottom left to the top right.
    pub fn rising_diagonal() -> Self {
        Self::new(RuleKind::RisingDiagonal, Vec::new())
    }

    /// All the windows of windoku: one at 4×4, two at 6×6, four at 9×9 and nine at 16×16.
    pub fn windoku() -> Self {
        Self::new(RuleKind::Windoku, Vec::new())
    }

    /// What it asks.
    #[inline]
    pub fn kind(&self) -> RuleKind {
        self.kind
    }

    /// Its cells, in the order of its [`Layout`] once it is checked.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The same cells, as a set.
    #[inline]
    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// A total, a dot's difference or ratio, a whisper's gap, or the length of an arrow's circle or pill.
    /// Once it is checked, a rule that takes a number has one, unless it is a cage.
    #[inline]
    pub fn number(&self) -> Option<u16> {
        self.number
    }

    /// A quadruple's digits, in rising order once it is checked.
    pub fn digits(&self) -> impl Iterator<Item = Digit> + Clone {
        self.digits.into_iter().flatten()
    }

    /// For a clue outside the grid, the rows and columns from it to its first cell.
    pub fn inward_step(&self, size: Size) -> Option<(isize, isize)> {
        self.kind.layout().is_outside().then(|| inward_step(&self.cells, size))
    }

    /// The number of a checked rule that must have one.
    pub(crate) fn amount(&self) -> usize {
        self.number.map_or(0, usize::from)
    }

    /// The same rule in its one form, if it fits a grid of this size.
    pub(super) fn checked(mut self, size: Size) -> Result<Self, RuleError> {
        if matches!(self.kind, RuleKind::ExtraRegion | RuleKind::ShortRegion) {
            let is_short = self.cells.len() < size.get();
            self.kind = if is_short { RuleKind::ShortRegion } else { RuleKind::ExtraRegion };
        }
        let (kind, layout) = (self.kind, self.kind.layout());
        layout.arrange(kind, &mut self.cells, size)?;
        let numbers = kind.numbers(self.cells.len(), size);
        self.number = numbers.as_ref().and(self.number.or(kind.usual_number(size)));
        self.check(size)?;
        if let Some(numbers) = numbers
            && !self.number.map_or(kind == RuleKind::Cage, |it| numbers.contains(&it.into()))
        {
            let (least, most) = numbers.into_inner();
            return Err(RuleError::Number { kind, cell: self.cells[0], least, most });
        }
        let listed = if layout == Layout::Corner { self.digits } else { [None; 4] };
        let copies = |digit| listed.into_iter().flatten().filter(move |&it| it == digit);
        Ok(self.with_digits(size.digits().iter().flat_map(copies)))
    }

    /// Refuses more cells than can all differ.
    pub(super) fn check_no_more_cells_than_digits(&self, size: Size) -> Result<(), RuleError> {
        let (kind, cell, count) = (self.kind, self.cells[0], self.cell_set().len());
        if count > size.get() {
            Err(RuleError::TooLarge { kind, cell, count, size })
        } else {
            Ok(())
        }
    }
}

fn are_none(digits: &[Option<Digit>; 4]) -> bool {
    digits[0].is_none()
}
