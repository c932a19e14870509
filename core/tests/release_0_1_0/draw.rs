//! What `nonet_core::draw` made public in 0.1.0.

use nonet_core::grid::Grid;

functions! { nonet_core::draw: svg(grid: &Grid) -> String; }
