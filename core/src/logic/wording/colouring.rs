//! Colouring in words. Colours are named by their cells, since the board chooses the hues.

use nonet_messages::t;

use super::effect::Seen;
use super::evidence::Evidence;
use crate::grid::Candidate;
use crate::logic::search_kind::ColouringKind;
use crate::logic::{Link, Reason, Role};
use crate::words::paragraph;

pub(super) fn text(kind: ColouringKind, evidence: Evidence) -> Option<String> {
    let links = &evidence.step.branches.first()?.links;
    // Each coloured candidate but the first has one link. Any further links show a broken rule.
    let clash = links.get(evidence.step.candidates.len().checked_sub(1)?..)?;
    let digit = evidence.digit(Role::Set(0))?;
    let opening = match evidence.step.under_rules {
        true => t!(colouring_links_in_any_house, digit),
        false => t!(colouring_links, digit),
    };
    Some(match kind {
        ColouringKind::Multi => paragraph([opening, two_clusters(evidence, links, clash)?]),
        ColouringKind::Simple => {
            let ending = match clash {
                [] => evidence.cleared_by(Seen::BothColours)?,
                _ => false_colour(evidence, clash)?,
            };
            paragraph([opening, t!(colouring_one_is_true, digit), ending])
        }
        ColouringKind::Medusa => {
            let ending = match clash {
                [] => t!(colouring_medusa_either_clashes, effect = evidence.effect()),
                _ => false_colour(evidence, clash)?,
            };
            paragraph([t!(colouring_medusa_links), &ending])
        }
    })
}

fn false_colour(evidence: Evidence, clash: &[Link]) -> Option<String> {
    let link = clash.first()?;
    let (by, target) = ends(link)?;
    let (digit, effect) = (evidence.symbols.show(by.digit), evidence.effect());
    Some(match link.reason {
        _ if clash.len() > 1 => t!(colouring_empties_cell, cell = target.cell, effect),
        Reason::House { house, .. } => {
            let (first, second) = (by.cell, target.cell);
            t!(colouring_twice_in_house, digit, house, first, second, effect)
        }
        _ => {
            let other = evidence.symbols.show(target.digit);
            t!(colouring_twice_in_cell, digit, other, cell = by.cell, effect)
        }
    })
}

fn two_clusters(evidence: Evidence, links: &[Link], clash: &[Link]) -> Option<String> {
    let count = |set| evidence.candidates(Role::Set(set)).len();
    let (near, far) = ends(links.get((count(0) + count(1)).checked_sub(1)?)?)?;
    let (near, far, digit) = (near.cell, far.cell, evidence.digit(Role::Set(0))?);
    Some(match clash.first() {
        None => paragraph([
            t!(colouring_clusters_touch, near, far, digit),
            evidence.cleared_by(Seen::ThoseColours)?,
        ]),
        Some(clash) => {
            let (other, effect) = (ends(clash)?.1.cell, evidence.effect());
            t!(colouring_rules_out_cluster, near, far, other, digit, effect)
        }
    })
}

fn ends(link: &Link) -> Option<(Candidate, Candidate)> {
    Some((*link.from.first()?.candidates.first()?, *link.to.candidates.first()?))
}
