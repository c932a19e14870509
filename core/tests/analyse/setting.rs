//! What a setter is told of random puzzles with every kind of rule, against the plain solver.

use nonet_core::analyse::{Ambiguity, SolutionCount, Survey, make_unique, survey};
use nonet_core::grid::{Candidate, Cell, Digit, DigitSet, Puzzle, Rule, RuleKind, Rules, Size};
use nonet_core::solve::Budget;
use nonet_testkit::{data, plain};

use crate::plain_rules::plain_rules;
use crate::random_rules::RandomSetter;

/// Each kind in turn with another, on grids that are small or full enough for the plain solver.
fn puzzles(rounds: usize) -> impl Iterator<Item = Puzzle> {
    let kinds = RuleKind::ALL;
    (0..rounds * kinds.len()).map(move |seed| {
        let (side, share) = [(6, 8), (9, 28), (4, 0)][seed % 3];
        let mixture = [kinds[seed % kinds.len()], kinds[seed * 7 / 3 % kinds.len()]];
        RandomSetter::new(seed, side, &mixture, side / 2).puzzle(share)
    })
}

fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<String> {
    plain::solutions_under(&plain_rules(puzzle), &puzzle.to_string(), limit)
}

fn with(puzzle: &Puzzle, cell: Cell, digit: Option<Digit>) -> Puzzle {
    let mut changed = puzzle.clone();
    changed.set_given(cell, digit);
    changed
}

fn used_digits(puzzle: &Puzzle) -> Vec<DigitSet> {
    let of_cell = |cell| {
        let is_used = |&digit: &Digit| !solutions(&with(puzzle, cell, Some(digit)), 1).is_empty();
        let open = puzzle.given(cell).map_or(puzzle.size().digits(), DigitSet::of);
        open.iter().filter(is_used).collect()
    };
    puzzle.size().cells().map(of_cell).collect()
}

/// The places of the rules without which the solution is still the one and only.
fn redundant_rules(puzzle: &Puzzle, solution: &[String]) -> Vec<usize> {
    let list = puzzle.rules().list();
    let can_go = |&place: &usize| {
        let rest = Rules::new(puzzle.size(), [&list[..place], &list[place + 1..]].concat());
        rest.is_ok_and(|rest| solutions(&puzzle.clone().with_rules(rest), 2) == solution)
    };
    (0..list.len()).filter(can_go).collect()
}

/// Every stage of a survey with all the work that it needs, and the ends of some with too little.
fn surveys(puzzle: &Puzzle) -> (Survey, Vec<Survey>) {
    let mut early = Vec::new();
    let whole = survey(puzzle, &mut Budget::new(20 * Budget::SECOND), |it| early.push(it.clone()));
    early.extend(
        [3_000, 30_000, 300_000].map(|work| survey(puzzle, &mut Budget::new(work), |_| {})),
    );
    let json = serde_json::to_string(&whole).unwrap();
    assert_eq!(serde_json::from_str::<Survey>(&json).unwrap(), whole);
    (whole, early)
}

fn made_unique(puzzle: &Puzzle) -> Puzzle {
    let added = make_unique(puzzle, &mut Budget::new(Budget::SECOND / 5), |_| {});
    added.unwrap().unwrap().add_to(puzzle)
}

