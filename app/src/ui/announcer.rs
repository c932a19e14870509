//! Passing messages: spoken ones for a screen reader, and toasts that everyone gets.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nonet_core::words::paragraph;
use nonet_messages::t;

use super::button;
use crate::browser::after_paint;

const TOAST_MS: u32 = 5_000;
const TOAST_WITH_ACTION_MS: u32 = 15_000;

#[derive(Clone, Copy)]
pub struct Announcer {
    /// What was last said. The live region follows it once the move that it tells of is painted.
    said: StoredValue<String>,
    spoken: RwSignal<String>,
    toast: RwSignal<Option<Toast>, LocalStorage>,
    expiry: StoredValue<Option<Timeout>, LocalStorage>,
}

#[derive(Clone)]
struct Toast {
    text: String,
    action: Option<Offer>,
}

/// A button's label, and what it does.
type Offer = (&'static str, Rc<dyn Fn()>);

pub fn use_announcer() -> Announcer {
    expect_context()
}

impl Announcer {
    pub fn new() -> Self {
        Self {
            said: StoredValue::default(),
            spoken: RwSignal::default(),
            toast: RwSignal::new_local(None),
            expiry: StoredValue::new_local(None),
        }
    }

    /// Has a screen reader say it.
    pub fn say(self, text: impl Into<String>) {
        let mut text = text.into();
        // A live region stays silent unless its text changes.
        if self.spoken.with_untracked(|last| *last == text) {
            text.push('\u{a0}');
        }
        self.said.set_value(text);
        after_paint(move || self.spoken.set(self.said.get_value()));
    }

    /// Has a screen reader say it after what it was last given, which may not have been read yet.
    pub fn say_also(self, text: &str) {
        self.say(paragraph([self.said.get_value().trim_end(), text]));
    }

    /// Shows and says it.
    pub fn show(self, text: impl Into<String>) {
        self.raise(Toast { text: text.into(), action: None }, TOAST_MS);
    }

    /// Takes away a message that is no longer true.
    pub fn withdraw(self) {
        self.toast.set(None);
    }

    pub fn offer(self, text: impl Into<String>, label: &'static str, action: impl Fn() + 'static) {
        let action = Some((label, Rc::new(action) as Rc<dyn Fn()>));
        self.raise(Toast { text: text.into(), action }, TOAST_WITH_ACTION_MS);
    }

    fn raise(self, toast: Toast, lifetime: u32) {
        self.toast.set(Some(toast));
        self.expiry.set_value(Some(Timeout::new(lifetime, move || self.toast.set(None))));
    }

    pub fn view(self) -> impl IntoView {
        let toast = move |Toast { text, action }| {
            let offer = action.map(|(label, action)| {
                button("link", label, move || {
                    self.toast.set(None);
                    action();
                })
            });
            view! { <div class="toast"><span>{text}</span> {offer}</div> }
        };
        view! {
            <aside aria-label=t!(ui_messages)>
                <div class="unseen">
                    <div aria-live="polite" aria-atomic="true" id="spoken">{self.spoken}</div>
                </div>
                <div role="status">{move || self.toast.get().map(toast)}</div>
            </aside>
        }
    }
}
