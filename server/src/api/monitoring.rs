//! What an operator's tools ask for.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;

use crate::App;
use crate::error::{Failure, Result};
use crate::metrics::CONTENT_TYPE;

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
    app.health.check(&app).await?;
    Ok(Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") }))
}

/// Counts and timings, for Prometheus.
#[utoipa::path(get, path = "/metrics", tag = "server", responses(
    (status = OK, description = "The metrics.", body = String,
        content_type = "application/openmetrics-text"),
    (status = "default", description = "A failure.", body = Failure),
))]
pub async fn metrics(State(app): State<App>) -> impl IntoResponse {
    let levels = &app.metrics.levels;
    levels.streams.set(app.streams.in_use() as i64);
    levels.saves_waiting.set(app.saves.waiting() as i64);
    levels.searches_running.set(app.searches.running() as i64);
    levels.searches_waiting.set(app.searches.waiting() as i64);
    // The rest matters most when the database fails.
    if let Ok(bytes) = app.store.bytes().await {
        levels.database_bytes.set(bytes);
    }
    ([(header::CONTENT_TYPE, CONTENT_TYPE)], app.metrics.text())
}
