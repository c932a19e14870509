//! Pictures of grids.

mod svg;

pub use svg::svg;
pub(crate) use svg::svg_on_paper;
