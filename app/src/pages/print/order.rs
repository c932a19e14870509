//! All that the form holds, and the same as an address and as a command.

use leptos::prelude::*;
use nonet_core::game::GameId;
use nonet_core::grid::{Puzzle, Symbols, Variant};
use nonet_core::worksheet::{Options, Paper, Recipe};
use nonet_routes::Route;

use super::layout::{Flag, Layout};
use crate::pages::recipe::{RecipeDraft, new_seed};
use crate::settings::Settings;
use crate::storage::collections::{CollectionStore, use_collections};
use crate::storage::default_names::shown_collection;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    New,
    /// The puzzle that the player came from.
    Own,
    /// `None` until one is chosen.
    Collection(Option<GameId>),
}

#[derive(Clone, Copy)]
pub struct Order {
    pub source: RwSignal<Source>,
    pub recipe: RwSignal<RecipeDraft>,
    pub seed: RwSignal<u64>,
    pub own: StoredValue<Option<Puzzle>>,
    pub layout: RwSignal<Layout>,
    /// The name of the font file in the layout.
    pub font_name: RwSignal<Option<String>>,
    pub collections: CollectionStore,
}

impl Order {
    /// The order in an address's query, and why its recipe could not be read, if so.
    pub fn of_query(
        query: &dyn Fn(&str) -> Option<String>,
        settings: Settings,
    ) -> (Self, Option<String>) {
        // An address that the page wrote gives the same sheet, whatever the settings are now.
        let symbols = if query("per-page").is_some() { Symbols::Letters } else { settings.symbols };
        let layout = Layout::of_flags(query, usual_paper(), symbols);
        let own = query("puzzle").and_then(|code| Puzzle::try_from(code).ok());
        let source = match query("collection") {
            Some(id) => Source::Collection(id.parse().ok()),
            None if own.is_some() && query("own").is_some() => Source::Own,
            None => Source::New,
        };
        let (recipe, fault) = match query("recipe").map(|text| text.parse::<Recipe>()).transpose() {
            Ok(recipe) => (recipe, None),
            Err(error) => (None, Some(error.to_string())),
        };
        let usual = || RecipeDraft::new(layout.options.per_page.get(), settings.level);
        let order = Self {
            source: RwSignal::new(source),
            recipe: RwSignal::new(recipe.map_or_else(usual, RecipeDraft::of)),
            seed: RwSignal::new(
                query("seed").and_then(|it| it.parse().ok()).unwrap_or_else(new_seed),
            ),
            own: StoredValue::new(own),
            layout: RwSignal::new(layout),
            font_name: RwSignal::default(),
            collections: use_collections(),
        };
        (order, fault)
    }

    pub fn track(self) {
        self.source.track();
        self.recipe.track();
        self.seed.track();
        self.layout.track();
    }

    /// The error is a sentence.
    pub fn options(self) -> Result<Options, String> {
        let mut options = self.layout.read().options()?;
        options.keeps_order = self.source.get() == Source::New;
        options.sections = match self.source.get() {
            Source::New => self.recipe.read().parts.len() > 1,
            Source::Own => false,
            Source::Collection(_) => options.sections,
        };
        Ok(options)
    }

    /// Whether a class set would have puzzles that cannot be disguised, as far as is known here.
    pub fn has_rules(self) -> bool {
        match self.source.get() {
            Source::New => self.recipe.read().parts.iter().any(|(_, part)| !part.rules.is_empty()),
            Source::Own => self.own.read_value().iter().any(|own| !own.rules().is_classic()),
            Source::Collection(_) => false,
        }
    }

    /// The name of its files, without the ending.
    pub fn file_stem(self) -> String {
        match (self.source.get(), &self.recipe.read().parts[..]) {
            (Source::New, [(_, part)]) => {
                let kind = part.rules.first().copied().map_or("sudoku", Variant::id);
                format!("{kind}-{0}x{0}-{1}", part.size.get(), part.level)
            }
            (Source::Collection(Some(id)), _) if let Some(head) = self.collections.head(id) => {
                shown_collection(head.name())
            }
            _ => "sudoku".to_owned(),
        }
    }

    /// The address that makes the same sheet again. `None` while the recipe cannot be read.
    pub fn address(self) -> Option<String> {
        let mut flags = match self.source.get() {
            Source::New => self.recipe_flags()?,
            Source::Own => vec![("own", None)],
            Source::Collection(id) => vec![("collection", id.map(|id| id.to_string()))],
        };
        flags.extend(self.layout.read().flags());
        flags.extend(self.own.read_value().as_ref().map(|own| ("puzzle", Some(own.code()))));
        let pair = |(name, value): Flag| match value {
            Some(value) => format!(
                "{name}={}",
                String::from(js_sys::encode_uri_component(&value)).replace("%20", "+")
            ),
            None => name.to_owned(),
        };
        Some(format!(
            "{}?{}",
            Route::Print.path(),
            flags.into_iter().map(pair).collect::<Vec<_>>().join("&")
        ))
    }

    /// The command that writes the same file, if the puzzles are new ones.
    pub fn command(self) -> Option<String> {
        let mut flags = self.recipe_flags().filter(|_| self.source.get() == Source::New)?;
        flags
            .extend(self.layout.read().flags().into_iter().filter(|&(name, _)| name != "sections"));
        flags.extend(self.layout.read().options.site.clone().map(|site| ("site", Some(site))));
        flags.extend(self.font_name.get().map(|name| ("font", Some(format!("./{name}")))));
        flags.push(("pdf", Some(self.file_stem() + ".pdf")));
        let words = flags.into_iter().map(|(name, value)| match value {
            Some(value) => format!(" --{name} {}", quoted(&value)),
            None => format!(" --{name}"),
        });
        Some(format!("nonet print{}", words.collect::<String>()))
    }

    fn recipe_flags(self) -> Option<Vec<Flag>> {
        let recipe = self.recipe.read().recipe().ok()?;
        Some(vec![
            ("recipe", Some(recipe.to_string())),
            ("seed", Some(self.seed.get().to_string())),
        ])
    }
}

/// Text as one word of a shell's command.
fn quoted(text: &str) -> String {
    match text.chars().all(|it| it.is_ascii_alphanumeric() || "-./".contains(it)) {
        true => text.to_owned(),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}

fn usual_paper() -> Paper {
    let language = window().navigator().language().unwrap_or_default();
    let uses_letter = ["-US", "-CA", "-MX", "-PH"].iter().any(|region| language.ends_with(region));
    if uses_letter { Paper::Letter } else { Paper::A4 }
}
