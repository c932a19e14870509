//! Grows a lattice of crossings outwards from one cell. Each is sought where its neighbours put it,
//! so the lattice follows a page that is slanted, curved or creased.

use std::collections::VecDeque;

use nalgebra::{Matrix3, Matrix3x2, Vector3};

use super::crossing::{Crossing, Frame, crossing};
use crate::picture::{Picture, Point};
use crate::quad::Quad;

/// A crossing's column and row. The first cell's top left corner is at zero.
pub type Place = [i32; 2];

/// The contrast, in shades, from which a line counts as there.
pub const FAINTEST_LINE: f32 = 1.6;
/// Enough for a 25×25 grid.
const MAX_CROSSINGS: usize = 700;
const CELL_CORNERS: [Place; 4] = [[0, 0], [1, 0], [1, 1], [0, 1]];

pub struct Lattice {
    pub crossings: Vec<(Place, Crossing)>,
}

impl Lattice {
    /// Spends one of `effort` for each crossing that it tries.
    pub fn grown(picture: &Picture, cell: &Quad, effort: &mut usize) -> Self {
        let unseen = |(place, &point)| (place, Crossing { point, arms: [[0.0; 2]; 2] });
        let mut lattice =
            Self { crossings: CELL_CORNERS.into_iter().zip(cell).map(unseen).collect() };
        for _ in 0..2 {
            let settled = CELL_CORNERS.map(|at| (at, crossing(picture, &lattice.frame(at))));
            lattice.crossings = settled.to_vec();
            *effort = effort.saturating_sub(settled.len());
            if !settled.iter().all(|(_, crossing)| crossing.has_both_lines()) {
                return lattice;
            }
        }
        let mut waiting: VecDeque<_> = lattice.crossings.iter().flat_map(neighbours).collect();
        while let Some((place, axis, back)) = waiting.pop_front() {
            if lattice.get(place).is_some() || lattice.crossings.len() >= MAX_CROSSINGS {
                continue;
            }
            let frame = lattice.frame(place);
            *effort = effort.saturating_sub(1);
            let found = crossing(picture, &frame);
            if found.arms[axis][back] >= FAINTEST_LINE && found.has_both_lines() {
                lattice.crossings.push((place, found));
                waiting.extend(neighbours(&(place, found)));
            }
        }
        lattice
    }

    pub fn get(&self, place: Place) -> Option<&Crossing> {
        self.crossings.iter().find(|it| it.0 == place).map(|it| &it.1)
    }

    /// The lowest column and row, and the highest.
    pub fn bounds(&self) -> [Place; 2] {
        let along = |axis: usize| self.crossings.iter().map(move |it| it.0[axis]);
        let axes = [0, 1];
        [axes.map(|a| along(a).min().unwrap_or(0)), axes.map(|a| along(a).max().unwrap_or(0))]
    }

    /// Where the crossings put a place, by least squares. The nearest count by far the most, and
    /// one at the place itself no more than its neighbours.
    pub fn frame(&self, place: Place) -> Frame {
        let (mut spread, mut sums) = (Matrix3::<f32>::zeros(), Matrix3x2::<f32>::zeros());
        for (at, crossing) in &self.crossings {
            let steps = Vector3::new(1.0, (at[0] - place[0]) as f32, (at[1] - place[1]) as f32);
            let weighted = steps / (1.0 + steps.norm_squared()).powi(3);
            spread += weighted * steps.transpose();
            sums += weighted * crossing.point.transpose();
        }
        let fit = spread.try_inverse().unwrap_or_default() * sums;
        let row = |index: usize| Point::new(fit[(index, 0)], fit[(index, 1)]);
        Frame { origin: row(0), axes: [row(1), row(2)] }
    }
}

impl Crossing {
    pub fn has_both_lines(&self) -> bool {
        self.arms.iter().all(|arms| arms[0].max(arms[1]) >= FAINTEST_LINE)
    }
}

/// The places that a crossing's lines lead to, each with the arm that leads back.
fn neighbours(
    &(place, crossing): &(Place, Crossing),
) -> impl Iterator<Item = (Place, usize, usize)> + use<> {
    let arms = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
    arms.filter(move |&(axis, end)| crossing.arms[axis][end] >= FAINTEST_LINE).map(
        move |(axis, end)| {
            let mut next = place;
            next[axis] += 2 * end as i32 - 1;
            (next, axis, 1 - end)
        },
    )
}
