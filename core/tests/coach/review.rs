//! Scripted games, whose stalls, mistakes, hints and leaps are known.

use nonet_core::coach::review::{MarkKind, Review, review};
use nonet_core::game::{Action, Actor, Cause, Game, GameId, Layer, Moment};
use nonet_core::generate::{Request, generate};
use nonet_core::grid::{Candidate, Cell, Grid, Puzzle, Variant};
use nonet_core::logic::{Ladder, Level, Position, Step, Technique};
use nonet_core::solve::Budget;
use nonet_testkit::{data, plain};

use crate::{candidate, generated, solution_of};

/// Its solution starts 935 874 612, 412 653 897, 768 129 453.
const EASY: &str =
    "9..87.6.....6...9...8..9.5.....915.435.....811.758.....2.7..9...7...5.....4.18..6";
const HARD: &str =
    ".......3.94..65.82....1...96.1..9..5..2...9..7..5..3.12...5....36.72..94.9.......";
/// Singles solve it, but for one XY-Wing.
const ONE_WING: &str =
    "6.........1.3....55......7.3..4...9....8.936.27.....5....5..4....7...6..9...2....";
/// The usual time over a move, in seconds.
const PACE: u32 = 5;

struct Script {
    game: Game,
    seconds: u64,
}

impl Script {
    fn new(puzzle: Puzzle) -> Self {
        Self { game: Game::new(GameId::new(1), puzzle), seconds: 0 }
    }

    fn act(&mut self, seconds: u32, action: Action) {
        self.seconds += u64::from(seconds);
        self.game.record(Actor::new(1), Moment { at: 0, played: 1000 * seconds }, action);
    }

    fn enter(&mut self, seconds: u32, Candidate { cell, digit }: Candidate) {
        self.act(seconds, Action::edit(self.game.replay().enter(&[cell], Some(digit))));
    }

    fn toggle(&mut self, seconds: u32, layer: Layer, Candidate { cell, digit }: Candidate) {
        let play = self.game.replay();
        self.act(seconds, Action::edit(play.toggle(&play.tidy, &[cell], layer, digit)));
    }

    fn undo(&mut self, seconds: u32) {
        self.act(seconds, self.game.undo().unwrap());
    }

    fn path(&self) -> Vec<Step> {
        let position = Position::new(self.game.replay().grid(), true);
        Ladder::teaching().path(position, &mut Budget::unlimited()).steps
    }

    /// Writes the digits of these steps, and keeps their eliminations in the head.
    fn follow(&mut self, steps: &[Step]) {
        steps.iter().flat_map(|step| &step.place).for_each(|&digit| self.enter(PACE, digit));
    }

    fn finish(&mut self) -> Review {
        self.follow(&self.path());
        self.act(0, self.game.replay().finishing(1000 * self.seconds, "2026-01-01").unwrap());
        self.review()
    }

    fn review(&self) -> Review {
        review(&self.game, &mut Budget::new(2 * Budget::SECOND)).unwrap().expect("a finished game")
    }
}

/// Each mark with its time in seconds.
fn timeline(review: &Review) -> Vec<(u64, MarkKind)> {
    review.marks.iter().map(|mark| (mark.time / 1000, mark.kind)).collect()
}

fn drills(review: &Review) -> Vec<Technique> {
    review.suggestions.iter().map(|suggestion| suggestion.drill).collect()
}

#[test]
fn a_steady_game_by_the_book_has_no_marks_at_any_level() {
    for seed in 0..data::count(3, 100) as u64 {
        for level in Level::ALL {
            let mut script = Script::new(generated(9, level, seed));
            let review = script.finish();
            assert_eq!(timeline(&review), [], "{level} {}", script.game.puzzle);
            assert_eq!((review.level, review.time), (Some(level), 1000 * script.seconds));
            assert_eq!(review.frames.len(), 82 - script.game.puzzle.clue_count());
            assert!(matches!(drills(&review)[..], [next] if next.level() >= level));
        }
    }
}

#[test]
fn a_pattern_counts_though_other_eliminations_would_spoil_it() {
    let line = "2.3......6...8.....84..2..1...89...5..1.4..3.4..7....2.7....968...9........15....";
    assert_eq!(timeline(&Script::new(line.parse().unwrap()).finish()), []);
}

#[test]
fn other_sizes_are_reviewed_too() {
    for side in [6, 12, 16] {
        let mut script = Script::new(generated(side, Level::Medium, 0));
        script.act(60, Action::Hint);
        let review = script.finish();
        assert_eq!(timeline(&review), [(0, MarkKind::Stall(65_000)), (60, MarkKind::Hint)]);
        assert!(review.unchecked == 0 && review.marks[0].way_on.is_some());
    }
}

