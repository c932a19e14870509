//! The answer of a job whose search has a budget.

use nonet_messages::t;

/// The job's answer, or why there is none: the worker failed, or the search ran out of budget.
pub fn answer_or_cause<T, E>(answer: Result<Result<T, E>, String>) -> Result<T, String> {
    answer?.map_err(|_| t!(coach_out_of_budget).to_owned())
}
