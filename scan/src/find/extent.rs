//! Decides which part of a lattice is the grid, and so what size that is.
//!
//! It goes by the inner crossings, where four arms meet, since many apps draw no outer border.

use super::lattice::{FAINTEST_LINE, Lattice, Place};

/// A crossing is taken for an inner one if it is surer than this.
const EVEN_ODDS: f32 = 0.3;
/// The sizes that are worth naming.
const SIZES: [i32; 8] = [4, 5, 6, 7, 8, 12, 16, 25];
/// In a larger lattice, such as squared paper, nine cells are a grid if their boxes show so clearly.
const CLEAR_BOXES: f32 = 0.5;

/// A square of cells in a lattice.
pub struct Extent {
    pub corner: Place,
    pub side: i32,
    /// The share of its inner crossings that show.
    pub seen: f32,
}

/// The grid that a lattice holds, if it holds one.
pub fn extent(lattice: &Lattice) -> Option<Extent> {
    let table = Table::new(lattice);
    let [low, high] = lattice.bounds();
    let best = |width: i32, height: i32, more: &dyn Fn(Place) -> f32| {
        let starts = |axis: usize, side: i32| {
            let last = high[axis] + 1 - side;
            last.min(low[axis] - 1)..=last.max(low[axis] - 1)
        };
        let corners = starts(0, width).flat_map(|x| starts(1, height).map(move |y| [x, y]));
        let scored =
            corners.map(|corner| (table.score(corner, width, height) + more(corner), corner));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
    };
    let (_, corner) = best(9, 9, &|corner| 12.0 * table.boxes(corner));
    let nine = table.score(corner, 9, 9);
    let sides = |axis: usize| 2..=(high[axis] - low[axis] + 2).min(26);
    let shapes = sides(0).flat_map(|width| sides(1).map(move |height| (width, height)));
    let any = shapes.map(|(width, height)| (best(width, height, &|_| 0.0), width, height));
    let ((score, other_corner), width, height) = any.max_by(|a, b| a.0.0.total_cmp(&b.0.0))?;
    let is_larger = width.min(height) > 10;
    let square = |corner: Place, side: i32| {
        let seen = table.score(corner, side, side) / (side - 1).pow(2) as f32 + EVEN_ODDS;
        Extent { corner, side, seen }
    };
    if is_larger && table.boxes(corner) >= CLEAR_BOXES {
        Some(square(corner, 9))
    } else if width == height && SIZES.contains(&width) && score > 0.4 * (width - 1).pow(2) as f32 {
        Some(square(other_corner, width))
    } else {
        (nine > 0.0 && !is_larger).then(|| square(corner, 9))
    }
}

/// A lattice's crossings by place, with sums that give any rectangle's score at once.
struct Table<'a> {
    lattice: &'a Lattice,
    low: Place,
    /// How surely the crossings above and to the left of each place are inner ones, in all.
    sums: Vec<Vec<f32>>,
}

impl<'a> Table<'a> {
    fn new(lattice: &'a Lattice) -> Self {
        let [low, high] = lattice.bounds();
        let arms = lattice.crossings.iter().flat_map(|it| it.1.arms.into_iter().flatten());
        let mut arms: Vec<f32> = arms.filter(|&arm| arm >= FAINTEST_LINE).collect();
        arms.sort_unstable_by(f32::total_cmp);
        let faint = arms.get(arms.len() / 4).map_or(0.0, |arm| arm / 4.0).max(FAINTEST_LINE / 1.5);
        let [width, height] = [0, 1].map(|axis| (high[axis] - low[axis] + 2) as usize);
        let mut sums = vec![vec![0.0; width]; height];
        for (place, crossing) in &lattice.crossings {
            let weakest = crossing.arms.into_iter().flatten().fold(f32::MAX, f32::min);
            let [x, y] = [0, 1].map(|axis| (place[axis] - low[axis] + 1) as usize);
            sums[y][x] = weakest.powi(2) / (weakest.powi(2) + faint.powi(2));
        }
        for y in 1..height {
            for x in 1..width {
                sums[y][x] += sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
            }
        }
        Self { lattice, low, sums }
    }

    /// Above zero if the crossings inside a rectangle of cells are mostly inner ones.
    fn score(&self, corner: Place, width: i32, height: i32) -> f32 {
        let sum = |x: i32, y: i32| {
            let index = |at: i32, count: usize| (at.max(0) as usize).min(count - 1);
            let row = &self.sums[index(corner[1] + y - self.low[1], self.sums.len())];
            row[index(corner[0] + x - self.low[0], row.len())]
        };
        let inner = sum(width, height) - sum(1, height) - sum(width, 1) + sum(1, 1);
        inner - EVEN_ODDS * ((width - 1) * (height - 1)) as f32
    }

    /// How much stronger than its other lines a 9×9 grid's box lines are, as the logarithm of the
    /// ratio. The weakest of the four counts.
    fn boxes(&self, corner: Place) -> f32 {
        let mut lines = [[FAINTEST_LINE * 8.0; 9]; 2];
        for (place, crossing) in &self.lattice.crossings {
            let at = [0, 1].map(|axis| place[axis] - corner[axis]);
            for axis in (0..2).filter(|_| at.iter().all(|at| (1..9).contains(at))) {
                lines[axis][at[1 - axis] as usize] +=
                    crossing.arms[axis][0] + crossing.arms[axis][1];
            }
        }
        let ratios = lines.map(|line| {
            let others = [1, 2, 4, 5, 7, 8].map(|at| line[at]).iter().sum::<f32>() / 6.0;
            (line[3].min(line[6]) / others).ln()
        });
        ratios[0].min(ratios[1]).max(0.0)
    }
}
