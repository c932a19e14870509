//! Seeded properties: a puzzle's rules survive a format, or the format refuses it.

use nonet_core::format::{self, Entry, Fault, Format, WriteError};
use nonet_core::game::{Board, Change, Colour, Layer};
use nonet_core::grid::{Cell, Credits, Puzzle, Rule, RuleKind, Rules, Size, VariantKeys};
use nonet_testkit::data::count;
use nonet_testkit::rules::Rules as PlainRules;
use serde_json::{Value, json};

use crate::largest_puzzle::largest_puzzle;
use crate::properties::{Dice, list, readable, started};
use crate::random_rules::RandomSetter;
use crate::{assert_refused, entries, puzzle_of};

const HOLDERS: [Format; 4] = [Format::Fpuzzles, Format::Sudokupad, Format::Link, Format::Save];

/// Any rules, with some givens and perhaps removals. It need not have a solution.
fn random_variant(dice: &mut Dice, size: Size) -> Puzzle {
    let side = size.get();
    let mut rules = vec![Rule::falling_diagonal(), Rule::rising_diagonal()];
    rules.extend([4, 6, 9, 16].contains(&side).then(Rule::windoku));
    rules.retain(|_| dice.below(2) == 0);
    // This path runs along each row and back along the next, so any stretch of it is connected.
    let turned = |cell: Cell| [cell.col(), side - 1 - cell.col()][cell.row() % 2];
    let mut path: Vec<Cell> =
        size.cells().map(|cell| Cell::new(cell.row(), turned(cell))).collect();
    if dice.below(2) == 0 {
        (0..dice.below(4))
            .for_each(|_| path.swap(dice.below(side * side), dice.below(side * side)));
        rules.extend(path.chunks(side).map(|cells| Rule::region(cells.to_vec())));
    }
    if rules.is_empty() || dice.below(2) == 0 {
        let has_gaps = dice.below(2) == 0;
        for (place, cells) in path.chunks(2 + dice.below(3)).enumerate() {
            let least = cells.len() * (cells.len() + 1) / 2;
            let total = (least + dice.below(cells.len() * (side - cells.len()) + 1)) as u16;
            match dice.below(4) {
                0 if has_gaps && place > 0 => {}
                1 if has_gaps && cells.len() > 1 => rules.push(Rule::cage(cells.to_vec(), None)),
                _ => rules.push(Rule::cage(cells.to_vec(), Some(total))),
            }
        }
    }
    let mut puzzle = Puzzle::blank(Rules::new(size, rules).unwrap());
    for _ in 0..dice.below(2) * side {
        let (cell, digit) = dice.cell_and_digit(size);
        puzzle.set_given(cell, Some(digit));
    }
    let (cell, digit) = dice.cell_and_digit(size);
    let can_remove = dice.below(4) == 0 && puzzle.grid().candidates(cell).len() > 1;
    puzzle.with_removed(can_remove.then_some(cell.with(digit)))
}

#[test]
fn rules_survive_a_format_or_are_refused() {
    let mut solo_ids = 0;
    for seed in 0..count(240, 6000) {
        let (mut dice, size) = (Dice::new(seed), Size::ALL[seed % 6]);
        let puzzle = random_variant(&mut dice, size);
        let entry = started(puzzle.clone());
        for format in readable(size) {
            if !format.holds_puzzle(&puzzle) {
                assert!(!HOLDERS.contains(&format));
                assert_eq!(
                    format::write(format, &entry),
                    Err(WriteError::Rules(format, puzzle.rules().variants()))
                );
            } else if format != Format::Solo || puzzle.removed().is_empty() {
                solo_ids += usize::from(format == Format::Solo);
                let text = list(format, &[entry.clone(), entry.clone()]);
                let read: Vec<_> = entries(&text).into_iter().map(|it| Ok(it?.puzzle)).collect();
                assert_eq!(
                    read,
                    vec![Ok::<_, format::ReadError>(puzzle.clone()); 2],
                    "seed {seed}:\n{text}"
                );
            }
        }
        let mut object = json!(VariantKeys::of(&puzzle));
        object["puzzle"] = puzzle.to_string().into();
        for text in [puzzle.code(), object.to_string(), json!([puzzle]).to_string()] {
            assert_eq!(puzzle_of(&text), puzzle, "seed {seed}: {text}");
        }
    }
    assert!(solo_ids > 10);
}

