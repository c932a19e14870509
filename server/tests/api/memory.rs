//! A request takes at most 20 times its size in memory, and 50 MB.
#![cfg(target_os = "linux")]

use nonet_core::grid::Puzzle;
use nonet_testkit::memory::bound;
use serde_json::json;
use tempfile::TempDir;

use crate::harness::SMALL;
use crate::process::Program;

const GAME: &str = "00000000000000000000000000000001";

/// Sends the body to a new server, then reads these paths, and checks the peak of its memory.
#[track_caller]
fn check(path: &str, body: &str, status: u16, reads: &[&str]) {
    let folder = TempDir::new().unwrap();
    let server = Program::start(&folder.path().join("test.db"), &[]);
    let (found, answer) = server.call(1, &format!("POST /api/v1/{path}"), body);
    assert_eq!(found, status, "{answer:.300}");
    for path in reads {
        assert_eq!(server.call(1, &format!("GET /api/v1/{path}"), "").0, 200);
    }
    let facts = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
    let peak = facts.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    let peak = peak.parse::<usize>().unwrap() << 10;
    assert!(peak <= bound(body.len()), "{} bytes took {peak}: {body:.200}", body.len());
}

fn checkpoints(count: usize) -> String {
    let action = r#"{"checkpoint":{"name":"","board":{"size":25,"changes":[]}}}"#;
    let event =
        |counter| format!(r#"{{"id":"{counter}-{:016}","at":0,"played":0,"action":{action}}}"#, 0);
    format!("[{}]", (1..=count).map(event).collect::<Vec<_>>().join(","))
}

/// About this many bytes of objects inside objects.
fn nested(bytes: usize) -> String {
    let one = format!("{}0{},", r#"{"":"#.repeat(50), "}".repeat(50));
    format!("[{}0]", one.repeat(bytes / one.len()))
}

#[test]
fn a_game_of_checkpoints_is_saved_read_and_exported() {
    let upload = |events: &str| {
        format!(r#"{{"puzzle":"{SMALL}","digest":"0000000000000000","events":{events}}}"#)
    };
    let (game, sync) = (format!("games/{GAME}"), format!("games/{GAME}/sync"));
    check(&sync, &upload(&checkpoints(49_000)), 200, &[&game, "games", "export"]);
    // An error would quote each of these bytes as an escape of six.
    check(&sync, &upload(&format!("\"{}\"", "\x7f".repeat(9_000_000))), 422, &[]);
}

#[test]
fn a_batch_of_checkpoints_is_saved_and_one_of_countless_games_is_refused() {
    let offer = |puzzle: &str, events: &str| {
        format!(r#"{{"id":"{GAME}","puzzle":"{puzzle}","digest":"{:016}","events":{events}}}"#, 0)
    };
    let batch = |offers: Vec<String>| format!(r#"{{"games":[{}]}}"#, offers.join(","));
    check("games/batch/sync", &batch(vec![offer(SMALL, &checkpoints(49_000))]), 200, &[]);
    let large: Puzzle = ".".repeat(625).parse().unwrap();
    let offer = offer(&large.code(), "[]");
    check("games/batch/sync", &batch(vec![offer.clone(); 9_000_000 / offer.len()]), 422, &[]);
}

#[test]
fn dense_files_are_analysed_or_refused() {
    let save = |games: &str| format!(r#"{{"format":"nonet-save","version":1,"games":[{games}]}}"#);
    let game = format!(r#"{{"id":"{GAME}","puzzle":"{SMALL}","events":{}}}"#, checkpoints(7_000));
    for (text, status) in [
        (save(&game), 200),
        (save(&("0,".repeat(199_999) + "0")), 422),
        ("I000\n".repeat(170_000), 422),
        (format!("5x5:{}a\n", "z".repeat(24)).repeat(33_000), 422),
        (format!("<opensudoku>{}</opensudoku>", "x<a/>".repeat(199_000)), 413),
    ] {
        check("analyse", &json!({ "puzzle": text }).to_string(), status, &[]);
    }
}

#[test]
fn nested_values_are_refused_before_they_are_built() {
    let settings = |value: String| {
        format!(r#"{{"settings":{{"a":{{"value":{value},"counter":1,"actor":"{:016}"}}}}}}"#, 0)
    };
    check("settings/sync", &settings(nested(1_000_000)), 413, &[]);
    check("settings/sync", &settings(nested(49_000)), 200, &[]);
    check("settings/sync", &settings(format!("[{}0]", "0,".repeat(500_000))), 413, &[]);
    check("generate", &format!(r#"{{"seed":{}}}"#, nested(1_000_000)), 422, &[]);
}
