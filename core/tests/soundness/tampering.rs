//! The checker refuses steps that have been tampered with.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use nonet_core::grid::{Candidate, Cell, Digit, Symbols};
use nonet_core::logic::{HouseRole, Ladder, Level, Reason, Role, Step, Technique, smallest_step};
use nonet_core::solve::Budget;
use nonet_testkit::checker::Board;
use nonet_testkit::coverage::Coverage;
use nonet_testkit::data;

use crate::{Audit, generated_line};

/// How many steps of each technique are tampered with.
const EACH: usize = 4;

/// Sound steps of many techniques, each in its position.
static SOUND_STEPS: LazyLock<Vec<(Audit, Step)>> = LazyLock::new(|| {
    let mut found: BTreeMap<Technique, Vec<(Audit, Step)>> = BTreeMap::new();
    let coverage = Coverage::default();
    for seed in 0..60 {
        let mut collect = |audit: &Audit, next: &Step| {
            // Where nothing easy applies, no simpler reason hides inside a step's evidence.
            let is_wanted = |&&technique: &&Technique| {
                next.level() > Level::Hard
                    || [next.technique, Technique::AvoidableRectangle].contains(&technique)
            };
            for &technique in Technique::ALL.iter().filter(is_wanted) {
                let known = found.entry(technique).or_default();
                if known.len() < EACH && known.iter().all(|(other, _)| other.line != audit.line) {
                    known.extend(
                        audit.smallest(technique, &coverage).map(|step| (audit.clone(), step)),
                    );
                }
            }
        };
        let ladder = Ladder::teaching();
        Audit::new(&generated_line(seed)).follow(ladder, Budget::SECOND, &mut collect).unwrap();
    }
    let steps: Vec<_> = found.into_values().flatten().collect();
    for (audit, step) in &steps {
        audit.confirm(step);
        coverage.add_checked();
    }
    coverage.assert_enough(200, 1);
    steps
});

/// Every mutant of every sound step must be refused, and there must be this many mutants.
fn assert_refused(at_least: usize, mutants: impl Fn(&Audit, &Step) -> Vec<Step>) {
    let mut count = 0;
    for (audit, step) in SOUND_STEPS.iter() {
        for mutant in mutants(audit, step) {
            let text = step.text(Symbols::Letters);
            assert!(audit.check(&mutant).is_err(), "{text}\nfrom {step:?}\naccepted {mutant:?}");
            count += 1;
        }
    }
    assert!(count >= at_least, "only {count} mutants");
}

fn changed(step: &Step, change: impl FnOnce(&mut Step)) -> Step {
    let mut mutant = step.clone();
    change(&mut mutant);
    mutant
}

fn candidates(audit: &Audit) -> impl Iterator<Item = Candidate> {
    let in_cell = |cell: Cell| audit.position.candidates(cell).iter().map(move |d| cell.with(d));
    audit.position.empty_cells().flat_map(in_cell)
}

fn rests_on_uniqueness(step: &Step) -> bool {
    (Technique::UniqueRectangle1..=Technique::BugPlusOne).contains(&step.technique)
}

#[test]
fn a_false_effect_is_refused() {
    assert_refused(10_000, |audit, step| {
        let falsify = |candidate: Candidate| {
            let is_true = audit.solutions[0].value(candidate.cell) == Some(candidate.digit);
            changed(step, |step| {
                if is_true { &mut step.remove } else { &mut step.place }.push(candidate)
            })
        };
        candidates(audit).step_by(1 + step.weight() / 50).map(falsify).collect()
    });
}

