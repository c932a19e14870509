//! Controls that each change one part of a worksheet's layout.

use leptos::prelude::*;

use super::layout::Layout;
use super::order::Order;
use crate::ui::{Switch, text_field};

pub fn switch(
    order: Order,
    label: &'static str,
    is_on: fn(&Layout) -> bool,
    set: fn(&mut Layout, bool),
) -> AnyView {
    let on = Signal::derive(move || is_on(&order.layout.read()));
    view! { <Switch label on set=move |on| set(&mut order.layout.write(), on) /> }.into_any()
}

/// Only typing changes the text, so it is read once.
pub fn field(
    order: Order,
    label: &'static str,
    kind: (&'static str, &'static str),
    text: fn(&mut Layout) -> &mut String,
) -> AnyView {
    let first = text(&mut order.layout.get_untracked()).clone();
    text_field(
        Signal::stored(label),
        kind,
        move || first.clone(),
        move |typed| *text(&mut order.layout.write()) = typed,
    )
}

pub fn shown_if(
    order: Order,
    holds: fn(&Layout) -> bool,
    draw: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let is_shown = Memo::new(move |_| holds(&order.layout.read()));
    (move || is_shown.get().then(&draw)).into_any()
}
