//! Candidates joined by either-or choices, in two colours of which exactly one is true.

use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::patterns::links::{Conjugates, conflict};
use crate::logic::{Claim, Link, Position, Reason};

/// The root's colour is `true`, and the opposite one `false`.
pub(super) struct Cluster {
    members: Vec<Member>,
}

struct Member {
    candidate: Candidate,
    colour: bool,
    /// The member that this one is the alternative to, and why. The root has none.
    parent: Option<(Candidate, Reason)>,
}

impl Cluster {
    /// Colours outwards from the root, through houses with two places for a digit and, if
    /// `across_digits`, through cells with two candidates.
    pub(super) fn grow(position: &Position, root: Candidate, across_digits: bool) -> Self {
        let mut members = vec![Member { candidate: root, colour: true, parent: None }];
        let mut next = 0;
        while let Some(&Member { candidate, colour, .. }) = members.get(next) {
            next += 1;
            let Candidate { cell, digit } = candidate;
            let in_houses = position.geometry().houses_of(cell).map(|house| {
                let pair = Conjugates::in_house(position, house, digit)?;
                Some((pair.ends[usize::from(pair.ends[0] == cell)].with(digit), pair.reason()))
            });
            let other = if across_digits {
                position.candidates(cell).without(digit).single()
            } else {
                None
            };
            let in_cell = other.map(|other| (cell.with(other), Reason::Cell(cell)));
            for (other, reason) in in_houses.chain([in_cell]).flatten() {
                if members.iter().all(|member| member.candidate != other) {
                    let parent = Some((candidate, reason));
                    members.push(Member { candidate: other, colour: !colour, parent });
                }
            }
        }
        Self { members }
    }

    /// Every cluster of two or more candidates that has one of the digits, lowest digit first.
    pub(super) fn all(position: &Position, digits: DigitSet, across_digits: bool) -> Vec<Self> {
        let mut coloured = vec![CellSet::EMPTY; position.size().get()];
        let mut clusters = Vec::new();
        for digit in digits {
            for cell in *position.cells_with(digit) {
                if !coloured[digit.index()].contains(cell) {
                    let cluster = Self::grow(position, cell.with(digit), across_digits);
                    cluster.candidates().for_each(|c| coloured[c.digit.index()].set(c.cell, true));
                    clusters.extend((cluster.len() > 1).then_some(cluster));
                }
            }
        }
        clusters
    }

    pub(super) fn len(&self) -> usize {
        self.members.len()
    }

    pub(super) fn root(&self) -> Candidate {
        self.members[0].candidate
    }

    pub(super) fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.members.iter().map(|member| member.candidate)
    }

    pub(super) fn coloured(&self, colour: bool) -> impl Iterator<Item = Candidate> {
        self.members.iter().filter(move |m| m.colour == colour).map(|member| member.candidate)
    }

    /// How the target is ruled out if the colour is true.
    pub(super) fn denial(
        &self,
        position: &Position,
        colour: bool,
        target: Candidate,
    ) -> Option<Denial> {
        self.coloured(colour)
            .find_map(|by| Some(Denial { by, target, reason: conflict(position, by, target)? }))
    }

    /// The links that settle every member, once the root is known to be true or false.
    pub(super) fn links(&self, root_holds: bool) -> impl Iterator<Item = Link> {
        self.members.iter().filter_map(move |member| {
            let (parent, reason) = member.parent.clone()?;
            let holds = member.colour == root_holds;
            Some(Link {
                from: vec![Claim::of(parent, !holds)],
                to: Claim::of(member.candidate, holds),
                reason,
            })
        })
    }
}

/// One candidate ruling out another.
pub(super) struct Denial {
    pub by: Candidate,
    pub target: Candidate,
    reason: Reason,
}

impl Denial {
    pub(super) fn link(self) -> Link {
        Link {
            from: vec![Claim::of(self.by, true)],
            to: Claim::of(self.target, false),
            reason: self.reason,
        }
    }
}
