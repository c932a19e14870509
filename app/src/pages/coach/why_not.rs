//! "Why not?": the player picks a digit in their game, and gets a proof against it.

use leptos::prelude::*;
use nonet_core::coach::Objection;
use nonet_core::game::{Change, GameId, Layer};
use nonet_core::grid::{Candidate, Cell, Digit, DigitSet};
use nonet_core::hint::Marking;
use nonet_jobs::AskWhyNot;
use nonet_messages::t;

use super::answer::answer_or_cause;
use super::helped_game::HelpedGame;
use super::links::with_linked_game;
use super::objection;
use super::reasoning::Reasoning;
use crate::board::{self, Scene, Words};
use crate::browser::storage_area::StorageArea;
use crate::browser::worker::Task;
use crate::input::{Command, Selection};
use crate::navigation::use_query;
use crate::pages::lesson_board::{LessonBoard, Pressed};
use crate::shell::Shell;
use crate::storage::SharedGame;
use crate::ui::{Announcer, Progress, button, use_announcer, words_ref};

/// `/why/{game}`, with `?cell={index}` to start at a cell.
#[component]
pub fn WhyNot() -> impl IntoView {
    with_linked_game(screen)
}

#[derive(Clone, Copy)]
struct WhyNotState {
    game: HelpedGame,
    lesson_board: LessonBoard,
    reasoning: Reasoning,
    task: Task,
    announcer: Announcer,
    target: RwSignal<Option<Candidate>>,
    objection: RwSignal<Option<Objection>>,
    lead: RwSignal<String>,
    /// Whether only the claim of a long proof is on show, and none of its steps yet.
    is_at_claim: RwSignal<bool>,
}

/// The tab's last game, and its questions that have been counted as hints.
const COUNTED_KEY: &str = "nonet.questions.v1";

impl WhyNotState {
    fn new(game: SharedGame) -> Self {
        let game = HelpedGame::new(game);
        let state = Self {
            game,
            lesson_board: LessonBoard::new(game.puzzle().size()),
            reasoning: Reasoning::new(),
            task: Task::new(),
            announcer: use_announcer(),
            target: RwSignal::new(None),
            objection: RwSignal::new(None),
            lead: RwSignal::new(t!(why_not_instructions).to_owned()),
            is_at_claim: RwSignal::new(false),
        };
        let on_change = move |_: &_, _: Option<&_>, _: Option<()>| {
            if state.target.get_untracked().is_some() {
                state.clear_answer();
                state.tell(t!(why_not_game_changed).to_owned());
            }
        };
        Effect::watch(move || game.known.track(), on_change, false);
        state
    }

    /// The player's digit in the cell, or else all that the digits around it allow.
    fn askable_digits(self, cell: Cell) -> DigitSet {
        let play = self.game.play.read();
        play.board.square(cell).digit.map_or_else(|| play.grid().candidates(cell), DigitSet::of)
    }

    fn clear_answer(self) {
        self.task.cancel();
        self.reasoning.clear();
        self.target.set(None);
        self.is_at_claim.set(false);
        self.objection.set(None);
        self.lead.set(t!(why_not_instructions).to_owned());
    }

    fn ask(self, digit: Digit) {
        let Some(cell) = self.lesson_board.selection.get_untracked().single() else { return };
        let (target, symbols) = (cell.with(digit), untrack(|| self.lesson_board.symbols()));
        let (puzzle, known) = (self.game.puzzle(), self.game.known.get_untracked());
        self.clear_answer();
        if puzzle.given(cell).is_some() {
            return self.tell(t!(why_not_given, cell));
        }
        self.target.set(Some(target));
        self.lead.set(String::new());
        let job = AskWhyNot { puzzle: puzzle.clone(), known, target, symbols };
        self.task.start(job, move |answer| {
            let lead = answer_or_cause(answer).map_or_else(String::from, |found| {
                if !matches!(found, Objection::NoSolution | Objection::Excluded) {
                    self.count_as_hint(target);
                }
                let lead = objection::present(&found, target, &puzzle, symbols, self.reasoning);
                self.is_at_claim
                    .set(matches!(&found, Objection::Proof(proof) if proof.lessons.len() > 1));
                self.objection.set(Some(found));
                lead
            });
            self.tell(lead);
        });
    }

    fn tell(self, lead: String) {
        match self.is_at_claim.get_untracked() {
            true => self.announcer.say(lead.clone()),
            false => self.reasoning.say(&lead),
        }
        self.lead.set(lead);
    }

    fn start_steps(self) {
        self.is_at_claim.set(false);
        self.tell(String::new());
        board::focus_cursor();
    }

    fn count_as_hint(self, target: Candidate) {
        let stored = StorageArea::Tab.read::<(GameId, Vec<Candidate>)>(COUNTED_KEY);
        let mut counted =
            stored.filter(|(id, _)| *id == self.game.id()).map(|it| it.1).unwrap_or_default();
        if !counted.contains(&target) {
            counted.push(target);
            StorageArea::Tab.write(COUNTED_KEY, &(self.game.id(), counted));
            self.game.count_hint();
        }
    }

