//! `cargo xtask dist`: an archive of the two programs for this machine's platform.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::run::{Run, cargo, root, rustc};
use crate::{notices, setup};

const PROGRAMS: [&str; 2] = ["nonet", "nonet-server"];
/// Each shell, and the name under which it looks for completions.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "nonet.bash"),
    ("elvish", "nonet.elv"),
    ("fish", "nonet.fish"),
    ("powershell", "_nonet.ps1"),
    ("zsh", "_nonet"),
];

pub fn dist() -> Result<()> {
    setup::wasm_target()?;
    let host = rustc().args(["--print", "host-tuple"]).read()?;
    let name = format!("nonet-{}-{}", env!("CARGO_PKG_VERSION"), host.trim());
    let out = root().join("target/dist");
    let folder = out.join(&name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(folder.join("completions"))?;

    let mut build = cargo(["build", "--release", "--locked"]);
    // An archive always holds the shipped page, whatever is set for working on it.
    build.args(PROGRAMS.map(|program| format!("--package={program}"))).env_remove("NONET_PAGE");
    let built = build.built()?;
    for program in PROGRAMS {
        copy_into(&folder, Path::new(&built.program(program)?))?;
    }
    for (shell, file) in COMPLETIONS {
        let script = Command::new(built.program("nonet")?).args(["completions", shell]).read()?;
        fs::write(folder.join("completions").join(file), script)?;
    }
    for file in ["README.md", "ARCHITECTURE.md", "LICENSE"] {
        copy_into(&folder, &root().join(file))?;
    }
    fs::create_dir(folder.join("docs"))?;
    for page in fs::read_dir(root().join("docs"))? {
        copy_into(&folder.join("docs"), &page?.path())?;
    }
    fs::write(folder.join("THIRD-PARTY-LICENSES"), notices::of_all_that_is_shipped()?)?;

    let archive = format!("{name}.tar.gz");
    Command::new("tar").args(["-czf", &archive, &name]).current_dir(&out).run()?;
    println!("{}", out.join(archive).display());
    Ok(())
}

fn copy_into(folder: &Path, file: &Path) -> Result<()> {
    let name = file.file_name().context("a file has no name")?;
    fs::copy(file, folder.join(name)).with_context(|| format!("cannot copy {}", file.display()))?;
    Ok(())
}
