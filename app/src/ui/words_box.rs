//! A box of words that scrolls, and shows when there is more below. Phones hide their scroll bars.

use gloo_events::EventListener;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, MutationObserver, MutationObserverInit};

use crate::browser::resize::SizeWatcher;

/// In pixels. Less than this is only padding or rounding.
const LEAST_HIDDEN: i32 = 4;

/// Keeps `data-more` on the box that is given this reference while some of it is below its edge.
/// New words start at the top.
pub fn words_ref() -> NodeRef<html::Div> {
    let reference = NodeRef::<html::Div>::new();
    Effect::new(move |_| {
        let words: Element = reference.get()?.into();
        let (resized, scrolled, changed) = (words.clone(), words.clone(), words.clone());
        Some((
            SizeWatcher::new(&words, Box::new(move || mark(&resized))),
            EventListener::new(&words, "scroll", move |_| mark(&scrolled)),
            watch_content(&words, move || {
                changed.set_scroll_top(0);
                mark(&changed);
            }),
        ))
    });
    reference
}

fn mark(words: &Element) {
    let hidden = words.scroll_height() - words.scroll_top() - words.client_height();
    let _ = words.toggle_attribute_with_force("data-more", hidden > LEAST_HIDDEN);
}

struct ContentWatcher {
    observer: MutationObserver,
    _on_change: Closure<dyn Fn()>,
}

fn watch_content(element: &Element, on_change: impl Fn() + 'static) -> Option<ContentWatcher> {
    let on_change = Closure::<dyn Fn()>::new(on_change);
    let observer = MutationObserver::new(on_change.as_ref().unchecked_ref()).ok()?;
    let options = MutationObserverInit::new();
    options.set_subtree(true);
    options.set_child_list(true);
    options.set_character_data(true);
    observer.observe_with_options(element, &options).ok()?;
    Some(ContentWatcher { observer, _on_change: on_change })
}

impl Drop for ContentWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
