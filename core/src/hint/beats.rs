//! A step's evidence piece by piece, in the order to read it.

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Cell, DigitSet, Symbols};
use crate::logic::wording::{all_digits, any_digit, effect};
use crate::logic::{Area, AreaRole, Claim, Link, NamedSet, Reason, Role, Step};

/// One piece of evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beat {
    /// In words.
    pub text: String,
    /// The cell that it is about.
    pub cell: Cell,
    /// Its part in a line of reasoning, if it has one.
    pub reasoning: Option<Inference>,
}

/// A supposition or an inference, in a line of reasoning that may lie inside another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inference {
    /// What it starts from; nothing for a supposition.
    pub from: Vec<Claim>,
    /// What it supposes or concludes.
    pub to: Claim,
    /// Whether it opens a line of reasoning.
    pub is_supposition: bool,
    /// How many lines of reasoning it lies inside, besides its own.
    pub depth: usize,
}

/// How the words refer to cells.
#[derive(Clone, Copy)]
pub(super) enum Naming<'a> {
    /// By their places, but for those of these sets.
    Sets(&'a [NamedSet]),
    /// As the one that is lit.
    Lit,
}

/// The evidence, and then the conclusion.
pub(super) fn beats(step: &Step, symbols: Symbols, naming: Naming) -> Vec<Beat> {
    let mut walk = Vec::new();
    match naming {
        Naming::Sets(sets) if !step.branches.is_empty() => {
            walk_branches(step, symbols, sets, 0, &mut walk);
        }
        _ => walk_pattern(step, symbols, naming, &mut walk),
    }
    if let Some(first) = step.place.iter().chain(&step.remove).next() {
        let digit = symbols.show(first.digit);
        let text = match naming {
            Naming::Lit if step.remove.iter().any(|gone| gone.digit != first.digit) => {
                t!(lit_removes_several_digits).to_owned()
            }
            Naming::Lit if step.place.is_empty() => {
                t!(lit_removes, digit, count = step.remove.len())
            }
            Naming::Lit => t!(lit_places, digit),
            Naming::Sets(_) => t!(step_conclusion, effect = effect(step, symbols)),
        };
        walk.push(Beat { text, cell: first.cell, reasoning: None });
    }
    walk
}

fn walk_pattern(step: &Step, symbols: Symbols, naming: Naming, walk: &mut Vec<Beat>) {
    let mut groups: Vec<(Cell, Role, DigitSet)> = Vec::new();
    let (counted, reasoned): (Vec<&Area>, Vec<&Area>) =
        step.areas.iter().partition(|area| area.role == AreaRole::Counted);
    let beat_of = |area: &Area| {
        let text = match (naming, area.role, area.total) {
            (Naming::Lit, AreaRole::Cage | AreaRole::Counted, Some(total)) => {
                t!(lit_this_cage, total)
            }
            (Naming::Lit, AreaRole::Rule, _) => {
                t!(lit_these_cells_have_rule, noun = area.rule.as_ref()?.rule.kind().noun())
            }
            (Naming::Lit, ..) => t!(lit_this_cell_is_left).to_owned(),
            _ => t!(step_statement, clause = area.clause()),
        };
        Some(Beat { text, cell: *area.cells.first()?, reasoning: None })
    };
    // A cage comes before its digits, and a total that is worked out comes after what it needs.
    let (cages, derived): (Vec<&Area>, Vec<&Area>) = reasoned
        .into_iter()
        .partition(|area| area.total_of_houses.is_none() && area.role != AreaRole::Outies);
    walk.extend(counted.into_iter().chain(cages).filter_map(beat_of));
    for shown in &step.candidates {
        let Candidate { cell, digit } = shown.item;
        match groups.iter_mut().find(|group| (group.0, group.1) == (cell, shown.role)) {
            Some(group) => group.2.set(digit, true),
            None => groups.push((cell, shown.role, DigitSet::of(digit))),
        }
    }
    for (at, role, set) in groups {
        let digits = all_digits(set, symbols);
        let (cell, sets) = match naming {
            Naming::Sets(sets) => (at.to_string(), sets),
            Naming::Lit => (t!(lit_this_cell).to_owned(), [].as_slice()),
        };
        let text = match role {
            Role::Placed => t!(lesson_placed, cell, digits),
            Role::RuledOut => t!(lesson_ruled_out, cell, digits = any_digit(set, symbols)),
            Role::Pattern => t!(lesson_in_pattern, cell, digits),
            Role::Pivot => t!(lesson_pivot, cell, digits),
            Role::Extra => t!(lesson_extra, cell, digits),
            Role::Set(number) => match sets.iter().find(|set| set.number == number) {
                Some(set) => t!(lesson_in_set, cell, name = set.name, digits),
                None => t!(lesson_in_group, cell, number = u32::from(number) + 1, digits),
            },
        };
        walk.push(Beat { text, cell: at, reasoning: None });
    }
    walk.extend(derived.into_iter().filter_map(beat_of));
}

fn walk_branches(
    step: &Step,
    symbols: Symbols,
    sets: &[NamedSet],
    depth: usize,
    walk: &mut Vec<Beat>,
) {
    // A claim with no candidates has no cell, unless it is a total that can no longer be made.
    let push = |walk: &mut Vec<Beat>, text: String, next: Inference, total_at: Option<Cell>| {
        if let Some(cell) = next.to.candidates.first().map(|candidate| candidate.cell).or(total_at)
        {
            walk.push(Beat { text, cell, reasoning: Some(next) });
        }
    };
    for branch in &step.branches {
        let to = branch.suppose.clone();
        push(
            walk,
            branch.opening(symbols),
            Inference { from: Vec::new(), to, is_supposition: true, depth },
            None,
        );
        for alike in branch.links.chunk_by(|one, next| step.under_rules && read_as_one(one, next)) {
            let candidates = alike.iter().flat_map(|link| &link.to.candidates).copied().collect();
            let link =
                Link { to: Claim { candidates, holds: alike[0].to.holds }, ..alike[0].clone() };
            let mut total_at = None;
            if let Reason::Step(inner) = &link.reason {
                total_at = inner.areas.first().and_then(|area| area.cells.first()).copied();
                walk_branches(inner, symbols, sets, depth + 1, walk);
            }
            let (from, to) = (link.from.clone(), link.to.clone());
            push(
                walk,
                link.text_naming(sets, symbols),
                Inference { from, to, is_supposition: false, depth },
                total_at,
            );
        }
    }
}

/// Whether two links deny candidates for the same reason. Cells of a killer have many candidates, and
/// a net may need them all denied.
fn read_as_one(one: &Link, other: &Link) -> bool {
    let has_same_reason = match (&one.reason, &other.reason) {
        (Reason::Step(one), Reason::Step(other)) => {
            !one.areas.is_empty() && one.areas == other.areas
        }
        (one, other) => one == other,
    };
    has_same_reason && !one.to.holds && !other.to.holds && one.from == other.from
}
