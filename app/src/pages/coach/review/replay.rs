//! The place in a reviewed game that is on show: a move, or a marked moment with its reason.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nonet_core::coach::Objection;
use nonet_core::coach::review::{Mark, MarkKind, Review};
use nonet_core::game::{Game, Play};
use nonet_core::grid::{Candidate, Grid};
use nonet_core::hint::Hint;
use nonet_core::words::paragraph;
use nonet_jobs::{AskHint, AskWhyNot};
use nonet_messages::t;

use super::wording;
use crate::board::{Paint, Scene, Shade};
use crate::browser::worker::Task;
use crate::input::Selection;
use crate::pages::coach::answer::answer_or_cause;
use crate::pages::coach::objection;
use crate::pages::coach::reasoning::Reasoning;
use crate::pages::lesson_board::LessonBoard;
use crate::ui::Playback;

const MOVE_MS: u32 = 450;

#[derive(Clone, Copy)]
pub struct Replay {
    game: StoredValue<Game>,
    pub review: StoredValue<Review>,
    /// The only solution, if the puzzle has only one.
    solution: StoredValue<Option<Grid>>,
    pub lesson_board: LessonBoard,
    pub reasoning: Reasoning,
    pub task: Task,
    frame: RwSignal<usize>,
    play: Memo<Play>,
    /// The mark that is open.
    pub mark: RwSignal<Option<usize>>,
    /// What there is to add about it, once its reason has been looked for.
    remark: RwSignal<String>,
    objection: RwSignal<Option<(Objection, Candidate)>>,
    is_playing: RwSignal<bool>,
}

impl Playback for Replay {
    fn place(self) -> usize {
        self.frame.get()
    }

    fn last_place(self) -> usize {
        self.review.read_value().frames.len() - 1
    }

    fn playing(self) -> RwSignal<bool> {
        self.is_playing
    }

    fn show(self, frame: usize) {
        self.task.cancel();
        self.reasoning.clear();
        self.mark.set(None);
        self.remark.set(String::new());
        self.objection.set(None);
        self.lesson_board.selection.write().cells = Default::default();
        self.frame.set(frame.min(self.last_place()));
    }

    fn jump(self, frame: usize) {
        self.is_playing.set(false);
        self.show(frame);
        self.say();
    }
}

impl Replay {
    pub fn new(game: Game, review: Review) -> Self {
        let finish = if review.level.is_some() { game.replay().finish } else { None };
        let lesson_board = LessonBoard::new(game.puzzle.size());
        let (game, review) = (StoredValue::new(game), StoredValue::new(review));
        let frame = RwSignal::new(0_usize);
        let replay = Self {
            game,
            review,
            solution: StoredValue::new(finish.and_then(|finish| finish.board.parse().ok())),
            lesson_board,
            reasoning: Reasoning::new(),
            task: Task::new(),
            frame,
            play: Memo::new(move |_| {
                review.read_value().frames[frame.get()].of(&game.read_value()).replay()
            }),
            mark: RwSignal::new(None),
            remark: RwSignal::default(),
            objection: RwSignal::new(None),
            is_playing: RwSignal::new(false),
        };
        // The effect holds the timeout, so running again cancels it.
        Effect::new(move |_| {
            let next = frame.get() + 1;
            replay.is_playing.get().then(|| {
                Timeout::new(MOVE_MS, move || {
                    replay.show(next);
                    replay.is_playing.set(next < replay.last_place());
                })
            })
        });
        replay
    }

    /// The play time of what is on show.
    pub fn time(self) -> u64 {
        let review = self.review.read_value();
        self.mark.get().map_or(review.frames[self.frame.get()].time, |mark| review.marks[mark].time)
    }

    pub fn jump_to_time(self, time: u64) {
        let reached = self.review.read_value().frames.partition_point(|frame| frame.time <= time);
        self.jump(reached.saturating_sub(1));
    }

    fn say(self) {
        let (heading, text) = untrack(|| self.caption());
        self.reasoning.say(&t!(coach_card_spoken, heading, text));
    }

    pub fn next_mark(self) -> Option<usize> {
        let marks = &self.review.read_value().marks;
        match self.mark.get() {
            Some(open) => Some(open + 1).filter(|&next| next < marks.len()),
            None => marks.iter().position(|mark| mark.frame >= self.frame.get()),
        }
    }

