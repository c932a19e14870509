//! Clause learning against backtracking. A puzzle small enough for the plain solver to count is
//! over before learning has a turn, so the tests of the public functions do not reach it.

use super::backtrack::Backtracker;
use super::bits::{Candidates, Cells, MAX_CELLS, lowest};
use super::learning::Learner;
use super::model::Model;
use super::search::{Tally, prepare, search};
use crate::solve::{Budget, Random};

const LIMIT: u64 = 300;

#[test]
fn both_searches_find_the_same_solutions() {
    let mut outcomes = [0; 3];
    for seed in 0..250 {
        let (mut model, mut candidates) = random_puzzle(&mut Random::new(seed, 0));
        if prepare(&mut model, &mut candidates, &mut 0).is_err() {
            continue;
        }
        let (tally, budget) = (Tally::new(LIMIT, true), &mut Budget::unlimited());
        let mut backtracker = Backtracker::new(&model, &candidates, tally.clone());
        backtracker.run(u64::MAX, None, budget).unwrap();
        let mut learner = Learner::new(&model, &candidates, tally, None, budget).unwrap();
        learner.run(u64::MAX, budget).unwrap();

        let [mut expected, mut found] = [backtracker.tally.solutions, learner.tally.solutions];
        expected.sort();
        found.sort();
        found.dedup();
        assert_eq!(found.len(), expected.len(), "seed {seed}");
        assert!(found.len() as u64 == LIMIT || found == expected, "seed {seed}");
        outcomes[found.len().min(2)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count >= 5), "none, one and many: {outcomes:?}");
}

/// Regions of any shape, cages in any place, and a few candidates removed.
fn random_puzzle(random: &mut Random) -> (Model, Candidates) {
    let (side, width) = [(6, 3), (8, 4), (9, 3)][random.below(3)];
    let (cell_count, height) = (side * side, side / width);
    let box_of = |cell: usize| cell / side / height * height + cell % side / width;
    let group = |test: &dyn Fn(usize) -> bool| -> Cells {
        (0..cell_count).filter(|&cell| test(cell)).map(|cell| cell as u8).collect()
    };
    let houses_with = |regions: &[usize]| -> Vec<Cells> {
        let house_of = |kind: usize, cell: usize| [cell / side, cell % side, regions[cell]][kind];
        (0..3 * side)
            .map(|house| group(&|cell| house_of(house / side, cell) == house % side))
            .collect()
    };
    let mut regions: Vec<usize> = (0..cell_count).map(box_of).collect();
    let plain = Model::new(side, houses_with(&regions), &[]);
    let mut candidates = [plain.all_digits(); MAX_CELLS];
    let full =
        search(plain, candidates, Tally::new(1, true), Some(random), &mut Budget::unlimited());
    let solution = full.unwrap().solutions.remove(0);

    for _ in 0..random.below(2) * 30 {
        let (a, b) = (random.below(cell_count), random.below(cell_count));
        if solution[a] == solution[b] {
            regions.swap(a, b);
        }
    }
    let mut cages = Vec::new();
    let mut uncaged = group(&|_| true);
    for _ in 0..random.below(4) * cell_count / 3 {
        let (mut cell, mut cells, mut used, mut total) =
            (random.below(cell_count), Cells::NONE, 0, 0);
        for _ in 0..2 + random.below(7) {
            if used & solution[cell] == 0 && (uncaged.contains(cell as u8) || random.below(30) == 0)
            {
                cells.set(cell as u8, true);
                (used, total) = (used | solution[cell], total + lowest(solution[cell]));
            }
            cell = (cell + [1, side][random.below(2)]) % cell_count;
        }
        if cells.len() > 1 {
            uncaged = uncaged - cells;
            cages.push((
                cells,
                (random.below(10) > 0).then_some(total + i32::from(random.below(30) == 0)),
            ));
        }
    }
    for _ in 0..uncaged.len() * side / 2 {
        let cell = random.below(cell_count);
        candidates[cell] &= !(1 << random.below(side)) | solution[cell];
    }
    (Model::new(side, houses_with(&regions), &cages), candidates)
}
