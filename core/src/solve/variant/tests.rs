//! What the tests of the public functions do not reach: random grids, and clause learning on puzzles
//! small enough to count, which are over before it has a turn.

use super::backtrack::Backtracker;
use super::balance::balances;
use super::bits::{Candidates, Cells, MAX_CELLS, lowest};
use super::board::Board;
use super::constraint::Constraint;
use super::learning::Learner;
use super::model::Model;
use super::model_of;
use super::search::{prepare, search};
use super::tally::Tally;
use crate::grid::{Cell, Puzzle, Rule, RuleKind, Rules, Size};
use crate::solve::{Budget, Random, Undecided, random_solution};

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

#[test]
fn clause_learning_and_balances_keep_the_solutions_under_the_setters_rules() {
    let (mut solved, mut balanced) = (0, 0);
    for seed in 0..300 {
        let mut model = model_of(&random_marks(&mut Random::new(seed, 0)));
        let mut candidates = [model.all_digits(); MAX_CELLS];
        if prepare(&mut model, &mut candidates, &mut 0).is_err() {
            continue;
        }
        let (tally, budget) = (Tally::new(LIMIT, false), &mut Budget::unlimited());
        let mut backtracker = Backtracker::new(&model, &candidates, tally.clone());
        backtracker.run(u64::MAX, None, budget).unwrap();
        let expected = backtracker.tally.count;
        solved += usize::from((1..LIMIT).contains(&expected));

        let found = balances(&model, &mut 0);
        balanced += usize::from(!found.is_empty() && expected > 0);
        found.into_iter().for_each(|balance| model.add(Constraint::Balance(balance)));
        if Board::settle(&model, &mut candidates, &mut 0).is_err() {
            assert_eq!(expected, 0, "seed {seed}");
            continue;
        }
        let mut learner = Learner::new(&model, &candidates, tally, None, budget).unwrap();
        learner.run(u64::MAX, budget).unwrap();
        assert_eq!(learner.tally.count, expected, "seed {seed}");
    }
    assert!(solved >= 20 && balanced >= 20, "{solved} counted, {balanced} balanced");
}

#[test]
fn a_random_grid_keeps_the_rules_and_depends_only_on_the_seed() {
    let cage = Rule::cage([Cell::new(0, 0), Cell::new(0, 1)], Some(3));
    let with_houses = vec![Rule::windoku(), Rule::falling_diagonal(), Rule::rising_diagonal()];
    for (side, list) in [(9, with_houses.clone()), (16, with_houses), (12, vec![cage])] {
        let rules = Rules::new(Size::new(side).unwrap(), list).unwrap();
        let grids = [0, 0, 1].map(|seed| {
            random_solution(&rules, &mut Random::new(seed, 0), &mut Budget::new(Budget::SECOND))
                .unwrap()
        });
        assert!(grids[0] == grids[1] && grids[0] != grids[2]);
        assert!(grids.iter().all(|grid| Puzzle::full(rules.clone(), grid).clash().is_none()));
    }
}

#[test]
fn rules_with_no_grid_are_given_up_with_the_budget_unspent() {
    // The top row and the cage keep r1c9's digit out of the whole of the second box.
    let cells = [(0, 8), (1, 3), (1, 4), (1, 5), (2, 3), (2, 4), (2, 5)];
    let cage = Rule::cage(cells.map(|(row, col)| Cell::new(row, col)), None);
    let rules = Rules::new(Size::NINE, [cage]).unwrap();
    let budget = &mut Budget::new(Budget::SECOND / 20);
    assert_eq!(random_solution(&rules, &mut Random::new(0, 0), budget), Err(Undecided));
    assert!(!budget.is_over());
}

/// Short marks anywhere on a small grid, which may leave it no solution.
fn random_marks(random: &mut Random) -> Rules {
    use RuleKind::{Arrow, Between, RegionSum, Renban, Thermo, Whisper};
    let size = Size::new([4, 6][random.below(2)]).unwrap();
    let mut list = Vec::new();
    for _ in 0..2 * size.get() - 5 {
        let kind = [Arrow, Between, RegionSum, Renban, Thermo, Thermo, Whisper][random.below(7)];
        let mut cells = vec![size.cell(random.below(size.cell_count()))];
        for _ in 0..2 + random.below(2) {
            let by = (random.below(2) as isize, random.below(3) as isize - 1);
            cells.extend(size.moved(cells[cells.len() - 1], by));
        }
        let rule = Rule::new(kind, cells);
        list.extend(Rules::new(size, [rule.clone()]).is_ok().then_some(rule));
    }
    Rules::new(size, list).unwrap()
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
