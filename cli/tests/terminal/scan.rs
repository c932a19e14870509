//! `nonet scan`. The reading itself is tested in `nonet-scan`.

use serde_json::json;

use crate::piped::nonet;

/// Nonet's own board, with the player's digits and a hint on it.
const SCREENSHOT: &str = "tests/terminal/board.png";
const CLUES: &str =
    "..1..8.3.8....79...6......2....36.18..3...7..68.91....5......4...68....7.9.2..6..";
const DIGITS: &str =
    "..1..8.3.8....79.1.6....872...736.18..3.8.7..68791....5.8....4...68....7.942..68.";

#[test]
fn each_picture_gets_an_object_and_a_failure_does_not_stop_the_rest() {
    let run = nonet(&format!("scan --json Cargo.toml missing.png - {SCREENSHOT}"), "GIF89a");
    let objects = run.objects();
    let codes = objects.iter().map(|object| &object["error"]["code"]).collect::<Vec<_>>();
    assert_eq!(
        json!(codes),
        json!(["unreadable-picture", "unreadable", "unreadable-picture", null])
    );
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains("Cargo.toml: This is not a picture"), "{}", run.stderr);
    assert_eq!(objects[3]["digits"], DIGITS);
    assert!(objects[3]["doubtful"].is_array());
}

#[test]
fn the_clues_are_piped_on_as_a_line() {
    let run = nonet(&format!("scan {SCREENSHOT}"), "");
    assert_eq!((run.status, run.stdout.trim_end()), (0, CLUES));
}
