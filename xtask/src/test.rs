//! `cargo xtask test`: the quick run, and the parts of the full one.

use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::parts::{CORE_LIBRARY, Part};
use crate::run::{Run, cargo, node_tool, root, side_by_side};
use crate::{data, setup};

/// The crates that have tests. Building and testing select the same ones, and so share every
/// dependency and one build of the page.
const TESTED: [&str; 5] = ["--workspace", "--exclude", "xtask", "--exclude", "nonet-frontend"];

/// What the names of tests that read outside data contain. These tests are marked `#[ignore]`.
const OUTSIDE: &str = "outside::";

/// The environment that gives tests their full counts.
const FULL: &[(&str, &str)] = &[("NONET_FULL_TESTS", "1")];

/// Runs every test on samples.
pub fn quick() -> Result<()> {
    let mut journeys = journeys()?;
    rust_tests(&[], &[])?;
    journeys.run()
}

/// Runs these parts with full counts, or all if there are none. A failure does not stop later parts.
pub fn full(parts: &[Part]) -> Result<()> {
    let folder = data::folder();
    ensure!(
        folder.is_dir(),
        "--full needs the outside collections, and {} is not there. Put them there, or set \
         NONET_DATA to their folder",
        folder.display()
    );
    let mut failed = Vec::new();
    for &part in if parts.is_empty() { Part::value_variants() } else { parts } {
        let start = Instant::now();
        let result = run_part(part);
        let seconds = start.elapsed().as_secs();
        let time = format!("{} min {} s", seconds / 60, seconds % 60);
        match result {
            Ok(()) => eprintln!("Part {part} passed in {time}."),
            Err(error) => {
                eprintln!("Part {part} failed after {time}: {error:#}");
                failed.push(part.to_string());
            }
        }
    }
    ensure!(failed.is_empty(), "these parts failed: {}", failed.join(" "));
    Ok(())
}

fn run_part(part: Part) -> Result<()> {
    match part {
        Part::Arm => solver_on_arm(),
        Part::Journeys => journeys()?.envs(FULL.iter().copied()).run(),
        Part::Upgrade => {
            let mut journeys = journeys()?;
            journeys
                .arg("upgrade.spec.js")
                .env("NONET_RELEASED_SERVER_BIN", released_server()?)
                .run()
        }
        Part::Rest => {
            setup::wasm_target()?;
            let results = [
                core_tests(part),
                cargo(["test", "--package", "nonet-core", "--doc"]).run(),
                rust_tests(&["--exclude", "nonet-core"], FULL),
            ];
            results.into_iter().collect()
        }
        _ => core_tests(part),
    }
}

/// An emulator is too slow for the full count, so this takes the sample.
fn solver_on_arm() -> Result<()> {
    cargo(["test", "--package", "nonet-core", "--lib", "--target", "aarch64-unknown-linux-gnu"])
        .arg("solve::nine")
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc")
        .env(
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER",
            "qemu-aarch64 -L /usr/aarch64-linux-gnu",
        )
        .run()
        .context("it needs Rust's target, Debian's gcc-aarch64-linux-gnu, and qemu-user")
}

/// Builds the server of the first release from the history, and returns its path.
fn released_server() -> Result<String> {
    const COMMIT: &str = "e935f55";
    let folder = root().join("target/released");
    if !folder.exists() {
        Command::new("git").args(["clone", "--no-checkout"]).arg(root()).arg(&folder).run()?;
    }
    Command::new("git").args(["checkout", "--quiet", COMMIT]).current_dir(&folder).run()?;
    let mut build = cargo(["build", "--locked", "--package", "nonet-server"]);
    build.current_dir(&folder).env_remove("CARGO_TARGET_DIR").built()?.program("nonet-server")
}

/// Builds the programs and the Rust tests, and returns the command that runs the journeys.
fn journeys() -> Result<Command> {
    setup::wasm_target()?;
    setup::node_modules()?;
    let chromium = setup::chromium()?;
    let built = cargo(["build", "--bins", "--tests"]).args(TESTED).built()?;
    let mut playwright = node_tool("npx", ["playwright", "test"]);
    playwright
        .env("NONET_SERVER_BIN", built.program("nonet-server")?)
        .env("NONET_CLI_BIN", built.program("nonet")?)
        .env("CHROMIUM", chromium);
    Ok(playwright)
}

/// Runs the workspace's tests. Those of outside data get a run of their own, so that no other
/// ignored test is switched on with them. The runs go side by side, since each has long tests that
/// use one core, and none builds the examples, which the linter checks.
fn rust_tests(flags: &[&str], environment: &[(&str, &str)]) -> Result<()> {
    let test = |more: &[&str]| {
        let mut test = cargo(["test", "--no-fail-fast"]);
        test.args(TESTED).args(flags).args(more).envs(environment.iter().copied());
        test
    };
    // Without the data here, a test that reads it and is not marked fails, as it would in any clone.
    let mut own = test(&["--tests"]);
    own.env("NONET_DATA", root().join("target/no-data"));
    let mut runs = vec![test(&["--doc"]), own];
    if data::is_present_for("the tests of outside collections") {
        runs.push(test(&["--tests", "--", "--ignored", OUTSIDE]));
    }
    side_by_side(runs)
}

/// Builds the programs of core's tests that the part needs, and runs its tests in all at once.
fn core_tests(part: Part) -> Result<()> {
    let mut build = cargo(["test", "--no-run", "--package", "nonet-core"]);
    if part == Part::Rest {
        build.arg("--tests");
    }
    for program in part.programs() {
        match program {
            CORE_LIBRARY => build.arg("--lib"),
            _ => build.args(["--test", program]),
        };
    }
    let built = build.built()?;

    let (mut unmatched, mut runs) = (part.prefixes().to_vec(), Vec::new());
    for (program, path) in built.tests() {
        let mut names = enabled_tests(path)?;
        names.retain(|name| Part::of(&format!("{program}::{name}")) == part);
        for name in &names {
            unmatched.retain(|prefix| !format!("{program}::{name}").starts_with(prefix));
        }
        // The tests of memory take turns within a process, so they need two to use two cores.
        let processes = if program == "memory" { 2 } else { 1 };
        for names in names.chunks(names.len().div_ceil(processes).max(1)) {
            let mut run = Command::new(path);
            run.args(["--include-ignored", "--exact"]).args(names);
            run.current_dir(root().join("core")).envs(FULL.iter().copied());
            runs.push(run);
        }
    }
    ensure!(unmatched.is_empty(), "no test of this part starts with {unmatched:?}");
    side_by_side(runs)
}

/// The names of a program's tests, without those that are ignored for another reason than data.
fn enabled_tests(program: &str) -> Result<Vec<String>> {
    let list = |flags: &[&str]| -> Result<Vec<String>> {
        let text = Command::new(program).args(["--list", "--format=terse"]).args(flags).read()?;
        Ok(text.lines().filter_map(|line| line.strip_suffix(": test")).map(str::to_owned).collect())
    };
    let (mut names, ignored) = (list(&[])?, list(&["--ignored"])?);
    names.retain(|name| name.contains(OUTSIDE) || !ignored.contains(name));
    Ok(names)
}
