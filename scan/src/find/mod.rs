//! Finds the grids in a picture, by their lines alone.

mod crossing;
mod extent;
mod holes;
mod lattice;

use std::array;

use imageproc::geometric_transformations::Projection;

use self::crossing::{Crossing, crossing};
use self::extent::extent;
use self::lattice::Lattice;
use crate::mesh::Mesh;
use crate::picture::{Picture, Point};
use crate::quad::{Quad, area, contains, middle, middle_ninth};

/// How many crossings are tried in one picture. It bounds the time that a busy one takes.
const EFFORT: usize = 6000;
/// A smaller cell shows no digit that can be read.
const MIN_CELL_SIDE: f32 = 9.0;
/// A crossing that is further than this share of a cell from where its neighbours put it is wrong.
const MAX_STRAY: f32 = 0.1;

/// No other grid is sought inside one of which this share of the crossings shows.
const WELL_SEEN: f32 = 0.75;
/// What it counts for that a grid's boxes show, if its cells do not.
const ONLY_BOXES_SEEN: f32 = 0.6;

/// What may be a grid.
pub struct Found {
    pub corners: Quad,
    /// How many cells it has along a side.
    pub side: usize,
    /// It has one if its side is nine.
    pub mesh: Option<Mesh>,
    /// The share of its inner crossings that show.
    pub seen: f32,
}

impl Found {
    fn is_same_as(&self, other: &Self) -> bool {
        let near = MAX_STRAY * area(&self.corners).sqrt() / self.side as f32;
        let is_shared = |corner: &Point| other.corners.iter().any(|it| (it - corner).norm() < near);
        self.side == other.side && self.corners.iter().all(is_shared)
    }
}

/// The grids, the likeliest to be meant first: one that is large, and near the middle.
pub fn grids(picture: &Picture) -> Vec<Found> {
    let (mut found, mut effort) = (Vec::<Found>::new(), EFFORT);
    let mut explored: Vec<(Point, f32)> = Vec::new();
    // Where blur has opened the thin lines, a hole is a box, and its middle ninth a cell.
    for cell in holes::holes(picture).iter().flat_map(|hole| [*hole, middle_ninth(hole)]) {
        let (centre, side) = (middle(&cell), area(&cell).sqrt());
        let is_explored = |&(point, pitch): &(Point, f32)| {
            (0.75..1.2).contains(&(side / pitch)) && (point - centre).norm() < 0.8 * pitch
        };
        let is_in_grid = |grid: &Found| {
            grid.side >= 9 && grid.seen > WELL_SEEN && contains(&grid.corners, centre)
        };
        let is_known = explored.iter().any(is_explored) || found.iter().any(is_in_grid);
        if effort == 0 || side < MIN_CELL_SIDE || is_known {
            continue;
        }
        let lattice = Lattice::grown(picture, &cell, &mut effort);
        let grid = grid_in(picture, &lattice);
        if lattice.crossings.len() > 12 {
            let pitch = lattice.frame([0, 0]).cell_side();
            explored.extend(lattice.crossings.iter().map(|it| (it.1.point, pitch)));
        }
        found.extend(grid);
    }
    let worth = |grid: &Found| {
        let off_centre =
            (middle(&grid.corners) - picture.size() / 2.0).norm() / picture.size().norm();
        // Every second or third line of a grid makes a grid too, as large but with fewer cells.
        let is_coarse = grid.side < 9
            && found.iter().any(|finer| {
                finer.side > grid.side
                    && finer.seen > ONLY_BOXES_SEEN
                    && contains(&finer.corners, middle(&grid.corners))
            });
        area(&grid.corners)
            * (1.0 - off_centre)
            * grid.seen.powi(2)
            * if is_coarse { 0.0 } else { 1.0 }
    };
    let worths: Vec<f32> = found.iter().map(worth).collect();
    let mut ranked: Vec<(f32, Found)> = worths.into_iter().zip(found).collect();
    ranked.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
    let mut distinct: Vec<Found> = Vec::new();
    for (_, grid) in ranked {
        if !distinct.iter().any(|known| known.is_same_as(&grid)) {
            distinct.push(grid);
        }
    }
    distinct
}

fn grid_in(picture: &Picture, lattice: &Lattice) -> Option<Found> {
    let corners = |[x, y]: [i32; 2], side: i32| {
        let places = [[x, y], [x + side, y], [x + side, y + side], [x, y + side]];
        places.map(|place| lattice.get(place).map_or(lattice.frame(place).origin, |it| it.point))
    };
    let [low, high] = lattice.bounds();
    match extent(lattice) {
        Some(extent) => Some(Found {
            corners: corners(extent.corner, extent.side),
            side: extent.side as usize,
            mesh: (extent.side == 9).then(|| mesh(picture, lattice, extent.corner)),
            seen: extent.seen,
        }),
        None if [high[0] - low[0], high[1] - low[1]] == [3, 3] && lattice.crossings.len() > 12 => {
            let corners = corners(low, 3);
            let mesh = Some(mesh_within(picture, &corners)?);
            Some(Found { corners, side: 9, mesh, seen: ONLY_BOXES_SEEN })
        }
        None => None,
    }
}

/// The mesh of a 9×9 grid whose corners are about here.
pub fn mesh_within(picture: &Picture, corners: &Quad) -> Option<Mesh> {
    let turns = [0, 1, 2, 3].map(|at| {
        (corners[(at + 1) % 4] - corners[at]).perp(&(corners[(at + 3) % 4] - corners[at]))
    });
    if !turns.iter().all(|&turn| turn >= (9.0 * MIN_CELL_SIDE).powi(2) / 2.0) {
        return None;
    }
    let square = [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)];
    let projection = Projection::from_control_points(square, corners.map(|it| (it.x, it.y)))?;
    let unseen = |index: i32| {
        let place = [index % 10, index / 10];
        let (x, y) = projection * (place[0] as f32, place[1] as f32);
        (place, Crossing { point: Point::new(x, y), arms: [[0.0; 2]; 2] })
    };
    let mut lattice = Lattice { crossings: (0..100).map(unseen).collect() };
    for _ in 0..2 {
        let settled = |&(place, _): &(_, Crossing)| {
            let frame = lattice.frame(place);
            let found = crossing(picture, &frame);
            (
                place,
                if found.has_both_lines() {
                    found
                } else {
                    Crossing { point: frame.origin, ..found }
                },
            )
        };
        lattice.crossings = lattice.crossings.iter().map(settled).collect();
    }
    Some(mesh(picture, &lattice, [0, 0]))
}

/// The 9×9 grid at a place in a lattice, with what is missing or astray filled in.
fn mesh(picture: &Picture, lattice: &Lattice, [left, top]: [i32; 2]) -> Mesh {
    let mut inside = Lattice { crossings: lattice.crossings.clone() };
    inside
        .crossings
        .retain(|([x, y], _)| (0..10).contains(&(x - left)) && (0..10).contains(&(y - top)));
    let point = |x: usize, y: usize| {
        let place = [left + x as i32, top + y as i32];
        let frame = inside.frame(place);
        let found = inside.get(place).copied().unwrap_or_else(|| crossing(picture, &frame));
        let is_near = (found.point - frame.origin).norm() <= MAX_STRAY * frame.cell_side();
        if is_near && found.has_both_lines() { found.point } else { frame.origin }
    };
    Mesh::new(array::from_fn(|y| array::from_fn(|x| point(x, y)))).steadied()
}