#[test]
fn a_stall_is_marked_with_the_step_that_was_there() {
    let mut script = Script::new(ONE_WING.parse().unwrap());
    let path = script.path();
    let stuck = path.iter().position(|step| step.place.is_empty()).unwrap();
    script.follow(&path[..stuck]);
    let (since, board) = (script.seconds, script.game.replay().grid());
    // Neither a pause nor a lone note ends a stall.
    script.act(100, Action::Time);
    script.toggle(20, Layer::Corner, path[stuck + 1].place[0]);
    script.enter(80, path[stuck + 1].place[0]);
    script.follow(&path[stuck + 2..]);
    let review = script.finish();

    assert_eq!(timeline(&review), [(since, MarkKind::Stall(200_000))]);
    let mark = &review.marks[0];
    assert_eq!(mark.way_on, Some(Technique::XyWing));
    assert_eq!(mark.known.grid(&script.game.puzzle), board);
    assert_eq!(review.frames[mark.frame].of(&script.game).replay().grid(), board);
    assert_eq!(drills(&review), [Technique::XyWing]);
    assert!(review.suggestions[0].text.contains("stuck for 3:20"));
}

#[test]
fn steady_pencil_marking_is_no_stall_but_the_wait_before_it_is() {
    for (wait, expected) in [(8, vec![]), (90, vec![(0, MarkKind::Stall(90_000))])] {
        let mut script = Script::new(EASY.parse().unwrap());
        let grid = script.game.puzzle.grid();
        let notes =
            grid.empty_cells().map(|cell| cell.with(grid.candidates(cell).first().unwrap()));
        for (index, note) in notes.take(20).enumerate() {
            script.toggle(if index == 0 { wait } else { 8 }, Layer::Corner, note);
        }
        assert_eq!(timeline(&script.finish()), expected);
    }
}

#[test]
fn a_gesture_is_one_mistake_in_the_review_as_at_the_finish() {
    let mut script = Script::new(EASY.parse().unwrap());
    let wrong = [candidate(1, 2, 7), candidate(1, 3, 7), candidate(2, 1, 7)];
    let changes = script.game.replay().enter(&wrong.map(|it| it.cell), Some(wrong[0].digit));
    script.act(PACE, Action::edit(changes));
    script.undo(PACE);
    assert_eq!(timeline(&script.finish()), [(5, MarkKind::WrongDigit(wrong[0]))]);
    assert_eq!(script.game.mistakes(&solution_of(&script.game.puzzle)), 1);
}

#[test]
fn a_slow_and_even_pace_is_no_stall() {
    let mut script = Script::new(EASY.parse().unwrap());
    script.path().iter().for_each(|step| script.enter(70, step.place[0]));
    assert_eq!(timeline(&script.finish()), []);
}

#[test]
fn mistakes_and_help_are_marked_even_if_undone_but_not_after_the_finish() {
    let mut script = Script::new(EASY.parse().unwrap());
    let (quiet, clashing, truth) = (candidate(1, 2, 1), candidate(1, 3, 9), candidate(1, 2, 3));
    script.enter(2, quiet);
    script.act(2, Action::Check);
    script.undo(2);
    script.enter(2, clashing);
    script.undo(2);
    script.toggle(2, Layer::Struck, truth);
    script.undo(2);
    script.act(2, Action::Hint);
    let changes = script.game.replay().reveal(&[truth.cell], &solution_of(&script.game.puzzle));
    script.act(2, Action::Edit { changes, cause: Some(Cause::Reveal) });
    let review = script.finish();

    use MarkKind::*;
    let expected = [
        (2, WrongDigit(quiet)),
        (4, Check),
        (8, WrongDigit(clashing)),
        (12, LostCandidate(truth)),
        (16, Hint),
        (18, Reveal),
    ];
    assert_eq!(timeline(&review), expected);
    let wrong_digits: Vec<usize> = review.marks.iter().map(|mark| mark.wrong_digits).collect();
    assert_eq!(wrong_digits, [0, 1, 0, 0, 0, 0]);
    assert_eq!(drills(&review), [Technique::HiddenSingle, Technique::NakedSingle]);

    script.enter(2, quiet);
    script.act(2, Action::Hint);
    assert_eq!(script.review(), review);
}

#[test]
fn a_stall_behind_a_wrong_digit_is_not_blamed_on_a_technique() {
    let mut script = Script::new(EASY.parse().unwrap());
    script.enter(PACE, candidate(1, 3, 9));
    script.undo(300);
    let review = script.finish();
    assert_eq!(timeline(&review)[0], (0, MarkKind::Stall(310_000)));
    assert_eq!(review.marks[0].wrong_digits, 1);
    assert_eq!(drills(&review), [Technique::NakedSingle]);
}

