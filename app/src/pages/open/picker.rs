//! The buttons that pick files or take a photo, for the inbox.

use leptos::prelude::*;
use nonet_messages::t;
use nonet_routes::Route;

use super::Inbox;
use crate::browser::files;
use crate::navigation::Navigator;
use crate::ui::{Icon, icon};

#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    /// Any number of files, of any kind.
    Files,
    Picture,
    /// It shows only on a touch screen, since other browsers offer no camera.
    Photo,
}

pub fn picker(pick: Pick) -> AnyView {
    let (inbox, navigator) = (expect_context::<Inbox>(), Navigator::new());
    let take = move |event| {
        let picked = files::take_picked(&event);
        if picked.is_empty() {
            return;
        }
        if pick != Pick::Files {
            inbox.pictures.set(picked);
        } else if inbox.take_files(picked) == Route::Open {
            return;
        }
        navigator.go(Route::Scan.path());
    };
    let (symbol, label) = match pick {
        Pick::Files => (Icon::Open, t!(open_choose_file)),
        Pick::Picture => (Icon::Picture, t!(scan_choose)),
        Pick::Photo => (Icon::Camera, t!(scan_take_photo)),
    };
    view! {
        <label class="button picker" class:with-touch=pick == Pick::Photo>
            {icon(symbol)} {label}
            <input
                type="file"
                multiple=pick == Pick::Files
                accept=(pick != Pick::Files).then_some("image/*")
                capture=(pick == Pick::Photo).then_some("environment")
                on:change=take
            />
            <span class="focus-ring"></span>
        </label>
    }
    .into_any()
}
