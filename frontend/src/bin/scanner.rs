//! The entry point of the worker that reads pictures. `start-scanner.js` hands it their pixels.

use nonet_scan::{MAX_SIDE, Picture, STRAIGHTENED_SIDE, Scan, scan, scan_within};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

fn main() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    /// A `Result<Reading, Refusal>`, as JSON.
    pub reading: String,
    pub straightened: Option<ImageData>,
}

/// The longest side that is worth passing to [`read`].
#[wasm_bindgen(js_name = maxSide)]
pub fn max_side() -> u32 {
    MAX_SIDE
}

/// `corners` holds the two numbers of each corner, or none if the grid is to be found.
#[wasm_bindgen]
pub fn read(
    width: u32,
    height: u32,
    rgba: Clamped<Vec<u8>>,
    corners: &[f32],
) -> Result<Answer, JsValue> {
    let picture = Picture::from_rgba(width, height, rgba.0).ok_or(JsError::new("not RGBA"))?;
    let scan = match corners.as_chunks().0.try_into() {
        Ok(corners) => scan_within(&picture, corners),
        Err(_) => scan(&picture),
    };
    let reading = serde_json::to_string(&scan.as_ref().map(|scan| &scan.reading));
    let straightened = scan.ok().map(as_image).transpose()?;
    Ok(Answer { reading: reading.map_err(JsError::from)?, straightened })
}

fn as_image(scan: Scan) -> Result<ImageData, JsValue> {
    let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, u8::MAX];
    let rgba: Vec<u8> = scan.straightened.pixels().flat_map(|pixel| opaque(pixel.0)).collect();
    ImageData::new_with_u8_clamped_array(Clamped(&rgba), STRAIGHTENED_SIDE)
}
