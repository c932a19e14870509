//! The least program that does with the `sudoku` crate what `nonet solve` does: it reads a file of
//! lines, and prints the one solution of each.

use std::io::{BufWriter, Write};

use anyhow::{Context, Result, anyhow};
use sudoku::Sudoku;

fn main() -> Result<()> {
    let path = std::env::args().nth(1).context("give a file of lines")?;
    let mut output = BufWriter::with_capacity(64 << 10, std::io::stdout().lock());
    for line in std::fs::read_to_string(path)?.lines() {
        let sudoku = Sudoku::from_str_line(line).map_err(|error| anyhow!("{error}"))?;
        writeln!(output, "{}", sudoku.solution().context("no one solution")?.to_str_line())?;
    }
    Ok(output.flush()?)
}
