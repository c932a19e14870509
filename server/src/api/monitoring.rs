//! What an operator's tools ask for.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use nonet_api::Failure;
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::Result;
use crate::metrics::CONTENT_TYPE;
use crate::state::App;

#[derive(Serialize, ToSchema)]
pub struct Health {
    /// Always `ok`.
    status: &'static str,
    version: &'static str,
}

/// Whether the server is up, and can read and write a database that is not damaged.
#[utoipa::path(get, path = "/healthz", tag = "server", responses(
    (status = OK, description = "It can.", body = Health),
    (status = "default", description = "503 if it cannot.", body = Failure),
))]
pub async fn health(State(app): State<App>) -> Result<Json<Health>> {
    app.health.check(&app.store).await?;
    Ok(Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") }))
}

/// Counts and timings, for Prometheus.
#[utoipa::path(get, path = "/metrics", tag = "server", responses(
    (status = OK, description = "The metrics.", body = String,
        content_type = "application/openmetrics-text"),
    (status = "default", description = "A failure.", body = Failure),
))]
pub async fn metrics(State(app): State<App>) -> impl IntoResponse {
    let gauges = &app.metrics.gauges;
    gauges.streams.set(app.streams.in_use() as i64);
    gauges.saves_waiting.set(app.saves.waiting() as i64);
    gauges.searches_running.set(app.searches.running() as i64);
    gauges.searches_waiting.set(app.searches.waiting() as i64);
    // A failure of the database is ignored, because the other metrics matter most just then.
    if let Ok(bytes) = app.store.bytes().await {
        gauges.database_bytes.set(bytes);
    }
    ([(header::CONTENT_TYPE, CONTENT_TYPE)], app.metrics.text())
}