    /// Goes to a mark, and fetches the proof against a wrong digit, or else the way on.
    pub fn open(self, index: usize) {
        let Mark { kind, frame, known, .. } = self.review.read_value().marks[index].clone();
        self.is_playing.set(false);
        self.show(frame);
        self.mark.set(Some(index));
        let (puzzle, symbols) =
            (self.game.read_value().puzzle.clone(), untrack(|| self.lesson_board.symbols()));
        if let MarkKind::WrongDigit(own) | MarkKind::LostCandidate(own) | MarkKind::Leap(own) = kind
        {
            self.lesson_board.selection.set(Selection::only(own.cell));
        }
        let tell = move |remark: Result<String, String>| {
            self.remark.set(remark.unwrap_or_else(String::from));
            self.say();
        };
        match kind {
            MarkKind::WrongDigit(target) => {
                let job = AskWhyNot { puzzle: puzzle.clone(), known, target, symbols };
                self.task.start(job, move |answer| {
                    tell(answer_or_cause(answer).map(|found| {
                        let text =
                            objection::present(&found, target, &puzzle, symbols, self.reasoning);
                        self.objection.set(Some((found, target)));
                        text
                    }));
                });
            }
            MarkKind::Check => self.say(),
            _ => {
                let start = known.grid(&puzzle);
                self.task.start(AskHint { puzzle, known, symbols }, move |answer| {
                    tell(answer_or_cause(answer.map(|hint| hint.ok_or(()))).map(
                        |hint| match hint {
                            Hint::Steps(lessons) => {
                                self.reasoning.show(start.clone(), lessons);
                                t!(review_way_on).to_owned()
                            }
                            Hint::Choice(_) => t!(review_free_choice).to_owned(),
                            _ => String::new(),
                        },
                    ));
                });
            }
        }
    }

    /// A heading and its text.
    pub fn caption(self) -> (String, String) {
        let (review, symbols) = (self.review.read_value(), self.lesson_board.symbols());
        match (self.mark.get(), self.frame.get()) {
            (Some(index), _) => {
                let mark = &review.marks[index];
                let text = paragraph([wording::detail(mark, symbols), self.remark.get()]);
                (wording::title(mark, symbols), text)
            }
            (None, 0) => wording::summary(&self.game.read_value(), &review),
            (None, frame) => wording::of_move(&self.game.read_value(), &review, frame, symbols),
        }
    }

    pub fn conclusion(self) -> Option<String> {
        let objection = self.objection.read();
        let (found, target) = objection.as_ref()?;
        if !self.reasoning.is_at_conclusion() {
            return None;
        }
        objection::conclusion(found, *target, self.lesson_board.symbols())
    }

    pub fn scene(self) -> Scene {
        let mut scene = self.reasoning.scene(self.lesson_board).unwrap_or_else(|| self.own_board());
        if let Some((found, target)) = &*self.objection.read() {
            objection::draw(found, *target, self.reasoning.is_at_conclusion(), &mut scene);
        }
        let kind = self.mark.get().map(|index| self.review.read_value().marks[index].kind);
        if let Some(MarkKind::LostCandidate(lost)) = kind {
            let look = scene.at(lost.cell);
            if look.value.is_none() && look.paints.is_empty() {
                look.candidates.set(lost.digit, true);
                look.paint(lost.digit, Paint::Extra);
            }
        }
        scene
    }

    /// The board as the player had it, with the cells of the last move lit.
    fn own_board(self) -> Scene {
        let (play, solution) = (self.play.read(), self.solution.read_value());
        let grid = play.grid();
        let mut scene = self.lesson_board.scene_of(&grid);
        let has_strikes = grid.empty_cells().any(|cell| !play.board.square(cell).struck.is_empty());
        for cell in grid.size().cells() {
            let (look, square) = (scene.at(cell), play.tidy.square(cell));
            (look.is_read_only, look.colours) = (true, square.colours);
            if let Some(digit) = look.value {
                look.is_wrong =
                    solution.as_ref().is_some_and(|truth| !truth.holds(cell.with(digit)));
                continue;
            }
            (look.corner, look.centre, look.has_fixed_marks) = (square.corner, square.centre, true);
            if has_strikes && square.notes().is_empty() {
                look.candidates = play.tidy.candidates_left(&grid, cell);
            }
        }
        let game = self.game.read_value();
        let events = self.review.read_value().frames[self.frame.get()].events;
        if let Some(last) = game.log.events()[..events].last()
            && self.mark.get().is_none()
        {
            let touched = game.cells_touched(last.action());
            touched.into_iter().for_each(|cell| scene.at(cell).shade = Some(Shade::Base));
        }
        scene
    }
}
