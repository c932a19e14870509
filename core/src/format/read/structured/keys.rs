//! What the name of a key says: which part a grid plays, or that the puzzle has another rule.

use super::Value;
use super::shapes::are_ordinary_boxes;
use crate::format::entry::plain_title;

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

const GIVENS: &str = "puzzle given clue initial original start starting quiz quizze question problem mission unsolved";
const PROGRESS: &str = "current state progress user player entered";
const EXTRAS: &str = "solution solved answer note candidate pencil mark mask hint history undo redo move step color colour fixed editable region";
const GRIDS: &str = "board grid sudoku cell row";

/// Words and pairs of words that name a rule.
const RULES: &str = "killer killercage cage jigsaw irregular squiggly extraregion diagonal antidiagonal windoku hyper \
    hypersudoku thermo thermometer arrow kropki knight antiknight king antiking consecutive nonconsecutive whisper renban \
    palindrome betweenline regionsum sandwich sandwichsum littlekillersum xv xsum odd even oddeven evenodd parity quadruple \
    clone disjoint disjointgroup samurai sudokux xsudoku inequality inequalitie greaterthan futoshiki kenken";

/// Keys whose values say which kind of puzzle it is.
const KINDS: &str = "type kind mode";
/// Keys whose values can only be about rules.
const RULE_LISTS: &str = "rule ruleset variant variation constraint";
const CLASSIC: &str = "classic standard normal plain default regular basic vanilla sudoku row column col box boxe block";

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

/// What a member says of the puzzle's rules.
#[derive(Clone, Debug)]
pub(super) enum Rule {
    Named(String),
    /// Words that Nonet cannot follow. They may only repeat the ordinary rules.
    Written(String),
}

impl Rule {
    pub(super) fn of(key: &str, value: &Value) -> Option<Self> {
        let words = words(key);
        if value.is_off() || words.iter().any(|word| word.starts_with("symmetr")) {
            return None;
        }
        // An API's "region" is a place, so only the plural counts.
        let is_regions = key.to_ascii_lowercase().contains("region") && value.items().count() > 1;
        if names_rule(&words) || (is_regions && !are_ordinary_boxes(value)) {
            return Some(Self::Named(plain_title(key)));
        }
        let lists_rules = has_any(RULE_LISTS, &words);
        if !lists_rules && !has_any(KINDS, &words) {
            return None;
        }
        let of_text = |text: &str| match self::words(text) {
            words if words.len() <= 3 && names_rule(&words) => Some(Self::Named(plain_title(text))),
            words if words.iter().all(|word| has_any(CLASSIC, std::slice::from_ref(word))) => None,
            _ => lists_rules.then(|| Self::Written(plain_title(text))),
        };
        [value]
            .into_iter()
            .chain(value.items())
            .filter_map(Value::text)
            .map(of_text)
            .fold(None, Self::stronger)
    }

    pub(super) fn stronger(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        match (first, second) {
            (Some(Self::Written(_)), named @ Some(Self::Named(_))) => named,
            (first, second) => first.or(second),
        }
    }
}

fn names_rule(words: &[String]) -> bool {
    let pairs: Vec<String> = words.windows(2).map(<[String]>::concat).collect();
    has_any(RULES, words) || has_any(RULES, &pairs)
}

fn has_any(list: &str, words: &[String]) -> bool {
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
fn words(key: &str) -> Vec<String> {
    const MAX_CHARS: usize = 60;
    let mut words: Vec<String> = Vec::new();
    let mut before = ' ';
    for symbol in key.chars().take(MAX_CHARS) {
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
