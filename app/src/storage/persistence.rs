//! Asks the browser not to clear Nonet's storage when it runs short of room.

use js_sys::{Function, Reflect};
use leptos::prelude::window;

use crate::browser::{self, storage_area::StorageArea};

/// When it was last asked, in milliseconds since 1970.
const ASKED_KEY: &str = "nonet.persistence-asked.v1";

/// Chromium says yes only once a site is much used, and Firefox asks the player each time.
const BETWEEN_ASKING_MS: u64 = 7 * 24 * 60 * 60 * 1000;

pub(super) fn ask() {
    let now = browser::wall_time();
    let last: Option<u64> = StorageArea::Browser.read(ASKED_KEY);
    if last.is_some_and(|last| last.abs_diff(now) < BETWEEN_ASKING_MS) {
        return;
    }
    StorageArea::Browser.write(ASKED_KEY, &now);
    // Over plain HTTP there is no `navigator.storage`. Nothing depends on the answer.
    let _ = Reflect::get(&window().navigator(), &"storage".into()).and_then(|storage| {
        Function::from(Reflect::get(&storage, &"persist".into())?).call0(&storage)
    });
}
