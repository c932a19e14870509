use nonet_core::game::{Actor, Preferences};
use serde_json::{Value, json};

fn chosen(actor: u64, choices: &[(&str, Value)]) -> Preferences {
    let mut preferences = Preferences::default();
    for (name, value) in choices {
        preferences.set(name, value.clone(), Actor::new(actor));
    }
    preferences
}

/// The values after a merge, which must be the same in both directions and then settle.
fn merged(one: &Preferences, other: &Preferences) -> Value {
    let (mut forth, mut back) = (one.clone(), other.clone());
    assert_eq!(forth.merge(other), forth != *one);
    back.merge(one);
    assert_eq!(forth, back);
    assert!(!forth.merge(one) && !forth.merge(other));
    forth.values().map(|(name, value)| (name, value.clone())).collect()
}

#[test]
fn the_highest_counter_wins_for_each_name_and_then_the_highest_actor() {
    let phone = chosen(1, &[("timer", json!(true)), ("theme", json!("dark"))]);
    let desk = chosen(2, &[("theme", json!("light")), ("size", json!(6))]);
    assert_eq!(merged(&phone, &desk), json!({ "timer": true, "theme": "dark", "size": 6 }));
    assert_eq!(merged(&phone, &chosen(2, &[("timer", json!(false))]))["timer"], false);
}

#[test]
fn a_change_beats_all_that_its_device_has_seen() {
    let desk = chosen(9, &[("theme", json!("light")), ("theme", json!("dark"))]);
    let mut phone = desk.clone();
    phone.set("theme", json!("contrast"), Actor::new(1));
    assert_eq!(merged(&phone, &desk), json!({ "theme": "contrast" }));
}

#[test]
fn a_setting_is_written_only_when_changed() {
    let dark = ("theme", json!("dark"));
    assert_eq!(chosen(1, &[dark.clone(), dark.clone()]), chosen(1, &[dark]));
}

#[test]
fn two_values_with_one_stamp_settle_the_same_way_everywhere() {
    let [one, twin] = [1, 2].map(|value| chosen(1, &[("size", json!(value))]));
    assert_eq!(merged(&one, &twin), json!({ "size": 2 }));
}

#[test]
fn the_stored_form_of_settings_is_fixed() {
    let text = r#"{"theme":{"value":"dark","counter":1,"actor":"00000000000000ab"}}"#;
    let preferences = chosen(0xab, &[("theme", json!("dark"))]);
    assert_eq!(serde_json::to_string(&preferences).unwrap(), text);
    assert_eq!(serde_json::from_str::<Preferences>(text).unwrap(), preferences);
}
