//! The words of hints: the overview, what is lit, the names of sets, and Eureka notation.

use nonet_core::grid::{Size, Symbols};
use nonet_core::hint::{Hint, Lesson, Marking, Overview};
use nonet_core::logic::{Ladder, Level, Position, Step, Technique, all_steps};
use nonet_core::solve::Budget;
use nonet_testkit::stored;
use serde_json::{Value, json};

use super::{EASY, Player};

fn names_a_place(text: &str) -> bool {
    let is_cell = |word: &str| word.starts_with('r') && word[1..].starts_with(char::is_numeric);
    let words: Vec<String> = text.split(' ').map(str::to_lowercase).collect();
    let is_house = |pair: &[String]| {
        ["row", "column", "box"].contains(&&*pair[0]) && pair[1].starts_with(char::is_numeric)
    };
    words.iter().any(|word| is_cell(word)) || words.windows(2).any(is_house)
}

#[test]
fn up_to_medium_the_words_for_the_board_name_no_place_at_any_size() {
    let mut seen = std::collections::BTreeSet::new();
    for line in stored::all().into_iter().step_by(4) {
        let start = Position::new(line.parse().unwrap(), true);
        let size = start.size();
        for step in
            Ladder::teaching().up_to(Level::Medium).path(start, &mut Budget::unlimited()).steps
        {
            seen.insert(step.technique);
            let lesson = Lesson::for_board(step, size, Symbols::Letters);
            let words = lesson.on_board.unwrap();
            assert!(names_a_place(&lesson.text) && words.walk.len() == lesson.walk.len());
            for text in words.walk.iter().chain([&words.look, &words.text]) {
                assert!(!names_a_place(text), "{text}");
            }
        }
    }
    assert_eq!(seen.len(), 5);
}

#[test]
fn a_box_is_named_by_where_it_lies() {
    let look = |side, number: usize| {
        let houses = json!([{"item": {"kind": "box", "number": number}, "role": "base"}]);
        let place = json!([{"row": 1, "col": 1, "digit": 1}]);
        let step =
            json!({"technique": "full-house", "place": place, "remove": [], "houses": houses});
        let (step, size) = (serde_json::from_value(step).unwrap(), Size::new(side).unwrap());
        Lesson::for_board(step, size, Symbols::Letters).on_board.unwrap().look
    };
    for (side, number, name) in [
        (9, 2, "top middle"),
        (9, 5, "centre"),
        (9, 7, "bottom left"),
        (6, 4, "middle right"),
        (4, 3, "bottom left"),
        (16, 1, "highlighted"),
    ] {
        assert!(look(side, number).starts_with(&format!("Look at the {name} box")), "{name}");
    }
}

#[test]
fn a_run_has_an_overview_and_a_lone_digit_has_none() {
    let Hint::Steps(single) = Player::new(EASY, Marking::None).hint() else { panic!("no step") };
    assert_eq!(Overview::of(&single, Size::NINE), None);
    let run = super::stages::run();
    let overview = Overview::of(&run, Size::NINE).unwrap();
    assert_eq!(overview.text, "Two eliminations, then a digit in box 1.");
    assert_eq!(overview.on_board, "Two eliminations, then a digit in the top left box.");
    assert!(Overview::of(&run[..2], Size::NINE).unwrap().text.contains("too far off"));
}

#[test]
fn each_set_goes_by_its_colour_in_place_of_its_cells() {
    use Technique::{AlsAic, AlsXyWing, AlsXz, DeathBlossom};
    let mut named = 0;
    for line in &stored::group("9x9 extreme")[..2] {
        let position = Position::new(line.parse().unwrap(), true);
        for technique in [AlsXz, AlsXyWing, DeathBlossom, AlsAic] {
            for step in all_steps(technique, &position, &mut Budget::unlimited()).unwrap() {
                let Some(words) = Lesson::for_board(step, Size::NINE, Symbols::Letters).on_board
                else {
                    continue;
                };
                let all = format!("{} {}", words.text, words.walk.join(" "));
                for set in &words.sets {
                    let colour = ["teal", "orange", "violet", "olive"][usize::from(set.number) % 4];
                    assert!(
                        set.name.starts_with(colour) && words.text.contains(&set.name),
                        "{all}"
                    );
                    named += 1;
                }
                assert!(!all.contains("digits between them"), "{all}");
            }
        }
    }
    assert!(named > 20, "only {named} sets");
}

/// Each candidate is `[row, column, digit]`.
fn claim(holds: bool, candidates: &[[usize; 3]]) -> Value {
    let candidate =
        |[row, col, digit]: &[usize; 3]| json!({"row": row, "col": col, "digit": digit});
    json!({"holds": holds, "candidates": candidates.iter().map(candidate).collect::<Vec<_>>()})
}

fn eureka(remove: &[[usize; 3]], suppose: &Value, links: &[(&[&Value], &Value, Value)]) -> String {
    let link = |(from, to, reason): &(_, _, _)| json!({"from": from, "to": to, "reason": reason});
    let branch = json!({"suppose": suppose, "links": links.iter().map(link).collect::<Vec<_>>()});
    let remove = &claim(false, remove)["candidates"];
    let step = json!({"technique": "aic", "place": [], "remove": remove, "branches": [branch]});
    serde_json::from_value::<Step>(step).unwrap().eureka(Symbols::Letters).unwrap()
}

#[test]
fn chains_are_written_as_forums_write_them() {
    let house = || json!({"house": {"house": {"kind": "row", "number": 1}, "digit": 5}});
    let cell = |row, col| json!({"cell": {"row": row, "col": col}});
    let set = json!({"set": [{"row": 7, "col": 8}, {"row": 8, "col": 8}]});
    let nodes = [
        claim(false, &[[1, 2, 5]]),
        claim(true, &[[1, 7, 5], [1, 9, 5]]),
        claim(false, &[[2, 8, 5]]),
        claim(true, &[[2, 8, 3]]),
        claim(false, &[[7, 8, 3]]),
        claim(true, &[[8, 8, 5]]),
    ];
    let reasons = [house(), house(), cell(2, 8), house(), set];
    let from: Vec<[&Value; 1]> = nodes.iter().map(|node| [node]).collect();
    let links: Vec<_> = (0..5).map(|i| (&from[i][..], &nodes[i + 1], reasons[i].clone())).collect();
    assert_eq!(
        eureka(&[[8, 2, 5], [9, 2, 5]], &nodes[0], &links),
        "(5)r1c2=(5)r1c79-(5=3)r2c8-(3=5)r78c8 => r89c2<>5"
    );

    let (start, dead_end) = (claim(true, &[[1, 1, 5]]), claim(true, &[]));
    let (one, other) = (claim(false, &[[1, 2, 5]]), claim(false, &[[1, 11, 5]]));
    let net: [(&[&Value], _, _); 3] = [
        (&[&start], &one, house()),
        (&[&start], &other, house()),
        (&[&one, &other], &dead_end, house()),
    ];
    assert_eq!(
        eureka(&[[1, 1, 5]], &start, &net),
        "(5)r1c1-(5)r1c2\n(5)r1c1-(5)r1c11\n[(5)r1c2, (5)r1c11]=contradiction => r1c1<>5"
    );
}
