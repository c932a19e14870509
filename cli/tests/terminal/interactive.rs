//! What a person at a terminal sees and types.

use std::process::Command;

use nonet_core::format::link_path;
use nonet_core::game::{Board, Change, Layer};
use nonet_core::grid::{Cell, Digit, DigitSet, Size};
use nonet_testkit::plain;
use rexpect::session::{PtySession, spawn_command};

use crate::{NONET, PUZZLE, SMALL, TWO_WAYS};

const ESCAPE: char = '\u{1b}';

struct Terminal(PtySession);

impl Terminal {
    fn open(args: &[&str]) -> Self {
        Self::with(args, true)
    }

    fn with(args: &[&str], is_plain: bool) -> Self {
        let mut command = Command::new(NONET);
        command.args(args).env("TERM", "xterm").env_remove("NO_COLOR").env_remove("CLICOLOR");
        command.envs(is_plain.then_some(("NO_COLOR", "1")));
        Self(spawn_command(command, Some(60_000)).unwrap())
    }

    /// Waits for these words, and returns what came before them.
    #[track_caller]
    fn sees(&mut self, words: &str) -> String {
        self.0.exp_string(words).unwrap()
    }

    #[track_caller]
    fn answers(&mut self, line: &str, words: &str) -> String {
        self.0.send_line(line).unwrap();
        self.sees(words)
    }

    fn press(&mut self, key: &str) {
        self.sees("q: quit");
        self.0.send(key).and_then(|_| self.0.flush()).unwrap();
    }

    fn rest(mut self) -> String {
        self.0.exp_eof().unwrap()
    }
}

fn digits(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

#[test]
fn solve_asks_for_the_rows_and_lets_a_slip_be_mended() {
    let mut terminal = Terminal::open(&["solve"]);
    terminal.sees("Row 1: ");
    terminal.answers("1549", "A row has 9 cells");
    terminal.answers("999999999", "twice");
    terminal.answers("123456789", "Row 2: ");
    terminal.answers("back", "Row 1: ");
    for row in 0..8 {
        terminal.answers(&PUZZLE[9 * row..][..9], &format!("Row {}: ", row + 2));
    }
    terminal.0.send_line(&PUZZLE[72..]).unwrap();
    assert_eq!(Some(digits(&terminal.rest())), plain::unique_solution(PUZZLE));
}

#[test]
fn colour_is_used_unless_it_is_switched_off() {
    assert!(Terminal::with(&["solve", SMALL], false).rest().contains(ESCAPE));
    assert!(!Terminal::open(&["solve", SMALL]).rest().contains(ESCAPE));
}

#[test]
fn long_work_shows_its_progress() {
    Terminal::open(&["generate", "--clues", "17", "--count", "2", "--timeout", "1"]).sees("0 of 2");
}

#[test]
fn a_game_is_played_saved_resumed_and_finished() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my game.json").display().to_string();
    let mut terminal = Terminal::open(&["play", SMALL]);
    terminal.sees("or help.");
    terminal.answers("1 2 4", "is a given");
    terminal.answers("1 1 3", "row 1 has 3 twice");
    terminal.answers("check", "The 3 in r1c1 is wrong.");
    terminal.answers("1 1 4", "[4]");
    terminal.answers("note 2 4 2 4", "(24)");
    terminal.answers("quit", "not saved");
    terminal.answers(&format!("save {file}"), "Saved in");
    terminal.0.send_line("quit").unwrap();
    terminal.rest();

    let mut terminal = Terminal::open(&["play", &file]);
    assert!(terminal.sees("\n> ").contains("(24)"));
    assert!(!terminal.answers("undo", "\n> ").contains("(24)"));
    terminal.answers("redo", "(24)");
    terminal.answers("hint", "again for the reason");
    terminal.answers("hint", "again to have it done");
    terminal.answers("hint", "[");
    let solution = plain::unique_solution(SMALL).unwrap();
    for (index, digit) in solution.chars().enumerate() {
        terminal.0.send_line(&format!("{} {} {digit}", index / 4 + 1, index % 4 + 1)).unwrap();
    }
    terminal.sees("with 1 hint. Well done!");
    terminal.answers(&format!("load {file}"), "(24)");
}

