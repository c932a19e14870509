//! Puzzles with rules, against published solutions and the plain solver.

use nonet_core::format::read_one;
use nonet_core::grid::{Candidate, Digit, Puzzle, Rule, Rules, Size};
use nonet_core::solve::{Budget, Solutions, count_solutions, puzzle_solutions};
use nonet_testkit::rules::{self as plain_rules, Cage};
use nonet_testkit::{data, plain};
use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::{AT_ONCE, assert_is_cancelled_soon};

const LIMIT: usize = 20;

#[test]
#[ignore = "needs ../shared/data"]
fn the_published_killers_have_their_one_solution() {
    let (hardest, others): (Vec<_>, Vec<_>) =
        rows("killers", 68).into_iter().partition(|row| row.starts_with("mathemagic"));
    others.iter().for_each(|row| assert_is_proved(row, Budget::SECOND / 2));
    data::sample(hardest, 2).iter().for_each(|row| assert_is_proved(row, 3 * Budget::SECOND));
}

#[test]
#[ignore = "needs ../shared/data"]
fn solos_puzzles_have_their_one_solution() {
    rows("solo", 60).iter().for_each(|row| assert_is_proved(row, AT_ONCE));
}

#[test]
fn counts_agree_with_the_plain_solver() {
    let mut outcomes = [0; 3];
    for seed in 0..data::count(400, 10_000) {
        let random = &mut Random::new(seed);
        let side = [4, 6, 6, 6, 8, 9][random.below(6)];
        let (layout, solution) = random.filled_layout(side);
        let layout = random.with_cages(layout, &solution);
        let share = if side > 6 { 35 } else { 0 } + random.below(25);
        let mut line = random.givens(&solution, share);
        if random.below(5) == 0 {
            let cell = random.below(line.len());
            line.replace_range(cell..=cell, &(1 + random.below(side)).to_string());
        }
        let expected = plain::solutions_under(&layout.plain, &line, LIMIT);
        let puzzle = layout.puzzle(&line);
        assert_eq!(count(&puzzle), expected.len(), "seed {seed}");
        assert_eq!(layout.solve(&line, AT_ONCE).len(), expected.len().min(2), "seed {seed}");
        outcomes[expected.len().min(2)] += 1;

        if expected.len() < LIMIT {
            let removed: Vec<Candidate> =
                (0..side).map(|_| random.candidate(puzzle.size())).collect();
            let uses = |line: &str, gone: &Candidate| {
                line.chars().nth(puzzle.size().index(gone.cell)) == Some(gone.digit.symbol())
            };
            let removed: Vec<Candidate> =
                removed.into_iter().filter(|gone| puzzle.given(gone.cell).is_none()).collect();
            let left = expected.iter().filter(|line| !removed.iter().any(|gone| uses(line, gone)));
            assert_eq!(
                count(&puzzle.clone().with_removed(removed.clone())),
                left.count(),
                "seed {seed}"
            );
        }
    }
    assert!(outcomes.iter().all(|&count| count >= 20), "none, one and many: {outcomes:?}");
}

#[test]
fn large_killers_with_givens_agree_with_the_plain_solver() {
    for seed in 0..data::count(12, 200) {
        let random = &mut Random::new(seed);
        let (layout, solution) = random.filled_layout([12, 16][seed % 2]);
        let (layout, line) = (random.with_cages(layout, &solution), random.givens(&solution, 55));
        let expected = plain::solutions_under(&layout.plain, &line, LIMIT);
        assert_eq!(count(&layout.puzzle(&line)), expected.len(), "seed {seed}");
    }
}

#[test]
fn a_large_killer_of_small_cages_needs_no_givens() {
    let random = &mut Random::new(0);
    let mut layout = Layout::new(16);
    layout.add_diagonals(true, true);
    let solution = layout.solve(&layout.blank(), AT_ONCE).remove(0);
    for first in 0..256 {
        let cells = if first % 2 == 0 { [first, first + 1] } else { [first, (first + 16) % 256] };
        if first % 2 == 0 || random.below(2) == 0 {
            layout.add_cage(&cells, Some(total_of(&cells, &solution)));
        }
    }
    let found = layout.solve(&layout.blank(), AT_ONCE);
    assert!(found.len() == 2 || found == [solution]);
}

#[test]
fn large_grids_with_few_clues_are_decided() {
    for seed in 0..data::count(8, 100) {
        let random = &mut Random::new(seed);
        let (layout, solution) = random.filled_layout([12, 16][seed % 2]);
        for share in [10, 25, 30, 35, 40] {
            let found = layout.solve(&random.givens(&solution, share), 5 * Budget::SECOND);
            assert!(found.len() == 2 || found == [solution.clone()], "seed {seed}, {share}%");
        }
    }
}

