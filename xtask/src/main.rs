//! `cargo xtask`: the repository's chores, the same for people and CI.

mod bench;
mod built;
mod data;
mod dist;
mod notices;
mod parts;
mod run;
mod setup;
mod test;
mod train;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::bench::{Benchmark, bench};
use crate::dist::dist;
use crate::parts::Part;
use crate::run::{Run, cargo, node_tool};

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
    /// Check formatting, and run clippy, rustdoc and the checks of scripts, styles and the trainer.
    Lint,
    /// Run every test: Rust, the API, and journeys in Chromium, Firefox and WebKit.
    Test {
        /// Use whole collections and full counts, not samples. This needs ../shared/data.
        #[arg(long)]
        full: bool,
        /// Run only these parts of `--full`. Each takes up to 20 minutes on two cores.
        #[arg(requires = "full")]
        parts: Vec<Part>,
    },
    /// Measure speed and weight against their targets, or run the benchmarks named.
    Bench {
        names: Vec<Benchmark>,
        /// Also run the benchmarks that have no target.
        #[arg(long, conflicts_with = "names")]
        all: bool,
        /// Check the agreement on a million grids, not a sample.
        #[arg(long)]
        full: bool,
    },
    /// Build an archive of both programs for this platform, and print its path.
    Dist,
    /// Train the network that reads pictures. This needs micromamba and ../shared/data.
    Train,
}

fn main() -> ExitCode {
    let done = match Task::parse() {
        Task::Serve { quick, flags } => serve(quick, &flags),
        Task::Lint => lint(),
        Task::Test { full: false, .. } => test::quick(),
        Task::Test { full: true, parts } => test::full(&parts),
        Task::Bench { names, all, full } => bench(names, all, full),
        Task::Dist => dist(),
        Task::Train => train::train(),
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
        server.args(["--profile", "serve"]);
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
    for manifest in ["bench/Cargo.toml", "fuzz/Cargo.toml"] {
        cargo(["fmt", "--check", "--manifest-path", manifest]).run()?;
        cargo(["clippy", "--all-targets", "--no-default-features", "--manifest-path", manifest])
            .args(strict)
            .run()?;
    }
    cargo(["doc", "--package", "nonet-core", "--no-deps"])
        .env("RUSTDOCFLAGS", "--deny warnings")
        .run()?;
    // Clippy also lints the workspace's crates that the frontend depends on.
    cargo(["clippy", "--package", "nonet-frontend", "--target", setup::WASM_TARGET])
        .args(strict)
        .env("RUSTFLAGS", setup::WASM_FLAGS)
        .run()?;
    node_tool("npm", ["run", "lint"]).run()?;
    node_tool("npm", ["run", "typecheck"]).run()?;
    train::lint_trainer()
}
