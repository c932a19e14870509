//! Whether this browser's data has been erased. From then on nothing is stored or sent, since a
//! page that is closing would bring its game back.

use leptos::prelude::*;
use nonet_routes::Route;

use crate::browser::{site, storage_area::StorageArea};

/// What the page that loads after an erasure tells the player.
const REPORT_KEY: &str = "nonet.erased.v1";

#[derive(Clone, Copy)]
pub(super) struct Erasure(StoredValue<bool>);

impl Erasure {
    /// An embedded puzzle stores and sends nothing from the start.
    pub(super) fn new() -> Self {
        Self(StoredValue::new(site::is_embedded()))
    }

    pub(super) fn has_begun(self) -> bool {
        self.0.get_value()
    }

    pub(super) fn set_begun(self, has_begun: bool) {
        self.0.set_value(has_begun);
    }

    /// Loads the front page afresh, which then shows the report.
    pub(super) fn reload_with(self, report: &str) {
        self.set_begun(true);
        StorageArea::Tab.clear();
        StorageArea::Tab.write(REPORT_KEY, &report);
        let _ = window().location().replace(Route::Home.path());
    }
}

pub(super) fn take_report() -> Option<String> {
    StorageArea::Tab.read(REPORT_KEY).inspect(|_| StorageArea::Tab.remove(REPORT_KEY))
}
