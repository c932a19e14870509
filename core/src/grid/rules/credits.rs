//! What a setter wrote about a puzzle.

use nonet_messages::t;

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

    /// The same words without the space round them, each cut to its limit. A cut ends in an ellipsis.
    #[must_use]
    pub fn shortened(&self) -> Self {
        let cut = |text: &str, most: usize| match text.trim() {
            text if text.chars().count() <= most => text.to_owned(),
            text => text.chars().take(most - 1).chain(['…']).collect(),
        };
        let Self { title, setter, text } = self.printable();
        Self {
            title: cut(&title, Self::MAX_NAME),
            setter: cut(&setter, Self::MAX_NAME),
            text: cut(&text, Self::MAX_TEXT),
        }
    }

    /// The same words with nothing that could command a terminal or reorder the text beside them.
    /// Only the rules keep their line breaks.
    pub(super) fn printable(&self) -> Self {
        let clean = |text: &str, line_break: char| {
            let shown = |c: char| match c {
                '\n' | '\u{2028}' | '\u{2029}' => Some(line_break),
                '\t' => Some(' '),
                _ => (!is_unprintable(c)).then_some(c),
            };
            text.chars().filter_map(shown).collect()
        };
        Self {
            title: clean(&self.title, ' '),
            setter: clean(&self.setter, ' '),
            text: clean(&self.text, '\n'),
        }
    }

    /// The title and the setter's name on one line, if there is either.
    pub fn byline(&self) -> Option<String> {
        let (title, setter) = (one_line(&self.title), one_line(&self.setter));
        match (title.is_empty(), setter.is_empty()) {
            (true, true) => None,
            (false, true) => Some(title),
            (true, false) => Some(t!(rule_by_setter, setter)),
            (false, false) => Some(t!(rule_title_by_setter, title, setter)),
        }
    }

    /// The lines of the text that are not blank.
    pub fn paragraphs(&self) -> Vec<String> {
        self.text.lines().map(one_line).filter(|line| !line.is_empty()).collect()
    }

    pub(super) fn check(&self) -> Result<(), RuleError> {
        let [title, setter, text] = self.parts().map(|part| part.chars().count());
        let fits = title.max(setter) <= Self::MAX_NAME && text <= Self::MAX_TEXT;
        if fits { Ok(()) } else { Err(RuleError::LongText) }
    }
}

/// Whether it is a control character, or one that changes the direction of text.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
