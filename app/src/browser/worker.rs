//! Runs searches in Web Workers, so that the page never waits for one.
//!
//! A search cannot be interrupted from outside, so cancelling ends its worker.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use leptos::prelude::*;
use nonet_jobs::{Job, Message};
use nonet_messages::t;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{describe, version};

/// Of each script.
const MAX_IDLE_WORKERS: usize = 2;

const SEARCHER: &str = "start-worker.js";
const PRINTER: &str = "start-printer.js";

/// Takes the JSON of a job's `Output`.
type Answer = dyn Fn(Result<&str, String>);

thread_local! {
    /// Each with its script.
    static IDLE: RefCell<Vec<(&'static str, Worker)>> = const { RefCell::new(Vec::new()) };
}

/// Has a worker fetch its scripts, but not yet its WASM, which would slow other downloads.
pub fn start_idle() {
    IDLE.with_borrow_mut(|idle| {
        if idle.iter().all(|&(script, _)| script != SEARCHER)
            && let Ok(worker) = spawn(SEARCHER)
        {
            idle.push((SEARCHER, worker));
        }
    });
}

/// Has a worker load now, so that the next job starts at once.
pub fn warm_up() {
    start_idle();
    IDLE.with_borrow(|idle| idle.iter().for_each(|(_, it)| drop(it.post_message(&"".into()))));
}

/// Ends the idle workers, which speak the language that they were started in.
pub fn replace_idle() {
    IDLE.take().iter().for_each(|(_, worker)| worker.terminate());
    warm_up();
}

/// Starts one of this version's scripts as a worker.
pub fn of_script(name: &str) -> Result<Worker, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    // By its name, a worker knows which language to fetch.
    options.set_name(nonet_messages::spoken_tag());
    Worker::new_with_options(&version::asset(name), &options)
}

fn spawn(script: &str) -> Result<Worker, JsValue> {
    let worker = of_script(script)?;
    // One that failed to load while it had no job would never answer the next.
    let forget = Closure::<dyn Fn(web_sys::Event)>::new(|event: web_sys::Event| {
        let failed = event.target();
        IDLE.with_borrow_mut(|idle| idle.retain(|(_, worker)| Some(&**worker) != failed.as_ref()));
    });
    worker.set_onerror(Some(forget.into_js_value().unchecked_ref()));
    Ok(worker)
}

/// A place for one job at a time. Starting another, or leaving the page, cancels it.
#[derive(Clone, Copy)]
pub struct Task {
    running: StoredValue<Option<Running>, LocalStorage>,
    /// How much of its budget the job has used, from 0 to 1; `None` when no job runs.
    pub progress: RwSignal<Option<f32>>,
}

struct Running {
    worker: Worker,
    is_done: Rc<Cell<bool>>,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        if !self.is_done.get() {
            self.worker.terminate();
        }
    }
}

impl Task {
    pub fn new() -> Self {
        Self { running: StoredValue::new_local(None), progress: RwSignal::new(None) }
    }

    pub fn is_running(self) -> bool {
        self.progress.with(Option::is_some)
    }

    /// Calls `answer` with the result, and before that with each partial result of the job.
    ///
    /// It links the job's JSON, so only late code should call it.
    pub fn start<J: Job>(self, job: J, answer: impl Fn(Result<J::Output, String>) + 'static) {
        let script = if J::WORKER == nonet_jobs::Worker::Printing { PRINTER } else { SEARCHER };
        let read = |json: &str| serde_json::from_str(json).map_err(|error| error.to_string());
        self.post(
            script,
            &nonet_jobs::request(&job),
            Rc::new(move |json| answer(json.and_then(read))),
        );
    }

    pub fn cancel(self) {
        let was_running = self.progress.get_untracked().is_some();
        self.running.set_value(None);
        if was_running {
            self.progress.set(None);
            warm_up();
        }
    }

    fn post(self, script: &'static str, request: &str, answer: Rc<Answer>) {
        self.running.set_value(None);
        let worker = take_idle(script).map_or_else(|| spawn(script), Ok);
        let worker = match worker.and_then(|w| w.post_message(&request.into()).map(|()| w)) {
            Ok(worker) => worker,
            Err(error) => {
                self.progress.set(None);
                return answer(Err(t!(shell_solver_did_not_start, cause = describe(&error))));
            }
        };
        let (is_done, language) = (Rc::new(Cell::new(false)), nonet_messages::spoken_tag());
        let on_message = {
            let (worker, is_done, answer) = (worker.clone(), is_done.clone(), answer.clone());
            move |event: &web_sys::Event| {
                let text = event.unchecked_ref::<MessageEvent>().data().as_string();
                match serde_json::from_str(text.as_deref().unwrap_or_default()) {
                    Ok(Message::Progress(used)) => self.progress.set(Some(used)),
                    Ok(Message::Partial(json)) => answer(Ok(json.get())),
                    Ok(Message::Done(json)) => {
                        is_done.set(true);
                        keep_for_reuse(script, &worker, language);
                        self.end();
                        answer(Ok(json.get()));
                    }
                    Ok(Message::Failed(cause)) => self.fail(&*answer, &cause),
                    Err(error) => self.fail(&*answer, &error.to_string()),
                }
            }
        };
        let listeners = [
            EventListener::new(&worker, "message", on_message),
            EventListener::new(&worker, "error", move |_| {
                self.fail(&*answer, t!(shell_solver_unloaded))
            }),
        ];
        self.progress.set(Some(0.0));
        self.running.set_value(Some(Running { worker, is_done, _listeners: listeners }));
    }

    fn end(self) {
        self.running.set_value(None);
        self.progress.set(None);
    }

    fn fail(self, answer: &Answer, cause: &str) {
        self.end();
        version::check();
        answer(Err(t!(shell_solver_stopped, cause)));
    }
}

fn take_idle(script: &str) -> Option<Worker> {
    IDLE.with_borrow_mut(|idle| {
        let place = idle.iter().rposition(|&(other, _)| other == script)?;
        Some(idle.remove(place).1)
    })
}

/// A worker speaks the language that it was started in, which may have changed during its job.
fn keep_for_reuse(script: &'static str, worker: &Worker, language: &str) {
    IDLE.with_borrow_mut(|idle| match idle.iter().filter(|&&(other, _)| other == script).count() {
        ..MAX_IDLE_WORKERS if language == nonet_messages::spoken_tag() => {
            idle.push((script, worker.clone()))
        }
        _ => worker.terminate(),
    });
}
