//! The law of leftovers.

use super::bits::Cells;
use super::model::Model;

/// Larger leftovers hardly ever lack a digit.
const MOST_CELLS: usize = 8;

/// Pairs of cell sets that hold the same digits.
///
/// Some neighbouring lines hold the same digits as the same number of regions. So the lines' cells
/// outside the regions hold the same digits as the regions' cells outside the lines.
pub(super) fn leftovers(model: &Model) -> Vec<[Cells; 2]> {
    let side = model.side;
    let mut pairs = Vec::new();
    for lines in model.houses[..2 * side].chunks(side) {
        for first in 0..side {
            let mut band = Cells::NONE;
            for &line in &lines[first..] {
                band = band | line;
                let regions = closest_regions(band, &model.houses[2 * side..3 * side]);
                let (inside, outside) = (band - regions, regions - band);
                if (1..=MOST_CELLS).contains(&inside.len()) && !pairs.contains(&[outside, inside]) {
                    pairs.push([inside, outside]);
                }
            }
        }
    }
    pairs
}

/// As many regions as the band has lines, chosen to cover the most of it.
fn closest_regions(band: Cells, regions: &[Cells]) -> Cells {
    let side = regions.len();
    let shared: Vec<usize> = regions.iter().map(|&region| (region & band).len()).collect();
    let by_share = (0..=side)
        .rev()
        .flat_map(|most| shared.iter().zip(regions).filter(move |&(&shared, _)| shared == most));
    by_share.take(band.len() / side).fold(Cells::NONE, |all, (_, &region)| all | region)
}
