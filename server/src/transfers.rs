//! Bounds the memory that bodies and answers hold while they cross the network, fairly by address.

use std::time::Duration;

use crate::error::{Error, Result};
use crate::fair::{FairPool, Share};
use crate::limits;
use crate::throttle::Client;

/// The memory for one direction. Large transfers have their own, so they never hold up the rest.
pub struct TransferMemory {
    medium: FairPool,
    large: FairPool,
    /// How long a transfer may wait for room.
    max_wait: Duration,
}

impl TransferMemory {
    pub fn new(max_wait: Duration) -> Self {
        Self {
            medium: FairPool::new(limits::MEDIUM_TRANSFERS_BYTES),
            large: FairPool::new(2 * limits::LARGE_BODIES * limits::SYNC_BODY_BYTES),
            max_wait,
        }
    }

    /// Waits for room for this many bytes. A small transfer needs none.
    pub async fn reserve(&self, bytes: usize) -> Result<Option<Share>> {
        if bytes <= limits::SMALL_TRANSFER_BYTES {
            return Ok(None);
        }
        let pool = if bytes > limits::LARGE_BODY_BYTES { &self.large } else { &self.medium };
        let share = pool.take_within(Client::current(), bytes, self.max_wait).await;
        share.map(Some).ok_or(Error::TransfersBusy)
    }
}
