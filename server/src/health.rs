//! Whether the database can be written and is whole. However often that is asked, the checks run
//! only now and then.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, watch};

use crate::App;
use crate::error::{Error, Result};

/// How long a verdict stands, at least.
const LEAST_REST: Duration = Duration::from_secs(1);

/// The search for damage rests this many times as long as it took.
const REST_FACTOR: u32 = 50;

/// How long a request waits for a check under way, before it takes the last verdict.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Health {
    access: PacedCheck,
    integrity: PacedCheck,
}

impl Health {
    /// Fails if the database cannot be read or written, or is damaged.
    pub async fn check(&self, app: &App) -> Result<()> {
        let (for_access, for_integrity) = (app.clone(), app.clone());
        let (access, integrity) = tokio::join!(
            self.access.verdict(0, async move { Some(for_access.store.check_access().await) }),
            self.integrity
                .verdict(REST_FACTOR, async move { for_integrity.store.check_integrity().await }),
        );
        integrity.and(access)
    }

    /// Notes that a request met damage. That stands until the whole file is found sound.
    pub fn report_damage(&self) {
        self.integrity.latest.send_replace(Some(Err(Arc::new(Error::Damaged))));
    }
}

type Verdict = Result<(), Arc<Error>>;

#[derive(Default)]
struct PacedCheck {
    /// When it may run again. It is locked while the check runs.
    due: Arc<Mutex<Option<Instant>>>,
    latest: watch::Sender<Option<Verdict>>,
}

impl PacedCheck {
    /// Runs the check if it is due. A check that gives `None` leaves the last verdict standing.
    async fn verdict(
        &self,
        rest_factor: u32,
        check: impl Future<Output = Option<Result<()>>> + Send + 'static,
    ) -> Result<()> {
        let start = Instant::now();
        if let Ok(mut due) = self.due.clone().try_lock_owned()
            && due.is_none_or(|due| due <= start)
        {
            let latest = self.latest.clone();
            // A task of its own, so that a client cannot restart the check by hanging up.
            tokio::spawn(async move {
                if let Some(verdict) = check.await {
                    latest.send_replace(Some(verdict.map_err(Arc::new)));
                }
                *due = Some(Instant::now() + LEAST_REST.max(rest_factor * start.elapsed()));
            });
        }
        let is_first = self.latest.borrow().is_none();
        let patience = if is_first { Duration::MAX } else { PATIENCE };
        drop(tokio::time::timeout(patience, self.due.lock()).await);
        self.latest.borrow().clone().unwrap_or(Ok(())).map_err(|failure| failure.shared())
    }
}
