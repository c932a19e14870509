//! Gives what the rules ask the quickest form that the model has for it.

use super::bits::{Cells, Digits, MAX_SIDE, ones};
use super::board_rules::Difference;
use super::cage::Cage;
use super::cases::Cases;
use super::combinations::combinations;
use super::constraint::Constraint;
use super::grouped_sum::GroupedSum;
use super::model::Model;
use super::partners::{Partners, Table, transposed};
use super::sum::Sum;
use crate::grid::{Demand, DigitSet, Fillings, RuleKind, Rules};

/// A relation with no more pairs of digits than this often needs one digit, as a cage does.
const MOST_PAIRS: usize = 8;

/// Adds all that the rules ask besides peers and the totals of cages.
pub(super) fn add_demands(model: &mut Model, rules: &Rules) {
    let mut related: Vec<Vec<(u8, Table)>> = vec![Vec::new(); model.cell_count()];
    for (_, asked) in rules.constraints().filter(|it| it.0.kind() != RuleKind::Cage) {
        let cells: Vec<u8> = asked.cells.iter().map(|&it| rules.size().index(it) as u8).collect();
        match &asked.demand {
            Demand::Relation(relation) => {
                let partners = |digit: usize| relation.partners(0, DigitSet::from_bits(1 << digit));
                let table: Table = std::array::from_fn(|digit| partners(digit).bits() as Digits);
                add_relation(model, &mut related, [cells[0], cells[1]], table);
            }
            Demand::Sum { weights, total } => {
                let terms: Vec<(u8, i32)> =
                    cells.into_iter().zip(weights.iter().copied()).collect();
                add_sum(model, &terms, *total);
            }
            Demand::Fillings(fillings) => add_fillings(model, cells, fillings),
        }
    }
    for (cell, others) in related.iter().enumerate().filter(|(_, others)| !others.is_empty()) {
        model.add(Constraint::Partners(Partners::new(cell as u8, others)));
    }
}

fn add_relation(model: &mut Model, related: &mut [Vec<(u8, Table)>], cells: [u8; 2], table: Table) {
    let ([first, second], other_table) = (cells, transposed(&table));
    let pair_count = table.iter().map(|partners| partners.count_ones() as usize).sum::<usize>() / 2;
    let set: Cells = cells.into_iter().collect();
    if table == other_table && pair_count <= MOST_PAIRS && model.all_differ(set) {
        let pairs_from = |low: usize| ones(table[low] >> low).map(move |by| (1 | 1 << by) << low);
        let pairs: Vec<Digits> = (0..MAX_SIDE).flat_map(pairs_from).collect();
        return add_cage(model, set, &pairs);
    }
    if is_implied(related, cells, &table) {
        return;
    }
    model.differences.extend(difference(cells, &table));
    for (cell, other, table) in [(first, second, table), (second, first, other_table)] {
        let others = &mut related[usize::from(cell)];
        match others.iter_mut().find(|known| known.0 == other) {
            Some((_, known)) => known.iter_mut().zip(table).for_each(|(known, new)| *known &= new),
            None => others.push((other, table)),
        }
    }
}

/// The difference of two cells, if one is never below the other.
fn difference([first, second]: [u8; 2], table: &Table) -> Option<Difference> {
    let rises_from = |from: usize| ones(table[from]).map(move |to| to as i32 - from as i32);
    let rises = || (0..MAX_SIDE).flat_map(rises_from);
    let (least, most) = (rises().min()?, rises().max()?);
    let (high, low, gap) = if least >= 0 { (second, first, least) } else { (first, second, -most) };
    let [added, subtracted]: [Cells; 2] = [high, low].map(|cell| [cell].into_iter().collect());
    (gap >= 0).then_some(Difference { added, subtracted, least: gap, is_exact: least == most })
}

/// Whether two known relations through a third cell say as much, as on a thermometer.
fn is_implied(related: &[Vec<(u8, Table)>], [first, last]: [u8; 2], table: &Table) -> bool {
    related[usize::from(first)].iter().any(|(middle, there)| {
        let mut onward = related[usize::from(*middle)].iter().filter(|known| known.0 == last);
        onward.any(|(_, on)| {
            let reached = |digits: Digits| ones(digits).fold(0, |all, digit| all | on[digit]);
            there.iter().zip(table).all(|(&digits, allowed)| reached(digits) & !allowed == 0)
        })
    })
}

fn add_sum(model: &mut Model, terms: &[(u8, i32)], total: i32) {
    let [added, subtracted]: [Cells; 2] =
        [1, -1].map(|sign| terms.iter().filter(|it| it.1 == sign).map(|it| it.0).collect());
    let is_plain = added.len() + subtracted.len() == terms.len();
    if is_plain && subtracted.is_empty() && model.all_differ(added) {
        model.totals.push((added, total));
        return model.add(Constraint::Cage(Cage::new(model, added, total)));
    }
    if is_plain {
        model.differences.push(Difference { added, subtracted, least: total, is_exact: true });
    }
    for (parts, whole) in [(added, subtracted), (subtracted, added)] {
        let is_arrow = is_plain && total == 0 && whole.len() == 1 && parts.len() > 1;
        if is_arrow && model.all_differ(parts) {
            return add_arrow(model, parts, whole);
        }
    }
    if is_plain {
        model.add(Constraint::Sum(Sum::new(added, subtracted, total)));
    }
    let grouped = GroupedSum::new(model, terms, total);
    if !is_plain || grouped.has_groups() {
        model.add(Constraint::GroupedSum(grouped));
    }
}

/// Different digits that add to one more cell, which is then higher than each of them.
fn add_arrow(model: &mut Model, shaft: Cells, circle: Cells) {
    let mut sets: Vec<Digits> = Vec::new();
    for total in 1..=model.side {
        let lanes = combinations(model.side, shaft.len(), total as i32);
        for combination in lanes.iter().flat_map(|lanes| lanes.sets()) {
            sets.push(1 << (total - 1));
            sets.extend(shaft.iter().map(|_| combination));
        }
    }
    let cells: Vec<u8> = circle.iter().chain(shaft.iter()).collect();
    model.add(Constraint::Cases(Cases::new(cells, &sets, true)));
}

fn add_fillings(model: &mut Model, cells: Vec<u8>, fillings: &Fillings) {
    let (len, set): (usize, Cells) = (cells.len(), cells.iter().copied().collect());
    let mut sets: Vec<Digits> = Vec::new();
    let any = vec![DigitSet::from_bits(model.all_digits().into()); len];
    fillings.each_open_case(&any, |_, left| sets.extend(left.iter().map(|it| it.bits() as Digits)));
    let differ = model.all_differ(set);
    let is_combination = |case: &[Digits]| {
        case[0].count_ones() as usize == len && case.iter().all(|&digits| digits == case[0])
    };
    if differ && sets.chunks_exact(len).all(is_combination) {
        add_cage(model, set, &sets.into_iter().step_by(len).collect::<Vec<_>>());
    } else {
        model.add(Constraint::Cases(Cases::new(cells, &sets, differ)));
    }
}

/// Cells that see each other, and hold one of these sets of digits.
fn add_cage(model: &mut Model, cells: Cells, sets: &[Digits]) {
    let total_of = |&set: &Digits| ones(set).map(|digit| digit as i32 + 1).sum::<i32>();
    // An X or a V is a cage with a total, from which innies and outies follow.
    if let Some(total) = sets.first().map(total_of)
        && sets.iter().all(|set| total_of(set) == total)
    {
        model.totals.push((cells, total));
    }
    model.add(Constraint::Cage(Cage::of_sets(model, cells, sets)));
}
