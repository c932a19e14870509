//! The placements and eliminations that one stage of the ladder finds.

use crate::grid::Candidate;

/// What a stage can do in a position.
#[derive(Debug, Default)]
pub(super) struct Progress {
    /// The rating of its hardest step, where that may be above the stage's floor.
    pub(super) tenths: u8,
    pub(super) place: Vec<Candidate>,
    pub(super) remove: Vec<Candidate>,
}

impl Progress {
    pub(super) fn placing(place: impl IntoIterator<Item = Candidate>) -> Self {
        Self { place: place.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn removing(remove: impl IntoIterator<Item = Candidate>) -> Self {
        Self { remove: remove.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn rated(self, tenths: u8) -> Self {
        Self { tenths, ..self }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.place.is_empty() && self.remove.is_empty()
    }
}
