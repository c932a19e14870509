//! A step's sentence, alone or beside the step as outside programs read it.

use serde::{Deserialize, Serialize};

use super::search_kind::SearchKind;
use super::words::Words;
use super::{Step, chains, forcing, patterns};
use crate::grid::Symbols;

/// A step whose JSON also has the key `"text"`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explained {
    /// The whole reason, in plain words.
    pub text: String,
    /// The step. Its keys stand beside `"text"`.
    #[serde(flatten)]
    pub step: Step,
}

impl Step {
    /// The whole reason, in plain words.
    pub fn text(&self, symbols: Symbols) -> String {
        let words = Words(symbols);
        match self.technique.search() {
            SearchKind::Patterns(search) => patterns::explain(self, search, words),
            SearchKind::Chains(search) => chains::explain(self, search, words),
            SearchKind::Forcing(search) => forcing::explain(self, search, words),
        }
    }

    /// This step with its sentence.
    pub fn explained(self, symbols: Symbols) -> Explained {
        Explained { text: self.text(symbols), step: self }
    }
}
