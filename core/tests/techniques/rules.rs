//! The deductions that the solvers of each rule know, on an empty 9×9 grid.

use nonet_core::grid::RuleKind::{self, *};
use nonet_core::grid::{Cell, Digit, Puzzle, Rule, Rules, Size, Symbols};
use nonet_core::logic::{Ladder, Level, Position, Step, Technique};
use nonet_core::solve::{Budget, Outcome};

use crate::steps;

/// `12` is the cell in row 1 and column 2.
fn cell(place: usize) -> Cell {
    Cell::new(place / 10 - 1, place % 10 - 1)
}

fn rule(kind: RuleKind, places: &[usize]) -> Rule {
    Rule::new(kind, places.iter().map(|&place| cell(place)))
}

fn top_row(kind: RuleKind, total: u16) -> Rule {
    Rule::new(kind, (11..=19).map(cell)).with_number(total)
}

fn position(rule: Rule, givens: &[(usize, usize)]) -> Position {
    let mut puzzle = Puzzle::blank(Rules::new(Size::NINE, [rule]).unwrap());
    givens.iter().for_each(|&(place, digit)| puzzle.set_given(cell(place), Digit::new(digit)));
    Position::new(puzzle.grid(), false)
}

/// The steps of the technique must take just these digits from the cell, and one must say these words.
#[track_caller]
fn assert_finds(technique: Technique, position: &Position, place: usize, gone: &str, words: &str) {
    let is_here = |step: &Step| step.remove.iter().any(|it| it.cell == cell(place));
    let found: Vec<Step> = steps(technique, position).into_iter().filter(is_here).collect();
    let is_gone =
        |digit: &Digit| found.iter().any(|it| it.remove.contains(&cell(place).with(*digit)));
    assert_eq!(
        Size::NINE.digits().iter().filter(is_gone).map(Digit::symbol).collect::<String>(),
        gone
    );
    let texts: Vec<String> = found.iter().map(|step| step.text(Symbols::Letters)).collect();
    assert!(texts.iter().any(|text| text.contains(words)), "{texts:#?}");
}

#[test]
fn each_rule_gives_its_limits_in_its_own_words() {
    let quadruple = rule(Quadruple, &[11, 12, 21, 22])
        .with_digits([1, 2, 5, 9].map(|it| Digit::new(it).unwrap()));
    for (rule, givens, place, gone, words) in [
        (
            rule(Thermo, &[11, 12, 13, 14, 15]),
            &[][..],
            11,
            "6789",
            "4 more cells above its bulb, so the bulb is at most 5",
        ),
        (
            rule(Thermo, &[11, 12, 13, 14, 15]),
            &[],
            14,
            "1239",
            "r1c4 is 3 steps from the bulb, so it is at least 4",
        ),
        (
            rule(Thermo, &[11, 22, 33]),
            &[(11, 4)],
            33,
            "1235",
            "2 cells further from the bulb, so it is at least 6",
        ),
        (rule(Whisper, &[11, 12, 13]), &[], 13, "5", "no digit is that far from 5"),
        (
            rule(Whisper, &[11, 12]),
            &[(11, 3)],
            12,
            "124567",
            "r1c1 is the low digit 3, so r1c2 is at least 8",
        ),
        (rule(BlackDot, &[11, 12]), &[], 11, "579", "half or double of 5, 7 or 9"),
        (rule(WhiteDot, &[11, 12]), &[(11, 5)], 12, "123789", "can only be 4 or 6"),
        (rule(Xv, &[11, 12]).with_number(5), &[], 12, "56789", "1 and 4, or 2 and 3"),
        (rule(Xv, &[11, 12]).with_number(10), &[], 12, "5", "which leaves 5 no partner"),
        (rule(NonConsecutive, &[]), &[(55, 5)], 45, "46", "keeps 4 or 6 from standing beside"),
        (
            rule(Arrow, &[11, 12, 13, 14]),
            &[],
            11,
            "12345",
            "3 cells on this arrow add to at least 6",
        ),
        (rule(Arrow, &[11, 12, 13, 14]), &[], 13, "789", "the rest of the arrow takes at least 3"),
        (
            rule(Arrow, &[11, 12, 13, 14]).with_number(2),
            &[],
            11,
            "23456789",
            "its pill is at most 17",
        ),
        (
            rule(RegionSum, &[11, 12, 13, 14]),
            &[],
            14,
            "12345",
            "the piece of r1c1, r1c2 and r1c3 adds to at least 6",
        ),
        (rule(LittleKiller, &[13, 22, 31]).with_number(7), &[], 22, "56789", "take at least 3"),
        (rule(Renban, &[11, 12, 13]), &[(11, 1)], 12, "456789", "within 2 of that"),
        (rule(Between, &[11, 12, 13]), &[], 12, "19", "which 1 or 9 can never be"),
        (top_row(Sandwich, 35), &[], 11, "2345678", "2+3+4+5+6+7+8"),
        (top_row(XSum, 16), &[], 11, "1256789", "can only start with 3 or 4:"),
        (rule(Odd, &[11]), &[], 11, "2468", "odd digit"),
        (rule(Maximum, &[55]), &[], 45, "9", "no digit is higher than 9"),
        (rule(Minimum, &[55]), &[(45, 3)], 55, "456789", "lower than r4c5, which is 3"),
        (quadruple, &[], 22, "34678", "which fill all four"),
    ] {
        assert_finds(Technique::RuleLimits, &position(rule, givens), place, gone, words);
    }
}

#[test]
fn neighbours_that_see_each_other_need_a_digit_each() {
    let crowded = Technique::CrowdedNeighbours;
    assert_finds(
        crowded,
        &position(rule(Whisper, &[11, 12, 13]), &[]),
        12,
        "46",
        "neighbours see each other",
    );
    assert_finds(crowded, &position(rule(Maximum, &[55]), &[]), 55, "234", "too few digits");
}

#[test]
fn a_renban_line_of_five_cells_holds_a_five() {
    let position = position(rule(Renban, &[11, 12, 13, 14, 15]), &[]);
    assert_finds(Technique::RuleMustHold, &position, 19, "5", "every run that fits it has 5");
}

#[test]
fn a_digit_confined_to_two_neighbours_keeps_its_neighbours_out_of_both() {
    let mut position = position(rule(NonConsecutive, &[]), &[]);
    (13..=19).for_each(|place| position.remove(cell(place).with(Digit::new(5).unwrap())));
    assert_finds(Technique::RuleAndHouse, &position, 11, "46", "the non-consecutive rule");
}

#[test]
fn a_palindrome_copies_a_digit_to_its_other_end() {
    let found =
        steps(Technique::LastOfRule, &position(rule(Palindrome, &[13, 24, 35]), &[(13, 7)]));
    assert_eq!(found[0].place, [cell(35).with(Digit::new(7).unwrap())]);
}

#[test]
fn a_full_grid_that_breaks_a_rule_is_not_solved() {
    let full: Puzzle = "1234341221434321".parse().unwrap();
    let falling = Rules::new(full.size(), [rule(Thermo, &[12, 11])]).unwrap();
    let start = Position::new(full.with_rules(falling).grid(), false);
    let path = Ladder::teaching().up_to(Level::Easy).path(start, &mut Budget::unlimited());
    assert_eq!(path.outcome, Ok(Outcome::Unsolvable));
}
