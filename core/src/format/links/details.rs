//! What a setter's puzzle says about itself, and whether its fields can then be believed.

use nonet_messages::t;
use serde_json::Value;

use super::fields::Field;
use super::setters::{Drawings, either, is_on, items, number};
use super::stamp;
use crate::format::entry::with_tables;
use crate::format::error::other_rules;
use crate::format::proof::{Doubt, prove};
use crate::format::{Entry, Fault, ReadError};
use crate::grid::{Credits, Digit, Puzzle, Rule, RuleError, Rules, Size};
use crate::solve::Budget;

/// The names of details, besides those of switches and of messages such as `msgcorrect`.
const DETAILS: [&str; 8] =
    ["title", "author", "rules", "ruleset", "solution", "source", "video", "customstyle"];

/// Details stand at the top, in `metadata`, or as the labels of cages that are never drawn.
pub(super) struct Details<'a> {
    labels: Vec<&'a str>,
    places: [&'a Value; 2],
}

/// Whether a cage's label is a detail, such as `title: Dots`. Its cells then mean nothing.
pub(super) fn is_detail(label: &Value) -> bool {
    let name = label.as_str().and_then(|label| label.split_once(':')).map_or("", |it| it.0);
    DETAILS.contains(&name)
        || name.starts_with("msg")
        || Field::Switch.kinds().any(|kind| kind.fpuzzles_key() == name)
}

impl<'a> Details<'a> {
    pub(super) fn of(puzzle: &'a Value) -> Self {
        let cages =
            ["cages", "ca", "cage", "killercage"].into_iter().flat_map(|key| items(&puzzle[key]));
        let labels = cages.filter_map(|cage| either(cage, "value", "v").as_str()).collect();
        Self { labels, places: [either(puzzle, "metadata", "metaData"), puzzle] }
    }

    /// Checks the rules that the fields hold, with those that are switched on, such as anti-knight.
    pub(super) fn rules(
        &self,
        size: Size,
        mut list: Vec<Rule>,
        drawings: &Drawings,
    ) -> Result<Rules, ReadError> {
        if self.is_on("foglight") || self.is_on("fogofwar") {
            return Err(other_rules(t!(read_rule_fog)));
        }
        let switched = Field::Switch.kinds().filter(|kind| self.is_on(kind.fpuzzles_key()));
        list.extend(switched.map(|kind| Rule::new(kind, [])));
        let (words, drawings) = (self.words().text, drawings.names());
        Rules::new(size, list).map_err(|error| match Doubt::of(&words, drawings.as_deref()) {
            Some(doubt) if may_be_borrowed(error) => doubt.refusal(&error.to_string()),
            _ => error.into(),
        })
    }

    /// Gives the entry its title and credits, unless its words or drawings may hold more rules.
    /// Words that only state the rules as Nonet does are dropped.
    pub(super) fn finish(
        &self,
        entry: Entry,
        drawings: &Drawings,
        own_words: fn(&Rules) -> String,
        budget: &mut Budget,
    ) -> Result<Entry, ReadError> {
        let (mut words, rules) = (self.words(), entry.puzzle.rules());
        let stamp = self.places[0][stamp::KEY].as_str();
        let original = stamp.and_then(|stamp| stamp::original(&entry.puzzle, &words, stamp));
        if original.is_some() || (!rules.is_classic() && words.text == own_words(rules)) {
            words.text.clear();
        }
        let stated = self.solution(rules.size());
        match Doubt::of(&words.text, drawings.names().as_deref()) {
            Some(doubt) => prove(&entry.puzzle, doubt, &stated, budget)?,
            None if breaks(stated, rules, budget)? => {
                return Err(Fault::Unsupported.because(t!(read_borrowed_rules)));
            }
            None => {}
        }
        let rules = rules.clone().with_credits(words.shortened())?;
        let puzzle = original.unwrap_or_else(|| entry.puzzle.clone().with_rules(rules));
        Ok(Entry { puzzle, ..entry }.titled(Some(&words.title)))
    }

    /// The title, the author and the rules, as they are written.
    fn words(&self) -> Credits {
        let first = |names| self.texts(names).first().copied().unwrap_or_default().to_owned();
        let mut texts = self.texts(&["rules", "ruleset"]);
        texts.dedup();
        // The minifier shortens `title` to `t`.
        Credits {
            title: first(&["title", "t"]),
            setter: first(&["author"]),
            text: texts.join("\n"),
        }
    }

    fn is_on(&self, name: &str) -> bool {
        self.places.iter().any(|place| is_on(&place[name]))
            || self.labelled(name).any(|text| is_on(&text.into()))
    }

    fn texts(&self, names: &[&str]) -> Vec<&'a str> {
        let mut texts = Vec::new();
        for &name in names {
            texts.extend(self.labelled(name));
            let values = self.places.map(|place| &place[name]).into_iter();
            texts.extend(
                values.flat_map(|it| [it].into_iter().chain(items(it))).flat_map(Value::as_str),
            );
        }
        texts.retain(|text| !text.is_empty());
        texts
    }

    fn labelled(&self, name: &str) -> impl Iterator<Item = &'a str> {
        let text = move |label: &&'a str| label.strip_prefix(name)?.strip_prefix(':');
        self.labels.iter().filter_map(text).map(str::trim)
    }

    /// A digit or a placeholder for each cell. It is empty if no solution is stated.
    fn solution(&self, size: Size) -> Vec<Option<Digit>> {
        let listed = self.places.map(|place| {
            items(&place["solution"]).map(|value| number(value, size)).collect::<Vec<_>>()
        });
        let digit = |symbol| size.digit(Digit::from_symbol(symbol)?.get());
        let texts = self.texts(&["solution"]).into_iter();
        let spelled = texts.map(|text| match text.contains(',') {
            true => text.split(',').map(|part| number(&part.into(), size)).collect(),
            false => text.trim().chars().map(digit).collect(),
        });
        let mut solutions = listed.into_iter().chain(spelled);
        solutions.find(|digits| digits.len() == size.cell_count()).unwrap_or_default()
    }
}

/// Whether a field that has this fault could make sense under a rule of the setter's own, as a cage
/// does whose label is a product.
fn may_be_borrowed(error: RuleError) -> bool {
    use RuleError::{CageSize, CageTotal, Misplaced, NoXOrV, Number, QuadrupleDigits, TooLarge};
    matches!(
        error,
        CageSize { .. }
            | CageTotal { .. }
            | Misplaced(..)
            | NoXOrV(_)
            | Number { .. }
            | QuadrupleDigits(..)
            | TooLarge { .. }
    )
}

/// Whether a whole solution is stated, and a variant's rules forbid it.
fn breaks(
    stated: Vec<Option<Digit>>,
    rules: &Rules,
    budget: &mut Budget,
) -> Result<bool, ReadError> {
    let is_whole = !rules.is_classic() && !stated.contains(&None);
    let Some(solution) = Puzzle::from_values(stated).filter(|_| is_whole) else { return Ok(false) };
    let grid = solution.with_rules(rules.clone()).grid();
    let is_solved = with_tables(rules, budget, |_| grid.is_solved());
    Ok(!is_solved.ok_or_else(|| Fault::TooLarge.because(t!(read_packed_too_many)))?)
}
