//! The solver's record, and the place in it that is on show.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nonet_core::game::Board;
use nonet_core::grid::{Grid, Puzzle, Size};
use nonet_core::hint::{Knowledge, Lesson, Marking, Walk};
use nonet_core::logic::{Level, Move};
use nonet_core::solve::Outcome;
use nonet_core::words::paragraph;
use nonet_jobs::{Explain, Explanation, Trace, Traced};
use nonet_messages::{Message, t};

use super::wording::{ending_name, ending_text};
use crate::board::{Evidence, Paint, Scene, Shade, Words};
use crate::browser::worker::Task;
use crate::messages;
use crate::pages::coach::left_out;
use crate::settings::{Settings, use_settings};
use crate::ui::{Announcer, Playback, use_announcer};

#[derive(Clone, Copy)]
pub struct Viewer {
    settings: RwSignal<Settings>,
    announcer: Announcer,
    pub options: RwSignal<Options>,
    pub has_position: bool,
    pub size: Size,
    pub tracing: Task,
    explaining: Task,
    start: Memo<Grid>,
    pub traced: RwSignal<Option<Result<Traced, String>>>,
    /// The move asked for. One past the last is the ending.
    place: RwSignal<usize>,
    /// The move on show, which follows `place` as soon as it has been put into words.
    shown: RwSignal<(usize, Option<Explanation>)>,
    /// The place in the evidence of the move on show.
    walk: RwSignal<Walk>,
    is_playing: RwSignal<bool>,
    /// Milliseconds on each move.
    pub pace: RwSignal<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Options {
    pub from_position: bool,
    pub top: Level,
    pub guesses: bool,
}

pub const PACES: [(u32, Message); 4] = [
    (4000, messages::watch_pace_slow),
    (1500, messages::watch_pace_steady),
    (500, messages::watch_pace_quick),
    (100, messages::watch_pace_racing),
];

impl Playback for Viewer {
    fn place(self) -> usize {
        self.place.get()
    }

    fn last_place(self) -> usize {
        self.traced.read().iter().flatten().map(|traced| traced.watched.trial.moves.len()).sum()
    }

    fn playing(self) -> RwSignal<bool> {
        self.is_playing
    }

    fn show(self, place: usize) {
        let place = place.min(untrack(|| self.last_place()));
        self.place.set(place);
        // A running job is left to finish, since cancelling it would restart the worker, which
        // takes longer. Its callback then catches up with `place`.
        if untrack(|| self.explaining.is_running()) {
            return;
        }
        let made = self
            .traced
            .read_untracked()
            .iter()
            .flatten()
            .find_map(|t| t.watched.trial.moves.get(place).cloned());
        let Some(made) = made else {
            self.is_playing.set(false);
            return self.display(place, None);
        };
        let symbols = self.settings.get_untracked().symbols;
        self.explaining.start(Explain { made, size: self.size, symbols }, move |words| {
            self.display(place, Some(words.unwrap_or_else(Explanation::Text)));
            if self.place.get_untracked() != place {
                self.show(self.place.get_untracked());
            }
        });
    }
}

impl Viewer {
    pub fn new(puzzle: Puzzle, position: Option<Knowledge>) -> Self {
        let has_position = position.is_some();
        let options = RwSignal::new(Options {
            from_position: has_position,
            top: Level::Extreme,
            guesses: false,
        });
        let blank = Knowledge {
            board: Board::new(puzzle.size()),
            marking: Marking::None,
            taught: Vec::new(),
        };
        let known = Memo::new(move |_| match &position {
            Some(position) if options.get().from_position => position.clone(),
            _ => blank.clone(),
        });
        let (size, puzzle) = (puzzle.size(), StoredValue::new(puzzle));
        let traced: RwSignal<Option<Result<Traced, String>>> = RwSignal::new(None);
        let start = Memo::new(move |_| match &*traced.read() {
            Some(Ok(traced)) => traced.watched.start.grid(&puzzle.read_value()),
            _ => known.read().grid(&puzzle.read_value()),
        });
        let viewer = Self {
            settings: use_settings(),
            announcer: use_announcer(),
            options,
            has_position,
            tracing: Task::new(),
            explaining: Task::new(),
            size,
            start,
            traced,
            place: RwSignal::new(0),
            shown: RwSignal::new((0, None)),
            walk: RwSignal::default(),
            is_playing: RwSignal::new(false),
            pace: RwSignal::new(PACES[1].0),
        };
        Effect::new(move |before: Option<Options>| {
            let now = options.get();
            // Allowing guesses only adds moves at the end, so the place is kept.
            let keeps_place =
                before.is_some_and(|b| !b.guesses && Options { guesses: true, ..b } == now);
            let place = if keeps_place { viewer.place.get_untracked() } else { 0 };
            viewer.trace(puzzle.get_value(), known.get(), now, place);
            now
        });
        // The effect holds the timeout, so running again cancels it.
        Effect::new(move |_| {
            let is_due = viewer.is_playing.get() && viewer.shown.read().0 == viewer.place.get();
            is_due.then(|| {
                Timeout::new(viewer.pace.get(), move || {
                    viewer.show(viewer.place.get_untracked() + 1)
                })
            })
        });
        viewer
    }

