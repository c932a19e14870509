//! Killers, jigsaws, diagonal puzzles and windokus to order.

use std::collections::BTreeSet;

use nonet_core::analyse::{Symmetry, analyse};
use nonet_core::generate::{GenerateError, Refusal, generate};
use nonet_core::grid::{Puzzle, Rule, Rules, Size, Variant};
use nonet_core::logic::{Level, Technique};
use nonet_core::solve::{Budget, Outcome};
use nonet_testkit::{cores, data, facts, plain};
use serde_json::{Value, json};

use crate::plain_rules::plain_rules;
use crate::{path_up_to, request};

pub const OLDER: [Variant; 4] =
    [Variant::Diagonal, Variant::Jigsaw, Variant::Killer, Variant::Windoku];

/// The puzzle for a request, checked against its rules, level, symmetry and clues.
pub fn made(json: Value) -> Puzzle {
    let request = request(json);
    let puzzle = generate(&request, &mut Budget::new(60 * Budget::SECOND))
        .unwrap_or_else(|error| panic!("{request:?}: {error}"));
    let (rules, line, side) = (plain_rules(&puzzle), puzzle.to_string(), request.size.get());
    let context = format!("{puzzle:?} for {request:?}");
    assert_eq!(
        puzzle.rules().variants(),
        Vec::from_iter(BTreeSet::from_iter(request.rules.clone()))
    );
    assert!(plain::unique_solution_under(&rules, &line).is_some(), "{context}");
    let path = path_up_to(Level::Master, &puzzle);
    let level =
        if path.outcome == Ok(Outcome::Solved) { path.level() } else { Some(Level::Extreme) };
    assert!(request.level.is_none() || request.level == level, "{context}");
    assert!(request.clues.is_none_or(|clues| clues.contains(puzzle.clue_count())), "{context}");
    let symmetry = request.symmetry;
    assert!(
        symmetry == Symmetry::None || facts::symmetries(&line).contains(&symmetry.id()),
        "{context}"
    );
    assert!(rules.regions.iter().flatten().all(|region| is_connected(region, side)), "{context}");
    if request.rules.contains(&Variant::Killer) {
        let cages: BTreeSet<Vec<usize>> =
            rules.cages.iter().map(|cage| cage.cells.clone()).collect();
        let mut caged: Vec<usize> = cages.iter().flatten().copied().collect();
        caged.sort_unstable();
        assert!(caged.into_iter().eq(0..side * side), "{context}");
        assert!(cages.iter().all(|cage| is_connected(cage, side)), "{context}");
        assert!(cages.iter().filter(|cage| cage.len() == 1).count() <= (side * side / 20).max(2));
        for turn in turns(symmetry) {
            let moved = |cage: &Vec<usize>| {
                let cells = cage.iter().map(|cell| turn(cell / side, cell % side, side - 1));
                Vec::from_iter(cells.map(|(row, col)| row * side + col).collect::<BTreeSet<_>>())
            };
            assert!(cages.iter().all(|cage| cages.contains(&moved(cage))), "{context}");
        }
        assert!(request.clues.is_some() || level < Some(Level::Medium) || puzzle.clue_count() == 0);
    }
    puzzle
}

type Turn = fn(usize, usize, usize) -> (usize, usize);

/// Moves that generate the symmetry, given a row, a column and the last of them.
pub fn turns(symmetry: Symmetry) -> Vec<Turn> {
    let [across, down, diagonal, anti]: [Turn; 4] =
        [|r, c, n| (r, n - c), |r, c, n| (n - r, c), |r, c, _| (c, r), |r, c, n| (n - c, n - r)];
    match symmetry {
        Symmetry::None => vec![],
        Symmetry::Rotate180 => vec![|r, c, n| (n - r, n - c)],
        Symmetry::Rotate90 => vec![|r, c, n| (c, n - r)],
        Symmetry::LeftRight => vec![across],
        Symmetry::TopBottom => vec![down],
        Symmetry::BothMirrors => vec![across, down],
        Symmetry::Diagonal => vec![diagonal],
        Symmetry::AntiDiagonal => vec![anti],
        Symmetry::BothDiagonals => vec![diagonal, anti],
        Symmetry::Full => vec![across, diagonal],
    }
}

