//! The server's flags, each of which can also come from the environment.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use axum::http::{HeaderName, Uri};
use bytesize::ByteSize;
use clap::builder::BoolishValueParser;
use clap::{Args, Parser, ValueEnum};
use tracing::level_filters::LevelFilter;

/// Serves the Nonet Sudoku app and its API.
#[derive(Clone, Debug, Parser)]
#[command(name = "nonet-server", version)]
pub struct Config {
    /// The address to listen on. Port 0 takes any free port.
    #[arg(long, env = "NONET_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:3000")]
    pub listen: SocketAddr,

    /// The SQLite file, which is created if it is missing.
    #[arg(long, env = "NONET_DATABASE", value_name = "PATH", default_value = "nonet.db")]
    #[arg(global = true)]
    pub database: PathBuf,

    /// Where players reach the server, such as `https://sudoku.example.org`, for the links that it
    /// makes. Without it, links use the host of each request. If it has a path, the whole site lives
    /// under that.
    #[arg(long, env = "NONET_PUBLIC_URL", value_name = "URL", value_parser = site_url)]
    pub public_url: Option<String>,

    /// The header in which your proxy gives the client's address, such as X-Forwarded-For.
    #[arg(long, env = "NONET_CLIENT_IP_HEADER", value_name = "NAME")]
    pub client_ip_header: Option<HeaderName>,

    /// The work that the search for one puzzle may do, in seconds of a desktop's time.
    #[arg(long, env = "NONET_SEARCH_SECONDS", value_name = "SECONDS", default_value = "15")]
    #[arg(value_parser = seconds)]
    pub search_seconds: Duration,

    /// Do not make slow puzzles ahead of time.
    #[arg(long, env = "NONET_NO_STOCK", value_parser = BoolishValueParser::new())]
    pub no_stock: bool,

    /// How much to log to standard error: off, error, warn, info, debug or trace.
    #[arg(long, env = "NONET_LOG", value_name = "LEVEL", default_value = "info")]
    pub log: LevelFilter,

    /// The form of each line of the log.
    #[arg(long, env = "NONET_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: LogFormat,

    /// The requests that one address may make in a minute.
    #[arg(long, env = "NONET_REQUESTS_PER_MINUTE", value_name = "N", default_value = "6000")]
    #[arg(help_heading = LIMITS)]
    pub requests_per_minute: u32,

    /// The players that one address may make, or link devices to, in an hour.
    #[arg(long, env = "NONET_NEW_PLAYERS_PER_HOUR", value_name = "N", default_value = "600")]
    #[arg(help_heading = LIMITS)]
    pub new_players_per_hour: u32,

    /// The streams that one address may have open.
    #[arg(long, env = "NONET_STREAMS_PER_ADDRESS", value_name = "N", default_value = "500")]
    #[arg(help_heading = LIMITS)]
    pub streams_per_address: usize,

    /// The connections that one address may have open. Behind a proxy, it is the proxy's to limit.
    #[arg(long, env = "NONET_CONNECTIONS_PER_ADDRESS", value_name = "N", default_value = "2000")]
    #[arg(help_heading = LIMITS)]
    pub connections_per_address: usize,

    /// The streams that may be open in all.
    #[arg(long, env = "NONET_MAX_STREAMS", value_name = "N", default_value = "10000")]
    #[arg(help_heading = LIMITS)]
    pub max_streams: usize,

    /// The connections that may be open in all.
    #[arg(long, env = "NONET_MAX_CONNECTIONS", value_name = "N", default_value = "25000")]
    #[arg(help_heading = LIMITS)]
    pub max_connections: usize,

    /// How long a client may idle or take over its headers. A body gets three times as long.
    #[arg(long, env = "NONET_CLIENT_SECONDS", value_name = "SECONDS", default_value = "20")]
    #[arg(value_parser = seconds)]
    pub client_seconds: Duration,
}

const LIMITS: &str = "Limits (0 for none)";

/// How many bytes may be stored. Zero means no limit.
#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Quotas, in bytes or as in 500MB or 2GiB (0 for none)")]
#[non_exhaustive]
pub struct Quotas {
    /// What one player may store.
    #[arg(long, env = "NONET_BYTES_PER_PLAYER", value_name = "SIZE", value_parser = size)]
    #[arg(default_value = BYTES_PER_PLAYER)]
    pub bytes_per_player: u64,

    /// What one address may add in an hour.
    #[arg(long, env = "NONET_BYTES_PER_HOUR", value_name = "SIZE", value_parser = size)]
    #[arg(default_value = BYTES_PER_HOUR)]
    pub bytes_per_hour: u64,

    /// The size at which the database takes nothing more.
    #[arg(long, env = "NONET_MAX_DATABASE_BYTES", value_name = "SIZE", value_parser = size)]
    #[arg(default_value = MAX_DATABASE_BYTES)]
    pub max_database_bytes: u64,
}

