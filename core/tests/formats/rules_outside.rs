//! Variants that setters and other programs wrote, against the solutions that come with them.

use std::collections::BTreeSet;

use nonet_core::format::{self, Entry, Fault, Format};
use nonet_core::grid::{Puzzle, RuleKind};
use nonet_core::solve::{Budget, Solutions, solutions};
use nonet_testkit::data;

use crate::outside::table;
use crate::{assert_refused, entries, puzzle_of, variants_of};

fn rows(name: &str) -> Vec<Vec<String>> {
    table(&format!("variants/{name}.tsv")).split_off(1)
}

#[track_caller]
fn assert_solves(solution: &str, puzzle: &Puzzle) {
    let full = solution.parse::<Puzzle>().unwrap().with_rules(puzzle.rules().clone());
    let has_givens = puzzle.clues().all(|clue| full.given(clue.cell) == Some(clue.digit));
    assert!(has_givens && full.grid().is_solved(), "{solution} for {puzzle:?}");
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_killer_and_solo_id_is_read_alone_in_a_list_and_in_its_table() {
    for name in ["killers", "solo"] {
        let (mut alone, mut list) = (Vec::new(), String::new());
        for row in rows(name) {
            let puzzle = puzzle_of(&row[3]);
            assert_eq!(variants_of(&row[3]), row[1], "{}", row[3]);
            assert_solves(&row[2], &puzzle);
            alone.push(puzzle);
            list += &format!("{}\n", row[3]);
        }
        let windows = format!("\u{feff}{}", list.replace('\n', " \r\n"));
        for file in
            [list.into_bytes(), windows.into_bytes(), data::bytes(&format!("variants/{name}.tsv"))]
        {
            let read = entries(&file).into_iter().map(|entry| entry.unwrap().puzzle);
            assert_eq!(read.collect::<Vec<_>>(), alone);
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn solos_ids_are_written_as_solo_wrote_them() {
    for row in rows("solo") {
        let written = format::write(Format::Solo, &Entry::from(puzzle_of(&row[3]))).unwrap();
        // Solo puts a cage's total in any of its cells.
        let without_totals = |id: &str| match row[1].contains("killer") {
            true => id.rsplit_once(',').unwrap().0.to_owned(),
            false => id.trim_end().to_owned(),
        };
        assert_eq!(without_totals(&written), without_totals(&row[3]));
        assert_eq!(puzzle_of(&written), puzzle_of(&row[3]));
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_link_opens_with_its_rules_and_its_one_solution_and_is_written_back() {
    let mut alone = Vec::new();
    for row in rows("links") {
        let puzzle = puzzle_of(&row[4]);
        let found = solutions(&puzzle.grid(), &mut Budget::unlimited());
        assert!(matches!(found, Solutions::Unique(it) if it.to_string() == row[2]), "{}", row[4]);
        // The table also counts candidates that stand only on givens, and so ask nothing.
        let listed = row[1].split(',').filter(|&name| name != "given-candidates");
        assert_eq!(names(&puzzle), listed.map(str::to_owned).collect(), "{}", row[4]);
        assert!(puzzle.removed().is_empty() || row[1].contains("given-candidates"), "{}", row[4]);
        for format in [Format::Fpuzzles, Format::Sudokupad] {
            assert_eq!(puzzle_of(&format::write(format, &puzzle.clone().into()).unwrap()), puzzle);
        }
        alone.push(puzzle);
    }
    let table = entries(data::bytes("variants/links.tsv")).into_iter();
    assert_eq!(Vec::from_iter(table.map(|entry| entry.unwrap().puzzle)), alone);
    assert!(alone.len() > 100);
}

/// The table's names for a puzzle's rules, which are finer than the variants.
fn names(puzzle: &Puzzle) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for rule in puzzle.rules().list() {
        let id = rule.kind().variant().id();
        names.insert(match rule.kind() {
            RuleKind::NegativeRatio | RuleKind::NegativeXv => format!("{id}(negative)"),
            _ => id.to_owned(),
        });
        if rule.kind() == RuleKind::Arrow && rule.number() > Some(1) {
            names.insert("arrow(pill)".to_owned());
        }
    }
    names
}

#[test]
#[ignore = "needs ../shared/data"]
fn links_whose_rules_cannot_be_known_are_refused_with_their_cause() {
    for row in rows("refuse") {
        let cause = format::read_one(&row[2]).unwrap_err().cause;
        println!("{}: {cause}", row[0]);
        let words = match row[0].strip_prefix("rule: ") {
            Some(rule) => rule.replace('-', " "),
            None if row[0] == "size 7" => "7".to_owned(),
            // A few of them have fields for rules that are not played, too.
            None => {
                let causes = ["only in its text and drawings", "entropic"];
                causes.iter().find(|words| cause.contains(*words)).unwrap_or(&causes[0]).to_string()
            }
        };
        assert_refused(&row[2], Fault::Unsupported, &words);
    }
}
