//! Whole paths, on outside collections and on generated puzzles.

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{Request, generate};
use nonet_core::grid::Size;
use nonet_core::logic::{Ladder, Level, Technique};
use nonet_core::solve::{Budget, Outcome};
use nonet_testkit::data;

use crate::{Audit, library, lines, share_out};

/// Checks each path. Every proper puzzle must be solved, and no other.
fn solve_all(file: &str, quick: usize) {
    let lines = lines(file, quick);
    share_out(lines.len(), |index| {
        let mut audit = Audit::new(&lines[index]);
        // Where there are several solutions, no net can help, and it takes long to find that out.
        let is_proper = audit.position.is_unique();
        let work = if is_proper { u64::MAX } else { Budget::SECOND / 10 };
        let outcome = audit.follow(Ladder::teaching(), work, |_, _| ());
        assert_eq!(outcome == Ok(Outcome::Solved), is_proper, "{outcome:?} for {}", audit.line);
    });
}

/// Checks each path as far as a budget takes it.
fn start_all(file: &str, quick: usize) {
    let (lines, work) = (lines(file, quick), data::count(1, 20) as u64 * Budget::SECOND / 4);
    share_out(lines.len(), |index| {
        let mut steps = 0;
        let outcome = Audit::new(&lines[index]).follow(Ladder::teaching(), work, |_, _| steps += 1);
        assert!(steps > 0 || outcome.is_err(), "no step for {}", lines[index]);
        assert_ne!(outcome, Ok(Outcome::Unsolvable), "{}", lines[index]);
    });
}

/// Checks the steps of every technique, but for those that take too long to list.
fn confirm_all_steps(audit: &Audit) {
    for &technique in Technique::ALL {
        let steps = audit.steps(technique, data::count(1, 10) as u64 * Budget::SECOND / 40);
        data::sample(steps, 50).iter().for_each(|step| audit.confirm(step));
    }
}

#[test]
fn ordinary_collections_are_solved_without_a_guess() {
    solve_all("9x9/royle17_47793", 200);
    solve_all("9x9/top1465", 30);
    solve_all("9x9/norvig_top95", 10);
    solve_all("9x9/spj_testpj", 10);
    solve_all("rated/berthier_se", 100);
}

#[test]
fn the_hardest_known_puzzles_are_solved_without_a_guess() {
    solve_all("9x9/forum_hardest_1106", 2);
    solve_all("9x9/forum_hardest_11plus", 1);
    solve_all("rated/forum_hardest_1106_se", 1);
}

#[test]
fn improper_puzzles_get_only_steps_that_hold_in_every_solution() {
    solve_all("9x9/serg_multi_solution", 10);
    solve_all("9x9/norvig_special", 2);
    solve_all("9x9/tdoku_test_puzzles", 8);
}

#[test]
fn small_grids_are_solved_without_a_guess() {
    ["sizes/4x4", "sizes/6x6", "sizes/8x8"].into_iter().for_each(|file| solve_all(file, 20));
}

#[test]
fn large_grids_get_sound_steps() {
    for name in ["12x12", "16x16_forum", "16x16_gecode", "16x16_named"] {
        start_all(&format!("sizes/{name}"), 2);
    }
    start_all("sizes/25x25_named", 1);
    start_all("sizes/25x25_gecode", 1);
}

#[test]
fn generated_puzzles_are_solved_without_a_guess() {
    share_out(data::count(300, 100_000), |seed| {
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
fn every_instance_of_every_technique_is_sound() {
    let mut puzzles = Vec::new();
    for (file, quick, full) in [
        ("rated/berthier_se", 4, 400),
        ("9x9/top1465", 1, 100),
        ("9x9/serg_multi_solution", 1, 50),
        ("sizes/6x6", 2, 11),
        ("sizes/8x8", 1, 1),
        ("sizes/12x12", 1, 5),
        ("sizes/16x16_forum", 1, 10),
    ] {
        puzzles.extend(lines(file, quick).into_iter().take(full));
    }
    share_out(puzzles.len(), |index| {
        let (ladder, mut audits) = (Ladder::teaching().up_to(Level::Master), Vec::new());
        let mut audit = Audit::new(&puzzles[index]);
        let _ = audit.follow(ladder, Budget::SECOND, |audit, _| audits.push(audit.clone()));
        let stride = audits.len().div_ceil(data::count(2, 8)).max(1);
        for audit in audits.iter().skip(stride / 3).step_by(stride) {
            confirm_all_steps(audit);
        }
    });
}

#[test]
fn every_instance_in_the_technique_library_is_sound() {
    let cases = data::sample(library::cases(), 25);
    share_out(cases.len(), |index| confirm_all_steps(&cases[index].audit()));
}
