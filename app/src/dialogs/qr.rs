//! A link as a QR code.

use leptos::prelude::*;
use nonet_messages::t;
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// `None` if the link is too long for a QR code.
pub fn qr_code(url: &str) -> Option<impl IntoView + use<>> {
    let code = QrCode::encode_text(url, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE);
    Some(view! {
        <svg class="qr" viewBox=view_box role="img" aria-label=t!(share_qr_picture)>
            <path d=path />
        </svg>
    })
}
