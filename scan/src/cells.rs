//! What shows in each cell of a straightened grid.

use image::RgbImage;

use crate::mesh::{CELL_PIXELS, MARGIN_PIXELS};
use crate::network::{CellPrediction, INPUT_SIDE, logistic, look_at};
use crate::picture::shade_of;

/// The pixels at each side of a cell that may show its lines, and are left out of its ink.
const LINE_PIXELS: u32 = 12;
/// So many of a digit's pixels, those least like the ground, give its ink.
const INK_PIXELS: usize = 20;

/// No proper puzzle has fewer clues.
pub const FEWEST_CLUES: usize = 17;
/// A digit is a pencil mark if it is below this share of the usual height, and this of a cell's.
const MARK_SHARE: f32 = 0.75;
const TALLEST_MARK: f32 = 0.31;
/// The share by which the network may be wrong about a height.
const HEIGHT_ERROR: f32 = 0.035;

pub struct SeenCell {
    pub sight: CellPrediction,
    /// Red, green and blue.
    pub ink: [f32; 3],
    pub ground: [f32; 3],
}

/// The cells, row by row.
pub fn seen_cells(grid: &RgbImage) -> Vec<SeenCell> {
    let mut cells: Vec<SeenCell> = (0..81).map(|index| SeenCell::new(grid, index)).collect();
    // One app's digits are as small as another's pencil marks, so the tallest digits set the scale.
    let mut heights: Vec<f32> =
        cells.iter().filter(|it| it.digit() > 0).map(|it| it.sight.height).collect();
    heights.sort_by(|a, b| b.total_cmp(a));
    let usual = heights.get(heights.len().min(FEWEST_CLUES) / 2).copied().unwrap_or(0.0);
    let tallest_mark = (MARK_SHARE * usual).min(TALLEST_MARK);
    for CellPrediction { digits, height, .. } in cells.iter_mut().map(|cell| &mut cell.sight) {
        let is_large = logistic((*height / tallest_mark).max(0.01).ln() / HEIGHT_ERROR);
        *digits = digits.map(|chance| chance * is_large);
        digits[0] += 1.0 - is_large;
    }
    cells
}

impl SeenCell {
    fn new(grid: &RgbImage, index: usize) -> Self {
        let [left, top] = [index % 9, index / 9].map(|at| MARGIN_PIXELS + at as u32 * CELL_PIXELS);
        let colour = |x: u32, y: u32| grid.get_pixel(x, y).0.map(f32::from);
        let around = INPUT_SIDE as u32 - CELL_PIXELS / 2;
        let halved = |at: u32| {
            let (x, y) = (
                left - around + at % INPUT_SIDE as u32 * 2,
                top - around + at / INPUT_SIDE as u32 * 2,
            );
            shade_of(mean(&[
                colour(x, y),
                colour(x + 1, y),
                colour(x, y + 1),
                colour(x + 1, y + 1),
            ]))
        };
        let shades: Vec<f32> = (0..INPUT_SIDE.pow(2) as u32).map(halved).collect();

        let inner = LINE_PIXELS..CELL_PIXELS - LINE_PIXELS;
        let places = inner.clone().flat_map(|y| inner.clone().map(move |x| (left + x, top + y)));
        let mut pixels: Vec<[f32; 3]> = places.map(|(x, y)| colour(x, y)).collect();
        let middle = pixels.len() / 2;
        let ground = *pixels.select_nth_unstable_by_key(middle, |&it| shade_of(it) as u8).1;
        let likeness =
            |pixel: &[f32; 3]| -(0..3).map(|at| (pixel[at] - ground[at]).abs()).sum::<f32>() as i32;
        let ink = mean(pixels.select_nth_unstable_by_key(INK_PIXELS, likeness).0);
        Self { sight: look_at(&shades), ink, ground }
    }

    /// The likeliest digit, or 0 for none.
    pub fn digit(&self) -> u8 {
        let chances = &self.sight.digits;
        (0..10).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0) as u8
    }

    /// The chance of that.
    pub fn sureness(&self) -> f32 {
        self.sight.digits[usize::from(self.digit())]
    }
}

fn mean(colours: &[[f32; 3]]) -> [f32; 3] {
    [0, 1, 2].map(|at| colours.iter().map(|colour| colour[at]).sum::<f32>() / colours.len() as f32)
}
