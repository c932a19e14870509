//! Figures over play times, all in milliseconds.

/// A summary of some games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Times {
    /// How many there are.
    pub solved: usize,
    /// The shortest time.
    pub best: u64,
    /// The middle time, or the mean of the middle two.
    pub median: u64,
}

impl Times {
    /// `None` if there are no games.
    pub fn of(times: &[u64]) -> Option<Self> {
        let mut times = times.to_vec();
        times.sort_unstable();
        let (solved, best) = (times.len(), *times.first()?);
        Some(Self { solved, best, median: times[(solved - 1) / 2].midpoint(times[solved / 2]) })
    }
}

/// For each time, the median of it and those just before it, `window` in all.
pub fn running_median(times: &[u64], window: usize) -> Vec<u64> {
    let ending_at = |end: usize| Times::of(&times[end.saturating_sub(window)..end]);
    (1..=times.len()).filter_map(ending_at).map(|recent| recent.median).collect()
}
