//! Answers each request in the language that it asks for, and in English if it asks for none.

use std::future::poll_fn;
use std::pin::pin;

use axum::extract::{Query, Request};
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use nonet_api::LANGUAGE_COOKIE;
use nonet_messages::{Language, speaking};
use serde::Deserialize;

use crate::identity;

/// No browser sends more. Sorting a longer list could panic on weights that are not numbers.
const MOST_TAGS: usize = 20;

#[derive(Deserialize)]
struct Asked {
    lang: String,
}

pub async fn speak(request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let is_file = path.contains("/assets/") && !path.ends_with(".html");
    let language = asked_for(&request);
    let (catalogue, mut answer) =
        (nonet_translations::catalogue(language), pin!(next.run(request)));
    // A task moves between threads, so its thread is told the language each time that it runs.
    let mut response =
        poll_fn(|context| speaking(catalogue, || answer.as_mut().poll(context))).await;
    if !is_file {
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_LANGUAGE, HeaderValue::from_static(language.tag));
        headers.append(header::VARY, HeaderValue::from_static("accept-language"));
    }
    response
}

/// By `?lang=`, then for a page by the cookie, and then by `Accept-Language`.
fn asked_for(request: &Request) -> Language {
    let (headers, path) = (request.headers(), request.uri().path());
    let in_query = Query::try_from_uri(request.uri()).ok().map(|Query(Asked { lang })| lang);
    // What others may cache does not go by the cookie, and nor does what programs read.
    let is_page = !path.contains("/api/") && !path.ends_with(".png");
    let in_cookie =
        is_page.then(|| identity::cookies(headers, LANGUAGE_COOKIE)).into_iter().flatten();
    let header = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let first_tags: Vec<&str> = header.unwrap_or_default().split(',').take(MOST_TAGS).collect();
    let accepted = accept_language::parse_with_quality(&first_tags.join(","));
    let accepted = accepted.into_iter().filter(|&(_, weight)| weight > 0.0).map(|(tag, _)| tag);
    Language::best(in_query.into_iter().chain(in_cookie).chain(accepted))
}
