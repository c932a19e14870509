//! Sharing what is scarce between addresses, so that a busy one delays itself and not the others.

mod pool;
mod round_robin;

pub use pool::{FairPool, Share};
pub use round_robin::RoundRobin;
