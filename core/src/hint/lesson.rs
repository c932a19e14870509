//! A step as it is taught: where to look, the whole reason, and its evidence piece by piece.

use nonet_messages::t;
use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Cell, DigitSet, House, Symbols};
use crate::logic::wording::{all_digits, any_digit, effect};
use crate::logic::{Claim, HouseRole, Reason, Role, Step};
use crate::words::all_of;

/// A step with all its words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lesson {
    /// The step itself.
    pub step: Step,
    /// A nudge that does not give the answer away.
    pub look: Look,
    /// The technique's name, and what to look for.
    pub technique: String,
    /// The whole reason.
    pub text: String,
    /// Whether the reason speaks of candidates, and not just of the digits on the board.
    pub needs_candidates: bool,
    /// The evidence in the order to read it, ending with the conclusion.
    pub walk: Vec<Beat>,
}

/// Where to look.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    /// In words.
    pub text: String,
    /// The houses to light.
    pub houses: Vec<House>,
}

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

impl Lesson {
    /// Puts a step into words.
    pub fn of(step: Step, symbols: Symbols) -> Self {
        let mut walk = Vec::new();
        if step.branches.is_empty() {
            walk_pattern(&step, symbols, &mut walk);
        } else {
            walk_branches(&step, symbols, 0, &mut walk);
        }
        if let Some(first) = step.place.iter().chain(&step.remove).next() {
            let text = t!(step_conclusion, effect = effect(&step, symbols));
            walk.push(Beat { text, cell: first.cell, reasoning: None });
        }
        Self {
            look: look(&step, symbols),
            technique: t!(
                lesson_technique,
                name = step.technique.name_message().text(),
                summary = step.technique.summary_message().text(),
            ),
            text: step.text(symbols),
            needs_candidates: !step.remove.is_empty()
                || !step.branches.is_empty()
                || step.candidates.iter().any(|shown| shown.role != Role::Placed),
            walk,
            step,
        }
    }

    /// The inferences that stand at this beat: those of its own line of reasoning and of the lines
    /// around it, up to and including its own.
    pub fn standing_at(&self, beat: usize) -> Vec<&Inference> {
        let mut standing: Vec<&Inference> = Vec::new();
        for next in self.walk.iter().take(beat + 1).filter_map(|beat| beat.reasoning.as_ref()) {
            let open_depths = next.depth + usize::from(!next.is_supposition);
            standing.retain(|earlier| earlier.depth < open_depths);
            standing.push(next);
        }
        standing
    }
}

fn look(step: &Step, symbols: Symbols) -> Look {
    let bases = step.houses.iter().filter(|shown| shown.role == HouseRole::Base);
    let mut houses: Vec<House> = bases.map(|shown| shown.item).collect();
    let supposed = step.branches.iter().flat_map(|branch| &branch.suppose.candidates).copied();
    let pattern =
        step.candidates.iter().filter(|shown| !matches!(shown.role, Role::Placed | Role::RuledOut));
    let pattern: Vec<Candidate> = supposed.chain(pattern.map(|shown| shown.item)).collect();
    if houses.is_empty() || houses.len() > 4 {
        let start = pattern.iter().chain(&step.place).chain(&step.remove).next();
        houses = start.map(|candidate| candidate.cell.row_house()).into_iter().collect();
    }
    let is_chain_of_digits = step
        .branches
        .iter()
        .flat_map(|branch| &branch.links)
        .any(|link| !matches!(link.reason, Reason::House { .. }));
    let digits: DigitSet = pattern.iter().map(|candidate| candidate.digit).collect();
    let named = all_of(&houses);
    let text = match digits.single() {
        _ if !step.place.is_empty() => t!(lesson_look_for_placement, houses = named),
        Some(digit) if !is_chain_of_digits => {
            t!(lesson_look_for_digit, digit = symbols.show(digit), houses = named)
        }
        _ => t!(lesson_look_at_candidates, houses = named),
    };
    Look { text, houses }
}

fn walk_pattern(step: &Step, symbols: Symbols, walk: &mut Vec<Beat>) {
    let mut groups: Vec<(Cell, Role, DigitSet)> = Vec::new();
    for shown in &step.candidates {
        let Candidate { cell, digit } = shown.item;
        match groups.iter_mut().find(|group| (group.0, group.1) == (cell, shown.role)) {
            Some(group) => group.2.set(digit, true),
            None => groups.push((cell, shown.role, DigitSet::of(digit))),
        }
    }
    for (cell, role, set) in groups {
        let digits = all_digits(set, symbols);
        let text = match role {
            Role::Placed => t!(lesson_placed, cell, digits),
            Role::RuledOut => t!(lesson_ruled_out, cell, digits = any_digit(set, symbols)),
            Role::Pattern => t!(lesson_in_pattern, cell, digits),
            Role::Pivot => t!(lesson_pivot, cell, digits),
            Role::Extra => t!(lesson_extra, cell, digits),
            Role::Set(set) => t!(lesson_in_group, cell, number = u32::from(set) + 1, digits),
        };
        walk.push(Beat { text, cell, reasoning: None });
    }
}

fn walk_branches(step: &Step, symbols: Symbols, depth: usize, walk: &mut Vec<Beat>) {
    let push = |walk: &mut Vec<Beat>, text: String, next: Inference| {
        if let Some(cell) = next.to.candidates.first().map(|candidate| candidate.cell) {
            walk.push(Beat { text, cell, reasoning: Some(next) });
        }
    };
    for branch in &step.branches {
        let to = branch.suppose.clone();
        push(
            walk,
            branch.opening(symbols),
            Inference { from: Vec::new(), to, is_supposition: true, depth },
        );
        for link in &branch.links {
            if let Reason::Step(inner) = &link.reason {
                walk_branches(inner, symbols, depth + 1, walk);
            }
            let (from, to) = (link.from.clone(), link.to.clone());
            push(walk, link.text(symbols), Inference { from, to, is_supposition: false, depth });
        }
    }
}
