//! The state that handlers share, and the background tasks that work on it.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;

use crate::config::{Config, Quotas};
use crate::connection_limiter::ConnectionLimiter;
use crate::daily::Daily;
use crate::fair::FairPool;
use crate::health::Health;
use crate::limits;
use crate::live::Subscribers;
use crate::metrics::Metrics;
use crate::saving::{self, SaveQueue};
use crate::searches::Searches;
use crate::stock::Stock;
use crate::store::Store;
use crate::throttle::Throttle;
use crate::transfers::TransferMemory;

pub type App = Arc<Services>;

pub struct Services {
    pub config: Config,
    pub store: Arc<Store>,
    pub saves: SaveQueue,
    pub live: Arc<Subscribers>,
    pub searches: Searches,
    pub stock: Stock,
    pub daily: Daily,
    pub health: Health,
    pub metrics: Arc<Metrics>,
    pub requests: Throttle,
    pub wrong_codes: Throttle,
    /// Lets each address try one pairing code or recovery key at a time.
    pub guessing: FairPool,
    pub streams: Arc<ConnectionLimiter>,
    pub bodies: TransferMemory,
    pub answers: TransferMemory,
}

/// Opens the database and starts the background tasks.
pub async fn start(config: Config, quotas: Quotas) -> anyhow::Result<(App, JoinSet<()>)> {
    let (live, (saves, queue)) = (Arc::<Subscribers>::default(), SaveQueue::new());
    let new_players = Throttle::new(config.new_players_per_hour, Duration::from_secs(3600));
    let store = Store::open(&config.database, live.clone(), new_players, quotas).await?;
    let app = Arc::new(Services {
        store: Arc::new(store),
        saves,
        live,
        searches: Searches::new(),
        stock: Stock::default(),
        daily: Daily::default(),
        health: Health::default(),
        metrics: Arc::new(Metrics::new()),
        requests: Throttle::new(config.requests_per_minute, Duration::from_secs(60)),
        wrong_codes: Throttle::strict(limits::WRONG_CODES, limits::CODE_LIFETIME),
        guessing: FairPool::one_for_each_client(),
        streams: ConnectionLimiter::new(config.max_streams, config.streams_per_address),
        bodies: TransferMemory::new(config.transfer_time()),
        answers: TransferMemory::new(config.transfer_time()),
        config,
    });

    let mut tasks = JoinSet::new();
    tasks.spawn(saving::commit_in_groups(app.store.clone(), app.metrics.clone(), queue));
    tasks.spawn(fill_daily(app.clone()));
    if !app.config.no_stock {
        tasks.spawn(fill_stock(app.clone()));
    }
    Ok((app, tasks))
}

async fn fill_daily(app: App) {
    app.daily.keep_filled(&app.store, &app.searches).await;
}

async fn fill_stock(app: App) {
    app.stock.keep_filled(&app.store, &app.searches).await;
}
