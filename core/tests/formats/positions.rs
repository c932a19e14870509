//! What is written of a game is the player's position, whatever their notes mean.

use nonet_core::format::{self, Entry, Format, Loss};
use nonet_core::game::{Action, Actor, Board, Change, Colour, Game, GameId, Layer, Moment};
use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Cell, Digit, DigitSet, Grid, Puzzle, Size};
use nonet_core::hint::Knowledge;
use nonet_core::solve::Budget;
use nonet_testkit::data::count;
use nonet_testkit::plain;

use crate::properties::{Dice, readable};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

const WITH_CANDIDATES: [Format; 8] = [
    Format::Sdk,
    Format::PencilMarks,
    Format::Sukaku,
    Format::Hodoku,
    Format::Sudokupad,
    Format::Sudokuwiki,
    Format::Link,
    Format::Save,
];

fn cell(row: usize, col: usize) -> Cell {
    Cell::numbered(row, col).unwrap()
}

fn set(digits: &str) -> DigitSet {
    digits.chars().filter_map(Digit::from_symbol).collect()
}

fn mark(cell: Cell, layer: Layer, digits: DigitSet) -> Change {
    Change::Notes { cell, layer, digits, on: true }
}

fn game_of(puzzle: Puzzle, actions: impl IntoIterator<Item = Action>) -> Game {
    let mut game = Game::new(GameId::new(1), puzzle);
    for action in actions {
        game.record(Actor::new(1), Moment::default(), action);
    }
    game
}

fn classic(changes: &[Change], are_notes_complete: Option<bool>) -> Game {
    let answer = are_notes_complete.map(Action::NotesComplete);
    game_of(CLASSIC.parse().unwrap(), [Action::edit(changes.to_vec())].into_iter().chain(answer))
}

fn seen(game: &Game, strikes: bool) -> Entry {
    let play = game.replay();
    Entry::as_seen(game.clone(), &Knowledge::of(&play, &play.tidy, strikes))
}

fn through(format: Format, entry: &Entry) -> Entry {
    let text = format::write(format, entry).unwrap();
    format::read_one(&text).unwrap_or_else(|error| panic!("{format}: {error}\n{text}"))
}

/// A cell's digit, or else its candidates.
fn possible(grid: &Grid, cell: Cell) -> DigitSet {
    grid.value(cell).map_or(grid.candidates(cell), DigitSet::of)
}

/// Right digits, wrong candidates struck out, and notes. Only complete notes need hold the truth.
fn right_moves(
    dice: &mut Dice,
    puzzle: &Puzzle,
    solution: &Grid,
    is_complete: bool,
) -> Vec<Change> {
    let (size, start) = (puzzle.size(), puzzle.grid());
    let [placing, striking, noting] = [6, 4, 4].map(|most| dice.below(most + 1));
    let mut changes = Vec::new();
    for cell in start.empty_cells() {
        let truth = solution.value(cell).unwrap();
        let mut some = || size.digits().iter().filter(|_| dice.below(2) == 0).collect::<DigitSet>();
        let (struck, notes) = (some().without(truth), some() & start.candidates(cell));
        if dice.below(4) < striking {
            changes.push(mark(cell, Layer::Struck, struck));
        }
        if dice.below(4) < noting {
            let notes = if is_complete { notes | DigitSet::of(truth) } else { notes };
            changes.push(mark(cell, Layer::ALL[dice.below(2)], notes));
        }
        if dice.below(6) < placing {
            changes.push(Change::Digit { cell, digit: Some(truth), was: None });
        }
    }
    changes
}

#[test]
fn a_right_position_keeps_its_solution_and_its_strike_outs_in_every_format() {
    for seed in 0..count(240, 6000) {
        let (mut dice, size) =
            (Dice::new(seed), Size::new([9, 4, 9, 6, 9, 8, 9, 12][seed % 8]).unwrap());
        let request = Request::default().with_size(size).with_seed(seed as u64);
        let puzzle = generate(&request, &mut Budget::unlimited()).unwrap();
        let line = plain::unique_solution(&puzzle.to_string()).unwrap();
        let (solution, answer) = (line.parse().unwrap(), [None, Some(false), Some(true)][seed % 3]);
        let has_whole_notes = answer == Some(true) || dice.below(3) == 0;
        let edit = Action::edit(right_moves(&mut dice, &puzzle, &solution, has_whole_notes));
        let game =
            game_of(puzzle.clone(), [edit].into_iter().chain(answer.map(Action::NotesComplete)));
        let board = game.replay().tidy;
        let mut linked = Entry::at_position(puzzle, board.clone());
        linked.game = Some(game.clone());
        for entry in [seen(&game, false), seen(&game, true), game.into(), linked] {
            for format in readable(size) {
                let (read, context) = (through(format, &entry), format!("seed {seed}, {format}"));
                assert_eq!(
                    plain::unique_solution(&read.puzzle.to_string()).as_ref(),
                    Some(&line),
                    "{context}"
                );
                let grid = read.grid();
                for truth in solution.filled() {
                    let (left, square) = (possible(&grid, truth.cell), board.square(truth.cell));
                    assert!(left.contains(truth.digit), "{context}, {}", truth.cell);
                    // Under a full grid, a pencil-mark grid is read as the puzzle's solution.
                    if WITH_CANDIDATES.contains(&format) && !entry.grid().is_full() {
                        assert!((left & square.struck).is_empty(), "{context}, {}", truth.cell);
                        assert!(square.digit.is_none() || left.len() == 1, "{context}");
                    }
                }
            }
        }
    }
}

