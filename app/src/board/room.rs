//! Tells the style how large a cell can be, in whole pixels so that the lines stay sharp.
//!
//! Container units and `round()` could, but older browsers lack both, and inside a container each
//! move makes Chromium restyle and lay out every cell, which takes 15 ms on the largest board.

use web_sys::HtmlElement;

use crate::browser::resize::SizeWatcher;

/// Keeps `--fitted-cell` at the size that makes the board `scale` times as large as its frame.
/// What was in the middle of the frame stays there. `side` is in hundredths of a cell, and
/// includes any margin for clues.
pub fn fit_cells(frame: HtmlElement, side: usize, scale: f64) -> Option<SizeWatcher> {
    // The stage is watched, since the frame's scroll bars come and go with what is measured here.
    let stage = frame.parent_element()?;
    let measure = move || {
        let (middle, cell) = (middle(&frame), (room(&frame) * scale) as usize * 100 / side);
        let before = point_at(&frame, middle);
        let _ = frame.style().set_property("--fitted-cell", &format!("{cell}px"));
        if scale > 1.0 {
            scroll_point_to(&frame, before, middle);
        }
    };
    SizeWatcher::new(&stage, Box::new(measure))
}

/// Across and down.
pub type Point = [f64; 2];

/// The side of the grid and its clues when they are not zoomed, in pixels.
pub fn room(frame: &HtmlElement) -> f64 {
    // The numbers of the columns are as high as the gutter round the board.
    let numbers = frame.query_selector(".across").ok().flatten();
    let gutter = numbers.map_or(0, |numbers| numbers.client_height());
    f64::from(frame.offset_width().min(frame.offset_height()) - 2 * gutter)
}

/// In pixels from the frame's corner.
pub fn middle(frame: &HtmlElement) -> Point {
    [f64::from(frame.client_width()) / 2.0, f64::from(frame.client_height()) / 2.0]
}

/// The point of the board, in shares of its side, that shows at these pixels of the frame.
pub fn point_at(frame: &HtmlElement, [x, y]: Point) -> Point {
    [
        (f64::from(frame.scroll_left()) + x) / f64::from(frame.scroll_width()),
        (f64::from(frame.scroll_top()) + y) / f64::from(frame.scroll_height()),
    ]
}

/// The reverse of [`point_at`], as far as the frame scrolls.
pub fn scroll_point_to(frame: &HtmlElement, [across, down]: Point, [x, y]: Point) {
    let (width, height) = (f64::from(frame.scroll_width()), f64::from(frame.scroll_height()));
    frame.scroll_to_with_x_and_y(across * width - x, down * height - y);
}
