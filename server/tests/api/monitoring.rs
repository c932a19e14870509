//! What Prometheus reads.

use axum::http::Request;

use crate::harness::{TestApp, game};

#[tokio::test]
async fn metrics_count_by_route_and_hold_nothing_that_a_client_chose() {
    let app = TestApp::start().await;
    let browser = app.player_of(&game(0xabc, 1)).await;
    browser.upload(&game(0xabc, 2)).await;
    browser.get("/link/ABCD-2345").await;
    browser.send(Request::get("/ABCD").method("ABCD"), ()).await;
    let _open = browser.begin(Request::get("/api/v1/stream"), ()).await;

    let metrics = browser.get("/metrics").await;

    for line in [
        r#"nonet_http_requests_total{method="POST",route="/api/v1/games/{id}/sync",status="200"} 2"#,
        r#"nonet_http_request_duration_seconds_count{route="/link/{code}"} 1"#,
        "nonet_saves_total 2",
        "nonet_commit_duration_seconds_count 2",
        "nonet_streams 1",
    ] {
        assert!(metrics.text().lines().any(|it| it == line), "{line}\n{}", metrics.text());
    }
    assert!(!metrics.text().contains("ABCD") && !metrics.text().contains("0abc"));
    assert!(!metrics.text().contains("nonet_database_bytes 0"));
}
