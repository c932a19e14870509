//! Paints the shapes of a puzzle's rules in a link's picture.

use nonet_core::draw::{
    CAPITAL_HEIGHT, CELL_SIDE, Figure, Label, Mark, Pen, Placement, Point, Shape, dashes,
};

use super::canvas::{Canvas, Colour};

const SHADE: Colour = [0xe9, 0xe5, 0xda];
const PALE_LINE: Colour = [0xb4, 0xc7, 0xdd];

pub fn paint(canvas: &mut Canvas, shapes: Vec<Shape>, grid: Placement, ink: Colour) {
    let pixels = |length: i32| (length * grid.cell as i32) as f32 / CELL_SIDE as f32;
    let at = |&(x, y): &Point| {
        (grid.left as f32 + pixels(x).round(), grid.top as f32 + pixels(y).round())
    };
    let points = |path: &Vec<Point>| path.iter().map(at).collect::<Vec<_>>();
    for shape in shapes {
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
            Figure::Mark(tone, Mark::Line(width, paths)) => {
                let width = pixels(width).max(1.0);
                paths.iter().for_each(|path| canvas.stroke(&points(path), width, tone.colour()));
            }
            Figure::Mark(tone, Mark::Patch(loops)) => {
                canvas.fill_loops(&loops.iter().map(points).collect::<Vec<_>>(), tone.colour());
            }
            Figure::Mark(tone, Mark::Text { foot, size, text }) => {
                let ((x, y), height) = (at(&foot), pixels(size * CAPITAL_HEIGHT / 100));
                let start = (x - canvas.text_width(&text, height) / 2.0, y);
                canvas.write_from(&text, start, height, tone.colour());
            }
            Figure::Label(Label { start, text, .. }) => {
                let height = pixels(Label::FONT_SIZE * CAPITAL_HEIGHT / 100);
                canvas.write_from(&text, at(&start), height, ink);
            }
        }
    }
}
