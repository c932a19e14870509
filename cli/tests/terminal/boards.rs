//! Boards and games of puzzles with rules.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use nonet_core::grid::{Cell, Puzzle, Rule, RuleKind, Rules, Size};

use crate::{NONET, SMALL};

/// The cells that have this letter in a 4×4 picture.
fn cells(picture: &str, letter: char) -> Vec<Cell> {
    picture.match_indices(letter).map(|(place, _)| Cell::new(place / 4, place % 4)).collect()
}

fn code(givens: &str, rules: impl IntoIterator<Item = Rule>) -> String {
    let rules = Rules::new(Size::new(4).unwrap(), rules).unwrap();
    givens.parse::<Puzzle>().unwrap().with_rules(rules).code()
}

/// [`SMALL`] is solved by `4321 1234 3412 2143`.
fn killer() -> String {
    let cage = |letter, total| Rule::cage(cells("a...abb.....cccc", letter), Some(total));
    code(SMALL, [cage('a', 5), cage('b', 5), cage('c', 10)])
}

/// What `nonet play` answers to each of these lines, after what it shows at the start.
fn play(folder: &Path, args: &[&str], typed: &[&str]) -> Vec<String> {
    let mut command = Command::new(NONET);
    command.current_dir(folder).arg("play").args(args).env_remove("CLICOLOR_FORCE");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(typed.join("\n").as_bytes()).unwrap();
    let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    output.split("\n> ").map(str::to_owned).collect()
}

#[track_caller]
fn check_board(args: &[&str], expected: &[&str]) {
    let shown = play(Path::new("."), args, &[]).remove(0);
    let lines: Vec<&str> = shown.lines().skip(1).take(expected.len()).collect();
    assert_eq!(lines, expected, "\n{shown}");
}

#[test]
fn cages_have_solid_walls_and_a_box_is_dashed_where_one_crosses_it() {
    check_board(
        &[&killer()],
        &[
            "   ┏5━━━━┯━━━━━┳━━━━━━━━━━━┓",
            " 1 ┃  ·  │  3  ╏  2     1  ┃",
            "   ┃     ├5────╂─────┐     ┃",
            " 2 ┃  ·  │  ·  ╏  3  │  ·  ┃",
            "   ┣━━━━━┷━━━━━╋━━━━━┷╍╍╍╍╍┫",
            " 3 ┃  ·     4  ╏  ·     ·  ┃",
            "   ┠10─────────╂───────────┨",
            " 4 ┃  2     1  ╏  ·     ·  ┃",
            "   ┗━━━━━━━━━━━┻━━━━━━━━━━━┛",
            "Killer: A cage adds to its total, with no digit twice. Solid lines bound it.",
        ],
    );
}

#[test]
fn a_board_can_be_all_ascii() {
    check_board(
        &[&killer(), "--ascii"],
        &[
            "   +5====+=====+===========+",
            " 1 #  .  |  3  :  2     1  #",
            "   #     +5----+-----+     #",
        ],
    );
}

#[test]
fn diagonals_and_windows_are_marked_beside_the_digits() {
    check_board(
        &[&code("1...............", [Rule::falling_diagonal(), Rule::windoku()])],
        &[
            "   ┌──────────┬──────────┐",
            " 1 │╲ 1 ╲  ·  │  ·    ·  │",
            " 2 │  ·  ╲ · ░│░ · ░  ·  │",
            "   ├──────────┼──────────┤",
            " 3 │  ·  ░ · ░│╲ · ░  ·  │",
            " 4 │  ·    ·  │  ·  ╲ · ╲│",
            "   └──────────┴──────────┘",
            "Diagonal: A marked diagonal holds each digit once.",
            "Windoku: Each shaded window holds each digit once.",
        ],
    );
}

#[test]
fn a_jigsaws_lines_follow_its_regions() {
    let regions = ['a', 'b', 'c', 'd'].map(|it| Rule::region(cells("aaababbbcccdcddd", it)));
    check_board(
        &[&code("1234............", regions)],
        &[
            "   ┌───────────┬───┐",
            " 1 │ 1   2   3 │ 4 │",
            "   │   ┌───────┘   │",
            " 2 │ · │ ·   ·   · │",
        ],
    );
}

