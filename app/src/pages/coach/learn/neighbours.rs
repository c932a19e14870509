//! The links from one of Learn's pages to those before and after it.

use leptos::prelude::*;
use nonet_messages::t;

/// `link` gives the address and the name of an item's page.
pub fn neighbours<T: Copy + PartialEq>(
    label: &'static str,
    listed: &[T],
    shown: T,
    link: fn(T) -> (String, &'static str),
) -> AnyView {
    let (earlier, later) = listed.split_at(listed.iter().position(|&it| it == shown).unwrap_or(0));
    let before = earlier.last().map(|&other| neighbour(t!(learn_previous), link(other)));
    let after = later.get(1).map(|&other| neighbour(t!(learn_next), link(other)));
    view! { <nav class="neighbours" aria-label=label>{before} {after}</nav> }.into_any()
}

fn neighbour(relation: &'static str, (path, name): (String, &'static str)) -> impl IntoView {
    view! { <a href=path><small>{relation}</small> {name}</a> }
}
