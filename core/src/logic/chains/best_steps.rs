//! Keeps as many of a search's steps as its caller wants.

use crate::grid::Candidate;
use crate::logic::want::Want;
use crate::logic::{Step, Technique};

/// The steps found so far: the lightest for each effect, or the one best step.
pub(super) struct BestSteps {
    technique: Technique,
    want: Want,
    /// With their weights, in the order of their eliminations.
    steps: Vec<(Step, usize)>,
}

impl BestSteps {
    pub(super) fn new(technique: Technique, want: Want) -> Self {
        Self { technique, want, steps: Vec::new() }
    }

    /// The greatest weight that is still of interest.
    pub(super) fn weight_limit(&self) -> usize {
        match (self.want, self.steps.first()) {
            (Want::All, _) | (_, None) => usize::MAX,
            (Want::Smallest, Some((_, weight))) => *weight,
        }
    }

    /// Considers an instance of at least this weight. `add_evidence` runs only if it may be kept.
    pub(super) fn offer(
        &mut self,
        mut remove: Vec<Candidate>,
        least_weight: usize,
        add_evidence: &dyn Fn(&mut Step),
    ) {
        remove.sort_unstable();
        remove.dedup();
        let place = match self.want {
            Want::All => self.steps.binary_search_by(|(step, _)| step.remove.cmp(&remove)),
            _ if self.steps.is_empty() => Err(0),
            _ => Ok(0),
        };
        // Of two steps of one weight, the one that does more is the better hint.
        let beats_rival = |weight: usize, removed: usize| {
            let rival = place.ok().map(|index| &self.steps[index]);
            rival.is_none_or(|(step, known)| (weight, step.remove.len()) < (*known, removed))
        };
        if remove.is_empty() || !beats_rival(least_weight, remove.len()) {
            return;
        }
        let mut step = Step { remove, ..Step::new(self.technique) };
        add_evidence(&mut step);
        let weight = step.weight();
        if beats_rival(weight, step.remove.len()) {
            match place {
                Ok(index) => self.steps[index] = (step, weight),
                Err(index) => self.steps.insert(index, (step, weight)),
            }
        }
    }

    pub(super) fn into_steps(self) -> Vec<Step> {
        self.steps.into_iter().map(|(step, _)| step).collect()
    }
}
