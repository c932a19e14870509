//! Colouring in plain words. Colours are named by their cells, since the board chooses the hues.

use crate::grid::Candidate;
use crate::logic::patterns::evidence::Evidence;
use crate::logic::search_kind::ColouringKind;
use crate::logic::{Link, Reason, Role};

pub(in crate::logic::patterns) fn explain(
    kind: ColouringKind,
    evidence: Evidence,
) -> Option<String> {
    let links = &evidence.step.branches.first()?.links;
    // Each coloured candidate but the first has one link. Any further links show a broken rule.
    let clash = links.get(evidence.step.candidates.len().checked_sub(1)?..)?;
    let digit = evidence.digit(Role::Set(0))?;
    let pairs = format!(
        "Each link joins the only two places for {digit} in a row, column or box, in opposite colours"
    );
    let (opening, ending) = match kind {
        ColouringKind::Multi => (format!("{pairs}."), two_clusters(evidence, links, clash)?),
        ColouringKind::Simple => {
            let ending = match clash {
                [] => evidence.seen_by("a cell of each colour")?,
                _ => false_colour(evidence, clash)?,
            };
            (format!("{pairs}. So one colour is all {digit}s."), ending)
        }
        ColouringKind::Medusa => {
            let opening = "Each link joins the only two choices for a cell or for a digit, in \
                           opposite colours. So one colour is all true.";
            let ending = match clash {
                [] => format!(
                    "Either colour clashes with what is struck out, so {}.",
                    evidence.effect()
                ),
                _ => false_colour(evidence, clash)?,
            };
            (opening.to_owned(), ending)
        }
    };
    Some(format!("{opening} {ending}"))
}

fn false_colour(evidence: Evidence, clash: &[Link]) -> Option<String> {
    let first = clash.first()?;
    let (by, target) = ends(first)?;
    let show = |candidate: Candidate| evidence.words.digit(candidate.digit);
    let fault = match first.reason {
        _ if clash.len() > 1 => format!("leave no digit for {}", target.cell),
        Reason::House { house, .. } => {
            format!("put {} twice in {house}, at {} and {}", show(by), by.cell, target.cell)
        }
        _ => format!("put both {} and {} in {}", show(by), show(target), by.cell),
    };
    Some(format!("One would {fault}, so it is false: {}.", evidence.effect()))
}

fn two_clusters(evidence: Evidence, links: &[Link], clash: &[Link]) -> Option<String> {
    let count = |set| evidence.candidates(Role::Set(set)).len();
    let (near, far) = ends(links.get((count(0) + count(1)).checked_sub(1)?)?)?;
    let (near, far, digit) = (near.cell, far.cell, evidence.digit(Role::Set(0))?);
    Some(match clash.first() {
        None => format!(
            "{near} and {far} cannot both be {digit}, so the colour opposite one of them is all \
             {digit}s. {}",
            evidence.seen_by("a cell of each of those colours")?
        ),
        Some(clash) => format!(
            "So {far} or {} is {digit}. The colour of {near} would rule out both, so it is false: {}.",
            ends(clash)?.1.cell,
            evidence.effect()
        ),
    })
}

fn ends(link: &Link) -> Option<(Candidate, Candidate)> {
    Some((*link.from.first()?.candidates.first()?, *link.to.candidates.first()?))
}
