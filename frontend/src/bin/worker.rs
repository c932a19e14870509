//! The worker's entry point. `start-worker.js` hands it each job.

use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;

fn main() {
    console_error_panic_hook::set_once();
}

/// Runs one job, and posts its messages to the page.
#[wasm_bindgen]
pub fn run(request: &str) {
    nonet_jobs::run(request, js_sys::Date::now, |message| {
        let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
        // It only fails for values that cannot be cloned, and a string can.
        let _ = scope.post_message(&message.into());
    });
}