#[test]
fn cages_that_walls_cannot_show_are_listed() {
    let cage = |picture, total| Rule::cage(cells(picture, '#'), Some(total));
    let cages = [cage("##", 7), cage("#...#", 5), cage("..##", 3), cage("........#....#", 4)];
    let shown = play(Path::new("."), &[&code(SMALL, cages)], &[]).remove(0);
    let listed: Vec<&str> = shown.lines().filter(|line| line.starts_with("Cage of")).collect();
    assert_eq!(listed, ["Cage of 7: r1c1, r1c2", "Cage of 5: r1c1, r2c1", "Cage of 4: r3c1, r4c2"]);
    assert!(shown.contains("┏7,5━"), "{shown}");
}

#[test]
fn a_broken_total_is_marked_and_a_cage_lists_its_combinations() {
    let typed = ["cage 1 1", "cage 3 3", "1 1 4", "cage r2c1", "2 1 2", "2 1 0"];
    let replies = play(Path::new("."), &[&killer()], &typed);
    assert!(replies[1].ends_with("\n5 in 2 cells: 14, 23") && replies[1].contains("[·]"));
    assert_eq!(replies[2], "No cage holds r3c3.");
    assert!(!replies[3].contains('!'));
    assert!(replies[4].ends_with("\n5 in 2 cells: 14"));
    assert!(replies[5].contains("┏5!━") && replies[5].contains(" 4! "), "{}", replies[5]);
    assert!(!replies[6].contains('!'));

    let cage = Rule::cage(cells("##", '#'), Some(3));
    let replies = play(Path::new("."), &[&code("................", [cage])], &["1 1 4"]);
    assert!(replies[1].ends_with("Careful: the cage at r1c1 cannot add to 3."));
}

#[test]
fn a_saved_killer_resumes_with_its_cages_and_moves() {
    let folder = tempfile::tempdir().unwrap();
    play(folder.path(), &[&killer()], &["1 1 4", "save game.json"]);
    let resumed = play(folder.path(), &["game.json"], &[]).remove(0);
    assert!(resumed.contains("┏5━━━━┯") && resumed.contains(" 1 ┃  4  │"), "{resumed}");
}

#[test]
fn a_new_game_keeps_the_rules_that_were_asked_for() {
    let args = ["--size", "6", "--level", "easy", "--rules", "killer,diagonal"];
    for shown in &play(Path::new("."), &args, &["new"])[..2] {
        assert!(shown.contains("\nDiagonal: ") && shown.contains("\nKiller: "), "{shown}");
    }
}

#[test]
fn marks_are_listed_under_their_rules_and_a_broken_one_is_named() {
    let list = [
        Rule::new(RuleKind::Thermo, cells("....###", '#')),
        Rule::new(RuleKind::Arrow, cells("#.#.......#", '#').into_iter().chain([Cell::new(3, 1)])),
        Rule::new(RuleKind::Xv, cells("..#...#", '#')).with_number(5),
        Rule::new(RuleKind::Sandwich, cells("####", '#')).with_number(5),
    ];
    let replies = play(Path::new("."), &[&code(SMALL, list)], &["2 1 2"]);
    let listed = |reply: &str| {
        Vec::from_iter(
            reply
                .lines()
                .filter(|line| line.contains("r1c") || line.contains("<r"))
                .map(str::to_owned),
        )
    };
    assert_eq!(
        listed(&replies[0]),
        ["  r2c1<r2c2<r2c3", "  r1c1 = r1c3+r3c3+r4c2", "  r1c3 V r2c3", "  5 from r1c1 to r1c4"]
    );
    assert_eq!(listed(&replies[1])[0], "  r2c1<r2c2<r2c3 !");
}

#[test]
fn a_move_that_breaks_a_rule_without_a_repeat_is_told_which() {
    let thermo = Rule::new(RuleKind::Thermo, cells("....##", '#'));
    let replies = play(Path::new("."), &[&code(SMALL, [thermo])], &["2 1 4"]);
    assert!(replies[1].contains("The thermometer at row 2, column 1 is broken."), "{}", replies[1]);
}
