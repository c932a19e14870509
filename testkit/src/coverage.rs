//! Counts what a test checked, so that it cannot pass because its searches ran out of budget.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The searches that a test ran and the results that it checked. Threads can share it.
#[derive(Default)]
pub struct Coverage {
    searches: AtomicUsize,
    undecided: AtomicUsize,
    checked: AtomicUsize,
}

impl Coverage {
    /// Counts a search, and gives its answer unless it was undecided.
    pub fn decided<T, E>(&self, search: Result<T, E>) -> Option<T> {
        self.searches.fetch_add(1, Relaxed);
        self.undecided.fetch_add(usize::from(search.is_err()), Relaxed);
        search.ok()
    }

    /// Counts one result as checked.
    pub fn add_checked(&self) {
        self.checked.fetch_add(1, Relaxed);
    }

    /// Panics if too few results were checked, or too many of the searches were undecided.
    #[track_caller]
    pub fn assert_enough(&self, least_checked: usize, most_undecided_percent: usize) {
        let [searches, undecided, checked] =
            [&self.searches, &self.undecided, &self.checked].map(|count| count.load(Relaxed));
        println!("{checked} checked; {undecided} of {searches} searches undecided");
        assert!(checked >= least_checked.max(1), "only {checked} of {least_checked} were checked");
        assert!(
            100 * undecided <= most_undecided_percent * searches,
            "{undecided} of {searches} searches were undecided, over {most_undecided_percent}%"
        );
    }
}

#[cfg(test)]
mod tests {
    use super::Coverage;

    fn with_one_of_four_undecided() -> Coverage {
        let coverage = Coverage::default();
        for search in [Ok(()), Ok(()), Ok(()), Err(())] {
            if coverage.decided(search).is_some() {
                coverage.add_checked();
            }
        }
        coverage
    }

    #[test]
    fn the_bounds_are_inclusive() {
        with_one_of_four_undecided().assert_enough(3, 25);
    }

    #[test]
    #[should_panic(expected = "only 3 of 4")]
    fn too_few_results_fail() {
        with_one_of_four_undecided().assert_enough(4, 25);
    }

    #[test]
    #[should_panic(expected = "1 of 4 searches")]
    fn too_many_undecided_searches_fail() {
        with_one_of_four_undecided().assert_enough(3, 24);
    }
}
