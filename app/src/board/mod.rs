//! The board, as every page draws it: an ARIA grid that shows a [`Scene`].

mod cells;
mod evidence;
mod lights;
mod lines;
mod look;
mod markup;
mod pointer;
mod room;
mod scene;

use leptos::prelude::*;
use leptos::{html, svg};
use nonet_core::grid::{Grid, Size};
use nonet_messages::t;

pub use evidence::Evidence;
pub use look::{Look, Paint, Shade, colour_name};
pub use pointer::Gesture;
pub use scene::Scene;

use self::cells::Cells;
use self::lights::Lights;
use crate::browser;
use crate::ui::{Icon, ToolButton};

/// From this size up, cells can be too small to read or hit.
const ZOOMABLE_SIDE: usize = 12;

/// How many times its fitted size the board has, at each step of zoom.
const ZOOM_SCALES: [f64; 4] = [1.0, 1.6, 2.4, 3.6];
const MAX_ZOOM: u8 = ZOOM_SCALES.len() as u8 - 1;

#[component]
pub fn Board(
    size: Size,
    #[prop(into)] scene: Signal<Scene>,
    zoom: Zoom,
    #[prop(into)] on_gesture: Callback<(Gesture,)>,
    /// What lies over the board, as when the game is paused.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let grid = NodeRef::<html::Div>::new();
    let under = NodeRef::<svg::Svg>::new();
    Effect::new(move |drawn: Option<Option<(Cells, Lights)>>| {
        let scene = scene.read();
        let (mut cells, mut lights) = match drawn.flatten() {
            Some(drawn) => drawn,
            None => (Cells::within(&*grid.get()?, size), Lights::within(&*under.get()?, size)),
        };
        cells.draw(&scene);
        lights.draw(&scene);
        Some((cells, lights))
    });
    let frame = NodeRef::<html::Div>::new();
    Effect::new(move |_| room::fit_cells(frame.get()?.into(), size, zoom.scale()));
    let cursor = Memo::new(move |_| scene.read().cursor);
    Effect::new(move || {
        let is_zoomed = zoom.0.get() > 0;
        if let (cursor, Some(frame)) = (cursor.get(), frame.get()) {
            follow_cursor(&frame, size.index(cursor), is_zoomed);
        }
    });
    let arrows = Memo::new(move |_| scene.read().arrows.clone());
    let numbered = Memo::new(move |_| scene.read().is_numbered);
    let numbers = move || (1..=size.get()).map(|n| view! { <span>{n}</span> }).collect_view();
    let pointer = pointer::Tracker::new(size, on_gesture, Signal::derive(move || zoom.0.get() > 0));
    view! {
        <div class="stage">
            <div class=move || format!("frame side-{} zoom-{}", size.get(), zoom.0.get()) node_ref=frame>
                <div class="board" class:numbered=numbered>
                    <div class="numbers across" aria-hidden="true">{numbers()}</div>
                    <div class="numbers down" aria-hidden="true">{numbers()}</div>
                    <svg class="lights" aria-hidden="true" node_ref=under></svg>
                    <div
                        node_ref=grid
                        role="grid"
                        aria-label=t!(board_name, side = size.get())
                        aria-multiselectable="true"
                        on:pointerdown=move |event| pointer.press(&event)
                        on:pointermove=move |event| pointer.drag(&event)
                        on:pointerup=move |_| pointer.release()
                        on:pointercancel=move |_| pointer.cancel()
                        on:click=move |event| pointer.click(&event)
                        on:dblclick=move |event| pointer.double_click(&event)
                        on:contextmenu=move |event| event.prevent_default()
                    ></div>
                    {lines::grid_lines(size)}
                    {move || lines::arrows(size, &arrows.read())}
                </div>
            </div>
            {children.map(|children| children())}
        </div>
    }
}

/// Keeps the cursor's cell in view, and focused if the focus is on the board.
fn follow_cursor(frame: &web_sys::HtmlElement, index: usize, is_zoomed: bool) {
    let selector = format!("[data-cell='{index}']");
    if has_focus() {
        browser::focus(&selector);
    }
    if let (true, Ok(Some(cell))) = (is_zoomed, frame.query_selector(&selector)) {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        options.set_inline(web_sys::ScrollLogicalPosition::Nearest);
        // The new zoom is laid out by the next frame.
        request_animation_frame(move || {
            cell.scroll_into_view_with_scroll_into_view_options(&options)
        });
    }
}

pub fn has_focus() -> bool {
    matches!(document().query_selector(".frame:focus-within"), Ok(Some(_)))
}

/// Gives the keyboard's focus to the cursor's cell, unless the board has it already.
pub fn focus_cursor() {
    if !has_focus() {
        request_animation_frame(|| browser::focus("[role=gridcell][tabindex='0']"));
    }
}

/// A small picture of a grid, for lists and previews.
pub fn thumbnail(grid: &Grid) -> impl IntoView + use<> {
    view! { <div class="thumbnail" aria-hidden="true" inner_html=nonet_core::draw::svg(grid)></div> }
}

/// How far the board is zoomed in, from 0.
#[derive(Clone, Copy)]
pub struct Zoom(RwSignal<u8>);

impl Zoom {
    pub fn new() -> Self {
        Self(RwSignal::new(0))
    }

    pub fn change(self, closer: bool) {
        self.0.update(|z| *z = if closer { MAX_ZOOM.min(*z + 1) } else { z.saturating_sub(1) });
    }

    fn scale(self) -> f64 {
        ZOOM_SCALES[usize::from(self.0.get())]
    }

    pub fn reset(self) {
        self.0.set(0);
    }

    pub fn buttons(self, size: Size) -> impl IntoView {
        let button = move |symbol, label, closer: bool| {
            let idle = Signal::derive(move || self.0.get() == if closer { MAX_ZOOM } else { 0 });
            view! { <ToolButton symbol label idle on_press=move || self.change(closer) /> }
        };
        (size.get() >= ZOOMABLE_SIDE).then(|| {
            view! {
                <div class="zoom">
                    {button(Icon::ZoomOut, t!(board_zoom_out), false)} {button(Icon::ZoomIn, t!(board_zoom_in), true)}
                </div>
            }
        })
    }
}
