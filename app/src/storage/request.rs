//! One request to the server's API, and what its failure means.

use gloo_net::http::{Method, RequestBuilder};
use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use nonet_core::game::sync::{Failure as ApiError, Fault};
use serde::Deserialize;
use web_sys::AbortController;

/// A request on a dead connection would otherwise hold up all saving for minutes.
const PATIENCE_MS: u32 = 45_000;

pub struct Call<'a> {
    pub method: Method,
    pub route: &'a str,
    pub json: Option<String>,
    /// The tag of an answer that the server need not send again. It then sends nothing.
    pub known: Option<String>,
    /// Has the server refuse the request if the cookie is missing, and not make a player for it.
    pub needs_cookie: bool,
    pub patience_ms: u32,
}

/// The text of a successful answer. It is not generic, so that the page holds one copy of it.
pub async fn request(
    method: Method,
    route: &str,
    json: Option<String>,
) -> Result<String, ApiError> {
    Call::new(method, route, json).send().await
}

impl<'a> Call<'a> {
    pub fn new(method: Method, route: &'a str, json: Option<String>) -> Self {
        Self { method, route, json, known: None, needs_cookie: true, patience_ms: PATIENCE_MS }
    }

    pub async fn send(self) -> Result<String, ApiError> {
        let mut is_second_try = false;
        loop {
            let error = match self.fetch().await {
                Some((200..300 | 304, text)) => return Ok(text),
                Some((status, text)) => failure(status, &text),
                None => ApiError {
                    message: "The server cannot be reached.".to_owned(),
                    kind: Fault::Unreachable,
                },
            };
            // That refusal sets the cookie, so only a second one shows that the browser drops it.
            if error.kind != Fault::NoCookie || is_second_try {
                return Err(error);
            }
            is_second_try = true;
        }
    }

    async fn fetch(&self) -> Option<(u16, String)> {
        let controller = AbortController::new().ok()?;
        let mut request = RequestBuilder::new(&format!("/api/v1/{}", self.route))
            .method(self.method.clone())
            .abort_signal(Some(&controller.signal()));
        let _deadline = Timeout::new(self.patience_ms, move || controller.abort());
        if self.needs_cookie {
            request = request.header("nonet-page", &window().location().protocol().ok()?);
        }
        if let Some(tag) = &self.known {
            request = request.header("if-none-match", tag);
        }
        let request = match &self.json {
            Some(json) => request.header("content-type", "application/json").body(json),
            None => request.build(),
        };
        let response = request.ok()?.send().await.ok()?;
        Some((response.status(), response.text().await.ok()?))
    }
}

fn failure(status: u16, body: &str) -> ApiError {
    #[derive(Deserialize)]
    struct Failure {
        error: Cause,
    }
    #[derive(Deserialize)]
    struct Cause {
        message: String,
    }
    let Ok(Failure { error: Cause { message } }) = serde_json::from_str(body) else {
        // It is a proxy's or a portal's answer, and says nothing of what the server would do.
        let message = format!("The server answered with status {status}.");
        return ApiError { message, kind: Fault::Passing };
    };
    ApiError { message, kind: Fault::of_status(status) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_server_itself_can_refuse_or_revoke() {
        let ours = r#"{"error":{"code":"any","message":"Why."}}"#;
        let kinds = [410, 413, 429, 503].map(|status| failure(status, ours).kind);
        assert_eq!(kinds, [Fault::Revoked, Fault::Refused, Fault::Passing, Fault::Passing]);
        assert_eq!(failure(410, "<h1>Gone</h1>").kind, Fault::Passing);
    }
}
