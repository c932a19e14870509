//! Times searches by the CPU time of the thread, so that a busy machine does not skew them.

use std::fmt;
use std::time::Duration;

use cpu_time::ThreadTime;
use nonet_core::solve::Budget;

/// The times of several runs of one kind of search. It prints as a row under [`Self::HEADING`].
#[derive(Default)]
pub struct Timings {
    times: Vec<Duration>,
    failures: usize,
    work: u64,
}

impl Timings {
    /// The last column shows how well the search's budget matches the clock.
    pub const HEADING: &str = " runs failed  median ms    mean ms   worst ms  ns/unit";

    /// Runs a search, which says whether it succeeded, with a budget of this much work.
    pub fn run(&mut self, work: u64, search: impl FnOnce(&mut Budget) -> bool) {
        let mut budget = Budget::new(work);
        let start = ThreadTime::now();
        self.failures += usize::from(!search(&mut budget));
        self.times.push(start.elapsed());
        self.work += budget.spent();
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut times: Vec<f64> = self.times.iter().map(|time| time.as_secs_f64() * 1e3).collect();
        times.sort_by(f64::total_cmp);
        let (runs, failures, total) = (times.len(), self.failures, times.iter().sum::<f64>());
        let Some(worst) = times.last() else { return write!(f, "{runs:5}") };
        let (median, mean) = (times[runs / 2], total / runs as f64);
        let unit = total * 1e6 / self.work as f64;
        write!(f, "{runs:5} {failures:6} {median:10.3} {mean:10.3} {worst:10.1} {unit:8.1}")
    }
}
