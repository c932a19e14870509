//! A site under the path of its public URL. A journey runs it behind nginx.

use serde_json::{Value, json};

use crate::harness::{SMALL, TestApp};

#[tokio::test]
async fn every_address_that_the_server_gives_is_under_the_path() {
    let app =
        TestApp::with(&["--no-stock", "--public-url", "https://a.example/Games/sudoku/"]).await;
    let browser = app.browser();
    for path in ["/", "/games", &format!("/p/{SMALL}"), "/embed/daily", "/api/v1/docs"] {
        let page = browser.get(&format!("/Games/sudoku{path}")).await;
        assert_eq!(page.status, 200, "{path}");
        let links: Vec<&str> =
            page.text().split("=\"").skip(1).filter(|rest| rest.starts_with('/')).collect();
        assert!(
            !links.is_empty() && links.iter().all(|link| link.starts_with("/Games/sudoku")),
            "{path}"
        );
    }
    assert!(
        app.browser()
            .get("/Games/sudoku/")
            .await
            .header("set-cookie")
            .contains("Path=/Games/sudoku/;")
    );
    let made: Value =
        browser.post("/Games/sudoku/api/v1/generate", json!({ "size": 4 })).await.ok();
    assert_eq!(
        made["url"],
        format!("https://a.example/Games/sudoku/p/{}", made["code"].as_str().unwrap())
    );
    let document: Value = browser.get("/Games/sudoku/api/v1/openapi.json").await.ok();
    assert_eq!(document["servers"], json!([{ "url": "/Games/sudoku" }]));
    assert!(browser.get("/metrics").await.text().contains(r#"route="/api/v1/generate""#));
}

#[tokio::test]
async fn an_address_outside_the_path_says_where_the_site_is() {
    let app = TestApp::with(&["--no-stock", "--public-url", "https://a.example/sudoku"]).await;
    assert_eq!(app.browser().get("/sudoku?a=1").await.header("location"), "/sudoku/?a=1");
    for path in ["/games", "/sudokus/games", "/api/v1/player"] {
        let answer = app.browser().get(path).await;
        assert!(answer.status == 404 && answer.text().contains("under /sudoku/"), "{path}");
    }
    for path in ["/healthz", "/sudoku/healthz"] {
        assert_eq!(app.browser().get(path).await.status, 200);
    }
}
