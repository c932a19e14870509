//! Where cargo has put what it built.

use anyhow::{Context, Result};
use serde_json::Value;

/// The messages of one `cargo build`.
pub struct Built(Vec<Value>);

impl Built {
    pub fn new(messages: &str) -> Self {
        Self(messages.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
    }

    /// The path of a program, and not of its tests.
    pub fn program(&self, name: &str) -> Result<String> {
        let is_it =
            |built: &&Value| built["target"]["name"] == name && built["profile"]["test"] == false;
        let path = self.0.iter().filter(is_it).find_map(|built| built["executable"].as_str());
        path.map(str::to_owned).with_context(|| format!("cargo did not build {name}"))
    }

    /// The name and path of each program of tests.
    pub fn tests(&self) -> impl Iterator<Item = (&str, &str)> {
        let tests = self.0.iter().filter(|built| built["profile"]["test"] == true);
        tests.filter_map(|built| built["target"]["name"].as_str().zip(built["executable"].as_str()))
    }

    /// The path of the file with this name.
    pub fn file(&self, name: &str) -> Result<String> {
        let files = self.0.iter().filter_map(|built| built["filenames"].as_array()).flatten();
        let path = files.filter_map(Value::as_str).find(|path| path.ends_with(name));
        path.map(str::to_owned).with_context(|| format!("cargo did not build {name}"))
    }
}
