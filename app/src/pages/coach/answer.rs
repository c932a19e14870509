//! What is said of the answer of a search, whatever it was about.

use nonet_messages::t;

/// The job's answer, or why there is none: the worker failed, or the search ran out of budget.
pub fn answer_or_cause<T, E>(answer: Result<Result<T, E>, String>) -> Result<T, String> {
    answer?.map_err(|_| t!(coach_out_of_budget).to_owned())
}

/// That the position on show lacks this many wrong digits of the player's, if it lacks any.
pub fn left_out(count: usize) -> String {
    if count == 0 { String::new() } else { t!(coach_left_out, count) }
}
