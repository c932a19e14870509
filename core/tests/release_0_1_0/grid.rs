//! What `nonet_core::grid` made public in 0.1.0.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};
use std::str::FromStr;

use nonet_core::grid::{
    Candidate, Cell, CellSet, Cells, Clash, CodeError, Digit, DigitSet, Digits, Geometry, Grid,
    House, HouseKind, LineError, Puzzle, Size, SizeError, Symbols,
};

use crate::{Json, Plain};

exhaustive_struct! { Candidate: cell: Cell, digit: Digit }
implements! { Candidate: Json + Send + Sync + Copy + Ord + Hash + Debug }

implements! { Cell: Json + Send + Sync + Copy + Ord + Hash + Display + Debug }
functions! { Cell:
    new(row: usize, col: usize) -> Cell as const;
    numbered(row: usize, col: usize) -> Option<Cell>;
    row(it: Cell) -> usize as const;
    col(it: Cell) -> usize as const;
    with(it: Cell, digit: Digit) -> Candidate as const;
    in_words(it: Cell) -> String;
}

implements! { CellSet:
    Send + Sync + Copy + Default + Ord + Hash + BitOr<Output = CellSet> + BitOrAssign +
    BitAnd<Output = CellSet> + BitAndAssign + Sub<Output = CellSet> + SubAssign +
    IntoIterator<Item = Cell> + FromIterator<Cell> + Debug
}
const _: CellSet = CellSet::EMPTY;
functions! { CellSet:
    of(cell: Cell) -> CellSet;
    contains(it: &CellSet, cell: Cell) -> bool as const;
    set(it: &mut CellSet, cell: Cell, on: bool);
    with(it: CellSet, cell: Cell) -> CellSet;
    without(it: CellSet, cell: Cell) -> CellSet;
    len(it: &CellSet) -> usize;
    is_empty(it: &CellSet) -> bool;
    is_subset(it: &CellSet, other: &CellSet) -> bool;
    first(it: &CellSet) -> Option<Cell>;
    iter(it: &CellSet) -> Cells;
}

implements! { Cells: Send + Sync + Clone + Debug + Iterator<Item = Cell> }

exhaustive_struct! { Clash: house: House, digit: Digit, cells: [Cell; 2] }
implements! { Clash: Json + Plain + Copy + Display }

open_enum! { CodeError: Version, Character(char), CutShort, Damaged, Line(LineError) }
implements! { CodeError: Send + Sync + Clone + Eq + Error + From<LineError> }

implements! { Digit:
    Json + Send + Sync + Copy + Ord + Hash + Display + Debug + TryFrom<usize, Error = String>
}
implements! { usize: From<Digit> }
functions! { Digit:
    new(value: usize) -> Option<Digit>;
    from_index(index: usize) -> Digit as const;
    from_symbol(symbol: char) -> Option<Digit>;
    get(it: Digit) -> usize as const;
    index(it: Digit) -> usize as const;
    symbol(it: Digit) -> char as const;
}

implements! { DigitSet:
    Json + Send + Sync + Copy + Default + Ord + Hash + BitOr<Output = DigitSet> + BitOrAssign +
    BitAnd<Output = DigitSet> + BitAndAssign + Sub<Output = DigitSet> + SubAssign +
    IntoIterator<Item = Digit> + FromIterator<Digit> + From<Vec<Digit>> + Debug
}
const _: DigitSet = DigitSet::EMPTY;
implements! { Vec<Digit>: From<DigitSet> }
functions! { DigitSet:
    of(digit: Digit) -> DigitSet as const;
    contains(it: DigitSet, digit: Digit) -> bool as const;
    set(it: &mut DigitSet, digit: Digit, on: bool);
    with(it: DigitSet, digit: Digit) -> DigitSet as const;
    without(it: DigitSet, digit: Digit) -> DigitSet as const;
    len(it: DigitSet) -> usize as const;
    is_empty(it: DigitSet) -> bool as const;
    is_subset(it: DigitSet, other: DigitSet) -> bool as const;
    first(it: DigitSet) -> Option<Digit>;
    single(it: DigitSet) -> Option<Digit>;
    iter(it: DigitSet) -> Digits;
}

implements! { Digits: Send + Sync + Clone + Debug + Iterator<Item = Digit> }

implements! { Geometry: Send + Sync + Debug }
functions! { Geometry:
    house_cells(it: &Geometry, house: House) -> &[Cell];
    peer_cells(it: &Geometry, cell: Cell) -> &[Cell];
    sees(it: &Geometry, cell: Cell, other: Cell) -> bool;
    shared_house(it: &Geometry, cell: Cell, other: Cell) -> Option<House>;
}

