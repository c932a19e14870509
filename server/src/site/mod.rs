//! What a browser opens: the page, its files, and the previews of links.

mod assets;
mod canvas;
mod page;
mod preview;

use std::fmt::Display;

use axum::Router;
use axum::extract::{FromRequestParts, Path, State};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode, header};
use axum::middleware::map_response_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use nonet_core::grid::Puzzle;

use self::page::Page;
use self::preview::Preview;
use crate::App;
use crate::error::Result;
use crate::identity::Device;
use crate::origin::Origin;
use crate::searches::Allowance;

/// The addresses of the page's screens that name no puzzle.
const SCREENS: [&str; 11] = [
    "/daily",
    "/daily/{date}",
    "/stats",
    "/print",
    "/",
    "/g/{game}",
    "/games",
    "/workbench",
    "/open",
    "/link",
    "/link/{code}",
];

pub fn router(app: &App) -> Router<App> {
    let screens = SCREENS
        .into_iter()
        .fold(Router::new(), |router, path| router.route(path, get(async || Page::default())));
    screens
        .route("/p/{puzzle}", get(play))
        .route("/watch/{puzzle}", get(async |_: Linked| Page::default()))
        .route("/workbench/{puzzle}", get(async |_: Linked| Page::default()))
        .fallback(async || Page::bad_link(StatusCode::NOT_FOUND, "There is no page at this link."))
        .layer(map_response_with_state(app.clone(), set_cookie))
        .route("/p/{puzzle}/preview.png", get(picture))
        .route("/assets/{*name}", get(assets::file))
        .route("/favicon.ico", get(assets::favicon))
}

/// A device has its token before any tab can save, so two tabs cannot make two players.
async fn set_cookie(method: Method, device: Device, response: Response) -> impl IntoResponse {
    // Another site's form posts without the cookie, and a new one would replace it.
    ((method == Method::GET).then_some(device), response)
}

async fn play(State(app): State<App>, origin: Origin, Linked(puzzle): Linked) -> Page {
    let unrated = Preview::unrated(puzzle.clone());
    let rate = move |allowance: &Allowance| Preview::rated(puzzle, allowance);
    app.searches.run_if_free(rate).await.unwrap_or(unrated).page(&origin)
}

async fn picture(State(app): State<App>, Linked(puzzle): Linked) -> Result<impl IntoResponse> {
    let draw = move |allowance: &Allowance| Preview::rated(puzzle, allowance).png();
    let headers =
        [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "public, max-age=604800")];
    Ok((headers, app.searches.run(draw).await??))
}

/// The puzzle that a link names. A malformed link gets the page, with the cause.
struct Linked(Puzzle);

impl FromRequestParts<App> for Linked {
    type Rejection = Page;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self, Page> {
        let refuse = |cause: &dyn Display| {
            Page::bad_link(StatusCode::BAD_REQUEST, format!("This link is not a puzzle: {cause}."))
        };
        let path = Path::<String>::from_request_parts(request, app).await;
        let Path(text) = path.map_err(|_| refuse(&"it holds bytes that are not text"))?;
        Puzzle::try_from(text).map(Self).map_err(|cause| refuse(&cause))
    }
}
