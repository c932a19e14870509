//! Rules: their houses, their faults and their codes.

use nonet_core::grid::{
    Cell, CodeError, Credits, Digit, Puzzle, Rule, RuleKind, Rules, Size, Variant,
};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::random_puzzle;
use crate::random_rules::RandomSetter;

const JIGSAW: &str = "aabb abbc adcc dddc";

fn size(side: usize) -> Size {
    Size::new(side).unwrap()
}

/// Cells written as a row and a column each, from 1: `11 12`.
fn cells(text: &str) -> Vec<Cell> {
    let cell = |word: &str| word.parse().ok().and_then(|n: usize| Cell::numbered(n / 10, n % 10));
    text.split(' ').map(|word| cell(word).unwrap()).collect()
}

fn regions(map: &str) -> Vec<Rule> {
    let labels: Vec<char> = map.chars().filter(|&label| label != ' ').collect();
    let size = size(labels.len().isqrt());
    let region = |label| Rule::region(size.cells().filter(|&at| labels[size.index(at)] == label));
    ('a'..='z').filter(|label| labels.contains(label)).map(region).collect()
}

fn puzzle(side: usize, rules: impl IntoIterator<Item = Rule>, givens: &[(&str, usize)]) -> Puzzle {
    let mut puzzle = Puzzle::blank(Rules::new(size(side), rules).unwrap());
    givens.iter().for_each(|&(cell, digit)| puzzle.set_given(cells(cell)[0], Digit::new(digit)));
    puzzle
}

#[test]
fn diagonals_and_windows_are_further_houses() {
    let extra = |side, rule| {
        let puzzle = puzzle(side, [rule], &[]);
        let houses = puzzle.geometry().extra_houses().iter();
        houses.map(|&house| puzzle.geometry().house_cells(house).to_vec()).collect::<Vec<_>>()
    };
    assert_eq!(extra(4, Rule::falling_diagonal()), [cells("11 22 33 44")]);
    assert_eq!(extra(6, Rule::rising_diagonal()), [cells("16 25 34 43 52 61")]);
    assert_eq!(extra(4, Rule::windoku()), [cells("22 23 32 33")]);
    assert_eq!(extra(6, Rule::windoku()), ["22 23 24 32 33 34", "43 44 45 53 54 55"].map(cells));
    let windows = [
        "22 23 24 32 33 34 42 43 44",
        "26 27 28 36 37 38 46 47 48",
        "62 63 64 72 73 74 82 83 84",
        "66 67 68 76 77 78 86 87 88",
    ];
    assert_eq!(extra(9, Rule::windoku()), windows.map(cells));
}

#[test]
fn a_region_takes_the_place_of_a_box_and_a_cage_adds_peers_but_no_house() {
    let cage = Rule::cage(cells("22 33"), None);
    let puzzle = puzzle(4, regions(JIGSAW).into_iter().chain([cage]), &[]);
    let (geometry, cell) = (puzzle.geometry(), Cell::new(1, 1));
    assert_eq!((geometry.houses().len(), geometry.groups().len()), (12, 13));
    assert_eq!(geometry.house_cells(geometry.box_of(cell)), cells("13 14 22 23"));
    assert_eq!(geometry.peer_cells(cell), cells("12 13 14 21 23 24 32 33 42"));
    let groups: Vec<String> = geometry.groups_of(cell).map(|group| group.to_string()).collect();
    assert_eq!(groups, ["row 2", "column 2", "region 2", "the cage"]);
    assert!(!geometry.has_plain_boxes());
}

#[test]
fn equal_rules_compare_equal_however_they_are_listed() {
    let (cage, backwards) = (cells("11 12"), cells("12 11"));
    let one = puzzle(4, [Rule::cage(cage, Some(3)), Rule::windoku()], &[]);
    let other = puzzle(4, [Rule::windoku(), Rule::cage(backwards, Some(3)), Rule::windoku()], &[]);
    assert_eq!((&one, one.rules().variants()), (&other, vec![Variant::Killer, Variant::Windoku]));
    assert_eq!(puzzle(4, regions("aabb aabb ccdd ccdd"), &[]), Puzzle::empty(size(4)));
}

