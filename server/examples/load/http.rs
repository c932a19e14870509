//! The least of an HTTP client, since it shares its cores with the server that it measures.

use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

pub struct Connection {
    stream: TcpStream,
    /// Lines that go with every request.
    headers: String,
    received: Vec<u8>,
}

impl Connection {
    pub async fn open(address: SocketAddr, headers: String) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self { stream, headers, received: Vec::new() })
    }

    /// Returns the status and the body, if that has a stated length.
    pub async fn call(&mut self, request: &str, body: &str) -> Result<(u16, String)> {
        let request = format!(
            "{request} HTTP/1.1\r\nhost: 127.0.0.1\r\n{}content-type: application/json\r\n\
             content-length: {}\r\n\r\n{body}",
            self.headers,
            body.len()
        );
        self.stream.write_all(request.as_bytes()).await?;
        loop {
            self.receive().await?;
            if let Some((status, body)) = parse(&self.received)? {
                let text = String::from_utf8(self.received[body.clone()].to_vec())?;
                self.received.drain(..body.end);
                return Ok((status, text));
            }
        }
    }

    /// Reads a stream until this text has come.
    pub async fn wait_for(&mut self, text: &str) -> Result<()> {
        while !str::from_utf8(&self.received)?.contains(text) {
            self.receive().await?;
        }
        self.received.clear();
        Ok(())
    }

    async fn receive(&mut self) -> Result<()> {
        self.received.reserve(1024);
        ensure!(self.stream.read_buf(&mut self.received).await? > 0, "the server hung up");
        Ok(())
    }
}

/// The status and the body's place, once a whole response is there.
fn parse(bytes: &[u8]) -> Result<Option<(u16, std::ops::Range<usize>)>> {
    let mut headers = [httparse::EMPTY_HEADER; 20];
    let mut response = httparse::Response::new(&mut headers);
    let httparse::Status::Complete(start) = response.parse(bytes)? else { return Ok(None) };
    let length = response.headers.iter().find(|header| header.name == "content-length");
    let length: usize = str::from_utf8(length.map_or(b"0", |header| header.value))?.parse()?;
    let status = response.code.context("a response has no status")?;
    Ok((bytes.len() >= start + length).then_some((status, start..start + length)))
}
