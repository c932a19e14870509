//! The queue of saves. Those that arrive during one commit go together into the next.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Context;
use nonet_core::grid::Rules;
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;

use crate::error::{Error, Result};
use crate::fair::{FairPool, RoundRobin, Share};
use crate::limits;
use crate::metrics::Metrics;
use crate::store::{Save, Saved, Store};

/// A group takes no more saves once it has this many events or bytes, so that none holds the writer
/// long.
const GROUP_EVENTS: usize = 1000;
const GROUP_BYTES: usize = 1 << 20;

/// The saves between checkpoints. Each writes some three pages to the log.
const CHECKPOINT_SAVES: usize = 2000;

pub struct SaveQueue {
    /// Bounds the bytes in the channel.
    memory: FairPool,
    sender: mpsc::UnboundedSender<QueuedSave>,
}

pub struct QueuedSave {
    save: Save,
    bytes: usize,
    share: Share,
    answer: oneshot::Sender<Result<Saved>>,
}

impl SaveQueue {
    /// The queue, and the end of it that [`commit_in_groups`] takes.
    pub fn new() -> (Self, mpsc::UnboundedReceiver<QueuedSave>) {
        let (sender, receiver) = mpsc::unbounded_channel();
        (Self { memory: FairPool::new(limits::WAITING_SAVES_BYTES), sender }, receiver)
    }

    /// Answers once the save is on disk. Once queued, it goes ahead even if the caller leaves.
    pub async fn save(&self, save: Save) -> Result<Saved> {
        let bytes: usize = save.events.events().iter().map(|event| event.json().len()).sum();
        let amount = bytes + rules_bytes(save.puzzle.rules());
        let amount = amount.max(limits::WAITING_SAVES_BYTES / limits::WAITING_SAVES);
        let share = self.memory.take_within(save.visitor.client, amount, limits::SAVE_WAIT);
        let share = share.await.ok_or(Error::Overloaded)?;
        let (answer, answered) = oneshot::channel();
        self.sender.send(QueuedSave { save, bytes, share, answer }).map_err(|_| Error::Stopping)?;
        answered.await.context("a save was dropped")?
    }

    /// The saves that are queued or being committed.
    pub fn waiting(&self) -> usize {
        self.memory.shares()
    }
}

/// Roughly the most memory that the rules take, with their tables of houses and peers.
fn rules_bytes(rules: &Rules) -> usize {
    if rules.is_classic() { 0 } else { 400 * (rules.size().cell_count() + rules.list().len()) }
}

pub async fn commit_in_groups(
    store: Arc<Store>,
    metrics: Arc<Metrics>,
    mut queue: mpsc::UnboundedReceiver<QueuedSave>,
) {
    let (mut waiting, mut checkpointing, mut saves) = (RoundRobin::new(), JoinSet::new(), 0);
    loop {
        if waiting.is_empty() {
            let Some(first) = queue.recv().await else { return };
            waiting.push(first.save.visitor.client, first);
        }
        while let Ok(next) = queue.try_recv() {
            waiting.push(next.save.visitor.client, next);
        }
        let group = next_group(&mut waiting);
        saves += group.len();
        // The commit is a task of its own, so that a panic fails one group and not every save from
        // then on.
        let _ = tokio::spawn(commit(store.clone(), metrics.clone(), group)).await;

        checkpointing.try_join_next();
        if saves >= CHECKPOINT_SAVES && checkpointing.is_empty() {
            saves = 0;
            checkpointing.spawn(checkpoint(store.clone()));
        }
    }
}

/// Takes saves from each address in turn, but only one of each game, since the next must see what
/// that wrote.
fn next_group(waiting: &mut RoundRobin<QueuedSave>) -> Vec<QueuedSave> {
    let (mut group, mut games, mut events, mut bytes) = (Vec::new(), HashSet::new(), 0, 0);
    while events < GROUP_EVENTS
        && bytes < GROUP_BYTES
        && let Some((_, next)) = waiting.pop_if(|_, next| !games.contains(&next.save.id))
    {
        games.insert(next.save.id);
        events += next.save.events.len();
        bytes += next.bytes;
        group.push(next);
    }
    group
}

async fn commit(store: Arc<Store>, metrics: Arc<Metrics>, group: Vec<QueuedSave>) {
    let (saves, answers, _shares): (Vec<_>, Vec<_>, Vec<_>) =
        group.into_iter().map(|waiting| (waiting.save, waiting.answer, waiting.share)).collect();
    let start = Instant::now();
    let outcomes = store.save_all(&saves).await;
    let outcomes =
        outcomes.unwrap_or_else(|failure| saves.iter().map(|_| Err(failure.shared())).collect());
    metrics.record_commit(outcomes.iter().flatten().count(), start.elapsed());
    for (answer, outcome) in answers.into_iter().zip(outcomes) {
        // This fails only when the client has gone.
        let _ = answer.send(outcome);
    }
}

async fn checkpoint(store: Arc<Store>) {
    if let Err(error) = store.checkpoint().await {
        tracing::warn!(?error, "the write-ahead log was not folded in");
    }
}
