//! 9×9 puzzles that are slow to make, made while the server has nothing else to search for.

use std::time::Duration;

use nonet_core::analyse::Symmetry;
use nonet_core::generate::{Request, generate};
use nonet_core::grid::Puzzle;
use nonet_core::logic::Level;
use tokio::sync::Notify;

use crate::App;
use crate::error::{Error, Result};
use crate::identity::random;
use crate::searches::Allowance;
use crate::store::Store;

/// The puzzles that a full shelf holds.
const SHELF_SIZE: usize = 4;

/// The work for one try. A shelf that is still short is tried again after the others.
const TRY_TIME: Duration = Duration::from_secs(10);

/// The wait before each try, which leaves a starting or busy server alone.
const REST: Duration = Duration::from_secs(1);

/// The wait after a failure of the database.
const BACK_OFF: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Stock {
    taken: Notify,
}

impl Stock {
    /// Takes a puzzle off its shelf for good, if the request has no wish beyond the shelf's.
    pub async fn take(&self, store: &Store, request: &Request) -> Option<Puzzle> {
        let shelf = Shelf::all().find(|shelf| shelf.request(request.seed) == *request)?;
        let taken = store.take_from_stock(shelf).await;
        self.taken.notify_one();
        // The caller can still search, so a full disk need not stop new games.
        taken.inspect_err(|error| tracing::warn!(?error, "the stock cannot be read")).ok()?
    }
}

/// A level and symmetry that are kept in stock.
#[derive(Clone, Copy)]
pub struct Shelf {
    pub level: Level,
    pub symmetry: Symmetry,
}

impl Shelf {
    /// The other levels are made in less time than a player notices.
    fn all() -> impl Iterator<Item = Self> {
        Symmetry::ALL.into_iter().map(|symmetry| Self { level: Level::Extreme, symmetry })
    }

    fn request(self, seed: u64) -> Request {
        Request::default().with_level(self.level).with_symmetry(self.symmetry).with_seed(seed)
    }
}

/// Fills the shelves in turn, and sleeps while they are all full.
pub async fn refill(app: App) {
    loop {
        match add_one_to_each(&app).await {
            Ok(Shelves::Full) => app.stock.taken.notified().await,
            Ok(Shelves::Short) | Err(Error::Busy) => {}
            Err(error) => {
                tracing::warn!(?error, "the stock cannot be refilled");
                tokio::time::sleep(BACK_OFF).await;
            }
        }
    }
}

enum Shelves {
    Full,
    Short,
}

async fn add_one_to_each(app: &App) -> Result<Shelves> {
    let mut shelves = Shelves::Full;
    for shelf in Shelf::all() {
        if app.store.stock_count(shelf).await? >= SHELF_SIZE {
            continue;
        }
        shelves = Shelves::Short;
        tokio::time::sleep(REST).await;
        let request = shelf.request(random());
        let search = move |time: &Allowance| generate(&request, &mut time.budget(TRY_TIME));
        if let Ok(puzzle) = app.searches.run_if_idle(search).await? {
            app.store.add_to_stock(shelf, &puzzle).await?;
        }
    }
    Ok(shelves)
}
