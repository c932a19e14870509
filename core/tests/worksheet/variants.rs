//! Worksheets of puzzles with rules.

use std::collections::BTreeSet;

use nonet_core::format::{self, Format};
use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Cell, Credits, Puzzle, Rule, RuleKind, Rules, Size, Symbols, Variant};
use nonet_core::logic::Level;
use nonet_core::solve::Budget;
use nonet_core::worksheet::{MOST_PUPILS, Options, PerPage};
use nonet_testkit::plain;

use crate::{class_of, sheet};

/// Its solution is `4321 1234 3412 2143`.
fn small(rules: impl IntoIterator<Item = Rule>) -> Puzzle {
    let puzzle: Puzzle = ".321..3..4..21..".parse().unwrap();
    puzzle.with_rules(Rules::new(Size::new(4).unwrap(), rules).unwrap())
}

fn cage() -> Rule {
    Rule::cage([Cell::new(0, 0), Cell::new(0, 1)], Some(7))
}

/// The words of each text of a page, with its baseline and its font's size.
pub fn texts(svg: &str) -> Vec<(String, i32, i32)> {
    let page = roxmltree::Document::parse(svg).unwrap();
    let text = |node: roxmltree::Node| {
        let number =
            |name| node.ancestors().find_map(|it| it.attribute(name)).unwrap().parse().unwrap();
        (node.text().unwrap().to_owned(), number("y"), number("font-size"))
    };
    page.descendants().filter(|node| node.has_tag_name("text")).map(text).collect()
}

#[test]
fn a_killer_states_its_rule_and_links_to_its_cages() {
    let puzzle = small([cage()]);
    let options = Options::default().with_site("https://sudoku.example".to_owned());

    let sheet = sheet(std::slice::from_ref(&puzzle), &options).unwrap();

    assert!(sheet.svg_pages()[0].contains("box holds 1 to 4. A cage adds to its total"));
    let link = format!("(https://sudoku.example/p/{})", puzzle.code());
    assert!(String::from_utf8_lossy(&sheet.pdf()).contains(&link));
}

#[test]
fn a_total_ends_above_the_digit_in_its_cell() {
    for per_page in PerPage::ALL {
        let options = Options::default().with_per_page(per_page);
        for page in sheet(&[small([cage()])], &options).unwrap().svg_pages() {
            let texts = texts(&page);
            let find = |words: &str| texts.iter().find(|text| text.0 == words).unwrap();
            // The first 3 is in the top row. Helvetica's digits are 0.72 of its size high.
            let ((_, total_baseline, _), (_, baseline, size)) = (find("7"), find("3"));
            assert!(*total_baseline < baseline - size * 72 / 100, "{per_page} a page");
        }
    }
}

#[test]
fn a_jigsaw_speaks_of_regions_and_not_of_boxes() {
    let region = |letter| {
        let places = "aaababbbcccdcddd".match_indices(letter);
        Rule::region(places.map(|(place, _)| Cell::new(place / 4, place % 4)))
    };
    let rules = Rules::new(Size::new(4).unwrap(), ['a', 'b', 'c', 'd'].map(region)).unwrap();
    let puzzle = "1234432121......".parse::<Puzzle>().unwrap().with_rules(rules);

    let page = &sheet(&[puzzle], &Options::default()).unwrap().svg_pages()[0];

    assert!(page.contains("each row, column and region holds") && !page.contains("box "));
}

#[test]
fn each_pupil_gets_another_proper_puzzle_of_the_same_kind() {
    for (side, level, variant, pupils) in [
        (6, Level::Medium, Variant::Killer, 12),
        (6, Level::Easy, Variant::Jigsaw, 12),
        (9, Level::Easy, Variant::Windoku, 4),
        // This grid has only 48 solutions.
        (4, Level::Beginner, Variant::Diagonal, MOST_PUPILS),
    ] {
        let request = Request::default().with_size(Size::new(side).unwrap()).with_level(level);
        let original = generate(&request.with_rules([variant]), &mut Budget::unlimited()).unwrap();

        let sheet = sheet(&[original], &class_of(pupils)).unwrap();

        for copy in sheet.exercises() {
            let json = format::write(Format::Fpuzzles, &copy.puzzle.clone().into()).unwrap();
            let (rules, givens) =
                nonet_testkit::rules::Rules::from_fpuzzles(&json.parse().unwrap());
            assert_eq!(
                plain::unique_solution_under(&rules, &givens),
                Some(copy.solution.to_string())
            );
            assert_eq!((copy.level, copy.puzzle.rules().variants()), (level, vec![variant]));
        }
        let codes: BTreeSet<_> = sheet.exercises().iter().map(|it| it.puzzle.code()).collect();
        assert_eq!(codes.len(), pupils, "{variant}");
    }
}

#[test]
fn a_killer_with_letters_says_what_they_count_as() {
    let request = Request::default().with_size(Size::new(12).unwrap()).with_level(Level::Easy);
    let puzzle =
        [generate(&request.with_rules([Variant::Killer]), &mut Budget::unlimited()).unwrap()];
    let says_so = |symbols| {
        let pages = sheet(&puzzle, &Options::default().with_symbols(symbols)).unwrap().svg_pages();
        pages[0].contains("A counts as 10")
    };
    assert_eq!([Symbols::Letters, Symbols::Numbers].map(says_so), [true, false]);
}

#[test]
fn a_rule_with_no_mark_and_a_title_are_given_to_their_own_puzzle() {
    let puzzle = small([Rule::new(RuleKind::Disjoint, [])]);
    let credits = Credits { title: "<Dawn> 日".into(), setter: "Ada".into(), text: String::new() };
    let titled = puzzle.clone().with_rules(puzzle.rules().clone().with_credits(credits).unwrap());
    let options = Options::default().with_per_page(PerPage::Two);

    let page = sheet(&[small([cage()]), titled], &options).unwrap().svg_pages().remove(0);

    let has = |start: &str| texts(&page).iter().any(|text| text.0.starts_with(start));
    assert!(has("Puzzle 2: <Dawn> ?, by Ada"));
    assert!(has("Puzzle 2: Cells at the same place in their boxes"));
}