#[test]
fn a_position_keeps_its_rules_and_its_digits() {
    for seed in 0..count(60, 1200) {
        let (mut dice, size) = (Dice::new(seed), Size::ALL[seed % 6]);
        let puzzle = Puzzle::blank(random_variant(&mut dice, size).rules().clone());
        let (mut board, (cell, digit)) = (Board::new(size), dice.cell_and_digit(size));
        board.apply(&Change::Digit { cell, digit: Some(digit), was: None });
        let entry = Entry::at_position(puzzle.clone(), board);
        for format in [Format::Link, Format::Fpuzzles, Format::Sudokupad] {
            let read = format::read_one(&format::write(format, &entry).unwrap()).unwrap();
            assert_eq!((read.puzzle, read.placed), (puzzle.clone(), vec![cell.with(digit)]));
        }
    }
}

#[test]
fn fpuzzles_gets_its_own_keys_and_the_rules_in_words() {
    let cage = Rule::cage([Cell::new(0, 8), Cell::new(1, 8)], Some(17));
    let rules = Rules::new(Size::NINE, [cage, Rule::rising_diagonal(), Rule::windoku()]).unwrap();
    let entry = Entry::from(Puzzle::blank(rules));
    let json: Value =
        serde_json::from_str(&format::write(Format::Fpuzzles, &entry).unwrap()).unwrap();
    assert_eq!(json["killercage"], json!([{"cells": ["R1C9", "R2C9"], "value": "17"}]));
    assert_eq!((&json["diagonal+"], &json["diagonal-"]), (&json!(true), &Value::Null));
    let corners = json["extraregion"].as_array().unwrap().iter().map(|it| it["cells"][0].clone());
    assert_eq!(corners.collect::<Value>(), json!(["R2C2", "R2C6", "R6C2", "R6C6"]));
    assert!(json["ruleset"].as_str().unwrap().starts_with("Normal sudoku rules apply. A marked"));

    let refusal = format::write(Format::Line, &entry).unwrap_err().to_string();
    assert!(
        refusal.ends_with("(Diagonal, Killer, Windoku). Use fpuzzles, sudokupad or link."),
        "{refusal}"
    );
}

#[test]
fn a_game_whose_code_is_unknown_costs_a_save_file_only_itself() {
    let classic = started(crate::PUZZLE.parse().unwrap());
    let variant = started(random_variant(&mut Dice::new(0), Size::NINE));
    let file = list(Format::Save, &[variant, classic]);
    assert!(file.contains("\"version\":1,"));
    let games = format::read_save(&file.replace("\"puzzle\":\"y", "\"puzzle\":\"x")).unwrap();
    assert_eq!(games.iter().map(Result::is_ok).collect::<Vec<_>>(), [false, true]);
}

fn fpuzzles_of(entry: impl Into<Entry>) -> Value {
    format::write(Format::Fpuzzles, &entry.into()).unwrap().parse().unwrap()
}

fn credited(puzzle: Puzzle, [title, setter, text]: [&str; 3]) -> Puzzle {
    let credits = Credits { title: title.into(), setter: setter.into(), text: text.into() };
    let rules = puzzle.rules().clone().with_credits(credits).unwrap();
    puzzle.with_rules(rules)
}

#[test]
fn every_kind_of_rule_survives_with_its_credits_or_is_refused() {
    let all_credits =
        [["", "", ""], ["One ", "", ""], ["", "Zoë \"Z\"", ""], [" ", "数", "No rule\nis here.\n"]];
    let (kinds, mut seen) = (RuleKind::ALL, Vec::new());
    for seed in 0..count(4, 60) * kinds.len() {
        let chosen = [kinds[seed % kinds.len()], kinds[seed * 7 / 3 % kinds.len()]];
        let mut setter = RandomSetter::new(seed, [6, 9, 4][seed % 3], &chosen, 4);
        let puzzle = credited(setter.puzzle(20), all_credits[seed / kinds.len() % 4]);
        seen.extend(puzzle.rules().list().iter().map(Rule::kind));
        let mut entry = started(puzzle.clone());
        entry.title = Some("A file's comment".to_owned());
        for format in readable(puzzle.size()).filter(|_| !puzzle.rules().is_classic()) {
            match format::write(format, &entry) {
                Ok(text) if format == Format::Solo => {
                    assert_eq!(puzzle_of(&text), credited(puzzle.clone(), ["", "", ""]));
                }
                Ok(text) => assert_eq!(puzzle_of(&text), puzzle, "seed {seed}: {text}"),
                Err(error) => {
                    assert!(
                        error == WriteError::Rules(format, puzzle.rules().variants())
                            && !HOLDERS.contains(&format)
                    );
                }
            }
        }
        // Another reader finds rules that the same grid keeps.
        let (rules, _) = PlainRules::from_fpuzzles(&fpuzzles_of(puzzle));
        assert!(rules.are_kept_by(&setter.puzzle(100).to_string()), "seed {seed}");
    }
    assert_eq!(kinds.iter().find(|kind| !seen.contains(kind)), None);
}