#[test]
fn the_count_and_the_true_candidates_are_right_at_every_stage() {
    let (mut counted, mut uncounted, mut cut_short) = (0, 0, 0);
    for puzzle in puzzles(data::count(2, 30)) {
        let (count, code) = (solutions(&puzzle, Ambiguity::LIMIT).len(), puzzle.code());
        let (whole, early) = surveys(&puzzle);
        assert_eq!(whole.candidates.is_some(), count > 1, "{code}");
        let Some(found) = &whole.candidates else { continue };
        let (used, ambiguity) = (used_digits(&puzzle), whole.report.ambiguity.as_ref().unwrap());
        assert!(found.is_exact() && found.used == used, "{code}");
        assert_eq!((ambiguity.count, ambiguity.count_exact), (count, count < Ambiguity::LIMIT));
        assert_eq!(ambiguity.differing.len(), used.iter().filter(|it| it.len() > 1).count());
        *if ambiguity.count_exact { &mut counted } else { &mut uncounted } += 1;
        for stage in &early {
            let Some(found) = &stage.candidates else { continue };
            for (index, &digits) in used.iter().enumerate() {
                assert!(found.used[index].is_subset(digits), "{code}");
                assert!(digits.is_subset(found.used[index] | found.undecided[index]), "{code}");
            }
            let so_far = stage.report.ambiguity.as_ref().unwrap();
            assert!(so_far.count == count || so_far.count < count && !so_far.count_exact, "{code}");
            cut_short += usize::from(!found.is_exact());
        }
    }
    assert!(counted > 5 && uncounted > 5 && cut_short > 5, "{counted} {uncounted} {cut_short}");
}

#[test]
fn given_candidates_narrow_the_true_ones() {
    let rules =
        Rules::new(Size::NINE, [Rule::new(RuleKind::Thermo, [0, 1].map(|col| Cell::new(0, col)))]);
    let removed = (3..9).map(|index| Cell::new(0, 1).with(Digit::from_index(index)));
    let puzzle = Puzzle::blank(rules.unwrap()).with_removed(removed);
    let used = surveys(&puzzle).0.candidates.unwrap().used;
    assert_eq!(format!("{:?}", &used[..2]), "[{1, 2}, {2, 3}]");
}

#[test]
fn redundant_givens_and_rules_are_right_at_every_stage() {
    let (mut redundant, mut needed, mut cut_short) = (0, 0, 0);
    for (seed, loose) in puzzles(data::count(2, 30)).enumerate() {
        let mut puzzle = made_unique(&loose);
        let (solution, code) = (solutions(&puzzle, 2), puzzle.code());
        assert_eq!(solution.len(), 1, "{code}");
        for (cell, symbol) in puzzle.size().cells().zip(solution[0].chars()).take(seed % 4 * 3) {
            puzzle.set_given(cell, Digit::from_symbol(symbol));
        }
        let can_go = |&cell: &Cell| solutions(&with(&puzzle, cell, None), 2) == solution;
        let givens: Vec<Cell> = puzzle.clues().map(|clue| clue.cell).filter(can_go).collect();
        let rules = redundant_rules(&puzzle, &solution);
        let (whole, early) = surveys(&puzzle);
        let (analysis, found) = (&whole.report.analysis, whole.rules.as_ref().unwrap());
        assert_eq!((&analysis.redundant, analysis.redundant_exact), (&givens, true), "{code}");
        assert_eq!((&found.redundant, found.undecided.len()), (&rules, 0), "{code}");
        (redundant, needed) =
            (redundant + rules.len(), needed + puzzle.rules().list().len() - rules.len());
        for stage in &early {
            assert!(stage.report.analysis.redundant.iter().all(|cell| givens.contains(cell)));
            assert!(stage.report.analysis.level.is_none_or(|it| Some(it) == analysis.level));
            let Some(found) = &stage.rules else { continue };
            let settled = rules.iter().filter(|place| !found.undecided.contains(place));
            assert!(settled.eq(&found.redundant), "{code}");
            cut_short += usize::from(!found.undecided.is_empty());
        }
    }
    assert!(redundant > 20 && needed > 20 && cut_short > 5, "{redundant} {needed} {cut_short}");
}