#[test]
fn a_true_effect_far_from_the_evidence_is_refused() {
    assert_refused(300, |audit, step| {
        let claims =
            step.branches.iter().flat_map(|b| b.links.iter().map(|l| &l.to).chain([&b.suppose]));
        let mut shown: Vec<Candidate> = claims.flat_map(|claim| claim.candidates.clone()).collect();
        shown.extend(step.candidates.iter().map(|shown| shown.item));
        shown.extend(step.place.iter().chain(&step.remove));
        let touches = |c: &Candidate, cell: Cell| {
            let sees = audit.position.size().geometry().sees(c.cell, cell);
            c.cell == cell || sees && audit.position.is_candidate(cell, c.digit)
        };
        let is_far = |c: &Candidate| !shown.iter().any(|other| touches(c, other.cell));
        let is_false = |c: &Candidate| audit.solutions[0].value(c.cell) != Some(c.digit);
        let far = candidates(audit).filter(is_far).filter(is_false).take(5);
        far.map(|candidate| changed(step, |step| step.remove.push(candidate))).collect()
    });
}

#[test]
fn a_step_without_evidence_is_refused() {
    assert_refused(150, |_, step| {
        let mut bare = step.clone();
        (bare.houses, bare.candidates, bare.branches) = (vec![], vec![], vec![]);
        vec![bare]
    });
}

#[test]
fn a_single_needs_every_digit_that_it_shows() {
    assert_refused(20, |_, step| {
        if !matches!(step.technique, Technique::HiddenSingle | Technique::NakedSingle) {
            return Vec::new();
        }
        let indexes = 0..step.candidates.len();
        indexes.map(|index| changed(step, |step| _ = step.candidates.remove(index))).collect()
    });
}

#[test]
fn an_intersection_or_a_plain_fish_needs_every_base_and_candidate() {
    use Technique::{Claiming, Pointing, XWing};
    assert_refused(30, |_, step| {
        if ![Pointing, Claiming, XWing].contains(&step.technique) {
            return Vec::new();
        }
        let bases = (0..step.houses.len()).filter(|&i| step.houses[i].role == HouseRole::Base);
        let without_base = bases.map(|index| changed(step, |step| _ = step.houses.remove(index)));
        let without_candidate = |index| changed(step, |step| _ = step.candidates.remove(index));
        without_base.chain((0..step.candidates.len()).map(without_candidate)).collect()
    });
}

#[test]
fn a_pattern_of_sets_needs_every_set() {
    use Technique::{AlignedPairExclusion, SueDeCoq};
    assert_refused(10, |_, step| {
        let is_of_sets = [AlignedPairExclusion, SueDeCoq].contains(&step.technique);
        let without = |n| changed(step, |step| step.candidates.retain(|s| s.role != Role::Set(n)));
        (0..4).map(without).filter(|mutant| is_of_sets && mutant != step).collect()
    });
}

#[test]
fn a_branch_needs_every_link_that_a_later_one_uses() {
    assert_refused(300, |_, step| {
        let Some(links) = step.branches.first().map(|branch| &branch.links) else { return vec![] };
        let is_used = |&index: &usize| {
            let claim = &links[index].to;
            links.iter().filter(|link| link.to == *claim).count() == 1
                && links[index..].iter().any(|link| link.from.contains(claim))
        };
        let without = |index| changed(step, |step| _ = step.branches[0].links.remove(index));
        (0..links.len()).filter(is_used).take(20).map(without).collect()
    });
}

#[test]
fn a_link_needs_its_premises_and_its_own_reason() {
    assert_refused(600, |audit, step| {
        let links = step.branches.first().map_or(&[][..], |branch| &branch.links);
        let mut mutants = Vec::new();
        for (index, link) in links.iter().enumerate().take(20) {
            let is_apart = |cell: &Cell| link.to.candidates.iter().all(|c| c.cell != *cell);
            let elsewhere = audit.position.empty_cells().filter(is_apart).last().unwrap();
            if !link.to.candidates.is_empty() {
                let reason = Reason::Cell(elsewhere);
                mutants.push(changed(step, |step| step.branches[0].links[index].reason = reason));
            }
            if !link.from.is_empty() {
                mutants.push(changed(step, |step| step.branches[0].links[index].from.clear()));
            }
        }
        mutants
    });
}

