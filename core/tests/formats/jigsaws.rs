//! Givens with a map of their regions, and variants that a file only names.

use nonet_core::format::{self, Fault, Format, Reader};
use nonet_core::grid::{Puzzle, RuleKind};
use serde_json::json;

use crate::{
    OTHER, PUZZLE, assert_refused, entries, grid, map_of, outcomes, puzzle_of, variants_of,
};

const MAP: &str =
    "aaaabbcccaabbbbcccaaabbbcccdddeeefffdddeeefffdddeeefffggghhhiiiggghhhiiiggghhhiii";

/// The map in digits that count from `first`.
fn labels(first: u8) -> String {
    MAP.bytes().map(|letter| char::from(letter - b'a' + b'0' + first)).collect()
}

#[track_caller]
fn assert_is_jigsaw(text: &str) {
    let puzzle = puzzle_of(text);
    assert_eq!(
        (puzzle.to_string(), map_of(&puzzle, RuleKind::Region)),
        (PUZZLE.into(), MAP.into())
    );
}

#[test]
fn labels_after_givens_are_regions() {
    for labels in [labels(0), labels(1), MAP.to_owned(), MAP.to_uppercase()] {
        for between in ["\n", " \r\n", "\n\n", " ", ",", "\t", ""] {
            assert_is_jigsaw(&format!("{PUZZLE}{between}{labels}"));
            assert_is_jigsaw(&format!("{}{between}{labels}\n", PUZZLE.replace('.', "0")));
        }
        assert_is_jigsaw(&json!({"puzzle": PUZZLE, "regions": labels}).to_string());
        assert_is_jigsaw(&format!("variant: jigsaw\n{PUZZLE}\n{labels}"));
    }
    let small = puzzle_of(".321..3..4..21..\n1122122314334443");
    assert_eq!(map_of(&small, RuleKind::Region), "aabbabbcadccdddc");
}

#[test]
fn a_grid_that_adds_to_the_givens_is_regions_only_if_many_of_its_digits_clash() {
    // Each given happens to be the number of its region.
    let jigsaw = puzzle_of("1...\n..2.\n.3..\n...4\n\n1112\n1322\n3342\n3444");
    assert_eq!(map_of(&jigsaw, RuleKind::Region), "aaabacbbccdbcddd");
    // The six blanks touch each other, as the cells of a region do.
    for last_row in ["3421", "3441"] {
        let read = entries(format!("....\n..1.\n.1..\n3..1\n\n....\n..12\n2143\n{last_row}"));
        assert_eq!(read.len(), 2);
        assert!(read.iter().all(|entry| entry.as_ref().unwrap().puzzle.rules().is_classic()));
    }
}

#[test]
fn kudoku_sumocue_and_documents_hold_them_too() {
    let (givens, regions) = (grid(PUZZLE, "_", ","), grid(&labels(1), "", ","));
    assert_is_jigsaw(&format!("jigsaw_9x9\n{givens}\n{regions}"));
    assert_is_jigsaw(&format!("jigsaw_9x9\n{givens}{regions}"));
    assert_refused(&format!("jigsaw_9x9\n{givens}"), Fault::Unsupported, "jigsaw_9x9");
    assert_eq!(variants_of(&format!("double_diagonal_9x9\n{givens}")), "diagonal");
    let list =
        entries(format!("double_diagonal_9x9\n{givens}\nclassic_9x9\n{}", grid(OTHER, "_", ",")));
    assert_eq!(list[1].as_ref().unwrap().puzzle, OTHER.parse().unwrap());

    let (zeros, labels) = (PUZZLE.replace('.', "0"), labels(0));
    let cells = zeros.chars().zip(labels.chars()).map(|(given, label)| format!("={given}J{label}"));
    assert_is_jigsaw(&format!("SumoCueV1{}", cells.collect::<String>()));

    let numbers: Vec<u8> = MAP.bytes().map(|letter| letter - b'a').collect();
    let members = |region| (0..81).filter(|&cell| numbers[cell] == region).collect::<Vec<_>>();
    let rows: Vec<&[u8]> = numbers.chunks(9).collect();
    for regions in [json!(numbers), json!(rows), (0..9).map(members).collect()] {
        assert_is_jigsaw(&json!({"puzzle": PUZZLE, "regions": regions}).to_string());
    }
}

