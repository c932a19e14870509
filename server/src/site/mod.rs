//! What a browser opens: the page and its files.

mod assets;
mod page;

use axum::Router;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::StatusCode;
use axum::routing::get;
use nonet_core::grid::Puzzle;

use self::page::Page;

/// The addresses of the page's screens that name no puzzle.
const SCREENS: [&str; 7] =
    ["/", "/g/{game}", "/games", "/workbench", "/open", "/link", "/link/{code}"];

pub fn router() -> Router {
    let screens = SCREENS
        .into_iter()
        .fold(Router::new(), |router, path| router.route(path, get(async || Page::default())));
    screens
        .route("/p/{puzzle}", get(play))
        .route("/watch/{puzzle}", get(study))
        .route("/workbench/{puzzle}", get(study))
        .fallback(async || Page::bad_link(StatusCode::NOT_FOUND, "There is no page at this link."))
        .route(&format!("{}/{{*name}}", assets::PREFIX), get(assets::file))
        .route("/favicon.ico", get(assets::favicon))
}

async fn play(link: Result<Path<String>, PathRejection>) -> Result<Page, Page> {
    Ok(Page { puzzle: linked_puzzle(link)?, ..Page::default() })
}

async fn study(link: Result<Path<String>, PathRejection>) -> Result<Page, Page> {
    linked_puzzle(link).map(|_| Page::default())
}

fn linked_puzzle(link: Result<Path<String>, PathRejection>) -> Result<Puzzle, Page> {
    let refuse = |cause: &dyn std::fmt::Display| {
        Page::bad_link(StatusCode::BAD_REQUEST, format!("This link is not a puzzle: {cause}."))
    };
    let Path(text) = link.map_err(|_| refuse(&"it holds bytes that are not text"))?;
    Puzzle::try_from(text).map_err(|cause| refuse(&cause))
}
