//! Builds the page and embeds it, so that one `cargo build` makes a self-contained server.
//!
//! `NONET_PAGE=quick` builds an unoptimised page, and `NONET_PAGE=none` leaves out its WASM.

mod embed;
mod files;
mod order;
mod wasm;
mod words;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use nonet_routes::{Route, patterns};
use sha2::{Digest, Sha256};

use embed::embed;
use files::{Files, read_source, read_sources, watch};
use wasm::{bind, compile};

/// The scripts that are written into the HTML, which the content security policy names by hash.
const INLINE_SCRIPTS: [&str; 3] = ["before-paint.js", "browser-check.js", "early-input.js"];

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Shipped,
    Quick,
    None,
}

fn main() -> Result<()> {
    let server = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let root = server.parent().context("the server's folder has no parent")?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    watch(&root.join("migrations"));
    nonet_messages::compile::folder("server");

    println!("cargo::rerun-if-env-changed=NONET_PAGE");
    let page = match env::var("NONET_PAGE").unwrap_or_default().as_str() {
        "" => Page::Shipped,
        "quick" => Page::Quick,
        "none" => Page::None,
        other => bail!("NONET_PAGE must be quick, none or unset, not {other:?}"),
    };

    let mut files = read_sources(&root.join("frontend/static"))?;
    let hash = |name| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(&files[name])));
    println!("cargo::rustc-env=NONET_INLINE_SCRIPTS={}", INLINE_SCRIPTS.map(hash).join(" "));
    files.insert("style.css".into(), join_styles(&root.join("style/first"))?);
    files.insert("late.css".into(), join_styles(&root.join("style/late"))?);
    // The HTML names it, and only a page that is split has anything to put in it.
    files.insert("late.js".into(), Vec::new());
    if page != Page::None {
        let wasm = compile(root, &out, page)?;
        files.extend(bind(wasm, &out, page)?);
    }
    files.extend(words::files(root, &files)?);
    embed(&address(files, root)?, &out, page)
}

/// The folder's style sheets as one, in the order of their names. Comments are left out, since they
/// would take over a kilobyte of the first load.
fn join_styles(folder: &Path) -> Result<Vec<u8>> {
    let mut sheets = read_sources(folder)?;
    sheets.retain(|name, _| name.ends_with(".css"));
    let joined = String::from_utf8(sheets.into_values().flatten().collect())?;
    let parts = joined.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, rest)| rest));
    Ok(parts.collect::<String>().into_bytes())
}

/// Puts the files under one hash of the whole version, and adds those at the root of the site.
fn address(files: Files, root: &Path) -> Result<Files> {
    let mut at_root = read_sources(&root.join("frontend/root"))?;
    // The service worker keeps the HTML too, so its template and its words are part of the version.
    let mut hash = Sha256::new_with_prefix(read_source(&root.join("frontend/index.html"))?);
    for language in nonet_messages::Language::ALL {
        let words = root.join("locales").join(language.tag).join("server/page.ftl");
        hash.update(std::fs::read(words).unwrap_or_default());
    }
    for (name, bytes) in files.iter().chain(&at_root) {
        hash.update(format!("{name}\0{}\0", bytes.len()));
        hash.update(bytes);
    }
    let assets = format!("/assets/{:.16}", format!("{:x}", hash.finalize()));
    println!("cargo::rustc-env=NONET_ASSETS={assets}");

    // An embedded puzzle needs the server's own answer, which alone may be framed.
    let screens = patterns().into_iter().filter(|pattern| pattern.route != Route::Embed);
    let screens: Vec<String> = screens.map(|pattern| pattern.text).collect();
    let (scanner, names): (Vec<_>, Vec<_>) = files
        .keys()
        .filter(|name| !name.starts_with("words/"))
        .partition(|name| name.contains("scanner"));
    let release = format!(
        "const RELEASE = {{ assets: {assets:?}, files: {names:?}, scanner: {scanner:?}, \
         words: {:?}, screens: {screens:?} }};\n",
        words::PARTS.map(|(part, _)| part)
    );
    let service_worker = at_root.get_mut("service-worker.js").context("no service worker")?;
    service_worker.splice(..0, release.bytes());
    let versioned = files.into_iter().map(|(name, bytes)| (format!("{assets}/{name}"), bytes));
    Ok(versioned.chain(at_root.into_iter().map(|(name, b)| (format!("/{name}"), b))).collect())
}
