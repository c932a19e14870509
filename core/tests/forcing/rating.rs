//! The rating's scale and bounds, and its agreement with Sudoku Explainer on outside collections.

use nonet_core::grid::{Puzzle, Size};
use nonet_core::logic::Level;
use nonet_core::rate::{Rating, explainer_rating};
use nonet_core::solve::Budget;
use nonet_testkit::{cores, data, facts, plain, stored};

use crate::minimal_puzzle;

fn rate(puzzle: &Puzzle, work: u64) -> Option<Rating> {
    explainer_rating(puzzle, &mut Budget::new(work))
}

/// Sudoku Explainer rates a hidden single 1.2 in a box and 1.5 in a line. Naked singles, locked
/// candidates, pairs and triples go up to 4.0.
#[test]
fn stored_puzzles_are_rated_in_the_range_of_the_techniques_that_they_need() {
    let lines: Vec<String> = stored::all().into_iter().filter(|line| line.len() == 81).collect();
    assert_eq!(lines.len(), 150);
    cores::map(&lines, |line| {
        let range = match facts::basic_level(line) {
            Some("beginner") => 10..=12,
            Some("easy") => 15..=15,
            Some(_) => 17..=40,
            None => 17..=119,
        };
        let rating = rate(&line.parse().expect("a line"), 10 * Budget::SECOND).expect("proper");
        assert!(rating.exact && range.contains(&rating.tenths), "{line} is rated {rating}");
    });
}

#[test]
fn one_empty_cell_is_the_bottom_of_the_scale() {
    let line = minimal_puzzle(Size::NINE, None, 0).to_string();
    let solution = plain::unique_solution(&line).expect("proper");
    let puzzle = format!(".{}", &solution[1..]).parse().expect("a line");
    assert_eq!(rate(&puzzle, Budget::SECOND), Some(Rating { tenths: 10, exact: true }));
}

#[test]
fn only_proper_nine_by_nine_puzzles_have_a_rating() {
    let several =
        "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
    let clashing = format!("11{}", ".".repeat(79));
    for line in [several, &clashing, ".234341221434321"] {
        assert_eq!(rate(&line.parse().expect("a line"), Budget::SECOND), None, "{line}");
    }
}

#[test]
fn a_short_budget_gives_a_true_lower_bound() {
    let puzzle = minimal_puzzle(Size::NINE, Some(Level::Extreme), 1);
    let mut budget = Budget::unlimited();
    let full = explainer_rating(&puzzle, &mut budget).expect("proper");
    let cut_short = [64, 16, 4, 2].map(|part| rate(&puzzle, budget.spent() / part));
    let bounds: Vec<Rating> = cut_short.into_iter().flatten().collect();
    assert!(full.exact && bounds.len() > 1);
    assert!(bounds.iter().all(|bound| !bound.exact && bound.tenths <= full.tenths), "{bounds:?}");
    assert!(bounds.is_sorted_by_key(|bound| bound.tenths), "{bounds:?}");
}

#[test]
fn a_rating_prints_as_players_quote_it() {
    assert_eq!(Rating { tenths: 70, exact: true }.to_string(), "7.0");
    assert_eq!(Rating { tenths: 105, exact: false }.to_string(), "at least 10.5");
    assert_eq!(Rating { tenths: 83, exact: true }.number(), 8.3);
}

mod outside {
    use super::*;

    /// For a sample of the file's puzzles, the listed rating in tenths and how far ours is from it.
    fn errors(file: &str, quick: usize) -> Vec<(u8, u8)> {
        cores::map(&data::sample(data::puzzles(file), quick), |(line, listed)| {
            let listed: u8 = listed.replace('.', "").parse().expect("a rating");
            let rating =
                rate(&line.parse().expect("a line"), 600 * Budget::SECOND).expect("proper");
            assert!(rating.exact, "{line}");
            (listed, rating.tenths.abs_diff(listed))
        })
    }

    fn assert_agreement(errors: &[(u8, u8)], slack: u8, percent: usize) {
        assert!(!errors.is_empty(), "no puzzle was rated");
        let misses: Vec<_> = errors.iter().filter(|&&(_, error)| error > slack).collect();
        assert!(100 * misses.len() <= (100 - percent) * errors.len(), "{misses:?}");
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn ordinary_puzzles_get_their_listed_ratings() {
        let mut errors = errors("rated/berthier_se.txt", 5_000);
        assert_agreement(&errors, 0, 99);
        errors.retain(|&(listed, _)| listed <= 62);
        assert_agreement(&errors, 0, 100);
    }

    #[test]
    #[ignore = "needs ../shared/data"]
    fn the_hardest_puzzles_come_close_to_their_listed_ratings() {
        assert_agreement(&errors("rated/forum_hardest_1106_se.txt", 3), 2, 97);
    }
}
