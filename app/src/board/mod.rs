//! The board, as every page draws it: an ARIA grid that shows a [`Scene`].

mod cells;
mod evidence;
pub mod flash;
mod hint_view;
mod lights;
mod lines;
mod look;
mod mark_area;
mod markup;
mod pinch;
mod pointer;
mod room;
mod rule_layer;
mod scene;
mod words;
mod zoom;

use leptos::prelude::*;
use leptos::{html, svg};
use nonet_core::draw::{Margin, has_tight_marks};
use nonet_core::grid::{Grid, Size};
use nonet_messages::t;

pub use evidence::Evidence;
pub use look::{Look, Paint, Shade, colour_name};
pub use pointer::Gesture;
pub use rule_layer::rule_layer;
pub use scene::Scene;
pub use words::Words;
pub use zoom::Zoom;

use self::cells::Cells;
use self::lights::Lights;
use crate::browser::{self, late};

/// What a puzzle's rules add to the board, besides the borders of its regions.
pub struct RuleLayer {
    picture: AnyView,
    /// What a screen reader says of each cell's part in them, in row order.
    cell_words: Memo<Vec<String>>,
    margin: Memo<Margin>,
}

/// A board with the rules of its scene. Only what loads late may use it.
#[component]
pub fn Board(
    size: Size,
    #[prop(into)] scene: Signal<Scene>,
    zoom: Zoom,
    #[prop(into)] on_gesture: Callback<(Gesture,)>,
) -> impl IntoView {
    view! { <LayeredBoard size scene rules=Some(rule_layer(scene)) zoom on_gesture /> }
}

/// The same for the play screen, which does without the layer for a classic puzzle.
#[component]
pub fn LayeredBoard(
    size: Size,
    rules: Option<RuleLayer>,
    #[prop(into)] scene: Signal<Scene>,
    zoom: Zoom,
    #[prop(into)] on_gesture: Callback<(Gesture,)>,
    /// What lies over the board, as when the game is paused.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let margin = rules.as_ref().map(|layer| layer.margin);
    let (rule_picture, cell_words) = rules.map(|it| (it.picture, it.cell_words)).unzip();
    let rules = Memo::new(move |_| scene.read().rules.clone());
    let grid = NodeRef::<html::Div>::new();
    let under = NodeRef::<svg::Svg>::new();
    Effect::new(move |drawn: Option<Option<(Cells, Lights)>>| {
        let scene = scene.read();
        let (mut cells, mut lights) = match drawn.flatten() {
            Some(drawn) => drawn,
            None => (Cells::within(&*grid.get()?, size), Lights::within(&*under.get()?, size)),
        };
        if let Some(words) = cell_words {
            cells.describe(&words.read());
        }
        cells.draw(&scene);
        lights.draw(&scene);
        Some((cells, lights))
    });
    let frame = NodeRef::<html::Div>::new();
    Effect::new(move |_| {
        let span = margin.map_or(0, |margin| margin.read().span);
        room::fit_cells(frame.get()?.into(), size.get() * 100 + span, zoom.scale())
    });
    let cursor = Memo::new(move |_| scene.read().cursor);
    Effect::new(move || {
        zoom.track_steps();
        if let (cursor, Some(frame)) = (cursor.get(), frame.get()) {
            let is_selected = scene.read_untracked().look(cursor).is_selected;
            follow_cursor(&frame, size.index(cursor), is_selected && untrack(|| zoom.is_in()));
        }
    });
    let zoom_aids = Zoom::is_offered(size).then(|| {
        let start = late::function!(fn(ZoomedBoard) -> AnyView, start_zoom_aids);
        late::view(start, (frame, zoom, scene), |_| ().into_any())
    });
    let arrows = Memo::new(move |_| scene.with(|scene| (scene.mark_area(), scene.arrows.clone())));
    let class = move || {
        let view = if zoom.is_in() { "zoomed" } else { "whole" };
        let cages = if has_tight_marks(&rules.read()) { " caged" } else { "" };
        format!("frame side-{} {view}{cages}", size.get())
    };
    let numbered = Memo::new(move |_| scene.read().is_numbered);
    let numbers = move || (1..=size.get()).map(|n| view! { <span>{n}</span> }).collect_view();
    let pointer = pointer::Tracker::new(size, on_gesture, zoom);
    view! {
        <div class="stage">
            <div class=class node_ref=frame>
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
                    {move || lines::grid_lines(&rules.read())}
                    {rule_picture}
                    {move || arrows.with(|(area, arrows)| lines::arrows(size, *area, arrows))}
                </div>
            </div>
            {zoom_aids}
            {children.map(|children| children())}
        </div>
    }
}

/// A board's frame, which scrolls, with its zoom and what it shows.
type ZoomedBoard = (NodeRef<html::Div>, Zoom, Signal<Scene>);

fn start_zoom_aids((frame, zoom, scene): ZoomedBoard) -> AnyView {
    Effect::new(move |_| Some(pinch::listen(frame.get()?.into(), zoom)));
    hint_view::follow(frame, zoom, scene);
    ().into_any()
}

/// Keeps the cursor's cell focused if the focus is on the board, and with `scrolls` in view.
fn follow_cursor(frame: &web_sys::HtmlElement, index: usize, scrolls: bool) {
    let selector = format!("[data-cell='{index}']");
    if has_focus() {
        browser::focus(&selector);
    }
    if let (true, Ok(Some(cell))) = (scrolls, frame.query_selector(&selector)) {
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
        request_animation_frame(take_focus);
    }
}

/// The same at once, for a board that is already drawn.
pub fn take_focus() {
    browser::focus("[role=gridcell][tabindex='0']");
}

/// A small picture of a grid, for lists and previews.
pub fn thumbnail(grid: &Grid) -> impl IntoView + use<> {
    view! { <div class="thumbnail" aria-hidden="true" inner_html=nonet_core::draw::svg(grid)></div> }
}
