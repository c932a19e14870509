//! The steps under the setters' rules.

use std::collections::BTreeSet;
use std::sync::Mutex;

use nonet_core::format::read_one;
use nonet_core::grid::Puzzle;
use nonet_core::logic::{Ladder, Level, Technique};
use nonet_core::solve::{Budget, Outcome};
use nonet_testkit::{cores, data};

use crate::Audit;
use crate::variants::{assert_is_worded, follow_hints};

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
    fn hints_reach_the_end_of_the_links() {
        cores::map(&links(12), |(puzzle, audit)| {
            follow_hints(puzzle, &mut audit.clone(), Level::Extreme)
        });
    }
}
