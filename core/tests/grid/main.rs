//! Grids, lines and codes, at every size.

#[path = "../shared/plain_rules.rs"]
mod plain_rules;
#[expect(dead_code, reason = "no rule is added blindly here")]
#[path = "../shared/random_rules.rs"]
mod random_rules;
mod rule_words;
mod rules;

use nonet_core::grid::{Cell, CodeError, Digit, Grid, Puzzle, Size};
use nonet_testkit::plain;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

fn random_puzzle(size: Size, clues: usize, random: &mut Pcg32) -> Puzzle {
    let mut puzzle = Puzzle::empty(size);
    while puzzle.clue_count() < clues {
        let cell = size.cell(random.next_u32() as usize % size.cell_count());
        puzzle.set_given(cell, size.digit(1 + random.next_u32() as usize % size.get()));
    }
    puzzle
}

#[test]
fn houses_are_those_of_the_plain_solver() {
    for size in Size::ALL {
        let cells =
            |house| size.geometry().house_cells(house).iter().map(|&c| size.index(c)).collect();
        assert_eq!(
            size.houses().map(cells).collect::<Vec<Vec<usize>>>(),
            plain::houses(size.get())
        );
    }
}

#[test]
fn a_grid_keeps_values_candidates_and_givens_apart() {
    let mut grid: Grid = "12..............".parse().unwrap();
    let (cell, three, four) = (Cell::new(0, 2), Digit::new(3).unwrap(), Digit::new(4).unwrap());
    assert_eq!(grid.candidates(cell).iter().collect::<Vec<_>>(), [three, four]);
    assert!(!grid.is_fixed(cell));

    grid.set_candidate(cell, three, false);
    assert!(grid.is_fixed(cell));
    assert_eq!(grid.removed(), [cell.with(three)]);

    grid.place(cell, four);
    assert!(!grid.is_given(cell) && !grid.is_candidate(Cell::new(1, 3), four));
    assert_eq!(grid.to_string(), "124.............");
    assert_eq!(
        grid.box_cells(cell),
        [(0, 2), (0, 3), (1, 2), (1, 3)].map(|(r, c)| Cell::new(r, c))
    );
}

#[test]
fn a_bad_line_and_a_clash_say_where() {
    let error = |line: &str| line.parse::<Puzzle>().unwrap_err().to_string();
    assert!(error(&".".repeat(80)).starts_with("it has 80 cells"));
    assert_eq!(
        error(".....5.........."),
        "row 2, column 2 holds '5', which is not a digit of a 4×4 puzzle"
    );

    let clash = "1.......1.......".parse::<Puzzle>().unwrap().clash().unwrap();
    assert_eq!(
        clash.to_string(),
        "column 1 has 1 twice: at row 1, column 1 and at row 3, column 1"
    );
}

#[test]
fn the_code_is_as_documented() {
    // Size 000, no removals 0, givens 1100…0, then 2 + 3 × 4 = 1110: the bytes 0C 00 0E.
    assert_eq!("34..............".parse::<Puzzle>().unwrap().code(), "zDAAO");
}

#[test]
fn codes_survive_the_round_trip_and_never_a_cut() {
    let mut random = Pcg32::seed_from_u64(1);
    for size in Size::ALL {
        for clues in [0, 1, size.cell_count() / 3, size.cell_count()] {
            let plain = random_puzzle(size, clues, &mut random);
            let removed = random_puzzle(size, size.get(), &mut random);
            for puzzle in [plain.clone().with_removed(removed.clues()), plain] {
                let code = puzzle.code();
                assert_eq!(Puzzle::from_code(&code), Ok(puzzle));
                let cuts = (0..code.len()).rev().take(50);
                assert!(cuts.into_iter().all(|end| Puzzle::from_code(&code[..end]).is_err()));
                assert!(Puzzle::from_code(&format!("{code}AAAA")).is_err());
            }
        }
    }
    assert_eq!(Puzzle::from_code("zDA<O"), Err(CodeError::Character('<')));
}

#[test]
fn a_typical_code_is_under_forty_characters() {
    let puzzle = random_puzzle(Size::NINE, 43, &mut Pcg32::seed_from_u64(2));
    assert!(puzzle.code().len() < 40);
}
