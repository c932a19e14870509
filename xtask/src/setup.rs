//! Installs what a chore needs, if it is missing, or says how to.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::run::{Run, browser_tests, cargo, node_tool, on_path, rustc};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
pub const WASM_FLAGS: &str = "-C target-feature=+simd128";

pub fn wasm_target() -> Result<()> {
    let libraries = rustc().args(["--print", "target-libdir", "--target", WASM_TARGET]).read()?;
    if Path::new(libraries.trim()).is_dir() {
        return Ok(());
    }
    Command::new("rustup").args(["target", "add", WASM_TARGET]).run().with_context(|| {
        format!("the page needs Rust's {WASM_TARGET} target; add it the way you installed Rust")
    })
}

pub fn rust_linters() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !cargo([subcommand, "--version"]).output()?.status.success() {
            Command::new("rustup").args(["component", "add", component]).run()?;
        }
    }
    Ok(())
}

/// Runs `npm ci` unless it has been run for this lock file.
pub fn node_modules() -> Result<()> {
    ensure!(on_path("npm").is_some(), "the browser tests need Node.js 20 or later, with npm");
    let lock = browser_tests().join("package-lock.json");
    let wanted = fs::read(&lock).with_context(|| format!("cannot read {}", lock.display()))?;
    let stamp = browser_tests().join("node_modules/.installed-lock.json");
    if fs::read(&stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    node_tool("npm", ["ci", "--no-audit", "--no-fund"]).run()?;
    Ok(fs::write(stamp, wanted)?)
}

/// The browser for the journeys: `CHROMIUM`, or one that is installed, or Debian's.
pub fn chromium() -> Result<PathBuf> {
    if let Some(path) = env::var_os("CHROMIUM").map(PathBuf::from).or_else(installed_chromium) {
        return Ok(path);
    }
    if on_path("apt-get").is_some() && Command::new("id").arg("-u").read()?.trim() == "0" {
        Command::new("apt-get").arg("update").run()?;
        Command::new("apt-get")
            .args(["install", "--yes", "--no-install-recommends", "chromium", "fonts-dejavu-core"])
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()?;
    }
    installed_chromium().context(
        "the browser tests need Chromium or Chrome. Install it (on Debian: `sudo apt-get install \
         chromium`), or set CHROMIUM to its path",
    )
}

fn installed_chromium() -> Option<PathBuf> {
    let on_a_mac = Path::new("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome");
    // The shell is the same engine without a browser's windows, and runs the journeys a third faster.
    let found = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
        .into_iter()
        .find_map(on_path);
    found.or_else(|| on_a_mac.is_file().then(|| on_a_mac.into()))
}
