//! The ways that the worker has found, and the one that is drawn.

use leptos::prelude::*;
use nonet_core::coach::{Way, Ways};
use nonet_core::hint::{Lesson, Marking};
use nonet_core::logic::{Level, Move};
use nonet_core::words::paragraph;
use nonet_jobs::{Explain, Explanation, ListWays};
use nonet_messages::t;

use super::wording;
use crate::board::Scene;
use crate::browser::worker::Task;
use crate::pages::coach::answer::left_out;
use crate::pages::coach::helped_game::HelpedGame;
use crate::pages::coach::reasoning::Reasoning;
use crate::pages::lesson_board::LessonBoard;
use crate::settings::GameCandidates;
use crate::storage::SharedGame;
use crate::ui::{Announcer, use_announcer};

#[derive(Clone, Copy)]
pub struct Choice {
    pub game: HelpedGame,
    pub lesson_board: LessonBoard,
    pub reasoning: Reasoning,
    pub listing: Task,
    explaining: Task,
    announcer: Announcer,
    /// Whether forcing chains and nets are listed too. They are many, and slow to find.
    pub has_nets: RwSignal<bool>,
    /// The ways, or why there are none. `None` while they are searched for.
    found: RwSignal<Option<Result<Ways, String>>>,
    pub index: RwSignal<usize>,
    /// The way that is drawn, with its index.
    shown: RwSignal<Option<(usize, Lesson)>>,
}

impl Choice {
    pub fn new(game: SharedGame, lesson_board: LessonBoard) -> Self {
        let choice = Self {
            game: HelpedGame::new(game),
            lesson_board,
            reasoning: Reasoning::new(),
            listing: Task::new(),
            explaining: Task::new(),
            announcer: use_announcer(),
            has_nets: RwSignal::new(false),
            found: RwSignal::new(None),
            index: RwSignal::new(0),
            shown: RwSignal::new(None),
        };
        Effect::new(move || {
            let top = if choice.has_nets.get() { Level::Extreme } else { Level::Master };
            let job =
                ListWays { puzzle: choice.game.puzzle(), known: choice.game.known.get(), top };
            untrack(|| choice.list(job));
        });
        choice
    }

    pub fn with_ways<T>(self, read: impl FnOnce(&[Way]) -> T) -> T {
        match &*self.found.read() {
            Some(Ok(found)) => read(&found.ways),
            _ => read(&[]),
        }
    }

    pub fn is_cut_short(self) -> bool {
        matches!(&*self.found.read(), Some(Ok(found)) if !found.is_complete)
    }

    pub fn choose(self, index: usize) {
        self.index.set(index);
        // Cancelling a job would restart the worker. Its answer catches up with `index` instead.
        if untrack(|| self.explaining.is_running()) {
            return;
        }
        let Some(way) = untrack(|| self.with_ways(|ways| ways.get(index).cloned())) else {
            return self.reasoning.say(&untrack(|| self.lead()));
        };
        let (size, symbols) = (self.lesson_board.size, untrack(|| self.lesson_board.symbols()));
        self.explaining.start(
            Explain { made: Move::Step(way.step), size, symbols },
            move |answer| match answer {
                _ if self.index.get_untracked() != index => self.choose(self.index.get_untracked()),
                Ok(Explanation::Lesson(lesson)) => untrack(|| self.show(index, *lesson)),
                Ok(Explanation::Text(cause)) | Err(cause) => self.found.set(Some(Err(cause))),
            },
        );
    }

    /// What stands above the reason.
    pub fn lead(self) -> String {
        match (&*self.found.read(), &*self.shown.read()) {
            (Some(Err(cause)), _) => cause.clone(),
            (Some(Ok(found)), _) if found.ways.is_empty() => {
                paragraph([&left_out(found.left_out), t!(ways_none)])
            }
            (Some(Ok(found)), Some((index, _))) => {
                paragraph([left_out(found.left_out), wording::outcome(&found.ways[*index])])
            }
            _ => String::new(),
        }
    }

    /// A step that was found without the player's wrong digits cannot be made beside them.
    pub fn can_apply(self) -> bool {
        let is_sound = matches!(&*self.found.read(), Some(Ok(found)) if found.left_out == 0);
        is_sound && self.shown.read().is_some() && self.game.is_in_progress()
    }

    pub fn apply(self) {
        if let Some((_, lesson)) = self.shown.get_untracked() {
            let known = self.game.known.get_untracked();
            // On a board with no candidates in view, an elimination would change nothing to see.
            if lesson.step.place.is_empty() && known.marking == Marking::None {
                GameCandidates::show_in(self.game.id());
                self.announcer.show(t!(ways_candidates_on));
            }
            self.game.apply(known.changes_for(&[lesson]));
        }
    }

    pub fn scene(self) -> Scene {
        self.reasoning.scene(self.lesson_board).unwrap_or_else(|| {
            self.lesson_board.scene_of(&self.game.known.read().grid(&self.game.puzzle()))
        })
    }

    fn list(self, job: ListWays) {
        self.explaining.cancel();
        self.reasoning.clear();
        self.shown.set(None);
        self.found.set(None);
        self.listing.start(job, move |answer| {
            let found = answer.and_then(|ways| ways.ok_or_else(|| t!(hint_no_solution).to_owned()));
            let is_empty = found.as_ref().map(|found| found.ways.is_empty()).ok();
            let is_full = self.game.play.read_untracked().is_full();
            if is_empty == Some(true) && !is_full && !self.has_nets.get_untracked() {
                return self.has_nets.set(true);
            }
            if is_empty == Some(false) && !self.game.has_hint_on_this_board() {
                self.game.count_hint();
            }
            self.found.set(Some(found));
            self.choose(0);
        });
    }

    fn show(self, index: usize, lesson: Lesson) {
        if let Some(Ok(found)) = &*self.found.read() {
            self.reasoning.show(found.start.grid(&self.game.puzzle()), vec![lesson.clone()]);
        }
        self.shown.set(Some((index, lesson)));
        self.reasoning.say(&self.lead());
    }
}
