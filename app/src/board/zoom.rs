//! How far a large board is zoomed in, and the buttons for it.

use leptos::prelude::*;
use nonet_core::grid::Size;
use nonet_messages::t;

use crate::ui::{Icon, ToolButton};

/// From this size up, cells can be too small to read or hit.
const ZOOMABLE_SIDE: usize = 12;

/// The scales that the buttons and keys step through. A pinch or a hint may stop between them.
const STEPS: [f64; 5] = [1.0, 1.6, 2.4, 3.6, 5.4];
const MOST: f64 = STEPS[STEPS.len() - 1];

#[derive(Clone, Copy)]
pub struct Zoom {
    /// How many times its fitted size the board has.
    scale: RwSignal<f64>,
    stepped: Trigger,
}

impl Zoom {
    pub fn new() -> Self {
        Self { scale: RwSignal::new(1.0), stepped: Trigger::new() }
    }

    pub fn is_offered(size: Size) -> bool {
        size.get() >= ZOOMABLE_SIDE
    }

    /// Goes one step in or out.
    pub fn change(self, closer: bool) {
        let now = self.scale.get_untracked();
        let next = match closer {
            true => STEPS.into_iter().find(|&step| step > now),
            false => STEPS.into_iter().rfind(|&step| step < now),
        };
        self.scale.set(next.unwrap_or(now));
        self.stepped.notify();
    }

    pub fn reset(self) {
        self.scale.set(1.0);
    }

    pub fn buttons(self, size: Size) -> impl IntoView {
        let button = move |symbol, label, closer: bool| {
            let idle = Signal::derive(move || self.scale() == if closer { MOST } else { 1.0 });
            view! { <ToolButton symbol label idle on_press=move || self.change(closer) /> }
        };
        Self::is_offered(size).then(|| {
            view! {
                <div class="zoom">
                    {button(Icon::ZoomOut, t!(board_zoom_out), false)} {button(Icon::ZoomIn, t!(board_zoom_in), true)}
                </div>
            }
        })
    }

    pub(super) fn scale(self) -> f64 {
        self.scale.get()
    }

    pub(super) fn is_in(self) -> bool {
        self.scale() > 1.0
    }

    /// Leaves it to the caller to scroll.
    pub(super) fn set_scale(self, scale: f64) {
        self.scale.set(scale.clamp(1.0, MOST));
    }

    /// Has the running effect run again after each [`change`](Self::change).
    pub(super) fn track_steps(self) {
        self.stepped.track();
    }
}
