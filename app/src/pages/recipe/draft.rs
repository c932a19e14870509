//! A recipe as it is filled in.

use nonet_core::grid::{Size, Variant};
use nonet_core::logic::Level;
use nonet_core::worksheet::{Portion, Recipe};
use nonet_messages::t;

#[derive(Clone, Debug, PartialEq)]
pub struct RecipeDraft {
    /// Each with its number as it was typed, which stands in for its own. There is at least one.
    pub parts: Vec<(String, Portion)>,
    /// The place of the part that the form shows.
    pub current: usize,
    /// Whether the player has chosen a number. Until then, a worksheet fills one page.
    pub has_chosen_count: bool,
}

impl RecipeDraft {
    pub fn new(count: usize, level: Level) -> Self {
        let portion = Portion { count, level, size: Size::NINE, rules: Vec::new() };
        Self { has_chosen_count: false, ..Self::of(Recipe(vec![portion])) }
    }

    pub fn of(recipe: Recipe) -> Self {
        let parts = recipe.0.into_iter().map(|part| (part.count.to_string(), part)).collect();
        Self { parts, current: 0, has_chosen_count: true }
    }

    /// The error is a sentence.
    pub fn recipe(&self) -> Result<Recipe, String> {
        let checked = |(typed, part): &(String, Portion)| {
            part.request().check().map_err(|refusal| refusal.to_string())?;
            let count = whole_number(typed, t!(print_count))?;
            Ok(Portion { count, ..part.clone() })
        };
        self.parts.iter().map(checked).collect::<Result<_, _>>().map(Recipe)
    }

    pub fn part(&self) -> &Portion {
        &self.parts[self.current].1
    }

    pub fn suggest_count(&mut self, count: usize) {
        if !self.has_chosen_count {
            self.parts[0].0 = count.to_string();
        }
    }

    /// Changes the current part, and then keeps its size and level to those that can be made.
    pub fn change(&mut self, change: impl FnOnce(&mut Portion)) {
        let part = &mut self.parts[self.current].1;
        change(part);
        if !has_size(&part.rules, part.size) {
            part.size = Size::NINE;
        }
        let levels = part.request().offered_levels();
        if let (Some(&easiest), Some(&hardest)) = (levels.first(), levels.last()) {
            part.level = part.level.clamp(easiest, hardest);
        }
    }

    /// Adds a part like the last, and a level harder.
    pub fn add(&mut self) {
        self.parts.extend_from_within(self.parts.len() - 1..);
        (self.current, self.has_chosen_count) = (self.parts.len() - 1, true);
        self.change(|part| {
            part.level = Level::ALL.into_iter().find(|&it| it > part.level).unwrap_or(part.level)
        });
    }

    pub fn remove_current(&mut self) {
        if self.parts.len() > 1 {
            self.parts.remove(self.current);
            self.current = self.current.saturating_sub(1);
        }
    }
}

pub fn has_size(rules: &[Variant], size: Size) -> bool {
    let request = nonet_core::generate::Request::default().with_rules(rules.iter().copied());
    request.with_size(size).check().is_ok()
}

/// What was typed in the field with this label, as a number from 1. The error is a sentence.
pub fn whole_number(typed: &str, field: &str) -> Result<usize, String> {
    match typed.trim() {
        "" => Err(t!(recipe_no_number, field)),
        typed => typed.parse().ok().filter(|&it| it > 0).ok_or_else(|| {
            t!(recipe_not_whole, field, typed = typed.chars().take(20).collect::<String>())
        }),
    }
}