#[test]
fn a_total_is_broken_once_it_cannot_be_made() {
    for (givens, is_broken) in [
        (&[("11", 1)][..], false),
        (&[("11", 7)], false),
        (&[("11", 8)], true),
        (&[("11", 6), ("12", 4)], true),
        (&[("11", 6), ("12", 3), ("13", 1)], false),
        (&[("11", 5), ("12", 3), ("13", 1)], true),
    ] {
        let grid = puzzle(9, [Rule::cage(cells("11 12 13"), Some(10))], givens).grid();
        assert_eq!(grid.broken_rules().count(), usize::from(is_broken), "{givens:?}");
    }
}

#[test]
fn each_fault_names_its_rule_and_its_place() {
    let cage = |text, total| vec![Rule::cage(cells(text), total)];
    let overlapping = [regions(JIGSAW), vec![Rule::region(cells("11 12 13 14"))]].concat();
    for (side, rules, words) in [
        (
            4,
            cage("44 45", None),
            "one cage has a cell at row 4, column 5, which is outside the 4×4 grid",
        ),
        (4, cage("11 11", None), "one cage lists the cell at row 1, column 1 twice"),
        (4, vec![Rule::cage([], None)], "one cage has no cells"),
        (4, cage("11 12 13 14 21", None), "the cage at row 1, column 1 has 5 cells"),
        (9, cage("23 24", Some(2)), "the cage at row 2, column 3 has the impossible total 2"),
        (9, cage("23 24", Some(18)), "at least 3 and at most 17"),
        (4, regions("aaab abbc adcc dddc"), "the region at row 1, column 1 has 5 cells"),
        (4, overlapping, "two regions overlap at row 1, column 1"),
        (4, regions("aabb abb. ad.. ddd."), "the cell at row 2, column 4 is in no region"),
        (8, vec![Rule::windoku()], "windoku at 8×8"),
        (25, vec![Rule::rising_diagonal()], "diagonal at 25×25"),
        (9, vec![Rule::windoku(); 1_001], "more than 1000"),
    ] {
        let error = Rules::new(size(side), rules).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

/// These codes were worked out from the table in `grid/code.rs` by a separate program.
#[test]
fn the_codes_of_rules_never_change() {
    let diagonals = [Rule::falling_diagonal(), Rule::rising_diagonal()];
    let cages = [("11 21", Some(17)), ("12 13 22", None), ("99", Some(4))];
    for (code, puzzle) in [
        ("ycoMhCkEAAAAAAAAAAAABmA", puzzle(9, diagonals, &[("11", 5), ("99", 9)])),
        ("yMYcgAAAAAAA", puzzle(6, [Rule::windoku()], &[])),
        ("yFICJeiBGusCE-ogRvbACAEA", puzzle(4, regions(JIGSAW), &[("22", 3)])),
        (
            "yc4mjUT2sgoU6gAAAAAAAAAAAAAA",
            puzzle(9, cages.map(|(text, total)| Rule::cage(cells(text), total)), &[]),
        ),
    ] {
        assert_eq!((puzzle.code().as_str(), Puzzle::from_code(code)), (code, Ok(puzzle.clone())));
    }
}

fn random_variant(seed: u64) -> Puzzle {
    let (size, mut random) = (Size::ALL[seed as usize % 6], Pcg32::seed_from_u64(seed));
    let givens = random_puzzle(size, seed as usize % 10, &mut random);
    let mut below = |end: usize| random.next_u32() as usize % end;
    let mut order: Vec<Cell> = size.cells().collect();
    (1..order.len()).for_each(|last| order.swap(last, below(last + 1)));
    let mut rules = vec![[Rule::falling_diagonal(), Rule::rising_diagonal()][below(2)].clone()];
    if below(2) == 0 {
        rules.extend(order.chunks(size.get()).map(|cells| Rule::region(cells.to_vec())));
    }
    for pair in order.chunks(2).take(below(12)) {
        rules.push(Rule::cage(pair.to_vec(), Some(2 + below(6) as u16).filter(|&total| total > 2)));
    }
    let removed = (0..below(2) * 5).map(|at| order[at].with(Digit::from_index(at % 4)));
    givens.with_rules(Rules::new(size, rules).unwrap()).with_removed(removed)
}

#[test]
fn codes_of_rules_survive_the_round_trip_and_never_a_cut() {
    for puzzle in (0..120).map(random_variant).chain(one_of_each_kind()) {
        let code = puzzle.code();
        assert_eq!(Puzzle::from_code(&code), Ok(puzzle));
        assert!(code.starts_with('y') && Puzzle::from_code(&format!("{code}AAAA")).is_err());
        assert!((0..code.len()).all(|end| Puzzle::from_code(&code[..end]).is_err()), "{code}");
    }
}

/// A code has no checksum, so a changed character may spell another puzzle, with that very code.
#[test]
fn a_damaged_code_is_refused_or_is_exactly_another_puzzles() {
    for puzzle in (0..24).map(random_variant).chain(one_of_each_kind()) {
        let code = puzzle.code();
        for (at, symbol) in (0..code.len()).zip("Az0_g-".chars().cycle()) {
            let damaged = format!("{}{symbol}{}", &code[..at], &code[at + 1..]);
            if let Ok(read) = Puzzle::from_code(&damaged) {
                assert_eq!((read.code(), read == puzzle), (damaged.clone(), damaged == code));
            }
        }
    }
    // The size 9, one rule, and the kind 62.
    assert_eq!(Puzzle::from_code("ycfwA"), Err(CodeError::Version));
}

fn credits(title: &str, setter: &str, text: &str) -> Credits {
    Credits { title: title.into(), setter: setter.into(), text: text.into() }
}

/// Every other one has credits.
fn one_of_each_kind() -> impl Iterator<Item = Puzzle> {
    RuleKind::ALL.iter().enumerate().map(|(place, &kind)| {
        let mut tries = (0..20).map(|seed| RandomSetter::new(seed, 6, &[kind], 3).puzzle(20));
        let puzzle = tries.find(|it| !it.rules().of_kind(kind).is_empty()).unwrap();
        let words = [Credits::default(), credits("数独", "", "One\ntwo")][place % 2].clone();
        puzzle.clone().with_rules(puzzle.rules().clone().with_credits(words).unwrap())
    })
}

#[test]
fn a_mark_that_makes_no_sense_is_refused_with_its_place() {
    use RuleKind::*;
    let rule = |kind, text| Rule::new(kind, cells(text));
    let row = "11 12 13 14";
    for (rule, words) in [
        (rule(Thermo, "11"), "the thermometer at row 1, column 1"),
        (rule(Thermo, "11 12 11"), "lists the cell at row 1, column 1 twice"),
        (rule(Renban, "11 12 13 14 24"), "has 5 cells, but there are only 4"),
        (rule(ExtraRegion, "11 12 13 14 24"), "has 5 cells, but there are only 4"),
        (rule(Between, "11 12 22 11"), "the between line at row 1, column 1"),
        (rule(Whisper, "11 11"), "the whisper line at row 1, column 1"),
        (rule(Whisper, "11 12").with_number(4), "needs a number from 1 to 3"),
        (rule(Arrow, "11 12").with_number(2), "needs a number from 1 to 1"),
        (rule(Arrow, "11 22 33").with_number(2), "the arrow at row 1, column 1"),
        (rule(Arrow, "11 12").with_number(0), "the arrow at row 1, column 1"),
        (rule(WhiteDot, "11 22"), "the white dot at row 1, column 1"),
        (rule(BlackDot, "11 12").with_number(1), "needs a number from 2 to 4"),
        (rule(Xv, "11 12").with_number(7), "neither an X nor a V"),
        (rule(Xv, "11 12"), "neither an X nor a V"),
        (rule(Sandwich, row), "needs a number from 0 to 5"),
        (rule(Sandwich, "11 12 13").with_number(0), "the sandwich clue at row 1, column 1"),
        (rule(XSum, row).with_number(11), "needs a number from 1 to 10"),
        (rule(LittleKiller, "22 33").with_number(5), "the little killer at row 2, column 2"),
        (rule(LittleKiller, "12 21").with_number(9), "needs a number from 2 to 8"),
        (rule(Quadruple, "11 12 21 22"), "needs one to four digits"),
        (rule(Quadruple, "11 12 21 22").with_digits(Digit::new(5)), "each from 1 to 4"),
        (rule(Quadruple, row).with_digits(Digit::new(1)), "the quadruple at row 1, column 1"),
        (rule(Clone, "11 12 33"), "the clone at row 1, column 1"),
        (rule(Odd, "11 12"), "the odd circle at row 1, column 1"),
    ] {
        let error = Rules::new(size(4), [rule]).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    let clues = [0, 5].map(|total| rule(Sandwich, row).with_number(total));
    assert!(Rules::new(size(4), clues).unwrap_err().to_string().contains("two different totals"));
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    let outcome =
        |rules: Result<Rules, _>| rules.map_or_else(|it| format!("{it}"), |_| "fine".into());
    let lines = |count, length| {
        let line = Rule::new(RuleKind::Palindrome, Size::NINE.cells().cycle().take(length));
        Rules::new(Size::NINE, vec![line; count])
    };
    let with = |title: usize, text: usize| {
        lines(1, 2).unwrap().with_credits(credits(&"é".repeat(title), "", &"𝄞".repeat(text)))
    };
    for (rules, words) in [
        (lines(40, 100), "fine"),
        (lines(1_000, 4), "fine"),
        (with(200, 2_000), "fine"),
        (lines(1, 101), "more than 100 cells"),
        (lines(41, 98), "more than 4000 cells in all"),
        (with(201, 0), "more than 200 characters"),
        (with(0, 2_001), "more than 2000"),
    ] {
        let outcome = outcome(rules);
        assert!(outcome.contains(words), "{outcome}");
    }
}

#[test]
fn no_code_holds_a_character_that_commands_a_terminal() {
    let rules = Rules::new(size(4), [Rule::rising_diagonal()]).unwrap();
    let with = |words| Puzzle::blank(rules.clone().with_credits(words).unwrap());
    let hostile = credits("a\u{1b}\nb", "\u{202e}c\u{7f}", "d\r\n\te\u{9b}\u{2067}");
    assert_eq!(with(hostile), with(credits("a b", "c", "d\n e")));

    // One symbol of a code holds all but two bits of a byte, so some of these changes spell a control.
    let code = with(credits("0000", "", "")).code();
    let symbols = ('A'..='Z').chain('a'..='z').chain('0'..='9');
    let changed = (1..code.len()).flat_map(|at| symbols.clone().map(move |symbol| (at, symbol)));
    let read = changed.map(|(at, it)| format!("{}{it}{}", &code[..at], &code[at + 1..]));
    let titles: String = read
        .filter_map(|code| Some(Puzzle::from_code(&code).ok()?.rules().credits()?.title.clone()))
        .collect();
    assert!(titles.contains('1') && !titles.contains(char::is_control), "{titles:?}");
}

#[test]
fn credits_and_the_setters_rules_are_of_the_second_generation() {
    let rules = |rule| Rules::new(Size::NINE, [rule]).unwrap();
    let titled = rules(Rule::windoku()).with_credits(credits("One", "", "")).unwrap();
    let all = [rules(Rule::windoku()), titled, rules(Rule::new(RuleKind::AntiKing, []))];
    assert_eq!(all.map(|rules| rules.generation()), [1, 2, 2]);
}
