//! The page, its files, its cookie and the previews of links.

use std::io::Cursor;

use axum::http::Request;
use nonet_core::grid::{Cell, Credits, Digit, Puzzle, Rule, RuleKind, Rules, Size};

use crate::harness::{SMALL, TestApp};

pub fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

#[tokio::test]
async fn every_screen_gets_the_page_under_a_strict_policy() {
    let app = TestApp::start().await;
    let plain = ["/", "/g/1", "/games", "/workbench", "/open", "/link", "/link/ABCD-2345"];
    let plain = plain.into_iter().chain([
        "/devices",
        "/learn/x-wing",
        "/why/1",
        "/ways/1",
        "/daily",
        "/stats",
        "/tools",
    ]);
    let with_puzzle = ["p", "watch", "workbench"].map(|screen| format!("/{screen}/{SMALL}"));
    for path in plain.chain(with_puzzle.iter().map(String::as_str)) {
        let page = app.browser().get(path).await;
        assert_eq!(page.status, 200, "{path}");
        assert!(page.text().contains("<svg") && !page.text().contains("{{"), "{path}");
        assert!(page.header("cache-control").starts_with("no-cache"));
        let policy = page.header("content-security-policy");
        assert!(policy.contains("default-src 'self'") && !policy.contains("unsafe-inline"));
    }
}

#[tokio::test]
async fn a_bad_link_gets_the_page_with_its_cause_as_text() {
    let app = TestApp::start().await;
    let cases = [
        ("/p/123", 400, "it has 3 cells"),
        ("/watch/....%3C...........", 400, "holds '&lt;'"),
        ("/workbench/zAA", 400, "cut short"),
        ("/p/%ff", 400, "not text"),
        ("/nowhere", 404, "no page at this link"),
    ];
    for (path, status, cause) in cases {
        let page = app.browser().get(path).await;
        assert_eq!(page.status, status, "{path}");
        assert!(page.text().contains(cause), "{path}: {}", page.text());
    }
}

#[tokio::test]
async fn files_are_immutable_under_the_hash_of_their_version() {
    let app = TestApp::start().await;
    let browser = app.browser();
    let page = browser.get("/").await;
    let hash = between(page.text(), "/assets/", "/");

    let style = browser.get(&format!("/assets/{hash}/style.css")).await;
    assert_eq!((style.status, style.header("content-type")), (200, "text/css; charset=utf-8"));
    assert!(style.header("cache-control").contains("immutable"));
    assert_eq!(style.header("set-cookie"), "");
    for missing in ["/assets/0000000000000000/style.css", &format!("/assets/{hash}/none.js")] {
        let answer = browser.get(missing).await;
        assert_eq!((answer.status, answer.header("cache-control")), (404, "no-store"));
    }
    assert_eq!(browser.get("/favicon.ico").await.header("content-type"), "image/svg+xml");
}

#[tokio::test]
async fn the_service_worker_is_never_stale_and_lists_files_that_are_there() {
    let app = TestApp::start().await;
    let browser = app.browser();
    let worker = browser.get("/service-worker.js").await;
    assert_eq!(worker.header("cache-control"), "no-cache");

    let assets = between(worker.text(), "assets: \"", "\"");
    assert_eq!(between(browser.get("/").await.text(), "data-assets=\"", "\""), assets);
    let files = format!("[{}]", between(worker.text(), "files: [", "]"));
    let files: Vec<&str> = serde_json::from_str(&files).unwrap();
    assert!(files.contains(&"style.css") && files.contains(&"late.css"));
    for name in files.into_iter().chain(["shell.html"]) {
        assert_eq!(browser.get(&format!("{assets}/{name}")).await.status, 200, "{name}");
    }
    assert_eq!(browser.get("/assets/0000000000000000/shell.html").await.status, 404);
}

#[tokio::test]
async fn only_a_new_device_gets_a_puzzle_with_the_home_page() {
    let app = TestApp::start().await;
    let browser = app.browser();
    let offered = |html: &str| between(html, "data-first-puzzle=\"", "\"").to_owned();

    let first = browser.get("/").await;

    let puzzle = Puzzle::try_from(offered(first.text())).unwrap();
    assert!(first.text().contains(&nonet_core::draw::svg(&puzzle.grid())));
    let linked = browser.get(&format!("/p/{}", puzzle.code())).await;
    assert_eq!(between(linked.text(), "<title>", "<"), "Easy Sudoku · Nonet");
    assert_eq!(offered(linked.text()), "");
    assert_eq!(offered(browser.get("/").await.text()), "");
    assert_ne!(offered(app.browser().get("/").await.text()), puzzle.code());
}

