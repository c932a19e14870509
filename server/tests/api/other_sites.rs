//! What the pages of other sites may frame and call.

use axum::http::Request;
use nonet_routes::{Route, patterns};

use crate::harness::{Answer, SMALL, TestApp, json_post};

const BLOG: &str = "https://blog.example";

fn is_frameable(answer: &Answer) -> bool {
    let refusals = [
        answer.header("x-frame-options") == "DENY",
        answer.header("content-security-policy").contains("frame-ancestors 'none'"),
    ];
    assert_eq!(refusals[0], refusals[1]);
    !refusals[0]
}

#[tokio::test]
async fn only_the_embedded_page_may_be_framed_and_it_sets_no_cookie() {
    let app = TestApp::start().await;
    for (puzzle, status) in [(SMALL, 200), ("daily", 200), ("nonsense", 400)] {
        let page = app.browser().get(&format!("/embed/{puzzle}")).await;
        assert_eq!((page.status, page.header("set-cookie")), (status, ""));
        assert!(is_frameable(&page) && page.text().contains(" data-embedded>"));
        assert!(page.header("content-security-policy").starts_with("default-src 'self'"));
    }
    let pages = patterns().into_iter().filter(|it| it.route != Route::Embed);
    let paths = pages.map(|it| it.parameter.map_or(it.text, |_| it.route.with(SMALL)));
    for path in paths.chain(["/embed", "/embed/daily/x", "/api/v1/docs"].map(String::from)) {
        let page = app.browser().get(&path).await;
        assert!(!is_frameable(&page) && !page.text().contains(" data-embedded"), "{path}");
    }
}

#[tokio::test]
async fn the_operator_can_switch_embedding_off() {
    let app = TestApp::with(&["--no-stock", "--no-embedding"]).await;
    for puzzle in [SMALL, "daily"] {
        let page = app.browser().get(&format!("/embed/{puzzle}")).await;
        assert!(page.status == 404 && !is_frameable(&page));
    }
}

async fn post_from(app: &TestApp, origin: &str, route: &str) -> Answer {
    let request = json_post(&format!("/api/v1/{route}"))
        .header("origin", origin)
        .header("sec-fetch-site", "cross-site");
    app.browser().send(request, format!(r#"{{"puzzle": "{SMALL}"}}"#)).await
}

#[tokio::test]
async fn a_flag_opens_the_routes_that_need_no_player_and_no_others() {
    let allowed = |answer: &Answer| answer.header("access-control-allow-origin").to_owned();
    let closed = TestApp::start().await;
    assert_eq!(allowed(&post_from(&closed, BLOG, "analyse").await), "");
    post_from(&closed, BLOG, "analyse").await.fails(403, "cross-origin", "");

    for (flag, is_any_allowed) in
        [("https://a.example,https://Blog.example:443/", false), ("*", true)]
    {
        let app = TestApp::with(&["--no-stock", "--allow-origin", flag]).await;
        for route in ["analyse", "steps", "hint"] {
            let answer = post_from(&app, BLOG, route).await;
            assert_eq!(
                (answer.status, &*allowed(&answer), answer.header("set-cookie")),
                (200, BLOG, "")
            );
            assert_eq!(answer.header("access-control-allow-credentials"), "");
        }
        // A refusal can be read too.
        assert_eq!(allowed(&post_from(&app, BLOG, "generate").await), BLOG);
        assert_eq!(
            !allowed(&post_from(&app, "https://other.example", "analyse").await).is_empty(),
            is_any_allowed
        );
        for route in ["pairing", "settings/sync", "player/reset"] {
            let answer = post_from(&app, BLOG, route).await;
            assert_eq!((answer.status, &*allowed(&answer)), (403, ""));
        }
        let reading =
            app.browser().send(Request::get("/api/v1/player").header("origin", BLOG), ()).await;
        assert_eq!(allowed(&reading), "");
    }
}
