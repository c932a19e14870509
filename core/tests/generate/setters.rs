//! Puzzles with lines, dots, sandwich clues and moves, to order.

use std::collections::BTreeSet;

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{Refusal, Request};
use nonet_core::grid::{Layout, Puzzle, Rule, RuleKind, Rules, Size, Variant};
use nonet_core::logic::Level;
use nonet_testkit::{cores, data, plain};
use serde_json::{Value, json};

use crate::plain_rules::plain_rules;
use crate::request;
use crate::variants::{OLDER, turns};

const MARKED: [&str; 7] = ["thermo", "arrow", "kropki", "xv", "whisper", "renban", "sandwich"];

fn setters() -> Vec<Variant> {
    Variant::GENERATED.iter().copied().filter(|variant| !OLDER.contains(variant)).collect()
}

/// The puzzle for a request, checked also for needing each variant and for tidy marks.
fn made(json: Value) -> Puzzle {
    let puzzle = crate::variants::made(json);
    for variant in puzzle.rules().variants().into_iter().filter(|&it| it != Variant::Jigsaw) {
        let rest = puzzle.rules().list().iter().filter(|rule| rule.kind().variant() != variant);
        let rest = Puzzle::blank(Rules::new(puzzle.size(), rest.cloned()).unwrap());
        let found = plain::solutions_under(&plain_rules(&rest), &puzzle.to_string(), 2);
        assert_eq!(found.len(), 2, "{puzzle:?} does not need {variant}");
    }
    let (mut covered, mut middles) = (BTreeSet::new(), BTreeSet::new());
    for (layout, mark) in marks(&puzzle).filter(|it| it.0 != Layout::Side) {
        let is_alone = layout == Layout::Edge || mark.iter().all(|&cell| covered.insert(cell));
        assert!(is_alone && (layout == Layout::Edge || mark.len() >= 3), "{mark:?} in {puzzle:?}");
        for pair in mark.windows(2) {
            let ((row, col), (next_row, next_col)) = (pair[0], pair[1]);
            assert_eq!(row.abs_diff(next_row).max(col.abs_diff(next_col)), 1, "{puzzle:?}");
            assert!(middles.insert((row + next_row, col + next_col)), "marks cross in {puzzle:?}");
        }
    }
    puzzle
}

/// The rows and columns of the cells of each line, dot and outside clue.
fn marks(puzzle: &Puzzle) -> impl Iterator<Item = (Layout, Vec<(usize, usize)>)> {
    let places = |rule: &Rule| rule.cells().iter().map(|cell| (cell.row(), cell.col())).collect();
    let all = puzzle.rules().list().iter().map(move |rule| (rule.kind().layout(), places(rule)));
    all.filter(|it| ![Layout::Grid, Layout::Area].contains(&it.0))
}

#[test]
fn each_is_made_at_every_level_that_it_offers() {
    let mut wishes = Vec::new();
    for (place, variant) in setters().into_iter().enumerate() {
        for &level in Request::default().with_rules([variant]).offered_levels() {
            let seeds = 0..data::count(usize::from((place + level as usize).is_multiple_of(2)), 3);
            wishes.extend(
                seeds.map(|seed| json!({"rules": [variant], "level": level, "seed": seed})),
            );
        }
    }
    assert!(wishes.len() >= 30);
    cores::map(&wishes, |wish| {
        let puzzle = made(wish.clone());
        // A classic puzzle of these levels has about 24 givens.
        assert!(
            request(wish.clone()).level < Some(Level::Medium) || puzzle.clue_count() <= 24,
            "{wish}"
        );
    });
}

#[test]
fn each_is_made_at_the_smaller_sizes() {
    let mut wishes = Vec::new();
    for size in [4, 6, 8] {
        wishes.extend(setters().iter().map(|variant| json!({"rules": [variant], "size": size})));
    }
    wishes.retain(|wish| request(wish.clone()).check().is_ok());
    assert_eq!(wishes.len(), 27, "4×4 lacks only anti-king, non-consecutive and XV");
    cores::map(&wishes, |wish| made(wish.clone()));
}

#[test]
fn any_two_variants_are_made_together_or_refused() {
    let mut wishes = Vec::new();
    for one in setters() {
        let others =
            Variant::GENERATED.iter().filter(|&other| OLDER.contains(other) || *other > one);
        wishes.extend(others.map(|other| json!({"rules": [one, other], "symmetry": "rotate-180"})));
    }
    let count = wishes.len();
    wishes.retain(|wish| request(wish.clone()).check().is_ok());
    assert!(count - wishes.len() <= 3);
    cores::map(&data::spread(wishes, data::count(20, count)), |wish| made(wish.clone()));
}

