//! Limits how many connections, streams or waiting searches there are at once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::throttle::Client;

/// So many slots in all, and so many for each client. Zero means no limit.
pub struct ConnectionLimiter {
    total: usize,
    per_client: usize,
    taken: Mutex<Taken>,
}

#[derive(Default)]
struct Taken {
    total: usize,
    by_client: HashMap<Client, usize>,
}

/// A place within the limit, which is freed when dropped.
pub struct Slot {
    limiter: Arc<ConnectionLimiter>,
    client: Client,
}

impl ConnectionLimiter {
    pub fn new(total: usize, per_client: usize) -> Arc<Self> {
        let limit = |count| if count == 0 { usize::MAX } else { count };
        Arc::new(Self {
            total: limit(total),
            per_client: limit(per_client),
            taken: Mutex::default(),
        })
    }

    pub fn take(self: &Arc<Self>, client: Client) -> Option<Slot> {
        let mut taken = self.taken();
        let theirs = taken.by_client.get(&client).copied().unwrap_or(0);
        if taken.total >= self.total || theirs >= self.per_client {
            return None;
        }
        taken.total += 1;
        taken.by_client.insert(client, theirs + 1);
        Some(Slot { limiter: self.clone(), client })
    }

    pub fn in_use(&self) -> usize {
        self.taken().total
    }

    fn taken(&self) -> MutexGuard<'_, Taken> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut taken = self.limiter.taken();
        taken.total -= 1;
        if let Some(theirs @ 2..) = taken.by_client.remove(&self.client) {
            taken.by_client.insert(self.client, theirs - 1);
        }
    }
}
