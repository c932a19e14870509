//! Four-sided shapes in a picture.

use crate::picture::Point;

/// Four corners, clockwise.
pub type Quad = [Point; 4];

/// It is negative if the corners go anticlockwise.
pub fn area(quad: &Quad) -> f32 {
    (quad[2] - quad[0]).perp(&(quad[3] - quad[1])) / 2.0
}

pub fn middle(quad: &Quad) -> Point {
    quad.iter().sum::<Point>() / 4.0
}

pub fn middle_ninth(quad: &Quad) -> Quad {
    quad.map(|corner| (corner + 2.0 * middle(quad)) / 3.0)
}

pub fn contains(quad: &Quad, point: Point) -> bool {
    (0..4).all(|at| (quad[(at + 1) % 4] - quad[at]).perp(&(point - quad[at])) >= 0.0)
}
