//! Finds where two lines of the grid meet, near where that is expected.

use std::array;

use crate::picture::{Level, Picture, Point};

/// Samples across a line, for each cell's width.
const SAMPLES_IN_A_CELL: f32 = 32.0;
/// How many samples a line may be from where it is expected.
const REACH: usize = 8;
/// How many samples from a line's middle the ground beside it is taken, for thin and thick lines.
const HALF_WIDTHS: [usize; 3] = [2, 3, 5];
/// How many samples to the side each part of an arm may be, as beyond a crease, and what it then
/// counts for.
const SLANTS: [([isize; PARTS], f32); 3] =
    [([0; 4], 1.0), ([1, 2, 3, 4], 0.5), ([-1, -2, -3, -4], 0.5)];
const SAMPLES: usize = 2 * (REACH + HALF_WIDTHS[2] + PARTS) + 1;
/// A line must show in each of so many parts of a cell's side, which a digit's stroke does not.
const PARTS: usize = 4;
const SAMPLES_IN_A_PART: usize = 3;
/// The edge of a highlight is a line too, but must count for less than a thick line's middle.
const EDGE_WEIGHT: f32 = 0.3;

/// Where a crossing is expected, and the steps from it to the next across and down.
#[derive(Clone, Copy)]
pub struct Frame {
    pub origin: Point,
    pub axes: [Point; 2],
}

impl Frame {
    pub fn cell_side(&self) -> f32 {
        (self.axes[0].norm() + self.axes[1].norm()) / 2.0
    }
}

#[derive(Clone, Copy)]
pub struct Crossing {
    pub point: Point,
    /// The contrast of the lines that leave it, in shades: left and right, then up and down.
    pub arms: [[f32; 2]; 2],
}

pub fn crossing(picture: &Picture, frame: &Frame) -> Crossing {
    let level = picture.level_for(frame.cell_side(), 0.9 * SAMPLES_IN_A_CELL);
    let mut found = Crossing { point: frame.origin, arms: [[0.0; 2]; 2] };
    for axis in 0..2 {
        let (along, across) = (frame.axes[axis], frame.axes[1 - axis] / SAMPLES_IN_A_CELL);
        let arms = [-along, along].map(|arm| contrasts(level, frame.origin, arm, across));
        let worth = |at: usize| {
            let distance = (at as f32 - REACH as f32) / REACH as f32;
            (arms[0][at].sqrt() + arms[1][at].sqrt() + 0.5) * (1.0 - 0.4 * distance * distance)
        };
        let best = (0..=2 * REACH).max_by(|&a, &b| worth(a).total_cmp(&worth(b))).unwrap_or(REACH);
        found.point += across * (best as f32 - REACH as f32);
        // A slanting line is a sample to one side in one arm, and to the other in the other.
        let near = best.saturating_sub(1)..=(best + 1).min(2 * REACH);
        found.arms[axis] = arms.map(|arm| arm[near.clone()].iter().copied().fold(0.0, f32::max));
    }
    found
}

/// For each step to the side, the contrast of a line that runs along the whole of an arm.
fn contrasts(level: &Level, origin: Point, arm: Point, step: Point) -> [f32; 2 * REACH + 1] {
    let mut parts = [[0.0; SAMPLES]; PARTS];
    let count = PARTS * SAMPLES_IN_A_PART;
    for index in 0..count {
        let share = 0.12 + 0.76 * index as f32 / (count - 1) as f32;
        let first = origin + arm * share - step * (SAMPLES / 2) as f32;
        for (at, sum) in parts[index / SAMPLES_IN_A_PART].iter_mut().enumerate() {
            *sum += level.shade_at(first + step * at as f32) / SAMPLES_IN_A_PART as f32;
        }
    }
    // For each part and place, how far the line there is below and above its sides, and its edge.
    let shown = parts.map(|part| {
        array::from_fn::<_, { 2 * (REACH + PARTS) + 1 }, _>(|offset| {
            let rise = |by: isize| {
                part[(offset + HALF_WIDTHS[2]).wrapping_add_signed(by)]
                    - part[offset + HALF_WIDTHS[2]]
            };
            let sides = HALF_WIDTHS.map(|half| [rise(-(half as isize)), rise(half as isize)]);
            let dark = sides.map(|[near, far]| near.min(far)).into_iter().fold(0.0, f32::max);
            let light = sides.map(|[near, far]| -near.max(far)).into_iter().fold(0.0, f32::max);
            let edge = EDGE_WEIGHT * (rise(1) - rise(-1));
            [dark, light, edge, -edge]
        })
    });
    array::from_fn(|offset| {
        let along = |(slant, worth): ([isize; PARTS], f32)| {
            let in_part =
                |part: usize| shown[part][(offset + PARTS).wrapping_add_signed(slant[part])];
            let weakest =
                |kind: usize| (0..PARTS).map(|part| in_part(part)[kind]).fold(f32::MAX, f32::min);
            worth * (0..4).map(weakest).fold(0.0, f32::max)
        };
        SLANTS.map(along).into_iter().fold(0.0, f32::max)
    })
}
