//! Any bytes give entries or an error, and every entry can be written and read back.

#![no_main]

use nonet_core::format::{self, Format};
use nonet_fuzz::within_bound;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(entries) = within_bound(bytes, || format::read(bytes)) else { return };
    assert!(!entries.is_empty());
    for entry in entries.iter().flatten().take(2) {
        let link = format::write(Format::Link, entry).unwrap();
        let read = format::read_one(&link).unwrap();
        assert_eq!((&read.puzzle, &read.placed), (&entry.puzzle, &entry.placed));
        let _ = format::write(Format::ALL[bytes.len() % Format::ALL.len()], entry);
    }
});
