//! What a player has written on a puzzle, and the changes that write it.

use serde::{Deserialize, Serialize};

use super::{Colour, Colours};
use crate::grid::{Cell, Digit, DigitSet, Size};

/// The player's marks on every cell. The givens are not among them.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[serde(from = "BoardJson", into = "BoardJson")]
pub struct Board {
    size: Size,
    /// In row order. A cell that is not listed is blank, so a stored board takes memory in
    /// proportion to its marks.
    squares: Vec<(Cell, Square)>,
}

/// The player's marks on one cell. Notes stay under a digit, and show again when it is erased.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    /// The digit entered.
    pub digit: Option<Digit>,
    /// Notes around the edge.
    pub corner: DigitSet,
    /// Notes in the middle.
    pub centre: DigitSet,
    /// Candidates that the player ruled out.
    pub struck: DigitSet,
    /// The cell's colours.
    pub colours: Colours,
    /// The colour of each single candidate, by [`Digit::index`].
    pub tints: [Option<Colour>; Size::MAX_SIDE],
}

const BLANK: Square = Square {
    digit: None,
    corner: DigitSet::EMPTY,
    centre: DigitSet::EMPTY,
    struck: DigitSet::EMPTY,
    colours: Colours::EMPTY,
    tints: [None; Size::MAX_SIDE],
};

/// One of the three sets of small digits in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layer {
    /// Notes around the edge.
    Corner,
    /// Notes in the middle.
    Centre,
    /// Candidates ruled out.
    Struck,
}

impl Layer {
    /// The three layers.
    pub const ALL: [Self; 3] = [Self::Corner, Self::Centre, Self::Struck];
}

/// One absolute effect on one cell, so that repeating it does no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum Change {
    /// Enters or erases a digit. `was` is what the writer saw there.
    Digit { cell: Cell, digit: Option<Digit>, was: Option<Digit> },
    /// Switches some small digits on or off.
    Notes { cell: Cell, layer: Layer, digits: DigitSet, on: bool },
    /// Switches one of the cell's colours on or off.
    Colour { cell: Cell, colour: Colour, on: bool },
    /// Colours one candidate, or takes its colour away.
    Tint { cell: Cell, digit: Digit, colour: Option<Colour> },
}

impl Change {
    /// The cell that it changes.
    pub fn cell(&self) -> Cell {
        match *self {
            Self::Digit { cell, .. }
            | Self::Notes { cell, .. }
            | Self::Colour { cell, .. }
            | Self::Tint { cell, .. } => cell,
        }
    }

    /// The change that takes this one back, if it is made on this square.
    pub(super) fn inverse(&self, square: &Square) -> Self {
        match *self {
            Self::Digit { cell, digit, .. } => {
                Self::Digit { cell, digit: square.digit, was: digit }
            }
            Self::Notes { cell, layer, digits, on } => {
                let had = square.layer(layer);
                let digits = if on { digits - had } else { digits & had };
                Self::Notes { cell, layer, digits, on: !on }
            }
            Self::Colour { cell, colour, .. } => {
                Self::Colour { cell, colour, on: square.colours.contains(colour) }
            }
            Self::Tint { cell, digit, .. } => {
                Self::Tint { cell, digit, colour: square.tints[digit.index()] }
            }
        }
    }

    /// Whether a grid of this size has its cell and its digits.
    pub(super) fn fits(&self, size: Size) -> bool {
        let digits = match *self {
            Self::Digit { digit, .. } => digit.into_iter().collect(),
            Self::Notes { digits, .. } => digits,
            Self::Tint { digit, .. } => DigitSet::of(digit),
            Self::Colour { .. } => DigitSet::EMPTY,
        };
        size.contains(self.cell()) && digits.is_subset(size.digits())
    }
}

impl Board {
    /// A board with nothing written on it.
    pub fn new(size: Size) -> Self {
        Self { size, squares: Vec::new() }
    }

