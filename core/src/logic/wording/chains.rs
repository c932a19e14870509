//! Chains and loops in words. Each function gives the full wording, and then the brief one.

use nonet_messages::t;

use super::evidence::Evidence;
use crate::logic::search_kind::Links;
use crate::logic::{Branch, Claim, Role};
use crate::words::paragraph;

pub(super) fn open_chain(links: Links, evidence: Evidence) -> Option<[String; 2]> {
    let Evidence { step, symbols, .. } = evidence;
    let (branch, effect) = (step.branches.first()?, evidence.chain_effect());
    let (start, end) = ends(branch)?;
    let (denied, held) = (branch.suppose.clause(symbols), end.clause(symbols));
    if start == *end {
        let conclusion = if step.place.is_empty() {
            t!(chain_proves_and_removes, held, effect)
        } else {
            t!(step_conclusion, effect = held)
        };
        let reason = t!(chain_refutes_supposition, denied);
        let brief = paragraph([&reason, &t!(step_conclusion, effect)]);
        return Some([paragraph([reason, conclusion]), brief]);
    }
    let if_denied = match links {
        Links::Houses if step.under_rules => t!(chain_through_any_houses, denied, held),
        Links::Houses => t!(chain_through_houses, denied, held),
        Links::Cells => t!(chain_through_cells, denied, held),
        Links::Sets | Links::Plain | Links::Grouped | Links::All => {
            t!(chain_through_any_links, denied, held)
        }
    };
    let conclusion = match cells_seeing_both_ends(evidence) {
        Some(count) => t!(chain_either_end_is_seen, count, effect),
        None => t!(step_either_way, effect),
    };
    Some([
        paragraph([if_denied, t!(chain_otherwise, claim = start.clause(symbols)), conclusion]),
        paragraph([t!(chain_one_end_is_true), &t!(step_either_way, effect)]),
    ])
}

pub(super) fn closed_loop(evidence: Evidence) -> Option<[String; 2]> {
    let (branch, effect) = (evidence.step.branches.first()?, evidence.chain_effect());
    let first = affirmed(&branch.suppose).clause(evidence.symbols);
    let second = branch.links.last()?.from.first()?.clause(evidence.symbols);
    Some([t!(chain_loop, first, second, effect), t!(chain_loop_brief, effect)])
}

pub(super) fn remote_pair(evidence: Evidence) -> Option<[String; 2]> {
    let (branch, effect) = (evidence.step.branches.first()?, evidence.chain_effect());
    let cell = |claim: &Claim| claim.candidates.first().map(|candidate| candidate.cell);
    let (first, last) = (cell(&branch.suppose)?, cell(ends(branch)?.1)?);
    let (either, both) = (evidence.any_digit(Role::Set(0)), evidence.all_digits(Role::Set(0)));
    if both.is_empty() {
        return None;
    }
    let reason = t!(chain_remote_pair, either, both, first, last);
    let brief = t!(step_conclusion, effect);
    let full = match cells_seeing_both_ends(evidence) {
        Some(count) => t!(chain_both_ends_are_seen, count, effect),
        None => brief.clone(),
    };
    Some([full, brief].map(|conclusion| paragraph([&reason, &conclusion])))
}

/// How many cells the step clears, unless one of them is itself an end of the chain, or they may see
/// the ends otherwise than through a row, a column or a box.
fn cells_seeing_both_ends(evidence: Evidence) -> Option<usize> {
    let cleared = evidence.removed_cells();
    let is_cleared = |claim: &Claim| claim.candidates.iter().any(|c| cleared.contains(c.cell));
    let (start, end) = ends(evidence.step.branches.first()?)?;
    (!evidence.step.under_rules && !is_cleared(&start) && !is_cleared(end)).then_some(cleared.len())
}

/// The two claims of which an open chain proves at least one.
fn ends(branch: &Branch) -> Option<(Claim, &Claim)> {
    Some((affirmed(&branch.suppose), &branch.links.last()?.to))
}

fn affirmed(claim: &Claim) -> Claim {
    Claim { holds: true, ..claim.clone() }
}
