//! The summary of a forcing step. The links have sentences of their own, for walking them.

use nonet_messages::t;

use super::effect::effect;
use super::evidence::Evidence;
use super::lists::any_digit;
use crate::grid::{Rule, Symbols};
use crate::logic::search_kind::ForcingSearch;
use crate::logic::{Area, Branch, Link, Reason, Step};
use crate::words::{all_of, one_of, paragraph};

/// More cases than this are counted, not listed.
const MOST_LISTED: usize = 5;

pub(super) fn text(search: ForcingSearch, evidence: Evidence) -> String {
    let Evidence { step, symbols, .. } = evidence;
    let reason = match step.branches.as_slice() {
        [branch] => contradiction(search, branch, symbols),
        _ => cases(evidence),
    };
    paragraph([reason, rules_passed(step), t!(step_conclusion, effect = effect(step, symbols))])
}

/// A sentence that names the rules behind its links, if there are any.
fn rules_passed(step: &Step) -> String {
    let links = step.branches.iter().flat_map(|branch| &branch.links);
    let mut used: Vec<(&Rule, &Area)> = Vec::new();
    for link in links.filter(|link| !link.to.candidates.is_empty()) {
        if let Reason::Step(inner) = &link.reason {
            used.extend(inner.areas.iter().filter_map(|it| Some((&it.rule.as_ref()?.rule, it))));
        }
    }
    used.sort_by_key(|it| it.0);
    used.dedup_by_key(|it| it.0);
    let name = |alike: &[(&Rule, &Area)]| {
        let (rule, noun) = (alike[0].1.rule_name()?, alike[0].0.kind().noun());
        Some(t!(forcing_rule, count = alike.len(), rule, noun))
    };
    match all_of(used.chunk_by(|one, next| one.0.kind() == next.0.kind()).filter_map(name)) {
        rules if rules.is_empty() => rules,
        rules => t!(forcing_through_rules, rules),
    }
}

fn contradiction(search: ForcingSearch, branch: &Branch, symbols: Symbols) -> String {
    let is_trial = |link: &&Link| matches!(&link.reason, Reason::Step(it) if it.areas.is_empty());
    let count = branch.links.iter().filter(is_trial).count();
    let inner_trials = if count == 0 { String::new() } else { t!(forcing_inner_trials, count) };
    let on_one_digit = search == ForcingSearch::Nishio && count == 0;
    let dead_end = match branch.links.last().map(|link| &link.reason) {
        Some(Reason::Cell(cell)) => t!(forcing_empty_cell, on_one_digit, cell),
        Some(&Reason::House { house, digit }) => {
            t!(forcing_no_place, on_one_digit, house, digit = symbols.show(digit))
        }
        Some(Reason::Step(inner)) if !inner.areas.is_empty() => match inner.areas[0].rule_name() {
            Some(rule) => t!(forcing_broken_rule, rule),
            None => t!(forcing_broken_total, total = inner.total_clause().unwrap_or_default()),
        },
        _ => t!(forcing_dead_end, on_one_digit),
    };
    paragraph([branch.opening(symbols), inner_trials, dead_end])
}

fn cases(Evidence { step, symbols, .. }: Evidence) -> String {
    let cases: Vec<_> = step.candidates.iter().map(|shown| shown.item).collect();
    let Some(first) = cases.first() else { return String::new() };
    let (count, cell, digit) = (cases.len(), first.cell, symbols.show(first.digit));
    let choice = match step.houses.first().map(|shown| shown.item) {
        Some(house) if count > MOST_LISTED => t!(forcing_many_places, digit, house, count),
        Some(house) => {
            t!(forcing_places, digit, house, cells = one_of(cases.iter().map(|case| case.cell)))
        }
        None if count > MOST_LISTED => t!(forcing_many_digits, cell, count),
        None => {
            let digits = any_digit(cases.iter().map(|case| case.digit), symbols);
            t!(forcing_digits, cell, digits)
        }
    };
    paragraph([choice, t!(forcing_cases_agree, count)])
}
