//! A brief light that runs over some cells, under their digits. The styles hold the motion, and
//! leave it out for a player who has asked for less.

use gloo_timers::callback::Timeout;
use leptos::prelude::document;
use nonet_core::grid::{Cell, CellSet, Size};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// The time that the light takes to cross the board.
const CROSSING_MS: f64 = 320.0;
/// By now the last cell has faded.
const LIFETIME_MS: u32 = 1_500;

#[derive(Clone, Copy)]
pub enum Kind {
    Completed,
    Solved,
    Warning,
}

/// Lights the cells of the board on screen, the nearest to `from` first.
pub fn flash(kind: Kind, cells: &CellSet, from: Cell, size: Size) -> Option<()> {
    let grid = document().query_selector("[role=grid]").ok()??;
    let element =
        || document().create_element("div").ok().map(JsCast::unchecked_into::<HtmlElement>);
    let layer = element()?;
    layer.set_class_name(match kind {
        Kind::Completed => "flash",
        Kind::Solved => "flash solved",
        Kind::Warning => "flash warning",
    });
    for cell in cells.iter() {
        let [down, across] = [cell.row().abs_diff(from.row()), cell.col().abs_diff(from.col())];
        let delay = (down as f64).hypot(across as f64) / size.get() as f64 * CROSSING_MS;
        let (light, area) = (element()?, format!("{} / {}", cell.row() + 1, cell.col() + 1));
        light.style().set_property("grid-area", &area).ok()?;
        light.style().set_property("animation-delay", &format!("{}ms", delay as u32)).ok()?;
        layer.append_child(&light).ok()?;
    }
    grid.before_with_node_1(&layer).ok()?;
    Timeout::new(LIFETIME_MS, move || layer.remove()).forget();
    Some(())
}
