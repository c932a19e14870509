//! Simple colouring, multi-colouring and 3D Medusa.
//!
//! A step's branch supposes that colour 0 is true, and follows the links from there.

mod cluster;

use cluster::{Cluster, Denial};

use super::layouts::promising_digits;
use crate::grid::{Candidate, DigitSet};
use crate::logic::search_kind::ColouringKind;
use crate::logic::{Branch, Claim, Position, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

pub(super) fn find(
    technique: Technique,
    kind: ColouringKind,
    position: &Position,
    budget: &mut Budget,
) -> Result<Vec<Step>, Undecided> {
    let across_digits = kind == ColouringKind::Medusa;
    let roots =
        if across_digits { position.size().digits() } else { promising_digits(position, budget)? };
    budget.spend(20 * (position.size().get() * roots.len()) as u64)?;
    let search = ColouringSearch { technique, kind, position };
    let clusters = Cluster::all(position, roots, across_digits);
    let mut steps = Vec::new();
    for cluster in &clusters {
        if kind == ColouringKind::Multi {
            let same_digit = |other: &&Cluster| {
                other.root().digit == cluster.root().digit && other.root() != cluster.root()
            };
            for other in clusters.iter().filter(same_digit) {
                budget.spend((cluster.len() * other.len()) as u64)?;
                steps.extend(
                    [true, false].into_iter().flat_map(|c| search.bridges(cluster, c, other)),
                );
            }
        } else if cluster.len() > 2 && across_digits == (digits(cluster).len() > 1) {
            let in_reach =
                digits(cluster).iter().map(|d| position.cells_with(d).len()).sum::<usize>();
            budget.spend((cluster.len() * in_reach) as u64)?;
            steps.extend(search.trap(cluster));
            steps.extend(
                [true, false].into_iter().filter_map(|colour| search.wrap(cluster, colour)),
            );
        }
    }
    Ok(steps)
}

fn digits(cluster: &Cluster) -> DigitSet {
    cluster.candidates().map(|candidate| candidate.digit).collect()
}

struct ColouringSearch<'a> {
    technique: Technique,
    kind: ColouringKind,
    position: &'a Position,
}

impl ColouringSearch<'_> {
    /// One colour is true, so a candidate that both rule out is false.
    fn trap(&self, cluster: &Cluster) -> Option<Step> {
        let mut gone = self.denied_by_both(digits(cluster), [(cluster, true), (cluster, false)]);
        gone.retain(|&candidate| cluster.candidates().all(|member| member != candidate));
        (!gone.is_empty()).then(|| self.step(cluster, None, Vec::new()).removing(gone))
    }

    /// A colour is false if it rules out one of its own, or every candidate of some cell.
    fn wrap(&self, cluster: &Cluster, colour: bool) -> Option<Step> {
        let position = self.position;
        let deny = |target| cluster.denial(position, colour, target);
        let empties_cell = || {
            let digits = digits(cluster);
            let cells =
                position.empty_cells().filter(|&c| position.candidates(c).is_subset(digits));
            let mut cases = cells.filter_map(|cell| {
                position.candidates_among([cell], digits).map(deny).collect::<Option<Vec<Denial>>>()
            });
            cases.find(|denials| denials.len() > 1)
        };
        let clash = cluster.coloured(colour).find_map(deny).map(|denial| vec![denial]);
        let denials = clash.or_else(empties_cell)?;
        let from_clash = self.grow(denials[0].by);
        Some(self.step(&from_clash, None, denials).removing(sorted(cluster.coloured(colour))))
    }

    /// If a colour of `first` rules out a colour of `second`, the opposite of one of the two is
    /// true. If it rules out both colours of `second`, it is false.
    fn bridges(&self, first: &Cluster, colour: bool, second: &Cluster) -> Vec<Step> {
        let deny =
            |side| second.coloured(side).find_map(|c| first.denial(self.position, colour, c));
        let step = |bridge: Denial, clash| self.step(&self.grow(bridge.by), Some(bridge), clash);
        let mut steps = Vec::new();
        if let (Some(bridge), Some(clash)) = (deny(true), deny(false)) {
            steps.push(step(bridge, vec![clash]).removing(sorted(first.coloured(colour))));
        }
        // The other steps are the same from either cluster, so only one order finds them.
        if first.root() >= second.root() {
            return steps;
        }
        for side in [true, false] {
            let Some(bridge) = deny(side) else { continue };
            let gone = self.denied_by_both(digits(first), [(first, !colour), (second, !side)]);
            if !gone.is_empty() {
                steps.push(step(bridge, Vec::new()).removing(gone));
            }
        }
        steps
    }

    fn denied_by_both(&self, digits: DigitSet, colours: [(&Cluster, bool); 2]) -> Vec<Candidate> {
        let is_denied = |&target: &Candidate| {
            colours.iter().all(|(cluster, c)| cluster.denial(self.position, *c, target).is_some())
        };
        let cells = self.position.size().cells();
        self.position.candidates_among(cells, digits).filter(is_denied).collect()
    }

    fn grow(&self, root: Candidate) -> Cluster {
        Cluster::grow(self.position, root, self.kind == ColouringKind::Medusa)
    }

    /// The evidence: a cluster, perhaps a bridge to a second, and any denials that break a rule.
    fn step(&self, first: &Cluster, bridge: Option<Denial>, clash: Vec<Denial>) -> Step {
        let mut step = Step::new(self.technique)
            .showing(Role::Set(0), first.coloured(true))
            .showing(Role::Set(1), first.coloured(false));
        let mut links: Vec<_> = first.links(true).collect();
        if let Some(bridge) = bridge {
            let second = self.grow(bridge.target);
            step = step
                .showing(Role::Set(2), second.coloured(true))
                .showing(Role::Set(3), second.coloured(false));
            links.push(bridge.link());
            links.extend(second.links(false));
        }
        links.extend(clash.into_iter().map(Denial::link));
        step.branches.push(Branch { suppose: Claim::of(first.root(), true), links });
        step
    }
}

fn sorted(candidates: impl Iterator<Item = Candidate>) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = candidates.collect();
    candidates.sort_unstable();
    candidates
}
