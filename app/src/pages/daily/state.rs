//! The state that the parts of the daily page share.

use leptos::prelude::*;
use nonet_core::record::Date;
use nonet_routes::Route;

use crate::storage::DailyRecord;

#[derive(Clone, Copy)]
pub struct DailyState {
    pub record: DailyRecord,
    /// The date on show.
    pub date: Memo<Date>,
}

pub fn date_path(date: Date) -> String {
    Route::Daily.with(date)
}
