//! Where the client reaches the server, for absolute links and for the cookie's `Secure`.

use axum::http::HeaderMap;
use axum::http::uri::Authority;
use nonet_core::format::link_path;
use nonet_core::grid::Puzzle;

use crate::config::Config;

/// The longest name in the DNS, and a port. A list of games repeats the host for each game.
const MOST_HOST_BYTES: usize = 253 + ":65535".len();

/// A scheme, a host and any path that the site lives under, with no slash at the end.
pub struct Origin(String);

impl Origin {
    /// The origin of a request. Its headers are believed, since a client that lies in them only
    /// spoils its own answer.
    pub fn of(headers: &HeaderMap, config: &Config) -> Self {
        if let Some(url) = &config.public_url {
            return Self(url.clone());
        }
        let header = |name| headers.get(name)?.to_str().ok();
        let is_https = header("x-forwarded-proto").is_some_and(|list| list.starts_with("https"));
        let scheme = if is_https { "https" } else { "http" };
        let host = header("host").filter(|host| host.len() <= MOST_HOST_BYTES);
        Self(match host.and_then(|host| host.parse::<Authority>().ok()) {
            Some(host) => format!("{scheme}://{host}"),
            None => format!("{scheme}://{}", config.listen),
        })
    }

    pub fn is_https(&self) -> bool {
        self.0.starts_with("https:")
    }

    /// The absolute URL of a path that starts with a slash.
    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.0)
    }

    /// The link that opens a puzzle.
    pub fn puzzle_url(&self, puzzle: &Puzzle) -> String {
        self.url(&link_path(puzzle, None))
    }
}
