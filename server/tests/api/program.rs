//! The `nonet-server` program itself, over a real socket on the loopback address.
#![cfg(unix)]

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::time::Duration;

use nonet_core::game::sync::Upload;
use serde_json::Value;
use tempfile::TempDir;

use crate::harness::{TestApp, game, sync_path};
use crate::process::{BINARY, Program, cookie, finish};

/// The request line and body that save a game of three events.
fn save() -> (String, String) {
    let game = game(1, 3);
    let upload = Upload::of(&game, game.log.events().to_vec());
    (format!("POST {}", sync_path(&game)), serde_json::to_string(&upload).unwrap())
}

#[test]
fn the_log_is_structured_and_holds_no_secret() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("nonet.db");
    let program = Program::start(&database, &["--log", "trace", "--log-format", "json"]);
    let post = |device, path, body: &str| program.call(device, &format!("POST {path}"), body).1;
    let [code, key] =
        [("/api/v1/pairing", "code"), ("/api/v1/recovery", "key")].map(|(path, name)| {
            serde_json::from_str::<Value>(&post(0x5a5a, path, "")).unwrap()[name].take()
        });
    post(0x5b5b, "/api/v1/pairing/claim", &format!(r#"{{"code":{code}}}"#));
    post(0x5b5b, "/api/v1/recovery/claim", &format!(r#"{{"key":{key}}}"#));
    let [code, key] = [&code, &key].map(|secret| secret.as_str().unwrap());
    program.call(0x5a5a, &format!("GET /link/{code}"), "");

    let log = std::fs::read_to_string(database.with_extension("log")).unwrap();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/link/{code}" && line["status"] == 200));
    for secret in [code, key, &code.replace('-', ""), &key.replace('-', ""), "005a5a", "005b5b"] {
        assert!(!log.contains(secret), "{secret}");
    }
}

#[test]
fn stopping_ends_streams_lets_a_save_finish_and_leaves_one_file() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("nonet.db");
    let mut program = Program::start(&database, &[]);
    program.call(1, "POST /api/v1/pairing", "");
    let mut news = program.begin("GET /api/v1/stream", &cookie(1), 0).unwrap();
    news.read_exact(&mut [0; 1]).unwrap();
    let (request, body) = save();
    let mut saving = program.begin(&request, "expect: 100-continue\r\n", body.len()).unwrap();
    saving.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    program.signal("TERM");

    assert!(finish(news, "").unwrap().ends_with("\r\n0\r\n\r\n"));
    assert!(finish(saving, &body).unwrap().starts_with("HTTP/1.1 200"));
    assert!(program.child.wait().unwrap().success());
    assert!(!database.with_extension("db-wal").exists());
}

#[test]
fn a_client_that_stalls_in_its_headers_or_its_body_is_let_go() {
    let folder = TempDir::new().unwrap();
    let program = Program::start(&folder.path().join("nonet.db"), &["--client-seconds", "0.4"]);
    let (request, body) = save();
    let in_body = program.begin(&request, "", body.len()).unwrap();
    let silent = program.connect().unwrap();

    assert_eq!(finish(program.connect().unwrap(), "GET / HTTP/1.1\r\nho").unwrap(), "");
    assert_eq!(finish(silent, "").unwrap(), "");
    let answer = finish(in_body, &body[..9]).unwrap();
    assert!(answer.starts_with("HTTP/1.1 408") && answer.contains("body-too-slow"), "{answer}");
}

#[test]
fn a_client_that_does_not_read_gives_up_its_connection_to_the_next() {
    let folder = TempDir::new().unwrap();
    let flags = ["--client-seconds", "0.4", "--connections-per-address", "1"];
    let program = Program::start(&folder.path().join("nonet.db"), &flags);
    // The answers come to more than any socket's buffers hold.
    let mut deaf: TcpStream = program.connect().unwrap();
    let request = "GET /api/v1/openapi.json HTTP/1.1\r\nhost: nonet.test\r\n\r\n";
    deaf.write_all(request.repeat(900).as_bytes()).unwrap();

    assert!(program.try_call(1, "GET /healthz", "").is_none());
    let is_served = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        program.try_call(1, "GET /healthz", "").is_some()
    });
    assert!(is_served);
}

#[test]
fn the_limit_on_open_files_is_raised_and_one_address_cannot_take_them_all() {
    let folder = TempDir::new().unwrap();
    let mut shell = Command::new("sh");
    let script = r#"ulimit -Sn 50; ulimit -Hn 264; exec "$0" "$@" 2>/dev/null"#;
    shell.args(["-c", script, BINARY]);
    let program = Program::spawn(&mut Program::configured(shell, &folder.path().join("nonet.db")));

    // The server keeps 64 files for itself, and one address gets half of the rest.
    let mut open: Vec<_> = (0..100).map(|_| program.connect().unwrap()).collect();

    assert!(program.try_call(1, "GET /healthz", "").is_none());
    let request = "GET /healthz HTTP/1.1\r\nhost: nonet.test\r\nconnection: close\r\n\r\n";
    assert!(finish(open.pop().unwrap(), request).unwrap().starts_with("HTTP/1.1 200"));
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused() {
    let app = TestApp::start().await;
    let newer =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
                 VALUES (9999, 'newer', true, x'00', 0)";
    sqlx::query(newer).execute(&mut app.sql().await).await.unwrap();

    let output = Program::command(&app.database()).output().unwrap();

    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(
        String::from_utf8(output.stderr).unwrap().contains("a newer version of Nonet wrote it")
    );
}
