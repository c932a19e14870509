//! A puzzle's rules in the form that the plain solver and the step checker take.

use nonet_core::grid::{Puzzle, Rule, RuleKind};
use nonet_testkit::rules::{self, Cage, Rules};

/// The diagonals and windows are laid out here afresh, and not taken from the product's geometry.
pub fn plain_rules(puzzle: &Puzzle) -> Rules {
    let (size, side) = (puzzle.size(), puzzle.size().get());
    let cells = |rule: &Rule| rule.cells().iter().map(|&cell| size.index(cell)).collect();
    let mut plain = Rules::classic(side);
    for rule in puzzle.rules().list() {
        match rule.kind() {
            RuleKind::Region => plain.regions.get_or_insert_default().push(cells(rule)),
            RuleKind::FallingDiagonal => plain.extra_houses.push(rules::falling_diagonal(side)),
            RuleKind::RisingDiagonal => plain.extra_houses.push(rules::rising_diagonal(side)),
            RuleKind::Windoku => plain.extra_houses.extend(windows(side)),
            RuleKind::Cage => {
                plain
                    .cages
                    .push(Cage { cells: cells(rule), total: rule.number().map(usize::from) });
            }
            other => panic!("the plain solver has no {other:?}"),
        }
    }
    plain
}

fn windows(side: usize) -> Vec<Vec<usize>> {
    let (corners, width): (Vec<usize>, usize) = match side {
        6 => (vec![7, 20], 3),
        _ => {
            let starts = || (1..side - 1).step_by(side.isqrt() + 1);
            (
                starts().flat_map(|row| starts().map(move |col| row * side + col)).collect(),
                side.isqrt(),
            )
        }
    };
    let window = |corner| (0..side).map(|at| corner + at / width * side + at % width).collect();
    corners.into_iter().map(window).collect()
}
