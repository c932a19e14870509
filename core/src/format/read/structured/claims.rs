//! What keys and settings say of a puzzle's rules.

use nonet_messages::t;

use super::groups::Groups;
use super::keys::{MAX_KEY_CHARS, has_any, words};
use super::maps::regions_of;
use super::rule_names::Terms;
use super::value::Value;
use crate::format::entry::plain_title;
use crate::format::error::{malformed, other_rules, quoted};
use crate::format::proof::{Doubt, prove};
use crate::format::rules::boxes;
use crate::format::{Entry, Fault, ReadError};
use crate::grid::{Layout, Rule, RuleKind, Size, Variant};
use crate::solve::Budget;

/// Words that name a rule in some files, and something else in others.
const PERHAPS_RULES: &str = "dot sum window outside skyscraper";

/// Keys whose values say which kind of puzzle it is.
const KINDS: &str = "type kind mode category style";
/// Keys whose values can only be about rules.
const RULE_LISTS: &str = "rule ruleset variant variation constraint";
const CLASSIC: &str = "classic standard normal plain default regular basic vanilla sudoku row column col box boxe block";

/// What some keys and their values say of a puzzle's rules.
#[derive(Clone, Debug, Default)]
pub(in crate::format::read) struct Claims {
    /// The name of a rule that Nonet does not play.
    other: Option<String>,
    /// The variants that are named, each with the file's word for it.
    named: Vec<(Variant, String)>,
    /// Those of them that are named with other words or values, which may change their meaning.
    unclear: Vec<Variant>,
    /// Words that Nonet cannot follow. They may only repeat the rules that it knows.
    written: Option<String>,
    box_width: Option<usize>,
    regions: Option<Groups>,
    cages: Option<Groups>,
    /// Whether the format defines these names, so that their meaning is no guess.
    is_certain: bool,
}

impl Claims {
    pub(in crate::format::read) fn of(key: &str, value: &Value) -> Option<Self> {
        let words = words(key);
        if value.is_off() || words.iter().any(|word| word.starts_with("symmetr")) {
            return None;
        }
        if let Some(named) = Self::of_name(key, &words) {
            return Some(named.with_value(value));
        }
        if has_any("region", &words) {
            match regions_of(value).or_else(|| Groups::listed(value)) {
                Some(regions) => return Self::of_regions(key, regions, true),
                // An API's "region" is a place, so only a list of them counts.
                None if value.items().count() > 2 => {
                    return Some(Self::variant(Variant::Jigsaw, key));
                }
                None => {}
            }
        }
        if has_any(PERHAPS_RULES, &words) {
            return Some(Self { written: Some(plain_title(key)), ..Self::default() });
        }
        if has_any("box block subgrid region", &words) {
            let is_width = has_any("width col column", &words);
            let width = value.get(&["width", "cols", "columns", "w"]).or(is_width.then_some(value));
            return Some(Self { box_width: Some(width?.index()?), ..Self::default() });
        }
        let lists_rules = has_any(RULE_LISTS, &words);
        if !lists_rules && !has_any(KINDS, &words) {
            return None;
        }
        let of_text = |text: &str| match self::words(text) {
            words if words == ["x"] && text.len() == 1 => {
                Some(Self::variant(Variant::Diagonal, t!(read_rule_diagonals)))
            }
            words if words.chunks(1).all(|word| has_any(CLASSIC, word)) => None,
            words => Self::of_name(text, &words).filter(|_| is_names(text, &words)).or_else(|| {
                lists_rules.then(|| Self { written: Some(plain_title(text)), ..Self::default() })
            }),
        };
        let texts = [value].into_iter().chain(value.items()).filter_map(Value::text);
        texts.map(of_text).fold(None, Self::joined)
    }

    /// What a name says, whatever stands under it.
    pub(super) fn of_key(key: &str) -> Option<Self> {
        Self::of_name(key, &words(key))
    }

