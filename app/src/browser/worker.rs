//! Runs searches in Web Workers, so that the page never waits for one.
//!
//! A search cannot be interrupted from outside, so cancelling ends its worker. All that reads
//! and writes the JSON of jobs loads late, alongside the worker itself.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_jobs::{Job, Message, Request};
use nonet_messages::t;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{describe, late, version};

/// Of each script.
const MAX_IDLE_WORKERS: usize = 2;

const SEARCHER: &str = "start-worker.js";
const PRINTER: &str = "start-printer.js";

/// Takes the `Output` of a job.
type Answer = dyn Fn(Result<Box<dyn Any>, String>);

type Post = fn(Task, Request, Rc<Answer>);

thread_local! {
    /// Each with its script.
    static IDLE: RefCell<Vec<(&'static str, Worker)>> = const { RefCell::new(Vec::new()) };
    static POST: Cell<Option<Post>> = const { Cell::new(None) };
}

/// Has a worker load now, so that the next job starts at once.
pub fn warm_up() {
    IDLE.with_borrow_mut(|idle| {
        if idle.iter().all(|&(script, _)| script != SEARCHER)
            && let Ok(worker) = spawn(SEARCHER)
        {
            idle.push((SEARCHER, worker));
        }
    });
}

/// Starts one of this version's scripts as a worker.
pub fn of_script(name: &str) -> Result<Worker, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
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
    /// A job that was started before the code that posts it had loaded.
    waiting: StoredValue<Option<(Request, Rc<Answer>)>, LocalStorage>,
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
        let (running, waiting) = (StoredValue::new_local(None), StoredValue::new_local(None));
        Self { running, waiting, progress: RwSignal::new(None) }
    }

    pub fn is_running(self) -> bool {
        self.progress.with(Option::is_some)
    }

    /// Calls `answer` with the result, and before that with each partial result of the job.
    pub fn start<J: Job>(self, job: J, answer: impl Fn(Result<J::Output, String>) + 'static) {
        let unbox = |output: Box<dyn Any>| *output.downcast().expect("a job reads its own output");
        self.start_request(job.into(), Rc::new(move |output| answer(output.map(unbox))));
    }

    pub fn cancel(self) {
        let was_running = self.progress.get_untracked().is_some();
        self.running.set_value(None);
        self.waiting.set_value(None);
        if was_running {
            self.progress.set(None);
            warm_up();
        }
    }

    fn start_request(self, request: Request, answer: Rc<Answer>) {
        if let Some(post) = POST.get() {
            self.waiting.set_value(None);
            return post(self, request, answer);
        }
        self.waiting.set_value(Some((request, answer)));
        self.progress.set(Some(0.0));
        warm_up();
        spawn_local(async move {
            let post = late::function!(Post, Task::post).await.ok();
            POST.set(POST.get().or(post));
            match (post, self.waiting.try_update_value(Option::take).flatten()) {
                (Some(post), Some((request, answer))) => post(self, request, answer),
                (None, Some((_, answer))) => self.fail(&*answer, t!(shell_solver_unloaded)),
                (_, None) => {}
            }
        });
    }

    fn post(self, request: Request, answer: Rc<Answer>) {
        let script = if matches!(request, Request::Printing(_)) { PRINTER } else { SEARCHER };
        let reader = request.reader();
        let read = move |json: &str| reader(json).map_err(|error| error.to_string());
        let request = serde_json::to_string(&request).expect("every job is valid JSON");
        self.running.set_value(None);
        let worker = take_idle(script).map_or_else(|| spawn(script), Ok);
        let worker = match worker.and_then(|w| w.post_message(&request.into()).map(|()| w)) {
            Ok(worker) => worker,
            Err(error) => {
                self.progress.set(None);
                return answer(Err(t!(shell_solver_did_not_start, cause = describe(&error))));
            }
        };
        let is_done = Rc::new(Cell::new(false));
        let on_message = {
            let (worker, is_done, answer) = (worker.clone(), is_done.clone(), answer.clone());
            move |event: &web_sys::Event| {
                let text = event.unchecked_ref::<MessageEvent>().data().as_string();
                match serde_json::from_str(text.as_deref().unwrap_or_default()) {
                    Ok(Message::Progress(used)) => self.progress.set(Some(used)),
                    Ok(Message::Partial(json)) => answer(read(json.get())),
                    Ok(Message::Done(json)) => {
                        is_done.set(true);
                        keep_for_reuse(script, &worker);
                        self.end();
                        answer(read(json.get()));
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

fn keep_for_reuse(script: &'static str, worker: &Worker) {
    IDLE.with_borrow_mut(|idle| match idle.iter().filter(|&&(other, _)| other == script).count() {
        ..MAX_IDLE_WORKERS => idle.push((script, worker.clone())),
        _ => worker.terminate(),
    });
}
