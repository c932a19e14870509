//! The server under test, as a child process.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection as _};

use crate::http::Connection;

/// All the players come from one address, and the first idle while the rest join. The quotas
/// of bytes keep their defaults.
const NO_LIMITS: [&str; 7] = [
    "--client-seconds=600",
    "--requests-per-minute=0",
    "--new-players-per-hour=0",
    "--streams-per-address=0",
    "--connections-per-address=0",
    "--max-streams=0",
    "--max-connections=0",
];

pub struct Server {
    child: Child,
    pub address: SocketAddr,
}

impl Server {
    pub fn start(program: Option<PathBuf>, database: &Path) -> Result<Self> {
        let examples = std::env::current_exe()?.parent().context("it is in no folder")?.to_owned();
        let program = program.unwrap_or_else(|| examples.with_file_name("nonet-server"));
        let mut command = Command::new(&program);
        command.args(["--listen=127.0.0.1:0", "--no-stock", "--log=warn"]).args(NO_LIMITS);
        let child = command.arg("--database").arg(database).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot run {}", program.display()))?;
        let mut line = String::new();
        BufReader::new(child.stdout.take().context("it has no output")?).read_line(&mut line)?;
        let (_, port) = line.trim().rsplit_once(':').context("the server did not start")?;
        Ok(Self { child, address: ([127, 0, 0, 1], port.parse()?).into() })
    }

    pub async fn counters(&self) -> Result<Counters> {
        let mut connection = Connection::open(self.address, String::new()).await?;
        let (_, text) = connection.call("GET /metrics", "").await?;
        let pairs = text.lines().filter_map(|line| line.strip_prefix("nonet_")?.split_once(' '));
        let metrics = pairs.filter_map(|(name, value)| Some((name.into(), value.parse().ok()?)));
        let pid = self.child.id();
        Ok(Counters {
            metrics: metrics.collect(),
            server_ticks: sum_in_proc(&format!("{pid}/stat"), ")", &[11, 12]),
            own_ticks: sum_in_proc("self/stat", ")", &[11, 12]),
            busy_ticks: sum_in_proc("stat", "cpu", &[0, 1, 2, 5, 6, 7]),
            peak_kibibytes: sum_in_proc(&format!("{pid}/status"), "VmHWM:", &[0]),
        })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// What the server and the system say of it at one moment.
pub struct Counters {
    metrics: HashMap<String, f64>,
    /// Processor time, in hundredths of a second.
    server_ticks: f64,
    own_ticks: f64,
    busy_ticks: f64,
    peak_kibibytes: f64,
}

impl Counters {
    pub fn report_since(&self, before: &Self, seconds: f64) {
        let grown = |name: &str| self.metrics[name] - before.metrics[name];
        let commits = grown("commit_duration_seconds_count");
        println!(
            "committed: {:.0} saves a second, {:.1} at a time in {:.1} ms",
            grown("saves_total") / seconds,
            grown("saves_total") / commits,
            grown("commit_duration_seconds_sum") / commits * 1000.0
        );
        let cores = |ticks: fn(&Self) -> f64| (ticks(self) - ticks(before)) / 100.0 / seconds;
        let (server, own) = (cores(|it| it.server_ticks), cores(|it| it.own_ticks));
        let others = (cores(|it| it.busy_ticks) - server - own).max(0.0);
        println!("cores: {server:.2} the server, {own:.2} the players, {others:.2} anything else");
        println!(
            "memory: {:.0} MB at most, with a database of {:.0} MB",
            self.peak_kibibytes * 1024.0 / 1e6,
            self.metrics["database_bytes"] / 1e6
        );
        let [streams, running, waiting] =
            ["streams", "searches_running", "searches_waiting"].map(|name| self.metrics[name]);
        println!("at the end: {streams} streams, {running} searches running and {waiting} waiting");
    }
}

/// The sum of the numbers at these places after a mark in one of Linux's files. Elsewhere, NaN.
fn sum_in_proc(file: &str, mark: &str, places: &[usize]) -> f64 {
    let text = std::fs::read_to_string(format!("/proc/{file}")).unwrap_or_default();
    let number = |&at: &usize| text.split_once(mark)?.1.split_whitespace().nth(at)?.parse().ok();
    places.iter().map(|at| number(at).unwrap_or(f64::NAN)).sum()
}

/// Fills the database directly, unless it already holds so many games.
pub async fn store_games(database: &Path, games: u32) -> Result<()> {
    let options = SqliteConnectOptions::new().filename(database).foreign_keys(false);
    let mut db =
        options.pragma("cache_size", "-500000").disable_statement_logging().connect().await?;
    let stored: u32 = sqlx::query_scalar("SELECT count(*) FROM games").fetch_one(&mut db).await?;
    if stored < games {
        anyhow::ensure!(stored == 0, "only an empty database can be filled");
        eprintln!("Storing {games} games…");
        sqlx::query(include_str!("stored_games.sql")).bind(games).execute(&mut db).await?;
    }
    Ok(db.close().await?)
}

/// Each player takes two files here too.
pub fn allow_many_files() -> Result<()> {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum })?;
    }
    Ok(())
}
