//! The techniques that work through any rule, in words. A rule gives the reason itself where it can.

use nonet_messages::t;

use super::evidence::Evidence;
use super::lists::any_digit;
use crate::grid::{Deduction, DigitSet, Ground, Layout};
use crate::logic::search_kind::RuleSearch;
use crate::logic::{Area, Role, RuleUse};
use crate::words::{all_of, paragraph};

/// More rules than this are counted, not named.
const MOST_NAMED: usize = 3;

pub(super) fn text(search: RuleSearch, evidence: Evidence) -> Option<String> {
    let area = evidence.step.areas.first()?;
    let used = area.rule.as_deref()?;
    let (step, effect) = (deduction(search, used, evidence)?, evidence.effect());
    let (statement, rule) = (used.rule.statement(used.size), evidence.rule_name(area)?);
    let is_one_rule = evidence.step.areas.len() == 1;
    let own = used.rule.reason(&step).filter(|_| is_one_rule);
    let (target, gone) = (&step.target, any_digit(step.gone, step.symbols));
    let general = match (search, &step.ground) {
        (RuleSearch::TwoRules, _) => {
            return Some(t!(reason_together, rules = evidence.rule_names(), effect));
        }
        (RuleSearch::EachPlace, _) => {
            let (digit, cells) = (evidence.digit(Role::Pattern)?, evidence.pattern_places());
            let places = t!(variant_places_in_house, house = evidence.base_houses(), digit, cells);
            return Some(paragraph([
                places,
                t!(reason_each_place, rules = evidence.rule_names(), effect),
            ]));
        }
        (RuleSearch::MustHold, _) => {
            let (digit, cells) = (evidence.digit(Role::Pattern)?, evidence.pattern_places());
            let general = [statement, t!(reason_must_hold, rule, digit, cells)];
            let [first, second] = own.map_or(general, |own| [own, t!(reason_places, cells)]);
            return Some(paragraph([first, second, t!(variant_sees_all_places, digit, effect)]));
        }
        (RuleSearch::LastCell, Ground::Bound(bound)) => {
            let sum = t!(reason_last_of_sum, side = bound.side, rest = bound.rest, effect);
            return Some(paragraph([statement, sum]));
        }
        (RuleSearch::Neighbours, _) if own.is_none() => {
            return Some(t!(
                reason_neighbours,
                gone,
                target,
                rules = evidence.rule_names(),
                effect
            ));
        }
        (_, Ground::Cell(_, source, digits))
            if area.cells.len() == 2 || search == RuleSearch::Candidates =>
        {
            let digits = any_digit(*digits, step.symbols);
            if evidence.step.place.is_empty() && (1..step.gone.len()).contains(&step.left.len()) {
                t!(
                    reason_from_cell_leaves,
                    source,
                    digits,
                    target,
                    left = any_digit(step.left, step.symbols)
                )
            } else {
                t!(reason_from_cell, source, digits, effect)
            }
        }
        (RuleSearch::LastCell, _) => t!(reason_last_cell, rule, effect),
        (_, Ground::Nothing) => t!(reason_alone, rule, gone, effect),
        (RuleSearch::Limits, _) => t!(reason_from_digits, rule, effect),
        _ => t!(reason_from_candidates, rule, effect),
    };
    Some(paragraph(own.map_or([statement, general], |own| [own, t!(reason_so, effect)])))
}

fn deduction(search: RuleSearch, used: &RuleUse, evidence: Evidence) -> Option<Deduction> {
    let Evidence { step, symbols, lit_in, .. } = evidence;
    let (first, cleared) =
        (step.place.iter().chain(&step.remove).next()?, evidence.removed_cells());
    let target = match (lit_in, step.place.is_empty()) {
        (Some(_), true) => t!(cage_bounded_lit, count = cleared.len()),
        (Some(_), false) => t!(reason_green_cell).to_owned(),
        (None, true) => t!(cage_bounded, count = cleared.len(), cells = all_of(cleared)),
        (None, false) => first.cell.to_string(),
    };
    let shown = || step.candidates.iter().map(|shown| shown.item);
    let ground = match (search, used.bound, shown().next()) {
        (RuleSearch::MustHold, ..) => Ground::MustHold,
        (RuleSearch::Neighbours, ..) => Ground::Neighbours,
        (_, Some(bound), _) => Ground::Bound(bound),
        _ if used.leaves.is_none() => Ground::Cells,
        (_, _, None) => Ground::Nothing,
        (_, _, Some(source)) if shown().all(|other| other.cell == source.cell) => {
            let name =
                lit_in.map_or(source.cell.to_string(), |_| t!(reason_ringed_cell).to_owned());
            Ground::Cell(source.cell, name, shown().map(|shown| shown.digit).collect())
        }
        _ => Ground::Cells,
    };
    let (gone, left) = (evidence.removed_digits(), used.leaves.unwrap_or(DigitSet::EMPTY));
    let against = used.against.clone();
    Some(Deduction {
        ground,
        cell: first.cell,
        target,
        against,
        gone,
        left,
        size: used.size,
        symbols,
    })
}

impl Area {
    /// Its rule by kind and place: `the thermometer at r1c2`.
    pub(crate) fn rule_name(&self) -> Option<String> {
        let rule = &self.rule.as_ref()?.rule;
        let noun = rule.kind().noun();
        Some(match (rule.kind().layout(), rule.cells()) {
            (Layout::Edge, [cell, other]) => t!(area_rule_on_edge, noun, cell, other),
            // A long line is named by the part of it that is shown.
            (Layout::Line, [_, ..]) => t!(area_rule, noun, cell = self.cells.first()?),
            (_, [cell, ..]) => t!(area_rule, noun, cell),
            (_, []) => t!(area_rule_of_grid, noun),
        })
    }
}

impl Evidence<'_> {
    fn rule_name(self, area: &Area) -> Option<String> {
        match self.lit_in {
            Some(_) => Some(t!(lit_house_of_rule, noun = area.rule.as_ref()?.rule.kind().noun())),
            None => area.rule_name(),
        }
    }

    fn rule_names(self) -> String {
        match &self.step.areas[..] {
            areas if areas.len() > MOST_NAMED => t!(reason_rules_counted, count = areas.len()),
            areas => all_of(areas.iter().filter_map(Area::rule_name)),
        }
    }
}
