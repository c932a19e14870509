//! What a release was asked and what it answered, to hold today's programs to.
//!
//! A transcript has a line for a request, and then a line with the status and the answer as JSON.
//! Blank lines and lines that start with `#` are skipped. Today's answer may hold more than the
//! recorded one: more keys in an object, and more items, in any order, in a list that was not empty.
//!
//! | In an answer | Stands for |
//! |---|---|
//! | `"<string>"` | any text that is not empty |
//! | `"<integer>"`, `"<number>"`, `"<boolean>"` | any value of that type |
//! | `"$NAME"` | the text that first came in its place, which later requests and answers repeat |

use std::collections::BTreeMap;

use serde_json::Value;

/// A transcript that is being played.
pub struct Transcript<'a> {
    lines: std::vec::IntoIter<&'a str>,
    request: &'a str,
    variables: Variables,
}

type Variables = BTreeMap<String, String>;

impl<'a> Transcript<'a> {
    pub fn new(text: &'a str) -> Self {
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let lines: Vec<&str> = lines.collect();
        assert!(!lines.is_empty(), "the transcript is empty");
        Self { lines: lines.into_iter(), request: "", variables: Variables::new() }
    }

    /// The next request, with its variables filled in.
    pub fn next_request(&mut self) -> Option<String> {
        self.request = self.lines.next()?;
        let fill = |text: String, (name, value): (&String, &String)| text.replace(name, value);
        Some(self.variables.iter().fold(self.request.to_owned(), fill))
    }

    /// Panics unless this answer to the last request has all that the recorded one had.
    #[track_caller]
    pub fn check(&mut self, status: i32, answer: &Value) {
        let request = self.request;
        let line = self.lines.next().and_then(|line| line.split_once(' '));
        let (old_status, old) = line.expect("a status and an answer follow each request");
        assert_eq!(status.to_string(), old_status, "the status of `{request}`, with {answer}");
        let old: Value = serde_json::from_str(old).expect("the recorded answer is JSON");
        if let Err(difference) = compare(&old, answer, &mut self.variables) {
            panic!("`{request}` no longer answers as released: answer{difference}");
        }
    }
}

/// The error is the path to the first difference, and what it is.
fn compare(old: &Value, new: &Value, variables: &mut Variables) -> Result<(), String> {
    let is_kept = match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            return old.iter().try_for_each(|(key, old)| {
                let new = new.get(key).ok_or_else(|| format!(".{key} is missing"))?;
                compare(old, new, variables).map_err(|rest| format!(".{key}{rest}"))
            });
        }
        (Value::Array(old), Value::Array(new)) if !old.is_empty() && !new.is_empty() => {
            return old.iter().try_for_each(|old| find(old, new, variables));
        }
        (Value::String(name), Value::String(new)) if name.starts_with('$') => {
            variables.entry(name.clone()).or_insert_with(|| new.clone()) == new
        }
        _ => match old.as_str() {
            Some("<string>") => new.as_str().is_some_and(|text| !text.is_empty()),
            Some("<integer>") => new.is_i64() || new.is_u64(),
            Some("<number>") => new.is_number(),
            Some("<boolean>") => new.is_boolean(),
            _ => old == new,
        },
    };
    if is_kept { Ok(()) } else { Err(format!(" was {old} and is {new}")) }
}

/// Looks for a recorded item in today's list. Only the item that matches sets variables.
fn find(old: &Value, list: &[Value], variables: &mut Variables) -> Result<(), String> {
    let mut differences = String::new();
    for (index, new) in list.iter().enumerate() {
        let mut tried = variables.clone();
        match compare(old, new, &mut tried) {
            Ok(()) => {
                *variables = tried;
                return Ok(());
            }
            Err(found) => differences += &format!("\n[{index}]{found}"),
        }
    }
    Err(format!(" has no item like {old}:{differences}"))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn additions_pass_and_every_other_change_fails() {
        let old = json!({"id": "$ID", "games": [{"of": "$ID", "at": "<integer>"}], "gone": []});
        let is_kept = |games: Value, gone: Value| {
            let new = json!({"id": "a", "games": games, "gone": gone, "added": 1});
            compare(&old, &new, &mut Variables::new()).is_ok()
        };
        assert!(is_kept(json!([{}, {"of": "a", "at": 1, "added": 2}]), json!([])));
        assert!(!is_kept(json!([{"of": "a", "at": 1}]), json!(null)));
        assert!(!is_kept(json!([{"of": "a", "at": 1}]), json!([1])));
        for games in [
            json!([]),
            json!([{"of": "a"}]),
            json!([{"of": "b", "at": 1}]),
            json!([{"of": "a", "at": "1"}]),
            json!([{"of": "a", "at": 1.5}]),
            json!([{"of": "a", "at": null}]),
        ] {
            assert!(!is_kept(games.clone(), json!([])), "{games}");
        }
    }
}