    pub fn walk(self, forward: bool) {
        self.is_playing.set(false);
        let mut walk = self.walk.get_untracked();
        untrack(|| self.with_lessons(|lessons| walk.move_beat(lessons, forward)));
        self.walk.set(walk);
        self.say();
    }

    pub fn beat(self) -> Option<usize> {
        self.walk.get().beat()
    }

    pub fn beat_count(self) -> usize {
        self.with_lessons(|lessons| self.walk.get().beat_count(lessons))
    }

    /// How it ended, once the ending is on show.
    pub fn ending(self) -> Option<Option<Outcome>> {
        let traced = self.traced.read();
        let trial = &traced.as_ref()?.as_ref().ok()?.watched.trial;
        (self.shown.read().0 >= trial.moves.len()).then_some(trial.outcome.ok())
    }

    /// A heading and its text.
    pub fn caption(self) -> (String, Words) {
        let (traced, shown) = (self.traced.read(), self.shown.read());
        let traced = match &*traced {
            None => return Default::default(),
            Some(Err(cause)) => return (t!(watch_stopped).to_owned(), Words::plain(cause)),
            Some(Ok(traced)) => traced,
        };
        let Some(made) = traced.watched.trial.moves.get(shown.0) else {
            let text = ending_text(traced, self.options.get().top);
            return (ending_name(traced).to_owned(), Words::plain(&text));
        };
        let text = match &shown.1 {
            Some(Explanation::Text(text)) => Words::plain(text),
            _ => self.with_lessons(|lessons| Words::at(self.walk.get(), lessons)),
        };
        let (name, moves) = (made.name(), traced.watched.trial.moves.len());
        (t!(watch_move_heading, name, number = shown.0 + 1, moves), text)
    }

    /// What the solver has left out of the player's position, while its first move is on show.
    pub fn lead(self) -> String {
        match &*self.traced.read() {
            Some(Ok(traced)) if self.shown.read().0 == 0 => left_out(traced.watched.left_out),
            _ => String::new(),
        }
    }

    /// The chain of the move on show, as text.
    pub fn eureka(self) -> Option<String> {
        self.with_lessons(|lessons| lessons.first()?.eureka.clone())
    }

    fn say(self) {
        self.announcer.say(untrack(|| paragraph([self.lead(), self.caption().1.with_places])));
    }

    pub fn scene(self) -> Scene {
        let (traced, place) = (self.traced.read(), self.shown.read().0);
        let trial = traced.iter().flatten().next().map(|traced| &traced.watched.trial);
        let grid = trial
            .map_or_else(|| self.start.get(), |trial| trial.grid_before(&self.start.read(), place));
        let mut scene = Scene::of(&grid, self.settings.get().symbols);
        scene.is_numbered = true;
        scene.looks.iter_mut().for_each(|look| look.is_read_only = true);
        scene.mark_clashes(&grid);
        scene.show_candidates(&grid);
        if let Some(Explanation::Lesson(lesson)) = &self.shown.read().1 {
            Evidence { lesson, grid: &grid, beat: self.beat() }.draw(&mut scene);
        }
        let tried = match trial.and_then(|trial| trial.moves.get(place)) {
            Some(Move::Guess(guess)) => Some((guess, Paint::True)),
            Some(Move::Backtrack { guess, .. }) => Some((guess, Paint::Remove)),
            _ => None,
        };
        if let Some((guess, paint)) = tried {
            scene.at(guess.cell).shade = Some(Shade::Focus);
            scene.at(guess.cell).paint(guess.digit, paint);
        }
        scene
    }

    /// Reads the lesson on show as a run of one step. A guess or an ending is a run of none.
    fn with_lessons<T>(self, read: impl FnOnce(&[Lesson]) -> T) -> T {
        match &self.shown.read().1 {
            Some(Explanation::Lesson(lesson)) => read(std::slice::from_ref(lesson)),
            _ => read(&[]),
        }
    }

    fn trace(
        self,
        puzzle: Puzzle,
        start: Knowledge,
        Options { top, guesses, .. }: Options,
        place: usize,
    ) {
        self.explaining.cancel();
        self.is_playing.set(false);
        self.traced.set(None);
        self.display(0, None);
        let symbols = self.settings.get_untracked().symbols;
        self.tracing.start(Trace { puzzle, start, top, guesses, symbols }, move |traced| {
            self.traced.set(Some(traced));
            self.show(place);
        });
    }

    fn display(self, place: usize, explanation: Option<Explanation>) {
        self.walk.set(Walk::default());
        self.shown.set((place, explanation));
        if !self.is_playing.get_untracked() {
            self.say();
        }
    }
}
