//! Builds the page and embeds it, so that one `cargo build` makes a self-contained server.
//!
//! `NONET_PAGE=quick` builds an unoptimised page, and `NONET_PAGE=none` leaves out its WASM.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const RUSTFLAGS: &str = "--cfg erase_components -C target-feature=+simd128";
const ENTRY_POINTS: [&str; 2] = ["page", "worker"];
const PAGE_CRATES: [&str; 4] = ["app", "core", "frontend", "jobs"];

/// Style sheets whose names sort before this one are in the first load.
const FIRST_LATE_SHEET: &str = "42";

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
    let theme_hash = BASE64_STANDARD.encode(Sha256::digest(&files["theme.js"]));
    println!("cargo::rustc-env=NONET_THEME_HASH={theme_hash}");
    files.extend(join_styles(read_sources(&root.join("style"))?));
    // The HTML names it, and only a page that is split has anything to put in it.
    files.insert("late.js".into(), Vec::new());
    if page != Page::None {
        let wasm = compile(root, &out, page)?;
        files.extend(bind(&wasm, &out, page)?);
    }
    let screens = screens(&read_source(&root.join("app/src/lib.rs"))?);
    println!("cargo::rustc-env=NONET_SCREENS={}", screens.join(" "));
    embed(&address(files, &screens, &root.join("frontend"))?, &out, page)
}

fn join_styles(mut sheets: Files) -> Files {
    sheets.retain(|name, _| name.ends_with(".css"));
    let late = sheets.split_off(FIRST_LATE_SHEET);
    let join = |sheets: Files| sheets.into_values().flatten().collect();
    Files::from([("style.css".into(), join(sheets)), ("late.css".into(), join(late))])
}

/// The paths of the page's routes as axum writes them: `/link/:code?` is `/link` and `/link/{code}`.
fn screens(routes: &str) -> Vec<String> {
    let mut screens = Vec::new();
    for (route, _) in routes.split(" (\"/").skip(1).filter_map(|rest| rest.split_once('"')) {
        let mut path = String::new();
        for segment in route.split('/') {
            if segment.ends_with('?') {
                screens.push(path.clone());
            }
            path += &match segment.strip_prefix(':') {
                Some(name) => format!("/{{{}}}", name.trim_end_matches('?')),
                None => format!("/{segment}"),
            };
        }
        screens.push(path);
    }
    screens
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
        .args((page == Page::Shipped).then_some("--features=split"))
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
fn bind(wasm: &Path, out: &Path, page: Page) -> Result<Files> {
    let folder = &out.join("bound");
    make_empty(folder)?;
    let mut inputs = ENTRY_POINTS.map(|entry_point| wasm.join(format!("{entry_point}.wasm")));
    if page == Page::Shipped {
        inputs[0] = split(&inputs[0], out, folder)?;
    }
    for input in inputs {
        Bindgen::new()
            .input_path(input)
            .web(true)?
            // The late part shares the first's table and stack.
            .keep_lld_exports(page == Page::Shipped)
            .omit_default_module_path(false)
            .remove_name_section(page == Page::Shipped)
            .remove_producers_section(page == Page::Shipped)
            .generate(folder)?;
    }
    if page == Page::Shipped {
        trim(&folder.join("page_bg.wasm"), &folder.join("page.js"))?;
    }
    read_folder(folder)
}

/// Takes out of the first load what wasm-bindgen leaves there to no purpose.
fn trim(wasm: &Path, script: &Path) -> Result<()> {
    let mut module = read_bare(wasm)?;
    let mut text = fs::read_to_string(script)?;
    // Each import is named by a hash, on both sides, and hashes do not compress.
    let imports = module.imports.iter_mut().filter(|import| import.module == "./page_bg.js");
    for (number, import) in imports.enumerate() {
        let (long, short) = (format!(" {}: ", import.name), format!("_{number}"));
        if text.matches(&long).count() == 1 {
            text = text.replace(&long, &format!(" {short}: "));
            import.name = short;
        }
    }
    // Leptos's server functions export stream adapters, which this page never makes.
    let streams = module.exports.iter().filter(|export| export.name.contains("intounderlying"));
    let streams: Vec<_> = streams.map(walrus::Export::id).collect();
    streams.into_iter().for_each(|export| module.exports.delete(export));
    walrus::passes::gc::run(&mut module);
    module.emit_wasm_file(wasm)?;
    Ok(fs::write(script, text)?)
}

/// A module that is written without its names, or the padding that the linker left in its numbers.
fn read_bare(wasm: &Path) -> Result<walrus::Module> {
    let mut bare = walrus::ModuleConfig::new();
    bare.generate_name_section(false).generate_producers_section(false).parse_file(wasm)
}

/// Cuts what `app/src/late.rs` marks out of the page, and puts it in the folder with the script
/// that loads it. Returns the rest.
fn split(page: &Path, out: &Path, folder: &Path) -> Result<PathBuf> {
    let (whole, first) = (fs::read(page)?, out.join("page.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    options.output_dir = folder;
    options.main_out_path = &first;
    options.main_module = "./page.js";
    options.link_name = "./late.js";
    let parts = wasm_split_cli_support::transform(options)
        .map_err(|cause| anyhow!("the page could not be split: {cause:#}"))?;
    for part in parts.split_modules {
        read_bare(&part)?.emit_wasm_file(&part)?;
    }
    Ok(first)
}

/// Puts the files under one hash of the whole version, and adds those at the root of the site.
fn address(files: Files, screens: &[String], frontend: &Path) -> Result<Files> {
    let mut at_root = read_sources(&frontend.join("root"))?;
    let mut hash = Sha256::new_with_prefix(read_source(&frontend.join("index.html"))?);
    for (name, bytes) in files.iter().chain(&at_root) {
        hash.update(format!("{name}\0{}\0", bytes.len()));
        hash.update(bytes);
    }
    let assets = format!("/assets/{:.16}", format!("{:x}", hash.finalize()));
    println!("cargo::rustc-env=NONET_ASSETS={assets}");

    let release = format!(
        "const RELEASE = {{ assets: {assets:?}, files: {:?}, screens: {screens:?} }};\n",
        files.keys()
    );
    let service_worker = at_root.get_mut("service-worker.js").context("no service worker")?;
    service_worker.splice(..0, release.bytes());
    let versioned = files.into_iter().map(|(name, bytes)| (format!("{assets}/{name}"), bytes));
    Ok(versioned.chain(at_root.into_iter().map(|(name, b)| (format!("/{name}"), b))).collect())
}

/// Writes the files, and the Rust that includes them.
fn embed(files: &Files, out: &Path, page: Page) -> Result<()> {
    let folder = out.join("assets");
    make_empty(&folder)?;
    let mut table = String::new();
    for (index, (path, plain)) in files.iter().enumerate() {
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
        writeln!(table, "Asset {{ path: {path:?}, plain: {plain}, codings: &[{codings}] }},")?;
    }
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

fn read_source(file: &Path) -> Result<String> {
    watch(file);
    fs::read_to_string(file).with_context(|| format!("reading {}", file.display()))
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
