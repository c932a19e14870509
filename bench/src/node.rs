//! The core as WASM, in a Node.js process of its own. Node runs it with V8, as Chromium does.

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};
use nonet_core::grid::Puzzle;

pub struct Node {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Node {
    pub fn start(wasm: &Path, puzzles: &[Puzzle]) -> Result<Self> {
        let mut process = Command::new("node")
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/runner.js"))
            .arg(wasm)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("Node.js could not be started")?;
        let answers = BufReader::new(process.stdout.take().context("node has no output")?);
        let mut input = BufWriter::new(process.stdin.as_mut().context("node has no input")?);
        puzzles.iter().try_for_each(|puzzle| write!(input, "{puzzle} "))?;
        writeln!(input)?;
        input.flush()?;
        drop(input);
        Ok(Self { process, answers })
    }

    /// The result of an exported function, and the CPU seconds that it took.
    pub fn call(&mut self, name: &str) -> Result<(u32, f64)> {
        writeln!(self.process.stdin.as_mut().context("node has no input")?, "{name}")?;
        let mut answer = String::new();
        self.answers.read_line(&mut answer)?;
        let (result, seconds) = answer.trim().split_once(' ').context("node gave no answer")?;
        Ok((result.parse()?, seconds.parse()?))
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        // Waiting closes its input, on which it ends.
        let _ = self.process.wait();
    }
}
