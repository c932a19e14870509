//! `nonet-server`: reads its flags, says where it listens, and serves until it is told to stop.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use nonet_server::{Config, LogFormat, OtherSites, Quotas, Server};
use tokio::net::{TcpListener, TcpSocket};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

/// The connections that may wait to be accepted. After a restart, every device comes back at once.
const BACKLOG: u32 = 4096;

/// The open files that are kept from connections, for the database and the runtime.
const OWN_FILES: usize = 64;

/// Serves the Nonet Sudoku app and its API.
#[derive(Parser)]
#[command(name = "nonet-server", version)]
struct Program {
    #[command(flatten)]
    config: Config,
    #[command(flatten)]
    quotas: Quotas,
    #[command(flatten)]
    other_sites: OtherSites,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Copy the database to a new file, even while a server is using it.
    Backup {
        /// The file to make.
        target: PathBuf,
    },
}

#[tokio::main]
async fn main() -> ExitCode {
    let Program { config, quotas, other_sites, command } = Program::parse();
    start_logging(config.log, config.log_format);
    let done = match command {
        Some(Command::Backup { target }) => back_up(&config.database, &target).await,
        None => serve(config, quotas, other_sites).await,
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("nonet-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn back_up(database: &Path, target: &Path) -> Result<()> {
    nonet_server::back_up(database, target).await?;
    println!("Backed up {} to {}", database.display(), target.display());
    Ok(())
}

async fn serve(mut config: Config, quotas: Quotas, other_sites: OtherSites) -> Result<()> {
    let stop = stop_signal()?;
    if let Some(files) = raise_file_limit() {
        fit_connections(&mut config, files);
    }
    let listener = bind(&config).with_context(|| format!("cannot listen on {}", config.listen))?;
    let (address, database) = (listener.local_addr()?, config.database.clone());
    let base = config.base_path().to_owned();
    let server = Server::open_with_quotas(config, quotas).await?.with_other_sites(other_sites);
    println!("Nonet is at http://{address}{base}");
    let version = env!("CARGO_PKG_VERSION");
    tracing::info!(%address, database = %database.display(), version, "serving");
    server.serve(listener, stop).await;
    server.close().await;
    tracing::info!("stopped");
    Ok(())
}

fn bind(config: &Config) -> io::Result<TcpListener> {
    let socket = if config.listen.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(config.listen)?;
    socket.listen(BACKLOG)
}

/// Each connection is an open file, and the usual soft limit is only 1,024, or 256 on macOS.
/// Returns the limit that now holds, if there is one.
#[cfg(unix)]
fn raise_file_limit() -> Option<usize> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let current = current?;
    // macOS calls its hard limit unlimited, yet refuses more than a number that it does not give.
    let raised = std::iter::successors(Some(maximum.unwrap_or(1 << 20)), |files| Some(files / 2))
        .take_while(|&files| files > current)
        .find(|&files| {
            setrlimit(Resource::Nofile, Rlimit { current: Some(files), maximum }).is_ok()
        });
    raised.unwrap_or(current).try_into().ok()
}

#[cfg(not(unix))]
fn raise_file_limit() -> Option<usize> {
    None
}

/// Lowers the limits on connections, where they would let one address take every open file.
fn fit_connections(config: &mut Config, files: usize) {
    let room = files.saturating_sub(OWN_FILES).max(2);
    if config.max_connections > room {
        config.max_connections = room;
        config.connections_per_address = config.connections_per_address.min(room / 2);
        tracing::info!(connections = room, "the limit on open files caps the connections");
    }
}

/// Libraries log only their warnings: their detail has addresses, which may hold a pairing code.
fn start_logging(level: LevelFilter, format: LogFormat) {
    let filter = Targets::new()
        .with_default(level.min(LevelFilter::WARN))
        .with_target("nonet_server", level);
    let is_coloured = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
    // A log on a full disk cannot take a complaint about itself either.
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(is_coloured).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(filter).init();
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
