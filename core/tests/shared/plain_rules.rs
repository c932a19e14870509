//! A puzzle's rules in the form that the plain solver and the step checker take.

use nonet_core::grid::{Puzzle, Rule, RuleKind, Size};
use nonet_testkit::rules::{self, Cage, Clue, Rules};

/// The diagonals and windows are laid out here afresh, and not taken from the product's geometry.
pub fn plain_rules(puzzle: &Puzzle) -> Rules {
    let (size, side) = (puzzle.size(), puzzle.size().get());
    let mut plain = Rules::classic(side);
    for rule in puzzle.rules().list() {
        let cells: Vec<usize> = indexes(rule, size);
        match rule.kind() {
            RuleKind::Region => plain.regions.get_or_insert_default().push(cells),
            RuleKind::FallingDiagonal => plain.extra_houses.push(rules::falling_diagonal(side)),
            RuleKind::RisingDiagonal => plain.extra_houses.push(rules::rising_diagonal(side)),
            RuleKind::Windoku => plain.extra_houses.extend(windows(side)),
            RuleKind::ExtraRegion | RuleKind::ShortRegion => plain.extra_regions.push(cells),
            RuleKind::Disjoint => plain.has_disjoint_groups = true,
            RuleKind::Cage => {
                plain.cages.push(Cage { cells, total: rule.number().map(usize::from) });
            }
            _ => plain.clues.push(clue(rule, cells)),
        }
    }
    plain
}

fn indexes(rule: &Rule, size: Size) -> Vec<usize> {
    rule.cells().iter().map(|&cell| size.index(cell)).collect()
}

fn clue(rule: &Rule, cells: Vec<usize>) -> Clue {
    let number = || usize::from(rule.number().expect("the rule has a number"));
    match rule.kind() {
        RuleKind::AntiKnight => Clue::AntiKnight,
        RuleKind::AntiKing => Clue::AntiKing,
        RuleKind::NonConsecutive => Clue::NonConsecutive,
        RuleKind::NegativeRatio => Clue::NegativeRatio,
        RuleKind::NegativeXv => Clue::NegativeXv,
        RuleKind::Thermo => Clue::Thermo(cells),
        RuleKind::Arrow => Clue::Arrow(cells[..number()].to_vec(), cells[number()..].to_vec()),
        RuleKind::WhiteDot => Clue::WhiteDot([cells[0], cells[1]], number()),
        RuleKind::BlackDot => Clue::BlackDot([cells[0], cells[1]], number()),
        RuleKind::Xv => Clue::Xv([cells[0], cells[1]], number()),
        RuleKind::Whisper => Clue::Whisper(cells, number()),
        RuleKind::Renban => Clue::Renban(cells),
        RuleKind::Palindrome => Clue::Palindrome(cells),
        RuleKind::Between => Clue::Between(cells),
        RuleKind::RegionSum => Clue::RegionSum(cells),
        RuleKind::Sandwich => Clue::Sandwich(cells, number()),
        RuleKind::LittleKiller => Clue::LittleKiller(cells, number()),
        RuleKind::XSum => Clue::XSum(cells, number()),
        RuleKind::Odd => Clue::Odd(cells[0]),
        RuleKind::Even => Clue::Even(cells[0]),
        RuleKind::Quadruple => Clue::Quadruple(cells, rule.digits().map(|it| it.get()).collect()),
        RuleKind::Minimum => Clue::Minimum(cells[0]),
        RuleKind::Maximum => Clue::Maximum(cells[0]),
        RuleKind::Clone => {
            let (first, second) = cells.split_at(cells.len() / 2);
            Clue::Clone(first.to_vec(), second.to_vec())
        }
        other => panic!("the plain solver has no {other:?}"),
    }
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
