//! Zooms a large board with two fingers, or with a pinch on a touchpad.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, TouchEvent, WheelEvent};

use super::Zoom;
use super::room::{self, Point};

/// A touchpad reports a pinch as the wheel with Ctrl. This much of it doubles or halves the scale.
const WHEEL_PER_DOUBLING: f64 = 150.0;

/// How a pinch began.
#[derive(Clone, Copy)]
struct Start {
    scale: f64,
    spread: f64,
    /// The point of the board that stays between the fingers.
    point: Point,
}

/// It listens until the listeners are dropped. Touch events are used, because a browser cancels the
/// pointers of a board that it could pan.
pub fn listen(frame: HtmlElement, zoom: Zoom) -> Vec<EventListener> {
    let start: Rc<Cell<Option<Start>>> = Rc::default();
    let options = EventListenerOptions::enable_prevent_default();
    let on_touch = |kind: &'static str| {
        let (touched, start) = (frame.clone(), start.clone());
        EventListener::new_with_options(&frame, kind, options, move |event| {
            let Some((between, spread)) = fingers(event, &touched) else { return start.set(None) };
            event.prevent_default();
            match start.get().filter(|_| kind == "touchmove") {
                Some(start) => {
                    zoom_about(
                        &touched,
                        zoom,
                        start.scale * spread / start.spread,
                        start.point,
                        between,
                    );
                }
                None => {
                    let (scale, point) =
                        (untrack(|| zoom.scale()), room::point_at(&touched, between));
                    start.set(Some(Start { scale, spread, point }));
                }
            }
        })
    };
    let wheeled = frame.clone();
    let on_wheel = EventListener::new_with_options(&frame, "wheel", options, move |event| {
        let wheel = event.unchecked_ref::<WheelEvent>();
        if wheel.ctrl_key() {
            wheel.prevent_default();
            let at = within(&wheeled, [wheel.client_x(), wheel.client_y()].map(f64::from));
            let scale = untrack(|| zoom.scale()) * (-wheel.delta_y() / WHEEL_PER_DOUBLING).exp2();
            zoom_about(&wheeled, zoom, scale, room::point_at(&wheeled, at), at);
        }
    });
    vec![on_touch("touchstart"), on_touch("touchmove"), on_wheel]
}

/// The place between two fingers, and how far apart they are.
fn fingers(event: &Event, frame: &HtmlElement) -> Option<(Point, f64)> {
    let touches = event.unchecked_ref::<TouchEvent>().touches();
    let place = |index| touches.get(index).map(|it| [it.client_x(), it.client_y()].map(f64::from));
    let ([x, y], [other_x, other_y]) = (place(0)?, place(1)?);
    let between = within(frame, [x.midpoint(other_x), y.midpoint(other_y)]);
    Some((between, (x - other_x).hypot(y - other_y).max(1.0)))
}

fn within(frame: &HtmlElement, [x, y]: Point) -> Point {
    let bounds = frame.get_bounding_client_rect();
    [x - bounds.left(), y - bounds.top()]
}

fn zoom_about(frame: &HtmlElement, zoom: Zoom, scale: f64, point: Point, at: Point) {
    zoom.set_scale(scale);
    let frame = frame.clone();
    // The new scale is laid out by the next frame.
    request_animation_frame(move || room::scroll_point_to(&frame, point, at));
}
