//! The plain solver under variant rules, against known counts and other programs' puzzles.

use nonet_testkit::plain::{solutions_under, unique_solution_under};
use nonet_testkit::rules::{Cage, Rules, falling_diagonal, rising_diagonal};
use serde_json::{Value, json};

const FULL: &str = "1234341221434321";

fn count(rules: &Rules) -> usize {
    solutions_under(rules, &".".repeat(16), usize::MAX).len()
}

fn killer(cages: &[(&[usize], Option<usize>)]) -> Rules {
    let cages = cages.iter().map(|&(cells, total)| Cage { cells: cells.to_vec(), total }).collect();
    Rules { cages, ..Rules::classic(4) }
}

#[test]
fn small_grids_have_their_known_counts() {
    assert_eq!(count(&Rules::classic(4)), 288);
    let extra_houses = vec![falling_diagonal(4), rising_diagonal(4)];
    assert_eq!(count(&Rules { extra_houses, ..Rules::classic(4) }), 48);
    // With its rows as regions, a grid is any Latin square.
    let rows: Vec<Vec<usize>> = Rules::classic(4).houses()[..4].to_vec();
    assert_eq!(count(&Rules { regions: Some(rows), ..Rules::classic(4) }), 576);
}

#[test]
fn cages_may_overlap_leave_gaps_and_lack_a_total() {
    // Each of the 24 first rows starts 12 grids.
    assert_eq!(count(&killer(&[(&[0, 1], Some(3))])), 4 * 12);
    assert_eq!(count(&killer(&[(&[0, 1], Some(3)), (&[1, 2], Some(4))])), 12);
    assert_eq!(count(&killer(&[(&[0, 1], Some(8))])), 0);
    // The digit of r1c1 is in r2c3 as often as in r2c4.
    assert_eq!(count(&killer(&[(&[0, 6], None)])), 144);
}

#[test]
fn a_line_keeps_the_rules_only_if_it_is_full_and_breaks_none() {
    assert!(killer(&[(&[0, 4], Some(4))]).are_kept_by(FULL));
    assert!(!killer(&[(&[0, 4], Some(5))]).are_kept_by(FULL));
    assert!(!killer(&[(&[0, 6], None)]).are_kept_by(FULL));
    let diagonal = Rules { extra_houses: vec![falling_diagonal(4)], ..Rules::classic(4) };
    assert!(!diagonal.are_kept_by(FULL));
    for line in [".234341221434321", "5234341221434321", "2134341221434321", "1234"] {
        assert!(!Rules::classic(4).are_kept_by(line), "{line}");
    }
}

#[test]
fn givens_that_clash_have_no_solution() {
    assert_eq!(unique_solution_under(&Rules::classic(4), FULL).as_deref(), Some(FULL));
    assert!(solutions_under(&killer(&[(&[0, 6], None)]), "1.....1.........", 1).is_empty());
}

#[test]
fn fpuzzles_json_gives_rules_and_givens() {
    let mut grid: Value = json!(vec![vec![json!({}); 4]; 4]);
    grid[0][0] = json!({"value": 3, "given": true, "region": 0});
    grid[0][1] = json!({"value": 2});
    let mut puzzle = json!({
        "size": 4, "grid": grid, "diagonal+": true, "diagonal-": false,
        "extraregion": [{"cells": ["R2C2", "R2C3", "R3C2", "R3C3"]}],
        "killercage": [{"cells": ["R2C1", "R1C1"], "value": "7"}, {"cells": ["R4C4"]}],
    });
    let expected = Rules {
        extra_houses: vec![vec![3, 6, 9, 12], vec![5, 6, 9, 10]],
        ..killer(&[(&[0, 4], Some(7)), (&[15], None)])
    };
    assert_eq!(Rules::from_fpuzzles(&puzzle), (expected, "3...............".to_owned()));

    puzzle["grid"][0][2] = json!({"region": 0});
    puzzle["grid"][1][1] = json!({"region": 1});
    let regions = [[0, 1, 2, 4], [3, 5, 6, 7], [8, 9, 12, 13], [10, 11, 14, 15]];
    assert_eq!(Rules::from_fpuzzles(&puzzle).0.regions, Some(regions.map(Vec::from).to_vec()));
}

mod outside {
    use std::collections::BTreeMap;

    use nonet_testkit::data;

    use super::*;