#[test]
fn a_position_opens_with_its_candidates_and_its_notes_and_is_no_solve_of_ones_own() {
    let folder = tempfile::tempdir().unwrap();
    let play = |digits: &[(usize, usize)], mark: Change| {
        let mut board = Board::new(Size::new(4).unwrap());
        for &(index, value) in digits {
            let cell = board.size().cell(index);
            board.apply(&Change::Digit { cell, digit: Digit::new(value), was: None });
        }
        board.apply(&mark);
        let file = folder.path().join("link.txt");
        std::fs::write(&file, link_path(&SMALL.parse().unwrap(), Some(&board))).unwrap();
        Terminal::open(&["play", &file.display().to_string()])
    };
    let four = |layer| {
        let digits = DigitSet::of(Digit::new(4).unwrap());
        Change::Notes { cell: Cell::new(3, 3), layer, digits, on: true }
    };
    // The peers of r4c4 allow 3 and 4.
    let drawn = play(&[], four(Layer::Struck)).sees("or help.");
    assert!(drawn.contains("(23)") && !drawn.contains("(34)"), "{drawn}");

    let all_but_one = [(0, 4), (4, 1), (5, 2), (7, 4), (8, 3), (10, 1), (11, 2), (14, 4)];
    let mut terminal = play(&all_but_one, four(Layer::Corner));
    assert!(terminal.sees("or help.").contains("(4)"));
    terminal.answers("4 4 3", "Most of the digits came with the position.");
}

#[test]
fn saving_keeps_other_games_and_never_replaces_another_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    let [games, list] = ["games.json", "list.txt"].map(|name| folder.path().join(name));
    std::fs::write(&list, PUZZLE).unwrap();
    let mut terminal = Terminal::open(&["play", "--size", "4", "--seed", "1"]);
    terminal.answers(&format!("save {}", list.display()), "Choose another name");
    terminal.answers(&format!("save {}", games.display()), "Saved in");
    terminal.answers("save", "Saved in");
    terminal.0.send_line("new").unwrap();
    terminal.answers(&format!("save {}", games.display()), "Saved in");
    assert_eq!(std::fs::read_to_string(list).unwrap(), PUZZLE);
    assert_eq!(std::fs::read_to_string(games).unwrap().matches("\"puzzle\"").count(), 2);
}

#[test]
fn either_solution_of_an_improper_puzzle_wins() {
    for solution in plain::solutions(TWO_WAYS, 2) {
        let mut terminal = Terminal::open(&["play", TWO_WAYS]);
        terminal.sees("more than one solution");
        for (index, _) in TWO_WAYS.match_indices('.') {
            let line = format!("r{}c{}={}", index / 9 + 1, index % 9 + 1, &solution[index..=index]);
            terminal.0.send_line(&line).unwrap();
        }
        terminal.sees("Well done!");
    }
}

#[test]
fn watch_goes_a_key_press_at_a_time() {
    let mut terminal = Terminal::open(&["watch", SMALL, "--step"]);
    terminal.sees("9 moves to come");
    for (key, words) in
        [(" ", "Move 1 of 9"), ("\r", "Move 2 of 9"), ("b", "Move 1 of 9"), ("e", "by logic alone")]
    {
        terminal.press(key);
        terminal.sees(words);
    }
}

#[test]
fn watch_guesses_when_its_techniques_run_out() {
    let shown = Terminal::open(&["watch", PUZZLE, "--pace", "0", "--max-level", "beginner"]).rest();
    assert!(shown.contains("Guess") && shown.contains("Solved in"));
}
