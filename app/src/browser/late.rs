//! What the first move does not need. It arrives as one more WASM file and one more style sheet.
//!
//! The shipped build cuts out all code that can be reached only through [`function`], so a page or
//! dialog stays out of the first load for as long as nothing else calls into it.

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;

use futures_channel::oneshot;
use gloo_events::EventListener;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_messages::Message;

use super::version;
use crate::messages;

/// What the player is told of a part that did not arrive.
pub const UNLOADED: Message = messages::shell_unloaded;

/// A function that may still be on its way.
pub type Pending<F> = Pin<Box<dyn Future<Output = Result<F, Unloaded>>>>;

pub struct Unloaded;

type Drawing = Box<dyn FnOnce() -> AnyView>;

/// Takes a function's type and the function, and gives it as [`Pending`].
macro_rules! function {
    ($type:ty, $function:expr) => {{
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split(late, fallible)]
        fn find() -> Result<$type, $crate::browser::late::Unloaded> {
            Ok($function)
        }
        #[cfg(not(feature = "split"))]
        async fn find() -> Result<$type, $crate::browser::late::Unloaded> {
            Ok($function)
        }
        Box::pin(find()) as $crate::browser::late::Pending<$type>
    }};
}

pub(crate) use function;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for Unloaded {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

/// Fetches it all now, so that it is here before it is wanted, or the network or this version goes.
pub async fn prefetch() {
    let _ = with_styles(function!(fn(), || ())).await;
}

/// Draws nothing until the function is here, and then what it draws.
pub fn view<A: 'static>(
    draw: Pending<fn(A) -> AnyView>,
    argument: A,
    unloaded: fn(A) -> AnyView,
) -> AnyView {
    // Boxed, so that the page holds one copy of the view.
    fn when_here(pending: Pin<Box<dyn Future<Output = Drawing>>>) -> AnyView {
        let arrived = RwSignal::new_local(None);
        spawn_local(async move {
            arrived.try_set(Some(pending.await));
        });
        let drawn = move || {
            arrived.track();
            arrived.try_update_untracked(Option::take).flatten().map(untrack)
        };
        drawn.into_any()
    }
    when_here(Box::pin(async move {
        let draw = with_styles(draw).await.unwrap_or(unloaded);
        Box::new(move || draw(argument)) as Drawing
    }))
}

/// Waits for a function and for the styles. If they do not come, a new version may be why.
pub async fn with_styles<F>(function: Pending<F>) -> Result<F, Unloaded> {
    let (function, styles) = futures_util::future::join(function, styles()).await;
    styles.and(function).inspect_err(|_| version::check())
}

/// Waits for the style sheet. One that fails is taken out, so that the next call tries again.
async fn styles() -> Result<(), Unloaded> {
    thread_local!(static ARE_LOADED: Cell<bool> = const { Cell::new(false) });
    if ARE_LOADED.get() {
        return Ok(());
    }
    let link = document().get_element_by_id("late-styles").or_else(add_link).ok_or(Unloaded)?;
    let (sender, ended) = oneshot::channel();
    let sender = Rc::new(Cell::new(Some(sender)));
    let _listeners = [("load", true), ("error", false)].map(|(event, is_loaded)| {
        let sender = sender.clone();
        EventListener::once(&link, event, move |_| {
            sender.take().map(|sender| sender.send(is_loaded));
        })
    });
    if ended.await != Ok(true) {
        link.remove();
        return Err(Unloaded);
    }
    ARE_LOADED.set(true);
    Ok(())
}

fn add_link() -> Option<web_sys::Element> {
    let link = document().create_element("link").ok()?;
    let address = version::asset("late.css");
    for (name, value) in [("id", "late-styles"), ("rel", "stylesheet"), ("href", &address)] {
        link.set_attribute(name, value).ok()?;
    }
    document().head()?.append_child(&link).ok()?;
    Some(link)
}
