//! A step beside its sentence, as outside programs read it.

use serde::{Deserialize, Serialize};

use super::Step;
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
    /// This step with its sentence.
    pub fn explained(self, symbols: Symbols) -> Explained {
        Explained { text: self.text(symbols), step: self }
    }
}
