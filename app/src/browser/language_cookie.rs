//! The chosen language as a cookie, by which the server writes the first HTML of a visit.

use leptos::prelude::document;
use nonet_api::LANGUAGE_COOKIE;
use nonet_messages::Language;
use wasm_bindgen::JsCast;
use web_sys::HtmlDocument;

use super::site;

/// As long as browsers allow. Each visit renews it.
const SECONDS: u32 = 400 * 24 * 60 * 60;

pub fn get() -> Option<Language> {
    let all = document().unchecked_into::<HtmlDocument>().cookie().ok()?;
    Language::of_tag(
        all.split("; ")
            .find_map(|cookie| cookie.strip_prefix(LANGUAGE_COOKIE)?.strip_prefix('='))?,
    )
}

pub fn set(language: Option<Language>) {
    let (tag, seconds) = language.map_or(("", 0), |language| (language.tag, SECONDS));
    let path = site::under_base("/");
    let cookie = format!("{LANGUAGE_COOKIE}={tag}; path={path}; max-age={seconds}; samesite=lax");
    let _ = document().unchecked_into::<HtmlDocument>().set_cookie(&cookie);
}
