//! A jigsaw's regions, made by trading cells between neighbouring boxes.

use crate::grid::{Cell, CellSet, Rule, Size};
use crate::solve::Random;

/// Trades tried for each cell. Most are refused.
const TRIES_PER_CELL: usize = 12;

/// Regions that are connected and compact, and that look the same after a half turn.
/// Nothing says that a grid can be filled under them.
pub(super) fn random_regions(size: Size, random: &mut Random) -> Vec<Rule> {
    let boxes: Vec<CellSet> =
        size.houses().skip(2 * size.get()).map(|house| *size.geometry().house_set(house)).collect();
    let mut regions = boxes.clone();
    let (mut tries, mut plain_count) = (0, boxes.len());
    // In a grid with a centre box, that one may stay.
    while tries < TRIES_PER_CELL * size.cell_count() || plain_count > size.get() % 2 {
        tries += 1;
        if let Some(traded) = trade(&regions, size, random) {
            plain_count = traded.iter().filter(|region| boxes.contains(region)).count();
            regions = traded;
        }
    }
    regions.into_iter().map(Rule::region).collect()
}

/// The regions after two that touch have each given the other a cell, and so have their opposites.
fn trade(regions: &[CellSet], size: Size, random: &mut Random) -> Option<Vec<CellSet>> {
    let owner = |cell: Cell| regions.iter().position(|region| region.contains(cell));
    let given = size.cell(random.below(size.cell_count()));
    let (giver, taker) = (owner(given)?, owner(size.neighbours(given).nth(random.below(4))?)?);
    let rest = regions[giver].without(given);
    let mut returnable: Vec<Cell> = regions[taker].iter().collect();
    returnable
        .retain(|&cell| giver != taker && size.neighbours(cell).any(|next| rest.contains(next)));
    let returned = *returnable.get(random.below(returnable.len()))?;

    let last = size.get() - 1;
    let opposite = |cell: Cell| Cell::new(last - cell.row(), last - cell.col());
    let mut traded = regions.to_vec();
    for (cell, to) in [(given, taker), (returned, giver)] {
        for (cell, to) in [(cell, to), (opposite(cell), last - to)] {
            traded.iter_mut().enumerate().for_each(|(index, region)| region.set(cell, index == to));
        }
    }
    let is_turned = |index: usize| {
        traded[index].iter().map(opposite).collect::<CellSet>() == traded[last - index]
    };
    let mut changed = (0..=last).filter(|&index| traded[index] != regions[index]);
    changed.all(|index| is_turned(index) && is_well_cut(traded[index], size)).then_some(traded)
}

/// Whether the region has the right size, is in one piece, and has no long thin arm.
fn is_well_cut(region: CellSet, size: Size) -> bool {
    let inner_edges =
        |cell: Cell| size.neighbours(cell).filter(|&next| region.contains(next)).count();
    let outline: usize = region.iter().map(|cell| 4 - inner_edges(cell)).sum();
    let mut reached: Vec<Cell> = region.first().into_iter().collect();
    let mut rest = region - reached.iter().copied().collect();
    while let Some(cell) = reached.pop() {
        for next in size.neighbours(cell) {
            reached.extend(rest.contains(next).then_some(next));
            rest.set(next, false);
        }
    }
    let longest_outline = 2 * (size.box_rows() + size.box_cols()) + size.get() / 2;
    region.len() == size.get() && rest.is_empty() && outline <= longest_outline
}
