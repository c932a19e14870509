//! The coach on puzzles with rules.

use nonet_core::coach::{Objection, ways, why_not};
use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Candidate, Symbols, Variant};
use nonet_core::hint::Knowledge;
use nonet_core::logic::Level;
use nonet_core::solve::Budget;
use nonet_testkit::{cores, data};

use crate::{confirm, solution_of};

#[test]
fn every_wrong_candidate_has_a_sound_proof_and_every_way_is_sound() {
    cores::for_each_seed(data::count(14, 252), |seed| {
        let variant = Variant::GENERATED[seed % Variant::GENERATED.len()];
        let level = Level::ALL[1 + seed % 3 * 2];
        let request =
            Request::default().with_rules([variant]).with_level(level).with_seed(seed as u64);
        let puzzle = generate(&request, &mut Budget::unlimited()).unwrap();
        let (start, solution) = (puzzle.grid(), solution_of(&puzzle));
        let (known, budget) = (Knowledge::of_grid(&start), &mut Budget::unlimited());
        let all = start
            .empty_cells()
            .flat_map(|cell| start.candidates(cell).iter().map(move |d| cell.with(d)));
        let wrong: Vec<Candidate> = all.filter(|&it| !solution.holds(it)).collect();
        for target in data::spread(wrong, 3) {
            let Ok(Objection::Proof(proof)) =
                why_not(&puzzle, &known, target, Symbols::Letters, budget)
            else {
                panic!("nothing against {target:?} in {puzzle:?}");
            };
            let mut grid = proof.start.grid(&puzzle);
            for lesson in &proof.lessons {
                confirm(&puzzle, true, &grid, &lesson.step);
                lesson.step.apply(&mut grid);
            }
            assert!(!grid.is_candidate(target.cell, target.digit) && !grid.holds(target));
        }
        let found = ways(&puzzle, &known, Level::Expert, budget).unwrap().ways;
        assert!(level > Level::Expert || !found.is_empty());
        data::spread(found, 30).iter().for_each(|way| confirm(&puzzle, true, &start, &way.step));
    });
}
