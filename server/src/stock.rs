//! 9×9 puzzles that are slow to make, made while the server has nothing else to search for.

use std::time::Duration;

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{Request, generate};
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use tokio::sync::Notify;

use crate::error::{Error, Result};
use crate::identity::random;
use crate::searches::{Allowance, Searches};
use crate::store::{StockKind, Store};

/// The puzzles that are kept of each kind.
const PER_KIND: usize = 4;

/// The work for one try. A kind that is still short is tried again after the others.
const TRY_TIME: Duration = Duration::from_secs(10);

/// The wait before each try, so that a server that is starting or busy does no extra work.
const PAUSE: Duration = Duration::from_secs(1);

/// The wait after a failure of the database.
const BACK_OFF: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Stock {
    taken: Notify,
}

impl Stock {
    /// Removes a puzzle from the stock, if the request asks for a stocked kind and nothing more.
    pub async fn take(&self, store: &Store, request: &Request) -> Option<Puzzle> {
        let kind = kinds().find(|&kind| request_for(kind, request.seed) == *request)?;
        let taken = store.take_from_stock(kind).await;
        self.taken.notify_one();
        // The caller can still search, so a full disk need not stop new games.
        taken.inspect_err(|error| tracing::warn!(?error, "the stock cannot be read")).ok()?
    }

    /// Adds to each kind in turn, and sleeps while the stock is full.
    pub async fn keep_filled(&self, store: &Store, searches: &Searches) {
        loop {
            match add_one_of_each(store, searches).await {
                Ok(Supply::Full) => self.taken.notified().await,
                Ok(Supply::Short) | Err(Error::Busy) => {}
                Err(error) => {
                    tracing::warn!(?error, "the stock cannot be refilled");
                    tokio::time::sleep(BACK_OFF).await;
                }
            }
        }
    }
}

/// Only Extreme is stocked, since the other levels are made in less time than a player notices.
fn kinds() -> impl Iterator<Item = StockKind> {
    Symmetry::ALL.into_iter().map(|symmetry| StockKind { level: Level::Extreme, symmetry })
}

fn request_for(kind: StockKind, seed: u64) -> Request {
    Request::default().with_level(kind.level).with_symmetry(kind.symmetry).with_seed(seed)
}

enum Supply {
    Full,
    Short,
}

async fn add_one_of_each(store: &Store, searches: &Searches) -> Result<Supply> {
    let mut supply = Supply::Full;
    for kind in kinds() {
        if store.stock_count(kind).await? >= PER_KIND {
            continue;
        }
        supply = Supply::Short;
        tokio::time::sleep(PAUSE).await;
        let request = request_for(kind, random());
        let search = move |time: &Allowance| generate(&request, &mut time.budget(TRY_TIME));
        if let Ok(puzzle) = searches.run_if_idle(search).await? {
            store.add_to_stock(kind, &puzzle).await?;
        }
    }
    Ok(supply)
}