#[test]
fn cages_that_fill_the_grid_with_the_wrong_total_are_refused_at_once() {
    let mut layout = Layout::new(9);
    for first in (0..81).filter(|cell| cell / 9 % 3 == 0) {
        layout.add_cage(
            &[first, first + 9, (first + 19) % 9 + first / 9 * 9 + 18],
            Some(15 + usize::from(first == 0)),
        );
    }
    assert!(layout.solve(&layout.blank(), AT_ONCE / 100).is_empty());
}

#[test]
fn an_empty_grid_whose_rules_cannot_be_kept_is_refused_at_once() {
    // The first region is the top row but for its last cell, so that cell and r2c1 hold the same
    // digit. The cage forbids that.
    for side in [6, 9, 12, 16] {
        let mut regions: Vec<usize> = (0..side * side).map(|cell| cell / side).collect();
        regions.swap(side - 1, side);
        let mut layout = Layout::new(side);
        layout.add_regions(&regions);
        layout.add_cage(&[side - 1, side], None);
        assert!(layout.solve(&layout.blank(), AT_ONCE).is_empty(), "{side}");
    }
}

#[test]
fn a_long_count_can_be_cancelled() {
    let (layout, _) = Random::new(1).filled_layout(16);
    assert_is_cancelled_soon(&layout.puzzle(&layout.blank()).grid());
}

/// The rows of a table of variants, which must have this many.
fn rows(table: &str, length: usize) -> Vec<String> {
    let rows = data::lines(&format!("variants/{table}.tsv")).split_off(1);
    assert_eq!(rows.len(), length, "rows in {table}");
    rows
}

fn assert_is_proved(row: &str, work: u64) {
    let [_, _, solution, text] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
    assert_eq!(solve(&read_one(text).unwrap().puzzle, work), [solution], "{text}");
}

/// Up to two solutions, found within this much work.
pub fn solve(puzzle: &Puzzle, work: u64) -> Vec<String> {
    let found = match puzzle_solutions(puzzle, &mut Budget::new(work)) {
        Solutions::None => vec![],
        Solutions::Unique(only) => vec![only],
        Solutions::Multiple(first, second) => vec![first, second],
        Solutions::Undecided => panic!("{} is undecided", puzzle.code()),
    };
    let line = |full: &Puzzle| full.values().iter().flatten().map(|digit| digit.symbol()).collect();
    found.iter().map(line).collect()
}

fn count(puzzle: &Puzzle) -> usize {
    count_solutions(&puzzle.grid(), LIMIT as u64, &mut Budget::unlimited()).unwrap() as usize
}

fn total_of(cells: &[usize], solution: &str) -> usize {
    let digit = |cell: usize| Digit::from_symbol(solution.as_bytes()[cell].into()).unwrap();
    cells.iter().map(|&cell| digit(cell).get()).sum()
}

/// The same rules, as the product and the plain solver each take them.
#[derive(Clone)]
struct Layout {
    size: Size,
    list: Vec<Rule>,
    plain: plain_rules::Rules,
}

impl Layout {
    fn new(side: usize) -> Self {
        let size = Size::new(side).unwrap();
        Self { size, list: Vec::new(), plain: plain_rules::Rules::classic(side) }
    }

    /// Takes each cell's region.
    fn add_regions(&mut self, regions: &[usize]) {
        let cells_of =
            |region| (0..regions.len()).filter(|&cell| regions[cell] == region).collect();
        let regions: Vec<Vec<usize>> = (0..self.size.get()).map(cells_of).collect();
        let rule =
            |cells: &Vec<usize>| Rule::region(cells.iter().map(|&cell| self.size.cell(cell)));
        self.list.extend(regions.iter().map(rule));
        self.plain.regions = Some(regions);
    }

    fn add_diagonals(&mut self, falling: bool, rising: bool) {
        if falling {
            self.list.push(Rule::falling_diagonal());
            self.plain.extra_houses.push(plain_rules::falling_diagonal(self.size.get()));
        }
        if rising {
            self.list.push(Rule::rising_diagonal());
            self.plain.extra_houses.push(plain_rules::rising_diagonal(self.size.get()));
        }
    }

    /// Does nothing at a size that has no windoku.
    fn add_windows(&mut self) {
        let (side, width) = (self.size.get(), self.size.box_cols());
        let square = |starts: &[usize]| -> Vec<usize> {
            starts.iter().flat_map(|row| starts.iter().map(move |col| row * side + col)).collect()
        };
        let corners = match side {
            4 => square(&[1]),
            6 => vec![7, 20],
            9 => square(&[1, 5]),
            16 => square(&[1, 6, 11]),
            _ => return,
        };
        let window = |corner| (0..side).map(|i| corner + i / width * side + i % width).collect();
        self.list.push(Rule::windoku());
        self.plain.extra_houses.extend(corners.into_iter().map(window));
    }

