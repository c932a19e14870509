//! Pictures of grids.

mod svg;

pub use svg::{svg, svg_on_paper};
