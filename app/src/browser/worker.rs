//! Runs searches in Web Workers, so that the page never waits for one.
//!
//! A search cannot be interrupted from outside, so cancelling ends its worker.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use leptos::prelude::*;
use nonet_jobs::{Job, Message};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::describe;

const MAX_IDLE_WORKERS: usize = 2;

/// Takes a result as JSON.
type Answer = dyn Fn(Result<&str, String>);

thread_local! {
    static IDLE: RefCell<Vec<Worker>> = const { RefCell::new(Vec::new()) };
}

/// Has a worker load now, so that the next job starts at once.
pub fn warm_up() {
    IDLE.with_borrow_mut(|idle| {
        if idle.is_empty()
            && let Ok(worker) = spawn()
        {
            idle.push(worker);
        }
    });
}

fn spawn() -> Result<Worker, JsValue> {
    let assets = document().body().and_then(|body| body.get_attribute("data-assets"));
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    Worker::new_with_options(&format!("{}/start-worker.js", assets.unwrap_or_default()), &options)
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
    pub fn start<J: Job>(self, job: J, answer: impl Fn(Result<J::Output, String>) + 'static) {
        let request = serde_json::to_string(&job.into()).expect("every job is valid JSON");
        let parse = |json: &str| serde_json::from_str(json).map_err(|error| error.to_string());
        self.start_json(&request, Rc::new(move |json| answer(json.and_then(parse))));
    }

    pub fn cancel(self) {
        let was_running = self.progress.get_untracked().is_some();
        self.running.set_value(None);
        if was_running {
            self.progress.set(None);
            warm_up();
        }
    }

    fn start_json(self, request: &str, answer: Rc<Answer>) {
        self.running.set_value(None);
        let worker = IDLE.with_borrow_mut(Vec::pop).map_or_else(spawn, Ok);
        let worker = match worker.and_then(|w| w.post_message(&request.into()).map(|()| w)) {
            Ok(worker) => worker,
            Err(error) => {
                self.progress.set(None);
                return answer(Err(format!("The solver could not start: {}", describe(&error))));
            }
        };
        let is_done = Rc::new(Cell::new(false));
        let on_message = {
            let (worker, is_done, answer) = (worker.clone(), is_done.clone(), answer.clone());
            move |event: &web_sys::Event| {
                let text = event.unchecked_ref::<MessageEvent>().data().as_string();
                match serde_json::from_str(text.as_deref().unwrap_or_default()) {
                    Ok(Message::Progress(used)) => self.progress.set(Some(used)),
                    Ok(Message::Partial(json)) => answer(Ok(json.get())),
                    Ok(Message::Done(json)) => {
                        is_done.set(true);
                        retire(&worker);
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
                self.fail(&*answer, "it could not be loaded");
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
        answer(Err(format!("The solver stopped: {cause}.")));
    }
}

fn retire(worker: &Worker) {
    IDLE.with_borrow_mut(|idle| {
        if idle.len() < MAX_IDLE_WORKERS { idle.push(worker.clone()) } else { worker.terminate() }
    });
}
