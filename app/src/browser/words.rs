//! The messages of the late parts, which `frontend/static/start.js` fetches.

use std::cell::Cell;

use nonet_messages::{add_fetched, spoken_tag};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = nonetWords)]
    fn fetch_words(part: &str, language: &str) -> js_sys::Promise;
}

/// The part whose file has every message of the page.
pub const LATE: &str = "late";

thread_local!(static LAST_ADDED: Cell<&'static str> = const { Cell::new("") });

pub fn has(part: &str) -> bool {
    [part, LATE].contains(&LAST_ADDED.get())
}

/// Every message of the page in another language, or nothing if they do not come.
pub async fn of_language(tag: &str) -> Option<String> {
    text_of(fetch_words(LATE, tag).into()).await
}

async fn text_of(fetched: JsFuture) -> Option<String> {
    fetched.await.ok()?.as_string()
}

/// A part's messages in the page's language, on their way unless they are here.
pub struct Words(&'static str, Option<JsFuture>);

impl Words {
    pub fn of_part(part: &'static str) -> Self {
        Self(part, (!has(part)).then(|| fetch_words(part, spoken_tag()).into()))
    }

    /// Waits for them and puts them to use. It gives nothing if they do not come.
    pub async fn add(self) -> Option<()> {
        let Self(part, Some(fetched)) = self else { return Some(()) };
        let text = text_of(fetched).await?;
        if !has(part) {
            LAST_ADDED.set(part);
            add_fetched(text);
        }
        Some(())
    }
}
