//! The dialog in which the player drags four corners onto the grid that is meant.

use leptos::html;
use leptos::prelude::*;
use nonet_messages::t;
use nonet_scan::Corner;
use web_sys::{Element, KeyboardEvent, PointerEvent};

use super::progress;
use super::state::{ScanState, Scanned};
use crate::dialogs::{Dialog, Open};
use crate::ui::{button, double_tap, notice};

/// Where the corners start if no grid was found.
const INSET: [Corner; 4] = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];
/// How far an arrow key moves a corner, as a share of the picture, and how far with Shift.
const STEP: f32 = 0.005;
const LONG_STEP: f32 = 0.05;

/// The button for a picture in which no grid was read.
pub fn button_for(state: ScanState) -> AnyView {
    button("button", t!(scan_mark_corners), move || open(state, INSET))
}

pub fn open_for(state: ScanState, read: &Scanned) {
    state.picture.set_value(Some(read.picture.clone()));
    open(state, read.corners);
}

fn open(state: ScanState, start: [Corner; 4]) {
    double_tap::cover_last_press();
    let draw = move |()| view! { <Corners state start /> }.into_any();
    state.dialogs.open(Open::OfPage(Callback::new(draw)));
}

#[component]
fn Corners(state: ScanState, start: [Corner; 4]) -> impl IntoView {
    let (corners, has_tried) = (RwSignal::new(start.map(within_picture)), RwSignal::new(false));
    let frame = NodeRef::<html::Div>::new();
    let url = state.picture.read_value().as_ref().map(|picture| picture.url.clone());
    let outline = move || corners.get().map(|[x, y]| format!("{x},{y}")).join(" ");
    let read = move || {
        has_tried.set(true);
        state.read(Some(corners.get_untracked()));
    };
    let failure =
        move || state.failure.get().filter(|_| has_tried.get()).map(|it| notice(it.to_string()));
    on_cleanup(move || state.cancel());
    view! {
        <Dialog title=t!(scan_corners_title) class="marking">
            <p>{t!(scan_corners_about)}</p>
            <div class="corners" node_ref=frame>
                <img src=url alt=t!(scan_your_picture) draggable="false" />
                <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
                    <polygon points=outline /> <polygon points=outline />
                </svg>
                {[0, 1, 2, 3].map(|index| handle(corners, index, frame))}
            </div>
            {progress(state)} {failure}
            <div class="actions footer">{button("button primary", t!(scan_read_grid), read)}</div>
        </Dialog>
    }
}

fn within_picture(corner: Corner) -> Corner {
    corner.map(|share| share.clamp(0.0, 1.0))
}

fn handle(corners: RwSignal<[Corner; 4]>, index: usize, frame: NodeRef<html::Div>) -> AnyView {
    let place = move |corner: Corner| corners.write()[index] = within_picture(corner);
    let under = move |event: &PointerEvent| {
        let edges = frame.get_untracked()?.get_bounding_client_rect();
        let x = (f64::from(event.client_x()) - edges.left()) / edges.width();
        Some([x as f32, ((f64::from(event.client_y()) - edges.top()) / edges.height()) as f32])
    };
    // From the pointer to the corner, so that a finger beside the corner leaves it in view.
    let grip = StoredValue::new(None::<[f32; 2]>);
    let press = move |event: PointerEvent| {
        let _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
        let [x, y] = corners.get_untracked()[index];
        grip.set_value(under(&event).map(|pointer| [x - pointer[0], y - pointer[1]]));
    };
    let drag = move |event: PointerEvent| {
        if let (Some(grip), Some([x, y])) = (grip.get_value(), under(&event)) {
            place([x + grip[0], y + grip[1]]);
        }
    };
    let step = move |event: KeyboardEvent| {
        let [x, y] = corners.get_untracked()[index];
        let by = if event.shift_key() { LONG_STEP } else { STEP };
        place(match event.key().as_str() {
            "ArrowLeft" => [x - by, y],
            "ArrowRight" => [x + by, y],
            "ArrowUp" => [x, y - by],
            "ArrowDown" => [x, y + by],
            _ => return,
        });
        event.prevent_default();
    };
    let percent = move |axis: usize| (100.0 * corners.read()[index][axis]).round();
    let position = move |axis: usize| move || format!("{}%", 100.0 * corners.read()[index][axis]);
    view! {
        <button
            type="button"
            aria-label=move || t!(scan_corner, number = index + 1, across = percent(0) as u32, down = percent(1) as u32)
            style:left=position(0)
            style:top=position(1)
            on:pointerdown=press
            on:pointermove=drag
            on:lostpointercapture=move |_| grip.set_value(None)
            on:keydown=step
        ></button>
    }
    .into_any()
}
