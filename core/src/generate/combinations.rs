//! The variants that do not go together.

use super::{Refusal, Request};
use crate::grid::Variant::{
    self, AntiKing, AntiKnight, Diagonal, Jigsaw, Killer, NonConsecutive, Windoku,
};

/// Sets of variants, each after the side of a grid.
type BySide = &'static [(usize, &'static [Variant])];

/// No grid with boxes keeps all their rules, as a test proves.
const WITHOUT_GRID: BySide = &[
    (4, &[AntiKing]),
    (4, &[NonConsecutive]),
    (4, &[AntiKnight, Diagonal]),
    (6, &[AntiKing, AntiKnight]),
    (6, &[AntiKing, Diagonal]),
    (6, &[AntiKing, NonConsecutive]),
    (6, &[AntiKnight, Diagonal]),
    (6, &[AntiKnight, NonConsecutive]),
    (6, &[AntiKnight, Windoku]),
    (6, &[Diagonal, NonConsecutive]),
    (6, &[Diagonal, Windoku]),
    (6, &[NonConsecutive, Windoku]),
    (8, &[AntiKing, NonConsecutive]),
    (8, &[AntiKing, AntiKnight, Diagonal]),
    (8, &[AntiKnight, Diagonal, NonConsecutive]),
    (9, &[AntiKnight, Diagonal, Windoku]),
];

/// Searches of some seconds found no grid for them, or no puzzle that needs them all.
const TOO_RARE: BySide = &[
    (4, &[AntiKnight, Windoku]),
    (9, &[NonConsecutive, Windoku]),
    (9, &[AntiKing, AntiKnight, Diagonal]),
    (9, &[AntiKing, AntiKnight, Windoku]),
    (9, &[AntiKing, Diagonal, NonConsecutive]),
    (9, &[AntiKing, Jigsaw, NonConsecutive]),
    (9, &[AntiKing, Killer, NonConsecutive]),
    (9, &[AntiKnight, Diagonal, NonConsecutive]),
    (9, &[AntiKnight, Jigsaw, NonConsecutive]),
    (12, &[AntiKnight, NonConsecutive]),
    (16, &[AntiKnight, NonConsecutive]),
];

/// The most variants in a puzzle that must need each, where one that covers the whole grid counts twice.
/// Marks alone have no limit, since there are fewer of each as more are asked for.
const MOST_WEIGHT: usize = 6;

impl Request {
    /// Refuses variants that cannot be made together, and names the fewest that clash.
    pub(super) fn check_combination(&self) -> Result<(), Refusal> {
        let size = self.size;
        let asked_of = |sets: BySide| {
            let is_asked = |set: &[Variant]| set.iter().all(|variant| self.rules.contains(variant));
            sets.iter().find(|it| it.0 == size.get() && is_asked(it.1)).map(|it| it.1.to_vec())
        };
        match (asked_of(WITHOUT_GRID), asked_of(TOO_RARE)) {
            // Some regions might have a grid, but those of a random jigsaw do not.
            (Some(set), _) if self.rules.contains(&Jigsaw) && self.is_strict() => {
                Err(Refusal::RulesTooRare(size, [set, vec![Jigsaw]].concat()))
            }
            (Some(set), _) => Err(Refusal::RulesConflict(size, set)),
            (None, Some(set)) => Err(Refusal::RulesTooRare(size, set)),
            (None, None) if self.has_too_many_rules() => Err(Refusal::TooManyRules),
            (None, None) => Ok(()),
        }
    }

    fn has_too_many_rules(&self) -> bool {
        let whole_grid = self.recipes().filter(|recipe| recipe.marks().is_none()).count();
        self.is_strict() && whole_grid > 0 && self.recipes().count() + whole_grid > MOST_WEIGHT
    }
}