#[test]
fn marks_have_the_symmetry_too() {
    cores::for_each_seed(data::count(14, 70), |seed| {
        let symmetry = [Symmetry::Rotate180, Symmetry::Diagonal][seed / 7 % 2];
        let puzzle = made(json!({"rules": [MARKED[seed % 7]], "symmetry": symmetry, "seed": seed}));
        let shapes: BTreeSet<BTreeSet<_>> =
            marks(&puzzle).map(|it| it.1.into_iter().collect()).collect();
        assert!(shapes.len() >= 4, "{puzzle:?}");
        for (turn, shape) in
            turns(symmetry).into_iter().flat_map(|turn| shapes.iter().map(move |it| (turn, it)))
        {
            let image = shape.iter().map(|&(row, col)| turn(row, col, 8)).collect();
            assert!(shapes.contains(&image), "{puzzle:?}");
        }
    });
}

#[test]
fn clues_can_be_asked_for() {
    made(json!({"rules": ["kropki"], "clues": {"max": 0}}));
    made(json!({"rules": ["thermo"], "level": "medium", "clues": {"min": 16, "max": 18}}));
    made(json!({"rules": ["arrow"], "minimal": true, "size": 6}));
}

#[test]
fn just_the_generated_variants_pass_the_check() {
    for &variant in Variant::ALL {
        let refusal = Request::default().with_rules([variant]).check().err();
        let is_generated = Variant::GENERATED.contains(&variant);
        assert_eq!(refusal, (!is_generated).then_some(Refusal::RuleNotGenerated(variant)));
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    let cases = [
        (
            json!({"rules": ["thermo", "clone"]}),
            "Nonet plays clone puzzles, but does not make them.",
        ),
        (
            json!({"rules": ["xv"], "size": 16}),
            "Nonet does not make xv puzzles at 16×16; try 6×6, 8×8 or 9×9.",
        ),
        (
            json!({"rules": ["arrow"], "level": "beginner"}),
            "A beginner puzzle takes only singles, which make no use of the rule arrow. Ask for easy or above.",
        ),
        (json!({"rules": ["anti-king"], "size": 4}), "No 4×4 grid keeps the rule anti-king."),
        (
            json!({"rules": ["thermo", "anti-king", "diagonal"], "size": 6}),
            "No 6×6 grid keeps the rules of anti-king and diagonal together.",
        ),
        (
            json!({"rules": ["non-consecutive", "windoku"]}),
            "Nonet does not make 9×9 puzzles with non-consecutive and windoku together",
        ),
        (
            json!({"rules": ["thermo", "killer", "anti-king", "diagonal"]}),
            "Nonet does not make puzzles with so many rules",
        ),
    ];
    for (wish, message) in cases {
        let said = request(wish).check().unwrap_err().to_string();
        assert!(said.starts_with(message), "{said}");
    }
}

#[test]
fn rules_that_are_said_to_have_no_grid_have_none() {
    use RuleKind::{
        AntiKing, AntiKnight, FallingDiagonal, NonConsecutive, RisingDiagonal, Windoku,
    };
    let kinds = [AntiKing, AntiKnight, FallingDiagonal, NonConsecutive, Windoku];
    let mut claims = BTreeSet::new();
    for (size, mask) in Size::ALL.into_iter().flat_map(|size| (1..32).map(move |mask| (size, mask)))
    {
        let asked = (0..5).filter(|bit| mask >> bit & 1 == 1).map(|bit| kinds[bit].variant());
        if let Err(Refusal::RulesConflict(_, set)) =
            Request::default().with_size(size).with_rules(asked).check()
        {
            claims.insert((size, set));
        }
    }
    assert!(claims.len() > 10);
    // The plain solver takes long over the larger grids.
    claims.retain(|claim| claim.0.get() <= data::count(6, 9));
    cores::map(&Vec::from_iter(claims), |(size, set)| {
        let all =
            kinds.into_iter().chain([RisingDiagonal]).filter(|kind| set.contains(&kind.variant()));
        let blank = Puzzle::blank(Rules::new(*size, all.map(|kind| Rule::new(kind, []))).unwrap());
        // Where only repeats matter, any first row is as good as another.
        let first_row =
            if set.contains(&Variant::NonConsecutive) { "" } else { &"123456789"[..size.get()] };
        let line = format!("{first_row:.<0$}", size.cell_count());
        assert!(
            plain::solutions_under(&plain_rules(&blank), &line, 1).is_empty(),
            "{size} {set:?}"
        );
    });
}