#[test]
fn a_mark_that_excuses_its_neighbours_is_needed_even_in_a_full_grid() {
    let full: Puzzle = "4321123434122143".parse().unwrap();
    let size = full.size();
    let digit = |cell| full.given(cell).unwrap().get();
    let edges = size
        .cells()
        .flat_map(|cell| [(0, 1), (1, 0)].map(|by| Some([cell, size.moved(cell, by)?])));
    let fives = edges.flatten().filter(|&[a, b]| digit(a) + digit(b) == 5);
    let marks: Vec<Rule> = fives.map(|edge| Rule::new(RuleKind::Xv, edge).with_number(5)).collect();
    let redundant = |list: Vec<Rule>| {
        let puzzle = full.clone().with_rules(Rules::new(size, list).unwrap());
        let places = surveys(&puzzle).0.rules.unwrap().redundant;
        places.iter().map(|&place| puzzle.rules().list()[place].clone()).collect::<Vec<Rule>>()
    };
    assert_eq!(redundant(marks.clone()), marks);
    let negative = Rule::new(RuleKind::NegativeXv, []);
    assert_eq!(redundant([marks, vec![negative.clone()]].concat()), [negative]);

    // The 2 in r2c2 is a minimum only while the 1 beside it is marked too.
    let minima = [0, 1].map(|col| Rule::new(RuleKind::Minimum, [Cell::new(1, col)]));
    assert_eq!(redundant(minima.to_vec()), minima[1..]);
}

#[test]
fn every_set_of_added_givens_leaves_one_solution_and_the_fewest_are_the_fewest() {
    let mut proved = [0; 4];
    for puzzle in puzzles(data::count(2, 30)) {
        let (mut offers, code) = (Vec::new(), puzzle.code());
        let budget = &mut Budget::new(Budget::SECOND / 5);
        let best = make_unique(&puzzle, budget, |it| offers.push(it.clone())).unwrap().unwrap();
        for offer in offers.iter().chain([&best]) {
            assert_eq!(solutions(&offer.add_to(&puzzle), 2).len(), 1, "{code}");
            assert!(offer.givens.iter().all(|given| puzzle.given(given.cell).is_none()), "{code}");
            assert!(best.givens.len() <= offer.givens.len());
        }
        let all = solutions(&puzzle, Ambiguity::LIMIT);
        assert!(
            all.len() < Ambiguity::LIMIT || !best.are_fewest || best.givens.len() == 1,
            "{code}"
        );
        if all.len() < Ambiguity::LIMIT {
            let fewest = fewest_up_to_three(&puzzle, &all);
            assert_eq!(best.givens.len().min(3), fewest, "{code}");
            assert_eq!(best.are_fewest, best.givens.len() <= 3, "{code}");
            proved[fewest] += 1;
        }
    }
    assert!(proved[1..].iter().all(|&count| count > 0), "{proved:?}");
}

/// By trying every given, and every two. 3 stands for any more.
fn fewest_up_to_three(puzzle: &Puzzle, all: &[String]) -> usize {
    let size = puzzle.size();
    let holds = |line: &&String, given: Candidate| {
        line.as_bytes()[size.index(given.cell)] == given.digit.symbol() as u8
    };
    let givens = || size.cells().flat_map(|cell| size.digits().iter().map(move |it| cell.with(it)));
    let after = |first| {
        let left: Vec<&String> = all.iter().filter(|line| holds(line, first)).collect();
        let closes = |second| left.iter().filter(|line| holds(line, second)).count() == 1;
        if left.len() == 1 { 1 } else { 3 - usize::from(givens().any(closes)) }
    };
    if all.len() == 1 { 0 } else { givens().map(after).min().unwrap() }
}

#[test]
fn a_grid_with_no_solution_gets_no_givens_and_no_candidates() {
    let cells = [0, 1].map(|col| Cell::new(0, col));
    let both_ways = [cells, [cells[1], cells[0]]].map(|cells| Rule::new(RuleKind::Thermo, cells));
    let puzzle = Puzzle::blank(Rules::new(Size::NINE, both_ways).unwrap());
    assert_eq!(make_unique(&puzzle, &mut Budget::unlimited(), |_| {}), Ok(None));
    let found = surveys(&puzzle).0;
    assert_eq!((found.report.analysis.solutions, found.candidates), (SolutionCount::None, None));
    assert!(make_unique(&Puzzle::empty(Size::NINE), &mut Budget::new(100), |_| {}).is_err());
}
