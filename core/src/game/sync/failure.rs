//! Why a request to the server failed.

/// A failed request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// A sentence for the player.
    pub message: String,
    /// What can be done about it.
    pub kind: Fault,
}

/// The kinds of failure that a device treats differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// No answer came.
    Unreachable,
    /// The same request may well work later.
    Passing,
    /// The same request would fail the same way again.
    Refused,
    /// This device was unlinked, or its player was deleted.
    Revoked,
    /// The browser does not keep the cookie by which the server would know it.
    NoCookie,
}

impl Fault {
    /// What an error of the server's API means, by its HTTP status.
    pub fn of_status(status: u16) -> Self {
        match status {
            410 => Self::Revoked,
            428 => Self::NoCookie,
            408 | 429 | 500.. => Self::Passing,
            _ => Self::Refused,
        }
    }
}
