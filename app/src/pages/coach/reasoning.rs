//! A run of steps on the board, to be walked step by step and link by link.

use leptos::prelude::*;
use nonet_core::grid::Grid;
use nonet_core::hint::Lesson;

use super::links::learn_path;
use crate::board::{Evidence, Scene};
use crate::input::Command;
use crate::pages::lesson_board::LessonBoard;
use crate::ui::{Announcer, Walker, use_announcer};

#[derive(Clone, Copy)]
pub struct Reasoning {
    run: RwSignal<Option<Run>>,
    announcer: Announcer,
}

struct Run {
    start: Grid,
    /// Never empty.
    lessons: Vec<Lesson>,
    step: usize,
    beat: Option<usize>,
}

impl Run {
    fn lesson(&self) -> &Lesson {
        &self.lessons[self.step]
    }

    fn text(&self) -> String {
        let lesson = self.lesson();
        self.beat.map_or(&lesson.text, |beat| &lesson.walk[beat].text).clone()
    }
}

impl Reasoning {
    pub fn new() -> Self {
        Self { run: RwSignal::new(None), announcer: use_announcer() }
    }

    pub fn show(self, start: Grid, lessons: Vec<Lesson>) {
        self.run.set((!lessons.is_empty()).then_some(Run { start, lessons, step: 0, beat: None }));
    }

    pub fn clear(self) {
        self.run.set(None);
    }

    /// Has a screen reader say the lead, and then the words on show.
    pub fn say(self, lead: &str) {
        let text = self.run.read_untracked().as_ref().map(Run::text).unwrap_or_default();
        self.announcer.say(format!("{lead} {text}").trim());
    }

    pub fn is_walking(self) -> bool {
        self.run.read().as_ref().is_some_and(|run| run.beat.is_some() || run.step > 0)
    }

    /// Whether the whole of the last step is on show.
    pub fn is_at_conclusion(self) -> bool {
        let is_last = |run: &Run| run.step + 1 == run.lessons.len() && run.beat.is_none();
        self.run.read().as_ref().is_some_and(is_last)
    }

    /// Returns whether the command was one for walking.
    pub fn obey(self, command: Command) -> bool {
        let Command::Walk { forward } = command else { return false };
        self.walk(forward);
        true
    }

    fn walk(self, forward: bool) {
        self.change(|run| {
            run.beat = Evidence::next_beat(run.beat, run.lesson().walk.len(), forward)
        });
    }

    fn change(self, change: impl FnOnce(&mut Run)) {
        self.run.write().as_mut().map(change);
        self.say("");
    }

    pub fn scene(self, lesson_board: LessonBoard) -> Option<Scene> {
        let run = self.run.read();
        let run = run.as_ref()?;
        let mut grid = run.start.clone();
        run.lessons[..run.step].iter().for_each(|lesson| lesson.step.apply(&mut grid));
        let mut scene = lesson_board.scene_of(&grid);
        scene.looks.iter_mut().for_each(|look| look.is_read_only = true);
        Evidence { lesson: run.lesson(), grid: &grid, beat: run.beat }.draw(&mut scene);
        Some(scene)
    }

    /// The words on show, if `is_named` after a link to their technique.
    pub fn words(self, is_named: bool) -> AnyView {
        let name = Memo::new(move |_| {
            let run = self.run.read();
            let run = run.as_ref().filter(|_| is_named)?;
            Some((run.lesson().step.technique, run.step + 1, run.lessons.len()))
        });
        let link = move || {
            let (technique, step, steps) = name.get()?;
            let place = if steps > 1 { format!(" ({step} of {steps}). ") } else { ". ".to_owned() };
            Some(view! { <a href=learn_path(technique)>{technique.name()}</a> {place} })
        };
        view! { <p>{link} {move || self.run.read().as_ref().map(Run::text)}</p> }.into_any()
    }

    pub fn controls(self) -> AnyView {
        let place = Signal::derive(move || {
            self.run.read().as_ref().map_or((None, 0), |run| (run.beat, run.lesson().walk.len()))
        });
        let steps = Memo::new(move |_| self.run.read().as_ref().map_or(0, |run| run.lessons.len()));
        let label = move || {
            let is_last = self.run.read().as_ref().is_some_and(|run| run.step + 1 == steps.get());
            if is_last { "First step" } else { "Next step" }
        };
        let go_on = move |_| {
            self.change(|run| (run.step, run.beat) = ((run.step + 1) % run.lessons.len(), None));
        };
        let controls = move || {
            let walker = || view! { <Walker place on_walk=move |forward| self.walk(forward) /> };
            let next =
                || view! { <button class="button" type="button" on:click=go_on>{label}</button> };
            ((steps.get() > 0).then(walker), (steps.get() > 1).then(next))
        };
        controls.into_any()
    }
}
