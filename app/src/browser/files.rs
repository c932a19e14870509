//! Reading the files that a player picks, and handing files back.

use leptos::prelude::{document, event_target};
use nonet_messages::t;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlAnchorElement, Url};

use super::describe;

/// Long enough for the browser to have started the download.
const URL_LIFETIME_MS: u32 = 60_000;

pub fn listed(files: Option<FileList>) -> Vec<File> {
    files
        .iter()
        .flat_map(|files| (0..files.length()).filter_map(|index| files.get(index)))
        .collect()
}

/// The files that were picked. It empties the input, or picking the same file again would do nothing.
pub fn take_picked(change: &web_sys::Event) -> Vec<File> {
    let input: web_sys::HtmlInputElement = event_target(change);
    let picked = listed(input.files());
    input.set_value("");
    picked
}

pub fn is_picture(file: &File) -> bool {
    // Windows knows no type for an iPhone's pictures.
    file.type_().starts_with("image/") || file.name().to_ascii_lowercase().ends_with(".heic")
}

pub async fn read(file: &File) -> Result<Vec<u8>, String> {
    let buffer = JsFuture::from(file.array_buffer()).await;
    let buffer =
        buffer.map_err(|e| t!(shell_file_not_read, name = file.name(), cause = describe(&e)))?;
    Ok(js_sys::Uint8Array::new(&buffer).to_vec())
}

/// A larger file is refused without being read.
pub async fn read_at_most(file: &File, bytes: usize) -> Result<Vec<u8>, String> {
    match file.size() > bytes as f64 {
        true => Err(t!(shell_file_too_large, name = file.name(), megabytes = bytes >> 20)),
        false => read(file).await,
    }
}

pub fn download(name: &str, text: &str) -> Result<(), String> {
    // Phones add ".txt" to the name of anything that they take for text.
    download_bytes(name, text.as_bytes(), "application/octet-stream")
}

pub fn download_bytes(name: &str, bytes: &[u8], media_type: &str) -> Result<(), String> {
    let start = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
        let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        let release = move || drop(Url::revoke_object_url(&url));
        gloo_timers::callback::Timeout::new(URL_LIFETIME_MS, release).forget();
        Ok(())
    };
    start().map_err(|error| t!(shell_file_not_saved, name, cause = describe(&error)))
}
