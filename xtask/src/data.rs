//! Where the outside collections are. `testkit` and the journeys look in the same place.

use std::env;
use std::path::PathBuf;

use crate::run::root;

/// `../shared/data`, or the folder that `NONET_DATA` names. It may not exist.
pub fn folder() -> PathBuf {
    root().join(env::var_os("NONET_DATA").unwrap_or_else(|| "../shared/data".into()))
}

/// Whether the folder is there. If it is not, says that `what` is skipped.
pub fn is_present_for(what: &str) -> bool {
    let is_present = folder().is_dir();
    if !is_present {
        eprintln!("Skipping {what}: {} is not there.", folder().display());
    }
    is_present
}
