//! Buttons, switches and choices.

use leptos::prelude::*;
use nonet_messages::t;

use super::{Icon, icon};
use crate::browser::worker::Task;

/// A button with words on it. `class` is `button`, `button primary` or `link`.
pub fn button(
    class: &'static str,
    label: impl Into<String>,
    press: impl Fn() + 'static,
) -> AnyView {
    // Boxed, so that the page holds one copy of the view.
    fn build(class: &'static str, label: String, press: Box<dyn Fn()>) -> AnyView {
        view! { <button class=class type="button" on:click=move |_| press()>{label}</button> }
            .into_any()
    }
    build(class, label.into(), Box::new(press))
}

/// A part that stays folded away until it is wanted. Opening one closes the others of its group.
pub fn fold(group: &'static str, title: &'static str, content: AnyView) -> AnyView {
    view! {
        <details name=group>
            <summary>{title}</summary>
            <div class="stack">{content}</div>
        </details>
    }
    .into_any()
}

/// Something that went wrong, or that the player must know.
pub fn notice(text: String) -> AnyView {
    view! { <p class="notice" role="alert">{icon(Icon::Warning)} <span>{text}</span></p> }
        .into_any()
}

/// An icon with its label.
#[component]
pub fn ToolButton(
    symbol: Icon,
    label: &'static str,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    /// An idle button keeps the keyboard's focus, which a disabled one would lose.
    #[prop(optional, into)]
    idle: Option<Signal<bool>>,
) -> impl IntoView {
    let is_idle = move || idle.is_some_and(|idle| idle.get());
    view! {
        <button
            class="tool"
            type="button"
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            aria-disabled=move || is_idle().then_some("true")
            on:click=move |_| {
                if !untrack(is_idle) {
                    on_press.run(());
                }
            }
        >
            {icon(symbol)}
            <span>{label}</span>
        </button>
    }
}

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] set: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span>{label}</span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=on
                on:change=move |event| set.run((event_target_checked(&event),))
            />
        </label>
    }
}

/// One option of [`choices`].
pub struct Choice<T> {
    pub value: T,
    pub label: AnyView,
}

impl<T> Choice<T> {
    pub fn new(value: T, label: impl Into<String>) -> Self {
        Self { value, label: label.into().into_any() }
    }
}

/// A row of radio buttons that look like chips.
pub fn choices<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: &'static str,
    options: impl IntoIterator<Item = Choice<T>>,
    chosen: impl Fn() -> T + Send + Sync + 'static,
    choose: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    let (values, labels): (Vec<T>, Vec<AnyView>) =
        options.into_iter().map(|option| (option.value, option.label)).unzip();
    let offered = values.clone();
    let index = Signal::derive(move || offered.iter().position(|&value| value == chosen()));
    chips(legend, labels, index, Callback::new(move |index: usize| choose(values[index])))
}

// Not generic, so that the page holds one copy of the view.
fn chips(
    legend: &'static str,
    labels: Vec<AnyView>,
    chosen: Signal<Option<usize>>,
    choose: Callback<usize>,
) -> AnyView {
    let chip = |(index, label): (usize, AnyView)| {
        view! {
            <label class="chip">
                <input
                    type="radio"
                    name=legend
                    prop:checked=move || chosen.get() == Some(index)
                    on:change=move |_| choose.run(index)
                />
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choices">
            <legend>{legend}</legend>
            <div>{labels.into_iter().enumerate().map(chip).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

/// How far a search has come, with Cancel. It fades in late, so a quick search never shows it.
#[component]
pub fn Progress(
    task: Task,
    label: &'static str,
    #[prop(optional, into)] on_cancel: Option<Callback<()>>,
) -> impl IntoView {
    let cancel = move || {
        task.cancel();
        on_cancel.inspect(|on_cancel| on_cancel.run(()));
    };
    view! {
        <Show when=move || task.is_running()>
            <div class="progress">
                <label>
                    {label} <progress max="1" prop:value=move || task.progress.get().unwrap_or(0.0) />
                </label>
                {button("button", t!(ui_cancel), cancel)}
            </div>
        </Show>
    }
}

/// Steps through the evidence of a reason, one piece or link at a time.
#[component]
pub fn Walker(
    /// The piece in view, if one is, and how many there are.
    #[prop(into)]
    place: Signal<(Option<usize>, usize)>,
    #[prop(into)] on_walk: Callback<(bool,)>,
) -> impl IntoView {
    let arrow = move |symbol: Icon, label: &'static str, forward: bool| {
        view! {
            <button class="bare" type="button" aria-label=label on:click=move |_| on_walk.run((forward,))>
                {icon(symbol)}
            </button>
        }
    };
    let count = move || match place.get() {
        (None, _) => t!(ui_evidence).to_owned(),
        (Some(beat), beats) => t!(ui_evidence_place, number = beat + 1, total = beats),
    };
    view! {
        <div class="walker">
            {arrow(Icon::Back, t!(ui_previous_evidence), false)} <span>{count}</span>
            {arrow(Icon::Forward, t!(ui_next_evidence), true)}
        </div>
    }
}
