//! Shows the page that the address names, and follows links without loading the app again.
//!
//! Flat routes need little, and `leptos_router` is too heavy for the first load.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlAnchorElement, MouseEvent};

use crate::browser;

/// A pattern such as `/link/:code?`, and the page that it shows.
pub type Route = (&'static str, fn() -> AnyView);

/// The named parts of a path, or of a query.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params(Vec<(String, String)>);

impl Params {
    pub fn get(&self, name: &str) -> Option<String> {
        self.get_str(name).map(str::to_owned)
    }

    pub fn get_str(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(other, _)| other == name).map(|(_, value)| value.as_str())
    }
}

#[derive(Clone, Copy)]
pub struct Router {
    routes: &'static [Route],
    /// The path and the query.
    address: RwSignal<String>,
}

#[derive(Clone, Copy)]
struct Parts {
    params: Memo<Params>,
    query: Memo<Params>,
}

pub fn use_router() -> Router {
    expect_context()
}

pub fn use_params_map() -> Memo<Params> {
    expect_context::<Parts>().params
}

pub fn use_query_map() -> Memo<Params> {
    expect_context::<Parts>().query
}

impl Router {
    pub fn new(routes: &'static [Route]) -> Self {
        let router = Self { routes, address: RwSignal::new(shown_address()) };
        let on_back = move |_: &web_sys::Event| router.address.set(shown_address());
        EventListener::new(&window(), "popstate", on_back).forget();
        let options = EventListenerOptions::enable_prevent_default();
        let on_click = move |event: &web_sys::Event| router.follow_link(event.unchecked_ref());
        EventListener::new_with_options(&window(), "click", options, on_click).forget();
        router
    }

    /// The path and the query that are on show.
    pub fn address(self) -> String {
        self.address.get_untracked()
    }

    /// With `replaces`, the present address does not stay in the history.
    pub fn go(self, address: &str, replaces: bool) {
        let is_same = *self.address.read_untracked() == address;
        // A browser may refuse when addresses change fast, and the page must follow all the same.
        let _ = window().history().and_then(|history| match replaces || is_same {
            true => history.replace_state_with_url(&JsValue::NULL, "", Some(address)),
            false => history.push_state_with_url(&JsValue::NULL, "", Some(address)),
        });
        if !replaces {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        if !is_same {
            self.address.set(address.to_owned());
        }
    }

    /// A page stays for as long as its route does, and follows the rest of the address itself.
    pub fn view(self, nowhere: fn() -> AnyView) -> AnyView {
        let route = Memo::new(move |_| self.route_of(&self.address.read()));
        let page = move || {
            let Some(route) = route.get() else { return nowhere() };
            let (params, query) = (self.part(route, path_params), self.part(route, query_params));
            provide_context(Parts { params, query });
            untrack(self.routes[route].1)
        };
        page.into_any()
    }

    /// It stands still once the address is another route's, which the leaving page must not act on.
    fn part(self, route: usize, read: fn(&str, &str) -> Option<Params>) -> Memo<Params> {
        Memo::new(move |before| {
            let address = self.address.read();
            let is_ours = self.route_of(&address) == Some(route);
            let now = read(self.routes[route].0, &address).filter(|_| is_ours);
            now.or_else(|| before.cloned()).unwrap_or_default()
        })
    }

    fn route_of(self, address: &str) -> Option<usize> {
        self.routes.iter().position(|(pattern, _)| path_params(pattern, address).is_some())
    }

    /// Leaves to the browser a click that asks for more than going to a page of the app.
    fn follow_link(self, click: &MouseEvent) {
        let link = browser::closest(click, "a[href]:not([download], [target], [href^='#'])");
        let Some(link) = link.and_then(|link| link.dyn_into::<HtmlAnchorElement>().ok()) else {
            return;
        };
        let has_key = click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key();
        let is_plain = click.button() == 0 && !has_key && !click.default_prevented();
        let address = link.pathname() + &link.search();
        let is_here = link.origin() == browser::absolute_url("");
        if is_plain && is_here && self.route_of(&address).is_some() {
            click.prevent_default();
            self.go(&address, false);
        }
    }
}

fn shown_address() -> String {
    let location = window().location();
    location.pathname().unwrap_or_default() + &location.search().unwrap_or_default()
}

/// The pattern's named parts, if the address fits it.
fn path_params(pattern: &str, address: &str) -> Option<Params> {
    let path = address.split('?').next()?;
    let mut segments = path.split('/').filter(|segment| !segment.is_empty());
    let mut params = Vec::new();
    for wanted in pattern.split('/').filter(|wanted| !wanted.is_empty()) {
        match (wanted.strip_prefix(':'), segments.next()) {
            (Some(name), Some(value)) => {
                params.push((name.trim_end_matches('?').to_owned(), decode(value)));
            }
            (Some(name), None) if name.ends_with('?') => {}
            (None, Some(segment)) if segment == wanted => {}
            _ => return None,
        }
    }
    segments.next().is_none().then_some(Params(params))
}

fn query_params(_pattern: &str, address: &str) -> Option<Params> {
    let query = address.split_once('?').map_or("", |(_, query)| query).replace('+', " ");
    let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    Some(Params(pairs.map(|(name, value)| (decode(name), decode(value))).collect()))
}

/// Text that is badly encoded is kept as it is, for the page to refuse.
fn decode(text: &str) -> String {
    let decoded = text.contains('%').then(|| js_sys::decode_uri_component(text).ok());
    decoded.flatten().map_or_else(|| text.to_owned(), String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_fits_only_with_every_segment_that_is_not_optional() {
        let code = |pattern, address| path_params(pattern, address).map(|found| found.get("code"));
        assert_eq!(code("/link/:code?", "/link/AB?code=1"), Some(Some("AB".to_owned())));
        assert_eq!(code("/link/:code?", "/link/"), Some(None));
        assert_eq!(code("/", "/?from=/link"), Some(None));
        for address in ["/", "/link", "/links/AB", "/link/AB/C"] {
            assert_eq!(code("/link/:code", address), None, "{address}");
        }
    }

    #[test]
    fn a_query_has_names_with_and_without_values() {
        let query = query_params("/", "/?again&at=a+b=c").unwrap();
        let values = ["again", "at", "game"].map(|name| query.get_str(name));
        assert_eq!(values, [Some(""), Some("a b=c"), None]);
    }
}
