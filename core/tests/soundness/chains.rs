//! What the chain family promises beyond soundness: the smallest instance, and short sentences.

use std::collections::BTreeSet;

use nonet_core::grid::{Cell, Digit, House, HouseKind, Symbols};
use nonet_core::logic::{Branch, Claim, Ladder, Level, Link, Position, Reason, Step, Technique};
use nonet_core::logic::{all_steps, smallest_step};
use nonet_core::solve::{Budget, Undecided};
use nonet_testkit::coverage::Coverage;
use nonet_testkit::{cores, data, stored};

use crate::{Audit, generated_line, library};

const FAMILY: [Technique; 15] = {
    use Technique::*;
    [
        RemotePair,
        XChain,
        XyChain,
        SueDeCoq,
        ContinuousLoop,
        Aic,
        AlignedPairExclusion,
        AlsXz,
        GroupedLoop,
        GroupedAic,
        AlsXyWing,
        DeathBlossom,
        AlsChain,
        AlsLoop,
        AlsAic,
    ]
};

/// The positions in which the puzzles need at least an expert technique, each with the step taken.
fn hard_positions(lines: &[String], coverage: &Coverage) -> Vec<(Audit, Step)> {
    let on_each_path = cores::map(lines, |line| {
        let (ladder, mut positions) = (Ladder::teaching().up_to(Level::Master), Vec::new());
        coverage.decided(Audit::new(line).follow(ladder, Budget::SECOND / 2, |audit, step| {
            if step.level() >= Level::Expert {
                positions.push((audit.clone(), step.clone()));
            }
        }));
        positions
    });
    on_each_path.into_iter().flatten().collect()
}

fn generated_lines(count: usize) -> Vec<String> {
    (0..count as u64).map(generated_line).collect()
}

fn assert_lightest_is_offered(lines: &[String]) {
    let coverage = Coverage::default();
    cores::map(&hard_positions(lines, &coverage), |(audit, step)| {
        for technique in FAMILY.into_iter().filter(|&technique| technique <= step.technique) {
            let lightest = audit.steps(technique).first().map(Step::weight);
            let offered = (technique == step.technique).then(|| step.weight());
            assert_eq!(lightest, offered, "{technique} in {}", audit.position.grid());
            coverage.add_checked();
        }
    });
    coverage.assert_enough(5 * lines.len(), 2);
}

/// Checks each technique's steps in the first `most` positions where it applies. Returns the
/// techniques that had no step to check.
fn confirm_distinct_and_short(
    lines: &[String],
    most: usize,
    coverage: &Coverage,
) -> Vec<Technique> {
    let positions = hard_positions(lines, coverage);
    let unchecked = cores::map(&FAMILY, |&technique| {
        let audits = positions.iter().map(|(audit, _)| audit);
        let mut is_unchecked = true;
        for audit in audits.filter(|audit| audit.smallest(technique, coverage).is_some()).take(most)
        {
            let steps = audit.steps_within(technique, Budget::SECOND / 4, coverage);
            let effects: BTreeSet<_> = steps.iter().map(|step| &step.remove).collect();
            assert_eq!(effects.len(), steps.len());
            for step in data::sample(steps, 40) {
                audit.confirm(&step);
                let text = step.text(Symbols::Numbers);
                assert!((60..=300).contains(&text.chars().count()), "{text}");
                coverage.add_checked();
                is_unchecked = false;
            }
        }
        is_unchecked.then_some(technique)
    });
    unchecked.into_iter().flatten().collect()
}

#[test]
fn the_ladder_offers_the_lightest_of_all_instances() {
    assert_lightest_is_offered(&generated_lines(data::count(30, 1000)));
}

#[test]
fn larger_sets_are_offered_where_they_make_the_lighter_step() {
    let smallest_sets_need_two_branches =
        ".4..1.2.......9.7..1..........43.6..8......5....2.....7.5..8......6..3..9........";
    let smallest_sets_hide_a_loop =
        "....1.....16..7.9..5..2..6......94.....7......42.....528......3..5.6....3..4..8..";
    let lines = [smallest_sets_need_two_branches, smallest_sets_hide_a_loop];
    assert_lightest_is_offered(&lines.map(str::to_owned));
}

#[test]
fn every_technique_has_distinct_sound_steps_that_fit_a_phone() {
    let coverage = Coverage::default();
    let unchecked =
        confirm_distinct_and_short(&generated_lines(150), data::count(12, 999), &coverage);
    assert_eq!(unchecked, []);
    coverage.assert_enough(1_200, 2);
}

#[test]
fn steps_at_16x16_are_distinct_and_fit_a_phone_too() {
    let coverage = Coverage::default();
    confirm_distinct_and_short(&stored::group("16x16 expert"), 1, &coverage);
    coverage.assert_enough(100, 10);
}

