//! The 9×9 solver, which works on a band of three rows at a time.
//!
//! A band has 27 cells, so the places left for one digit in one band fit in a word: bit
//! `9 * row + column`. The grid is 27 such words, small enough to copy at every guess.
//!
//! The three cells that a row shares with a box are a *mini-row*. A digit goes once in each row of
//! a band and once in each box, so it lies in three of the nine mini-rows, in one of six ways:
//!
//! ```text
//! x . .    x . .    . x .    . x .    . . x    . . x
//! . x .    . . x    x . .    . . x    x . .    . x .
//! . . x    . x .    . . x    x . .    . x .    x . .
//! ```
//!
//! A mini-row that is in none of the ways still possible can be cleared. One table look-up does
//! that for the whole band, which covers its hidden singles, pointing and claiming at once.
//! A second look-up finds the boxes in which the digit is down to one column, and clears that
//! column in the other two bands. Naked singles come from counting all 27 cells in parallel.

use super::problem::{Problem, Search, Stop};
use crate::grid::Digit;

const BAND: u32 = (1 << 27) - 1;
const FIRST_ROW: u32 = 0o777;
const FIRST_COLUMN: u32 = 0o001_001_001;
const FIRST_BOX: u32 = 0o007_007_007;

const WORK_TO_LOAD: u64 = 60;
const WORK_PER_GUESS: u64 = 30;

pub(super) fn search(problem: Problem, search: &mut Search) -> Result<(), Stop> {
    search.budget.spend(WORK_TO_LOAD)?;
    Bands::of(problem).search(search)
}

#[derive(Clone, Copy)]
struct Bands {
    /// By band and digit, the cells that hold the digit or still may.
    places: [[u32; 9]; 3],
    /// What `places` was when its consequences were last drawn.
    settled: [[u32; 9]; 3],
    /// By band, the cells whose digit is not known yet.
    open: [u32; 3],
}

/// Some cell has no digit left, or some digit has no place.
struct DeadEnd;

impl Bands {
    fn of(problem: Problem) -> Self {
        let mut places = [[BAND; 9]; 3];
        for (places, values) in places.iter_mut().zip(problem.values.chunks_exact(27)) {
            let mut filled = 0;
            for (bit, value) in values.iter().enumerate() {
                filled |= u32::from(value.is_some()) << bit;
            }
            let mut given = [0; 9];
            for bit in bits(filled) {
                let digit = values[bit].map_or(0, Digit::index);
                given[digit] |= 1 << bit;
                places[digit] &= !PEERS_IN_BAND[bit];
            }
            for (places, given) in places.iter_mut().zip(given) {
                *places &= !filled | given;
            }
        }
        for gone in problem.removed {
            let index = problem.size.index(gone.cell);
            places[index / 27][gone.digit.index()] &= !(1 << (index % 27));
        }
        Self { places, settled: [[u32::MAX; 9]; 3], open: [BAND; 3] }
    }

    fn search(&mut self, search: &mut Search) -> Result<(), Stop> {
        loop {
            search.budget.spend(WORK_PER_GUESS)?;
            let Ok(pairs) = self.propagate() else { return search.dead_end() };
            let Some((band, bit)) = self.cell_to_guess(pairs) else {
                return search.solved(|| self.digits());
            };
            let holds = |&digit: &usize| self.places[band][digit] >> bit & 1 == 1;
            let digit = (0..9).find(holds).unwrap_or(0);
            let mut guess = *self;
            guess.places[band][digit] &= !PEERS_IN_BAND[bit];
            guess.search(search)?;
            self.places[band][digit] &= !(1 << bit);
        }
    }

    /// Draws consequences until there are no more. Returns the cells with two candidates.
    fn propagate(&mut self) -> Result<[u32; 3], DeadEnd> {
        loop {
            while self.settle_band::<0>()? | self.settle_band::<1>()? | self.settle_band::<2>()? {}
            let mut pairs = [0; 3];
            let mut any_single = false;
            for (band, places) in self.places.iter_mut().enumerate() {
                let [one, two, three] = at_least(places);
                if one != BAND {
                    return Err(DeadEnd);
                }
                pairs[band] = two & !three;
                let singles = self.open[band] & !two;
                if singles != 0 {
                    any_single = true;
                    for places in places {
                        bits(*places & singles).for_each(|bit| *places &= !PEERS_IN_BAND[bit]);
                    }
                }
            }
            if !any_single {
                return Ok(pairs);
            }
        }
    }

    /// Draws the consequences of each word of a band that has changed, and says whether any had.
    #[inline(always)]
    fn settle_band<const AT: usize>(&mut self) -> Result<bool, DeadEnd> {
        let mut changed = 0;
        for digit in 0..9 {
            changed |= u32::from(self.places[AT][digit] != self.settled[AT][digit]) << digit;
        }
        for digit in bits(changed) {
            let places = self.places[AT][digit];
            let rows = [places & FIRST_ROW, places >> 9 & FIRST_ROW, places >> 18 & FIRST_ROW];
            let [top, middle, bottom] = rows.map(|row| usize::from(BOXES_OF_ROW[row as usize]));
            let ways = WAYS[(top | middle << 3 | bottom << 6) % 512];
            let places = places & ways.possible;
            if places == 0 {
                return Err(DeadEnd);
            }

            let columns =
                LONE_COLUMNS[((places | places >> 9 | places >> 18) & FIRST_ROW) as usize];
            self.places[(AT + 1) % 3][digit] &= !columns;
            self.places[(AT + 2) % 3][digit] &= !columns;

            // Where a box has only one mini-row and one column left, they cross at the digit.
            let solved = ways.certain & columns;
            self.open[AT] &= !solved;
            self.places[AT].iter_mut().for_each(|other| *other &= !solved);
            self.places[AT][digit] = places;
            self.settled[AT][digit] = places;
        }
        Ok(changed != 0)
    }

