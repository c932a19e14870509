//! The queue of saves. Those that arrive during one commit go together into the next.

use std::collections::{HashSet, VecDeque};
use std::time::Instant;

use anyhow::{Context, anyhow};
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;

use crate::error::{Error, Result};
use crate::store::{Save, Saved};
use crate::{App, limits};

/// A group takes no more saves once it has this many events, so that none holds the writer long.
const GROUP_EVENTS: usize = 1000;

/// The saves between checkpoints. Each writes some three pages to the log.
const CHECKPOINT_SAVES: usize = 2000;

pub struct SaveQueue(mpsc::Sender<Waiting>);

pub struct Waiting {
    save: Save,
    answer: oneshot::Sender<Result<Saved>>,
}

impl SaveQueue {
    /// The queue, and the end of it that [`commit_in_groups`] takes.
    pub fn new() -> (Self, mpsc::Receiver<Waiting>) {
        let (sender, receiver) = mpsc::channel(limits::WAITING_SAVES);
        (Self(sender), receiver)
    }

    /// Answers once the save is on disk. It goes ahead even if the caller leaves.
    pub async fn save(&self, save: Save) -> Result<Saved> {
        let (answer, answered) = oneshot::channel();
        self.0.try_send(Waiting { save, answer }).map_err(|_| Error::Overloaded)?;
        answered.await.context("a save was dropped")?
    }

    pub fn waiting(&self) -> usize {
        self.0.max_capacity() - self.0.capacity()
    }
}

pub async fn commit_in_groups(app: App, mut queue: mpsc::Receiver<Waiting>) {
    let (mut waiting, mut checkpointing, mut saves) = (VecDeque::new(), JoinSet::new(), 0);
    loop {
        if waiting.is_empty() {
            let Some(first) = queue.recv().await else { return };
            waiting.push_back(first);
        }
        while waiting.len() < limits::WAITING_SAVES
            && let Ok(next) = queue.try_recv()
        {
            waiting.push_back(next);
        }
        let group = next_group(&mut waiting);
        saves += group.len();
        // A task of its own, so that a panic fails one group and not every save from then on.
        let _ = tokio::spawn(commit(app.clone(), group)).await;

        checkpointing.try_join_next();
        if saves >= CHECKPOINT_SAVES && checkpointing.is_empty() {
            saves = 0;
            checkpointing.spawn(checkpoint(app.clone()));
        }
    }
}

/// Takes the oldest saves, but only one of each game, since the next must see what that wrote.
fn next_group(waiting: &mut VecDeque<Waiting>) -> Vec<Waiting> {
    let (mut group, mut games, mut events) = (Vec::new(), HashSet::new(), 0);
    for next in std::mem::take(waiting) {
        if events < GROUP_EVENTS && games.insert(next.save.id) {
            events += next.save.events.len();
            group.push(next);
        } else {
            waiting.push_back(next);
        }
    }
    group
}

async fn commit(app: App, group: Vec<Waiting>) {
    let (saves, answers): (Vec<_>, Vec<_>) =
        group.into_iter().map(|waiting| (waiting.save, waiting.answer)).unzip();
    let start = Instant::now();
    let outcomes = app.store.save_all(&saves).await.unwrap_or_else(|failure| {
        let shared = |_| match &failure {
            Error::Database(cause) => Err(Error::Database(cause.clone())),
            other => Err(anyhow!("a group of saves failed: {other:?}").into()),
        };
        saves.iter().map(shared).collect()
    });
    app.metrics.record_commit(outcomes.iter().flatten().count(), start.elapsed());
    for (answer, outcome) in answers.into_iter().zip(outcomes) {
        // This fails only when the client has gone.
        let _ = answer.send(outcome);
    }
}

async fn checkpoint(app: App) {
    if let Err(error) = app.store.checkpoint().await {
        tracing::warn!(?error, "the write-ahead log was not folded in");
    }
}