    fn add_cage(&mut self, cells: &[usize], total: Option<usize>) {
        let named = cells.iter().map(|&cell| self.size.cell(cell));
        self.list.push(Rule::cage(named, total.map(|total| total as u16)));
        self.plain.cages.push(Cage { cells: cells.to_vec(), total });
    }

    fn blank(&self) -> String {
        ".".repeat(self.size.cell_count())
    }

    fn puzzle(&self, line: &str) -> Puzzle {
        let rules = Rules::new(self.size, self.list.clone()).unwrap();
        Puzzle::from_values(line.chars().map(Digit::from_symbol).collect())
            .unwrap()
            .with_rules(rules)
    }

    /// Up to two solutions, each checked against the plain rules.
    fn solve(&self, line: &str, work: u64) -> Vec<String> {
        let found = solve(&self.puzzle(line), work);
        for solution in &found {
            let keeps_givens = line.chars().zip(solution.chars()).all(|(a, b)| a == '.' || a == b);
            assert!(keeps_givens && self.plain.are_kept_by(solution), "{solution} for {line}");
        }
        assert!(found.len() < 2 || found[0] != found[1], "{line} has the same solution twice");
        found
    }
}

struct Random(Pcg32);

impl Random {
    fn new(seed: usize) -> Self {
        Self(Pcg32::new(seed as u64, 0))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn candidate(&mut self, size: Size) -> Candidate {
        size.cell(self.below(size.cell_count())).with(Digit::from_index(self.below(size.get())))
    }

    /// A cell that shares an edge with this one, or at the grid's edge perhaps the cell itself.
    fn neighbour(&mut self, cell: usize, side: usize) -> usize {
        let step = |place: usize, forward| {
            if forward { (place + 1).min(side - 1) } else { place.saturating_sub(1) }
        };
        match self.below(4) {
            way @ (0 | 1) => step(cell / side, way == 0) * side + cell % side,
            way => cell / side * side + step(cell % side, way == 2),
        }
    }

    /// Some mixture of regions, diagonals and windows, and a full grid that keeps them.
    fn filled_layout(&mut self, side: usize) -> (Layout, String) {
        loop {
            let mut layout = Layout::new(side);
            match self.below(4) {
                0 | 1 => layout.add_regions(&self.regions(side)),
                2 => layout.add_windows(),
                _ => {}
            }
            layout.add_diagonals(self.below(3) == 0, self.below(3) == 0);
            let mut top_row: Vec<char> = layout.size.digits().iter().map(Digit::symbol).collect();
            (1..side).for_each(|last| top_row.swap(last, self.below(last + 1)));
            let line = String::from_iter(top_row) + &layout.blank()[side..];
            if let Some(solution) = layout.solve(&line, 5 * Budget::SECOND).pop() {
                return (layout, solution);
            }
        }
    }

    /// Each cell's region: its box, after swaps along the borders. They need not stay connected.
    fn regions(&mut self, side: usize) -> Vec<usize> {
        let mut regions = vec![0; side * side];
        for (index, cells) in plain::houses(side)[2 * side..].iter().enumerate() {
            cells.iter().for_each(|&cell| regions[cell] = index);
        }
        for _ in 0..4 * side {
            let first = self.below(side * side);
            let second = (0..3).fold(first, |cell, _| self.neighbour(cell, side));
            regions.swap(first, second);
        }
        regions
    }

    /// Adds cages that may overlap, leave gaps or lack a total. Now and then a total is wrong.
    fn with_cages(&mut self, mut layout: Layout, solution: &str) -> Layout {
        let (side, digits) = (layout.size.get(), solution.as_bytes());
        let (mut is_caged, may_overlap) = (vec![false; digits.len()], self.below(3) == 0);
        for _ in 0..[0, 1, 2, 20][self.below(4)] * digits.len() / 5 {
            let (mut cells, mut cell) = (Vec::new(), self.below(digits.len()));
            for _ in 0..1 + self.below(side + 3) {
                let is_free = !is_caged[cell] || may_overlap && self.below(8) == 0;
                if is_free && cells.iter().all(|&other: &usize| digits[other] != digits[cell]) {
                    cells.push(cell);
                    is_caged[cell] = true;
                }
                cell = self.neighbour(cell, side);
            }
            let most: usize = (1..=side).rev().take(cells.len()).sum();
            let total = most.min(total_of(&cells, solution) + usize::from(self.below(100) == 0));
            if !cells.is_empty() {
                layout.add_cage(&cells, (self.below(8) > 0).then_some(total));
            }
        }
        layout
    }

    /// About `share` percent of the solution's cells.
    fn givens(&mut self, solution: &str, share: usize) -> String {
        solution.chars().map(|symbol| if self.below(100) < share { symbol } else { '.' }).collect()
    }
}