#[test]
fn steps_follow_from_their_evidence_even_when_the_notes_are_wrong() {
    let coverage = Coverage::default();
    cores::for_each_seed(data::count(6, 500), |seed| {
        let mut audit = Audit::new(&generated_line(seed as u64));
        let position = &audit.position;
        let in_cell = |cell: Cell| position.candidates(cell).iter().map(move |d| cell.with(d));
        let all = position.empty_cells().flat_map(in_cell);
        let struck: Vec<_> = all.step_by(2 + seed % 7).collect();
        audit.apply(&struck, &[]);
        audit.solutions.clear();
        for technique in FAMILY {
            let steps = audit.steps_within(technique, Budget::SECOND / 10, &coverage);
            for step in steps.into_iter().step_by(10).chain(audit.smallest(technique, &coverage)) {
                audit.confirm(&step);
                coverage.add_checked();
            }
        }
    });
    coverage.assert_enough(1_500, 20);
}

#[test]
fn a_spent_budget_is_undecided() {
    let position = Position::new(generated_line(0).parse().unwrap(), true);
    for technique in FAMILY {
        assert_eq!(smallest_step(technique, &position, &mut Budget::new(1)), Err(Undecided));
        assert_eq!(all_steps(technique, &position, &mut Budget::new(1)), Err(Undecided));
    }
}

#[test]
fn a_step_that_lacks_its_evidence_still_states_its_effect() {
    for technique in FAMILY {
        let remove = serde_json::json!([{"row": 1, "col": 2, "digit": 3}]);
        let step = serde_json::json!({"technique": technique, "place": [], "remove": remove});
        let step: Step = serde_json::from_value(step).unwrap();
        assert_eq!(step.text(Symbols::Letters), "r1c2 cannot be 3.");
    }
}

#[test]
fn links_are_put_into_words() {
    let digit = |value| Digit::new(value).unwrap();
    let cell = |col| Cell::numbered(1, col).unwrap();
    let claim = |holds, pairs: &[(usize, usize)]| {
        let candidates = pairs.iter().map(|&(col, value)| cell(col).with(digit(value))).collect();
        Claim { candidates, holds }
    };
    let row = || Reason::House { house: House::new(HouseKind::Row, 0), digit: digit(5) };
    let (is_5, not_5) = (claim(true, &[(1, 5)]), claim(false, &[(1, 5)]));
    let says = |from: &[&Claim], to, reason, text: &str| {
        let link = Link { from: from.iter().copied().cloned().collect(), to, reason };
        assert_eq!(link.text(Symbols::Numbers), text);
    };

    let branch = Branch { suppose: not_5.clone(), links: Vec::new() };
    assert_eq!(branch.opening(Symbols::Letters), "Suppose r1c1 is not 5.");
    assert_eq!(claim(true, &[(1, 12), (2, 12)]).text(Symbols::Letters), "r1c1 or r1c2 is C.");
    let own_cell = || Reason::Cell(cell(1));
    says(&[&is_5], claim(false, &[(1, 12)]), own_cell(), "r1c1 is 5, so it cannot be 12.");
    says(&[&not_5], claim(true, &[(1, 6)]), own_cell(), "r1c1 is not 5, so it can only be 6.");
    let text = "r1c1 is not 5 or 6, so it has no candidate left.";
    says(&[&not_5, &claim(false, &[(1, 6)])], claim(true, &[]), own_cell(), text);
    let text = "r1c1 is 5, so r1c7, also in row 1, cannot be 5.";
    says(&[&is_5], claim(false, &[(7, 5)]), row(), text);
    let text = "r1c1 is not 5, so the 5 of row 1 must go in r1c7 or r1c8.";
    says(&[&not_5], claim(true, &[(7, 5), (8, 5)]), row(), text);
    let text = "r1c1 and r1c2 have only 3 digits between them. \
                Without the 5 they need all the others, so r1c2 is 7.";
    says(&[&not_5], claim(true, &[(2, 7)]), Reason::Set(vec![cell(1), cell(2)]), text);
}

mod outside {
    use super::*;

    #[test]
    #[ignore = "needs ../shared/data"]
    fn the_ladder_offers_the_lightest_of_all_instances() {
        assert_lightest_is_offered(&data::sample_puzzles("9x9/top1465.txt", 15));
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn steps_of_hard_16x16_puzzles_are_distinct_and_fit_a_phone() {
        let coverage = Coverage::default();
        let lines = data::sample_puzzles("sizes/16x16_forum.txt", 3);
        confirm_distinct_and_short(&lines, data::count(1, 10), &coverage);
        coverage.assert_enough(50, 25);
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn no_chain_is_longer_than_the_librarys() {
        use Technique::{Aic, RemotePair, XChain, XyChain};
        let cases = library::cases();
        for (code, technique) in
            [("0701", XChain), ("0702", XyChain), ("0703", RemotePair), ("0708", Aic)]
        {
            let cases: Vec<_> = cases.iter().filter(|case| case.code().starts_with(code)).collect();
            assert!(cases.len() >= 5, "only {} cases of {technique}", cases.len());
            for case in cases {
                let (steps, expected) = (case.audit().steps(technique), case.eliminations());
                let does_it = |step: &&Step| expected.iter().all(|gone| step.remove.contains(gone));
                let shortest = steps.iter().find(does_it).map(|step| step.branches[0].links.len());
                assert!(shortest.is_some_and(|links| links <= case.length()), "{expected:?}");
            }
        }
    }
}
