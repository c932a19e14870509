//! Running other programs, with errors that say which one failed.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, thread};

use anyhow::{Context, Result, ensure};

use crate::built::Built;

pub trait Run {
    /// Shows the command, runs it, and fails if it does.
    fn run(&mut self) -> Result<()>;

    /// Runs the command and returns its standard output.
    fn read(&mut self) -> Result<String>;

    /// Runs a `cargo build`, and returns what it made.
    fn built(&mut self) -> Result<Built>;

    /// Becomes the command where the system allows, so that signals reach it.
    fn take_over(&mut self) -> Result<()>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        eprintln!("$ {}", words(self));
        self.stdout(Stdio::inherit()).read().map(drop)
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("`{}` could not be started", words(self)))?;
        ensure!(output.status.success(), "`{}` failed ({})", words(self), output.status);
        Ok(String::from_utf8(output.stdout)?)
    }

    fn built(&mut self) -> Result<Built> {
        Ok(Built::new(&self.arg("--message-format=json-render-diagnostics").read()?))
    }

    #[cfg(unix)]
    fn take_over(&mut self) -> Result<()> {
        let error = std::os::unix::process::CommandExt::exec(self);
        Err(error).with_context(|| format!("`{}` could not be started", words(self)))
    }

    #[cfg(not(unix))]
    fn take_over(&mut self) -> Result<()> {
        self.run()
    }
}

/// Runs the commands at once, waits for all, and fails if any does.
pub fn side_by_side(mut runs: Vec<Command>) -> Result<()> {
    thread::scope(|scope| {
        let started: Vec<_> = runs.iter_mut().map(|run| scope.spawn(|| run.run())).collect();
        started.into_iter().try_for_each(|run| run.join().expect("running a command never panics"))
    })
}

/// The cargo that runs this program, at the repository's root.
pub fn cargo<const N: usize>(args: [&str; N]) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args(args).current_dir(root());
    command
}

pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}

/// `npm` or `npx`, in the folder of the browser tests.
pub fn node_tool<const N: usize>(name: &str, args: [&str; N]) -> Command {
    let mut command = Command::new(on_path(name).unwrap_or_else(|| name.into()));
    command.args(args).current_dir(browser_tests());
    command
}

pub fn browser_tests() -> PathBuf {
    root().join("tests")
}

/// Where the shell would find a program.
pub fn on_path(name: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| endings.iter().map(move |ending| folder.join(format!("{name}{ending}"))))
        .find(|path| path.is_file())
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the repository")
}

fn words(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words = [program].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