#[test]
fn extra_regions_that_lie_as_windows_or_diagonals_stay_extra_regions() {
    let groups =
        [Rule::windoku(), Rule::rising_diagonal()].map(|it| it.groups(Size::NINE)).concat();
    let regions = groups.into_iter().map(|cells| Rule::new(RuleKind::ExtraRegion, cells));
    for more in [None, Some(Rule::windoku())] {
        let puzzle = Puzzle::blank(Rules::new(Size::NINE, regions.clone().chain(more)).unwrap());
        assert_eq!(puzzle_of(&fpuzzles_of(puzzle.clone()).to_string()), puzzle);
    }
}

#[test]
fn what_only_add_ons_know_is_drawn_as_well() {
    let column = (0..9).rev().map(|row| Cell::new(row, 2));
    let rules = [
        Rule::new(RuleKind::Renban, [Cell::new(0, 0), Cell::new(0, 1)]),
        Rule::new(RuleKind::XSum, column).with_number(16),
        Rule::new(RuleKind::Arrow, [0, 1, 2].map(|col| Cell::new(4, col))).with_number(2),
        Rule::new(RuleKind::LittleKiller, [Cell::new(8, 8)]).with_number(4),
    ];
    let json = fpuzzles_of(Puzzle::blank(Rules::new(Size::NINE, rules).unwrap()));
    let lines = json!([["R1C1", "R1C2"]]);
    assert_eq!([&json["renban"][0]["lines"], &json["line"][0]["lines"]], [&lines; 2]);
    assert_eq!(json["xsum"], json!([{"cell": "R10C3", "value": "16"}]));
    assert_eq!(
        json!([json["text"][1]["cells"], json["text"][1]["value"]]),
        json!([["R10C3"], "16"])
    );
    assert_eq!(json["arrow"], json!([{"cells": ["R5C1", "R5C2"], "lines": [["R5C2", "R5C3"]]}]));
    let clue = json!([{"cell": "R8C10", "cells": ["R9C9"], "direction": "DL", "value": "4"}]);
    assert_eq!(json["littlekillersum"], clue);
    assert!(json["ruleset"].as_str().unwrap().contains("Each renban line is purple."));
    assert!(json.as_object().unwrap().values().all(|value| !value.is_null()), "{json}");
}

#[test]
fn an_unfinished_puzzle_is_doubted_again_once_another_program_has_changed_it() {
    let blank = Puzzle::blank(Rules::new(Size::NINE, [Rule::rising_diagonal()]).unwrap());
    let json = fpuzzles_of(credited(blank.clone(), ["One", "", "It rises."]));
    for (key, value) in [
        ("ruleset", json!("It rises. Knights differ.")),
        ("diagonal-", json!(true)),
        ("circle", json!([{"cells": ["R1C1"]}])),
    ] {
        let mut changed = json.clone();
        changed[key] = value;
        assert_refused(&changed.to_string(), Fault::Unsupported, "several solutions");
    }
    // f-puzzles keeps the words that Nonet made, but not its metadata.
    let mut saved_again = fpuzzles_of(blank.clone());
    saved_again["metadata"].take();
    assert_eq!(puzzle_of(&saved_again.to_string()), blank);
}

#[test]
fn the_largest_puzzle_comes_back_from_each_format_that_holds_rules() {
    let puzzle = largest_puzzle();
    let (size, code) = (puzzle.size(), puzzle.code());
    assert!((22_000..30_000).contains(&code.len()), "{}", code.len());
    assert_eq!(puzzle_of(&code), puzzle);
    for format in HOLDERS {
        let text = format::write(format, &started(puzzle.clone())).unwrap();
        assert!(format::read_one(&text).map(|it| it.puzzle == puzzle) == Ok(true), "{format}");
    }
    let mut board = Board::new(size);
    for (cell, digits) in size.cells().map(|cell| (cell, size.digits())) {
        for layer in Layer::ALL {
            board.apply(&Change::Notes { cell, layer, digits, on: true });
        }
        for digit in digits {
            board.apply(&Change::Tint { cell, digit, colour: Colour::new(1) });
        }
    }
    let link = format::link_path(&puzzle, Some(&board));
    assert!(link.len() < 40_000, "{}", link.len());
    assert_eq!(format::read_one(&link).unwrap().board(), board);
}
