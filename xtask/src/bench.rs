//! `cargo xtask bench`: builds what each benchmark needs, with optimisation, and runs it.

use std::fs::File;

use anyhow::Result;
use clap::ValueEnum;

use crate::run::{Run, cargo, node_tool, root};
use crate::{data, setup};

/// The package that runs the peer, outside the workspace.
const PACKAGE: [&str; 2] = ["--manifest-path", "bench/Cargo.toml"];
const HARDEST: &str = "9x9/forum_hardest_1106.txt";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum Benchmark {
    /// Solving, beside the sudoku crate
    Solve,
    /// Minimal puzzles, beside the sudoku crate
    Generate,
    /// Level and SE rating, beside the sudoku crate's solving
    Rate,
    /// Solving in WASM, beside native
    Wasm,
    /// `nonet solve` on two threads, beside one
    Threads,
    /// `nonet solve` as a whole program, beside one made of the sudoku crate
    Program,
    /// Whether WASM and native give the same answers for the same work
    Agreement,
    /// Hard killers, beside the stated times of the fastest peer
    Variants,
    /// Reading photos and screenshots: how many are right, and how soon
    Pictures,
    /// The page's weight, and its first load on a slow phone
    Loading,
    /// The page's work for each move, and its memory
    Moves,
    /// How soon a move reaches another device
    Sync,
    /// Reading a picture in the page, with its weight and memory
    Scanner,
    /// The coach's requests to the worker
    Coach,
    /// The workbench's answers to a setter's edits
    Setting,
    /// A collection of 10,000 on a slow phone, and a book in the page
    Collections,
    /// Hints, short paths and new puzzles in the page's worker
    Searches,
    /// The generator, by level and symmetry
    GenerateTable,
    /// Levels and hints, by size and level
    LadderSpeed,
    /// Hints, short paths and proofs, beside the plain ladder
    Runs,
    /// How often the slip in a copied puzzle is found
    Slips,
    /// Canonical forms, puzzles to a pattern, and a book
    Lists,
    /// Each master technique
    MasterSpeed,
    /// Teaching paths of the hardest puzzles
    HardestPaths,
    /// Proofs of uniqueness at the other sizes
    LargeGrids,
    /// SE ratings against those of outside collections
    RatingAgreement,
}

/// Runs those named. With none it runs those up to `loading`, or else `all`.
pub fn bench(mut names: Vec<Benchmark>, all: bool, full: bool) -> Result<()> {
    if names.is_empty() {
        names = Benchmark::value_variants().to_vec();
        names.retain(|&name| all || name <= Benchmark::Loading);
    }
    let (rows, others): (Vec<_>, Vec<_>) =
        names.into_iter().partition(|&name| name <= Benchmark::Agreement);
    if !rows.is_empty() {
        table(&rows, full)?;
    }
    others.into_iter().try_for_each(|name| match name {
        Benchmark::Variants => variants(),
        Benchmark::Pictures => pictures(),
        _ if name <= Benchmark::Searches => in_chromium(name),
        _ => example(name),
    })
}

fn table(rows: &[Benchmark], full: bool) -> Result<()> {
    let mut table = cargo(["run", "--release"]);
    table.args(PACKAGE).arg("--").args(rows.iter().map(|row| row.name()));
    if rows.contains(&Benchmark::Wasm) || rows.contains(&Benchmark::Agreement) {
        setup::wasm_target()?;
        let mut build = cargo(["build", "--lib", "--profile=wasm", "--target", setup::WASM_TARGET]);
        let built = build.args(PACKAGE).env("RUSTFLAGS", setup::WASM_FLAGS).built()?;
        table.env("NONET_BENCH_WASM", built.file("nonet_bench.wasm")?);
    }
    if rows.contains(&Benchmark::Program) {
        let built = cargo(["build", "--release", "--bin=peer"]).args(PACKAGE).built()?;
        table.env("NONET_PEER_BIN", built.program("peer")?);
    }
    if rows.contains(&Benchmark::Threads) || rows.contains(&Benchmark::Program) {
        table.env("NONET_CLI_BIN", released("nonet")?);
    }
    table.envs(full.then_some(("NONET_FULL_TESTS", "1"))).run()
}

fn variants() -> Result<()> {
    if !data::is_present_for("variants") {
        return Ok(());
    }
    cargo(["run", "--release", "--bin", "variants"]).args(PACKAGE).run()
}

fn pictures() -> Result<()> {
    let accuracy =
        || cargo(["run", "--release", "--package", "nonet-scan", "--example", "accuracy"]);
    if data::is_present_for("the outside pictures") {
        accuracy().run()?;
    }
    setup::node_modules()?;
    let drawn = root().join("target/screenshots");
    node_tool("node", ["bench/screenshots.js"])
        .arg(&drawn)
        .env("CHROMIUM", setup::chromium()?)
        .run()?;
    accuracy().arg("--").arg(drawn).run()
}

fn in_chromium(name: Benchmark) -> Result<()> {
    setup::wasm_target()?;
    setup::node_modules()?;
    node_tool("node", [&format!("bench/{}.js", name.name())])
        .env("CHROMIUM", setup::chromium()?)
        .env("NONET_SERVER_BIN", released("nonet-server")?)
        .env("NONET_CLI_BIN", released("nonet")?)
        .run()
}

fn example(name: Benchmark) -> Result<()> {
    let needs_data = !matches!(
        name,
        Benchmark::GenerateTable
            | Benchmark::LadderSpeed
            | Benchmark::Runs
            | Benchmark::Slips
            | Benchmark::Lists
    );
    if needs_data && !data::is_present_for(&name.name()) {
        return Ok(());
    }
    let mut example = cargo(["run", "--release", "--package", "nonet-core", "--example"]);
    example.arg(name.name().replace('-', "_"));
    if name == Benchmark::RatingAgreement {
        example.args(["--", "10000", "600", "berthier"]);
    } else if name == Benchmark::HardestPaths {
        example.stdin(File::open(data::folder().join(HARDEST))?);
    }
    example.run()
}

/// Builds a program of the workspace, and returns its path.
fn released(program: &str) -> Result<String> {
    cargo(["build", "--release", "--package", program]).built()?.program(program)
}

impl Benchmark {
    fn name(self) -> String {
        self.to_possible_value().expect("no benchmark is hidden").get_name().to_owned()
    }
}