const BYTES_PER_PLAYER: &str = "512MiB";
const BYTES_PER_HOUR: &str = "1GiB";
const MAX_DATABASE_BYTES: &str = "32GiB";

impl Default for Quotas {
    fn default() -> Self {
        let bytes = |text| size(text).expect("the defaults are sizes");
        Self {
            bytes_per_player: bytes(BYTES_PER_PLAYER),
            bytes_per_hour: bytes(BYTES_PER_HOUR),
            max_database_bytes: bytes(MAX_DATABASE_BYTES),
        }
    }
}

/// What the pages of other sites may do.
#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Other sites")]
#[non_exhaustive]
pub struct OtherSites {
    /// Do not let other sites embed puzzles.
    #[arg(long, env = "NONET_NO_EMBEDDING", value_parser = BoolishValueParser::new())]
    pub no_embedding: bool,

    /// The sites whose pages may call the routes that need no player, such as
    /// `https://example.org`, or `*` for any.
    #[arg(long, env = "NONET_ALLOW_ORIGIN", value_name = "ORIGIN,…", value_delimiter = ',')]
    #[arg(value_parser = allowed_origin)]
    pub allow_origin: Vec<String>,
}

/// How the log is written.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum LogFormat {
    /// A message and its `key=value` fields.
    Text,
    /// One JSON object.
    Json,
}

impl Config {
    /// How long a client may take to send a body, or leave a response unread.
    pub(crate) fn transfer_time(&self) -> Duration {
        3 * self.client_seconds
    }

    /// The path that the site lives under, with no slash at the end.
    pub fn base_path(&self) -> &str {
        self.public_url.as_deref().map_or("", |url| origin_and_path(url).1.trim_end_matches('/'))
    }

    /// The public URL without its path.
    pub(crate) fn public_origin(&self) -> Option<&str> {
        self.public_url.as_deref().map(|url| origin_and_path(url).0)
    }
}

fn origin_and_path(url: &str) -> (&str, &str) {
    let third_slash = url.match_indices('/').nth(2).map(|(place, _)| place);
    url.split_at(third_slash.unwrap_or(url.len()))
}

/// The path goes into HTML, cookies and scripts as it is, so it has nothing that needs escaping.
fn site_url(text: &str) -> Result<String, &'static str> {
    let advice =
        "give http:// or https://, a host, and perhaps a path of letters, digits and - _ . ~";
    let (site, path) = origin_and_path(text.strip_suffix('/').unwrap_or(text));
    let is_plain = |segment: &str| {
        !matches!(segment, "" | "." | "..")
            && segment.chars().all(|it| it.is_ascii_alphanumeric() || "-_.~".contains(it))
    };
    match origin(site) {
        Ok(site) if path.split('/').skip(1).all(is_plain) => Ok(site + path),
        _ => Err(advice),
    }
}

fn allowed_origin(text: &str) -> Result<String, &'static str> {
    match text.trim() {
        "*" => Ok("*".to_owned()),
        site => origin(site),
    }
}

/// The URL as a browser writes it in `Origin`.
fn origin(text: &str) -> Result<String, &'static str> {
    let advice = "give http:// or https:// and a host, with no path";
    let url: Uri = text.to_ascii_lowercase().parse().map_err(|_| advice)?;
    let (Some(scheme @ ("http" | "https")), Some(host)) = (url.scheme_str(), url.host()) else {
        return Err(advice);
    };
    if host.is_empty() || url.path() != "/" || url.query().is_some() || text.contains(['@', '#']) {
        return Err(advice);
    }
    Ok(match (scheme, url.port_u16()) {
        (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
        (_, Some(port)) => format!("{scheme}://{host}:{port}"),
    })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number from 0.001 to 600")
}

fn size(text: &str) -> Result<u64, &'static str> {
    let advice = "give a number of bytes, or a size such as 500MB or 2GiB";
    text.parse().map(|ByteSize(bytes)| bytes).map_err(|_| advice)
}

#[cfg(test)]
mod tests {
    use super::{origin, site_url};

    #[test]
    fn a_public_url_may_have_a_plain_path() {
        assert_eq!(
            site_url("HTTPS://A.example:443/Games/sudoku/").unwrap(),
            "https://a.example/Games/sudoku"
        );
        assert_eq!(site_url("https://a.example/").unwrap(), "https://a.example");
        for bad in ["/a//b", "/a/../b", "/a b", "/a?b", "/a#b", "/\"a", "/é", "//"] {
            assert!(site_url(&format!("https://a.example{bad}")).is_err(), "{bad}");
        }
    }

    #[test]
    fn an_origin_is_written_as_browsers_write_it() {
        assert_eq!(origin("https://Sudoku.Example:443/").unwrap(), "https://sudoku.example");
        assert_eq!(origin("http://[::1]:3000").unwrap(), "http://[::1]:3000");
        for bad in ["sudoku.example", "ftp://a.example", "https://a.example/x", "http://u@a", ""] {
            assert!(origin(bad).is_err(), "{bad}");
        }
    }
}
