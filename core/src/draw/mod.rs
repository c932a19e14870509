//! Pictures of grids.
//!
//! [`svg`] is for a web page. For a file of its own, write [`Format::Svg`](crate::format::Format::Svg).
//!
//! ```
//! let picture = nonet_core::draw::svg(&".321..3..4..21..".parse()?);
//! assert!(picture.starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The hidden items say where borders, digits, notes and the shapes of rules go. The page, the SVG,
// the worksheets, the link preview, the terminal and the text formats only paint them.

mod borders;
mod cage_walls;
mod key;
mod marks;
mod placement;
mod shapes;
mod svg;
mod svg_shapes;
mod text;

#[doc(hidden)]
pub use self::{
    borders::{Borders, Direction, Edges, Run},
    cage_walls::unclear_cages,
    key::key_picture,
    marks::{has_tight_marks, mark_at, mark_grid, mark_place},
    placement::Placement,
    shapes::{
        CAPITAL_HEIGHT, CELL_SIDE, Figure, Label, Layer, Margin, Mark, Path, Pen, Point, Shape,
        dashes, shapes, svg_path,
    },
    svg_shapes::mark_svg,
    text::{Piece, TextLine},
};
#[doc(hidden)]
pub use crate::grid::look::Tone;
pub use svg::svg;
pub(crate) use svg::svg_on_paper;