#[test]
fn corner_notes_are_not_a_cells_candidates() {
    let ones = [cell(1, 3), cell(3, 1)].map(|cell| mark(cell, Layer::Corner, set("1")));
    for format in WITH_CANDIDATES {
        let grid = through(format, &classic(&ones, None).into()).grid();
        assert_eq!([cell(1, 3), cell(3, 1)].map(|c| grid.candidates(c)), [set("124"), set("12")]);
    }
}

#[test]
fn notes_are_candidates_if_the_player_says_so_or_if_they_look_it_and_hold_the_solution() {
    // The solution has 4 in r1c3, whose peers allow 1, 2 and 4.
    for (layer, notes, answer, expected) in [
        (Layer::Corner, "14", None, "124"),
        (Layer::Corner, "14", Some(true), "14"),
        (Layer::Corner, "12", Some(true), "12"),
        (Layer::Centre, "14", None, "14"),
        (Layer::Centre, "12", None, "124"),
        (Layer::Centre, "14", Some(false), "124"),
    ] {
        let entry = Entry::from(classic(&[mark(cell(1, 3), layer, set(notes))], answer));
        let grid = through(Format::Hodoku, &entry).grid();
        assert_eq!(grid.candidates(cell(1, 3)), set(expected), "{layer:?} {notes} {answer:?}");
    }
    let play = classic(&[], None).replay();
    let mut filled = play.fill_notes(&play.tidy, Layer::Corner);
    filled.push(Change::Notes {
        cell: cell(1, 3),
        layer: Layer::Corner,
        digits: set("2"),
        on: false,
    });
    assert_eq!(Entry::from(classic(&filled, None)).grid().candidates(cell(1, 3)), set("14"));
}

#[test]
fn shown_candidates_are_written_for_every_cell_whatever_the_notes() {
    let marks =
        [mark(cell(1, 3), Layer::Struck, set("2")), mark(cell(3, 1), Layer::Centre, set("1"))];
    let entry = seen(&classic(&marks, None), true);
    let text = format::write(Format::Sdk, &entry).unwrap();
    let (_, listed) = text.split_once("[PencilMarks]\n").unwrap();
    assert!(listed.starts_with(",,14,26,,2468,1489,1249,248\n"), "{text}");
    assert_eq!(listed.split([',', '\n']).filter(|digits| !digits.is_empty()).count(), 51);
    for format in WITH_CANDIDATES {
        let read = through(format, &entry);
        assert_eq!(read.grid().candidates(cell(3, 1)), set("12"), "{format}");
        assert_eq!(read.shows_candidates, matches!(format, Format::Link | Format::Save));
    }
}

#[test]
fn a_files_candidates_stay_ruled_out_in_the_game_that_it_starts() {
    let entry = format::read_one(&format!(":0000:x:{CLASSIC}:213 413::")).unwrap();
    let board = entry.board();
    let square = board.square(cell(1, 3));
    assert_eq!((square.centre, square.struck), (set("1"), set("24")));
    let game = game_of(entry.puzzle.clone(), board.import());
    assert_eq!(game.imported_board(), Some(board));
    assert!(game.is_untouched());
    assert!(seen(&game, true).grid() == entry.grid());
}

#[test]
fn a_few_pencil_marks_that_leave_no_solution_are_read_as_notes() {
    let marks = format!(",,1,,,,,,\n,,,,,,,,\n1,,,,,,,,\n{}", ",,,,,,,,\n".repeat(6));
    let text = format!("[Puzzle]\n{}[PencilMarks]\n{marks}", crate::grid(CLASSIC, ".", ""));
    let entry = format::read_one(&text).unwrap();
    assert!(entry.grid() == CLASSIC.parse().unwrap());
    assert_eq!(entry.board().square(cell(1, 3)).notes(), set("1"));
}

#[test]
fn a_board_needs_its_candidates_shown_if_most_of_its_work_is_strike_outs() {
    let needs = |marks: &[Change]| {
        let mut board = Board::new(Size::NINE);
        marks.iter().for_each(|mark| board.apply(mark));
        board.needs_candidates(&CLASSIC.parse().unwrap())
    };
    let struck = mark(cell(1, 3), Layer::Struck, set("2"));
    let [one, other] = [cell(3, 1), cell(2, 2)].map(|cell| mark(cell, Layer::Corner, set("2")));
    assert!(needs(&[struck]) && needs(&[struck, one]));
    assert!(!needs(&[]) && !needs(&[one]) && !needs(&[struck, one, other]));
}

#[test]
fn each_format_says_what_it_leaves_out() {
    let entry = Entry::from(classic(
        &[
            Change::Digit { cell: cell(1, 3), digit: Digit::new(4), was: None },
            mark(cell(3, 1), Layer::Corner, set("1")),
            Change::Colour { cell: cell(1, 1), colour: Colour::new(2).unwrap(), on: true },
        ],
        None,
    ));
    let (notes, colours, history) = (Loss::PartialNotes, Loss::Colours, Loss::History);
    assert_eq!(Format::Save.losses(&entry), []);
    assert_eq!(Format::Svg.losses(&entry), [Loss::Marks]);
    assert_eq!(Format::Hodoku.losses(&entry), [notes, colours, history]);
    assert_eq!(Format::Sukaku.losses(&entry), [Loss::DigitsBecomeClues, notes, colours, history]);
    for format in readable(Size::NINE) {
        let drops_digits = through(format, &entry).grid().value(cell(1, 3)).is_none();
        assert_eq!(format.losses(&entry).contains(&Loss::Everything), drops_digits, "{format}");
        assert_eq!(format.losses(&entry.puzzle.clone().into()), [], "{format}");
    }
}
