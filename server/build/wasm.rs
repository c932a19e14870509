//! Compiles the page and its workers, splits the page, and gives each the script that loads it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::Page;
use crate::files::{Files, make_empty, read_folder, watch, watch_sources};
use crate::order::alike_together;

const TARGET: &str = "wasm32-unknown-unknown";
const RUSTFLAGS: &str = "--cfg erase_components -C target-feature=+simd128";
const ENTRY_POINTS: [&str; 4] = ["page", "worker", "printer", "scanner"];
const PAGE_CRATES: [&str; 8] =
    ["api", "app", "core", "frontend", "jobs", "messages", "routes", "scan"];

/// Runs cargo for the frontend, and returns the WASM of each of [`ENTRY_POINTS`].
pub fn compile(root: &Path, out: &Path, page: Page) -> Result<[PathBuf; 4]> {
    require_target()?;
    // OUT_DIR is TARGET/PROFILE/build/PACKAGE/out. Every profile of the server shares one page, in
    // a folder of its own because the outer cargo holds the lock on its own folder.
    let folder = out.ancestors().nth(4).context("OUT_DIR is not in a target")?.join("frontend");
    let builds: &[(&str, &[&str])] = match page {
        Page::Shipped => &[
            ("wasm-page", &["--bin=page", "--features=split"]),
            ("wasm", &["--bins", "--no-default-features"]),
        ],
        _ => &[("wasm-quick", &["--bins"])],
    };
    let cargo = env::var("CARGO")?;
    let start = |&(profile, targets): &(&str, &[&str])| {
        Command::new(&cargo)
            .current_dir(root)
            .args(["build", "--package", "nonet-frontend", "--target", TARGET])
            .args(["--profile", profile])
            .args(targets)
            .args(root.join("Cargo.lock").exists().then_some("--locked"))
            .env("CARGO_TARGET_DIR", &folder)
            .env("CARGO_BUILD_BUILD_DIR", &folder)
            .env(nonet_messages::compile::FETCHED, "1")
            .env("RUSTFLAGS", RUSTFLAGS)
            .env_remove("CARGO_ENCODED_RUSTFLAGS")
            .env_remove("RUSTC_WORKSPACE_WRAPPER")
            .spawn()
    };
    // They run side by side, since each ends in a long step on one core.
    let started: Vec<_> = builds.iter().map(start).collect();
    let ended: Vec<_> = started.into_iter().map(|build| build?.wait()).collect();
    for status in ended {
        ensure!(status.context("cargo could not be run")?.success(), "the page did not compile");
    }

    let files = ENTRY_POINTS.map(|name| {
        let (profile, _) = builds[if name == "page" { 0 } else { builds.len() - 1 }];
        folder.join(TARGET).join(profile).join(name).with_extension("wasm")
    });
    for file in &files {
        watch_sources(&file.with_extension("d"))?;
    }
    PAGE_CRATES.iter().for_each(|name| watch(&root.join(name).join("Cargo.toml")));
    ["Cargo.toml", "Cargo.lock"].iter().for_each(|name| watch(&root.join(name)));
    Ok(files)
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
pub fn bind(mut inputs: [PathBuf; 4], out: &Path, page: Page) -> Result<Files> {
    let folder = &out.join("bound");
    make_empty(folder)?;
    if page == Page::Shipped {
        inputs[0] = split(&inputs[0], out, folder)?;
    }
    for (place, input) in inputs.into_iter().enumerate() {
        Bindgen::new()
            .input_path(input)
            .web(true)?
            // The late part shares the first's table and stack.
            .keep_lld_exports(page == Page::Shipped)
            .omit_default_module_path(false)
            // The page keeps its names until it is trimmed.
            .remove_name_section(page == Page::Shipped && place > 0)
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
    // The table of functions still holds their tasks, which the page must therefore not use. Drop
    // functions stay, since the compiler may have merged one with an equal one of the page's.
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if let walrus::FunctionKind::Local(body) = &mut function.kind
            && name.contains("future_to_promise")
            && !name.contains("drop_in_place")
        {
            let entry = body.entry_block();
            body.block_mut(entry).clear();
            body.builder_mut().func_body().unreachable();
        }
    }
    walrus::passes::gc::run(&mut module);
    fs::write(wasm, alike_together(&module.emit_wasm(), usize::MAX)?)?;
    let classes = text.find("export class IntoUnderlying").zip(text.rfind(".prototype.free;"));
    let (start, end) = classes.context("the script has no stream adapters to take out")?;
    text.replace_range(start..end + ".prototype.free;".len(), "");
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with(['*', '/']);
    let lines: Vec<&str> = text.lines().map(str::trim).filter(is_code).collect();
    Ok(fs::write(script, lines.join("\n"))?)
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
        // These have too many functions to compare each with all.
        fs::write(&part, alike_together(&read_bare(&part)?.emit_wasm(), 100)?)?;
    }
    Ok(first)
}
