//! Picks the grid that a picture is meant to show, and sets it upright.

use std::array;

use image::RgbImage;

use crate::cells::{FEWEST_CLUES, SeenCell, seen_cells};
use crate::choice::choose;
use crate::find::{Found, grids, mesh_within};
use crate::mesh::Mesh;
use crate::picture::{Picture, Point};
use crate::quad::{area, contains, middle};
use crate::reading::{Corner, Reading};
use crate::refusal::Refusal;

/// How many grids of one picture are shown to the network. It bounds the time.
const MOST_GRIDS: usize = 4;
/// A grid was found wrongly if this share of its cells look like none.
const NO_CELLS: f32 = 0.3;
/// No other grid is tried after a puzzle with less doubt than this.
const WELL_READ: f32 = 0.02;
/// A grid is a killer if this share of its cells look caged.
const CAGED: f32 = 0.5;
/// A full grid is a player's if this share of its digits look handwritten.
const WRITTEN_IN: f32 = 0.2;
/// A grid with less than this share of the likeliest one's area is an ornament, or a solution.
const SMALLEST_RIVAL: f32 = 0.3;

/// A grid that was read.
pub struct Scan {
    pub reading: Reading,
    /// The grid, upright and square, with a margin.
    pub straightened: RgbImage,
}

/// Reads the grid that the picture is most likely meant to show.
pub fn scan(picture: &Picture) -> Result<Scan, Refusal> {
    let (mut best, mut other_size) = (None::<SeenGrid>, None);
    let mut largest = 0.0f32;
    for Found { corners, side, mesh, .. } in grids(picture).into_iter().take(MOST_GRIDS) {
        let is_beside_puzzle =
            best.as_ref().is_some_and(|it| it.is_puzzle() && !it.covers(middle(&corners)));
        if is_beside_puzzle || area(&corners) < SMALLEST_RIVAL * largest {
            continue;
        }
        match mesh.map(|mesh| SeenGrid::upright(picture, mesh)) {
            None if best.is_none() => other_size = other_size.or(Some(Refusal::OtherSize(side))),
            Some(grid) if grid.is_no_grid() => continue,
            Some(grid) if best.as_ref().is_none_or(|best| grid.is_better_than(best)) => {
                best = Some(grid)
            }
            _ => {}
        }
        largest = largest.max(area(&corners));
        if best.as_ref().is_some_and(|best| best.is_puzzle() && best.doubt() < WELL_READ) {
            break;
        }
    }
    match (best, other_size) {
        (Some(grid), None) => grid.read(picture),
        (Some(grid), Some(_)) if grid.is_puzzle() => grid.read(picture),
        (_, refusal) => Err(refusal.unwrap_or(Refusal::NoGrid)),
    }
}

/// Reads the grid whose corners are about here. They may go round either way, from any corner.
pub fn scan_within(picture: &Picture, corners: [Corner; 4]) -> Result<Scan, Refusal> {
    let mut corners = corners.map(|corner| Point::from(corner).component_mul(&picture.size()));
    if area(&corners) < 0.0 {
        corners.swap(1, 3);
    }
    let mesh = mesh_within(picture, &corners).ok_or(Refusal::Corners)?;
    SeenGrid::upright(picture, mesh).read(picture)
}

/// The likeliest grid by its lines, straightened but perhaps sideways. Training cuts it into cells.
#[doc(hidden)]
pub fn straightened(picture: &Picture) -> Option<RgbImage> {
    grids(picture).into_iter().find_map(|grid| grid.mesh).map(|mesh| mesh.straightened(picture))
}

struct SeenGrid {
    mesh: Mesh,
    straightened: RgbImage,
    cells: Vec<SeenCell>,
}

impl SeenGrid {
    fn new(picture: &Picture, mesh: Mesh) -> Self {
        let straightened = mesh.straightened(picture);
        let cells = seen_cells(&straightened);
        Self { mesh, straightened, cells }
    }

    /// Turns the grid the way that most of its digits vote for.
    fn upright(picture: &Picture, mesh: Mesh) -> Self {
        let grid = Self::new(picture, mesh);
        let votes: [f32; 4] = array::from_fn(|turn| grid.share(|cell| cell.sight.turns[turn]));
        match (0..4).rev().max_by(|&a, &b| votes[a].total_cmp(&votes[b])) {
            Some(quarters @ 1..) if votes[quarters] > 1.0 / 81.0 && !grid.is_no_grid() => {
                Self::new(picture, grid.mesh.turned(quarters))
            }
            _ => grid,
        }
    }

    fn share(&self, chance: impl Fn(&SeenCell) -> f32) -> f32 {
        self.cells.iter().map(chance).sum::<f32>() / 81.0
    }

    fn covers(&self, point: Point) -> bool {
        contains(&self.mesh.corners(), point)
    }

    fn is_no_grid(&self) -> bool {
        self.share(|cell| cell.sight.no_cell) >= NO_CELLS
    }

    fn is_caged(&self) -> bool {
        self.share(|cell| cell.sight.caged) >= CAGED
    }

    /// Whether it is neither empty nor a printed solution.
    fn is_puzzle(&self) -> bool {
        let digits = self.cells.iter().filter(|cell| cell.digit() > 0).count();
        let is_written_in = self.share(|cell| cell.sight.handwritten) > WRITTEN_IN;
        (digits >= FEWEST_CLUES && (digits < 81 || is_written_in)) || self.is_caged()
    }

    /// About the share of its cells that are misread.
    fn doubt(&self) -> f32 {
        self.share(|cell| 1.0 - cell.sureness() * (1.0 - cell.sight.no_cell))
    }

    /// Whether it is a clearer view of a grid that is likelier by its lines, or a clear puzzle
    /// beside it.
    fn is_better_than(&self, likelier: &Self) -> bool {
        match likelier.covers(self.mesh.at(4.5, 4.5)) {
            true => self.doubt() < likelier.doubt(),
            false => self.is_puzzle() && self.doubt() < WELL_READ,
        }
    }

    fn read(self, picture: &Picture) -> Result<Scan, Refusal> {
        if self.is_caged() {
            return Err(Refusal::Cages);
        } else if self.cells.iter().all(|cell| cell.digit() == 0) {
            return Err(if self.is_no_grid() { Refusal::NoGrid } else { Refusal::NoDigits });
        }
        let as_shares = |point: Point| -> Corner { point.component_div(&picture.size()).into() };
        let mut cells = choose(&self.cells).to_vec();
        for (index, (cell, seen)) in cells.iter_mut().zip(&self.cells).enumerate() {
            let ends =
                [0.3, 0.7].map(|at| self.mesh.at((index % 9) as f32 + at, (index / 9) as f32 + at));
            let is_shown =
                ends.map(as_shares).as_flattened().iter().all(|at| (0.0..1.0).contains(at));
            cell.is_doubtful |= !is_shown || seen.sight.no_cell > 0.5;
        }
        let reading = Reading { cells, corners: self.mesh.corners().map(as_shares) };
        Ok(Scan { reading, straightened: self.straightened })
    }
}
