//! Finds the four-sided spaces that lines enclose. Any of them may be a cell, or a box.

use image::{GrayImage, Luma};
use imageproc::filter::box_filter;
use imageproc::region_labelling::{Connectivity, connected_components};

use crate::picture::{Level, Picture, Point};
use crate::quad::{Quad, area};

/// Larger levels take long, and show no cell that the next one does not.
const MAX_LEVEL_SIDE: u32 = 1100;
const SURROUNDINGS_RADIUS: u32 = 4;
/// A pixel is on a line if it differs by this much from its surroundings.
const LINE_CONTRAST: i16 = 3;
const MIN_SIDE: f32 = 10.0;

/// Clockwise from the top left. The even ones find a square's corners, and the odd a diamond's.
const DIRECTIONS: [(i32, i32); 8] =
    [(-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)];

/// The holes between dark lines and between light ones, the largest first.
pub fn holes(picture: &Picture) -> Vec<Quad> {
    let is_small = |level: &&Level| level.grey.width().max(level.grey.height()) <= MAX_LEVEL_SIDE;
    let mut found = Vec::new();
    for level in picture.levels().iter().filter(is_small) {
        let surroundings = box_filter(&level.grey, SURROUNDINGS_RADIUS, SURROUNDINGS_RADIUS);
        for sign in [1, -1] {
            let mut open = level.grey.clone();
            for (pixel, &around) in open.iter_mut().zip(surroundings.iter()) {
                *pixel = u8::from(sign * (i16::from(around) - i16::from(*pixel)) < LINE_CONTRAST);
            }
            let quads = spaces(&open).into_iter().filter_map(|space| space.quad());
            found.extend(quads.map(|quad| quad.map(|corner| corner * level.scale)));
        }
    }
    found.sort_unstable_by(|a, b| area(b).total_cmp(&area(a)));
    found
}

/// Pixels that touch.
#[derive(Clone, Default)]
struct Space {
    pixel_count: u32,
    /// Its furthest pixel in each direction.
    furthest: [(i16, i16); 8],
}

fn spaces(open: &GrayImage) -> Vec<Space> {
    let labels = connected_components(open, Connectivity::Four, Luma([0]));
    let mut spaces = vec![Space::default(); labels.iter().max().map_or(0, |&most| most as usize)];
    for (y, row) in (0..).zip(labels.chunks(open.width() as usize)) {
        let mut x = 0;
        for run in row.chunk_by(u32::eq) {
            if let Some(index) = (run[0] as usize).checked_sub(1) {
                spaces[index].add(x, y, run.len() as i16);
            }
            x += run.len() as i16;
        }
    }
    spaces
}

impl Space {
    fn add(&mut self, x: i16, y: i16, length: i16) {
        for (best, (across, down)) in self.furthest.iter_mut().zip(DIRECTIONS) {
            let end = (if across > 0 { x + length - 1 } else { x }, y);
            let reach = |(x, y): (i16, i16)| i32::from(x) * across + i32::from(y) * down;
            if self.pixel_count == 0 || reach(end) > reach(*best) {
                *best = end;
            }
        }
        self.pixel_count += length as u32;
    }

    /// Its corners, if it is much like a square seen at a slant. A digit may take part of it.
    fn quad(&self) -> Option<Quad> {
        let corner = |at: usize| {
            let ((x, y), (across, down)) = (self.furthest[at], DIRECTIONS[at]);
            // The line's middle is about a pixel further out.
            Point::new(f32::from(x) + 0.5 + across as f32, f32::from(y) + 0.5 + down as f32)
        };
        let [square, diamond] = [[0, 2, 4, 6], [1, 3, 5, 7]].map(|places| places.map(corner));
        let quad = if area(&square) >= area(&diamond) { square } else { diamond };
        let sides = [0, 1, 2, 3].map(|at| (quad[at] - quad[(at + 1) % 4]).norm());
        let is_near = |a: f32, b: f32, most: f32| a.max(b) <= most * a.min(b);
        let is_square = sides.iter().all(|&side| side >= MIN_SIDE)
            && is_near(sides[0], sides[2], 1.35)
            && is_near(sides[1], sides[3], 1.35)
            && is_near(sides[0] + sides[2], sides[1] + sides[3], 1.6)
            && area(&quad) >= 0.8 * sides[0] * sides[1];
        let filled = self.pixel_count as f32 / area(&quad);
        (is_square && (0.45..1.4).contains(&filled)).then_some(quad)
    }
}
