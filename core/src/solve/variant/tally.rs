//! What a search has found, and whether it has more to do.

use super::bits::Digits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    /// The search has looked everywhere, or has enough solutions.
    Finished,
    Paused,
}

/// The solutions that one search has found.
#[derive(Clone)]
pub(super) struct Tally {
    pub(super) count: u64,
    /// Each cell's one candidate, for each solution, if they are to be kept.
    pub(super) solutions: Vec<Vec<Digits>>,
    limit: u64,
    keep: bool,
}

impl Tally {
    pub(super) fn new(limit: u64, keep: bool) -> Self {
        Self { count: 0, solutions: Vec::new(), limit, keep }
    }

    pub(super) fn record(&mut self, solution: &[Digits]) -> Progress {
        self.count += 1;
        if self.keep {
            self.solutions.push(solution.to_vec());
        }
        if self.count < self.limit { Progress::Paused } else { Progress::Finished }
    }
}
