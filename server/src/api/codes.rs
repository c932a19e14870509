//! Secrets that people read off one screen and type into another.

use std::time::Instant;

use crate::error::{Error, Result};
use crate::identity::{SecretHash, random};
use crate::state::App;
use crate::throttle::Client;

/// It leaves out 0, 1, I, L and O, which are mistaken for each other.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/// The form of a secret: groups of symbols, with dashes between them.
#[derive(Clone, Copy)]
pub struct SecretFormat {
    pub groups: usize,
    pub group_length: usize,
}

impl SecretFormat {
    /// A new secret as it is shown, and as it is stored.
    pub fn make(self) -> (String, SecretHash) {
        let symbol = |_| char::from(ALPHABET[(random() % ALPHABET.len() as u64) as usize]);
        let group = |_| (0..self.group_length).map(symbol).collect();
        let groups: Vec<String> = (0..self.groups).map(group).collect();
        (groups.join("-"), SecretHash::of(&groups.concat()))
    }

    /// The hash of a typed secret, if it has this form. Dashes and spaces are ignored: phones turn
    /// a hyphen into a longer dash, and people type a space for it.
    pub fn read(self, typed: &str) -> Option<SecretHash> {
        let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
        let secret = typed.replace(is_gap, "").to_ascii_uppercase();
        let fits = secret.len() == self.groups * self.group_length
            && secret.bytes().all(|byte| ALPHABET.contains(&byte));
        fits.then(|| SecretHash::of(&secret))
    }
}

/// Runs a claim, unless the client has made too many wrong guesses. Only a wrong one counts.
pub async fn guess<T>(
    app: &App,
    client: Client,
    claim: impl Future<Output = Result<T>>,
) -> Result<T> {
    // An address claims one at a time. Each claim holds a try until it is refunded, so a class that
    // links all at once would otherwise run out.
    let _turn = app.guessing.take(client, 1).await;
    app.wrong_codes.take(client, Instant::now()).map_err(Error::TooManyGuesses)?;
    let claimed = claim.await;
    if !matches!(claimed, Err(Error::UnknownCode | Error::UnknownKey)) {
        app.wrong_codes.refund(client);
    }
    claimed
}
