//! A queue in which addresses take turns.

use std::collections::{HashMap, VecDeque};

use crate::throttle::Client;

/// Each client's items leave in the order that they came, and a client that was served goes last.
pub struct RoundRobin<T> {
    order: VecDeque<Client>,
    /// None of these is empty.
    queues: HashMap<Client, VecDeque<T>>,
}

impl<T> RoundRobin<T> {
    pub fn new() -> Self {
        Self { order: VecDeque::new(), queues: HashMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.order.is_empty()
    }

    pub fn push(&mut self, client: Client, item: T) {
        let queue = self.queues.entry(client).or_default();
        if queue.is_empty() {
            self.order.push_back(client);
        }
        queue.push_back(item);
    }

    /// Takes the oldest item of the first client whose oldest item is ready.
    pub fn pop_if(&mut self, is_ready: impl Fn(Client, &T) -> bool) -> Option<(Client, T)> {
        let place = self.order.iter().position(|&it| is_ready(it, &self.queues[&it][0]))?;
        let client = self.order.remove(place)?;
        let mut queue = self.queues.remove(&client)?;
        let item = queue.pop_front()?;
        if !queue.is_empty() {
            self.order.push_back(client);
            self.queues.insert(client, queue);
        }
        Some((client, item))
    }
}
