//! Reads the build's files, and tells cargo which of them to watch.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Contents by the name that they are served under.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn read_source(file: &Path) -> Result<String> {
    watch(file);
    fs::read_to_string(file).with_context(|| format!("reading {}", file.display()))
}

pub fn read_sources(folder: &Path) -> Result<Files> {
    watch(folder);
    read_folder(folder)
}

/// Every file in the folder and below it, but for hidden ones such as an editor's.
pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder).with_context(|| format!("reading {}", folder.display()))? {
        let entry = entry?;
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if name.starts_with('.') {
            continue;
        }
        if path.is_dir() {
            let inner = read_folder(&path)?.into_iter();
            files.extend(inner.map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            files.insert(name, fs::read(path)?);
        }
    }
    Ok(files)
}

pub fn make_empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Watches what cargo lists as the sources of a binary, in the syntax of a makefile.
pub fn watch_sources(list: &Path) -> Result<()> {
    let rule = fs::read_to_string(list)?.replace("\\ ", "\0");
    let (_, sources) = rule.split_once(": ").context("cargo listed no sources")?;
    sources.split_whitespace().for_each(|path| watch(Path::new(&path.replace('\0', " "))));
    Ok(())
}

pub fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}
