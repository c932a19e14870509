//! The addresses of the app's pages, for the page, the server and the service worker.
//!
//! An address is one fixed segment, and then at most one parameter: `/link/ABCD-2345`.

use std::fmt::Display;
use std::sync::OnceLock;

/// Each route's address, once [`set_base`] has been called.
static PATHS: OnceLock<Vec<String>> = OnceLock::new();

/// Puts every address from now on under the site's path, such as `/sudoku`. Only the page calls it:
/// the server takes that path off each request before it looks for the route.
pub fn set_base(base: &str) {
    PATHS.get_or_init(|| {
        Route::ALL.iter().map(|route| [base, route.bare_path()].concat()).collect()
    });
}

/// The path that the site lives under, with no slash at the end.
pub fn base() -> &'static str {
    let home = Route::Home.path();
    &home[..home.len() - 1]
}

/// What follows a route's fixed segment.
#[derive(Clone, Copy)]
enum Parameter {
    None,
    Required(&'static str),
    Optional(&'static str),
}

macro_rules! routes {
    ($($route:ident: $path:literal, $parameter:expr;)*) => {
        /// A page of the app.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Route {
            $($route,)*
        }

        impl Route {
            pub const ALL: &[Self] = &[$(Self::$route,)*];

            const fn bare_path(self) -> &'static str {
                match self { $(Self::$route => $path,)* }
            }

            const fn parameter(self) -> Parameter {
                use Parameter::*;
                match self { $(Self::$route => $parameter,)* }
            }
        }
    };
}

routes! {
    Home: "/", None;
    Puzzle: "/p", Required("puzzle");
    Game: "/g", Required("game");
    Games: "/games", None;
    Devices: "/devices", None;
    Open: "/open", None;
    Watch: "/watch", Required("puzzle");
    Workbench: "/workbench", Optional("puzzle");
    Paper: "/paper", Optional("puzzle");
    Scan: "/scan", Optional("puzzle");
    Link: "/link", Optional("code");
    WhyNot: "/why", Required("game");
    Ways: "/ways", Required("game");
    Review: "/review", Required("game");
    Learn: "/learn", Optional("topic");
    Drill: "/drill", Optional("technique");
    Daily: "/daily", Optional("date");
    Stats: "/stats", None;
    Print: "/print", None;
    Tools: "/tools", None;
    Collections: "/collections", Optional("collection");
    Embed: "/embed", Required("puzzle");
}

/// One form of a route's address, as axum writes it: `/link` or `/link/{code}`.
#[derive(Debug, PartialEq, Eq)]
pub struct Pattern {
    pub route: Route,
    pub text: String,
    /// The name of its parameter, if it has one.
    pub parameter: Option<&'static str>,
}

/// What `Route::Embed` takes in place of a puzzle, to show today's.
pub const EMBEDDED_DAILY: &str = "daily";

impl Route {
    /// Its address without a parameter.
    pub fn path(self) -> &'static str {
        PATHS.get().map_or(self.bare_path(), |paths| &paths[self as usize])
    }

    /// The route of a path, which may have a query, and its parameter as it is written there.
    pub fn of(address: &str) -> Option<(Self, Option<&str>)> {
        let path = address.split('?').next()?.strip_prefix(Self::Home.path())?;
        let mut segments = path.split('/').filter(|segment| !segment.is_empty());
        let (first, parameter) = (segments.next().unwrap_or_default(), segments.next());
        let &route =
            Self::ALL.iter().find(|route| route.bare_path().strip_prefix('/') == Some(first))?;
        let fits = match route.parameter() {
            Parameter::None => parameter.is_none(),
            Parameter::Required(_) => parameter.is_some(),
            Parameter::Optional(_) => true,
        };
        (fits && segments.next().is_none()).then_some((route, parameter))
    }

    /// Its address with this parameter, which must need no escaping.
    pub fn with(self, parameter: impl Display) -> String {
        format!("{}/{parameter}", self.path())
    }
}

/// Every form of every route's address.
pub fn patterns() -> Vec<Pattern> {
    let of_route = |&route: &Route| {
        let parameters = match route.parameter() {
            Parameter::None => vec![None],
            Parameter::Required(name) => vec![Some(name)],
            Parameter::Optional(name) => vec![None, Some(name)],
        };
        parameters.into_iter().map(move |parameter| {
            let text = match parameter {
                Some(name) => route.with(format_args!("{{{name}}}")),
                None => route.path().to_owned(),
            };
            Pattern { route, text, parameter }
        })
    };
    Route::ALL.iter().flat_map(of_route).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_fits_only_with_the_parameter_that_its_route_takes() {
        assert_eq!(Route::of("/link/AB?code=1"), Some((Route::Link, Some("AB"))));
        assert_eq!(Route::of("/link/"), Some((Route::Link, None)));
        assert_eq!(Route::of("/?from=/link"), Some((Route::Home, None)));
        for address in ["/p", "/games/1", "/links/AB", "/link/AB/C"] {
            assert_eq!(Route::of(address), None, "{address}");
        }
    }

    #[test]
    fn an_optional_parameter_gives_two_patterns() {
        let of = |route| patterns().into_iter().filter(move |pattern| pattern.route == route);
        let texts = |route| of(route).map(|pattern| pattern.text).collect::<Vec<_>>();
        assert_eq!(texts(Route::Link), ["/link", "/link/{code}"]);
        assert_eq!(texts(Route::Puzzle), ["/p/{puzzle}"]);
        assert_eq!(texts(Route::Home), ["/"]);
    }

    #[test]
    fn no_route_hides_another() {
        for Pattern { route, text, .. } in patterns() {
            assert_eq!(Route::of(&text).map(|(found, _)| found), Some(route));
        }
    }
}
