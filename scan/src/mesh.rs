//! The corners of a 9×9 grid's cells in a picture, and the straight picture that they give.

use std::array;

use image::RgbImage;
use imageproc::geometric_transformations::{Border, Interpolation, warp_into_with};

use crate::picture::{Picture, Point};
use crate::quad::{Quad, area};

/// The pixels along a cell in a straightened picture.
pub const CELL_PIXELS: u32 = 64;
/// The pixels around the grid in a straightened picture.
pub const MARGIN_PIXELS: u32 = 16;
/// The pixels along a straightened picture.
pub const STRAIGHTENED_SIDE: u32 = 9 * CELL_PIXELS + 2 * MARGIN_PIXELS;

/// The share of a cell by which a crossing of a straight line may be found beside it.
const MOST_WAVER: f32 = 0.07;

pub(crate) struct Mesh {
    /// By row and column.
    points: [[Point; 10]; 10],
}

impl Mesh {
    pub fn new(points: [[Point; 10]; 10]) -> Self {
        Self { points }
    }

    pub fn corners(&self) -> Quad {
        let points = &self.points;
        [points[0][0], points[0][9], points[9][9], points[9][0]]
    }

    /// The mesh that sets upright a grid whose digits look turned clockwise by so many quarters.
    pub fn turned(&self, quarters: usize) -> Self {
        let once =
            |mesh: Self| Self::new(array::from_fn(|y| array::from_fn(|x| mesh.points[x][9 - y])));
        (0..quarters).fold(Self::new(self.points), |mesh, _| once(mesh))
    }

    /// Evens out the error in finding each crossing, which would make straight lines wavy.
    pub fn steadied(self) -> Self {
        let steady = |mesh: Self| Self::new(mesh.points.map(steadied_line)).turned(1);
        steady(steady(self)).turned(2)
    }

    /// The place in the picture at so many cells across and down. Past the edge, its cells go on.
    pub fn at(&self, x: f32, y: f32) -> Point {
        let (left, top) = ((x as usize).min(8), (y as usize).min(8));
        let row = |row: &[Point; 10]| row[left].lerp(&row[left + 1], x - left as f32);
        row(&self.points[top]).lerp(&row(&self.points[top + 1]), y - top as f32)
    }

    pub fn straightened(&self, picture: &Picture) -> RgbImage {
        let cell_side = area(&self.corners()).sqrt() / 9.0;
        let level = picture.level_for(cell_side, 0.75 * CELL_PIXELS as f32);
        let source = |x: f32, y: f32| {
            let cells = |pixel: f32| (pixel + 0.5 - MARGIN_PIXELS as f32) / CELL_PIXELS as f32;
            let point = self.at(cells(x), cells(y)) / level.scale;
            (point.x - 0.5, point.y - 0.5)
        };
        let mut straight = RgbImage::new(STRAIGHTENED_SIDE, STRAIGHTENED_SIDE);
        warp_into_with(
            &level.colour,
            source,
            Interpolation::Bilinear,
            Border::Replicate,
            &mut straight,
        );
        straight
    }
}

/// Puts the points on the straight line that fits them, unless one is far from it, as at a crease.
fn steadied_line(points: [Point; 10]) -> [Point; 10] {
    let middle = points.iter().sum::<Point>() / 10.0;
    let along: Point = (0..).zip(points).map(|(at, point)| (at as f32 - 4.5) * point).sum();
    let (along, cell_side) = (along.normalize(), (points[9] - points[0]).norm() / 9.0);
    let on_line = points.map(|point| middle + along * along.dot(&(point - middle)));
    let aside = points.map(|point| along.perp(&(point - middle)) / cell_side);
    // A line that is drawn double is found now on one side and now on the other. A crease bends once.
    let bends =
        aside.windows(3).filter(|it| (it[0] - 2.0 * it[1] + it[2]).abs() > 1.5 * MOST_WAVER);
    let most = if bends.count() >= 2 { 3.0 * MOST_WAVER } else { MOST_WAVER };
    if aside.iter().all(|gap| gap.abs() <= most) { on_line } else { points }
}
