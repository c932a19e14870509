//! `nonet generate --pdf`. The journeys render and scan what it writes.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use crate::NONET;

fn generate(folder: &Path, args: &str) -> Output {
    let mut command = Command::new(NONET);
    command.current_dir(folder).arg("generate").args(args.split(' ')).output().unwrap()
}

#[test]
fn a_worksheet_links_the_seeds_puzzles_in_order_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let wish = "--size 6 --count 9 --seed 5";
    let sheet = format!("{wish} --site https://sudoku.example/");
    let written = generate(folder.path(), &format!("{sheet} --threads 4 --pdf a.pdf"));
    assert_eq!(String::from_utf8_lossy(&written.stderr), "Wrote a.pdf: 9 puzzles, 4 pages.\n");
    assert!(written.status.success() && written.stdout.is_empty());
    let pdf = fs::read(folder.path().join("a.pdf")).unwrap();
    assert_eq!(generate(folder.path(), &format!("{sheet} --threads 1 --pdf -")).stdout, pdf);

    let text = String::from_utf8_lossy(&pdf);
    let links = text.split(['(', ')']).filter(|part| part.starts_with("https://sudoku.example/p/"));
    let linked = Command::new(NONET).arg("convert").args(links).output().unwrap();
    assert_eq!(linked.stdout, generate(folder.path(), wish).stdout);
}

#[test]
fn a_worksheet_that_cannot_be_made_is_refused_before_any_search() {
    let folder = tempfile::tempdir().unwrap();
    for (args, cause) in [
        ("--pdf a.pdf --count 401", "from 1 to 400 puzzles"),
        ("--pdf a.pdf --class 1", "2 to 60 pupils"),
        ("--pdf a.pdf --per-page 3", "1, 2, 4, 6"),
        ("--pdf a.pdf --site sudoku.example", "web address"),
        ("--pdf missing/a.pdf", "its folder does not exist"),
        ("--pdf .", "that is a folder"),
        ("--pdf - --json", "--json writes there too"),
        ("--paper letter", "--pdf"),
    ] {
        // No search has found such a puzzle, so one that began would take its whole minute.
        let run = generate(folder.path(), &format!("--clues 17 --symmetry rotate-180 {args}"));
        assert_eq!(run.status.code(), Some(2), "{args}");
        assert!(String::from_utf8_lossy(&run.stderr).contains(cause), "{args}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