#[test]
fn a_tables_regions_are_never_lost() {
    assert_is_jigsaw(&format!("regions,level,puzzle\n{},hard,{PUZZLE}", labels(1)));
    assert_eq!(variants_of(&format!("puzzle,regions\n{PUZZLE},")), "");
    assert_refused(&format!("puzzle,regions\n{PUZZLE},1.1E+80"), Fault::Malformed, "rounded");
    assert_refused(&format!("puzzle,regions\n{PUZZLE},{}", &MAP[1..]), Fault::Malformed, "regions");
}

#[test]
fn damaged_json_never_opens_without_its_regions() {
    let jigsaw = puzzle_of(&format!("{PUZZLE} {MAP}"));
    let json = format::write(Format::Fpuzzles, &jigsaw.into()).unwrap();
    assert_is_jigsaw(&json.replace("\"region\":1", "\"region\":1.0"));
    assert_refused(&json.replace("]]", "],]"), Fault::Malformed, "JSON is damaged");
}

#[test]
fn two_classic_lines_are_never_a_pair() {
    let solution: String =
        (0..81).map(|at| char::from(b'1' + (at / 9 * 3 + at / 27 + at) % 9)).collect();
    let wrong = format!("21{}", &solution[2..]);
    for second in [OTHER.replace('.', "0"), "0".repeat(81), solution, wrong] {
        let expected = [PUZZLE.to_owned(), second.replace('0', ".")];
        assert_eq!(outcomes(format!("{PUZZLE}\n{second}\n")), expected);
    }
}

#[test]
fn a_region_of_the_wrong_size_is_named() {
    let text = format!("{PUZZLE}\n{}", labels(1).replacen('2', "1", 1));
    assert_refused(&text, Fault::Malformed, "Line 2: the region at row 1, column 1 has 10 cells");
}

#[test]
fn a_stream_answers_a_classic_line_at_once_and_still_pairs_a_list() {
    let mut reader = Reader::new();
    assert_eq!(reader.feed(format!("{OTHER}\n").as_bytes()).len(), 1);
    let mut found = reader.feed(format!("{PUZZLE}\n{MAP}\n{PUZZLE}\n").as_bytes());
    found.extend(reader.feed(format!("{MAP}\n").as_bytes()));
    let maps = found.into_iter().map(|entry| map_of(&entry.unwrap().puzzle, RuleKind::Region));
    assert_eq!(maps.collect::<Vec<_>>(), [MAP; 2]);
}

#[test]
fn a_named_variant_is_played_if_it_settles_the_puzzle() {
    // Both diagonals of 1234 3412 4321 2143 hold each digit, and those of the other solution do not.
    let givens = "123434124.......";
    for text in [
        json!({"puzzle": givens, "diagonal": true}).to_string(),
        json!({"puzzle": givens, "type": "X"}).to_string(),
        format!("variant: Sudoku X\n{givens}"),
        format!("puzzle,variant\n{givens},diagonal"),
    ] {
        assert_eq!(variants_of(&text), "diagonal", "{text}");
    }
    assert_eq!(variants_of(&json!({"puzzle": givens, "hyper": true}).to_string()), "windoku");
    assert_refused(&format!("{givens}\ndiagonal = true"), Fault::Unsupported, "above its puzzle");
}

#[test]
fn words_that_start_as_a_code_does_are_still_words() {
    let classic: Puzzle = PUZZLE.parse().unwrap();
    assert_eq!(puzzle_of(&format!("yesterdaysHardPuzzle\n{PUZZLE}")), classic);
    assert_eq!(puzzle_of(&format!("https://example.org/p/yellow-pages\n{PUZZLE}")), classic);
}
