//! Limits how often one client may try something.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::ConnectInfo;
use axum::http::{Extensions, HeaderMap};

use crate::config::Config;

/// The most clients that one throttle keeps track of, which bounds its memory.
const MAX_CLIENTS: usize = 50_000;

/// How often the clients whose period has ended are forgotten.
const SWEEP_EVERY: Duration = Duration::from_secs(10);

/// Gives each client so many tries in a period that starts with its first. Zero means no limit.
/// For a quota, each byte is a try.
pub struct Throttle {
    tries: u64,
    period: Duration,
    is_strict: bool,
    clients: Mutex<Clients>,
}

struct Clients {
    usage: HashMap<Client, Usage>,
    swept_at: Instant,
}

struct Usage {
    used: u64,
    until: Instant,
}

impl Throttle {
    /// A throttle that lets new clients pass once its table is full, so a crowd cannot shut all out.
    pub fn new(tries: impl Into<u64>, period: Duration) -> Self {
        let clients = Mutex::new(Clients { usage: HashMap::new(), swept_at: Instant::now() });
        Self { tries: tries.into(), period, is_strict: false, clients }
    }

    /// A throttle that makes new clients wait once its table is full, which bounds all tries
    /// together.
    pub fn strict(tries: u32, period: Duration) -> Self {
        Self { is_strict: true, ..Self::new(tries, period) }
    }

    /// Takes a try, or says how long to wait. Taking it first keeps parallel tries in the limit.
    pub fn take(&self, client: Client, now: Instant) -> Result<(), Duration> {
        self.with_usage(client, now, |usage| {
            self.allow(usage, 1, now)?;
            usage.used += 1;
            Ok(())
        })
    }

    /// Says how long to wait, unless the client has this many tries left.
    pub fn check(&self, client: Client, tries: u64, now: Instant) -> Result<(), Duration> {
        self.with_usage(client, now, |usage| self.allow(usage, tries, now))
    }

    /// Counts tries that passed [`Self::check`].
    pub fn spend(&self, client: Client, tries: u64, now: Instant) {
        // This fails only for a client that cannot be tracked.
        let _ = self.with_usage(client, now, |usage| {
            usage.used += tries;
            Ok(())
        });
    }

    fn allow(&self, usage: &Usage, tries: u64, now: Instant) -> Result<(), Duration> {
        if usage.used + tries > self.tries { Err(usage.until - now) } else { Ok(()) }
    }

    /// Acts on the client's usage in the period that is running, or in one that starts now.
    fn with_usage(
        &self,
        client: Client,
        now: Instant,
        act: impl FnOnce(&mut Usage) -> Result<(), Duration>,
    ) -> Result<(), Duration> {
        if self.tries == 0 {
            return Ok(());
        }
        let mut clients = self.clients();
        let is_running = |usage: &Usage| usage.until > now && usage.used > 0;
        if now >= clients.swept_at + SWEEP_EVERY {
            clients.usage.retain(|_, usage| is_running(usage));
            clients.swept_at = now;
        }
        if clients.usage.len() >= MAX_CLIENTS && !clients.usage.contains_key(&client) {
            return if self.is_strict { Err(self.period) } else { Ok(()) };
        }
        let usage = clients.usage.entry(client).or_insert(Usage { used: 0, until: now });
        if !is_running(usage) {
            *usage = Usage { used: 0, until: now + self.period };
        }
        act(usage)
    }

    /// Gives back a try that should not count.
    pub fn refund(&self, client: Client) {
        if let Some(usage) = self.clients().usage.get_mut(&client) {
            usage.used = usage.used.saturating_sub(1);
        }
    }

    fn clients(&self) -> MutexGuard<'_, Clients> {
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

tokio::task_local! {
    static CURRENT: Client;
}

impl Client {
    /// Whose request this task is serving. The server's own work counts as one more client.
    pub fn current() -> Self {
        CURRENT.try_get().unwrap_or(Self(None))
    }

    /// Runs a request with this as the current client, so that every queue on its way can be fair.
    pub async fn serve<T>(self, request: impl Future<Output = T>) -> T {
        CURRENT.scope(self, request).await
    }

    #[cfg(test)]
    pub fn numbered(number: usize) -> Self {
        IpAddr::from((number as u32).to_be_bytes()).into()
    }

    /// Who made a request. A header is believed only if the configuration names it.
    pub fn of(headers: &HeaderMap, extensions: &Extensions, config: &Config) -> Self {
        // A proxy adds to the end of the list. The client may have forged what comes before.
        let forwarded = config.client_ip_header.as_ref().and_then(|name| {
            let list = headers.get_all(name).iter().next_back()?.as_bytes();
            let last = str::from_utf8(list.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
            last.parse().ok().or_else(|| last.parse().ok().map(|it: SocketAddr| it.ip()))
        });
        let peer = extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        forwarded.or(peer).map_or(Self(None), Self::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_network_shares_its_tries_until_the_period_ends() {
        let client = |address: &str| Client::from(address.parse::<IpAddr>().unwrap());
        let (minute, start) = (Duration::from_secs(60), Instant::now());
        let throttle = Throttle::new(1_u32, 10 * minute);

        assert_eq!(throttle.take(client("2001:db8::1"), start), Ok(()));
        assert_eq!(throttle.take(client("2001:db8::2"), start + minute), Err(9 * minute));
        assert_eq!(throttle.take(client("2001:db8:0:1::1"), start + minute), Ok(()));
        assert_eq!(throttle.take(client("2001:db8::1"), start + 10 * minute), Ok(()));
    }

    #[test]
    fn a_crowd_shuts_newcomers_out_of_a_strict_throttle_only_and_not_for_good() {
        let client = Client::numbered;
        let minute = Duration::from_secs(60);
        let (lenient, strict) = (Throttle::new(1_u32, minute), Throttle::strict(1, minute));
        let start = Instant::now();
        for (throttle, outcome) in [(lenient, Ok(())), (strict, Err(minute))] {
            (0..MAX_CLIENTS).for_each(|number| throttle.take(client(number), start).unwrap());
            assert_eq!(throttle.take(client(MAX_CLIENTS), start), outcome);
            assert_eq!(throttle.take(client(MAX_CLIENTS), start + minute), Ok(()));
        }
    }
}
