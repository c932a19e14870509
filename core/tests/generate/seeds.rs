//! A seed decides the puzzle, and nothing else does.

use std::collections::BTreeSet;

use nonet_core::generate::{batch_seed, generate};
use nonet_core::solve::Budget;
use serde_json::{Value, json};

use crate::{made, request};

#[test]
fn any_budget_that_lasts_gives_the_same_puzzle() {
    for json in [
        json!({"level": "expert", "symmetry": "rotate-180", "seed": 1}),
        json!({"clues": {"min": 20, "max": 20}, "seed": 2}),
        json!({"size": 12, "minimal": true, "seed": 3}),
        json!({"size": 16, "level": "expert", "seed": 4}),
    ] {
        let request = request(json);
        let mut unlimited = Budget::unlimited();
        let puzzle = generate(&request, &mut unlimited).unwrap();
        let needed = unlimited.spent();
        assert_eq!(generate(&request, &mut Budget::new(needed).watched(|_| true)), Ok(puzzle));
        assert!(generate(&request, &mut Budget::new(needed / 2)).is_err());
    }
}

#[test]
fn neighbouring_batches_share_no_puzzle() {
    assert_eq!(batch_seed(7, 0), 7);
    let seeds = (0..20).flat_map(|seed| (0..20).map(move |index| batch_seed(seed, index)));
    let puzzles = seeds.map(|seed| made(json!({"level": "beginner", "seed": seed})).to_string());
    assert_eq!(puzzles.collect::<BTreeSet<String>>().len(), 400);
}

/// These are the generator's own output. They catch a change of puzzle by accident or by platform,
/// and are to be renewed when the generator is changed on purpose.
#[test]
fn a_seed_keeps_its_puzzle() {
    let cases: Vec<(Value, String)> = serde_json::from_str(include_str!("pinned.json")).unwrap();
    let made_now = cases.iter().map(|(json, _)| (json.clone(), made(json.clone()).to_string()));
    assert_eq!(json!(made_now.collect::<Vec<_>>()).to_string(), json!(cases).to_string());
}
