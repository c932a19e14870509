//! Keeps a worksheet up to date with its order: first the puzzles, then their answers, then the pages.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::game::GameId;
use nonet_core::worksheet::{MOST_GRIDS, Options, WorksheetError};
use nonet_jobs::{Exercises, Prepare, Printed, Typeset};
use nonet_messages::t;

use super::order::{Order, Source};
use crate::browser::worker::Task;
use crate::pages::recipe::{RecipeMaker, Unmade};

/// A job that is replaced loses its worker, so none starts while the player is typing.
const TYPING_PAUSE_MS: u32 = 150;

#[derive(Clone, PartialEq)]
pub enum BuildState {
    Working,
    Ready,
    /// No collection is chosen.
    Idle,
    /// The form's choices cannot be met, so trying again is of no use.
    Refused(String),
    /// The work was cancelled or failed, and can be resumed.
    Stopped(String),
}

#[derive(Clone, Copy)]
pub struct WorksheetBuilder {
    order: Order,
    pub maker: RecipeMaker,
    task: Task,
    /// Counts the changes of the order, so that no step goes on with an old one.
    changes: StoredValue<u32>,
    pause: StoredValue<Option<Timeout>, LocalStorage>,
    /// The exercises, with what they were made from. A change of layout keeps them.
    prepared: StoredValue<Option<(Prepare, Exercises)>>,
    pub state: RwSignal<BuildState>,
    /// The latest pages. They stay on show while the next are made.
    pub printed: RwSignal<Option<Arc<Printed>>>,
}

impl WorksheetBuilder {
    pub fn new(order: Order) -> Self {
        let builder = Self {
            order,
            maker: RecipeMaker::new(),
            task: Task::new(),
            changes: StoredValue::new(0),
            pause: StoredValue::new_local(None),
            prepared: StoredValue::default(),
            state: RwSignal::new(BuildState::Working),
            printed: RwSignal::default(),
        };
        let chosen = Memo::new(move |_| match order.source.get() {
            Source::Collection(Some(id)) => order.collections.head(id),
            _ => None,
        });
        Effect::watch(
            move || (order.track(), chosen.with(|_| ())),
            move |_, _, _| builder.resume(),
            true,
        );
        builder
    }

    pub fn resume(self) {
        *self.changes.write_value() += 1;
        self.state.set(BuildState::Working);
        let start = move || {
            untrack(|| self.start()).unwrap_or_else(|cause| self.end(BuildState::Refused(cause)))
        };
        self.pause.set_value(Some(Timeout::new(TYPING_PAUSE_MS, start)));
    }

    pub fn cancel(self) {
        *self.changes.write_value() += 1;
        self.pause.set_value(None);
        self.end(BuildState::Stopped(t!(print_cancelled).to_owned()));
    }

    /// The exercises on show, and how many there are.
    pub fn exercises(self) -> Option<(Exercises, usize)> {
        let (Prepare { codes, options }, exercises) = self.prepared.get_value()?;
        Some((exercises, codes.len() * options.pupils.unwrap_or(1)))
    }

    fn start(self) -> Result<(), String> {
        let (options, change) = (self.order.options()?, self.changes.get_value());
        self.task.cancel();
        match self.order.source.get() {
            Source::New => {
                let recipe = self.order.recipe.read().recipe()?;
                check(&options, recipe.count())?;
                self.maker.start(recipe, self.order.seed.get(), move |made| match made {
                    Ok(codes) => self.prepare((1..).zip(codes).collect(), options.clone(), change),
                    Err(Unmade::Refused(cause)) => self.end_of(change, BuildState::Refused(cause)),
                    Err(Unmade::Failed(cause)) => self.end_of(change, BuildState::Stopped(cause)),
                });
            }
            Source::Own => {
                let codes = self.order.own.read_value().iter().map(|own| (1, own.code())).collect();
                self.prepare(codes, options, change);
            }
            Source::Collection(None) => self.end(BuildState::Idle),
            Source::Collection(Some(id)) => spawn_local(self.read_collection(id, options, change)),
        }
        Ok(())
    }

    async fn read_collection(self, id: GameId, options: Options, change: u32) {
        let Some(collection) = self.order.collections.whole(id).await else {
            return self.end_of(change, BuildState::Refused(t!(collection_missing).to_owned()));
        };
        let puzzles = collection.puzzles.as_deref().unwrap_or_default();
        let members = collection
            .places()
            .filter_map(|place| Some((place + 1, puzzles.get(place)?.code.clone())));
        self.prepare(members.collect(), options, change);
    }

    fn prepare(self, codes: Vec<(usize, String)>, options: Options, change: u32) {
        if !self.is_current(change) {
            return;
        }
        self.maker.cancel();
        if let Err(cause) = check(&options, codes.len()) {
            return self.end(BuildState::Refused(cause));
        }
        let mut needed = Options::default().with_pupils(options.pupils);
        (needed.sections, needed.is_book) = (options.sections, options.is_book);
        needed.keeps_order = options.keeps_order;
        let job = Prepare { codes, options: needed };
        if let Some((_, exercises)) = self.prepared.get_value().filter(|(done, _)| *done == job) {
            return self.typeset(Typeset { exercises, options }, change);
        }
        self.task.start(job.clone(), move |answer| {
            if let Some(exercises) = self.accept(answer, change) {
                self.prepared.set_value(Some((job.clone(), exercises.clone())));
                self.typeset(Typeset { exercises, options: options.clone() }, change);
            }
        });
    }

    fn typeset(self, job: Typeset, change: u32) {
        self.task.start(job, move |answer| {
            if let Some(printed) = self.accept(answer, change) {
                self.printed.set(Some(Arc::new(printed)));
                self.state.set(BuildState::Ready);
            }
        });
    }

    /// A job's result, if it has one and the order has not changed.
    fn accept<T>(self, answer: Result<Result<T, String>, String>, change: u32) -> Option<T> {
        match answer {
            Ok(Ok(result)) => return self.is_current(change).then_some(result),
            Ok(Err(refusal)) => self.end_of(change, BuildState::Refused(refusal)),
            Err(cause) => self.end_of(change, BuildState::Stopped(cause)),
        }
        None
    }

    fn is_current(self, change: u32) -> bool {
        self.changes.try_get_value() == Some(change)
    }

    fn end_of(self, change: u32, state: BuildState) {
        if self.is_current(change) {
            self.end(state);
        }
    }

    fn end(self, state: BuildState) {
        self.maker.cancel();
        self.task.cancel();
        self.printed.set(None);
        self.state.set(state);
    }
}

fn check(options: &Options, each: usize) -> Result<(), String> {
    options.check_numbers(each).map_err(|refusal| match (refusal, options.pupils) {
        (WorksheetError::Count(all @ 1..), Some(pupils)) => {
            t!(print_too_many_copies, each, pupils, all, most = MOST_GRIDS)
        }
        (refusal, _) => refusal.to_string(),
    })
}
