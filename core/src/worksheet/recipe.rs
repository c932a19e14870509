//! What new puzzles a book is to have.

use std::fmt;
use std::str::FromStr;

use nonet_messages::t;

use crate::analyse::Symmetry;
use crate::excerpt::excerpt;
use crate::generate::{Request, batch_seed};
use crate::grid::{Size, Variant};
use crate::logic::Level;

/// So many puzzles of each of some kinds. It is written as `30 easy, 40 medium and 10 hard 6x6 killer`:
/// each part has a number and a level, and perhaps a size and rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe(pub Vec<Portion>);

/// One part of a recipe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Portion {
    /// How many puzzles.
    pub count: usize,
    /// Their level.
    pub level: Level,
    /// Their size.
    pub size: Size,
    /// Their variants.
    pub rules: Vec<Variant>,
}

impl Recipe {
    /// How many puzzles it has in all.
    pub fn count(&self) -> usize {
        self.0.iter().fold(0, |sum, portion| sum.saturating_add(portion.count))
    }

    /// The request for each puzzle, in order. Changing one part leaves the puzzles of the others.
    pub fn requests(self, seed: u64) -> impl Iterator<Item = Request> {
        (0_u64..).zip(self.0).flat_map(move |(part, portion)| {
            let seeds = (0..portion.count as u64).map(move |at| batch_seed(seed, part << 32 | at));
            seeds.map(move |seed| portion.request().with_seed(seed))
        })
    }
}

impl Portion {
    /// What each of its puzzles is, but for the seed. They have a half turn, as printed ones do.
    pub fn request(&self) -> Request {
        let request = Request::default().with_size(self.size).with_level(self.level);
        request.with_rules(self.rules.iter().copied()).with_symmetry(Symmetry::Rotate180)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, Portion { count, level, size, rules }) in self.0.iter().enumerate() {
            write!(f, "{}{count} {level}", if place > 0 { ", " } else { "" })?;
            if *size != Size::NINE {
                write!(f, " {0}x{0}", size.get())?;
            }
            rules.iter().try_for_each(|rule| write!(f, " {rule}"))?;
        }
        Ok(())
    }
}

impl FromStr for Recipe {
    type Err = RecipeError;

    fn from_str(text: &str) -> Result<Self, RecipeError> {
        let text = text.to_lowercase();
        let words = text.split(|it: char| it.is_whitespace() || ",;+&".contains(it));
        let words: Vec<&str> =
            words.filter(|it| !["", "and", "classic", "puzzle", "puzzles"].contains(it)).collect();
        let parts = words.chunk_by(|_, next| next.parse::<f64>().is_err());
        let portions = parts.map(portion).collect::<Result<Vec<_>, _>>()?;
        if portions.is_empty() {
            portion(&[""]).map(|it| Self(vec![it]))
        } else {
            Ok(Self(portions))
        }
    }
}

fn portion(words: &[&str]) -> Result<Portion, RecipeError> {
    let incomplete = || {
        RecipeError(t!(
            worksheet_error_recipe_part,
            part = excerpt(&format!("{:?}", words.join(" ")))
        ))
    };
    let count = words[0].parse().ok().filter(|&count| count > 0).ok_or_else(incomplete)?;
    let (mut levels, mut sizes, mut rules) = (Vec::new(), Vec::new(), Vec::new());
    for &word in &words[1..] {
        let is_named = |it: &&Variant| word.strip_suffix('s') == Some(it.id()) || word == it.id();
        match (word.parse::<Level>(), word.parse::<Size>(), Variant::ALL.iter().find(is_named)) {
            (Ok(level), ..) => levels.push(level),
            (_, Ok(size), _) => sizes.push(size),
            (.., Some(&variant)) => rules.push(variant),
            _ => {
                return Err(RecipeError(t!(
                    worksheet_error_recipe_word,
                    word = excerpt(&format!("{word:?}"))
                )));
            }
        }
    }
    match (&levels[..], &sizes[..]) {
        (&[level], [] | [_]) => {
            Ok(Portion { count, level, size: sizes.pop().unwrap_or(Size::NINE), rules })
        }
        _ => Err(incomplete()),
    }
}

/// Text that is no recipe. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RecipeError(String);
