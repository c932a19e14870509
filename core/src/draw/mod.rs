//! Pictures of grids.
//!
//! [`svg`] is for a web page. For a file of its own, write [`Format::Svg`](crate::format::Format::Svg).
//!
//! ```
//! let picture = nonet_core::draw::svg(&".321..3..4..21..".parse()?);
//! assert!(picture.starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod svg;

pub use svg::svg;
pub(crate) use svg::svg_on_paper;
