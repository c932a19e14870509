//! The killers' notations, built here from their descriptions.

use nonet_core::format::Fault;
use nonet_core::grid::{Puzzle, RuleKind};
use serde_json::json;

use crate::{PUZZLE, assert_refused, entries, map_of, puzzle_of, variants_of};

/// The cages of every row: three cells that add to 10, four to 20, and two to 15.
const ROW: [(usize, usize); 3] = [(3, 10), (4, 20), (2, 15)];

/// Each cell's cage, its total, and whether it is the cage's first.
fn cells() -> impl Iterator<Item = (usize, usize, bool)> {
    let cages = ROW.repeat(9).into_iter().enumerate();
    cages.flat_map(|(cage, (count, total))| (0..count).map(move |place| (cage, total, place == 0)))
}

fn perfect() -> String {
    let numbers = cells().map(|(cage, total, _)| format!("{}:", 256 * total + cage));
    format!("3x3::k:{}", numbers.collect::<String>())
}

fn sumocue() -> String {
    let entry = |(cage, total, opens)| if opens { format!("={total}") } else { format!("+{cage}") };
    format!("SumoCueV1{}", cells().map(entry).collect::<String>())
}

fn pointers() -> String {
    "A<<>>K<F<".repeat(9)
}

fn solo() -> String {
    format!("3x3k:zzzc,b{}a{},{}", "c".repeat(17), "_".repeat(72), "10b20c15a".repeat(9))
}

fn all() -> [String; 4] {
    [perfect(), sumocue(), pointers(), solo()]
}

fn puzzles(input: &str) -> Vec<Puzzle> {
    let entries = entries(input).into_iter();
    entries
        .map(|entry| entry.unwrap_or_else(|error| panic!("{error} from:\n{input}")).puzzle)
        .collect()
}

#[test]
fn each_notation_gives_its_cages() {
    for text in all() {
        let puzzle = puzzle_of(&text);
        assert!(map_of(&puzzle, RuleKind::Cage).starts_with("aaabbbbccdddeeeeff"), "{text}");
        let cages = puzzle.rules().cages().iter();
        let found = cages.map(|cage| (cage.cells().len(), cage.number().unwrap().into()));
        assert_eq!((found.collect(), puzzle.clue_count()), (ROW.repeat(9), 0));
    }
    assert_eq!(variants_of(&perfect().replace("::k", ":d:k")), "diagonal,killer");
    assert_eq!(variants_of(&sumocue().replace("V1", "V1D")), "diagonal,killer");
}

#[test]
fn pointers_lead_in_eight_directions_and_zero_is_no_total() {
    let rows = [".v,", ">j<", "'^`", "0<0"].map(|start| format!("{start}000000"));
    let puzzle = puzzle_of(&(rows.concat() + &"0".repeat(45)));
    assert!(map_of(&puzzle, RuleKind::Cage).starts_with("aaa......aaa......aaa......bb......."));
    let totals: Vec<_> = puzzle.rules().cages().iter().map(|cage| cage.number()).collect();
    assert_eq!(totals, [Some(45), None]);
}

#[test]
fn they_read_the_same_as_people_save_and_type_them() {
    let expected = puzzle_of(&perfect());
    let wrapped = |text: &str, width| {
        let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
        lines.collect::<Vec<_>>().join("\r\n")
    };
    for text in all().into_iter().chain([expected.code()]) {
        let mut forms =
            vec![format!("\u{feff}{text} \r\n"), format!("My killer\n```\n  {text}\n```")];
        forms.extend((27..81).map(|width| wrapped(&text, width)));
        forms.push(json!({"name": "One", "puzzle": text}).to_string());
        for form in forms {
            assert_eq!(
                puzzles(&format!("{form}\n{form}\n")),
                [expected.clone(), expected.clone()],
                "{form}"
            );
        }
    }
    assert_eq!(puzzle_of(perfect().trim_end_matches(':')), expected);
    assert_eq!(puzzle_of(&wrapped(&pointers(), 9)), expected);
    for text in all() {
        assert_eq!(puzzle_of(&format!("puzzle,variant\n\"{text}\",killer\n")), expected);
        assert_eq!(puzzle_of(&format!("No. 7 {text}")), expected);
    }
}

#[test]
fn a_damaged_killer_costs_only_itself() {
    for text in all() {
        let found = entries(format!("{}\n{text}\n{PUZZLE}\n", &text[..text.len() - 7]));
        assert_eq!(
            found.iter().map(Result::is_ok).collect::<Vec<_>>(),
            [false, true, true],
            "{text}"
        );
    }
}

