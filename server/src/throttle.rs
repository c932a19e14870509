//! Limits how often one client may try something.

use std::collections::HashMap;
use std::convert::Infallible;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;

use crate::App;

/// Beyond this many clients in one period, new ones wait. That bounds the memory, and the tries of
/// someone with many addresses.
const MAX_CLIENTS: usize = 10_000;

/// Gives each client so many tries in a period that starts with its first.
pub struct Throttle {
    tries: u32,
    period: Duration,
    clients: Mutex<HashMap<Client, Usage>>,
}

struct Usage {
    used: u32,
    until: Instant,
}

impl Throttle {
    pub fn new(tries: u32, period: Duration) -> Self {
        Self { tries, period, clients: Mutex::default() }
    }

    /// Takes a try, or says how long to wait. Taking it first keeps parallel tries in the limit.
    pub fn take(&self, client: Client, now: Instant) -> Result<(), Duration> {
        let mut clients = self.clients();
        clients.retain(|_, usage| usage.until > now && usage.used > 0);
        if clients.len() >= MAX_CLIENTS && !clients.contains_key(&client) {
            return Err(self.period);
        }
        let usage = clients.entry(client).or_insert(Usage { used: 0, until: now + self.period });
        if usage.used >= self.tries {
            return Err(usage.until - now);
        }
        usage.used += 1;
        Ok(())
    }

    /// Gives back a try that should not count.
    pub fn refund(&self, client: Client) {
        if let Some(usage) = self.clients().get_mut(&client) {
            usage.used = usage.used.saturating_sub(1);
        }
    }

    fn clients(&self) -> MutexGuard<'_, HashMap<Client, Usage>> {
        self.clients.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An IPv4 address or an IPv6 /64, which is what one household gets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Client(Option<IpAddr>);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self(Some(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }))
    }
}

impl FromRequestParts<App> for Client {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, app: &App) -> Result<Self, Infallible> {
        // A proxy adds to the end of the list. What comes before is the client's own word.
        let forwarded = app.config.client_ip_header.as_ref().and_then(|name| {
            let list = request.headers.get_all(name).iter().next_back()?.to_str().ok()?;
            list.rsplit(',').next()?.trim().parse().ok()
        });
        let peer = request.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        Ok(forwarded.or(peer).map_or(Self(None), Self::from))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_network_shares_its_tries_until_the_period_ends() {
        let client = |address: &str| Client::from(address.parse::<IpAddr>().unwrap());
        let (minute, start) = (Duration::from_secs(60), Instant::now());
        let throttle = Throttle::new(1, 10 * minute);

        assert_eq!(throttle.take(client("2001:db8::1"), start), Ok(()));
        assert_eq!(throttle.take(client("2001:db8::2"), start + minute), Err(9 * minute));
        assert_eq!(throttle.take(client("2001:db8:0:1::1"), start + minute), Ok(()));
        assert_eq!(throttle.take(client("2001:db8::1"), start + 10 * minute), Ok(()));
    }
}
