//! The `nonet-server` program as a child process, on a free port of the loopback address.
#![cfg(unix)]

use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use nonet_core::game::sync::Upload;
use nonet_core::game::{Event, Game};

use crate::harness::sync_path;

pub const BINARY: &str = env!("CARGO_BIN_EXE_nonet-server");

pub struct Program {
    pub child: Child,
    address: String,
}

impl Program {
    pub fn command(database: &Path) -> Command {
        Self::configured(Command::new(BINARY), database)
    }

    pub fn configured(mut command: Command, database: &Path) -> Command {
        command.args(["--listen", "127.0.0.1:0", "--no-stock"]).env("NONET_DATABASE", database);
        command
    }

    /// Logs to a file beside the database.
    pub fn start(database: &Path, flags: &[&str]) -> Self {
        let log = std::fs::File::create(database.with_extension("log")).unwrap();
        Self::spawn(Self::command(database).args(flags).stderr(log))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { child, address: line.trim().split_once("http://").unwrap().1.to_owned() }
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn connect(&self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect(&self.address)?;
        stream.set_read_timeout(Some(Duration::from_secs(60)))?;
        Ok(stream)
    }

    /// Sends a request up to its body.
    pub fn begin(&self, request: &str, headers: &str, length: usize) -> io::Result<TcpStream> {
        let mut stream = self.connect()?;
        let head = format!(
            "{request} HTTP/1.1\r\nhost: nonet.test\r\nconnection: close\r\n{headers}\
             content-type: application/json\r\ncontent-length: {length}\r\n\r\n"
        );
        stream.write_all(head.as_bytes())?;
        Ok(stream)
    }

    /// The status and body that the device of this number gets, if the server answers.
    pub fn try_call(&self, device: usize, request: &str, body: &str) -> Option<(u16, String)> {
        let answer = finish(self.begin(request, &cookie(device), body.len()).ok()?, body).ok()?;
        let (head, body) = answer.split_once("\r\n\r\n")?;
        Some((head.split(' ').nth(1)?.parse().ok()?, body.to_owned()))
    }

    pub fn call(&self, device: usize, request: &str, body: &str) -> (u16, String) {
        self.try_call(device, request, body).expect("the server answers")
    }

    pub fn save(&self, device: usize, game: &Game, events: &[Event]) -> Option<(u16, String)> {
        let upload = serde_json::to_string(&Upload::of(game, events.to_vec())).unwrap();
        self.try_call(device, &format!("POST {}", sync_path(game)), &upload)
    }

    pub fn download(&self, device: usize, game: &Game) -> Game {
        let (status, body) = self.call(device, &format!("GET /api/v1/games/{}", game.id), "");
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }
}

/// Kills it, with no chance to tidy up.
impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

/// The header of the device of this number.
pub fn cookie(device: usize) -> String {
    format!("cookie: nonet_device={device:064x}\r\n")
}

/// Sends the rest, and reads until the server closes the connection.
pub fn finish(mut stream: TcpStream, rest: &str) -> io::Result<String> {
    stream.write_all(rest.as_bytes())?;
    io::read_to_string(stream)
}