#[test]
fn an_argument_by_cases_needs_every_case() {
    use Technique::{CellForcingChain, HouseForcingChain};
    assert_refused(10, |_, step| {
        let is_by_cases = [CellForcingChain, HouseForcingChain].contains(&step.technique);
        // A case that is in plain conflict with the effect's opposite needs no links.
        let is_needed = |&index: &usize| is_by_cases && step.branches[index].links.len() > 2;
        let without = |index| {
            changed(step, |step| {
                let supposed = step.branches.remove(index).suppose.candidates;
                step.candidates.retain(|shown| !supposed.contains(&shown.item));
            })
        };
        (0..step.branches.len()).filter(is_needed).map(without).collect()
    });
}

/// The step without the branches of its last nested step, if it has one.
fn without_nested_evidence(step: &Step) -> Option<Step> {
    let mut mutant = step.clone();
    let links = mutant.branches.iter_mut().flat_map(|branch| &mut branch.links);
    let inner = links.filter_map(|link| match &mut link.reason {
        Reason::Step(inner) => Some(inner),
        _ => None,
    });
    inner.last()?.branches.clear();
    Some(mutant)
}

#[test]
fn a_nested_step_is_checked_too() {
    // A naked triple in an empty grid, which a net can only see through by nesting.
    let mut audit = Audit::with_solutions(&".".repeat(81), Vec::new());
    let in_cell = |col| (3..9).map(move |index| Cell::new(0, col).with(Digit::from_index(index)));
    audit.apply(&(0..3).flat_map(in_cell).collect::<Vec<_>>(), &[]);
    let mut budget = Budget::unlimited();
    let step = smallest_step(Technique::NestedForcingNet, &audit.position, &mut budget);
    let step = step.unwrap().expect("a step");
    audit.confirm(&step);
    let mutant = without_nested_evidence(&step).expect("a nested step");
    assert!(audit.check(&mutant).is_err_and(|fault| fault.contains("nested")));
}

#[test]
fn a_deadly_pattern_needs_every_cell() {
    assert_refused(50, |_, step| {
        let is_body = |role| matches!(role, Role::Pattern | Role::Placed);
        let body = step.candidates.iter().filter(|s| is_body(s.role) && rests_on_uniqueness(step));
        let without = |cell| changed(step, |step| step.candidates.retain(|s| s.item.cell != cell));
        body.map(|shown| without(shown.item.cell)).collect()
    });
}

#[test]
fn a_deadly_pattern_needs_a_proper_puzzle_and_no_given() {
    let mut avoidable = 0;
    for (audit, step) in SOUND_STEPS.iter().filter(|(_, step)| rests_on_uniqueness(step)) {
        // The same position, were its digits all given or its puzzle not known to be proper.
        let restated = |is_proper| {
            let mut board = Board::new(&audit.position.grid().to_string(), is_proper);
            for (row, col, digit) in audit.position.removed().iter().map(crate::numbers) {
                board.remove(row, col, digit);
            }
            Audit { board, ..audit.clone() }.check(step)
        };
        assert!(restated(false).is_err(), "{step:?}");
        let has_solved_corner = step.technique == Technique::AvoidableRectangle;
        assert_eq!(restated(true).is_err(), has_solved_corner, "{step:?}");
        avoidable += usize::from(has_solved_corner);
    }
    assert!(avoidable > 0);
}

mod outside {
    use super::*;

    #[test]
    #[ignore = "needs ../shared/data"]
    fn the_nested_steps_of_a_very_hard_puzzle_are_checked_too() {
        let (line, _) = &data::puzzles("9x9/forum_hardest_1106.txt")[0];
        let mut count = 0;
        let tamper = |audit: &Audit, step: &Step| {
            if let Some(mutant) = without_nested_evidence(step) {
                assert!(audit.check(&mutant).is_err_and(|fault| fault.contains("nested")));
                count += 1;
            }
        };
        Audit::new(line).follow(Ladder::teaching(), u64::MAX, tamper).unwrap();
        assert!(count > 0, "{line} needs no nested step");
    }
}
