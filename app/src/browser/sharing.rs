//! The clipboard and the share sheet. Over plain HTTP, neither modern API exists.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::navigator_has;

/// Copies `text`, which the field that matches `field` also shows. Returns whether it worked.
pub async fn copy(text: &str, field: &str) -> bool {
    if navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
    {
        return true;
    }
    let Ok(Some(field)) = document().query_selector(field) else { return false };
    // Both kinds of text field have this method.
    field.unchecked_into::<web_sys::HtmlInputElement>().select();
    document().unchecked_into::<web_sys::HtmlDocument>().exec_command("copy").unwrap_or(false)
}

pub fn has_share_sheet() -> bool {
    navigator_has("share")
}

pub async fn open_share_sheet(title: &str, url: &str) {
    let data = web_sys::ShareData::new();
    data.set_title(title);
    data.set_url(url);
    share(&data).await;
}

pub async fn send_text(text: String) {
    let data = web_sys::ShareData::new();
    data.set_text(&text);
    share(&data).await;
}

async fn share(data: &web_sys::ShareData) {
    // It fails when the player closes the sheet, which needs no message.
    let _ = JsFuture::from(window().navigator().share_with_data(data)).await;
}
