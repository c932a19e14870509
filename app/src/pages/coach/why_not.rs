//! "Why not?": the player picks a digit in their game, and gets a proof against it.

use leptos::prelude::*;
use nonet_core::coach::Objection;
use nonet_core::game::{Action, Cause, Change, Layer, Play};
use nonet_core::grid::{Candidate, Cell, Digit, DigitSet};
use nonet_core::hint::{Knowledge, Marking};
use nonet_jobs::AskWhyNot;

use super::reasoning::Reasoning;
use super::{objection, settled, with_linked_game};
use crate::board::Scene;
use crate::browser::worker::Task;
use crate::input::Selection;
use crate::navigation::use_query;
use crate::navigation::{Navigator, game_path, puzzle_path};
use crate::pages::lesson_board::{LessonBoard, Pressed};
use crate::session::hint::knowledge;
use crate::settings::use_settings;
use crate::shell::Shell;
use crate::storage::{GameStore, SharedGame};
use crate::ui::{Progress, button};

const INVITATION: &str = "Choose a cell, and then a candidate or your own digit, to see the shortest proof against it. Each answer counts as a hint.";

/// `/why/{game}`, with `?cell={index}` to start at a cell.
#[component]
pub fn WhyNot() -> impl IntoView {
    with_linked_game(screen)
}

#[derive(Clone, Copy)]
struct Inquiry {
    game: StoredValue<SharedGame, LocalStorage>,
    play: StoredValue<Play>,
    known: StoredValue<Knowledge>,
    store: GameStore,
    lesson_board: LessonBoard,
    reasoning: Reasoning,
    task: Task,
    target: RwSignal<Option<Candidate>>,
    objection: RwSignal<Option<Objection>>,
    lead: RwSignal<String>,
    /// The questions that have been counted as hints.
    counted: StoredValue<Vec<Candidate>>,
}

impl Inquiry {
    fn new(game: SharedGame) -> Self {
        let play = game.borrow().replay();
        Self {
            game: StoredValue::new_local(game),
            known: StoredValue::new(knowledge(&play, use_settings().get())),
            store: expect_context(),
            lesson_board: LessonBoard::new(play.puzzle.size()),
            play: StoredValue::new(play),
            reasoning: Reasoning::new(),
            task: Task::new(),
            target: RwSignal::new(None),
            objection: RwSignal::new(None),
            lead: RwSignal::new(INVITATION.to_owned()),
            counted: StoredValue::default(),
        }
    }

    /// The player's digit in the cell, or else all that the digits around it allow.
    fn offers(self, cell: Cell) -> DigitSet {
        let play = self.play.read_value();
        play.board.square(cell).digit.map_or_else(|| play.grid().candidates(cell), DigitSet::of)
    }

    fn forget(self) {
        self.task.cancel();
        self.reasoning.clear();
        self.target.set(None);
        self.objection.set(None);
        self.lead.set(INVITATION.to_owned());
    }

    fn ask(self, digit: Digit) {
        let Some(cell) = self.lesson_board.selection.get_untracked().single() else { return };
        let (target, symbols) = (cell.with(digit), untrack(|| self.lesson_board.symbols()));
        let puzzle = self.play.read_value().puzzle.clone();
        self.forget();
        self.target.set(Some(target));
        self.lead.set(String::new());
        let job =
            AskWhyNot { puzzle: puzzle.clone(), known: self.known.get_value(), target, symbols };
        self.task.start(job, move |answer| {
            let lead = settled(answer).map_or_else(String::from, |found| {
                if !matches!(found, Objection::NoSolution | Objection::Excluded) {
                    self.count(target);
                }
                let lead = objection::present(&found, target, &puzzle, symbols, self.reasoning);
                self.objection.set(Some(found));
                lead
            });
            self.reasoning.say(&lead);
            self.lead.set(lead);
        });
    }

    fn count(self, target: Candidate) {
        if self.play.read_value().finish.is_none() && !self.counted.read_value().contains(&target) {
            self.counted.write_value().push(target);
            self.store.record(&self.game.get_value(), 0, Action::Hint);
        }
    }

    /// How to take a disproved digit or mark off the player's board, if it shows there.
    fn remedy(self) -> Option<(&'static str, Vec<Change>)> {
        let is_disproved =
            matches!(*self.objection.read(), Some(Objection::Proof(_) | Objection::Clash(_)));
        let Candidate { cell, digit } = self.target.get().filter(|_| is_disproved)?;
        let known = self.known.read_value();
        let square = known.board.square(cell);
        if square.digit == Some(digit) {
            return Some(("Erase it", self.play.read_value().enter(&[cell], None)));
        }
        let is_listed = known.marking == Marking::Candidates && !square.struck.contains(digit);
        let digits = DigitSet::of(digit);
        let strike = |layer| Change::Notes { cell, layer, digits, on: layer == Layer::Struck };
        (square.digit.is_none() && (is_listed || square.notes().contains(digit)))
            .then(|| ("Cross it out", Layer::ALL.map(strike).to_vec()))
    }

