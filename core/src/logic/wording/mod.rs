//! Steps in words. Each family of techniques has a file, which picks messages from the catalogue.
//!
//! The words are written from the [`Step`] alone, so a step read from JSON gives the same text. Such
//! a step may lack the evidence that its sentence needs, and then only its effect is stated.

mod areas;
mod cages;
mod chains;
mod claim;
mod colouring;
mod effect;
mod eureka;
mod evidence;
mod extra_houses;
mod fish;
mod forcing;
mod intersections;
mod link;
mod lists;
pub(crate) mod lit;
mod named_set;
mod rules;
mod sets;
mod single_digit;
mod singles;
mod subsets;
mod templates;
mod totals;
mod trial;
mod uniqueness;
mod wings;

use nonet_messages::t;

pub(crate) use effect::effect;
use evidence::Evidence;
pub(crate) use lists::{all_digits, any_digit};
pub use named_set::NamedSet;

use super::search_kind::{
    ChainSearch, Links, PatternSearch, SearchKind, SingleKind, SubsetKind, WingKind,
};
use super::{Level, Step};
use crate::grid::{Size, Symbols};
use crate::words::{all_of, paragraph};

/// The most characters that fit a phone's hint panel.
const MAX_LENGTH: usize = 300;

impl Step {
    /// The whole reason, in plain words.
    pub fn text(&self, symbols: Symbols) -> String {
        self.text_naming(&[], symbols)
    }

    /// The same for a reader who sees the board, if it can be put more simply for them.
    pub(crate) fn text_on_board(&self, size: Size, symbols: Symbols) -> Option<String> {
        match &self.named_sets()[..] {
            [] if self.technique.variant().is_some() && self.level() <= Level::Medium => {
                let SearchKind::Patterns(search) = self.technique.search() else { return None };
                pattern_text(
                    search,
                    Evidence { step: self, symbols, sets: &[], lit_in: Some(size) },
                )
            }
            [] => lit::text(Evidence { step: self, symbols, sets: &[], lit_in: None }, size),
            sets => {
                let text = self.text_naming(sets, symbols);
                let unnamed = sets.iter().filter(|set| !text.contains(&set.name));
                let unnamed: Vec<String> =
                    unnamed.map(|set| t!(sets_phrase, name = set.name)).collect();
                let rest =
                    (!unnamed.is_empty()).then(|| t!(sets_on_the_way, sets = all_of(unnamed)));
                Some(paragraph([text].into_iter().chain(rest)))
            }
        }
    }

    fn text_naming(&self, sets: &[NamedSet], symbols: Symbols) -> String {
        let evidence = Evidence { step: self, symbols, sets, lit_in: None };
        let text = match self.technique.search() {
            SearchKind::Patterns(search) => pattern_text(search, evidence),
            SearchKind::Chains(search) => chain_text(search, evidence),
            SearchKind::Forcing(search) => Some(forcing::text(search, evidence)),
        };
        text.unwrap_or_else(|| t!(step_statement, clause = effect(self, symbols)))
    }
}

fn pattern_text(search: PatternSearch, evidence: Evidence) -> Option<String> {
    use PatternSearch as S;
    let Step { candidates, houses, areas, .. } = evidence.step;
    if candidates.is_empty() && houses.is_empty() && areas.is_empty() {
        return None;
    }
    match search {
        S::Single(SingleKind::FullHouse) => singles::full_house(evidence),
        S::Single(SingleKind::Hidden) => singles::hidden(evidence),
        S::Single(SingleKind::Naked) => singles::naked(evidence),
        S::Single(SingleKind::LastInCage) => cages::last_cell(evidence),
        S::Pointing | S::Claiming => intersections::text(evidence),
        S::Subset(SubsetKind::Naked, _) => subsets::naked(evidence),
        S::Subset(SubsetKind::Hidden, _) => subsets::hidden(evidence),
        S::Fish(shape, _) => fish::text(shape, evidence),
        S::Turbot(_) => single_digit::turbot(evidence),
        S::EmptyRectangle => single_digit::empty_rectangle(evidence),
        S::Wing(WingKind::Xy) => wings::xy(evidence),
        S::Wing(WingKind::Xyz) => wings::xyz(evidence),
        S::Wing(WingKind::Wxyz) => wings::wxyz(evidence),
        S::WWing => wings::w(evidence),
        S::Colouring(kind) => colouring::text(kind, evidence),
        S::Template => templates::text(evidence),
        S::Uniqueness(search) => uniqueness::text(search, evidence),
        S::Cage(search) => cages::text(search, evidence),
        S::Total(search) => totals::text(search, evidence),
        S::Rule(search) => rules::text(search, evidence),
        S::CommonPeer => extra_houses::common_peer(evidence),
        S::Leftovers => extra_houses::leftovers(evidence),
        S::HiddenWindow => extra_houses::hidden_window(evidence),
    }
}

/// Each of these techniques has a full wording, and a brief one for when that is too long.
fn chain_text(search: ChainSearch, evidence: Evidence) -> Option<String> {
    let [full, brief] = match search {
        ChainSearch::RemotePair => chains::remote_pair(evidence),
        ChainSearch::SueDeCoq => sets::sue_de_coq(evidence),
        ChainSearch::AlignedPair => sets::aligned_pair(evidence),
        ChainSearch::DeathBlossom => sets::blossom(evidence),
        ChainSearch::TwoSets => sets::two_sets(evidence),
        ChainSearch::ThreeSets | ChainSearch::Chain(Links::Sets) => sets::chain(evidence),
        ChainSearch::Loop(_) => chains::closed_loop(evidence),
        ChainSearch::Chain(links) => chains::open_chain(links, evidence),
    }?;
    Some(if full.chars().count() <= MAX_LENGTH { full } else { brief })
}