#[tokio::test]
async fn the_cookie_is_kept_renewed_and_secure_only_behind_https() {
    let app = TestApp::start().await;
    let browser = app.browser();
    let first = browser.get("/").await;
    let cookie = first.header("set-cookie");
    assert!(cookie.ends_with("; HttpOnly; SameSite=Lax; Path=/; Max-Age=34560000"), "{cookie}");

    let among_others =
        Request::get("/games").header("cookie", &b"other=\xe9; nonet_device=short"[..]);
    assert_eq!(browser.send(among_others, ()).await.header("set-cookie"), cookie);
    assert_ne!(app.browser().get("/").await.header("set-cookie"), cookie);
    let proxied = browser.send(Request::get("/").header("x-forwarded-proto", "https"), ()).await;
    assert!(proxied.header("set-cookie").contains("Secure"));
}

#[tokio::test]
async fn a_link_shows_its_picture_and_the_level_of_a_proper_puzzle() {
    let app = TestApp::with(&["--no-stock", "--public-url", "https://sudoku.test/"]).await;
    let code = SMALL.parse::<Puzzle>().unwrap().code();

    let page = app.browser().get(&format!("/p/{SMALL}")).await;

    assert_eq!(between(page.text(), "<title>", "<"), "Beginner 4×4 Sudoku · Nonet");
    let picture = between(page.text(), "\"og:image\" content=\"", "\"");
    assert_eq!(picture, format!("https://sudoku.test/p/{code}/preview.png"));
    assert!(page.header("set-cookie").contains("Secure"));
    let improper = app.browser().get(&format!("/p/{}", "0".repeat(81))).await;
    assert_eq!(between(improper.text(), "<title>", "<"), "Sudoku · Nonet");
}

#[tokio::test]
async fn the_picture_has_ink_in_a_cell_only_if_it_is_given() {
    let app = TestApp::start().await;
    for size in Size::ALL {
        let mut puzzle = Puzzle::empty(size);
        puzzle.set_given(Cell::new(0, 1), Digit::new(size.get()));
        let answer = app.browser().get(&format!("/p/{}/preview.png", puzzle.code())).await;
        assert_eq!(answer.header("content-type"), "image/png");

        let mut reader = png::Decoder::new(Cursor::new(answer.body)).read_info().unwrap();
        assert_eq!(reader.info().size(), (1200, 630));
        let mut pixels = vec![0; 1200 * 630 * 3];
        reader.next_frame(&mut pixels).unwrap();
        let cell = 560 / size.get();
        let (left, top) = (600 - cell * size.get() / 2, 315 - cell * size.get() / 2);
        let has_ink = |row: usize, col: usize| {
            let inside = |start: usize| start + 4..start + cell - 4;
            inside(top + row * cell)
                .any(|y| inside(left + col * cell).any(|x| pixels[(y * 1200 + x) * 3] < 100))
        };
        assert_eq!([has_ink(0, 1), has_ink(1, 0), has_ink(0, 0)], [true, false, false], "{size}");
    }
}

#[tokio::test]
async fn a_setters_words_are_text_in_a_preview_and_every_clue_fits_its_picture() {
    let (app, size) = (TestApp::start().await, Size::new(4).unwrap());
    let row = || (0..4).map(|col| Cell::new(3, col));
    let clues = [RuleKind::Sandwich, RuleKind::XSum].map(|kind| {
        [Rule::new(kind, row()), Rule::new(kind, row().rev())].map(|it| it.with_number(5))
    });
    let title = format!("</title>{}", "W".repeat(190));
    let credits = Credits { title, setter: "\"Eve\"".into(), text: String::new() };
    let rules = Rules::new(size, clues.concat()).unwrap().with_credits(credits).unwrap();
    let path = format!("/p/{}", Puzzle::blank(rules).code());

    let page = app.browser().get(&path).await;

    let title = between(page.text(), "<title>", "</title>");
    assert!(title.starts_with("&lt;/title&gt;WW") && title.ends_with("by &quot;Eve&quot; · Nonet"));
    assert!(page.text().contains("between the 1 and the 4"));
    assert_eq!(app.browser().get(&format!("{path}/preview.png")).await.status, 200);
}
