//! Reads the outside pictures, and prints how many grids are right and how long they take.
//!
//! `cargo run --release -p nonet-scan --example accuracy`. A folder may follow, with pictures and
//! an `expected.tsv` of its own. Each picture that is read wrongly is named.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

use cpu_time::ThreadTime;
use nonet_core::grid::Size;
use nonet_core::solve::{Budget, Solutions, puzzle_solutions};
use nonet_scan::{Picture, Reading, scan};
use nonet_testkit::data;

const TRAINED_ON: &str = include_str!("../train/photos.txt");

#[derive(Default)]
struct Tally {
    pictures: usize,
    right: usize,
    /// Wrong, with no cell marked doubtful.
    unmarked: usize,
    doubtful_cells: usize,
    /// Those whose clues are the listed ones or, if none are listed, a proper puzzle.
    proper: usize,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = env::args_os().nth(1).map_or(data::folder().join("pictures"), PathBuf::from);
    let (mut tallies, mut times) = (BTreeMap::<_, Tally>::new(), Vec::new());
    for row in fs::read_to_string(folder.join("expected.tsv"))?.lines().skip(1) {
        let [name, expected, _, kind, ref clues @ ..] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            return Err(format!("not four fields: {row}").into());
        };
        let bytes = fs::read(folder.join(name))?;
        let read = scan(&Picture::from_file(&bytes)?);
        let (decoded, start) = (image::load_from_memory(&bytes)?.into_rgb8(), ThreadTime::now());
        drop(scan(&Picture::new(decoded)));
        times.push((start.elapsed(), name.to_owned()));
        let is_trained_on = TRAINED_ON.lines().any(|line| line == name);
        let tally = tallies.entry((is_trained_on, kind.to_owned())).or_default();
        tally.pictures += 1;
        match read {
            Ok(scan) => tally.add(name, &scan.reading, expected, clues.first().copied()),
            Err(refusal) => println!("{name}: {refusal}"),
        }
    }
    println!("\n{:26}pictures   right  wrong, unmarked  marked cells  clues right ", "");
    for ((is_trained_on, kind), Tally { pictures, right, unmarked, doubtful_cells, proper }) in
        tallies
    {
        let group = format!("{kind}, {}", if is_trained_on { "trained on" } else { "unseen" });
        let marked = doubtful_cells as f64 / pictures as f64;
        println!("{group:26}{pictures:8}{right:8}{unmarked:17}{marked:14.1}{proper:14}");
    }
    times.sort();
    let (median, (worst, name)) = (times[times.len() / 2].0, &times[times.len() - 1]);
    println!("\nAfter decoding: median {median:.0?}, worst {worst:.0?} ({name})");
    Ok(())
}

impl Tally {
    fn add(&mut self, name: &str, reading: &Reading, expected: &str, clues: Option<&str>) {
        let cells = Size::NINE.cells().zip(&reading.cells).zip(expected.chars());
        let misread = cells.filter_map(|((cell, read), right)| {
            let symbol = read.digit.map_or('.', |digit| digit.symbol());
            let mark = if read.is_doubtful { "?" } else { "" };
            (symbol != right).then(|| format!("{cell} {symbol}{mark} for {right}"))
        });
        let (misread, doubtful) = (misread.collect::<Vec<_>>(), reading.doubtful().count());
        if !misread.is_empty() {
            let first = misread[..misread.len().min(5)].join(", ");
            println!("{name}: {} misread, {doubtful} marked: {first}", misread.len());
        }
        self.right += usize::from(misread.is_empty());
        self.unmarked += usize::from(!misread.is_empty() && doubtful == 0);
        self.doubtful_cells += doubtful;
        let puzzle = reading.puzzle();
        let has_clues = match clues {
            Some(clues) => puzzle.to_string() == clues,
            None => matches!(
                puzzle_solutions(&puzzle, &mut Budget::new(Budget::SECOND)),
                Solutions::Unique(_)
            ),
        };
        if misread.is_empty() && !has_clues {
            println!("{name}: {} taken for clues", puzzle.clue_count());
        }
        self.proper += usize::from(has_clues);
    }
}
