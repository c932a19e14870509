//! The Nonet server: the page, its API, and the database behind them.

mod api;
mod config;
mod error;
mod guard;
mod identity;
pub mod limits;
mod listen;
mod origin;
mod searches;
mod site;
mod stock;
mod store;
mod throttle;

use std::sync::Arc;

use axum::Router;
use tokio::task::JoinHandle;

pub use config::Config;
pub use listen::serve;

use crate::searches::Searches;
use crate::stock::Stock;
use crate::store::Store;
use crate::throttle::Throttle;

/// An open database with the routes and background work that use it.
pub struct Server {
    app: App,
    refilling: Option<JoinHandle<()>>,
}

/// What handlers share.
type App = Arc<Services>;

struct Services {
    config: Config,
    store: Store,
    searches: Searches,
    stock: Stock,
    wrong_codes: Throttle,
}

impl Server {
    /// Opens the database, creating and migrating it as needed, and starts filling the stock.
    pub async fn open(config: Config) -> anyhow::Result<Self> {
        let app = Arc::new(Services {
            store: Store::open(&config.database).await?,
            searches: Searches::new(),
            stock: Stock::default(),
            wrong_codes: Throttle::new(limits::WRONG_CODES, limits::CODE_LIFETIME),
            config,
        });
        let refilling = (!app.config.no_stock).then(|| tokio::spawn(stock::refill(app.clone())));
        Ok(Self { app, refilling })
    }

    /// Every route, behind its guards.
    pub fn router(&self) -> Router {
        let routes = api::router().merge(site::router(&self.app));
        guard::protect(routes.with_state(self.app.clone()), &self.app.config)
    }

    /// Stops the background work and closes the database, which leaves it as a single file.
    pub async fn close(self) {
        if let Some(refilling) = self.refilling {
            refilling.abort();
        }
        self.app.store.close().await;
    }
}
