//! What the name of a key says of the part that a grid plays.

/// The part that a grid plays in its document.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Unknown,
    Givens,
    /// The givens with a player's digits.
    Progress,
    /// A solution, notes, or something else with the shape of a grid.
    Extra,
}

/// What the keys above a value say of it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Label<'a> {
    /// The nearest key that is a word.
    pub key: &'a str,
    pub role: Role,
    /// Whether that key is a word for something other than a grid.
    pub names_other_thing: bool,
}

/// Only so much of a key is read.
pub(super) const MAX_KEY_CHARS: usize = 60;

const GIVENS: &str = "puzzle given clue initial original start starting quiz quizze question problem mission unsolved";
const PROGRESS: &str = "current state progress user player entered";
const EXTRAS: &str = "solution solved answer note candidate pencil mark mask hint history undo redo move step color colour fixed editable region";
const GRIDS: &str = "board grid sudoku cell row";

/// Whether a table of flags under this key may mark the givens.
pub(super) fn may_name_mask(key: &str) -> bool {
    has_any("given fixed mask editable initial locked readonly clue", &words(key))
}

impl<'a> Label<'a> {
    /// The label of a member that has this key.
    pub(super) fn inside(self, key: &'a str) -> Self {
        let words = words(key);
        if words.is_empty() {
            return self;
        }
        // The last word says what it is: `puzzle_id` is no puzzle.
        let names_grid =
            [GIVENS, GRIDS].iter().any(|list| has_any(list, &words[words.len() - 1..]));
        let role = match self.role {
            role if role == Role::Extra || has_any(EXTRAS, &words) => Role::Extra,
            _ if has_any(GIVENS, &words) => Role::Givens,
            _ if has_any(PROGRESS, &words) => Role::Progress,
            role => role,
        };
        Self { key, role, names_other_thing: !names_grid }
    }
}

pub(super) fn has_any(list: &str, words: &[String]) -> bool {
    let is_listed = |word: &String| {
        let is_whole = |(at, _): (usize, &str)| {
            let is_edge = |byte: Option<&u8>| byte.is_none_or(|&byte| byte == b' ');
            is_edge(list.as_bytes()[..at].last()) && is_edge(list.as_bytes().get(at + word.len()))
        };
        list.match_indices(word.as_str()).any(is_whole)
    };
    words.iter().any(is_listed)
}

/// The first words of a key such as `killerCages` or `anti_knight`, in small letters and with no plural.
pub(super) fn words(key: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut before = ' ';
    for symbol in key.chars().take(MAX_KEY_CHARS) {
        if symbol.is_alphabetic() {
            if !before.is_alphabetic() || (before.is_lowercase() && symbol.is_uppercase()) {
                words.push(String::new());
            }
            words.last_mut().into_iter().for_each(|word| word.push(symbol.to_ascii_lowercase()));
        }
        before = symbol;
    }
    for word in &mut words {
        if word.len() > 2 && word.ends_with('s') && !word.ends_with("ss") {
            word.pop();
        }
    }
    words
}
