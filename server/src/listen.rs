//! Accepts connections until told to stop. `axum::serve` would wait for ever for a stalled client.

use std::pin::pin;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutWriter;

use crate::config::Config;
use crate::connection_limiter::ConnectionLimiter;

/// How long requests under way may take to finish once the server is stopping.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// The most that a request's line and headers may take, in bytes.
const MAX_HEAD: usize = 64 * 1024;

/// Serves the router until `stop` completes, then lets requests under way finish.
pub async fn serve(
    mut listener: TcpListener,
    router: Router,
    config: &Config,
    stop: impl Future<Output = ()>,
) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(config.client_seconds).max_buf_size(MAX_HEAD);
    // Every connection from a proxy has the proxy's address.
    let per_client =
        if config.client_ip_header.is_some() { 0 } else { config.connections_per_address };
    let limiter = ConnectionLimiter::new(config.max_connections, per_client);
    let connections = GracefulShutdown::new();
    let mut stop = pin!(stop);
    loop {
        let (stream, peer) = tokio::select! {
            // Unlike tokio's, axum's `accept` waits out errors such as too many open files.
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        let Some(slot) = limiter.take(peer.ip().into()) else {
            tracing::debug!("a connection was past the limit, and was closed");
            continue;
        };
        if let Err(error) = stream.set_nodelay(true) {
            tracing::debug!(%error, "a connection keeps its send delay");
        }
        let router = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            router.call(request)
        });
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(config.transfer_time()));
        let connection = http.serve_connection(TokioIo::new(Box::pin(stream)), service);
        let connection = connections.watch(connection);
        tokio::spawn(async move {
            if let Err(error) = connection.await {
                tracing::debug!(%error, "a connection failed");
            }
            drop(slot);
        });
    }
    drop(listener);
    if tokio::time::timeout(SHUTDOWN_TIMEOUT, connections.shutdown()).await.is_err() {
        tracing::warn!("stopping with requests still under way");
    }
}
