//! Whole paths, and every step on the way, on generated, stored and outside puzzles.

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{Request, generate};
use nonet_core::grid::Size;
use nonet_core::logic::{Ladder, Level, Technique};
use nonet_core::solve::{Budget, Outcome};
use nonet_testkit::coverage::Coverage;
use nonet_testkit::{cores, data, stored};

use crate::{Audit, library};

/// Checks each path. Every proper puzzle must be solved, and no other.
fn solve_all(lines: &[String], coverage: &Coverage) {
    cores::map(lines, |line| {
        let mut audit = Audit::new(line);
        // Where there are several solutions, no net can help, and it takes long to find that out.
        let is_proper = audit.position.is_unique();
        let work = if is_proper { u64::MAX } else { Budget::SECOND / 10 };
        let outcome = audit.follow(Ladder::teaching(), work, |_, _| coverage.add_checked());
        assert_eq!(coverage.decided(outcome) == Some(Outcome::Solved), is_proper, "{line}");
    });
}

/// Checks each path as far as a budget takes it, which must be at least one step.
fn start_all(audits: &[Audit], coverage: &Coverage) {
    let work = data::count(1, 20) as u64 * Budget::SECOND / 4;
    cores::map(audits, |audit| {
        let mut steps = 0;
        let outcome = audit.clone().follow(Ladder::teaching(), work, |_, _| {
            steps += 1;
            coverage.add_checked();
        });
        assert!(steps > 0, "no step for {}", audit.line);
        assert_ne!(coverage.decided(outcome), Some(Outcome::Unsolvable), "{}", audit.line);
    });
}

/// Checks the steps of every technique that are quick enough to list.
pub(super) fn confirm_all_steps(audit: &Audit, coverage: &Coverage) {
    let work = data::count(1, 10) as u64 * Budget::SECOND / 40;
    for &technique in Technique::ALL {
        for step in data::sample(audit.steps_within(technique, work, coverage), 50) {
            audit.confirm(&step);
            coverage.add_checked();
        }
    }
}

/// Checks the steps of every technique at a few positions on each puzzle's path.
fn confirm_all_steps_along(lines: &[String], coverage: &Coverage) {
    let positions = cores::map(lines, |line| {
        let (ladder, mut audits) = (Ladder::teaching().up_to(Level::Master), Vec::new());
        let outcome =
            Audit::new(line).follow(ladder, Budget::SECOND, |audit, _| audits.push(audit.clone()));
        coverage.decided(outcome);
        let stride = audits.len().div_ceil(data::count(2, 8)).max(1);
        audits.into_iter().skip(stride / 3).step_by(stride).collect::<Vec<_>>()
    });
    cores::map(&positions.concat(), |audit| confirm_all_steps(audit, coverage));
}

#[test]
fn generated_puzzles_are_solved_without_a_guess() {
    cores::for_each_seed(data::count(300, 100_000), |seed| {
        // Minimal puzzles are the hardest that chance gives. The rest have every symmetry in turn.
        let size = [Size::ALL[1], Size::ALL[2]].get(seed % 10).copied().unwrap_or(Size::NINE);
        let mut request =
            Request::default().with_size(size).with_seed(seed as u64).with_minimal(true);
        if seed % 10 == 9 {
            request.minimal = false;
            request.symmetry = Symmetry::ALL[seed / 10 % Symmetry::ALL.len()];
        }
        let puzzle = generate(&request, &mut Budget::unlimited()).expect("an easy request");
        let outcome =
            Audit::new(&puzzle.to_string()).follow(Ladder::teaching(), u64::MAX, |_, _| ());
        assert_eq!(outcome, Ok(Outcome::Solved), "{puzzle}");
    });
}

#[test]
fn stored_puzzles_of_every_size_are_solved_without_a_guess() {
    let coverage = Coverage::default();
    solve_all(&stored::all(), &coverage);
    coverage.assert_enough(10_000, 0);
}

