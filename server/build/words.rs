//! Writes the messages of each part of the page, in each language, as files for it to fetch.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Error, Result};
use nonet_messages::Language;
use nonet_messages::compile::{English, Translation};

use crate::files::{Files, watch};

/// The name of each part's file, and how the names of its WASM files start. A chunk is code that two
/// parts share. The late file has all of the page's messages, so that it alone can change the language.
pub const PARTS: [(&str, &[&str]); 5] = [
    ("first", &["page"]),
    ("hints", &["split_hints", "chunk"]),
    ("late", &["page", "split", "chunk"]),
    ("worker", &["worker"]),
    ("printer", &["printer"]),
];

/// A part gets the messages whose keys are in its WASM, so none is listed by hand.
pub fn files(root: &Path, built: &Files) -> Result<Files> {
    let locales = root.join("locales");
    watch(&locales);
    let english = English::read(&locales).map_err(Error::msg)?;
    let used_by = |starts: &[&str]| -> BTreeSet<usize> {
        let is_of_part =
            |name: &str| name.ends_with(".wasm") && starts.iter().any(|it| name.starts_with(it));
        let programs = built.iter().filter(|(name, _)| is_of_part(name));
        programs.flat_map(|(_, program)| english.used_by(program)).collect()
    };
    let used = PARTS.map(|(part, starts)| (part, used_by(starts)));
    let mut files = Files::new();
    for language in Language::served() {
        let translation = Translation::read(&locales, &english, language).map_err(Error::msg)?;
        for &(part, ref places) in &used {
            let text = match part {
                "first" | "hints" => translation.catalogue(places),
                _ => translation.catalogue_with_english(places),
            };
            files.insert(format!("words/{}/{part}.txt", language.tag), text.into_bytes());
        }
    }
    Ok(files)
}
