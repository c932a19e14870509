//! Compiles the page and its workers, splits the page, and gives each the script that loads it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::Page;
use crate::files::{Files, make_empty, read_folder, watch, watch_sources};

const TARGET: &str = "wasm32-unknown-unknown";
const RUSTFLAGS: &str = "--cfg erase_components -C target-feature=+simd128";
const ENTRY_POINTS: [&str; 4] = ["page", "worker", "printer", "scanner"];
const PAGE_CRATES: [&str; 8] =
    ["api", "app", "core", "frontend", "jobs", "messages", "routes", "scan"];

/// Runs cargo for the frontend, and returns the folder that holds its WASM.
pub fn compile(root: &Path, out: &Path, page: Page) -> Result<PathBuf> {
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
pub fn bind(wasm: &Path, out: &Path, page: Page) -> Result<Files> {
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

/// Cuts what `app/src/browser/late.rs` marks out of the page, and puts it in the folder with the
/// script that loads it. Returns the rest.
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
