//! What the server counts, in the text format that Prometheus reads. Nothing here names a player.

use std::time::Duration;

use axum::http::{Method, StatusCode};
use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

const SECONDS: [f64; 11] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0, 30.0];

/// Any other method is counted as `other`, so that clients cannot make up series.
const METHODS: [&str; 4] = ["GET", "HEAD", "POST", "DELETE"];

pub struct Metrics {
    registry: Registry,
    requests: Family<RequestLabels, Counter>,
    request_times: Family<RouteLabel, Histogram, fn() -> Histogram>,
    saves: Counter,
    commit_times: Histogram,
    /// These are set just before each reading.
    pub gauges: Gauges,
}

#[derive(Default)]
pub struct Gauges {
    pub streams: Gauge,
    pub saves_waiting: Gauge,
    pub searches_running: Gauge,
    pub searches_waiting: Gauge,
    pub database_bytes: Gauge,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RequestLabels {
    method: &'static str,
    route: String,
    status: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct RouteLabel {
    route: String,
}

impl Metrics {
    pub fn new() -> Self {
        let times: fn() -> Histogram = || Histogram::new(SECONDS);
        let (requests, request_times) = (Family::default(), Family::new_with_constructor(times));
        let (saves, commit_times, gauges) = (Counter::default(), times(), Gauges::default());
        let mut registry = Registry::with_prefix("nonet");
        registry.register("http_requests", "Requests answered", requests.clone());
        let help = "The time until a response begins";
        registry.register("http_request_duration_seconds", help, request_times.clone());
        registry.register("saves", "Saves committed", saves.clone());
        let help = "The time to write and commit a group of saves";
        registry.register("commit_duration_seconds", help, commit_times.clone());
        for (name, help, gauge) in [
            ("streams", "Open streams", &gauges.streams),
            ("saves_waiting", "Saves in the queue", &gauges.saves_waiting),
            ("searches_running", "Searches under way", &gauges.searches_running),
            ("searches_waiting", "Searches in the queue", &gauges.searches_waiting),
            ("database_bytes", "The size of the database", &gauges.database_bytes),
        ] {
            registry.register(name, help, gauge.clone());
        }
        Self { registry, requests, request_times, saves, commit_times, gauges }
    }

    /// `route` is a pattern of the router's, never an address.
    pub fn record_request(&self, method: &Method, route: &str, status: StatusCode, took: Duration) {
        let method = METHODS.into_iter().find(|name| *name == method.as_str()).unwrap_or("other");
        let labels = RequestLabels { method, route: route.to_owned(), status: status.as_u16() };
        self.requests.get_or_create(&labels).inc();
        let route = RouteLabel { route: labels.route };
        self.request_times.get_or_create(&route).observe(took.as_secs_f64());
    }

    pub fn record_commit(&self, saves: usize, took: Duration) {
        self.saves.inc_by(saves as u64);
        self.commit_times.observe(took.as_secs_f64());
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        text::encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}