    /// A blank board that lists every cell, and so finds each without a search.
    pub(super) fn with_every_cell(size: Size) -> Self {
        Self { size, squares: size.cells().map(|cell| (cell, BLANK)).collect() }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The marks on a cell.
    pub fn square(&self, cell: Cell) -> &Square {
        self.place(cell).map_or(&BLANK, |place| &self.squares[place].1)
    }

    /// Whether nothing is written on it.
    pub fn is_blank(&self) -> bool {
        self.squares.iter().all(|(_, square)| *square == BLANK)
    }

    /// Makes a change, unless it is too large for this size.
    pub fn apply(&mut self, change: &Change) {
        if !change.fits(self.size) {
            return;
        }
        let place = self.place(change.cell()).unwrap_or_else(|place| {
            self.squares.insert(place, (change.cell(), BLANK));
            place
        });
        let square = &mut self.squares[place].1;
        match *change {
            Change::Digit { digit, .. } => square.digit = digit,
            Change::Notes { layer, digits, on: true, .. } => *square.layer_mut(layer) |= digits,
            Change::Notes { layer, digits, on: false, .. } => *square.layer_mut(layer) -= digits,
            Change::Colour { colour, on, .. } => square.colours.set(colour, on),
            Change::Tint { digit, colour, .. } => square.tints[digit.index()] = colour,
        }
    }

    /// The changes that turn this board into `target`; none if their sizes differ.
    pub fn changes_to(&self, target: &Self) -> Vec<Change> {
        if self.size != target.size {
            return Vec::new();
        }
        let cells = self.size.cells();
        let (digits, mut changes): (Vec<Change>, Vec<Change>) = cells
            .flat_map(|cell| self.square(cell).changes_to(target.square(cell), cell))
            .partition(|change| matches!(change, Change::Digit { .. }));
        // Digits come last, so that they hide their peers' notes as they did on the target.
        changes.extend(digits);
        changes
    }

    /// The memory that its squares take.
    pub(crate) fn heap_bytes(&self) -> usize {
        self.squares.capacity() * size_of::<(Cell, Square)>()
    }

    /// Where the cell is listed, or else where it belongs.
    fn place(&self, cell: Cell) -> Result<usize, usize> {
        if self.squares.len() == self.size.cell_count() {
            return Ok(self.size.index(cell));
        }
        self.search(cell)
    }

    // One copy is enough for the page's download, since the board in play never needs it.
    #[inline(never)]
    fn search(&self, cell: Cell) -> Result<usize, usize> {
        self.squares.binary_search_by_key(&cell, |&(listed, _)| listed)
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && self.size.cells().all(|cell| self.square(cell) == other.square(cell))
    }
}

impl Square {
    /// The digits of one layer.
    pub fn layer(&self, layer: Layer) -> DigitSet {
        match layer {
            Layer::Corner => self.corner,
            Layer::Centre => self.centre,
            Layer::Struck => self.struck,
        }
    }

    /// The corner and centre notes together.
    pub fn notes(&self) -> DigitSet {
        self.corner | self.centre
    }

    pub(super) fn layer_mut(&mut self, layer: Layer) -> &mut DigitSet {
        match layer {
            Layer::Corner => &mut self.corner,
            Layer::Centre => &mut self.centre,
            Layer::Struck => &mut self.struck,
        }
    }

    pub(super) fn changes_to(&self, target: &Self, cell: Cell) -> Vec<Change> {
        let mut changes = Vec::new();
        if self == target {
            return changes;
        }
        for layer in Layer::ALL {
            let (old, new) = (self.layer(layer), target.layer(layer));
            for (digits, on) in [(new - old, true), (old - new, false)] {
                if !digits.is_empty() {
                    changes.push(Change::Notes { cell, layer, digits, on });
                }
            }
        }
        for colour in Colour::all() {
            let on = target.colours.contains(colour);
            if self.colours.contains(colour) != on {
                changes.push(Change::Colour { cell, colour, on });
            }
        }
        for (index, &colour) in target.tints.iter().enumerate() {
            if self.tints[index] != colour {
                changes.push(Change::Tint { cell, digit: Digit::from_index(index), colour });
            }
        }
        if self.digit != target.digit {
            changes.push(Change::Digit { cell, digit: target.digit, was: self.digit });
        }
        changes
    }
}

/// A board is stored as the changes that write it on a blank one.
#[derive(Serialize, Deserialize)]
struct BoardJson {
    size: Size,
    changes: Vec<Change>,
}

impl From<BoardJson> for Board {
    fn from(json: BoardJson) -> Self {
        let mut board = Self::new(json.size);
        json.changes.iter().for_each(|change| board.apply(change));
        board
    }
}

impl From<Board> for BoardJson {
    fn from(board: Board) -> Self {
        Self { size: board.size, changes: Board::new(board.size).changes_to(&board) }
    }
}