    /// `None` if the regions are the ordinary boxes.
    pub(super) fn of_regions(key: &str, regions: Groups, is_certain: bool) -> Option<Self> {
        let named = Self { is_certain, ..Self::variant(Variant::Jigsaw, key) };
        (!regions.are_boxes()).then_some(Self { regions: Some(regions), ..named })
    }

    /// The name of one of Kudoku's kinds, such as `jigsaw_9x9`.
    pub(in crate::format::read) fn of_kudoku(name: &str) -> Option<Self> {
        let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
        let size_at =
            name.find(|c: char| !c.is_ascii_lowercase() && c != '_').filter(|&at| at > 1)?;
        let (kind, rest) = name.split_at(size_at);
        let (side, rest) = rest.split_once('x').filter(|_| name.bytes().all(is_plain))?;
        let claims = match (kind, rest.strip_prefix(side)?) {
            ("classic_", "" | "_horizontal") => Self::default(),
            ("classic_", "_vertical") => Self {
                box_width: Some(Size::new(side.parse().ok()?)?.box_rows()),
                ..Self::default()
            },
            ("jigsaw_", "") => Self::variant(Variant::Jigsaw, name),
            ("double_diagonal_", "") => Self::variant(Variant::Diagonal, name),
            (kind, "") if ["samurai_", "butterfly_", "slash_"].iter().any(|k| kind.contains(k)) => {
                Self::other(t!(read_rule_overlapping))
            }
            _ => return None,
        };
        Some(Self { is_certain: true, ..claims })
    }

    /// Whether some value under this key could name a rule.
    pub(in crate::format::read) fn may_follow(key: &str) -> bool {
        Self::of(key, &Value::Text("killer".into())).is_some()
    }

    pub(in crate::format::read) fn joined(
        first: Option<Self>,
        second: Option<Self>,
    ) -> Option<Self> {
        let (mut first, second) = match (first, second) {
            (Some(first), Some(second)) => (first, second),
            (first, second) => return first.or(second),
        };
        for (variant, name) in second.named {
            if first.named.iter().all(|(known, _)| *known != variant) {
                first.named.push((variant, name));
            }
        }
        Some(Self {
            other: first.other.or(second.other),
            named: first.named,
            unclear: Variant::ALL
                .iter()
                .copied()
                .filter(|it| first.unclear.contains(it) || second.unclear.contains(it))
                .collect(),
            written: first.written.or(second.written),
            box_width: first.box_width.or(second.box_width),
            regions: first.regions.or(second.regions),
            cages: first.cages.or(second.cages),
            is_certain: first.is_certain && second.is_certain,
        })
    }

    /// Whether it names a rule, and does not only hint at one.
    pub(in crate::format::read) fn names_rule(&self) -> bool {
        self.other.is_some() || !self.named.is_empty()
    }

    /// The size of the grid that its cages cover.
    pub(super) fn size_of_cages(&self) -> Option<Size> {
        self.cages.as_ref()?.size()
    }

    /// The error if it names a rule, but no puzzle comes with it.
    pub(in crate::format::read) fn without_puzzle(&self) -> Option<ReadError> {
        let alone = |(_, name): &(Variant, String)| {
            Fault::Unsupported.because(t!(read_rule_without_puzzle, text = quoted(name)))
        };
        self.refusal().or_else(|| self.named.first().map(alone))
    }

    /// The error for any puzzle, if it names a rule that Nonet does not play.
    pub(in crate::format::read) fn refusal(&self) -> Option<ReadError> {
        self.other.as_deref().map(other_rules)
    }

