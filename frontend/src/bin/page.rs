//! The page's entry point. `start.js` hands it its first messages.

use wasm_bindgen::prelude::*;

/// It is a quarter of the size of the standard allocator, and quicker.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn mount(words: String) {
    nonet_messages::add_fetched(words);
    nonet_app::mount();
}
