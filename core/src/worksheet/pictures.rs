//! Each puzzle and answer as a file of its own, for laying out in another program.

use serde::{Deserialize, Serialize};

use super::fonts::Fonts;
use super::shapes::{Area, Ink, Length, POINT, Shape};
use super::{Exercise, Options, grid_shapes, png, svg};
use crate::grid::Grid;

/// Five inches, at 300 pixels to the inch.
const SIDE: Length = 360 * POINT;
const PIXELS: u32 = 1500;
const BORDER: Length = 4 * POINT;

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PictureFormat {
    /// Shapes and text, for any size.
    Svg,
    /// 1,500 pixels square.
    Png,
}

impl PictureFormat {
    /// The ending of its files, without the dot.
    pub const fn extension(self) -> &'static str {
        ["svg", "png"][self as usize]
    }
}

/// The name and the bytes of a file for each exercise, such as `puzzle-007.png`, and then for its answer.
/// A name ends with any rules, as in `puzzle-007-anti-knight.png`, since some leave no mark on the grid.
/// Of the options it heeds `answers`, `symbols` and `large_print`.
pub fn pictures<'a>(
    exercises: &'a [Exercise],
    format: PictureFormat,
    options: &'a Options,
) -> impl Iterator<Item = (String, Vec<u8>)> + 'a {
    let (fonts, digits) = (Fonts::built_in(), exercises.len().to_string().len());
    let grids = (1..).zip(exercises).flat_map(|(number, exercise): (usize, _)| {
        let answer = options.answers.then(|| ("answer", number, exercise.solution.clone()));
        [Some(("puzzle", number, exercise.puzzle.grid())), answer].into_iter().flatten()
    });
    grids.map(move |(kind, number, grid): (&str, usize, Grid)| {
        let mut shapes = vec![Shape::Rectangles(Ink::White, vec![Area::square(0, 0, SIDE)])];
        let area = Area::square(BORDER, BORDER, SIDE - 2 * BORDER);
        shapes.extend(grid_shapes::of(&grid, area, options));
        let bytes = match format {
            PictureFormat::Svg => svg::write(&shapes, (SIDE, SIDE), &fonts).into_bytes(),
            PictureFormat::Png => png::write(&shapes, SIDE, PIXELS, &fonts),
        };
        let rules: String = grid.rules().variants().iter().map(|it| format!("-{it}")).collect();
        (format!("{kind}-{number:0digits$}{rules}.{}", format.extension()), bytes)
    })
}
