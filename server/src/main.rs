//! `nonet-server`: the Nonet web app and its API.

mod guard;
mod listen;
mod site;

use std::net::SocketAddr;

use anyhow::{Context, Result};
use clap::Parser;
use tokio::net::TcpListener;

/// Serves the Nonet Sudoku app.
#[derive(Parser)]
struct Config {
    /// The address to listen on. Port 0 takes any free port.
    #[arg(long, env = "NONET_LISTEN", default_value = "127.0.0.1:3000")]
    listen: SocketAddr,
}

#[tokio::main]
async fn main() -> Result<()> {
    let config = Config::parse();
    let listener = TcpListener::bind(config.listen)
        .await
        .with_context(|| format!("cannot listen on {}", config.listen))?;
    println!("Nonet is at http://{}", listener.local_addr()?);
    let stop = async { drop(tokio::signal::ctrl_c().await) };
    listen::serve(listener, guard::protect(site::router()), stop).await;
    Ok(())
}