    /// Gives the entry the rules that are claimed, or refuses it if they cannot all be known.
    pub(in crate::format::read) fn apply(
        &self,
        entry: Entry,
        budget: &mut Budget,
    ) -> Result<Entry, ReadError> {
        if let Some(refusal) = self.refusal() {
            return Err(refusal);
        }
        let (size, rules) = (entry.puzzle.size(), entry.puzzle.rules());
        let (mut added, mut guess) = (Vec::new(), None);
        for (variant, name) in self.named.iter().filter(|(variant, _)| !rules.has(*variant)) {
            added.extend(self.rules_of(*variant, name, size)?);
            guess = guess.or((!self.is_certain).then_some(Doubt::Guess(name)));
        }
        let is_tall = self.box_width == Some(size.box_rows()) && size.box_rows() != size.box_cols();
        if is_tall && self.regions.is_none() && !rules.has(Variant::Jigsaw) {
            added.extend(boxes(size, size.box_cols()));
        }
        // One list of rules may stand beside very many grids.
        let spent = budget.spend(100 * added.len() as u64);
        let entry = match spent {
            _ if added.is_empty() => entry,
            Ok(()) => entry.with_rules(added)?,
            Err(_) => return Err(Fault::TooLarge.because(t!(read_too_many_entries))),
        };
        let words = self.written.as_deref().filter(|text| !text.is_empty()).map(Doubt::Words);
        if let Some(doubt) = guess.or(words) {
            prove(&entry.puzzle, doubt, &[], budget)?;
        }
        Ok(entry)
    }

    fn rules_of(&self, variant: Variant, name: &str, size: Size) -> Result<Vec<Rule>, ReadError> {
        match (variant, &self.regions, &self.cages) {
            _ if needs_no_marks(variant) && !self.unclear.contains(&variant) => {
                Ok(kinds(variant).map(|it| Rule::new(it, [])).collect())
            }
            (Variant::Jigsaw, Some(regions), _) if regions.size().is_some_and(|it| it < size) => {
                Err(malformed(t!(read_regions_size, size)))
            }
            (Variant::Jigsaw, Some(regions), _) => regions.regions(size),
            (Variant::Killer, _, Some(cages)) => cages.cages(size),
            _ => Err(Fault::Unsupported.because(t!(read_rule_missing, text = quoted(name)))),
        }
    }

    fn of_name(name: &str, words: &[String]) -> Option<Self> {
        let terms = Terms::of(words);
        if terms.has_other_rule() {
            return Some(Self::other(name));
        }
        // `main_diagonal` and `diagonal+` are one diagonal, and do not say which.
        let is_plain = terms.are_all_known() && !name.ends_with(['+', '-', '1', '2']);
        let of_variant = |variant| {
            let is_unclear = needs_no_marks(variant) && !is_plain;
            let unclear = Vec::from_iter(is_unclear.then_some(variant));
            Some(Self { unclear, ..Self::variant(variant, name) })
        };
        terms.variants().map(of_variant).fold(None, Self::joined)
    }

    /// A variant's key either switches it on, or lists its cages or regions.
    fn with_value(mut self, value: &Value) -> Self {
        const ON: [&str; 4] = ["true", "yes", "on", "both"];
        let is_switch = matches!(value, Value::Flag(_))
            || value.index() == Some(1)
            || value.text().is_some_and(|text| ON.iter().any(|on| text.eq_ignore_ascii_case(on)));
        match self.named[..] {
            _ if is_switch => {}
            [(Variant::Killer, _)] => self.cages = Groups::listed(value),
            [(Variant::Jigsaw, _)] => {
                self.regions = regions_of(value).or_else(|| Groups::listed(value));
            }
            _ => self.unclear = self.named.iter().map(|&(variant, _)| variant).collect(),
        }
        self
    }

    fn variant(variant: Variant, name: &str) -> Self {
        Self { named: vec![(variant, plain_title(name))], ..Self::default() }
    }

    fn other(name: &str) -> Self {
        Self { other: Some(plain_title(name)), ..Self::default() }
    }
}

/// Whether a text only names rules, and is no sentence about them.
fn is_names(text: &str, words: &[String]) -> bool {
    words.len() <= 3 || (text.len() <= MAX_KEY_CHARS && Terms::of(words).are_all_known())
}

/// Whether a variant's name says all that there is to know, as that of anti-knight does.
fn needs_no_marks(variant: Variant) -> bool {
    kinds(variant).all(|kind| kind.layout() == Layout::Grid)
}

fn kinds(variant: Variant) -> impl Iterator<Item = RuleKind> {
    RuleKind::ALL.iter().copied().filter(move |kind| kind.variant() == variant)
}
