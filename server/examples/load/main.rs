//! The load benchmark. It starts a server of its own on the loopback address, with a new database,
//! and has many players save moves to it while each keeps a stream open.
//!
//! ```sh
//! cargo build --release -p nonet-server --bins --examples
//! target/release/examples/load --players 2000 --searches
//! ```

mod http;
mod player;
mod server;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Parser, value_parser};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::http::Connection;
use crate::player::{Player, Record, Schedule};
use crate::server::Server;

/// Moves before this are played but not measured.
const WARM_UP: Duration = Duration::from_secs(4);

/// Enough to fill a small machine's search threads and the queue behind them.
const SEARCHERS: usize = 40;

/// A puzzle that no search finds, a hard variant, and Arto Inkala's "hardest" of 2012.
const SEARCHES: [(&str, &str); 5] = [
    ("POST /api/v1/generate", r#"{"clues":{"min":17,"max":17},"symmetry":"rotate-180"}"#),
    ("POST /api/v1/generate", r#"{"rules":["killer"],"level":"master"}"#),
    ("POST /api/v1/analyse", HARDEST),
    ("POST /api/v1/steps", HARDEST),
    ("POST /api/v1/hint", HARDEST),
];
const HARDEST: &str = r#"{"puzzle":"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."}"#;

/// Measures how long saves take under load.
#[derive(Parser)]
struct Options {
    /// The players, each with one connection for saves and one for a stream. The limit is that of
    /// Linux's ports for one address.
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(1..=14_000))]
    players: u32,
    /// The milliseconds between one player's moves.
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u64).range(50..=60_000))]
    every: u64,
    /// How long to measure.
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// Keep the routes that search saturated meanwhile.
    #[arg(long)]
    searches: bool,
    /// The games of other players that the database holds beforehand.
    #[arg(long, default_value_t = 0, value_parser = value_parser!(u32).range(..=10_000_000))]
    stored_games: u32,
    /// Keep the database here, so that the next run need not fill it again.
    #[arg(long)]
    database: Option<PathBuf>,
    /// The server's program. Without it, the one that was built with this.
    #[arg(long)]
    server: Option<PathBuf>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    server::allow_many_files()?;
    let folder = tempfile::tempdir()?;
    let database = options.database.clone().unwrap_or_else(|| folder.path().join("load.db"));
    let server = Server::start(options.server.clone(), &database)?;
    server::store_games(&database, options.stored_games).await?;

    let (every, length) =
        (Duration::from_millis(options.every), Duration::from_secs(options.seconds));
    let mut players = Vec::new();
    while players.len() < options.players as usize {
        let wave = (players.len()..options.players as usize).take(50);
        let joining: JoinSet<_> = wave.map(|_| Player::join(server.address)).collect();
        players.extend(joining.join_all().await.into_iter().collect::<Result<Vec<_>>>()?);
    }
    let searchers = if options.searches { SEARCHERS } else { 0 };
    let _searching: JoinSet<_> = (0..searchers).map(|n| search(server.address, n)).collect();

    let start = Instant::now();
    let (from, until) = (start + WARM_UP, start + WARM_UP + length);
    let play = |player: Player| {
        let first = start + every.mul_f64(random() as f64 / u64::MAX as f64);
        player.play(Schedule { first, every, from, until })
    };
    let playing: JoinSet<_> = players.into_iter().map(play).collect();
    sleep_until(from).await;
    let before = server.counters().await?;
    sleep_until(until).await;
    let after = server.counters().await?;
    let record = playing.join_all().await.into_iter().fold(Record::default(), Record::and);

    let (saves, seconds) = (record.saves.len(), length.as_secs_f64());
    println!(
        "{} players, {:.0} saves due a second, {} errors",
        options.players,
        saves as f64 / seconds,
        record.errors.len()
    );
    println!("a save is answered in:   {}", percentiles(record.saves));
    println!("its news is streamed in: {}", percentiles(record.news));
    after.report_since(&before, seconds);
    ensure!(record.errors.is_empty(), "the first error was: {}", record.errors[0]);
    Ok(())
}

/// Asks for one hard search after another, and soon again when the queue is full.
async fn search(address: std::net::SocketAddr, number: usize) -> Result<()> {
    let (request, body) = SEARCHES[number % SEARCHES.len()];
    let mut connection = Connection::open(address, String::new()).await?;
    loop {
        if connection.call(request, body).await?.0 == 503 {
            sleep(Duration::from_millis(250)).await;
        }
    }
}

fn percentiles(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |share: f64| {
        let rank = (times.len() as f64 * share).ceil() as usize;
        times.get(rank.saturating_sub(1)).map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0)
    };
    format!("median {:.1} ms, 99% {:.1} ms, worst {:.1} ms", at(0.5), at(0.99), at(1.0))
}

fn random() -> u64 {
    getrandom::u64().expect("the operating system gives randomness")
}