implements! { Grid: Plain + Clone + Hash + Display + FromStr<Err = LineError> }
functions! { Grid:
    empty(size: Size) -> Grid;
    size(it: &Grid) -> Size;
    value(it: &Grid, cell: Cell) -> Option<Digit>;
    values(it: &Grid) -> &[Option<Digit>];
    set_value(it: &mut Grid, cell: Cell, value: Option<Digit>);
    place(it: &mut Grid, cell: Cell, digit: Digit);
    give(it: &mut Grid, cell: Cell, digit: Digit);
    is_given(it: &Grid, cell: Cell) -> bool;
    is_fixed(it: &Grid, cell: Cell) -> bool;
    candidates(it: &Grid, cell: Cell) -> DigitSet;
    is_candidate(it: &Grid, cell: Cell, digit: Digit) -> bool;
    set_candidate(it: &mut Grid, cell: Cell, digit: Digit, on: bool);
    allowed(it: &Grid, cell: Cell) -> DigitSet;
    removed(it: &Grid) -> Vec<Candidate>;
    box_of(it: &Grid, cell: Cell) -> House;
    row_cells(it: &Grid, cell: Cell) -> &'static [Cell];
    col_cells(it: &Grid, cell: Cell) -> &'static [Cell];
    box_cells(it: &Grid, cell: Cell) -> &'static [Cell];
    empty_cells(it: &Grid) -> impl Iterator<Item = Cell> + Clone;
    filled(it: &Grid) -> impl Iterator<Item = Candidate> + Clone;
    is_full(it: &Grid) -> bool;
    is_solved(it: &Grid) -> bool;
    clashes(it: &Grid) -> impl Iterator<Item = Clash>;
}

implements! { House: Json + Send + Sync + Copy + Ord + Hash + Display + Debug }
functions! { House:
    new(kind: HouseKind, index: usize) -> House as const;
    kind(it: House) -> HouseKind as const;
    index(it: House) -> usize as const;
}

exhaustive_enum! { HouseKind: Row, Column, Box }
implements! { HouseKind: Json + Send + Sync + Copy + Debug + Ord + Hash }
const _: [HouseKind; 3] = HouseKind::ALL;
functions! { HouseKind: name(it: HouseKind) -> &'static str as const; }

open_enum! { LineError: Length(usize), Symbol { cell: Cell, symbol: char, size: Size } }
implements! { LineError: Send + Sync + Clone + Eq + Error }

implements! { Puzzle:
    Json + Plain + Clone + Hash + Display + FromStr<Err = LineError> +
    TryFrom<String, Error = CodeError>
}
implements! { String: From<Puzzle> }
functions! { Puzzle:
    empty(size: Size) -> Puzzle;
    from_values(givens: Vec<Option<Digit>>) -> Option<Puzzle>;
    from_code(text: &str) -> Result<Puzzle, CodeError>;
    with_removed(it: Puzzle, removed: impl IntoIterator<Item = Candidate>) -> Puzzle;
    size(it: &Puzzle) -> Size;
    given(it: &Puzzle, cell: Cell) -> Option<Digit>;
    set_given(it: &mut Puzzle, cell: Cell, given: Option<Digit>);
    values(it: &Puzzle) -> &[Option<Digit>];
    clues(it: &Puzzle) -> impl Iterator<Item = Candidate> + Clone;
    clue_count(it: &Puzzle) -> usize;
    removed(it: &Puzzle) -> &[Candidate];
    grid(it: &Puzzle) -> Grid;
    clash(it: &Puzzle) -> Option<Clash>;
    code(it: &Puzzle) -> String;
}

implements! { Size:
    Json + Send + Sync + Copy + Debug + Ord + Hash + Default + Display + FromStr<Err = SizeError> +
    TryFrom<usize, Error = SizeError>
}
const _: Size = Size::NINE;
const _: [Size; 7] = Size::ALL;
const _: usize = Size::MAX_SIDE;
implements! { usize: From<Size> }
functions! { Size:
    new(side: usize) -> Option<Size>;
    get(it: Size) -> usize as const;
    box_rows(it: Size) -> usize as const;
    box_cols(it: Size) -> usize as const;
    cell_count(it: Size) -> usize as const;
    index(it: Size, cell: Cell) -> usize as const;
    cell(it: Size, index: usize) -> Cell as const;
    contains(it: Size, cell: Cell) -> bool as const;
    cells(it: Size) -> impl Iterator<Item = Cell> + Clone;
    digits(it: Size) -> DigitSet as const;
    digit(it: Size, value: usize) -> Option<Digit>;
    houses(it: Size) -> impl Iterator<Item = House> + Clone;
    houses_of(it: Size, cell: Cell) -> [House; 3] as const;
    geometry(it: Size) -> &'static Geometry;
}

implements! { SizeError: Send + Sync + Clone + Eq + Error }

exhaustive_enum! { Symbols: Letters, Numbers }
implements! { Symbols: Json + Plain + Copy + Default }
functions! { Symbols: show(it: Symbols, digit: Digit) -> String; }
