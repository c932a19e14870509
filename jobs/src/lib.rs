//! The searches that the page hands to its worker, and the messages between the two.
//!
//! The page links only the types, and the worker only [`run`], so the searches are not part of
//! the page's own download. The jobs that need fonts have a worker of their own, which links only
//! [`run_printing`], so that no hint waits for those.

mod coach;
mod collection;
mod early;
mod files;
mod messages;
mod play;
mod print;
mod record;
mod watch;
mod workbench;

use std::rc::Rc;

use nonet_core::solve::Budget;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

pub use coach::{AskWhyNot, FindDrill, ListWays, MarkDrill, ReadGuide, ReadRule, ReviewGame};
pub use collection::{GradeList, WriteList, WrittenList};
pub use early::EarlyJob;
pub use files::{File, Found, Judge, Listing, ReadFiles, Source, Verdict, WriteFiles, Written};
pub use play::{AskHint, Assess, Assessment, Generate, Grade};
pub use print::{Bytes, DrawPictures, Exercises, Prepare, Printed, Typeset};
pub use record::FindNeeds;
pub use watch::{Explain, Explanation, Trace, Traced};
pub use workbench::{Examine, MakeUnique, Minimise, ReadOne, SurveyGrid};

const PROGRESS_INTERVAL_MS: f64 = 100.0;

/// A search, with all its input.
pub trait Job: Listed + Serialize {
    type Output: Serialize + DeserializeOwned + 'static;

    /// About how long it may take on a desktop. The budget is counted in work, not in time.
    const SECONDS: u64;

    /// `report` takes results that are not yet complete.
    fn run(self, budget: &mut Budget, report: &dyn Fn(&Self::Output)) -> Self::Output;
}

/// What the worker says about the job in hand.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// The share of the budget that is spent.
    Progress(f32),
    Partial(Box<RawValue>),
    Done(Box<RawValue>),
    Failed(String),
}

/// A job's place in the lists below.
pub trait Listed {
    const NAME: &str;
    const WORKER: Worker;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Worker {
    Search,
    Printing,
}

/// The job as its worker reads it. It is written without the list, so that each part of the page
/// links only its own jobs.
pub fn request<J: Job>(job: &J) -> String {
    let json = serde_json::to_string(job).expect("every job is valid JSON");
    ["{\"", J::NAME, "\":", &json, "}"].concat()
}

macro_rules! jobs {
    ($(#[$about:meta])* $kind:ident, $run:ident: $($job:ident),*) => {
        $(#[$about])*
        #[derive(Deserialize)]
        enum $kind {
            $($job(Box<$job>),)*
        }

        $(impl Listed for $job {
            const NAME: &str = stringify!($job);
            const WORKER: Worker = Worker::$kind;
        })*

        /// Runs the job in `json`, and posts each [`Message`] as JSON. `now` is in milliseconds.
        pub fn $run(json: &str, now: fn() -> f64, post: impl Fn(&str) + 'static) {
            let post: Rc<dyn Fn(Message)> = Rc::new(move |message| {
                post(&serde_json::to_string(&message).expect("every message is valid JSON"));
            });
            match serde_json::from_str(json) {
                $(Ok($kind::$job(job)) => perform(*job, now, post),)*
                Err(error) => post(Message::Failed(error.to_string())),
            }
        }
    };
}

jobs!(
    /// A job of the main worker.
    Search, run: AskHint, AskWhyNot, Assess, Examine, Explain, FindDrill, Generate, Grade, GradeList,
    Judge, ListWays, MakeUnique, MarkDrill, Minimise, Prepare, ReadFiles, ReadGuide, ReadOne,
    ReadRule, ReviewGame, FindNeeds, SurveyGrid, Trace, WriteFiles, WriteList
);

jobs!(
    /// A job of the worker that has the fonts.
    Printing, run_printing: DrawPictures, Typeset
);

fn perform<J: Job>(job: J, now: fn() -> f64, post: Rc<dyn Fn(Message)>) {
    let json = |output: &J::Output| to_raw_value(output).expect("every result is valid JSON");
    let mut budget = watched_budget(J::SECONDS * Budget::SECOND, now, post.clone());
    let output = job.run(&mut budget, &|partial| post(Message::Partial(json(partial))));
    post(Message::Done(json(&output)));
}

fn watched_budget(work: u64, now: fn() -> f64, post: Rc<dyn Fn(Message)>) -> Budget {
    let mut last_report = now();
    Budget::new(work).watched(move |spent| {
        if now() - last_report >= PROGRESS_INTERVAL_MS {
            last_report = now();
            post(Message::Progress(spent as f32 / work as f32));
        }
        true
    })
}