#[test]
fn taking_a_true_digit_out_of_complete_notes_is_a_mistake() {
    let mut script = Script::new(EASY.parse().unwrap());
    let play = script.game.replay();
    let changes = play.fill_notes(&play.tidy, Layer::Centre);
    script.act(1, Action::Edit { changes, cause: Some(Cause::Fill) });
    script.toggle(1, Layer::Centre, candidate(1, 2, 1));
    script.toggle(1, Layer::Centre, candidate(1, 2, 3));
    assert_eq!(timeline(&script.finish()), [(3, MarkKind::LostCandidate(candidate(1, 2, 3)))]);
}

/// Whether the digits on the board leave the cell one digit, or the digit one cell of a house.
fn is_plain_single(grid: &Grid, Candidate { cell, digit }: Candidate) -> bool {
    let size = grid.size();
    let is_only_place = |house: &Vec<usize>| {
        let cells = house.iter().map(|&index| size.cell(index));
        cells.filter(|&other| grid.is_candidate(other, digit)).eq([cell])
    };
    grid.candidates(cell).len() == 1 || plain::houses(size.get()).iter().any(is_only_place)
}

#[test]
fn in_an_easy_puzzle_the_leaps_are_the_digits_that_were_no_singles() {
    let puzzle: Puzzle = EASY.parse().unwrap();
    let mut script = Script::new(puzzle.clone());
    let mut expected = Vec::new();
    for truth in solution_of(&puzzle).filled().filter(|c| puzzle.given(c.cell).is_none()) {
        let is_leap = !is_plain_single(&script.game.replay().grid(), truth);
        script.enter(PACE, truth);
        expected.extend(is_leap.then_some((script.seconds, MarkKind::Leap(truth))));
    }
    assert!(expected.len() > 5);
    assert_eq!(timeline(&script.finish()), expected);
}

#[test]
fn a_lucky_guess_in_a_hard_puzzle_is_a_leap_and_a_revealed_cell_is_not() {
    let puzzle: Puzzle = HARD.parse().unwrap();
    let (solution, start) = (solution_of(&puzzle), puzzle.grid());
    let cell = start.empty_cells().max_by_key(|&cell| start.candidates(cell).len()).unwrap();
    let guess = cell.with(solution.value(cell).unwrap());
    let mut script = Script::new(puzzle.clone());
    script.enter(PACE, guess);
    assert_eq!(timeline(&script.finish()), [(5, MarkKind::Leap(guess))]);

    let mut script = Script::new(puzzle);
    let changes = script.game.replay().reveal(&[cell], &solution);
    script.act(PACE, Action::Edit { changes, cause: Some(Cause::Reveal) });
    assert_eq!(timeline(&script.finish()), [(5, MarkKind::Reveal)]);
}

#[test]
fn a_digit_of_another_solution_is_no_mistake() {
    let line = "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
    let both: Vec<Grid> = plain::solutions(line, 2).iter().map(|s| s.parse().unwrap()).collect();
    let mut script = Script::new(line.parse().unwrap());
    let open: Vec<Cell> = script.game.puzzle.grid().empty_cells().collect();
    script.enter(PACE, candidate(2, 7, 9));
    for solution in both {
        open.iter().for_each(|&c| script.enter(PACE, c.with(solution.value(c).unwrap())));
    }
    let review = script.finish();
    assert_eq!(review.level, None);
    assert_eq!(timeline(&review), [(5, MarkKind::WrongDigit(candidate(2, 7, 9)))]);
}

#[test]
fn a_game_without_a_finish_has_no_review() {
    let mut script = Script::new(EASY.parse().unwrap());
    script.enter(PACE, candidate(1, 2, 3));
    assert_eq!(review(&script.game, &mut Budget::unlimited()), Ok(None));
}

#[test]
fn every_kind_is_reviewed_and_a_jigsaw_by_its_own_regions() {
    for &variant in Variant::GENERATED {
        let request = Request::default().with_rules([variant]).with_level(Level::Medium);
        let puzzle = generate(&request.with_seed(1), &mut Budget::unlimited()).unwrap();
        let mut script = Script::new(puzzle);
        assert_eq!(script.finish().level, Some(Level::Medium), "{variant:?}");
        let line = script.game.replay().finish.unwrap().board;
        assert_eq!(line.parse::<Grid>().unwrap().is_solved(), variant != Variant::Jigsaw);
    }
}
