//! The few things that the app asks of the browser, outside the DOM that it draws.

pub mod feedback;
pub mod files;
pub mod language_cookie;
pub mod late;
pub mod resize;
pub mod sharing;
pub mod site;
pub mod storage_area;
pub mod version;
pub mod words;
pub mod worker;

use leptos::prelude::{document, window};
use nonet_messages::{Language, spoken_tag, t};
use wasm_bindgen::{JsCast, JsValue};

/// The wall clock, in milliseconds since 1970.
pub fn wall_time() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds on a clock that nobody can set.
pub fn steady_time() -> f64 {
    thread_local!(static CLOCK: Option<web_sys::Performance> = window().performance());
    CLOCK.with(|clock| clock.as_ref().map_or_else(js_sys::Date::now, web_sys::Performance::now))
}

/// Does this when the player's move has been painted. A timer also runs in a tab that is hidden
/// meanwhile, which an animation frame would not.
pub fn after_paint(work: impl FnOnce() + 'static) {
    gloo_timers::callback::Timeout::new(PAINT_MS, work).forget();
}

/// Time enough for the browser to paint a move.
pub const PAINT_MS: u32 = 30;

/// The player's calendar date, as `YYYY-MM-DD`.
pub fn today() -> String {
    let now = js_sys::Date::new_0();
    format!("{:04}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
}

/// Random bits. Unlike `randomUUID`, this also works over plain HTTP.
pub fn random() -> u128 {
    let mut bytes = [0; 16];
    let filled = window().crypto().and_then(|c| c.get_random_values_with_u8_array(&mut bytes));
    if filled.is_err() {
        bytes.fill_with(|| (js_sys::Math::random() * 256.0) as u8);
    }
    u128::from_le_bytes(bytes)
}

fn navigator_has(feature: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|f| f.is_truthy())
}

/// Whether the tab is in view.
pub fn is_visible() -> bool {
    !document().hidden()
}

/// Whether the page was reloaded or gone back to, and not opened by a link.
pub fn is_return_visit() -> bool {
    let entry = window().performance().map(|clock| clock.get_entries_by_type("navigation").get(0));
    let kind =
        entry.and_then(|entry| js_sys::Reflect::get(&entry, &"type".into()).ok()?.as_string());
    kind.is_some_and(|kind| kind != "navigate")
}

/// A path on this host as a whole URL.
pub fn absolute_url(path: &str) -> String {
    format!("{}{path}", window().location().origin().unwrap_or_default())
}

/// Moves the keyboard's focus to the first element that matches.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        focus_element(&element);
    }
}

pub fn focus_element(element: &web_sys::Element) {
    // A zoomed board scrolls itself, to its hint or its selection, which the focus must not undo.
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(element.has_attribute("data-cell"));
    let _ = element.unchecked_ref::<web_sys::HtmlElement>().focus_with_options(&options);
}

/// Whether the element that an event came from, or an ancestor of it, matches.
pub fn came_from(event: &web_sys::Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

/// The element that an event came from, or its nearest ancestor that matches.
pub fn closest(event: &web_sys::Event, selector: &str) -> Option<web_sys::Element> {
    event.target()?.dyn_into::<web_sys::Element>().ok()?.closest(selector).ok()?
}

/// The message of a JavaScript error.
pub fn describe(error: &JsValue) -> String {
    let message = js_sys::Reflect::get(error, &"message".into()).ok();
    message.and_then(|text| text.as_string()).unwrap_or_else(|| t!(shell_unknown_cause).to_owned())
}

/// The tags of the browser's languages, the most wanted first.
pub fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// A wall time as the player's locale writes it.
pub fn date_and_time(wall_time: u64) -> String {
    let style = js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#);
    // The browser's own locale also knows the region, which decides the order of a date.
    let is_spoken = |tag: &String| Language::of_tag(tag).is_some_and(|it| it.tag == spoken_tag());
    let locale = languages().into_iter().find(is_spoken).unwrap_or_else(|| spoken_tag().to_owned());
    let date = js_sys::Date::new(&(wall_time as f64).into());
    // A locale that the browser reports is not always one that it accepts.
    let method = js_sys::Reflect::get(&date, &"toLocaleString".into()).map(js_sys::Function::from);
    let text = method.and_then(|method| method.call2(&date, &locale.into(), &style?));
    text.ok().and_then(|text| text.as_string()).unwrap_or_else(|| date.to_date_string().into())
}
