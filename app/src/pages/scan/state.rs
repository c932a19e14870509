//! The picture that was last taken, and the work on it.

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::future::{AbortHandle, abortable};
use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_scan::Corner;
use web_sys::File;

use super::scanner::{self, Failure, Picture};
use super::sheet::CorrectedReading;
use crate::browser;
use crate::dialogs::{Dialogs, use_dialogs};
use crate::navigation::Navigator;

/// A picture whose grid was read.
pub struct Scanned {
    /// The address of its reading holds this too.
    id: u32,
    pub picture: Rc<Picture>,
    pub straightened: Picture,
    pub corners: [Corner; 4],
}

thread_local! {
    /// Each reading of the last picture, oldest first. They outlive the page, so that going back
    /// from a game finds them, and are only ever in memory.
    static SCANNED: RefCell<Vec<Rc<Scanned>>> = const { RefCell::new(Vec::new()) };
}

/// What this sheet was read from, unless the tab has since been reloaded or has read another.
pub fn scanned_for(sheet: &CorrectedReading) -> Option<Rc<Scanned>> {
    SCANNED.with_borrow(|all| all.iter().find(|read| Some(read.id) == sheet.picture).cloned())
}

pub fn is_newest_reading(sheet: &CorrectedReading) -> bool {
    SCANNED.with_borrow(|all| all.last().is_some_and(|read| Some(read.id) == sheet.picture))
}

#[derive(Clone, Copy)]
pub struct ScanState {
    /// The picture that is being worked on.
    pub picture: StoredValue<Option<Rc<Picture>>, LocalStorage>,
    pub failure: RwSignal<Option<Failure>>,
    work: RwSignal<Option<AbortHandle>>,
    pub dialogs: Dialogs,
    navigator: Navigator,
}

impl ScanState {
    pub fn new() -> Self {
        let (picture, failure) = (StoredValue::new_local(None), RwSignal::new(None));
        let (dialogs, navigator) = (use_dialogs(), Navigator::new());
        let state = Self { picture, failure, work: RwSignal::new(None), dialogs, navigator };
        on_cleanup(move || state.cancel());
        state
    }

    pub fn take(self, file: File) {
        self.picture.set_value(Some(Rc::new(Picture::new(file.into()))));
        self.read(None);
    }

    /// Reads the grid within these corners, or else finds it, and then goes to the reading.
    pub fn read(self, corners: Option<[Corner; 4]>) {
        let Some(picture) = self.picture.get_value() else { return };
        self.cancel();
        self.failure.set(None);
        let (work, handle) = abortable(async move {
            let result = scanner::read(&picture, corners).await;
            self.work.set(None);
            let (reading, straightened) = match result {
                Ok(read) => read,
                Err(failure) => return self.failure.set(Some(failure)),
            };
            let (id, corners) = (browser::random() as u32, reading.corners);
            SCANNED.with_borrow_mut(|all| {
                all.retain(|earlier| Rc::ptr_eq(&earlier.picture, &picture));
                all.push(Rc::new(Scanned { id, picture, straightened, corners }));
            });
            self.dialogs.close();
            self.navigator.replace(&CorrectedReading::new(&reading, id).path());
        });
        self.work.set(Some(handle));
        spawn_local(async { work.await.unwrap_or_default() });
    }

    pub fn is_reading(self) -> bool {
        self.work.read().is_some()
    }

    pub fn cancel(self) {
        self.work.try_update(Option::take).flatten().inspect(AbortHandle::abort);
    }
}
