//! Worksheets: their puzzles against the plain solver, and their pages as SVG.
//! The journeys render the PDF and scan it.

mod books;
mod variants;

use std::collections::BTreeSet;

use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Candidate, Cell, Digit, Puzzle, Size};
use nonet_core::logic::Level;
use nonet_core::rate;
use nonet_core::solve::Budget;
use nonet_core::worksheet::{MOST_PUPILS, Options, Paper, PerPage, Worksheet, WorksheetError};
use nonet_testkit::{facts, plain};

fn made(side: usize, level: Level, seed: u64) -> Puzzle {
    let size = Size::new(side).unwrap();
    let request = Request::default().with_size(size).with_level(level).with_seed(seed);
    generate(&request, &mut Budget::unlimited()).unwrap()
}

fn sheet(puzzles: &[Puzzle], options: &Options) -> Result<Worksheet, WorksheetError> {
    Worksheet::new(puzzles, options, &mut Budget::unlimited())
}

fn class_of(pupils: usize) -> Options {
    Options::default().with_pupils(pupils)
}

/// What shuffling must keep: how many clues each digit has, and each house, in no order.
fn profile(line: &str) -> [Vec<usize>; 2] {
    let (cells, side) = (line.as_bytes(), line.len().isqrt());
    let symbols = b"123456789ABCDEFGHIJKLMNOP"[..side].iter();
    let digits = symbols.map(|symbol| cells.iter().filter(|&cell| cell == symbol).count());
    let clues = |house: &Vec<usize>| house.iter().filter(|&&at| cells[at] != b'.').count();
    [digits.collect(), plain::houses(side).iter().map(clues).collect()].map(|mut counts: Vec<_>| {
        counts.sort_unstable();
        counts
    })
}

#[test]
fn each_pupil_gets_the_same_puzzle_with_another_solution() {
    for (side, level, pupils) in [
        (4, Level::Beginner, MOST_PUPILS),
        (6, Level::Medium, 30),
        (8, Level::Easy, 10),
        (9, Level::Hard, 30),
        (12, Level::Easy, 4),
        (16, Level::Beginner, 3),
    ] {
        let original = made(side, level, 1);
        let sheet = sheet(std::slice::from_ref(&original), &class_of(pupils)).unwrap();
        let mut solutions = BTreeSet::new();
        for copy in sheet.exercises() {
            let line = copy.puzzle.to_string();
            assert_eq!(plain::unique_solution(&line), Some(copy.solution.to_string()));
            assert_eq!(profile(&line), profile(&original.to_string()));
            assert_eq!(facts::basic_level(&line), facts::basic_level(&original.to_string()));
            solutions.insert(copy.solution.to_string());
        }
        assert_eq!(solutions.len(), pupils);
    }
}

#[test]
fn copies_of_hard_puzzles_keep_their_level() {
    for level in [Level::Expert, Level::Master] {
        for copy in sheet(&[made(9, level, 2)], &class_of(12)).unwrap().exercises() {
            let found = rate::level(&copy.puzzle, Level::Extreme, &mut Budget::unlimited());
            assert_eq!(found, Ok(Some(level)));
        }
    }
}

#[test]
fn pages_are_counted_as_a_teacher_would() {
    let puzzles: Vec<Puzzle> = (0..13).map(|seed| made(6, Level::Easy, seed)).collect();
    let pages = |count: usize, per_page, pupils, answers| {
        let options =
            Options::default().with_per_page(per_page).with_pupils(pupils).with_answers(answers);
        sheet(&puzzles[..count], &options).unwrap().page_count()
    };
    assert_eq!(PerPage::ALL.map(|per_page| pages(13, per_page, None, false)), [13, 7, 4, 3]);
    assert_eq!(pages(13, PerPage::Six, None, true), 3 + 2);
    // One puzzle each is cut apart; with more, no page is shared by two pupils.
    assert_eq!(pages(1, PerPage::Four, Some(10), false), 3);
    assert_eq!(pages(5, PerPage::Four, Some(10), false), 20);
}

