//! A player who saves each move as the page does, and listens to the stream.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Result, ensure};
use nonet_core::game::{Action, Actor, Change, Event, Game, GameId, Moment};
use nonet_core::grid::{Cell, Digit};
use tokio::time::{Instant, sleep_until, timeout};

use crate::http::Connection;
use crate::random;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// The moves of a game, after which its player starts another.
const GAME_LENGTH: usize = 100;

/// A save or its news that takes longer is an error.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Schedule {
    pub first: Instant,
    pub every: Duration,
    /// The moves from here on are measured.
    pub from: Instant,
    pub until: Instant,
}

/// Times run from when a move was due, so a slow answer counts against the moves that it delays.
#[derive(Default)]
pub struct Record {
    pub saves: Vec<Duration>,
    pub news: Vec<Duration>,
    pub errors: Vec<anyhow::Error>,
}

impl Record {
    pub fn and(mut self, other: Self) -> Self {
        self.saves.extend(other.saves);
        self.news.extend(other.news);
        self.errors.extend(other.errors);
        self
    }
}

pub struct Player {
    saver: Saver,
    stream: Connection,
}

struct Saver {
    connection: Connection,
    game: Game,
    actor: Actor,
}

impl Player {
    /// Saves a game in progress, which makes the player, and opens the stream.
    pub async fn join(address: SocketAddr) -> Result<Self> {
        let headers = format!("cookie: nonet_device={:064x}\r\n", random());
        let connection = Connection::open(address, headers.clone()).await?;
        let mut saver = Saver { connection, game: new_game()?, actor: Actor::new(random()) };
        saver.save_moves(random() as usize % GAME_LENGTH + 1).await?;
        let mut stream = Connection::open(address, headers).await?;
        let (status, body) = stream.call("GET /api/v1/stream", "").await?;
        ensure!(status == 200, "a stream got {status}: {body}");
        Ok(Self { saver, stream })
    }

    /// Plays until the end, or the first error.
    pub async fn play(mut self, schedule: Schedule) -> Record {
        let (mut record, mut due) = (Record::default(), schedule.first);
        while due < schedule.until {
            sleep_until(due).await;
            match timeout(PATIENCE, self.time_a_move(due)).await.unwrap_or_else(|e| Err(e.into())) {
                Ok(_) if due < schedule.from => {}
                Ok((save, news)) => {
                    record.saves.push(save);
                    record.news.push(news);
                }
                Err(error) => {
                    record.errors.push(error);
                    break;
                }
            }
            due += schedule.every;
        }
        // Hanging up early would lighten the load on those still playing.
        sleep_until(schedule.until + Duration::from_secs(1)).await;
        record
    }

    async fn time_a_move(&mut self, due: Instant) -> Result<(Duration, Duration)> {
        let digest = self.saver.save_moves(1).await?;
        let saved = due.elapsed();
        self.stream.wait_for(&digest).await?;
        Ok((saved, due.elapsed()))
    }
}

impl Saver {
    /// Returns the game's digest, which the server's answer must match.
    async fn save_moves(&mut self, count: usize) -> Result<String> {
        if self.game.log.len() >= GAME_LENGTH {
            self.game = new_game()?;
        }
        let events: Vec<_> = (0..count).map(|_| self.make_a_move().json().to_owned()).collect();
        let (code, digest) = (self.game.puzzle.code(), self.game.log.digest().to_string());
        let upload =
            format!(r#"{{"puzzle":"{code}","events":[{}],"digest":"{digest}"}}"#, events.join(","));
        let request = format!("POST /api/v1/games/{}/sync", self.game.id);
        let (status, body) = self.connection.call(&request, &upload).await?;
        ensure!(status == 200 && body.contains(&digest), "a save got {status}: {body}");
        Ok(digest)
    }

    fn make_a_move(&mut self) -> Event {
        let count = self.game.log.len();
        let (cell, digit) = (Cell::new(count / 9 % 9, count % 9), Digit::new(count % 9 + 1));
        let edit = Action::edit(vec![Change::Digit { cell, digit, was: None }]);
        self.game.record(self.actor, Moment { at: 1_800_000_000_000, played: 2000 }, edit)
    }
}

fn new_game() -> Result<Game> {
    Ok(Game::new(GameId::new(u128::from(random()) << 64 | u128::from(random())), PUZZLE.parse()?))
}
