//! Seeded properties: a puzzle's rules survive a format, or the format refuses it.

use nonet_core::format::{self, Entry, Format, WriteError};
use nonet_core::game::{Board, Change};
use nonet_core::grid::{Cell, Puzzle, Rule, Rules, Size, VariantKeys};
use nonet_testkit::data::count;
use serde_json::{Value, json};

use crate::properties::{Dice, list, readable, started};
use crate::{entries, puzzle_of};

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
                assert_eq!(format::write(format, &entry), Err(WriteError::Rules(format)));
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
    assert!(refusal.ends_with("Use fpuzzles, sudokupad or link."), "{refusal}");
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
