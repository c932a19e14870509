//! Forcing chains and nets: suppose something, and follow what it forces.
//!
//! A step has one effect, and argues for it in one of two ways. Both are sound because each cell
//! holds exactly one digit, and each house holds each digit exactly once.
//!
//! - **By contradiction** (Nishio, nets, nested nets). There is one branch, which supposes the
//!   opposite of the effect. Its last link concludes the impossible claim, which holds and has no
//!   candidates: that link's cell, or its digit in its house, has nothing left.
//! - **By cases** (cell and house forcing chains, nets). There is a branch for each candidate of
//!   one cell, or for each place of one digit in the house that `houses` gives as its base. Each
//!   supposes that its candidate holds, and its last link concludes the effect.
//!
//! `candidates` lists what is supposed, as pivots. Every other claim than the impossible one is
//! about one candidate. A link's `from` repeats the branch's supposition or the `to` of its earlier
//! links, and every link but the last is used by a later one. By reason, a link is:
//!
//! - a cell or a house, *weak*: `from` is one candidate of it that holds, and `to` denies another;
//! - a cell or a house, *strong*: `from` denies all that the position leaves it, except `to`;
//! - a step: `from` is all denials. With just those candidates taken out of the position, the inner
//!   step is an argument by contradiction, by these same conventions, for the denial in `to`.
//! - a step with areas: with the claims in `from` applied, a total or a rule gives `to`. That may
//!   be a denial, a digit, or the impossible claim.
//!
//! Nishio keeps to one digit. In a forcing chain, no link has more than one claim in `from`.

mod evidence;
mod exact_cover;
mod nested;
mod net;
mod proof;
mod refutation;
mod scan;
mod sum_cache;
mod sums;
mod trace;

pub(crate) use exact_cover::{ExactCover, Node, Rule};
pub(crate) use net::{Net, Reach};
pub(crate) use proof::Lemma;
pub(crate) use refutation::{refute, refute_by_nesting};
pub(crate) use scan::{Finding, Form, SuppositionScan};

use super::search_kind::ForcingSearch;
use super::want::Want;
use super::{Position, Step, Technique};
use crate::solve::{Budget, Undecided};
use scan::Basis;
use sums::Sums;

pub(super) fn find(
    technique: Technique,
    search: ForcingSearch,
    position: &Position,
    want: Want,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    budget.spend(8 * position.size().cell_count() as u64)?;
    let Some(matrix) = ExactCover::new(position) else { return Ok(Vec::new()) };
    let mut work = 0;
    let is_net = matches!(search, ForcingSearch::Net | ForcingSearch::NestedNet);
    let has_sums = is_net || search != ForcingSearch::Nishio && position.rules().has_demands();
    let sums = if has_sums { Sums::of(position, &mut work) } else { Sums::default() };
    budget.spend(work)?;
    let (reach, forms): (Reach, &[Form]) = match search {
        ForcingSearch::RuleChain => (Reach::Chain, &[Form::OnClashes]),
        ForcingSearch::Nishio => (Reach::Digit, &[Form::OnClashes]),
        ForcingSearch::CellChain => (Reach::Chain, &[Form::Cell]),
        ForcingSearch::HouseChain => (Reach::Chain, &[Form::House]),
        // Comparing cases traces every fact back, which takes too long through sums.
        ForcingSearch::Net if !sums.is_empty() => (Reach::Net, &[Form::OnClashes]),
        ForcingSearch::Net => {
            (Reach::Net, &[Form::OnClashes, Form::OffClashes, Form::Cell, Form::House])
        }
        ForcingSearch::NestedNet => {
            let proofs = nested::find(&matrix, &sums, want, budget)?;
            return Ok(proofs
                .iter()
                .map(|proof| evidence::by_net(&matrix, &sums, proof))
                .collect());
        }
    };
    let scan = SuppositionScan { reach, forms, counts_both_sides: false, extension: None };
    let mut net = Net::with_sums(&matrix, reach, &sums);
    let mut findings = scan.run_in(&mut net, budget)?;
    if want != Want::All {
        findings.truncate(1);
    }
    let mut steps = Vec::new();
    for finding in findings {
        let proofs = scan.prove(&mut net, finding, budget)?;
        steps.push(match finding.basis {
            Basis::Cases(rule) => {
                evidence::by_cases(technique, &matrix, &sums, rule, finding.conclusion, &proofs)
            }
            _ => evidence::by_contradiction(technique, &matrix, &sums, &proofs[0]),
        });
    }
    Ok(steps)
}
