//! The JSON API. Its OpenAPI document is made from the same list as its routes.

mod extract;
mod games;
mod pairing;
mod player;
mod puzzles;
mod schema;

use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header;
use axum::routing::{any, get};
use serde::Serialize;
use utoipa::openapi::security::{ApiKey, ApiKeyValue, SecurityScheme};
use utoipa::{OpenApi, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use puzzles::NearestPuzzle;

use crate::error::{Error, Failure, Result};
use crate::{App, identity};

#[derive(OpenApi)]
#[openapi(info(title = "Nonet", description = "Make, analyse and save Sudoku."))]
struct Document;

pub fn router() -> Router<App> {
    let (router, mut document) = OpenApiRouter::with_openapi(Document::openapi())
        .routes(routes!(puzzles::generate))
        .routes(routes!(puzzles::analyse))
        .routes(routes!(player::show))
        .routes(routes!(games::list))
        .routes(routes!(games::show))
        .routes(routes!(games::sync))
        .routes(routes!(pairing::start))
        .routes(routes!(pairing::claim))
        .routes(routes!(health))
        .split_for_parts();
    let cookie = SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new(identity::COOKIE)));
    document.components.get_or_insert_default().add_security_scheme("device", cookie);
    let document = Bytes::from(document.to_json().expect("the document is valid JSON"));
    let document = ([(header::CONTENT_TYPE, "application/json")], document);
    let unknown = any(async || Error::NoRoute);
    router
        .route("/api/v1/openapi.json", get(document))
        .route("/api", unknown.clone())
        .route("/api/", unknown.clone())
        .route("/api/{*unknown}", unknown)
}

#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
    version: &'static str,
}

/// Whether the server is up and can read its database.
#[utoipa::path(get, path = "/healthz", tag = "server", responses(
    (status = OK, description = "It can.", body = Health),
    (status = SERVICE_UNAVAILABLE, description = "It cannot.", body = Failure),
))]
async fn health(State(app): State<App>) -> Result<axum::Json<Health>> {
    app.store.check().await?;
    Ok(axum::Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") }))
}
