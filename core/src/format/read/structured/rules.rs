//! Keys that name a rule which Nonet does not play.

use nonet_messages::t;

use super::keys::{has_any, words};
use super::maps::has_ordinary_regions;
use super::value::Value;
use crate::format::entry::{check_written_rules, plain_title};
use crate::format::error::other_rules;
use crate::format::{Entry, ReadError};
use crate::solve::Budget;

/// Words and pairs of words that name a rule.
const RULES: &str = "killer killercage cage jigsaw irregular squiggly extraregion diagonal antidiagonal windoku hyper \
    hypersudoku thermo thermometer arrow kropki knight antiknight king antiking consecutive nonconsecutive whisper renban \
    palindrome betweenline regionsum sandwich sandwichsum littlekillersum xv xsum odd even oddeven evenodd parity quadruple \
    clone disjoint disjointgroup samurai sudokux xsudoku inequality inequalitie greaterthan futoshiki kenken \
    isx asterisk girandola toroidal argyle";

/// Words that name a rule in some files, and something else in others.
const PERHAPS_RULES: &str = "dot sum window outside skyscraper";

/// Keys whose values say which kind of puzzle it is.
const KINDS: &str = "type kind mode category style";
/// Keys whose values can only be about rules.
const RULE_LISTS: &str = "rule ruleset variant variation constraint";
const CLASSIC: &str = "classic standard normal plain default regular basic vanilla sudoku row column col box boxe block";

/// What a key and its value say of the puzzle's rules.
#[derive(Clone, Debug)]
pub(in crate::format::read) enum Rule {
    Named(String),
    /// Words that Nonet cannot follow. They may only repeat the ordinary rules.
    Written(String),
    BoxWidth(usize),
}

impl Rule {
    pub(in crate::format::read) fn of(key: &str, value: &Value) -> Option<Self> {
        let words = words(key);
        if value.is_off() || words.iter().any(|word| word.starts_with("symmetr")) {
            return None;
        }
        // An API's "region" is a place, so only a list of them counts.
        let lists_regions = has_any("region", &words) && value.items().count() > 2;
        if names_rule(&words) || (lists_regions && has_ordinary_regions(value) != Some(true)) {
            return Some(Self::Named(plain_title(key)));
        }
        if has_any(PERHAPS_RULES, &words) {
            return Some(Self::Written(plain_title(key)));
        }
        if has_any("box block subgrid region", &words) {
            let width = value.get(&["width", "cols", "columns", "w"]).or(has_any(
                "width col column",
                &words,
            )
            .then_some(value));
            return width?.index().map(Self::BoxWidth);
        }
        let lists_rules = has_any(RULE_LISTS, &words);
        if !lists_rules && !has_any(KINDS, &words) {
            return None;
        }
        let of_text = |text: &str| match self::words(text) {
            words if words == ["x"] && text.len() == 1 => {
                Some(Self::Named(t!(read_rule_diagonals).to_owned()))
            }
            words if words.len() <= 3 && names_rule(&words) => Some(Self::Named(plain_title(text))),
            words if words.chunks(1).all(|word| has_any(CLASSIC, word)) => None,
            _ => lists_rules.then(|| Self::Written(plain_title(text))),
        };
        let texts = [value].into_iter().chain(value.items()).filter_map(Value::text);
        texts.map(of_text).fold(None, Self::stronger)
    }

    /// Whether some value under this key could name a rule.
    pub(in crate::format::read) fn may_follow(key: &str) -> bool {
        Self::of(key, &Value::Text("killer".into())).is_some()
    }

    pub(in crate::format::read) fn stronger(
        first: Option<Self>,
        second: Option<Self>,
    ) -> Option<Self> {
        match (first, second) {
            (named @ Some(Self::Named(_)), _) | (_, named @ Some(Self::Named(_))) => named,
            (first, second) => first.or(second),
        }
    }

    /// Refuses the entry, if this rule makes it other than classic.
    pub(in crate::format::read) fn check(
        &self,
        entry: Entry,
        budget: &mut Budget,
    ) -> Result<Entry, ReadError> {
        let (box_rows, box_cols) = (entry.puzzle.size().box_cols(), entry.puzzle.size().box_rows());
        match self {
            Self::Named(name) => Err(other_rules(name)),
            Self::Written(text) => check_written_rules(&entry, text, budget).map(|()| entry),
            Self::BoxWidth(width) if *width == box_cols && box_rows != box_cols => {
                Err(other_rules(&t!(read_rule_box_shape, box_rows, box_cols)))
            }
            Self::BoxWidth(_) => Ok(entry),
        }
    }
}

fn names_rule(words: &[String]) -> bool {
    let pairs: Vec<String> = words.windows(2).map(<[String]>::concat).collect();
    has_any(RULES, words) || has_any(RULES, &pairs)
}
