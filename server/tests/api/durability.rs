//! What the server has acknowledged survives kills, a full disk, and a backup and restore.
#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Output};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use nonet_core::game::sync::Reply;
use nonet_core::game::{Action, Actor, Game, Moment};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tempfile::TempDir;

use crate::harness::{game, played};
use crate::process::{BINARY, Program};

const WRITERS: usize = 6;
const NO_RATE_LIMIT: [&str; 2] = ["--requests-per-minute", "0"];

/// Has each writer save a new game move by move, and calls `meanwhile` once all are under way.
/// Returns each game as far as it was acknowledged.
fn under_writes(program: &Program, id: u128, meanwhile: impl FnOnce()) -> Vec<Game> {
    let (begun, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
    let write = |device| {
        let mut acknowledged = game(id, 0);
        while !is_over.load(Ordering::Relaxed) {
            let mut next = acknowledged.clone();
            let event = next.record(Actor::new(1), Moment::default(), Action::Hint);
            let Some((status, body)) = program.save(device, &next, &[event]) else { break };
            assert_eq!(status, 200, "{body}");
            begun.fetch_add(usize::from(next.log.len() == 1), Ordering::Relaxed);
            acknowledged = next;
        }
        acknowledged
    };
    thread::scope(|scope| {
        let writers: Vec<_> =
            (0..WRITERS).map(|device| scope.spawn(move || write(device))).collect();
        let deadline = Instant::now() + Duration::from_secs(60);
        while begun.load(Ordering::Relaxed) < WRITERS && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(1));
        }
        meanwhile();
        is_over.store(true, Ordering::Relaxed);
        writers.into_iter().map(|writer| writer.join().unwrap()).collect()
    })
}

/// SQLite's own checks, and that every game's summary counts its events.
async fn assert_sound(database: &Path) {
    let mut db = SqliteConnectOptions::new().filename(database).connect().await.unwrap();
    let verdict = sqlx::query_scalar("PRAGMA integrity_check").fetch_one(&mut db).await;
    assert_eq!(verdict.ok(), Some("ok".to_owned()));
    for faults in [
        "PRAGMA foreign_key_check",
        "SELECT id FROM games WHERE event_count != (SELECT count(*) FROM events WHERE game = games.id)",
    ] {
        assert!(sqlx::query(faults).fetch_all(&mut db).await.unwrap().is_empty(), "{faults}");
    }
    db.close().await.unwrap();
}

#[tokio::test]
async fn every_acknowledged_event_survives_kills_under_writes() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("nonet.db");
    let (mut random, mut acknowledged) = (Pcg32::seed_from_u64(9), Vec::new());
    let mut program = Program::start(&database, &NO_RATE_LIMIT);
    let kills = nonet_testkit::data::count(5, 100);
    for round in 0..kills {
        let games = under_writes(&program, round as u128, || {
            thread::sleep(Duration::from_micros(random.next_u64() % 150_000));
            program.signal("KILL");
        });
        acknowledged.extend(games.into_iter().enumerate());

        program.child.wait().unwrap();
        program = Program::start(&database, &NO_RATE_LIMIT);
        assert_sound(&database).await;
    }

    for (device, game) in &acknowledged {
        let stored = program.download(*device, game);
        assert!(!game.log.is_empty() && stored.log.events().starts_with(game.log.events()));
    }
    let events: usize = acknowledged.iter().map(|(_, game)| game.log.len()).sum();
    println!("{events} acknowledged events survived {kills} kills");
}

/// A limit on the size of files makes writes fail as a full disk does, and needs no privilege.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_saves_until_there_is_room_and_loses_nothing() {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

    let folder = TempDir::new().unwrap();
    let database = folder.path().join("nonet.db");
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap '' XFSZ; exec "$0" "$@" 2>/dev/null"#, BINARY]);
    let program = Program::spawn(&mut Program::configured(shell, &database));
    let limit_files = |current| {
        let limit = Rlimit { current, ..getrlimit(Resource::Fsize) };
        prlimit(Some(Pid::from_child(&program.child)), Resource::Fsize, limit).unwrap();
    };
    let game = game(1, 10_000);
    let save = |events| program.save(1, &game, events).unwrap();
    let batches: Vec<_> = game.log.events().chunks(500).collect();
    limit_files(Some(600 << 10));

    let kept = batches.iter().take_while(|batch| save(batch).0 == 200).count();

    let (status, body) = save(batches[kept]);
    assert!(kept > 0 && status == 503 && body.contains("Try again"), "{kept} {body}");
    assert_eq!(program.download(1, &game).log.events(), batches[..kept].concat());

    limit_files(getrlimit(Resource::Fsize).current);
    assert_eq!(save(&batches[kept..].concat()).0, 200);
    assert_eq!(program.download(1, &game), game);
    assert_sound(&database).await;
}

fn back_up(database: &Path, target: &Path) -> Output {
    Command::new(BINARY).arg("backup").arg(target).arg("--database").arg(database).output().unwrap()
}

#[tokio::test]
async fn a_backup_under_writes_restores_and_the_devices_repair_the_rest() {
    let folder = TempDir::new().unwrap();
    let [database, backup] = ["nonet.db", "safe/monday.db"].map(|name| folder.path().join(name));
    let program = Program::start(&database, &NO_RATE_LIMIT);
    let mut backed_up = None;
    let games = under_writes(&program, 1, || backed_up = Some(back_up(&database, &backup)));
    assert!(backed_up.as_ref().unwrap().status.success(), "{backed_up:?}");
    let (newcomer, late) = (WRITERS, game(2, 3));
    program.save(newcomer, &late, late.log.events()).unwrap();
    drop(program);

    for leftover in ["db-wal", "db-shm"] {
        std::fs::remove_file(database.with_extension(leftover)).unwrap();
    }
    std::fs::copy(&backup, &database).unwrap();
    let program = Program::start(&database, &[]);

    assert_sound(&database).await;
    for (device, game) in games.iter().enumerate() {
        assert!(game.log.events().starts_with(program.download(device, game).log.events()));
    }
    assert!(program.call(newcomer, "GET /api/v1/player", "").1.contains(r#""player":null"#));
    for (device, game) in games.iter().chain([&late]).enumerate() {
        let mut game = played(game, 2, 1);
        let reply: Reply =
            serde_json::from_str(&program.save(device, &game, &[]).unwrap().1).unwrap();
        let lacking = reply.merge_into(&mut game.log).to_send;
        program.save(device, &game, &lacking).unwrap();
        assert_eq!(program.download(device, &game), game);
    }
}

#[test]
fn a_backup_that_cannot_be_made_says_why_and_leaves_no_file() {
    let folder = TempDir::new().unwrap();
    let [missing, text, target] =
        ["missing", "text", "target"].map(|name| folder.path().join(name));
    std::fs::write(&text, "Not a database. ".repeat(100)).unwrap();

    for (database, target, cause) in [
        (&missing, &target, "there is no database"),
        (&text, &target, "not a database"),
        (&text, &text, "never overwrites"),
    ] {
        let output = back_up(database, target);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && message.contains(cause), "{message}");
    }
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
