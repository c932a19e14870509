//! The Nonet server: the page, its API, and the database behind them.

mod api;
mod compression;
mod config;
mod daily;
mod device_name;
mod error;
mod excerpt;
mod fair;
mod guard;
mod health;
mod identity;
pub mod limits;
mod listen;
mod live;
mod metrics;
mod origin;
mod parsing;
mod saving;
mod searches;
mod seats;
mod site;
mod stock;
mod store;
mod throttle;
mod transfers;

nonet_messages::catalogue!();

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::middleware::from_fn_with_state;
use tokio::net::TcpListener;
use tokio::task::JoinSet;

pub use config::{Config, LogFormat, Quotas};
pub use store::back_up;

use crate::daily::Daily;
use crate::fair::FairPool;
use crate::health::Health;
use crate::live::Live;
use crate::metrics::Metrics;
use crate::saving::SaveQueue;
use crate::searches::Searches;
use crate::seats::Seats;
use crate::stock::Stock;
use crate::store::Store;
use crate::throttle::Throttle;
use crate::transfers::TransferMemory;

/// An open database with the routes and background work that use it.
pub struct Server {
    app: App,
    background: JoinSet<()>,
}

/// What handlers share.
type App = Arc<Services>;

struct Services {
    config: Config,
    store: Store,
    saves: SaveQueue,
    live: Arc<Live>,
    searches: Searches,
    stock: Stock,
    daily: Daily,
    health: Health,
    metrics: Metrics,
    requests: Throttle,
    wrong_codes: Throttle,
    guessing: FairPool,
    streams: Arc<Seats>,
    bodies: TransferMemory,
    answers: TransferMemory,
}

impl Server {
    /// Opens the database, creating and migrating it as needed, and starts the background work.
    /// The quotas are the default ones.
    pub async fn open(config: Config) -> anyhow::Result<Self> {
        Self::open_with_quotas(config, Quotas::default()).await
    }

    /// As [`Server::open`], with these quotas.
    pub async fn open_with_quotas(config: Config, quotas: Quotas) -> anyhow::Result<Self> {
        let (live, (saves, queue)) = (Arc::<Live>::default(), SaveQueue::new());
        let newcomers = Throttle::new(config.new_players_per_hour, Duration::from_secs(3600));
        let app = Arc::new(Services {
            store: Store::open(&config.database, live.clone(), newcomers, quotas).await?,
            saves,
            live,
            searches: Searches::new(),
            stock: Stock::default(),
            daily: Daily::default(),
            health: Health::default(),
            metrics: Metrics::new(),
            requests: Throttle::new(config.requests_per_minute, Duration::from_secs(60)),
            wrong_codes: Throttle::strict(limits::WRONG_CODES, limits::CODE_LIFETIME),
            guessing: FairPool::one_for_each_client(),
            streams: Seats::new(config.max_streams, config.streams_per_address),
            bodies: TransferMemory::new(),
            answers: TransferMemory::new(),
            config,
        });
        let mut background = JoinSet::new();
        background.spawn(saving::commit_in_groups(app.clone(), queue));
        background.spawn(daily::keep_up(app.clone()));
        if !app.config.no_stock {
            background.spawn(stock::refill(app.clone()));
        }
        Ok(Self { app, background })
    }

    /// Every route, behind its guards.
    pub fn router(&self) -> Router {
        let reserving = from_fn_with_state(self.app.clone(), transfers::hold_reservation);
        let api = compression::compress(api::router(&self.app).layer(reserving));
        let routes = api.merge(site::router(&self.app));
        guard::protect(routes.with_state(self.app.clone()), &self.app)
    }

    /// Serves until `stop` completes, then ends the streams and lets requests under way finish.
    pub async fn serve(&self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let stop = async {
            stop.await;
            tracing::info!("stopping");
            self.app.live.close();
        };
        listen::serve(listener, self.router(), &self.app.config, stop).await;
    }

    /// Stops the background work and closes the database, which leaves it as a single file.
    pub async fn close(mut self) {
        self.app.live.close();
        self.background.shutdown().await;
        self.app.store.close().await;
    }
}
