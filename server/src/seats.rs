//! Limits how many of something, such as connections, are open at once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::throttle::Client;

/// So many seats in all, and so many for each client. Zero means no limit.
pub struct Seats {
    total: usize,
    each: usize,
    taken: Mutex<Taken>,
}

#[derive(Default)]
struct Taken {
    total: usize,
    by_client: HashMap<Client, usize>,
}

/// It is given back when dropped.
pub struct Seat {
    seats: Arc<Seats>,
    client: Client,
}

impl Seats {
    pub fn new(total: usize, each: usize) -> Arc<Self> {
        let limit = |count| if count == 0 { usize::MAX } else { count };
        Arc::new(Self { total: limit(total), each: limit(each), taken: Mutex::default() })
    }

    pub fn take(self: &Arc<Self>, client: Client) -> Option<Seat> {
        let mut taken = self.taken();
        let theirs = taken.by_client.get(&client).copied().unwrap_or(0);
        if taken.total >= self.total || theirs >= self.each {
            return None;
        }
        taken.total += 1;
        taken.by_client.insert(client, theirs + 1);
        Some(Seat { seats: self.clone(), client })
    }

    pub fn in_use(&self) -> usize {
        self.taken().total
    }

    fn taken(&self) -> MutexGuard<'_, Taken> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut taken = self.seats.taken();
        taken.total -= 1;
        if let Some(theirs @ 2..) = taken.by_client.remove(&self.client) {
            taken.by_client.insert(self.client, theirs - 1);
        }
    }
}