    #[test]
    #[ignore = "needs ../shared/data"]
    fn solo_puzzles_have_their_one_solution() {
        for row in &data::lines("variants/solo.tsv")[1..] {
            let fields: Vec<&str> = row.split('\t').collect();
            let (rules, line) = read_solo(fields[0].parse().unwrap(), fields[3]);
            assert_eq!(unique_solution_under(&rules, &line).as_deref(), Some(fields[2]), "{row}");
        }
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn hard_killers_have_their_one_solution() {
        let mut rows: Vec<String> = data::lines("variants/killers.tsv");
        rows.retain(|row| row.starts_with("tarek\t"));
        for row in data::sample(rows, 6) {
            let fields: Vec<&str> = row.split('\t').collect();
            let found = unique_solution_under(&read_killer(fields[3]), &".".repeat(81));
            assert_eq!(found.as_deref(), Some(fields[2]), "{row}");
        }
    }

    /// Reads the format in which one cell of a cage has its total, and the others point towards it.
    fn read_killer(text: &str) -> Rules {
        const TOTALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
        let symbols: Vec<char> = text.chars().collect();
        let mut cages: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for cell in 0..81 {
            let mut head: usize = cell;
            while let Some(arrow) = "<>^v`',.".find(symbols[head]) {
                head = head.wrapping_add_signed([-1, 1, -9, 9, -10, -8, 8, 10][arrow]);
            }
            cages.entry(head).or_default().push(cell);
        }
        let total = |head: usize| TOTALS.find(symbols[head]).filter(|&total| total > 0);
        let cage = |(head, cells): (usize, _)| Cage { cells, total: total(head) };
        Rules { cages: cages.into_iter().map(cage).collect(), ..Rules::classic(9) }
    }

    fn read_solo(side: usize, id: &str) -> (Rules, String) {
        let (parameters, parts) = id.split_once(':').unwrap();
        let mut parts = parts.split(',');
        let mut next = || parts.next().unwrap();
        let symbol = |digit: usize| char::from(b".123456789ABCDEFG"[digit]);
        let line: String = solo_numbers(next()).into_iter().map(symbol).collect();
        let mut rules = Rules::classic(side);
        if parameters.trim_end_matches('k').ends_with('x') {
            rules.extra_houses = vec![falling_diagonal(side), rising_diagonal(side)];
        }
        if parameters.contains('j') {
            rules.regions = Some(solo_areas(side, next()));
        }
        if parameters.contains('k') {
            let (areas, totals) = (solo_areas(side, next()), solo_numbers(next()));
            for cells in areas {
                let total: Option<usize> = cells.iter().map(|&cell| totals[cell]).max();
                rules.cages.push(Cage { cells, total });
            }
        }
        (rules, line)
    }

    /// A number for each cell, or 0 where a letter skips it.
    fn solo_numbers(text: &str) -> Vec<usize> {
        let mut numbers: Vec<usize> = Vec::new();
        for piece in text.split_inclusive(|symbol: char| !symbol.is_ascii_digit()) {
            numbers.extend(piece.trim_end_matches(|s: char| !s.is_ascii_digit()).parse::<usize>());
            if let Some(letter) = piece.bytes().last().filter(u8::is_ascii_lowercase) {
                numbers.extend(vec![0; usize::from(letter - b'a') + 1]);
            }
        }
        numbers
    }

    /// The areas that a list of walls encloses.
    fn solo_areas(side: usize, walls: &str) -> Vec<Vec<usize>> {
        let mut is_open: Vec<bool> = Vec::new();
        for symbol in walls.bytes() {
            let run = if symbol == b'_' { 0 } else { usize::from(symbol - b'a') + 1 };
            is_open.extend(vec![true; run.min(25)]);
            is_open.extend((symbol != b'z').then_some(false));
        }
        let pairs = || (0..side).flat_map(|line| (0..side - 1).map(move |at| (line, at)));
        let across = pairs().map(|(row, col)| (row * side + col, row * side + col + 1));
        let down = pairs().map(|(col, row)| (row * side + col, (row + 1) * side + col));
        let mut labels: Vec<usize> = (0..side * side).collect();
        for ((one, other), _) in across.chain(down).zip(is_open).filter(|&(_, is_open)| is_open) {
            let (kept, merged) = (labels[one], labels[other]);
            labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
        }
        let mut areas: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        (0..side * side).for_each(|cell| areas.entry(labels[cell]).or_default().push(cell));
        areas.into_values().collect()
    }
}