    /// How to take a disproved digit or mark off the player's board, if it shows there.
    fn correction(self) -> Option<(&'static str, Vec<Change>)> {
        let Candidate { cell, digit } = self.target.get()?;
        let is_false =
            matches!(*self.objection.read(), Some(Objection::Proof(_) | Objection::Clash(_)));
        if !is_false || !self.game.is_in_progress() {
            return None;
        }
        let known = self.game.known.read();
        let square = known.board.square(cell);
        if square.digit == Some(digit) {
            return Some((t!(why_not_erase), self.game.play.read().enter(&[cell], None)));
        }
        let is_listed = known.marking == Marking::Candidates && !square.struck.contains(digit);
        let digits = DigitSet::of(digit);
        let strike = |layer| Change::Notes { cell, layer, digits, on: layer == Layer::Struck };
        (square.digit.is_none() && (is_listed || square.notes().contains(digit)))
            .then(|| (t!(why_not_cross_out), Layer::ALL.map(strike).to_vec()))
    }

    fn scene(self) -> Scene {
        if let (true, Some(Objection::Proof(proof)), Some(target)) =
            (self.is_at_claim.get(), &*self.objection.read(), self.target.get())
        {
            let mut scene = self.lesson_board.scene_of(&proof.start.grid(&self.game.puzzle()));
            objection::draw_claim(proof, target, &mut scene);
            return scene;
        }
        let mut scene = self.reasoning.scene(self.lesson_board).unwrap_or_else(|| {
            let grid = self.game.known.read().grid(&self.game.puzzle());
            let mut scene = self.lesson_board.scene_of(&grid);
            scene.show_candidates(&grid);
            scene
        });
        if let (Some(found), Some(target)) = (&*self.objection.read(), self.target.get()) {
            objection::draw(found, target, self.reasoning.is_at_conclusion(), &mut scene);
        }
        scene
    }
}

fn screen(game: SharedGame) -> AnyView {
    let state = WhyNotState::new(game);
    let WhyNotState { lesson_board, reasoning, .. } = state;
    let first = use_query().read().get_str("cell").and_then(|index| index.parse().ok());
    if let Some(index) = first.filter(|&index: &usize| index < lesson_board.size.cell_count()) {
        lesson_board.selection.set(Selection::only(lesson_board.size.cell(index)));
    }
    lesson_board.listen(move |key| match key {
        Pressed::Digit(digit) => {
            state.ask(digit);
            true
        }
        Pressed::Other(Command::Walk { .. }) if state.is_at_claim.get_untracked() => {
            state.start_steps();
            true
        }
        Pressed::Other(command) => reasoning.run_command(command),
    });
    let heading = move || {
        let Some(Candidate { cell, digit }) = state.target.get() else {
            return t!(why_not_title).to_owned();
        };
        t!(why_not_heading, digit = lesson_board.symbols().show(digit), cell)
    };
    let lead = move || {
        (!reasoning.is_walking()).then(|| Words::plain(&state.lead.read()).view(lesson_board.size))
    };
    let conclusion = move || {
        let target = state.target.get()?;
        if !reasoning.is_at_conclusion() {
            return None;
        }
        objection::conclusion(state.objection.read().as_ref()?, target, lesson_board.symbols())
    };
    let correction = move || {
        let (label, changes) = state.correction()?;
        Some(button("button primary", label, move || state.game.apply(changes.clone())))
    };
    let is_at_claim = Memo::new(move |_| state.is_at_claim.get());
    let controls = move || match is_at_claim.get() {
        true => button("button", t!(hint_show_reason), move || state.start_steps()),
        false => untrack(|| reasoning.controls()),
    };
    view! {
        <Shell title=t!(why_not_title) layout="play desk coach">
            <div class="status"><a href=move || state.game.address()>{t!(shell_back_to_game)}</a></div>
            {lesson_board.board(move || state.scene(), move |gesture| lesson_board.select(gesture))}
            <div class="side">
                {digit_buttons(state)}
                <section class="card hint caption" aria-label=t!(why_not_answer)>
                    <div class="words" tabindex="0" node_ref=words_ref()>
                        <h2>{heading}</h2>
                        <p>{lead}</p>
                        {move || (!is_at_claim.get()).then(|| untrack(|| reasoning.words(true)))}
                        <p>{conclusion}</p>
                        <Progress task=state.task label=t!(why_not_searching) on_cancel=move || state.clear_answer() />
                    </div>
                    <div class="actions">{controls} {correction}</div>
                </section>
                {lesson_board.zoom.buttons(lesson_board.size)}
            </div>
        </Shell>
    }
    .into_any()
}

/// The digits that can be asked about in the chosen cell. The answer stays while the cursor
/// explores the proof.
fn digit_buttons(state: WhyNotState) -> AnyView {
    let lesson_board = state.lesson_board;
    let cell = Memo::new(move |_| lesson_board.selection.read().single());
    let keys = move || {
        let Some(cell) = cell.get() else { return t!(why_not_choose_cell).into_any() };
        let key = move |digit: Digit| {
            let symbol = lesson_board.symbols().show(digit);
            let label = t!(why_not_digit_label, digit = symbol);
            let is_asked = move || (state.target.get() == Some(cell.with(digit))).to_string();
            view! {
                <button type="button" aria-label=label aria-pressed=is_asked on:click=move |_| state.ask(digit)>
                    {symbol}
                </button>
            }
        };
        match state.askable_digits(cell) {
            _ if state.game.puzzle().given(cell).is_some() => {
                t!(why_not_given, cell).into_any()
            }
            digits if digits.is_empty() => t!(why_not_no_candidates, cell).into_any(),
            digits => {
                view! { <span>{t!(why_not_before_digits)}</span> {digits.iter().map(key).collect_view()} }.into_any()
            }
        }
    };
    view! { <div class="picks" role="group" aria-label=t!(why_not_digits)>{keys}</div> }.into_any()
}
