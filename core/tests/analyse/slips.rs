//! The slip in a copied puzzle.

use nonet_core::analyse::{Analysis, analyse};
use nonet_core::grid::{Puzzle, Symbols};
use nonet_core::solve::Budget;
use nonet_testkit::{data, plain};
use serde_json::{Value, json};

use crate::generated;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn with_cell(line: &str, index: usize, symbol: char) -> String {
    format!("{}{symbol}{}", &line[..index], &line[index + 1..])
}

fn analysed(line: &str) -> Analysis {
    analyse(&line.parse().unwrap(), &mut Budget::unlimited())
}

/// The cells of the JSON's slips, each of which must make the line proper.
fn cells_of_slips(line: &str) -> Vec<usize> {
    let side = line.len().isqrt();
    let cell = |slip: &Value| {
        let [row, col] = ["row", "col"].map(|key| slip[key].as_u64().unwrap() as usize - 1);
        let digit = slip["digit"].as_u64().map_or('.', |d| char::from_digit(d as u32, 36).unwrap());
        let mended = with_cell(line, row * side + col, digit.to_ascii_uppercase());
        assert!(plain::unique_solution(&mended).is_some(), "{slip} in {line}");
        row * side + col
    };
    json!(analysed(line))["slips"].as_array().unwrap().iter().map(cell).collect()
}

#[test]
fn each_kind_of_slip_is_found_and_put_into_words() {
    let moved = with_cell(&with_cell(PUZZLE, 4, '.'), 5, '7');
    for (line, text) in [
        (with_cell(PUZZLE, 0, '1'), "Row 1, column 1 may be 5, not 1."),
        (with_cell(PUZZLE, 0, '3'), "Row 1, column 1 may be 5, not 3."),
        (with_cell(PUZZLE, 2, '1'), "Row 1, column 3 may be empty, not 1."),
        (with_cell(PUZZLE, 20, '.'), "Row 3, column 3 may have a clue: 8."),
        (moved, "The 7 in row 1, column 6 may belong one cell to the left."),
    ] {
        let (puzzle, slips): (Puzzle, _) = (line.parse().unwrap(), analysed(&line).likely_slips());
        let slip = slips.iter().find(|slip| slip.mend(&puzzle).to_string() == PUZZLE);
        assert_eq!(slip.expect(text).text(&puzzle, Symbols::Letters), text);
    }
}

#[test]
fn a_proper_puzzle_and_a_hopeless_grid_have_none() {
    for line in [PUZZLE.to_owned(), ".".repeat(81), ".".repeat(625), "1".repeat(81)] {
        assert_eq!(analysed(&line).likely_slips(), [], "{line}");
    }
}

#[test]
fn the_true_cell_is_nearly_always_among_the_first() {
    let ([mut wrong, mut found_wrong], [mut missing, mut found_missing]) = ([0; 2], [0; 2]);
    for seed in 0..data::count(120, 3000) {
        let line = generated(json!({"symmetry": "rotate-180", "seed": seed})).to_string();
        let clues: Vec<usize> =
            (0..81).filter(|&i| line.as_bytes()[i] != b'.' && i != 40).collect();
        let index = clues[seed * 7 % clues.len()];
        let mistyped = with_cell(&line, index, char::from(b'1' + (seed % 9) as u8));
        if plain::unique_solution(&mistyped).is_none() {
            wrong += 1;
            found_wrong +=
                usize::from(cells_of_slips(&mistyped).iter().take(3).any(|&i| i == index));
        }
        let short = with_cell(&line, index, '.');
        if plain::unique_solution(&short).is_none() {
            missing += 1;
            found_missing += usize::from(cells_of_slips(&short).first() == Some(&index));
        }
    }
    assert!(wrong > 50 && 100 * found_wrong >= 85 * wrong, "{found_wrong} of {wrong}");
    assert!(missing > 20 && 100 * found_missing >= 90 * missing, "{found_missing} of {missing}");
}

#[test]
fn other_sizes_have_slips_too() {
    for size in [4, 6, 12, 16] {
        let line = generated(
            json!({"size": size, "level": "beginner", "symmetry": "rotate-180", "seed": 1}),
        )
        .to_string();
        let clues: Vec<(usize, char)> = line.char_indices().filter(|&(_, c)| c != '.').collect();
        // A digit of the same row makes a clash, so the grid is surely not proper.
        let pair = clues.windows(2).find(|pair| pair[0].0 / size == pair[1].0 / size).unwrap();
        assert!(
            cells_of_slips(&with_cell(&line, pair[0].0, pair[1].1)).contains(&pair[0].0),
            "{line}"
        );
    }
}
