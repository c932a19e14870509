//! Whether the database can be written and is whole. However often that is asked, the checks run
//! only now and then.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, watch};

use crate::error::{Error, Result};
use crate::store::Store;

/// The least time between two runs of a check.
const MIN_INTERVAL: Duration = Duration::from_secs(1);

/// The next check for damage waits this many times as long as the last one took.
const INTERVAL_FACTOR: u32 = 50;

/// How long a request waits for a check under way, before it takes the last result.
const MAX_WAIT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Health {
    access: PacedCheck,
    integrity: PacedCheck,
}

impl Health {
    /// Fails if the database cannot be read or written, or is damaged.
    pub async fn check(&self, store: &Arc<Store>) -> Result<()> {
        let (for_access, for_integrity) = (store.clone(), store.clone());
        let (access, integrity) = tokio::join!(
            self.access.run_if_due(0, async move { Some(for_access.check_access().await) }),
            self.integrity
                .run_if_due(INTERVAL_FACTOR, async move { for_integrity.check_integrity().await }),
        );
        integrity.and(access)
    }

    /// Notes that a request met damage. That stands until the whole file is found sound.
    pub fn report_damage(&self) {
        self.integrity.latest.send_replace(Some(Err(Arc::new(Error::Damaged))));
    }
}

type CheckResult = Result<(), Arc<Error>>;

#[derive(Default)]
struct PacedCheck {
    /// When it may run again. It is locked while the check runs.
    due: Arc<Mutex<Option<Instant>>>,
    latest: watch::Sender<Option<CheckResult>>,
}

impl PacedCheck {
    /// Runs the check if it is due. A check that gives `None` keeps the last result.
    async fn run_if_due(
        &self,
        interval_factor: u32,
        check: impl Future<Output = Option<Result<()>>> + Send + 'static,
    ) -> Result<()> {
        let start = Instant::now();
        if let Ok(mut due) = self.due.clone().try_lock_owned()
            && due.is_none_or(|due| due <= start)
        {
            let latest = self.latest.clone();
            // The check is a task of its own, so that a client cannot restart it by hanging up.
            tokio::spawn(async move {
                if let Some(result) = check.await {
                    latest.send_replace(Some(result.map_err(Arc::new)));
                }
                *due = Some(Instant::now() + MIN_INTERVAL.max(interval_factor * start.elapsed()));
            });
        }
        let is_first = self.latest.borrow().is_none();
        let wait = if is_first { Duration::MAX } else { MAX_WAIT };
        drop(tokio::time::timeout(wait, self.due.lock()).await);
        self.latest.borrow().clone().unwrap_or(Ok(())).map_err(|failure| failure.shared())
    }
}