    /// Of the cells with fewest candidates, the one with most open peers: it decides most.
    fn cell_to_guess(&self, pairs: [u32; 3]) -> Option<(usize, usize)> {
        let mut choices = pairs;
        if choices == [0; 3] {
            let many = self.places.each_ref().map(|places| at_least::<4>(places)[3]);
            choices = [0, 1, 2].map(|band| self.open[band] & !many[band]);
        }
        if choices == [0; 3] {
            choices = self.open;
        }
        let mut best = 0;
        for (band, cells) in choices.into_iter().enumerate() {
            let [here, next, last] = [0, 1, 2].map(|step| self.open[(band + step) % 3]);
            for bit in bits(cells) {
                let column = FIRST_COLUMN << (bit % 9);
                let elsewhere = u64::from(next & column) << 32 | u64::from(last & column) << 33;
                let peers = (u64::from(here & PEERS_IN_BAND[bit]) | elsewhere).count_ones();
                best = best.max((peers as usize + 1) << 8 | band << 5 | bit);
            }
        }
        (best != 0).then_some((best >> 5 & 3, best & 31))
    }

    fn digits(&self) -> Vec<Digit> {
        let mut digits = vec![Digit::from_index(0); 81];
        for (cells, places) in digits.chunks_exact_mut(27).zip(&self.places) {
            for (digit, &places) in places.iter().enumerate() {
                bits(places).for_each(|bit| cells[bit] = Digit::from_index(digit));
            }
        }
        digits
    }
}

/// The cells of a band with at least one candidate, at least two, and so on.
#[inline(always)]
fn at_least<const MOST: usize>(places: &[u32; 9]) -> [u32; MOST] {
    let mut cells = [0; MOST];
    for &places in places {
        for count in (1..MOST).rev() {
            cells[count] |= cells[count - 1] & places;
        }
        cells[0] |= places;
    }
    cells
}

/// The places of the set bits, lowest first.
#[inline(always)]
pub(super) fn bits(mut word: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// What the six ways leave of a set of mini-rows, as cells.
#[derive(Clone, Copy)]
struct Ways {
    /// The mini-rows in some way.
    possible: u32,
    /// The mini-rows in every way.
    certain: u32,
}

/// An array whose entries are computed while compiling.
macro_rules! table {
    ($length:literal, $zero:expr, $entry:ident) => {{
        let mut table = [$zero; $length];
        let mut index = 0;
        while index < $length {
            table[index] = $entry(index as u32);
            index += 1;
        }
        table
    }};
}

static PEERS_IN_BAND: [u32; 27] = table!(27, 0, peers_in_band);
static BOXES_OF_ROW: [u8; 512] = table!(512, 0, boxes_of_row);
static WAYS: [Ways; 512] = table!(512, Ways { possible: 0, certain: 0 }, ways);
static LONE_COLUMNS: [u32; 512] = table!(512, 0, lone_columns);

const fn peers_in_band(bit: u32) -> u32 {
    (FIRST_ROW << (bit / 9 * 9) | FIRST_BOX << (bit % 9 / 3 * 3)) & !(1 << bit)
}

/// One bit for each of the three boxes in which a row has a place.
const fn boxes_of_row(row: u32) -> u8 {
    (row & 0o7 != 0) as u8 | ((row & 0o70 != 0) as u8) << 1 | ((row & 0o700 != 0) as u8) << 2
}

/// `mini_rows` has bit `3 * row + box` set for each mini-row with a place.
const fn ways(mini_rows: u32) -> Ways {
    const BOX_BY_ROW: [[u32; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let mut ways = Ways { possible: 0, certain: BAND };
    let mut way = 0;
    while way < BOX_BY_ROW.len() {
        let [top, middle, bottom] = BOX_BY_ROW[way];
        let needed = 1 << top | 1 << (3 + middle) | 1 << (6 + bottom);
        if mini_rows & needed == needed {
            let cells = 0o7 << (3 * top) | 0o7 << (9 + 3 * middle) | 0o7 << (18 + 3 * bottom);
            ways.possible |= cells;
            ways.certain &= cells;
        }
        way += 1;
    }
    ways
}

/// The cells of those of the columns that are the only one in their box.
const fn lone_columns(columns: u32) -> u32 {
    const fn if_alone(in_box: u32) -> u32 {
        if in_box.is_power_of_two() { in_box } else { 0 }
    }
    (if_alone(columns & 0o7) | if_alone(columns & 0o70) | if_alone(columns & 0o700)) * FIRST_COLUMN
}
