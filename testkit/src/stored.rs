//! Puzzles from Nonet's own generator, kept in `stored.txt` so that a fresh clone has some to test.
//!
//! The file holds no answers: tests get those from [`plain`] and the checker.

use crate::{facts, plain};

/// Every stored puzzle. Each has one solution.
pub fn all() -> Vec<String> {
    groups().flat_map(|(_, puzzles)| puzzles).collect()
}

/// The puzzles under a heading of the file, such as `9x9 extreme`. There is at least one.
pub fn group(name: &str) -> Vec<String> {
    let found = groups().find(|(heading, puzzles)| *heading == name && !puzzles.is_empty());
    found.unwrap_or_else(|| panic!("no puzzles are stored as {name:?}")).1
}

/// The minimal 9×9 puzzles, each without its first clue, which leaves it several solutions.
pub fn with_several_solutions() -> Vec<String> {
    let without_first_clue = |line: &String| {
        let first = line.find(|symbol| symbol != '.');
        facts::keeping(line, |cell| Some(cell) != first)
    };
    group("9x9 minimal").iter().map(without_first_clue).collect()
}

/// The minimal 9×9 puzzles, each with a wrong digit that clashes with no clue.
pub fn with_no_solution() -> Vec<String> {
    let houses = plain::houses(9);
    let with_wrong_digit = |line: &String| {
        let solution = plain::unique_solution(line).expect("a proper puzzle").into_bytes();
        let mut cells = line.clone().into_bytes();
        let is_wrong_but_allowed = |&(cell, digit): &(usize, u8)| {
            let mut peers = houses.iter().filter(|house| house.contains(&cell)).flatten();
            cells[cell] == b'.' && solution[cell] != digit && peers.all(|&p| cells[p] != digit)
        };
        let mut choices = (0..81).flat_map(|cell| (b'1'..=b'9').map(move |digit| (cell, digit)));
        let (cell, digit) = choices.find(is_wrong_but_allowed).expect("a cell with two candidates");
        cells[cell] = digit;
        String::from_utf8(cells).expect("digits and dots")
    };
    group("9x9 minimal").iter().map(with_wrong_digit).collect()
}

/// The file's paragraphs. Each starts with `# NAME: COMMAND`, and has a puzzle on each other line.
fn groups() -> impl Iterator<Item = (&'static str, Vec<String>)> {
    include_str!("stored.txt").split("# ").skip(1).map(|paragraph| {
        let (name, rest) = paragraph.split_once(':').expect("a heading");
        let puzzles = rest.lines().skip(1).filter(|line| !line.is_empty());
        (name, puzzles.map(str::to_owned).collect())
    })
}
