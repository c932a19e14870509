//! The order in which techniques are tried.

use serde::{Deserialize, Serialize};

use super::patterns::basics;
use super::{Level, Position, Step, Technique, smallest_step};
use crate::grid::{Rules, Size};
use crate::solve::{Budget, Undecided};

/// Techniques in the order in which a person would try them, up to a level.
///
/// The rungs are the rows of the table behind [`Technique::ALL`]. Each search has fixed size
/// limits, which `docs/techniques.md` lists, so a level never depends on the budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    top: Level,
}

impl Ladder {
    /// Too hard to spot to be taught or to decide a level. They are found only on request.
    const ON_REQUEST: [Technique; 7] = [
        Technique::FrankenXWing,
        Technique::FrankenSwordfish,
        Technique::FrankenJellyfish,
        Technique::MutantXWing,
        Technique::MutantSwordfish,
        Technique::MutantJellyfish,
        Technique::Template,
    ];

    /// The ladder behind hints and levels.
    pub const fn teaching() -> Self {
        Self { top: Level::Extreme }
    }

    /// The same ladder without the steps above this level.
    #[must_use]
    pub fn up_to(self, level: Level) -> Self {
        Self { top: self.top.min(level) }
    }

    /// The level of its hardest steps.
    pub(crate) fn top(&self) -> Level {
        self.top
    }

    /// The rungs for a classic puzzle, in order.
    pub fn techniques(&self) -> impl Iterator<Item = Technique> + use<> {
        self.techniques_for(&Rules::classic(Size::NINE))
    }

    /// The rungs for a puzzle with these rules, in order.
    pub fn techniques_for(&self, rules: &Rules) -> impl Iterator<Item = Technique> + Clone + use<> {
        let (ladder, rules) = (*self, rules.clone());
        Technique::ALL.iter().copied().filter(move |&it| ladder.teaches(it) && it.suits(&rules))
    }

    /// Whether the technique is one of the rungs.
    pub fn teaches(&self, technique: Technique) -> bool {
        technique.level() <= self.top && !Self::ON_REQUEST.contains(&technique)
    }

    /// The smallest instance of the first technique that applies.
    pub fn next_step(
        &self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Step>, Undecided> {
        self.first_step(self.techniques_for(position.rules()), position, budget)
    }

    /// The next step, if that is a single.
    pub(crate) fn easiest_single(
        &self,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Step>, Undecided> {
        let singles =
            self.up_to(Level::Medium).techniques_for(position.rules()).filter(|it| it.is_single());
        self.first_step(singles, position, budget)
    }

    /// Takes the position to where [`path`](Self::path) would, and returns the level of the hardest
    /// step on the way, or the last level tried if it gets stuck.
    ///
    /// Up to hard, the order of the steps does not change where they lead, so they are made in
    /// sweeps and never built. Above that it does, since a step can spoil a unique rectangle, so
    /// the steps are those of the path.
    pub(crate) fn climb(
        &self,
        position: &mut Position,
        budget: &mut Budget,
    ) -> Result<Level, Undecided> {
        let mut hardest = Level::Beginner;
        for level in Level::ALL.into_iter().take_while(|&level| level <= self.top.min(basics::TOP))
        {
            hardest = level;
            basics::exhaust(level, position, budget)?;
            if position.is_full() {
                return Ok(hardest);
            }
        }
        let harder = self
            .techniques_for(position.rules())
            .filter(|technique| technique.level() > basics::TOP);
        while self.top > basics::TOP
            && position.ending().is_none()
            && let Some(step) = self.first_step(harder.clone(), position, budget)?
        {
            hardest = hardest.max(step.level());
            position.apply(&step);
            basics::exhaust(basics::TOP, position, budget)?;
        }
        Ok(hardest)
    }

    fn first_step(
        &self,
        techniques: impl Iterator<Item = Technique>,
        position: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Step>, Undecided> {
        for technique in techniques {
            let step = smallest_step(technique, position, budget)?;
            if let Some(step) = step.filter(|step| step.level() <= self.top) {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }
}