#[test]
fn each_fault_is_named_with_its_place() {
    for (text, words) in [
        (pointers().replacen("A<<", "><A", 1), "from row 1, column 1 go round in a loop"),
        (pointers().replacen("A<<", "A^<", 1), "at row 1, column 2 points off the grid"),
        (pointers().replacen("A<<", "<A<", 1), "at row 1, column 1 points off the grid"),
        (pointers().replacen("F<", "F>", 1), "at row 1, column 9 points off the grid"),
        (pointers().replacen("F<", "I<", 1), "row 1, column 8 has the impossible total 18"),
        (pointers().replacen('F', "?", 1), "row 1, column 8 holds \"?\""),
        (pointers() + "<", "82 cells"),
        (
            perfect().replacen("2560:2560", "2560:2816", 1),
            "two totals: 10 at row 1, column 1 and 11",
        ),
        (perfect().replacen("2560:", "", 1), "80 cells"),
        (perfect().replacen("2560", "x", 1), "row 1, column 1 holds \"x\""),
        (perfect().trim_end_matches("6:").to_owned(), "80 cells"),
        (sumocue().replacen("+0", "+5", 1), "row 1, column 2 joins cage 5"),
        (solo().replacen("10b", "10_7a", 1), "two totals: 10 at row 1, column 1 and 7"),
        (solo().replacen("bcc", "bc", 1), "walls"),
        ("3x3k:zzzc".to_owned(), "ends before"),
    ] {
        assert_refused(&text, Fault::Malformed, words);
    }
}

#[test]
fn a_classic_line_with_a_pointer_for_its_blank_is_no_killer() {
    for blank in ["^", "v"] {
        assert_eq!(puzzle_of(&PUZZLE.replace('.', blank)), PUZZLE.parse().unwrap());
    }
    assert_eq!(puzzle_of(&format!("<b><i>{PUZZLE}</i></b>")), PUZZLE.parse().unwrap());
}

#[test]
fn a_documents_cages_are_read_if_they_settle_its_puzzle() {
    // In the solution of this puzzle, the first two cells hold 4 and 3.
    let document = |cage| json!({"puzzle": ".321..3..4..21..", "cages": [cage]}).to_string();
    for cells in [
        json!([0, 1]),
        json!([[0, 0], [0, 1]]),
        json!([{"row": 1, "col": 1}, {"row": 1, "col": 2}]),
        json!(["r1c1", "R1C2"]),
    ] {
        let puzzle = puzzle_of(&document(json!({"sum": 7, "cells": cells})));
        assert_eq!(map_of(&puzzle, RuleKind::Cage), "aa..............");
        assert_refused(
            &document(json!({"sum": 6, "cells": cells})),
            Fault::Unsupported,
            "no solution",
        );
    }
    let product = json!({"target": 7, "op": "*", "cells": [0, 1]});
    assert_refused(&document(product), Fault::Unsupported, "cages");

    let totals = "4321123434122143".bytes().enumerate();
    let cages: Vec<_> =
        totals.map(|(cell, sum)| json!({"sum": sum - b'0', "cells": [cell]})).collect();
    assert_eq!(puzzle_of(&json!({"cages": cages}).to_string()).rules().cages().len(), 16);
}

#[test]
fn ksudoku_numbers_its_cells_by_columns() {
    let save = |graph: &str| {
        format!(
            "<ksudoku><game><puzzle><graph order='4' type='custom' specific-type='KillerSudoku'>\
             {graph}</graph><values>________________</values></puzzle></game></ksudoku>"
        )
    };
    let cage = "<cage operator='4' value='7' size='2'> 0 1 </cage>";
    let killer = puzzle_of(&save(&format!("<sudokugroups at='0' withblocks='1'/>{cage}")));
    assert_eq!(map_of(&killer, RuleKind::Cage), "a...a...........");
    let cliques = ["0 1 2 4", "3 7 11 6", "5 8 9 12", "10 13 14 15"];
    let cliques = cliques.map(|cells| format!("<clique size='4'>{cells}</clique>")).concat();
    let jigsaw = puzzle_of(&save(&format!("<sudokugroups withblocks='0'/>{cliques}")));
    assert_eq!(map_of(&jigsaw, RuleKind::Region), "aabbabbcadccdddc");
}
