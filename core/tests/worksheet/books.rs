//! Books: sections, margins, large print, recipes and pictures.

use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use nonet_core::worksheet::{
    Distance, Options, PageSize, Paper, PerPage, PictureFormat, Recipe, WorksheetError, pictures,
};

use crate::variants::texts;
use crate::{made, shapes, sheet};

fn words(svg: &str) -> Vec<String> {
    let words = texts(svg).into_iter().map(|(text, ..)| text);
    words.filter(|text| text.chars().count() > 1).collect()
}

fn easy(count: u64) -> Vec<Puzzle> {
    (0..count).map(|seed| made(9, Level::Easy, seed)).collect()
}

#[test]
fn each_section_starts_a_page_and_the_numbers_run_on_to_the_answers() {
    let levels = [Level::Hard, Level::Easy, Level::Hard, Level::Easy, Level::Easy];
    let puzzles: Vec<Puzzle> =
        (0..).zip(levels).map(|(seed, level)| made(9, level, seed)).collect();
    let mut options = Options::default().with_title("Book");
    (options.sections, options.answers_per_page) = (true, Some(4));
    let book = sheet(&puzzles, &options).unwrap();

    let order: Vec<&Puzzle> = book.exercises().iter().map(|it| &it.puzzle).collect();
    assert_eq!(order, [1, 3, 4, 0, 2].map(|place| &puzzles[place]));
    let is_landmark =
        |text: &String| ["Book ·", "Puzzle", "Answers"].iter().any(|it| text.starts_with(it));
    let landmarks =
        |page: &String| words(page).into_iter().filter(is_landmark).collect::<Vec<_>>().join(", ");
    assert_eq!(
        book.svg_pages().iter().map(landmarks).collect::<Vec<_>>(),
        [
            "Book · Easy, Puzzle 1, Puzzle 2, Puzzle 3",
            "Book · Hard, Puzzle 4, Puzzle 5",
            "Answers, Puzzle 1, Puzzle 2, Puzzle 3, Puzzle 4",
            "Answers, Puzzle 5",
        ]
    );
}

#[test]
fn the_gutter_is_at_the_spine_on_every_paper() {
    for (paper, width) in [(Paper::A5, 4195), (Paper::SixByNine, 4320), (Paper::Letter, 6120)] {
        let mut options = Options::default().with_paper(paper).with_per_page(PerPage::One);
        (options.margin, options.gutter) = ("0.5in".parse().ok(), "18pt".parse().unwrap());
        let margins = sheet(&easy(2), &options).unwrap().svg_pages().into_iter().map(|page| {
            let shapes = shapes(&page);
            (
                shapes.iter().map(|it| it[0]).min().unwrap(),
                width - shapes.iter().map(|it| it[2]).max().unwrap(),
            )
        });
        assert_eq!(Vec::from_iter(margins), [(540, 360), (360, 540), (540, 360)]);
    }
}

#[test]
fn large_print_has_no_word_below_sixteen_points() {
    let mut options = Options::default().with_per_page(PerPage::One);
    options.large_print = true;
    for page in sheet(&easy(2), &options).unwrap().svg_pages() {
        assert_eq!(texts(&page).into_iter().find(|&(.., size)| size < 160), None);
    }
}

#[test]
fn a_footer_is_the_usual_one_or_ones_own_or_none() {
    let foot = |footer: Option<&str>| {
        let mut options = Options::default();
        options.footer = footer.map(str::to_owned);
        let all = texts(&sheet(&easy(1), &options).unwrap().svg_pages()[0]);
        all.into_iter().filter(|&(_, y, _)| y > 7900).map(|(text, ..)| text).collect::<Vec<_>>()
    };
    assert_eq!(foot(None), ["Nonet · page 1 of 2"]);
    assert!(foot(Some("© Zoë")).contains(&"© Zoë".to_owned()));
    assert_eq!(foot(Some("")), [""; 0]);
}

#[test]
fn a_title_prints_the_same_whether_it_is_composed_or_not() {
    let pdf = |title: &str| sheet(&easy(1), &Options::default().with_title(title)).unwrap().pdf();
    assert!(
        pdf("Žluťoučký Ώρα Йод")
            == pdf("Z\u{30c}lut\u{30c}ouc\u{30c}ky\u{301} Ω\u{301}ρα И\u{306}од")
    );
}

#[test]
fn what_is_no_font_and_a_page_with_no_room_are_refused() {
    let refusal = |change: fn(&mut Options)| {
        let mut options = Options::default();
        change(&mut options);
        sheet(&easy(1), &options).err()
    };
    assert_eq!(
        refusal(|it| it.font = Some(b"not a font".to_vec().into())),
        Some(WorksheetError::Font)
    );
    assert_eq!(refusal(|it| it.margin = "120mm".parse().ok()), Some(WorksheetError::NoRoom(1)));
    assert_eq!(
        refusal(|it| it.gutter = "1200mm".parse().unwrap()),
        Some(WorksheetError::NoRoom(1))
    );
    assert_eq!(refusal(|it| it.page_size = "50x50".parse().ok()), Some(WorksheetError::NoRoom(1)));
}

#[test]
fn recipes_and_measures_are_read_as_people_type_them() {
    let read =
        |text: &str| text.parse::<Recipe>().map(|it| it.to_string()).map_err(|it| it.to_string());
    assert_eq!(read("30 Easy, 40 medium and 30 hard").unwrap(), "30 easy, 40 medium, 30 hard");
    assert_eq!(read("2 killers 6×6 hard + 1 easy puzzle").unwrap(), "2 hard 6x6 killer, 1 easy");
    for (text, cause) in [
        ("2.5 easy", "2.5"),
        ("30", "level"),
        ("easy", "whole number"),
        ("3 easy sudoko", "sudoko"),
        ("", "such as"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{text}");
    }
    assert_eq!(
        ["1in", "25.4", "2,54 cm", "72PT"].map(|it| it.parse::<Distance>().unwrap().to_string()),
        ["25.4mm"; 4]
    );
    assert_eq!("5.5 × 8.5 in".parse::<PageSize>().unwrap().to_string(), "139.7mmx215.9mm");
    assert!(["-1", "NaN", "inf", "wide"].iter().all(|it| it.parse::<Distance>().is_err()));
}

#[test]
fn there_is_a_picture_of_each_puzzle_and_of_each_answer_that_is_asked_for() {
    let book = sheet(&easy(2), &Options::default()).unwrap();
    let files =
        |options| pictures(book.exercises(), PictureFormat::Svg, &options).collect::<Vec<_>>();
    let all = files(Options::default());
    let names: Vec<&str> = all.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["puzzle-1.svg", "answer-1.svg", "puzzle-2.svg", "answer-2.svg"]);
    let digits = |place: usize| {
        texts(str::from_utf8(&all[place].1).unwrap()).into_iter().map(|it| it.0).collect::<String>()
    };
    assert_eq!(digits(2), easy(2)[1].to_string().replace('.', ""));
    assert_eq!(digits(3).len(), 81);
    assert_eq!(files(Options::default().with_answers(false)).len(), 2);
}
