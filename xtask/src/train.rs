//! `cargo xtask train`: makes the weights of the network that reads pictures, and checks its trainer.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::data;
use crate::run::{Run, cargo, node_tool, on_path, root};

pub fn train() -> Result<()> {
    let (pictures, work) = (data::folder().join("pictures"), root().join("target/train"));
    ensure!(pictures.is_dir(), "training needs the outside pictures in {}", pictures.display());
    let (tools, straightened) = (work.join("tools"), work.join("straightened"));
    if !tools.is_dir() {
        let mut create = in_trainer("micromamba")?;
        create.args(["create", "--yes", "--override-channels", "--channel", "conda-forge"]);
        create.args(["--file", "tools.txt", "--prefix"]).arg(&tools).run()?;
    }

    let fonts = fs::read_to_string(trainer().join("fonts.tsv"))?;
    let package = |row: &str| {
        format!("@fontsource/{}", row.split('\t').take(2).collect::<Vec<_>>().join("@"))
    };
    let mut install =
        node_tool("npm", ["install", "--no-save", "--no-audit", "--no-fund", "--prefix"]);
    install.arg(&work).args(fonts.lines().skip(1).map(package)).read()?;

    let photos = fs::read_to_string(trainer().join("photos.txt"))?;
    cargo(["run", "--release", "--package", "nonet-scan", "--example", "straighten", "--"])
        .arg(&straightened)
        .args(photos.lines().map(|name| pictures.join(name)))
        .read()?;

    let paths = [
        work.join("node_modules/@fontsource"),
        pictures,
        straightened,
        root().join("scan/cells.weights"),
    ];
    Command::new(tools.join("bin/python"))
        .arg("-B")
        .arg(trainer().join("train.py"))
        .args(paths)
        .run()
}

pub fn lint_trainer() -> Result<()> {
    in_trainer("ruff")?.args(["format", "--check", "--no-cache"]).run()?;
    in_trainer("ruff")?.args(["check", "--no-cache"]).run()?;
    in_trainer("mypy")?.arg("--cache-dir").arg(root().join("target/mypy")).run()
}

fn in_trainer(program: &str) -> Result<Command> {
    let path =
        on_path(program).with_context(|| format!("the trainer needs {program}; install it"))?;
    let mut command = Command::new(path);
    command.current_dir(trainer());
    Ok(command)
}

fn trainer() -> PathBuf {
    root().join("scan/train")
}
