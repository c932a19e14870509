//! What the player last typed, pasted, dropped or picked, and what the worker read in it.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::format::MAX_INPUT_BYTES;
use nonet_jobs::{Listing, ReadFiles, Source};
use nonet_messages::t;
use nonet_routes::Route;
use web_sys::File;

use crate::browser::{files, worker::Task};

pub const MAX_MEGABYTES: usize = MAX_INPUT_BYTES >> 20;

/// A longer paste is read without being shown, since a text field is slow to lay it out.
pub const MAX_SHOWN_BYTES: usize = 32 << 10;

const TYPING_PAUSE_MS: u32 = 250;

/// The inbox outlives the page, so that going back from a puzzle finds the list where it was left.
#[derive(Clone, Copy)]
pub struct Inbox {
    pub(super) text: RwSignal<String>,
    pub(super) reading: RwSignal<Option<Reading>>,
    /// The page of the list, from 0.
    pub(super) page: RwSignal<usize>,
    pub(super) task: Task,
    /// Pictures, until the page that reads them has taken them.
    pub pictures: RwSignal<Vec<File>, LocalStorage>,
    /// Counts the inputs, so that a slow file cannot replace what came after it.
    input_number: StoredValue<u32>,
    pause: StoredValue<Option<Timeout>, LocalStorage>,
}

#[derive(Clone)]
pub struct Reading {
    pub origin: Origin,
    pub listing: Result<Arc<Listing>, String>,
}

/// What was read.
#[derive(Clone)]
pub enum Origin {
    TextField,
    /// A paste that is too long to show in the text field.
    LongPaste,
    File(String),
    Files(usize),
}

impl Inbox {
    pub fn new() -> Self {
        Self {
            text: RwSignal::default(),
            reading: RwSignal::default(),
            page: RwSignal::default(),
            task: Task::new(),
            pictures: RwSignal::new_local(Vec::new()),
            input_number: StoredValue::new(0),
            pause: StoredValue::new_local(None),
        }
    }

    /// Reads the text field, once the player pauses.
    pub(super) fn edit(self, text: String) {
        self.begin(text);
        let read = move || self.read_text(Origin::TextField, &self.text.get_untracked());
        self.pause.set_value(Some(Timeout::new(TYPING_PAUSE_MS, read)));
    }

    pub(super) fn take_text(self, text: &str) {
        let is_shown = text.len() <= MAX_SHOWN_BYTES;
        self.begin(if is_shown { text.to_owned() } else { String::new() });
        self.reading.set(None);
        self.read_text(if is_shown { Origin::TextField } else { Origin::LongPaste }, text);
    }

    /// The page that shows what is in these files, or with none in some text.
    pub(super) fn page_for(files: &[File]) -> Route {
        if !files.is_empty() && files.iter().all(files::is_picture) {
            Route::Scan
        } else {
            Route::Open
        }
    }

    /// Returns the page that shows what is in them.
    pub(super) fn take_files(self, files: Vec<File>) -> Route {
        let route = Self::page_for(&files);
        if route == Route::Scan {
            self.pictures.set(files)
        } else {
            self.read_files(files)
        }
        route
    }

    fn read_files(self, files: Vec<File>) {
        let origin = match files.as_slice() {
            [] => return,
            [file] => Origin::File(file.name()),
            many => Origin::Files(many.len()),
        };
        let input_number = self.begin(String::new());
        self.reading.set(None);
        let bytes: f64 = files.iter().map(|file| file.size()).sum();
        if bytes > MAX_INPUT_BYTES as f64 {
            return self.refuse_size(origin, bytes as u64);
        }
        spawn_local(async move {
            let sources = async {
                let mut sources = Vec::new();
                for file in files {
                    sources.push(Source::new(file.name(), &files::read(&file).await?));
                }
                Ok(sources)
            };
            match sources.await {
                _ if self.input_number.get_value() != input_number => {}
                Ok(sources) => self.read(origin, sources),
                Err(cause) => self.show(origin, Err(cause)),
            }
        });
    }

    /// Drops whatever is still being read, and returns the number of the new input.
    fn begin(self, text: String) -> u32 {
        self.pause.set_value(None);
        self.task.cancel();
        self.text.set(text);
        *self.input_number.write_value() += 1;
        self.input_number.get_value()
    }

    fn read_text(self, origin: Origin, text: &str) {
        if text.len() > MAX_INPUT_BYTES {
            self.refuse_size(origin, text.len() as u64);
        } else if text.trim().is_empty() {
            self.reading.set(None);
        } else {
            self.read(origin, vec![Source::new(String::new(), text.as_bytes())]);
        }
    }

    fn read(self, origin: Origin, sources: Vec<Source>) {
        self.task.start(ReadFiles(sources), move |listing| self.show(origin.clone(), listing));
    }

    fn refuse_size(self, origin: Origin, bytes: u64) {
        let megabytes = bytes.div_ceil(1 << 20);
        let limit = MAX_MEGABYTES;
        let cause = match &origin {
            Origin::TextField | Origin::LongPaste => t!(open_text_too_large, megabytes, limit),
            Origin::File(name) => t!(open_file_too_large, megabytes, name, limit),
            Origin::Files(files) => t!(open_files_too_large, megabytes, files, limit),
        };
        self.show(origin, Err(cause));
    }

    fn show(self, origin: Origin, listing: Result<Listing, String>) {
        self.page.set(0);
        self.reading.set(Some(Reading { origin, listing: listing.map(Arc::new) }));
    }
}