/// The left, top, right and bottom of each filled shape of a page.
fn shapes(svg: &str) -> Vec<[i32; 4]> {
    let page = roxmltree::Document::parse(svg).unwrap();
    let bounds = |path: &str| {
        let boxes = path.split_terminator('z').map(|outline| {
            let numbers = outline[1..].split([' ', 'h', 'v']).map(|number| number.parse().unwrap());
            let [x, y, width, height, _] = numbers.collect::<Vec<i32>>()[..] else { panic!() };
            [x, y, x + width, y + height]
        });
        boxes.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
    };
    page.descendants().filter_map(|node| bounds(node.attribute("d")?)).collect()
}

#[test]
fn in_every_layout_the_grids_and_codes_keep_apart_and_inside_the_margins() {
    for size in Size::ALL {
        let puzzles = vec![made(size.get(), Level::Beginner, 3); 6];
        for (paper, width, height) in [(Paper::A4, 5953, 8419), (Paper::Letter, 6120, 7920)] {
            for per_page in PerPage::ALL {
                let site = Some("https://sudoku.a-school-with-a-long-name.example".to_owned());
                let options =
                    Options::default().with_paper(paper).with_per_page(per_page).with_site(site);
                let pages = sheet(&puzzles[..per_page.get()], &options).unwrap().svg_pages();
                // After the heading's rule, each puzzle has its fine lines, its strong ones and its code.
                let shapes = shapes(&pages[0]);
                let parts: Vec<_> = shapes[1..].chunks(3).flat_map(|three| &three[1..]).collect();
                assert_eq!(parts.len(), 2 * per_page.get());
                for (index, a) in parts.iter().enumerate() {
                    assert!(a[0].min(a[1]).min(width - a[2]).min(height - a[3]) >= 360);
                    for b in &parts[..index] {
                        let gap = (a[0] - b[2]).max(b[0] - a[2]).max(a[1] - b[3]).max(b[1] - a[3]);
                        assert!(gap >= 48, "{size}, {per_page} a page: {a:?} and {b:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_title_stays_text() {
    let title = r#"<b>Zoë’s</b> & "co" (3\4) €"#;
    let options = Options::default().with_title(title.to_owned());
    let pages = sheet(&[made(4, Level::Beginner, 0)], &options).unwrap().svg_pages();
    let page = roxmltree::Document::parse(&pages[0]).unwrap();
    assert!(page.descendants().any(|node| node.text() == Some(title)));
}

#[test]
fn what_cannot_be_printed_is_refused_with_its_cause() {
    let one = [made(9, Level::Easy, 0)];
    let refusal = |puzzles: &[Puzzle], options| sheet(puzzles, &options).err().unwrap();
    let titled = |title: &str| Options::default().with_title(title.to_owned());
    assert_eq!(refusal(&[], Options::default()), WorksheetError::Count(0));
    assert_eq!(refusal(&vec![one[0].clone(); 7], class_of(60)), WorksheetError::Count(420));
    assert_eq!(refusal(&one, class_of(61)), WorksheetError::Pupils(61));
    assert_eq!(refusal(&one, titled("数独")), WorksheetError::TitleCharacter('数'));
    assert_eq!(refusal(&one, titled(&"é".repeat(61))), WorksheetError::TitleLength(61));
    for site in ["sudoku.example", "https://", "https://a b", "https://a.example/?x"] {
        let options = Options::default().with_site(site.to_owned());
        assert_eq!(refusal(&one, options), WorksheetError::Site(site.to_owned()));
    }
    let two_ways = [one[0].clone(), "1..4.4..2..3.3..".parse().unwrap()];
    assert_eq!(refusal(&two_ways, Options::default()), WorksheetError::NotProper(2));
    let removed: Candidate = Cell::new(0, 0).with(Digit::from_index(0));
    let sukaku = [Puzzle::empty(Size::NINE).with_removed([removed])];
    assert_eq!(refusal(&sukaku, Options::default()), WorksheetError::HasRemovals(1));
    let spent = Worksheet::new(&one, &Options::default(), &mut Budget::new(1));
    assert_eq!(spent.err(), Some(WorksheetError::Undecided(1)));
}
