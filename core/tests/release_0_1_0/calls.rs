//! The main calls, with answers that the release gave or that the plain solver gives.

use nonet_core::analyse::{SolutionCount, Symmetry, analyse};
use nonet_core::format::{self, Format};
use nonet_core::game::sync::{Reply, Upload};
use nonet_core::game::{Action, Actor, Board, Game, GameId, Moment};
use nonet_core::generate::{ClueRange, GenerateError, Request, generate};
use nonet_core::grid::{Cell, Digit, Grid, Puzzle, Symbols};
use nonet_core::hint::{Hint, Knowledge, Marking, hint};
use nonet_core::logic::{Ladder, Level, LogicSolver, Technique};
use nonet_core::record::{Date, Times};
use nonet_core::solve::{self, Budget, ExactSolver, Outcome, Solutions, Solver, Undecided};
use nonet_core::worksheet::{Options, Worksheet};
use nonet_core::{coach, draw, rate};
use nonet_testkit::plain;

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SMALL: &str = ".321..3..4..21..";

fn budget() -> Budget {
    Budget::new(60 * Budget::SECOND)
}

fn puzzle(line: &str) -> Puzzle {
    line.parse().unwrap()
}

/// A method that `Solver` gained without a default would break this.
struct OwnSolver;

impl Solver for OwnSolver {
    fn solve(&self, grid: &mut Grid, budget: &mut Budget) -> Result<Outcome, Undecided> {
        ExactSolver.solve(grid, budget)
    }
}

#[test]
fn solving() {
    let solution = plain::unique_solution(EASY).unwrap();
    let logic = LogicSolver { ladder: Ladder::teaching(), unique: true };
    for solver in [&ExactSolver as &dyn Solver, &logic, &OwnSolver] {
        let mut grid = puzzle(EASY).grid();
        assert_eq!(solver.solve(&mut grid, &mut budget()), Ok(Outcome::Solved));
        assert_eq!(grid.to_string(), solution);
    }
    let found = solve::puzzle_solutions(&puzzle(EASY), &mut budget());
    assert_eq!(found, Solutions::Unique(puzzle(&solution)));
    let empty = "................".parse().unwrap();
    assert_eq!(solve::count_solutions(&empty, 1000, &mut budget()), Ok(288));
}

#[test]
fn rating_and_analysing() {
    let easy = puzzle(EASY);
    assert_eq!(rate::level(&easy, Level::Extreme, &mut budget()), Ok(Some(Level::Beginner)));
    assert_eq!(rate::explainer_rating(&easy, &mut budget()).unwrap().to_string(), "1.2");
    let analysis = analyse(&easy, &mut budget());
    assert_eq!((analysis.solutions, analysis.clues), (SolutionCount::Unique, 30));
    assert_eq!(analysis.symmetry, [Symmetry::Rotate180]);
}

#[test]
fn generating() {
    let request = Request::default().with_level(Level::Medium).with_symmetry(Symmetry::Rotate180);
    let line = generate(&request, &mut budget()).unwrap().to_string();
    assert!(plain::unique_solution(&line).is_some());
    assert!(line.chars().zip(line.chars().rev()).all(|(a, b)| (a == '.') == (b == '.')));
    let too_few = request.with_clues(ClueRange::exactly(16));
    assert!(matches!(generate(&too_few, &mut budget()), Err(GenerateError::Refused(_))));
}

#[test]
fn hinting_and_coaching() {
    let easy = puzzle(EASY);
    let known =
        Knowledge { board: Board::new(easy.size()), marking: Marking::None, taught: vec![] };
    let Ok(Hint::Steps(lessons)) = hint(&easy, &known, Symbols::Letters, &mut budget()) else {
        panic!("a blank board has a next step");
    };
    let (step, solution) = (&lessons[0].step, puzzle(&plain::unique_solution(EASY).unwrap()));
    assert_eq!(step.technique, Technique::HiddenSingle);
    assert_eq!(solution.given(step.place[0].cell), Some(step.place[0].digit));

    let five = |cell: Cell| cell.with(Digit::new(5).unwrap());
    let why = coach::why_not(&easy, &known, five(Cell::new(0, 2)), Symbols::Letters, &mut budget());
    assert_eq!(why, Ok(coach::Objection::Clash(five(Cell::new(0, 0)))));
}

#[test]
fn playing_syncing_and_saving() {
    let mut phone = Game::new(GameId::new(1), puzzle(SMALL));
    let mut server = phone.clone();
    for (game, actor, row, digit) in [(&mut phone, 7, 0, 4), (&mut server, 8, 1, 1)] {
        let changes = game.replay().enter(&[Cell::new(row, 0)], Digit::new(digit));
        game.record(Actor::new(actor), Moment::default(), Action::edit(changes));
    }
    let upload = Upload::of(&phone, phone.log.events().to_vec());
    server.log.merge(upload.events);
    let merged = Reply::to(upload.digest, &server.log).merge_into(&mut phone.log);
    assert_eq!((merged.received.len(), merged.to_send.len()), (1, 0));
    assert_eq!(phone.replay().grid().to_string(), "43211.3..4..21..");
    assert_eq!(format::read_save(&format::write_save(&[phone])), Ok(vec![Ok(server)]));
}

#[test]
fn reading_writing_and_printing() {
    let entry = format::read_one(". 3 | 2 1\n. . | 3 .\n----+----\n. 4 | . .\n2 1 | . .").unwrap();
    assert_eq!(entry.puzzle.to_string(), SMALL);
    assert_eq!(format::write(Format::Csv, &entry).unwrap(), "0,3,2,1\n0,0,3,0\n0,4,0,0\n2,1,0,0\n");
    assert_eq!(Puzzle::from_code("zChheUw"), Ok(puzzle("4.1....22....3.4")));
    assert!(draw::svg(&entry.grid()).contains("<svg"));
    let sheet = Worksheet::new(&[entry.puzzle], &Options::default(), &mut budget()).unwrap();
    assert_eq!(sheet.page_count(), 2);
    assert!(sheet.pdf().starts_with(b"%PDF-"));
}

#[test]
fn dates_and_times() {
    let leap_day = "2024-02-28".parse::<Date>().unwrap().next();
    assert_eq!(
        (leap_day.to_string().as_str(), leap_day.weekday_name()),
        ("2024-02-29", "Thursday")
    );
    assert_eq!(Times::of(&[30, 10, 20]), Some(Times { solved: 3, best: 10, median: 20 }));
}
