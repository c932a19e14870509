//! Has a worker read a picture. `frontend/static/start-scanner.js` is the other end.

use std::fmt;

use futures_channel::mpsc;
use futures_util::StreamExt;
use gloo_events::EventListener;
use js_sys::{Array, Float32Array, Uint8Array};
use nonet_messages::t;
use nonet_scan::{Corner, Reading, Refusal};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Event, EventTarget, HtmlImageElement, MessageEvent, Url, Worker};

use crate::browser::{describe, version, worker};

/// A picture in memory, with an address that an `img` can show until this is dropped.
pub struct Picture {
    blob: Blob,
    pub url: String,
}

impl Picture {
    pub fn new(blob: Blob) -> Self {
        Self { url: Url::create_object_url_with_blob(&blob).unwrap_or_default(), blob }
    }
}

impl Drop for Picture {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.url);
    }
}

#[derive(Clone, PartialEq)]
pub enum Failure {
    Refused(Refusal),
    /// The worker did not load.
    Unloaded,
    Stopped(String),
}

impl Failure {
    /// Whether the picture was decoded, so that the player can point out its grid.
    pub fn is_about_grid(&self) -> bool {
        use Refusal::{Cages, Corners, NoDigits, NoGrid, OtherSize};
        matches!(self, Self::Refused(NoGrid | NoDigits | OtherSize(_) | Cages | Corners))
    }

    pub fn may_pass(&self) -> bool {
        !matches!(self, Self::Refused(_))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(refusal) => refusal.fmt(f),
            Self::Unloaded => f.write_str(t!(scan_unloaded)),
            Self::Stopped(cause) => f.write_str(&t!(scan_stopped, cause)),
        }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<JsValue> for Failure {
    fn from(error: JsValue) -> Self {
        Self::Stopped(describe(&error))
    }
}

/// A worker for one picture, so that its memory is given back afterwards.
struct Scanner(Worker);

impl Drop for Scanner {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

/// Gives the reading and the straightened grid. Dropping the future stops the worker.
pub async fn read(
    picture: &Picture,
    corners: Option<[Corner; 4]>,
) -> Result<(Reading, Picture), Failure> {
    Refusal::check_length(picture.blob.size() as u64)?;
    version::keep_scanner();
    let scanner = Scanner(worker::of_script("start-scanner.js")?);
    let answer = next_event(&scanner.0, "message");
    // An `img` that is not shown learns its size without being decoded.
    let image = HtmlImageElement::new()?;
    let loaded = next_event(&image, "load");
    image.set_src(&picture.url);
    if loaded.await.is_err() {
        return Err(undecoded(picture).await?.into());
    }
    Refusal::check_size(image.natural_width(), image.natural_height())?;

    let corners = Float32Array::from(corners.as_slice().as_flattened().as_flattened());
    scanner.0.post_message(&Array::of2(&picture.blob, &corners))?;
    let answer = answer.await.map_err(|_| {
        version::check();
        Failure::Unloaded
    })?;
    let parts: Array = answer.unchecked_into::<MessageEvent>().data().unchecked_into();
    if parts.is_null() {
        return Err(undecoded(picture).await?.into());
    }
    let json = parts.get(0).as_string().ok_or_else(|| parts.get(0))?;
    let reading: Result<Reading, Refusal> =
        serde_json::from_str(&json).map_err(|error| Failure::Stopped(error.to_string()))?;
    Ok((reading?, Picture::new(parts.get(1).unchecked_into())))
}

async fn undecoded(picture: &Picture) -> Result<Refusal, JsValue> {
    let start = JsFuture::from(picture.blob.slice_with_i32_and_i32(0, 12)?.array_buffer()).await?;
    Ok(Refusal::undecoded(&Uint8Array::new(&start).to_vec()))
}

/// The target's next event of this kind, or its error. It listens from the call on.
fn next_event(
    target: &EventTarget,
    kind: &'static str,
) -> impl Future<Output = Result<Event, Event>> + use<> {
    let (sender, mut events) = mpsc::unbounded();
    let listeners = [kind, "error"].map(|kind| {
        let sender = sender.clone();
        EventListener::once(target, kind, move |event| drop(sender.unbounded_send(event.clone())))
    });
    async move {
        let event = events.next().await.expect("the listeners hold senders");
        drop(listeners);
        if event.type_() == kind { Ok(event) } else { Err(event) }
    }
}
