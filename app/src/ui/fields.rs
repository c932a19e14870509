//! Labelled fields, for text and for one choice among many.

use leptos::prelude::*;

use super::{Icon, icon};
use crate::browser::files;

/// `keys` is the keyboard that a phone shows: `text` or `numeric`.
pub fn text_field(
    label: impl Into<Signal<&'static str>>,
    (keys, example): (&'static str, &'static str),
    text: impl Fn() -> String + Send + Sync + 'static,
    set: impl Fn(String) + 'static,
) -> AnyView {
    // Boxed, so that the page holds one copy of the view.
    fn build(
        label: Signal<&'static str>,
        (keys, example): (&'static str, &'static str),
        text: Signal<String>,
        set: Box<dyn Fn(String)>,
    ) -> AnyView {
        view! {
            <label class="field">
                {move || label.get()}
                <input type="text" dir="auto" inputmode=keys placeholder=example prop:value=text on:input=move |event| set(event_target_value(&event)) />
            </label>
        }
        .into_any()
    }
    build(label.into(), (keys, example), Signal::derive(text), Box::new(set))
}

/// A list that drops down. It starts at the option with the value `first`.
pub fn select<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
    first: T,
    choose: impl Fn(T) + 'static,
) -> AnyView {
    fn build(
        label: &'static str,
        names: Vec<String>,
        first: Option<usize>,
        choose: Box<dyn Fn(usize)>,
    ) -> AnyView {
        let option = |(place, name)| view! { <option value=place selected=Some(place) == first>{name}</option> };
        let options = names.into_iter().enumerate().map(option).collect_view();
        let change = move |event| event_target_value(&event).parse().into_iter().for_each(&choose);
        view! { <label class="field">{label} <select on:change=change>{options}</select></label> }
            .into_any()
    }
    let (values, names): (Vec<T>, _) =
        options.into_iter().map(|(value, name)| (value, name.into())).unzip();
    let first = values.iter().position(|&value| value == first);
    build(label, names, first, Box::new(move |place| choose(values[place])))
}

/// A button that picks one file. `endings` is such as `.ttf,.otf`.
pub fn file_button(
    label: &'static str,
    endings: Option<&'static str>,
    take: impl Fn(web_sys::File) + 'static,
) -> AnyView {
    let pick = move |event| files::take_picked(&event).into_iter().for_each(&take);
    view! {
        <label class="button picker">
            {icon(Icon::Open)} {label} <input type="file" accept=endings on:change=pick /> <span class="focus-ring"></span>
        </label>
    }
    .into_any()
}
