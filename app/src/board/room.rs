//! Tells the style how large a cell can be, in whole pixels so that the lines stay sharp.
//!
//! Container units and `round()` could, but older browsers lack both, and inside a container each
//! move makes Chromium restyle and lay out every cell, which takes 15 ms on the largest board.

use nonet_core::grid::Size;
use web_sys::HtmlElement;

use crate::browser::resize::SizeWatcher;

/// Keeps `--fitted-cell` at the size that makes the board `scale` times as large as its frame.
pub fn fit_cells(frame: HtmlElement, size: Size, scale: f64) -> Option<SizeWatcher> {
    // The stage is watched, since the frame's scroll bars come and go with what is measured here.
    let (stage, board) = (frame.parent_element()?, frame.first_element_child()?);
    let measure = move || {
        // The board's border holds the numbers of the rows and columns.
        let room = frame.offset_width().min(frame.offset_height()) - 2 * board.client_left();
        let cell = (f64::from(room) * scale) as usize / size.get();
        let _ = frame.style().set_property("--fitted-cell", &format!("{cell}px"));
    };
    SizeWatcher::new(&stage, Box::new(measure))
}
