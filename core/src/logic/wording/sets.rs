//! Almost locked sets in words. Each technique gives the full wording, and then the brief one.

use nonet_messages::t;

use super::evidence::Evidence;
use super::lists::{all_digits, any_digit};
use super::named_set::NamedSet;
use crate::grid::{CellSet, DigitSet, House};
use crate::logic::search_kind::{ChainSearch, SearchKind};
use crate::logic::{Link, Reason, Role, Step};
use crate::words::{all_of, paragraph, with_semicolons};

/// The board has this many colours for sets, and then uses them again.
const COLOURS: u8 = 4;

impl Step {
    /// Its almost locked sets of more than one cell. One cell is its own shortest name.
    pub(crate) fn named_sets(&self) -> Vec<NamedSet> {
        let SearchKind::Chains(search) = self.technique.search() else { return Vec::new() };
        if matches!(search, ChainSearch::RemotePair | ChainSearch::SueDeCoq) {
            return Vec::new();
        }
        let evidence =
            Evidence { step: self, symbols: Default::default(), sets: &[], lit_in: None };
        // A chain may pass through a set twice, and the board then gives it the later colour.
        let all = sets(evidence);
        let is_named = |&(number, set): &(u8, CellGroup)| {
            set.cells.len() > 1
                && all[usize::from(number) + 1..].iter().all(|it| it.cells != set.cells)
        };
        let numbered = (0..).zip(all.iter().copied()).filter(is_named);
        let named = |((number, set), letter): ((u8, CellGroup), char)| NamedSet {
            name: match t!(sets_name, colour = usize::from(number % COLOURS)) {
                name if all.len() > usize::from(COLOURS) => t!(sets_name_with_letter, name, letter),
                name => name,
            },
            number,
            cells: set.cells.iter().collect(),
        };
        numbered.zip('A'..='Z').map(named).collect()
    }
}

/// The set's name, or else its cells.
fn called(evidence: Evidence, set: &CellGroup) -> String {
    NamedSet::phrase_for(evidence.sets, set.cells).unwrap_or_else(|| all_of(set.cells))
}

pub(super) fn two_sets(evidence: Evidence) -> Option<[String; 2]> {
    let effect = evidence.chain_effect();
    let reason = match &bridges(evidence)?[..] {
        [(digit, house)] => {
            let needed = all_digits(evidence.removed_digits(), evidence.symbols);
            t!(sets_one_shared_digit, digit, house, needed, effect)
        }
        [(first, first_house), (second, second_house)] => {
            t!(sets_two_shared_digits, first, first_house, second, second_house, effect)
        }
        _ => return None,
    };
    Some(after_needs_of_sets(evidence, &reason))
}

pub(super) fn chain(evidence: Evidence) -> Option<[String; 2]> {
    let (sets, (bridge, _)) = (sets(evidence), bridges(evidence)?.into_iter().next()?);
    let (first, last) = (called(evidence, sets.first()?), called(evidence, sets.last()?));
    let lacked = any_digit(evidence.removed_digits(), evidence.symbols);
    let needed = all_digits(evidence.removed_digits(), evidence.symbols);
    let conclusion = t!(step_either_way, effect = evidence.chain_effect());
    let reasons = [
        t!(sets_chain, first, last, lacked, bridge, needed),
        t!(sets_chain_brief, lacked, bridge, needed),
    ];
    Some(reasons.map(|reason| paragraph([t!(sets_one_spare_digit), &reason, &conclusion])))
}

pub(super) fn blossom(evidence: Evidence) -> Option<[String; 2]> {
    let (stem, symbols) = (group(evidence, Role::Pivot)?, evidence.symbols);
    let cases = stem.digits.iter().zip(sets(evidence)).map(|(digit, set)| {
        t!(sets_blossom_case, digit = symbols.show(digit), cells = called(evidence, &set))
    });
    let (cell, digits) = (stem.cells.first()?, any_digit(stem.digits, symbols));
    let needed = all_digits(evidence.removed_digits(), symbols);
    let conclusion = t!(sets_blossom_effect, needed, effect = evidence.chain_effect());
    let reasons = [
        t!(sets_blossom, cell, digits, cases = with_semicolons(cases)),
        t!(sets_blossom_brief, cell, digits),
    ];
    Some(reasons.map(|reason| paragraph([&reason, &conclusion])))
}

