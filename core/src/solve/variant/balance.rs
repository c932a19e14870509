//! Some rows have the same total as that many columns.
//!
//! Without the cells that they share, the rows are one side of a balance and the columns the other.
//! Setters lay thermometers, arrows and clones across it, so that nearly every cell cancels, and the
//! few that are left have little room. A search alone takes millions of guesses to count that.

use super::bits::{Candidates, Cells, Digits, highest, lowest, ones};
use super::board_rules::{BoardRules, Difference};
use super::grouped_sum::GroupedSum;
use super::removals::{DeadEnd, Removals};

/// A larger grid has too many sets of lines to try.
const MOST_SIDE: usize = 9;
const MOST_CELLS_LEFT: usize = 8;
const MOST_BALANCES: usize = 6;

pub(super) struct Balance {
    cells: Vec<u8>,
    /// The cells that do not cancel. They and the steps make up its total.
    rest: GroupedSum,
    /// A higher cell, a lower one, and their least difference.
    steps: Vec<(u8, u8, i32)>,
}

/// The balances with the fewest cells left. It adds its work to `work`.
pub(super) fn balances(rules: &BoardRules, work: &mut u64) -> Vec<Balance> {
    let side = rules.side;
    if side > MOST_SIDE {
        return Vec::new();
    }
    let differences: Vec<Difference> = usable_differences(rules);
    let lengths: Vec<usize> =
        differences.iter().map(|it| (it.added | it.subtracted).len()).collect();
    let rows = line_sets(&rules.houses[..side], &differences, |it| [it.added, it.subtracted]);
    let columns =
        line_sets(&rules.houses[side..2 * side], &differences, |it| [it.subtracted, it.added]);
    let mut by_cells_left: [Vec<Balance>; MOST_CELLS_LEFT + 1] = Default::default();
    for (count, (rows, columns)) in rows.iter().zip(&columns).enumerate() {
        for (&(rows, fit_rows), &(columns, fit_columns)) in
            rows.iter().flat_map(|rows| columns.iter().map(move |columns| (rows, columns)))
        {
            let fitting = || ones(fit_rows & fit_columns);
            let most_cancelled: usize = fitting().map(|index| lengths[index]).sum();
            if most_cancelled > 0 && most_cancelled + MOST_CELLS_LEFT >= 2 * count * (side - count)
            {
                let sides = [rows - columns, columns - rows];
                add_balance(rules, sides, fitting().map(|at| differences[at]), &mut by_cells_left);
                *work += 10;
            }
        }
        *work += (rows.len() * columns.len()) as u64 / 2;
    }
    by_cells_left.into_iter().flatten().take(MOST_BALANCES).collect()
}

/// As many as a word has bits. An exact one may lie either way round.
fn usable_differences(rules: &BoardRules) -> Vec<Difference> {
    let of_cage = |&(added, least): &(Cells, i32)| Difference {
        added,
        subtracted: Cells::NONE,
        least,
        is_exact: true,
    };
    let both_ways = |it: Difference| {
        let turned =
            Difference { added: it.subtracted, subtracted: it.added, least: -it.least, ..it };
        [it].into_iter().chain(it.is_exact.then_some(turned))
    };
    let all = rules.differences.iter().copied().chain(rules.totals.iter().map(of_cage));
    all.flat_map(both_ways).take(u64::BITS as usize).collect()
}

/// The cells of each set of lines, by its number of lines. Each comes with a bit for the differences
/// whose first `parts` are inside it, and whose second are outside.
fn line_sets(
    lines: &[Cells],
    differences: &[Difference],
    parts: fn(&Difference) -> [Cells; 2],
) -> Vec<Vec<(Cells, u64)>> {
    let mut by_count = vec![Vec::new(); lines.len() + 1];
    for chosen in 0..1_u32 << lines.len() {
        let cells = ones(chosen).fold(Cells::NONE, |all, line| all | lines[line]);
        let fits =
            |[inside, outside]: [Cells; 2]| inside.is_subset(cells) && (outside & cells).is_empty();
        let fitting =
            differences.iter().rev().fold(0, |bits, it| bits << 1 | u64::from(fits(parts(it))));
        by_count[chosen.count_ones() as usize].push((cells, fitting));
    }
    by_count
}

/// Cancels the differences that do not overlap, and lists the balance by the cells that it has left.
fn add_balance(
    rules: &BoardRules,
    [mut added, mut subtracted]: [Cells; 2],
    differences: impl Iterator<Item = Difference>,
    by_cells_left: &mut [Vec<Balance>],
) {
    let (mut total, mut steps) = (0, Vec::new());
    for it in differences {
        if it.added.is_subset(added) && it.subtracted.is_subset(subtracted) {
            (added, subtracted) = (added - it.added, subtracted - it.subtracted);
            if it.is_exact {
                total -= it.least;
            } else {
                let pair = it.added.iter().zip(it.subtracted.iter());
                steps.extend(pair.map(|(high, low)| (high, low, it.least)));
            }
        }
    }
    let left: Cells = added | subtracted;
    let Some(known) = by_cells_left.get_mut(left.len()) else { return };
    let stepped: Cells = steps.iter().flat_map(|&(high, low, _)| [high, low]).collect();
    let cells: Vec<u8> = (left | stepped).iter().collect();
    if !cells.is_empty() && known.len() < MOST_BALANCES && known.iter().all(|it| it.cells != cells)
    {
        let weighted = |cells: Cells, weight: i32| cells.iter().map(move |cell| (cell, weight));
        let terms: Vec<(u8, i32)> = weighted(added, 1).chain(weighted(subtracted, -1)).collect();
        known.push(Balance { cells, rest: GroupedSum::new(rules, &terms, total), steps });
    }
}

impl Balance {
    #[inline]
    pub(super) fn cells(&self) -> &[u8] {
        &self.cells
    }

    #[inline]
    pub(super) fn work(&self) -> u64 {
        self.rest.work() + self.steps.len() as u64
    }

    /// Bounds the cells that are left, and the height of each step, by the extremes of all the others.
    #[inline(never)]
    pub(super) fn revise(
        &self,
        candidates: &Candidates,
        removals: &mut Removals,
    ) -> Result<(), DeadEnd> {
        let digits = |cell: u8| candidates[usize::from(cell)];
        let least = |&(high, low, gap): &(u8, u8, i32)| {
            gap.max(lowest(digits(high)) - highest(digits(low)))
        };
        let most = |&(high, low, _): &(u8, u8, i32)| highest(digits(high)) - lowest(digits(low));
        let (mut rise, mut fall) = self.rest.room(candidates)?;
        rise -= self.steps.iter().map(least).sum::<i32>();
        fall += self.steps.iter().map(most).sum::<i32>();
        self.rest.narrow(rise, fall, candidates, removals)?;
        for step @ &(high, low, gap) in &self.steps {
            if least(step) + rise < most(step) {
                let (mut above, mut below): (Digits, Digits) = (0, 0);
                for height in gap..=least(step) + rise {
                    (above, below) =
                        (above | digits(low) << height, below | digits(high) >> height);
                }
                removals.push(high, digits(high) & !above);
                removals.push(low, digits(low) & !below);
            }
        }
        Ok(())
    }
}
