//! Each pattern alone in an open grid, with its effect worked out from the rules.

use std::collections::BTreeSet;

use nonet_core::grid::{Candidate, Cell, Digit, Grid, House, HouseKind, Size, Symbols};
use nonet_core::logic::{Position, Role, Step, Technique};

use crate::steps;

#[test]
fn each_worked_example_has_its_effect() {
    let lines = include_str!("worked_examples.txt").lines();
    let lines: Vec<_> = lines.filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    assert!(lines.len() >= 30, "only {} examples", lines.len());
    for line in lines {
        let fields: Vec<&str> = line.trim_start_matches("* ").split(" | ").collect();
        let technique: Technique = fields[0].parse().expect("a technique");
        let largest = if line.starts_with('*') { Size::MAX_SIDE } else { 9 };
        for size in Size::ALL.into_iter().filter(|size| (9..=largest).contains(&size.get())) {
            let grid = grid_with(size, fields[1]);
            let found = steps(technique, &Position::new(grid.clone(), true));
            let expected = (changes(fields[2], "="), changes(fields[2], "<>"));
            let effects: Vec<_> = found.iter().map(effect).collect();
            assert!(effects.contains(&expected), "{line} at {size} finds {effects:?}");
            let without_uniqueness = steps(technique, &Position::new(grid, false));
            assert_eq!(without_uniqueness.is_empty(), technique.needs_uniqueness(), "{line}");
        }
    }
}

#[test]
fn a_rectangle_in_four_boxes_or_with_a_given_corner_is_not_deadly() {
    for (technique, facts) in [
        (Technique::UniqueRectangle1, "r1c1=12 r1c4=12 r7c1=12 r7c4=1234"),
        (Technique::AvoidableRectangle, "r1c1:1 r1c2+2 r7c1+2"),
        (Technique::AvoidableRectangle, "r1c1+1 r1c2+2 r7c1:2"),
    ] {
        assert_eq!(steps(technique, &Position::new(grid_with(Size::NINE, facts), true)), []);
    }
}

#[test]
fn a_hidden_single_shows_only_the_digits_that_it_needs() {
    // The 5 in r7c3 adds nothing, since r1c3 is filled.
    let step = single(Technique::HiddenSingle, "r2c4:5 r3c7:5 r4c2:5 r7c3:5 r1c3:9");
    assert_eq!(shown(&step, Role::Placed), changes("r2c4=5 r3c7=5 r4c2=5", "="));
    assert_eq!(step.houses[0].item, House::new(HouseKind::Box, 0));
}

#[test]
fn a_single_says_when_it_needs_earlier_eliminations() {
    let hidden = single(Technique::HiddenSingle, "r2c4:5 r3c7:5 r4c2:5 r1c3=89");
    assert_eq!(shown(&hidden, Role::RuledOut), changes("r1c3=5", "="));
    let naked = single(Technique::NakedSingle, "r1c9:1 r9c1:2 r1c1=5");
    assert_eq!(shown(&naked, Role::Placed), changes("r1c9=1 r9c1=2", "="));
    assert_eq!(shown(&naked, Role::RuledOut), changes("r1c1=346789", "="));
    assert!(
        [hidden, naked].iter().all(|step| step.text(Symbols::Letters).contains("Earlier steps"))
    );
}

/// The step that places 5 in r1c1.
fn single(technique: Technique, facts: &str) -> Step {
    let found = steps(technique, &Position::new(grid_with(Size::NINE, facts), true));
    found.into_iter().find(|step| effect(step).0 == changes("r1c1=5", "=")).expect("a single")
}

fn shown(step: &Step, role: Role) -> BTreeSet<Candidate> {
    step.candidates.iter().filter(|shown| shown.role == role).map(|shown| shown.item).collect()
}

fn effect(step: &Step) -> (BTreeSet<Candidate>, BTreeSet<Candidate>) {
    (step.place.iter().copied().collect(), step.remove.iter().copied().collect())
}

fn grid_with(size: Size, facts: &str) -> Grid {
    let mut grid = Grid::empty(size);
    changes(facts, ":").iter().for_each(|given| grid.give(given.cell, given.digit));
    changes(facts, "+").iter().for_each(|solved| grid.place(solved.cell, solved.digit));
    for (subject, kept) in facts.split(' ').filter_map(|fact| fact.split_once('=')) {
        let choices: Vec<Candidate> = match subject.split_once('@') {
            Some((digit, house)) => {
                let kind = HouseKind::ALL["rcb".find(&house[..1]).expect("a kind")];
                let house = House::new(kind, figures(&house[1..])[0]);
                let digit = Digit::from_index(figures(digit)[0]);
                size.geometry().house_cells(house).iter().map(|cell| cell.with(digit)).collect()
            }
            None => size.digits().iter().map(|digit| cells(subject)[0].with(digit)).collect(),
        };
        for (_, gone) in choices.iter().enumerate().filter(|(i, _)| !figures(kept).contains(i)) {
            grid.set_candidate(gone.cell, gone.digit, false);
        }
    }
    grid
}

/// The candidates of the terms that have this sign, such as `r1c23<>45`.
fn changes(terms: &str, sign: &str) -> BTreeSet<Candidate> {
    let mut all = BTreeSet::new();
    for (place, digits) in terms.split(' ').filter_map(|term| term.split_once(sign)) {
        for digit in figures(digits).into_iter().map(Digit::from_index) {
            all.extend(cells(place).into_iter().map(|cell| cell.with(digit)));
        }
    }
    all
}

fn cells(text: &str) -> Vec<Cell> {
    let (rows, cols) = text[1..].split_once('c').expect("cells such as r1c23");
    let in_row = |row| figures(cols).into_iter().map(move |col| Cell::new(row, col));
    figures(rows).into_iter().flat_map(in_row).collect()
}

/// Each figure, less one.
fn figures(text: &str) -> Vec<usize> {
    text.bytes().map(|figure| usize::from(figure - b'1')).collect()
}
