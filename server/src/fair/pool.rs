//! A semaphore that no one address can exhaust.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::oneshot;

use super::RoundRobin;
use crate::throttle::Client;

/// So many threads, bytes or turns, lent to clients.
///
/// A client gets more only if it would then hold no more than was free. One client can so take half,
/// a second half of the rest, and one that holds nothing gets whatever fits. Those who wait take
/// turns by address.
#[derive(Clone)]
pub struct FairPool(Arc<Mutex<State>>);

struct State {
    total: usize,
    holdings: Holdings,
    waiting: RoundRobin<Waiter>,
}

struct Holdings {
    free: usize,
    shares: usize,
    by_client: HashMap<Client, usize>,
}

struct Waiter {
    amount: usize,
    grant: oneshot::Sender<Share>,
}

/// Part of a pool, which is given back when dropped.
pub struct Share {
    pool: FairPool,
    client: Client,
    amount: usize,
}

impl FairPool {
    pub fn new(total: usize) -> Self {
        let holdings = Holdings { free: total, shares: 0, by_client: HashMap::new() };
        Self(Arc::new(Mutex::new(State { total, holdings, waiting: RoundRobin::new() })))
    }

    /// The smallest pool in which a client with one share of 1 leaves room for another client.
    pub fn one_for_each_client() -> Self {
        Self::new(2)
    }

    /// How many shares are lent.
    pub fn shares(&self) -> usize {
        self.state().holdings.shares
    }

    pub fn try_take(&self, client: Client, amount: usize) -> Option<Share> {
        let holdings = &mut self.state().holdings;
        holdings.allow(client, amount).then(|| self.lend(holdings, client, amount))
    }

    /// Waits for a share. An amount larger than the pool takes all of it.
    pub async fn take(&self, client: Client, amount: usize) -> Share {
        let (grant, granted) = oneshot::channel();
        self.change(|state| {
            state.waiting.push(client, Waiter { amount: amount.min(state.total), grant });
        });
        granted.await.expect("a waiter stays in the queue until it is granted or leaves")
    }

    pub async fn take_within(
        &self,
        client: Client,
        amount: usize,
        wait: Duration,
    ) -> Option<Share> {
        tokio::time::timeout(wait, self.take(client, amount)).await.ok()
    }

    /// Makes a change, and then serves every waiter who can be served.
    fn change(&self, change: impl FnOnce(&mut State)) {
        let mut grants = Vec::new();
        {
            let mut state = self.state();
            change(&mut state);
            let State { holdings, waiting, .. } = &mut *state;
            while let Some((client, waiter)) = waiting
                .pop_if(|client, it| it.grant.is_closed() || holdings.allow(client, it.amount))
            {
                if !waiter.grant.is_closed() {
                    grants.push((waiter.grant, self.lend(holdings, client, waiter.amount)));
                }
            }
        }
        // Outside the lock, because the share of a waiter who has just left is dropped here.
        for (grant, share) in grants {
            drop(grant.send(share));
        }
    }

    fn lend(&self, holdings: &mut Holdings, client: Client, amount: usize) -> Share {
        holdings.free -= amount;
        holdings.shares += 1;
        *holdings.by_client.entry(client).or_default() += amount;
        Share { pool: self.clone(), client, amount }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Holdings {
    fn allow(&self, client: Client, amount: usize) -> bool {
        self.by_client.get(&client).unwrap_or(&0) + amount <= self.free
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.pool.change(|State { holdings, .. }| {
            holdings.free += self.amount;
            holdings.shares -= 1;
            let left = holdings.by_client.remove(&self.client).unwrap_or(0) - self.amount;
            if left > 0 {
                holdings.by_client.insert(self.client, left);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use std::iter::from_fn;

    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn each_greedy_client_gets_half_of_what_is_left() {
        let pool = FairPool::new(16);
        let take_all = |number| from_fn(|| pool.try_take(Client::numbered(number), 1)).collect();

        let held: Vec<Vec<Share>> = (0..6).map(take_all).collect();

        assert_eq!(Vec::from_iter(held.iter().map(Vec::len)), [8, 4, 2, 1, 1, 0]);
        drop(held);
        assert_eq!((pool.shares(), take_all(0).len()), (0, 8));
    }

    #[test]
    fn waiters_take_turns_by_address_and_one_who_leaves_holds_nobody_up() {
        let pool = FairPool::new(1);
        let mut share = pool.try_take(Client::numbered(9), 1);
        let wait = |number| (number, Box::pin(pool.take(Client::numbered(number), 1)));
        let mut waiters = Vec::from([4, 1, 1, 1, 2, 2, 3].map(wait));
        assert!(waiters.iter_mut().all(|(_, waiter)| waiter.now_or_never().is_none()));
        drop(waiters.remove(0));

        let mut served = Vec::new();
        while share.take().is_some() {
            waiters.retain_mut(|(number, waiter)| {
                let Some(granted) = waiter.now_or_never() else { return true };
                served.push(*number);
                share = Some(granted);
                false
            });
        }

        assert_eq!(served, [1, 2, 3, 1, 2, 1]);
    }
}