fn is_connected(cells: &[usize], side: usize) -> bool {
    let touch =
        |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1;
    let mut reached = vec![cells[0]];
    while let Some(&next) = cells
        .iter()
        .find(|&&cell| !reached.contains(&cell) && reached.iter().any(|&it| touch(it, cell)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

#[test]
fn every_combination_of_rules_is_made_at_every_level() {
    cores::for_each_seed(data::count(45, 15 * 7 * 10), |seed| {
        let rules: Vec<&Variant> =
            (0..4).filter(|bit| (seed % 15 + 1) >> bit & 1 == 1).map(|bit| &OLDER[bit]).collect();
        made(json!({"rules": rules, "level": Level::ALL[seed % 7], "seed": seed}));
    });
}

#[test]
fn killers_and_jigsaws_have_each_symmetry() {
    cores::for_each_seed(data::count(20, 600), |seed| {
        let (symmetry, rule) = (Symmetry::ALL[seed % 10], ["killer", "jigsaw"][seed / 10 % 2]);
        let level = Level::ALL[1 + seed % 3];
        let puzzle =
            made(json!({"rules": [rule], "level": level, "symmetry": symmetry, "seed": seed}));
        let found = analyse(&puzzle, &mut Budget::unlimited()).symmetry;
        assert!(symmetry == Symmetry::None || found.contains(&symmetry));
        assert!(symmetry != Symmetry::None || found.is_empty(), "{puzzle:?}");
    });
}

#[test]
fn a_master_killer_with_full_symmetry_takes_little_work() {
    let wish =
        |seed| json!({"rules": ["killer"], "level": "master", "symmetry": "full", "seed": seed});
    cores::for_each_seed(data::count(4, 20), |seed| {
        let quick = generate(&request(wish(seed)), &mut Budget::new(5 * Budget::SECOND));
        assert_eq!(quick, Ok(made(wish(seed))));
    });
}

#[test]
fn each_variant_is_made_at_the_other_sizes() {
    let mut wishes = Vec::new();
    for (size, level) in [(4, "beginner"), (6, "medium"), (8, "hard"), (12, "medium"), (16, "easy")]
    {
        let rules = OLDER.iter().filter(|&&it| it != Variant::Windoku || ![8, 12].contains(&size));
        wishes.extend(rules.map(|rule| json!({"rules": [rule], "size": size, "level": level})));
    }
    cores::map(&wishes, |wish| made(wish.clone()));
}

#[test]
fn clues_and_techniques_can_be_asked_for() {
    // Fewer than any classic puzzle has.
    made(json!({"rules": ["windoku", "diagonal"], "clues": {"max": 15}}));
    made(json!({"rules": ["killer"], "level": "medium", "clues": {"min": 4, "max": 6}}));
    for technique in Technique::ALL.iter().filter(|technique| technique.variant().is_some()) {
        let puzzle = made(json!({"rules": [technique.variant()], "technique": technique}));
        let path = path_up_to(technique.level(), &puzzle);
        assert!(path.steps.iter().any(|step| step.technique == *technique), "{technique}");
    }
}

#[test]
fn what_cannot_be_made_is_refused_by_name() {
    let cases = [
        (json!({"rules": ["windoku"], "size": 12}), "Nonet does not play windoku at 12×12."),
        (json!({"rules": ["killer"], "size": 25}), "Nonet does not play killer at 25×25."),
        (
            json!({"technique": "innies"}),
            "The technique innies is not used in this kind of puzzle. Ask for the rule killer too.",
        ),
        (
            json!({"technique": "unique-loop", "rules": ["jigsaw"]}),
            "The technique unique-loop holds only in classic puzzles.",
        ),
    ];
    for (wish, message) in cases {
        assert_eq!(request(wish).check().unwrap_err().to_string(), message);
    }
}

#[test]
fn no_six_by_six_has_both_diagonals_and_windows() {
    let wish = request(json!({"rules": ["diagonal", "windoku"], "size": 6}));
    let refused = generate(&wish, &mut Budget::unlimited());
    assert!(matches!(refused, Err(GenerateError::Refused(Refusal::RulesConflict(..)))));
    // With the rows as its regions, the grid is any Latin square, so no jigsaw would help.
    let all = [Rule::falling_diagonal(), Rule::rising_diagonal(), Rule::windoku()];
    let mut rules = plain_rules(&Puzzle::blank(Rules::new(Size::ALL[1], all).unwrap()));
    rules.regions = Some((0..6).map(|row| (6 * row..6 * row + 6).collect()).collect());
    assert!(plain::solutions_under(&rules, &format!("{:.<36}", "123456"), 1).is_empty());
}