pub(super) fn aligned_pair(evidence: Evidence) -> Option<[String; 2]> {
    let (gone, count) = (evidence.step.remove.first()?, evidence.step.remove.len());
    let partner = group(evidence, Role::Pivot)?.cells.without(gone.cell).first()?;
    let reason = paragraph([
        t!(sets_aligned_pair, cell = gone.cell, digit = evidence.symbols.show(gone.digit), partner),
        t!(sets_aligned_pair_effect, count, effect = evidence.chain_effect()),
    ]);
    Some(after_needs_of_sets(evidence, &reason))
}

pub(super) fn sue_de_coq(evidence: Evidence) -> Option<[String; 2]> {
    let core = group(evidence, Role::Pivot)?;
    let (in_line, in_box) = (group(evidence, Role::Set(0))?, group(evidence, Role::Set(1))?);
    let (line, block) = (evidence.step.houses.first()?.item, evidence.step.houses.get(1)?.item);
    let named = |digits| all_digits(digits, evidence.symbols);
    let mut supply = vec![
        t!(sets_digits_in_house, digits = named(in_line.digits), house = line),
        t!(sets_digits_in_house, digits = named(in_box.digits), house = block),
    ];
    let only_in_core = core.digits - in_line.digits - in_box.digits;
    if !only_in_core.is_empty() {
        supply.push(t!(sets_digits_in_crossing, digits = named(only_in_core)));
    }
    let count = (core.cells | in_line.cells | in_box.cells).len();
    let reason = t!(sets_sue_de_coq, count, supply = with_semicolons(supply));
    let effect = evidence.chain_effect();
    let conclusions =
        [t!(sets_sue_de_coq_effect, effect), t!(sets_sue_de_coq_effect_brief, effect)];
    Some(conclusions.map(|conclusion| paragraph([&reason, &conclusion])))
}

/// The cells that play one role, and their digits.
#[derive(Clone, Copy)]
struct CellGroup {
    cells: CellSet,
    digits: DigitSet,
}

fn group(evidence: Evidence, role: Role) -> Option<CellGroup> {
    let cells: CellSet = evidence.cells(role).into_iter().collect();
    (!cells.is_empty()).then(|| CellGroup { cells, digits: evidence.digits(role) })
}

fn sets(evidence: Evidence) -> Vec<CellGroup> {
    (0..=u8::MAX).map_while(|number| group(evidence, Role::Set(number))).collect()
}

/// The reason after a sentence on what the sets need: set by set, or briefly for them all.
fn after_needs_of_sets(evidence: Evidence, reason: &str) -> [String; 2] {
    let needs = sets(evidence).into_iter().map(|CellGroup { cells, digits }| {
        if cells.len() == 1 {
            t!(sets_cell_needs, cell = all_of(cells), digits = any_digit(digits, evidence.symbols))
        } else {
            let digits = all_digits(digits, evidence.symbols);
            match NamedSet::phrase_for(evidence.sets, cells) {
                Some(set) => t!(sets_named_needs, set, digits),
                None => t!(sets_cells_need, cells = all_of(cells), digits),
            }
        }
    });
    let each_set = t!(step_statement, clause = with_semicolons(needs));
    [&each_set, t!(sets_one_spare_digit)].map(|needs| paragraph([needs, reason]))
}

/// The digit and the house of each link from one set to the next.
fn bridges(evidence: Evidence) -> Option<Vec<(String, House)>> {
    let bridge = |link: &Link| match link.reason {
        Reason::House { house, digit } => Some((evidence.symbols.show(digit), house)),
        _ => None,
    };
    Some(evidence.step.branches.first()?.links.iter().filter_map(bridge).collect())
}
