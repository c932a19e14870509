//! The names and values under which settings are stored. Deriving them with serde would add
//! kilobytes to the first load.

use nonet_core::grid::Symbols;
use nonet_core::logic::Level;
use serde_json::Value;

use super::{Checking, MoveKeys, Settings, Theme};

/// The stored name of each of a setting's values.
type Names<T> = &'static [(T, &'static str)];

const THEMES: Names<Theme> = &[
    (Theme::System, "system"),
    (Theme::Light, "light"),
    (Theme::Dark, "dark"),
    (Theme::Contrast, "contrast"),
];
const SYMBOLS: Names<Symbols> = &[(Symbols::Letters, "letters"), (Symbols::Numbers, "numbers")];
const CHECKINGS: Names<Checking> =
    &[(Checking::Off, "off"), (Checking::Clashes, "clashes"), (Checking::Solution, "solution")];
const MOVE_KEYS: Names<MoveKeys> =
    &[(MoveKeys::Arrows, "arrows"), (MoveKeys::Wasd, "wasd"), (MoveKeys::Hjkl, "hjkl")];

impl Theme {
    pub(super) fn id(self) -> &'static str {
        name_of(self, THEMES)
    }
}

impl Settings {
    /// Every setting's name and value, always in the same order.
    pub(super) fn values(mut self) -> Vec<(&'static str, Value)> {
        let choices = [
            ("theme", self.theme.id()),
            ("symbols", name_of(self.symbols, SYMBOLS)),
            ("checking", name_of(self.checking, CHECKINGS)),
            ("move_keys", name_of(self.move_keys, MOVE_KEYS)),
            ("level", self.level.id()),
        ];
        let mut values = Vec::new();
        for (name, id) in choices {
            values.push((name, Value::from(id)));
        }
        for (name, is_on) in self.switches() {
            values.push((name, Value::from(*is_on)));
        }
        values
    }

    /// A value that this version cannot read costs that one setting, not the rest.
    pub(super) fn from_values<'a>(values: impl Iterator<Item = (&'a str, &'a Value)>) -> Self {
        let mut settings = Self::default();
        for (name, value) in values {
            settings.set(name, value);
        }
        settings
    }

    fn set(&mut self, name: &str, value: &Value) -> Option<()> {
        match (name, value.as_str()) {
            ("theme", Some(id)) => self.theme = named(id, THEMES)?,
            ("symbols", Some(id)) => self.symbols = named(id, SYMBOLS)?,
            ("checking", Some(id)) => self.checking = named(id, CHECKINGS)?,
            ("move_keys", Some(id)) => self.move_keys = named(id, MOVE_KEYS)?,
            ("level", Some(id)) => self.level = Level::ALL.into_iter().find(|it| it.id() == id)?,
            _ => *self.switches().into_iter().find(|it| it.0 == name)?.1 = value.as_bool()?,
        }
        Some(())
    }

    fn switches(&mut self) -> [(&'static str, &mut bool); 19] {
        [
            ("show_timer", &mut self.show_timer),
            ("show_rating", &mut self.show_rating),
            ("show_sync", &mut self.show_sync),
            ("sound", &mut self.sound),
            ("vibration", &mut self.vibration),
            ("digit_first", &mut self.digit_first),
            ("tap_lone_note", &mut self.tap_lone_note),
            ("offer_ending", &mut self.offer_ending),
            ("warn_of_notes", &mut self.warn_of_notes),
            ("fixed_marks", &mut self.fixed_marks),
            ("show_candidates", &mut self.show_candidates),
            ("strike_candidates", &mut self.strike_candidates),
            ("fill_notes_at_start", &mut self.fill_notes_at_start),
            ("clear_peer_notes", &mut self.clear_peer_notes),
            ("hint_places", &mut self.hint_places),
            ("light_houses", &mut self.light_houses),
            ("light_digit", &mut self.light_digit),
            ("light_notes", &mut self.light_notes),
            ("light_pairs", &mut self.light_pairs),
        ]
    }
}

fn name_of<T: PartialEq>(value: T, names: Names<T>) -> &'static str {
    names.iter().find(|(other, _)| *other == value).map_or("", |&(_, name)| name)
}

fn named<T: Copy>(name: &str, names: Names<T>) -> Option<T> {
    names.iter().find(|(_, other)| *other == name).map(|&(value, _)| value)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(json: &str) -> Settings {
        let values: serde_json::Map<String, Value> = serde_json::from_str(json).unwrap();
        Settings::from_values(values.iter().map(|(name, value)| (name.as_str(), value)))
    }

    #[test]
    fn a_value_from_a_newer_version_does_not_reset_the_others() {
        let settings = read(r#"{"theme":"sepia","show_timer":false,"confetti":true,"sound":3}"#);
        assert_eq!(settings, Settings { show_timer: false, ..Settings::default() });
    }

    #[test]
    fn the_choices_that_the_first_release_stored_are_read_and_written_alike() {
        let json =
            r#"{"theme":"contrast","symbols":"numbers","checking":"solution","level":"hard"}"#;
        let expected = Settings {
            theme: Theme::Contrast,
            symbols: Symbols::Numbers,
            checking: Checking::Solution,
            level: Level::Hard,
            ..Settings::default()
        };
        assert_eq!(read(json), expected);
        let written = expected.values();
        assert_eq!(Settings::from_values(written.iter().map(|(name, v)| (*name, v))), expected);
    }
}
