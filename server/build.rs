//! Builds the page and embeds it, so that one `cargo build` makes a self-contained server.
//!
//! `NONET_PAGE=quick` builds an unoptimised page, and `NONET_PAGE=none` leaves out its WASM.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const RUSTFLAGS: &str = "--cfg erase_components -C target-feature=+simd128";
const ENTRY_POINTS: [&str; 2] = ["page", "worker"];
const PAGE_CRATES: [&str; 4] = ["app", "core", "frontend", "jobs"];

/// Contents by the name that they are served under.
type Files = BTreeMap<String, Vec<u8>>;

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

    println!("cargo::rerun-if-env-changed=NONET_PAGE");
    let page = match env::var("NONET_PAGE").unwrap_or_default().as_str() {
        "" => Page::Shipped,
        "quick" => Page::Quick,
        "none" => Page::None,
        other => bail!("NONET_PAGE must be quick, none or unset, not {other:?}"),
    };

    let mut files = read_sources(&root.join("frontend/static"))?;
    let styles = read_sources(&root.join("style"))?;
    let sheets = styles.into_iter().filter(|(name, _)| name.ends_with(".css"));
    files.insert("style.css".into(), sheets.flat_map(|(_, sheet)| sheet).collect());
    if page != Page::None {
        let wasm = compile(root, &out, page)?;
        files.extend(bind(&wasm, &out.join("bound"), page)?);
    }
    embed(&files, &out, page)
}

/// Runs cargo for the frontend, and returns the folder that holds its WASM.
fn compile(root: &Path, out: &Path, page: Page) -> Result<PathBuf> {
    require_target()?;
    // OUT_DIR is TARGET/PROFILE/build/PACKAGE/out. Every profile of the server shares one page, in
    // a folder of its own because the outer cargo holds the lock on its own folder.
    let folder = out.ancestors().nth(4).context("OUT_DIR is not in a target")?.join("frontend");
    let profile = if page == Page::Shipped { "wasm" } else { "wasm-quick" };
    let status = Command::new(env::var("CARGO")?)
        .current_dir(root)
        .args(["build", "--package", "nonet-frontend", "--bins"])
        .args(["--target", TARGET, "--profile", profile])
        .args(root.join("Cargo.lock").exists().then_some("--locked"))
        .env("CARGO_TARGET_DIR", &folder)
        .env("CARGO_BUILD_BUILD_DIR", &folder)
        .env("RUSTFLAGS", RUSTFLAGS)
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()
        .context("cargo could not be started")?;
    ensure!(status.success(), "the page did not compile");

    let wasm = folder.join(TARGET).join(profile);
    for entry_point in ENTRY_POINTS {
        watch_sources(&wasm.join(format!("{entry_point}.d")))?;
    }
    PAGE_CRATES.iter().for_each(|name| watch(&root.join(name).join("Cargo.toml")));
    ["Cargo.toml", "Cargo.lock"].iter().for_each(|name| watch(&root.join(name)));
    Ok(wasm)
}

fn require_target() -> Result<()> {
    let libraries = Command::new(env::var("RUSTC")?)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    ensure!(
        Path::new(String::from_utf8(libraries.stdout)?.trim()).is_dir(),
        "the page needs Rust's {TARGET} target. Add it with:\n\n    rustup target add {TARGET}\n"
    );
    Ok(())
}

/// Gives each entry point the JavaScript that loads it.
fn bind(wasm: &Path, folder: &Path, page: Page) -> Result<Files> {
    make_empty(folder)?;
    for entry_point in ENTRY_POINTS {
        Bindgen::new()
            .input_path(wasm.join(format!("{entry_point}.wasm")))
            .web(true)?
            .omit_default_module_path(false)
            .remove_name_section(page == Page::Shipped)
            .remove_producers_section(page == Page::Shipped)
            .generate(folder)?;
    }
    read_folder(folder)
}

/// Writes the files, and the Rust that includes them under one hash of the whole set.
fn embed(files: &Files, out: &Path, page: Page) -> Result<()> {
    let folder = out.join("assets");
    make_empty(&folder)?;
    let mut hash = Sha256::new();
    let mut table = String::new();
    for (index, (name, plain)) in files.iter().enumerate() {
        hash.update(format!("{name}\0{}\0", plain.len()));
        hash.update(plain);
        let include = |coding: &str, bytes: &[u8]| -> Result<String> {
            let path = folder.join(format!("{index}.{coding}"));
            fs::write(&path, bytes)?;
            Ok(format!("include_bytes!({path:?})"))
        };
        let mut codings = String::new();
        if page == Page::Shipped {
            for (coding, bytes) in [("br", brotli(plain)?), ("gzip", gzip(plain)?)] {
                if bytes.len() < plain.len() {
                    write!(codings, "({coding:?}, {}), ", include(coding, &bytes)?)?;
                }
            }
        }
        let plain = include("plain", plain)?;
        writeln!(table, "Asset {{ name: {name:?}, plain: {plain}, codings: &[{codings}] }},")?;
    }
    println!("cargo::rustc-env=NONET_ASSETS_HASH={:.16}", format!("{:x}", hash.finalize()));
    Ok(fs::write(out.join("assets.rs"), format!("&[\n{table}]"))?)
}

fn brotli(plain: &[u8]) -> Result<Vec<u8>> {
    // Only a release optimises this script, and without that the best quality takes minutes.
    let quality = if env::var("PROFILE")? == "release" { 11 } else { 5 };
    let params = brotli::enc::BrotliEncoderParams { quality, ..Default::default() };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut &*plain, &mut packed, &params)?;
    Ok(packed)
}

fn gzip(plain: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(plain)?;
    Ok(encoder.finish()?)
}

fn read_sources(folder: &Path) -> Result<Files> {
    watch(folder);
    read_folder(folder)
}

/// Every file in the folder and below it, but for hidden ones such as an editor's.
fn read_folder(folder: &Path) -> Result<Files> {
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

fn make_empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Watches what cargo lists as the sources of a binary, in the syntax of a makefile.
fn watch_sources(list: &Path) -> Result<()> {
    let rule = fs::read_to_string(list)?.replace("\\ ", "\0");
    let (_, sources) = rule.split_once(": ").context("cargo listed no sources")?;
    sources.split_whitespace().for_each(|path| watch(Path::new(&path.replace('\0', " "))));
    Ok(())
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}
