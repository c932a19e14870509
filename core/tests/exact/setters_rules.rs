//! Every kind of rule, alone and mixed, against the plain rules and their solver.

use std::collections::BTreeSet;

use nonet_core::grid::{Puzzle, Rule, RuleKind};
use nonet_core::solve::{Budget, count_solutions};
use nonet_testkit::{data, plain};

use crate::plain_rules::plain_rules;
use crate::random_rules::RandomSetter;
use crate::variants::solve;

const LIMIT: usize = 30;

#[test]
fn counts_agree_with_the_plain_solver_for_each_kind() {
    for &kind in RuleKind::ALL {
        let mut tested = 0;
        for seed in 0..data::count(18, 600) {
            let side = [4, 6, 9][seed % 3];
            let mut setter = RandomSetter::new(seed, side, &[kind], side);
            if seed % 5 == 4 {
                setter.add_blindly(kind);
            }
            let share = 3 * side + setter.below(15) - 10;
            let puzzle = setter.puzzle(share);
            assert_counts_agree(&puzzle);
            tested += usize::from(!puzzle.rules().of_kind(kind).is_empty());
        }
        assert!(tested >= 6, "only {tested} puzzles have {kind:?}");
    }
}

#[test]
fn counts_agree_with_the_plain_solver_for_mixed_kinds() {
    let (mut outcomes, mut shapes) = ([0; 3], BTreeSet::new());
    for seed in 0..data::count(300, 10_000) {
        let side = if seed % 50 == 49 { 16 } else { [4, 6, 6, 9, 9][seed % 5] };
        let (mut setter, kinds) = mixture(seed, side);
        if seed % 4 == 0 {
            setter.add_blindly(kinds[0]);
        }
        let share = setter.below(15) + [0, 15, 55][side / 8];
        let puzzle = setter.puzzle(share);
        outcomes[assert_counts_agree(&puzzle).min(2)] += 1;
        shapes.extend(puzzle.rules().list().iter().filter_map(|rule| rare_shape(rule, &puzzle)));
    }
    assert!(outcomes.iter().all(|&count| count >= 20), "none, one and many: {outcomes:?}");
    assert_eq!(Vec::from_iter(shapes), ["loop", "pill", "region sum in a jigsaw"]);
}

#[test]
fn a_full_grid_breaks_a_rule_just_when_the_plain_rules_say_so() {
    for &kind in RuleKind::ALL.iter().filter(|&&kind| kind != RuleKind::Region) {
        let mut outcomes = [0; 2];
        for seed in 0..data::count(60, 2_000) {
            let kinds = [kind, RuleKind::Region];
            let count = if seed % 2 == 0 { 0 } else { 1 + seed / 2 % 2 };
            let mut setter = RandomSetter::new(seed, [4, 6, 9][seed % 3], &kinds[..count], 2);
            if seed % 2 == 0 {
                setter.add_blindly(kind);
            }
            let puzzle = setter.puzzle(100);
            let (grid, is_kept) =
                (puzzle.grid(), plain_rules(&puzzle).are_kept_by(&puzzle.to_string()));
            let is_broken = puzzle.rules().list().iter().any(|rule| rule.is_broken(&grid));
            assert_eq!(is_broken || puzzle.clash().is_some(), !is_kept, "{kind:?}, seed {seed}");
            assert_eq!(grid.is_solved(), is_kept, "{kind:?}, seed {seed}");
            outcomes[usize::from(is_kept)] += 1;
        }
        // A random extra region is made of different digits.
        assert!(outcomes[1] > 0 && (outcomes[0] > 0 || kind == RuleKind::ExtraRegion), "{kind:?}");
    }
}

#[test]
fn part_of_a_solution_breaks_no_rule() {
    for seed in 0..data::count(200, 5_000) {
        let (mut setter, _) = mixture(seed, [4, 6, 9][seed % 3]);
        for share in [0, 30, 60, 90] {
            let puzzle = setter.puzzle(share);
            assert_eq!(puzzle.grid().broken_rules().next(), None, "{}", puzzle.code());
            for condition in plain_rules(&puzzle).conditions() {
                let digit = |&cell: &usize| puzzle.values()[cell].map(|digit| digit.get());
                let digits: Vec<Option<usize>> = condition.cells.iter().map(digit).collect();
                assert!(condition.allows(&digits), "{condition:?} in {}", puzzle.code());
            }
        }
    }
}

/// Rules of two to six kinds.
fn mixture(seed: usize, side: usize) -> (RandomSetter, Vec<RuleKind>) {
    let mut chooser = RandomSetter::new(seed, 4, &[], 0);
    let any = |_| RuleKind::ALL[chooser.below(RuleKind::ALL.len())];
    let mut kinds: Vec<RuleKind> = (0..2 + seed % 4).map(any).collect();
    kinds.extend(seed.is_multiple_of(6).then_some(RuleKind::Region));
    (RandomSetter::new(seed, side, &kinds, side), kinds)
}

fn rare_shape(rule: &Rule, puzzle: &Puzzle) -> Option<&'static str> {
    let is_jigsaw = !puzzle.rules().of_kind(RuleKind::Region).is_empty();
    match (rule.kind(), rule.cells()) {
        (RuleKind::Arrow, _) if rule.number() > Some(1) => Some("pill"),
        (RuleKind::RegionSum, _) if is_jigsaw => Some("region sum in a jigsaw"),
        (_, [first, .., last]) if first == last => Some("loop"),
        _ => None,
    }
}

/// Returns the number of solutions, up to the limit.
fn assert_counts_agree(puzzle: &Puzzle) -> usize {
    let (rules, code) = (plain_rules(puzzle), puzzle.code());
    let expected = plain::solutions_under(&rules, &puzzle.to_string(), LIMIT).len();
    let counted = count_solutions(&puzzle.grid(), LIMIT as u64, &mut Budget::unlimited());
    assert_eq!(counted, Ok(expected as u64), "{code}: {:?}", puzzle.rules().list());
    let found = solve(puzzle, Budget::SECOND);
    assert_eq!(found.len(), expected.min(2), "{code}");
    assert!(found.iter().all(|solution| rules.are_kept_by(solution)), "{code}");
    expected
}

mod outside {
    use nonet_core::format::read_one;

    use super::*;

    #[test]
    #[ignore = "needs ../shared/data"]
    fn the_setters_links_have_their_one_solution() {
        let rows = data::lines("variants/links.tsv").split_off(1);
        assert_eq!(rows.len(), 141);
        let mut work = 0;
        for row in &rows {
            let [_, _, solution, _, link] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{row}")
            };
            let (puzzle, budget) = (read_one(link).unwrap().puzzle, &mut Budget::unlimited());
            assert!(plain_rules(&puzzle).are_kept_by(solution), "{link}");
            assert_eq!(solve(&puzzle, Budget::SECOND), [solution], "{link}");
            assert_eq!(count_solutions(&puzzle.grid(), 2, budget), Ok(1));
            work += budget.spent();
        }
        assert!(work < Budget::SECOND / 10, "{work}");
    }
}
