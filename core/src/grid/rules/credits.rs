//! What a setter wrote about a puzzle.

use super::RuleError;

/// A puzzle's title, its setter's name, and its rules in the setter's words. Any of them may be empty.
/// They are a stranger's text, and must be shown as text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Credits {
    /// The puzzle's name.
    pub title: String,
    /// Who set it.
    pub setter: String,
    /// Its rules, which may have several lines.
    pub text: String,
}

impl Credits {
    /// The most characters in the title, and in the setter's name.
    pub const MAX_NAME: usize = 200;

    /// The most characters in the text.
    pub const MAX_TEXT: usize = 2_000;

    pub(super) fn parts(&self) -> [&str; 3] {
        [&self.title, &self.setter, &self.text]
    }

    /// Whether the setter wrote nothing.
    pub fn is_empty(&self) -> bool {
        self.parts().iter().all(|part| part.is_empty())
    }

    pub(super) fn check(&self) -> Result<(), RuleError> {
        let [title, setter, text] = self.parts().map(|part| part.chars().count());
        let fits = title.max(setter) <= Self::MAX_NAME && text <= Self::MAX_TEXT;
        if fits { Ok(()) } else { Err(RuleError::LongText) }
    }
}
