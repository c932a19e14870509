//! Finds which candidates are worth starting a chain or a cycle from, by trying all at once.
//!
//! A search from one candidate nearly always ends with nothing. So each candidate first gets the
//! set of all that it turns on, as one word, and all those sets grow by a hop at a time.

use super::chain_kind::{ChainKind, Wanted};
use super::deduction::rate_length;
use crate::logic::forcing::{ExactCover, Node};
use crate::solve::{Budget, Undecided};

/// A bit for each candidate that has a strong link, since no other can be turned on.
type Ends = u128;

/// What the prefilter hands to the chain search.
pub(super) struct ChainStarts {
    /// Candidates that a chain rules out, each with the chain's floor and its size.
    pub chains: Vec<(Node, u8, u16)>,
    /// The candidates that are still to be searched from, in order.
    pub sources: Vec<Node>,
}

/// The candidates from which a chain or cycle may start that rates no more than `ceiling`.
pub(super) fn find_starts(
    matrix: &ExactCover,
    kind: &ChainKind,
    wanted: Wanted,
    mut ceiling: u8,
    budget: &mut Budget,
) -> Result<ChainStarts, Undecided> {
    budget.spend(3 * matrix.nodes().len() as u64)?;
    let Some(LinkMasks { own, rivals, mut reach, hops }) = LinkMasks::new(matrix, kind) else {
        return Ok(ChainStarts { chains: Vec::new(), sources: matrix.nodes().to_vec() });
    };
    let (mut chains, mut has_chain) = (Vec::new(), vec![false; reach.len()]);
    let mut before = Vec::new();
    // A cycle of `size` statements is closed by the hop that would make a chain two longer.
    for size in (4..).step_by(2) {
        budget.spend((hops.len() + reach.len()) as u64 / 6)?;
        let rate = |floor| rate_length(floor, u32::from(size));
        if let Some(floor) = kind.chain_floor.filter(|&floor| rate(floor) <= ceiling) {
            for &node in matrix.nodes() {
                let index = node.index();
                if (reach[index] & rivals[index] != 0) & !has_chain[index] {
                    has_chain[index] = true;
                    chains.push((node, floor, size));
                    ceiling = ceiling.min(wanted.ceiling_after(rate(floor)));
                }
            }
        }
        if reach == before || rate(kind.cycle_floor) > ceiling {
            break;
        }
        before.clone_from(&reach);
        hops.iter().for_each(|&(from, to)| reach[from.index()] |= before[to.index()]);
    }

    // Cycles can wait while there are chains that do not raise the rating.
    if wanted == Wanted::Cheapest(ceiling) && !chains.is_empty() {
        return Ok(ChainStarts { chains, sources: Vec::new() });
    }
    // Whatever a cycle rules out would turn on the whole cycle, and with it a rival of its own.
    let targets = reach.iter().zip(&rivals).filter(|&(reach, rivals)| reach & rivals != 0);
    let suspects = targets.fold(0, |all, (reach, _)| all | reach);
    let needs_rules = wanted == Wanted::All;
    let is_source =
        |index: usize| needs_rules && has_chain[index] || own[index] & reach[index] & suspects != 0;
    let sources = matrix.nodes().iter().copied().filter(|node| is_source(node.index())).collect();
    Ok(ChainStarts { chains: if needs_rules { Vec::new() } else { chains }, sources })
}

/// The links of a position as bit masks. The first three fields have an entry for each node.
struct LinkMasks {
    /// Its own bit, if it has one.
    own: Vec<Ends>,
    /// The candidates that cannot be on with it.
    rivals: Vec<Ends>,
    /// Those that it turns on, by one weak link and one strong.
    reach: Vec<Ends>,
    /// The same, as pairs.
    hops: Vec<(Node, Node)>,
}

impl LinkMasks {
    /// `None` if more candidates have strong links than there are bits.
    fn new(matrix: &ExactCover, kind: &ChainKind) -> Option<Self> {
        let by_node = vec![0; matrix.node_count()];
        let (mut own, mut partners) = (by_node.clone(), by_node.clone());
        let (mut rivals, mut reach) = (by_node.clone(), by_node);
        let mut ends = Vec::with_capacity(Ends::BITS as usize);
        for rule in matrix.rules() {
            let [a, b] = *matrix.members(rule) else { continue };
            if !kind.strong.contains(&usize::from(!matrix.is_cell(rule))) {
                continue;
            }
            for (end, partner) in [(a, b), (b, a)] {
                if own[end.index()] == 0 {
                    own[end.index()] = Ends::checked_shl(1, ends.len() as u32)?;
                    ends.push(end);
                }
                partners[partner.index()] |= own[end.index()];
            }
        }

        // By rule: its members, and what one of them and what two of them turn on by going off.
        let mut by_rule: Vec<[Ends; 3]> = vec![[0; 3]; matrix.rules().count()];
        for end in &ends {
            for rule in &matrix.classic_rules_of(*end)[kind.weak.clone()] {
                let [members, once, twice] = &mut by_rule[rule.index()];
                *members |= own[end.index()];
                *twice |= *once & partners[end.index()];
                *once |= partners[end.index()];
            }
        }
        let mut hops = Vec::with_capacity(4 * matrix.nodes().len());
        for &node in matrix.nodes() {
            let (index, mut seen, mut turned_on) = (node.index(), 0, 0);
            for rule in &matrix.classic_rules_of(node)[kind.weak.clone()] {
                let [members, once, twice] = by_rule[rule.index()];
                seen |= members;
                turned_on |= twice | once & !partners[index];
            }
            (rivals[index], reach[index]) = (seen & !own[index], turned_on & !own[index]);
            let mut rest = reach[index];
            while rest != 0 {
                hops.push((node, ends[rest.trailing_zeros() as usize]));
                rest &= rest - 1;
            }
        }
        Some(Self { own, rivals, reach, hops })
    }
}
