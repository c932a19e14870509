//! The steps under the setters' rules.

use std::collections::BTreeSet;
use std::sync::Mutex;

use nonet_core::coach::{Objection, why_not};
use nonet_core::format::read_one;
use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Puzzle, Symbols, Variant};
use nonet_core::hint::Knowledge;
use nonet_core::logic::{Ladder, Level, Step, Technique};
use nonet_core::rate;
use nonet_core::solve::{Budget, Outcome};
use nonet_testkit::coverage::Coverage;
use nonet_testkit::{cores, data, plain};

use crate::Audit;
use crate::paths::confirm_all_steps;
use crate::plain_rules::plain_rules;
use crate::variants::{assert_is_worded, follow_hints};

#[test]
fn generated_puzzles_are_finished_by_sound_steps_of_their_level() {
    let variants = Variant::GENERATED;
    cores::for_each_seed(data::count(variants.len(), 8 * variants.len()), |seed| {
        let request = Request::default().with_rules([variants[seed % variants.len()]]);
        let levels = request.offered_levels();
        let level = levels[(seed + seed / variants.len()) % levels.len()];
        let request = request.with_level(level).with_seed(seed as u64);
        let puzzle = generate(&request, &mut Budget::new(60 * Budget::SECOND)).unwrap();
        let solution = plain::unique_solution_under(&plain_rules(&puzzle), &puzzle.to_string());
        let mut audit = Audit::under_rules(&puzzle, &solution.expect("a proper puzzle"));
        let outcome = audit.follow(Ladder::teaching().up_to(level), u64::MAX, |_, step| {
            assert_is_worded(step, puzzle.size());
        });
        assert_eq!(outcome, Ok(Outcome::Solved), "{puzzle:?}");
    });
}

mod outside {
    use super::*;

    fn links(quick: usize) -> Vec<(Puzzle, Audit)> {
        let rows = data::lines("variants/links.tsv").split_off(1);
        assert_eq!(rows.len(), 141);
        let read = |row: String| {
            let columns: Vec<&str> = row.split('\t').collect();
            let puzzle = read_one(columns[4]).unwrap().puzzle;
            let audit = Audit::under_rules(&puzzle, columns[2]);
            (puzzle, audit)
        };
        data::sample(rows, quick).into_iter().map(read).collect()
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn sound_steps_finish_the_links_and_three_quarters_need_no_net() {
        let used = Mutex::new(BTreeSet::new());
        let hardest = cores::map(&links(141), |(puzzle, audit)| {
            let mut hardest = Technique::FullHouse;
            let outcome =
                audit.clone().follow(Ladder::teaching(), 20 * Budget::SECOND, |_, step| {
                    assert_is_worded(step, puzzle.size());
                    hardest = hardest.max(step.technique);
                    used.lock().unwrap().insert(step.technique);
                });
            (outcome == Ok(Outcome::Solved)).then_some(hardest)
        });
        let finished = hardest.iter().flatten();
        assert!(finished.clone().count() * 100 >= 95 * 141);
        assert!(finished.filter(|&&it| it < Technique::ForcingNet).count() * 4 >= 3 * 141);
        let used = used.into_inner().unwrap();
        for technique in Technique::ALL.iter().filter(|it| it.id().contains("rule")) {
            assert!(used.contains(technique), "no {technique}");
        }
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn every_instance_is_sound_and_a_true_candidate_is_never_let_go() {
        let coverage = Coverage::default();
        cores::map(&links(16), |(_, audit)| {
            let (ladder, mut along) = (Ladder::teaching().up_to(Level::Master), Vec::new());
            let keep = |audit: &Audit, step: &Step| along.push((audit.clone(), step.clone()));
            audit.clone().follow(ladder, u64::MAX, keep).unwrap();
            confirm_all_steps(&along[along.len() / 3].0, &coverage);
            for (audit, mut step) in along.into_iter().filter(|it| !it.1.areas.is_empty()) {
                let Some(gone) = step.remove.first_mut() else { continue };
                gone.digit = audit.solutions[0].value(gone.cell).unwrap();
                assert!(audit.check(&step).is_err(), "{step:?}");
            }
        });
        coverage.assert_enough(1_000, 20);
    }

    /// In one of these, a candidate that the chain turns on goes on to rule itself out.
    #[test]
    #[ignore = "needs ../shared/data"]
    fn every_rule_chain_of_the_small_puzzles_is_sound() {
        let (mut small, coverage) = (links(141), Coverage::default());
        small.retain(|(puzzle, _)| puzzle.size().get() < 9);
        cores::map(&small, |(_, audit)| {
            let (ladder, mut along) = (Ladder::teaching().up_to(Level::Master), Vec::new());
            audit.clone().follow(ladder, u64::MAX, |audit, _| along.push(audit.clone())).unwrap();
            let audit = &along[along.len() / 3];
            for step in audit.steps_within(Technique::RuleChain, Budget::SECOND, &coverage) {
                audit.confirm(&step);
                coverage.add_checked();
            }
        });
        coverage.assert_enough(20, 0);
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn short_paths_and_why_not_are_sound() {
        cores::map(&links(10), |(puzzle, audit)| {
            // A proof in the hardest would take minutes.
            if rate::level(puzzle, Level::Master, &mut Budget::unlimited()) == Ok(None) {
                return;
            }
            let (start, mut audit) = (puzzle.grid(), audit.clone());
            let budget = &mut Budget::new(20 * Budget::SECOND);
            let wrong = |cell| {
                let mut digits = start.candidates(cell).iter().map(move |digit| cell.with(digit));
                digits.find(|&it| !audit.solutions[0].holds(it))
            };
            let target = start.empty_cells().find_map(wrong).unwrap();
            let known = Knowledge::of_grid(&start);
            let Ok(Objection::Proof(proof)) =
                why_not(puzzle, &known, target, Symbols::Letters, budget)
            else {
                panic!("nothing against {target:?} in {puzzle:?}");
            };
            let mut doubted = audit.clone();
            for lesson in proof.lessons {
                doubted.confirm(&lesson.step);
                doubted.apply(&lesson.step.remove, &lesson.step.place);
            }
            let ladder = Ladder::teaching().up_to(Level::Expert);
            for step in
                ladder.short_path(audit.position.clone(), &mut Budget::new(Budget::SECOND)).steps
            {
                audit.confirm(&step);
                audit.apply(&step.remove, &step.place);
            }
        });
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn hints_reach_the_end_of_the_links() {
        cores::map(&links(12), |(puzzle, audit)| {
            follow_hints(puzzle, &mut audit.clone(), Level::Extreme)
        });
    }
}
