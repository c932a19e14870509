//! The `nonet-server` program itself, over a real socket on the loopback address.
#![cfg(unix)]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use nonet_core::game::sync::Upload;
use tempfile::TempDir;

use crate::harness::{TestApp, game, sync_path};

struct Program {
    child: Child,
    address: String,
}

impl Program {
    fn command(database: &Path) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_nonet-server"));
        command.args(["--listen", "127.0.0.1:0", "--no-stock", "--log", "trace"]);
        command.env("NONET_DATABASE", database);
        command
    }

    /// Logs to a file beside the database.
    fn start(database: &Path) -> Self {
        let log = std::fs::File::create(database.with_extension("log")).unwrap();
        let mut child = Self::command(database).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { child, address: line.trim().split_once("http://").unwrap().1.to_owned() }
    }

    /// Sends a request up to its body.
    fn begin(&self, request: &str, headers: &str, length: usize) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let head = format!(
            "{request} HTTP/1.1\r\nhost: nonet.test\r\nconnection: close\r\n{headers}\
             content-type: application/json\r\ncontent-length: {length}\r\n\r\n"
        );
        stream.write_all(head.as_bytes()).unwrap();
        stream
    }

    fn ask(&self, request: &str, headers: &str, body: &str) -> String {
        finish(self.begin(request, headers, body.len()), body)
    }
}

/// Kills it, with no chance to tidy up.
impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

fn finish(mut stream: TcpStream, body: &str) -> String {
    stream.write_all(body.as_bytes()).unwrap();
    std::io::read_to_string(stream).unwrap()
}

/// The request line and body that save a game of three events.
fn save() -> (String, String) {
    let game = game(1, 3);
    let upload = Upload::of(&game, game.log.events().to_vec());
    (format!("POST {}", sync_path(&game)), serde_json::to_string(&upload).unwrap())
}

#[test]
fn an_acknowledged_save_survives_a_kill_and_no_secret_is_logged() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("nonet.db");
    let (token, (request, body)) = ("5a".repeat(32), save());
    let cookie = format!("cookie: nonet_device={token}\r\n");
    let program = Program::start(&database);
    program.ask("GET /link/ABCD-2345", &cookie, "");
    assert!(program.ask(&request, &cookie, &body).starts_with("HTTP/1.1 200"));

    drop(program);

    let log = std::fs::read_to_string(database.with_extension("log")).unwrap();
    assert!(log.contains("/link/{code}") && !log.contains("ABCD") && !log.contains(&token));
    let games = Program::start(&database).ask("GET /api/v1/games", &cookie, "");
    assert!(games.contains("\"events\":3"), "{games}");
}

#[test]
fn stopping_lets_a_save_finish_and_leaves_one_file() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("nonet.db");
    let mut program = Program::start(&database);
    let (request, body) = save();
    let mut stream = program.begin(&request, "expect: 100-continue\r\n", body.len());
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();

    let terminate = format!("kill -TERM {}", program.child.id());
    assert!(Command::new("sh").args(["-c", &terminate]).status().unwrap().success());

    assert!(finish(stream, &body).starts_with("HTTP/1.1 200"));
    assert!(program.child.wait().unwrap().success());
    assert!(!database.with_extension("db-wal").exists());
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
