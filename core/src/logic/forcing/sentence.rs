//! The summary of a forcing step. The links have sentences of their own, for walking them.

use crate::logic::search_kind::ForcingSearch;
use crate::logic::words::{Words, list};
use crate::logic::{Branch, Reason, Step};

/// More cases than this are counted, not listed.
const MOST_LISTED: usize = 5;

pub(in crate::logic) fn explain(step: &Step, search: ForcingSearch, words: Words) -> String {
    let reason = match step.branches.as_slice() {
        [branch] => contradiction(search, branch, words),
        _ => cases(step, words),
    };
    format!("{reason} So {}.", words.effect(step))
}

fn contradiction(search: ForcingSearch, branch: &Branch, words: Words) -> String {
    let dead_end = match branch.links.last().map(|link| &link.reason) {
        Some(Reason::Cell(cell)) => format!("{cell} with no candidate"),
        Some(&Reason::House { house, digit }) => {
            format!("{house} with no place for {}", words.digit(digit))
        }
        _ => "no way to finish".to_owned(),
    };
    let is_trial = |reason: &Reason| matches!(reason, Reason::Step(_));
    let way = match branch.links.iter().filter(|link| is_trial(&link.reason)).count() {
        0 if search == ForcingSearch::Nishio => "Following that digit alone".to_owned(),
        0 => "Following what that forces".to_owned(),
        1 => "One more candidate then fails when it is tried in turn. Following what that forces"
            .to_owned(),
        trials => format!(
            "Then {trials} more candidates fail when each is tried in turn. \
             Following what that forces"
        ),
    };
    format!("{} {way} leaves {dead_end}, which is impossible.", branch.opening(words.0))
}

fn cases(step: &Step, words: Words) -> String {
    let cases: Vec<_> = step.candidates.iter().map(|shown| shown.item).collect();
    let Some(first) = cases.first() else { return String::new() };
    let (count, digit) = (cases.len(), words.digit(first.digit));
    let choice = match step.houses.first().map(|shown| shown.item) {
        Some(house) if count > MOST_LISTED => {
            format!("The {digit} of {house} must go in one of {count} cells")
        }
        Some(house) => {
            let cells = list(cases.iter().map(|case| case.cell), "or");
            format!("The {digit} of {house} must go in {cells}")
        }
        None if count > MOST_LISTED => format!("{} must be one of {count} digits", first.cell),
        None => {
            let digits = words.digits(cases.iter().map(|case| case.digit), "or");
            format!("{} must be {digits}", first.cell)
        }
    };
    let each = if count == 2 { "either way" } else { "in every case" };
    format!("{choice}. Follow what each choice forces, and {each} the result is the same.")
}
