//! Waits a moment for the second numeral of a number such as 12.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{Context, NumberEntry, Typed};

const SECOND_NUMERAL_MS: u32 = 700;

#[derive(Clone, Copy)]
pub struct Typing(StoredValue<Waiting, LocalStorage>);

#[derive(Default)]
struct Waiting {
    entry: NumberEntry,
    enter: Option<Box<dyn Fn(usize)>>,
    timeout: Option<Timeout>,
}

impl Typing {
    pub fn new() -> Self {
        Self(StoredValue::new_local(Waiting::default()))
    }

    /// Calls `enter` with each value as soon as it is complete. 0 means erase.
    pub fn push(self, typed: Typed, context: Context, enter: impl Fn(usize) + 'static) {
        let mut entry = std::mem::take(&mut *self.0.write_value()).entry;
        entry.push(typed, context).into_iter().for_each(&enter);
        if entry.is_waiting() {
            let timeout = Some(Timeout::new(SECOND_NUMERAL_MS, move || self.finish()));
            self.0.set_value(Waiting { entry, enter: Some(Box::new(enter)), timeout });
        }
    }

    /// Enters a numeral that is still waiting, as must happen before the selection moves.
    pub fn finish(self) {
        let Waiting { mut entry, enter, timeout } = std::mem::take(&mut *self.0.write_value());
        drop(timeout);
        if let (Some(value), Some(enter)) = (entry.flush(), enter) {
            enter(value);
        }
    }
}
