//! Paints the shapes of a puzzle's rules in a link's picture.

use nonet_core::draw::{CELL_SIDE, Figure, Label, Pen, Placement, Point, dashes, shapes};
use nonet_core::grid::Rules;

use super::canvas::{Canvas, Colour};

const SHADE: Colour = [0xe9, 0xe5, 0xda];
const PALE_LINE: Colour = [0xb4, 0xc7, 0xdd];

/// The height of a digit, in hundredths of its font's size.
const DIGIT_HEIGHT: i32 = 70;

pub fn paint(canvas: &mut Canvas, rules: &Rules, grid: Placement, ink: Colour) {
    let pixels = |length: i32| (length * grid.cell as i32) as f32 / CELL_SIDE as f32;
    let at = |&(x, y): &Point| {
        (grid.left as f32 + pixels(x).round(), grid.top as f32 + pixels(y).round())
    };
    let points = |path: &Vec<Point>| path.iter().map(at).collect::<Vec<_>>();
    for shape in shapes(rules) {
        match shape.figure {
            Figure::Shade(loops) => {
                canvas.fill_loops(&loops.iter().map(points).collect::<Vec<_>>(), SHADE);
            }
            Figure::Stroke(pen, paths) => {
                let (paths, colour) = match pen {
                    Pen::Dashed => (paths.iter().flat_map(|path| dashes(path)).collect(), ink),
                    Pen::Pale => (paths, PALE_LINE),
                };
                let width = pixels(pen.width()).round().max(1.0);
                paths.iter().for_each(|path| canvas.stroke(&points(path), width, colour));
            }
            Figure::Label(Label { start, text, .. }) => {
                let height = pixels(Label::FONT_SIZE * DIGIT_HEIGHT / 100);
                canvas.write_from(&text, at(&start), height, ink);
            }
        }
    }
}
