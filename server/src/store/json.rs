//! JSON for a column, or for a statement that takes many rows at once.

pub(super) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("lists, numbers and strings are valid JSON")
}