#[test]
fn improper_puzzles_get_only_steps_that_hold_in_every_solution() {
    let coverage = Coverage::default();
    solve_all(&data::sample(stored::with_several_solutions(), 10), &coverage);
    solve_all(&data::sample(stored::with_no_solution(), 10), &coverage);
    coverage.assert_enough(400, 25);
}

#[test]
fn every_instance_of_every_technique_is_sound() {
    let groups = ["6x6", "8x8", "9x9 master", "9x9 extreme", "12x12"].map(stored::group);
    let groups = groups.into_iter().chain([stored::with_several_solutions()]);
    let lines: Vec<_> = groups.flat_map(|group| data::spread(group, data::count(1, 5))).collect();
    let coverage = Coverage::default();
    confirm_all_steps_along(&lines, &coverage);
    coverage.assert_enough(3_000, 2);
}

mod outside {
    use super::*;

    /// A sample of each file, with the number of puzzles that a quick run takes from it.
    fn samples(files: &[(&str, usize)]) -> Vec<String> {
        let sample = |&(file, quick)| data::sample_puzzles(&format!("{file}.txt"), quick);
        files.iter().flat_map(sample).collect()
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn ordinary_collections_are_solved_without_a_guess() {
        let lines = samples(&[
            ("9x9/royle17_47793", 200),
            ("9x9/top1465", 30),
            ("9x9/norvig_top95", 10),
            ("9x9/spj_testpj", 10),
            ("rated/berthier_se", 100),
        ]);
        let coverage = Coverage::default();
        solve_all(&lines, &coverage);
        coverage.assert_enough(50 * lines.len(), 1);
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn improper_puzzles_get_only_steps_that_hold_in_every_solution() {
        let lines = samples(&[
            ("9x9/serg_multi_solution", 10),
            ("9x9/norvig_special", 2),
            ("9x9/tdoku_test_puzzles", 8),
        ]);
        let coverage = Coverage::default();
        solve_all(&lines, &coverage);
        coverage.assert_enough(300, 30);
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn small_grids_are_solved_without_a_guess() {
        let coverage = Coverage::default();
        solve_all(&samples(&[("sizes/4x4", 20), ("sizes/6x6", 20), ("sizes/8x8", 20)]), &coverage);
        coverage.assert_enough(400, 0);
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn large_grids_get_sound_steps() {
        let lines = samples(&[
            ("sizes/12x12", 2),
            ("sizes/16x16_forum", 2),
            ("sizes/16x16_gecode", 2),
            ("sizes/16x16_named", 2),
            ("sizes/25x25_named", 1),
        ]);
        let mut audits = cores::map(&lines, |line| Audit::new(line));
        // These are too hard for the exact solver.
        let unsolved = samples(&[("sizes/25x25_gecode", 1)]);
        audits.extend(unsolved.iter().map(|line| Audit::with_solutions(line, Vec::new())));
        let coverage = Coverage::default();
        start_all(&audits, &coverage);
        coverage.assert_enough(100 * audits.len(), 40);
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn every_instance_of_every_technique_is_sound() {
        let mut lines = Vec::new();
        for (file, quick, full) in [
            ("rated/berthier_se", 4, 400),
            ("9x9/top1465", 1, 100),
            ("9x9/serg_multi_solution", 1, 50),
            ("sizes/6x6", 2, 11),
            ("sizes/8x8", 1, 1),
            ("sizes/12x12", 1, 5),
            ("sizes/16x16_forum", 1, 10),
        ] {
            lines.extend(samples(&[(file, quick)]).into_iter().take(full));
        }
        let coverage = Coverage::default();
        confirm_all_steps_along(&lines, &coverage);
        coverage.assert_enough(4_000, 2);
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn every_instance_in_the_technique_library_is_sound() {
        let coverage = Coverage::default();
        let cases = data::sample(library::cases(), 25);
        cores::map(&cases, |case| confirm_all_steps(&case.audit(), &coverage));
        coverage.assert_enough(200 * cases.len(), 2);
    }
}
