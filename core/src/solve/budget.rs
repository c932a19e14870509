//! Limits on searches. They count work, not time, so an answer never depends on the machine.

use std::fmt;

use nonet_messages::t;
use serde::{Deserialize, Serialize};

/// Work between two calls of the watcher: well under a millisecond.
const WATCH_INTERVAL: u64 = 50_000;

/// A search ran out of budget, or was cancelled, before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", t!(puzzle_search_undecided))]
pub struct Undecided;

/// How much work a search may still do. A unit is about 10 ns on a desktop.
///
/// ```
/// use nonet_core::solve::Budget;
///
/// let mut budget = Budget::new(100);
/// assert!(budget.spend(60).is_ok());
/// assert!(budget.spend(60).is_err());
/// ```
pub struct Budget {
    spent: u64,
    limit: u64,
    next_watch: u64,
    cancelled: bool,
    watcher: Option<Box<dyn FnMut(u64) -> bool>>,
}

impl Budget {
    /// The work that a desktop does in about a second.
    pub const SECOND: u64 = 100_000_000;

    /// A budget of this much work.
    pub fn new(limit: u64) -> Self {
        Self { spent: 0, limit, next_watch: u64::MAX, cancelled: false, watcher: None }
    }

    /// A budget that only a watcher can end.
    pub fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    /// Calls `keep_going` now and then with the work done so far, and cancels when it says no.
    /// This is the place for deadlines and progress reports.
    pub fn watched(mut self, keep_going: impl FnMut(u64) -> bool + 'static) -> Self {
        self.watcher = Some(Box::new(keep_going));
        self.next_watch = self.spent;
        self
    }

    /// Counts work, and fails once the budget is spent or cancelled.
    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), Undecided> {
        self.spent = self.spent.saturating_add(work);
        if self.spent >= self.next_watch {
            self.watch();
        }
        if self.is_over() { Err(Undecided) } else { Ok(()) }
    }

    /// Runs part of a search with at most `work` of this budget.
    pub fn at_most<T>(&mut self, work: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let outer_limit = self.limit;
        self.limit = outer_limit.min(self.spent.saturating_add(work));
        let result = search(self);
        self.limit = outer_limit;
        result
    }

    /// The work done so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// The work that is left.
    pub fn remaining(&self) -> u64 {
        if self.cancelled { 0 } else { self.limit.saturating_sub(self.spent) }
    }

    /// Whether the budget is spent or cancelled.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.cancelled || self.spent > self.limit
    }

    #[cold]
    fn watch(&mut self) {
        self.next_watch = self.spent.saturating_add(WATCH_INTERVAL);
        if let Some(keep_going) = &mut self.watcher {
            self.cancelled |= !keep_going(self.spent);
        }
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Budget({} of {})", self.spent, self.limit)
    }
}
