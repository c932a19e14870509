//! `cargo xtask`: the repository's chores, the same for people and CI.

mod run;
mod setup;

use std::collections::HashMap;
use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use serde_json::Value;

use crate::run::{Run, cargo, node_tool};

/// The crates that have tests. Building and testing select the same ones, and so share every
/// dependency and one build of the page.
const TESTED: [&str; 5] = ["--workspace", "--exclude", "xtask", "--exclude", "nonet-frontend"];

/// Chores of the Nonet repository. Each does its own set-up.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the app, serve it, and print its address.
    Serve {
        /// Build without optimising, for working on the page.
        #[arg(long)]
        quick: bool,
        /// Flags for nonet-server, such as `--listen 0.0.0.0:3000`.
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        flags: Vec<OsString>,
    },
    /// Check formatting, and run clippy and the browser tests' linters.
    Lint,
    /// Run every test: Rust, the API, and journeys in Chromium.
    Test {
        /// Use whole collections and full counts, not samples. This takes much longer.
        #[arg(long)]
        full: bool,
    },
}

fn main() -> ExitCode {
    let done = match Task::parse() {
        Task::Serve { quick, flags } => serve(quick, &flags),
        Task::Lint => lint(),
        Task::Test { full } => test(full),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn serve(quick: bool, flags: &[OsString]) -> Result<()> {
    setup::wasm_target()?;
    eprintln!("Building Nonet. The first build takes several minutes.");
    let mut server = cargo(["run", "--package", "nonet-server"]);
    if quick {
        server.env("NONET_PAGE", "quick");
    } else {
        server.arg("--release");
    }
    server.arg("--").args(flags).take_over()
}

fn lint() -> Result<()> {
    setup::wasm_target()?;
    setup::rust_linters()?;
    setup::node_modules()?;
    cargo(["fmt", "--all", "--check"]).run()?;
    let strict = ["--", "--deny", "warnings"];
    cargo(["clippy", "--workspace", "--all-targets"])
        .args(strict)
        .env("NONET_PAGE", "none")
        .run()?;
    // Clippy also lints the workspace's crates that the frontend depends on.
    cargo(["clippy", "--package", "nonet-frontend", "--target", setup::WASM_TARGET])
        .args(strict)
        .env("RUSTFLAGS", "-C target-feature=+simd128")
        .run()?;
    node_tool("npm", ["run", "lint"]).run()?;
    node_tool("npm", ["run", "typecheck"]).run()
}

fn test(full: bool) -> Result<()> {
    setup::wasm_target()?;
    setup::node_modules()?;
    let chromium = setup::chromium()?;
    let extent = full.then_some(("NONET_FULL_TESTS", "1"));

    let programs = build_for_tests()?;
    let program = |name| programs.get(name).with_context(|| format!("cargo did not build {name}"));
    cargo(["test", "--no-fail-fast"]).args(TESTED).envs(extent).run()?;
    node_tool("npx", ["playwright", "test"])
        .env("NONET_SERVER_BIN", program("nonet-server")?)
        .env("NONET_CLI_BIN", program("nonet")?)
        .env("CHROMIUM", chromium)
        .envs(extent)
        .run()
}

/// Builds the tests and the programs, and returns each program's path by its name.
fn build_for_tests() -> Result<HashMap<String, String>> {
    let messages =
        cargo(["build", "--bins", "--tests", "--message-format=json-render-diagnostics"])
            .args(TESTED)
            .read()?;
    let program = |line| {
        let message: Value = serde_json::from_str(line).ok()?;
        let (name, path) = (message["target"]["name"].as_str()?, message["executable"].as_str()?);
        (message["profile"]["test"] == false).then(|| (name.to_owned(), path.to_owned()))
    };
    Ok(messages.lines().filter_map(program).collect())
}
