//! What is said of a rule: that it is broken, and what part a cell has in it.

use nonet_core::grid::{Cell, Credits, Digit, Grid, Rule, RuleKind, Rules, Size};

/// Rows and columns count from 1.
fn rule(kind: RuleKind, places: &[(usize, usize)]) -> Rule {
    Rule::new(kind, places.iter().map(|&(row, col)| Cell::new(row - 1, col - 1)))
}

fn grid(rule: Rule, digits: &[(usize, usize, usize)]) -> Grid {
    let mut grid = Grid::blank(Rules::new(Size::NINE, [rule]).unwrap());
    for &(row, col, digit) in digits {
        grid.set_value(Cell::new(row - 1, col - 1), Digit::new(digit));
    }
    grid
}

fn breaches(rule: Rule, digits: &[(usize, usize, usize)]) -> Vec<String> {
    grid(rule, digits).breaches().iter().map(ToString::to_string).collect()
}

#[test]
fn a_broken_mark_is_named_once_with_its_rule() {
    let thermo = || rule(RuleKind::Thermo, &[(2, 2), (1, 2), (1, 1)]);
    assert_eq!(breaches(thermo(), &[(2, 2, 7)]), [""; 0]);
    assert_eq!(
        breaches(thermo(), &[(2, 2, 9)]),
        [
            "The thermometer at row 2, column 2 is broken. The digits on a thermometer rise from its bulb."
        ]
    );
    let v = rule(RuleKind::Xv, &[(1, 1), (1, 2)]).with_number(5);
    assert!(
        breaches(v, &[(1, 1, 5)])[0]
            .starts_with("The V between row 1, column 1 and row 1, column 2")
    );
}

#[test]
fn a_rule_with_no_mark_is_broken_only_where_its_digits_are() {
    let grid = grid(
        rule(RuleKind::NonConsecutive, &[]),
        &[(1, 1, 4), (1, 2, 5), (5, 5, 1), (6, 5, 2), (9, 9, 7)],
    );
    let cells =
        grid.breaches().into_iter().map(|it| it.cells.iter().map(|it| it.to_string()).collect());
    assert_eq!(cells.collect::<Vec<Vec<_>>>(), [["r1c1", "r1c2"], ["r5c5", "r6c5"]]);
    assert_eq!(grid.broken_rules().count(), 1);
}

#[test]
fn a_clash_by_a_chess_move_says_so() {
    let grid = grid(rule(RuleKind::AntiKnight, &[]), &[(1, 3, 4), (2, 5, 4)]);
    assert_eq!(
        grid.clashes().next().unwrap().to_string(),
        "the cells at row 1, column 3 and at row 2, column 5 are a knight’s move apart, and both hold 4"
    );
}

#[test]
fn a_cell_is_told_its_part_in_each_layout() {
    let check = |rule: Rule, (row, col): (usize, usize), expected: &str| {
        let rules = Rules::new(Size::NINE, [rule]).unwrap();
        assert_eq!(
            rules.list()[0].parts_of(Cell::new(row - 1, col - 1), Size::NINE).join("; "),
            expected
        );
    };
    let bent = [(2, 2), (1, 2), (2, 3)];
    check(
        rule(RuleKind::Thermo, &bent),
        (2, 2),
        "bulb of the 3-cell thermometer that goes on to the cell above",
    );
    check(rule(RuleKind::Thermo, &bent), (5, 5), "");
    check(
        rule(RuleKind::Arrow, &bent),
        (1, 2),
        "cell 1 of 2 on the arrow from the cell below to the cell below right",
    );
    check(
        rule(RuleKind::Arrow, &bent),
        (2, 3),
        "end of the 2-cell arrow that comes from the cell above left",
    );
    check(
        rule(RuleKind::BlackDot, &[(1, 1), (1, 2)]).with_number(3),
        (1, 2),
        "black dot marked 3 with the cell on the left",
    );
    check(rule(RuleKind::Maximum, &[(3, 3)]), (4, 3), "maximum in the cell above");
    check(rule(RuleKind::Clone, &[(1, 1), (7, 8)]), (7, 8), "clone of row 1, column 1");
    let corner = rule(RuleKind::Quadruple, &[(1, 1), (1, 2), (2, 1), (2, 2)]);
    check(
        corner.with_digits([7, 2].into_iter().filter_map(Digit::new)),
        (2, 1),
        "quadruple of 2 and 7 at its top right corner",
    );
    let upwards: Vec<_> = (1..=9).rev().map(|row| (row, 4)).collect();
    check(
        rule(RuleKind::XSum, &upwards).with_number(20),
        (8, 4),
        "cell 2 of 9 from the X-sum of 20 below",
    );
}

#[test]
fn a_byline_has_what_the_setter_gave() {
    let byline = |title: &str, setter: &str| {
        Credits { title: title.into(), setter: setter.into(), text: "Rules".into() }.byline()
    };
    assert_eq!(byline("Dawn", "Ada").as_deref(), Some("Dawn, by Ada"));
    assert_eq!(byline(" ", "Ada").as_deref(), Some("A puzzle by Ada"));
    assert_eq!(byline("", ""), None);
}