    fn way_back(self) -> String {
        // The game is saved once it has an answer in it.
        self.objection.track();
        let game = self.game.get_value();
        let game = game.borrow();
        if game.log.is_empty() { puzzle_path(&game.puzzle) } else { game_path(game.id) }
    }

    fn scene(self) -> Scene {
        let mut scene = self.reasoning.scene(self.lesson_board).unwrap_or_else(|| {
            let grid = self.known.read_value().grid(&self.play.read_value().puzzle);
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
    let inquiry = Inquiry::new(game);
    let Inquiry { lesson_board, reasoning, .. } = inquiry;
    let first = use_query().read().get_str("cell").and_then(|index| index.parse().ok());
    if let Some(index) = first.filter(|&index: &usize| index < lesson_board.size.cell_count()) {
        lesson_board.selection.set(Selection::only(lesson_board.size.cell(index)));
    }
    lesson_board.listen(move |key| match key {
        Pressed::Digit(digit) => {
            inquiry.ask(digit);
            true
        }
        Pressed::Other(command) => reasoning.obey(command),
    });
    let heading = move || {
        let name =
            inquiry.target.get().map(|target| objection::name(target, lesson_board.symbols()));
        name.map_or_else(|| "Why not?".to_owned(), |name| format!("Why not {name}?"))
    };
    let lead = move || (!reasoning.is_walking()).then(|| inquiry.lead.get());
    let conclusion = move || {
        let target = inquiry.target.get().filter(|_| reasoning.is_at_conclusion())?;
        objection::conclusion(inquiry.objection.read().as_ref()?, target, lesson_board.symbols())
    };
    let navigator = Navigator::new();
    let remedy = move || {
        let (label, changes) = inquiry.remedy()?;
        Some(button("button primary", label, move || {
            let edit = Action::Edit { changes: changes.clone(), cause: Some(Cause::Hint) };
            inquiry.store.record(&inquiry.game.get_value(), 0, edit);
            navigator.go(&untrack(|| inquiry.way_back()));
        }))
    };
    view! {
        <Shell title="Why not?" layout="play desk coach">
            <div class="status"><a href=move || inquiry.way_back()>"Back to the game"</a></div>
            {lesson_board.board(move || inquiry.scene(), move |gesture| lesson_board.select(gesture))}
            <div class="side">
                {picks(inquiry)}
                <section class="card hint caption" aria-label="Answer">
                    <div class="words" tabindex="0">
                        <h2>{heading}</h2>
                        <p>{lead}</p>
                        {reasoning.words(true)}
                        <p>{conclusion}</p>
                        <Progress task=inquiry.task label="Looking for a proof" on_cancel=move || inquiry.forget() />
                    </div>
                    <div class="actions">{reasoning.controls()} {remedy}</div>
                </section>
                {lesson_board.zoom.buttons(lesson_board.size)}
            </div>
        </Shell>
    }
    .into_any()
}

/// The digits that can be asked about in the chosen cell. The answer stays while the cursor
/// explores the proof.
fn picks(inquiry: Inquiry) -> AnyView {
    let lesson_board = inquiry.lesson_board;
    let cell = Memo::new(move |_| lesson_board.selection.read().single());
    let keys = move || {
        let Some(cell) = cell.get() else { return "Choose a cell.".into_any() };
        let key = move |digit: Digit| {
            let symbol = lesson_board.symbols().show(digit);
            let label = format!("Why not {symbol}?");
            let is_asked = move || (inquiry.target.get() == Some(cell.with(digit))).to_string();
            view! {
                <button type="button" aria-label=label aria-pressed=is_asked on:click=move |_| inquiry.ask(digit)>
                    {symbol}
                </button>
            }
        };
        match inquiry.offers(cell) {
            _ if inquiry.play.read_value().puzzle.given(cell).is_some() => {
                format!("{cell} is a given.").into_any()
            }
            digits if digits.is_empty() => format!("{cell} has no candidate left.").into_any(),
            digits => {
                view! { <span>"Why not"</span> {digits.iter().map(key).collect_view()} }.into_any()
            }
        }
    };
    view! { <div class="picks" role="group" aria-label="Digits">{keys}</div> }.into_any()
}
