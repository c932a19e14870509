//! A code that is accepted is the only code of its board or puzzle.

#![no_main]

use nonet_core::format::{position_code, read_position};
use nonet_core::grid::{Puzzle, Size};
use nonet_fuzz::within_bound;

libfuzzer_sys::fuzz_target!(|code: &str| {
    let read = |size| within_bound(code.as_bytes(), || read_position(code, size));
    for board in Size::ALL.into_iter().flat_map(read) {
        assert_eq!(position_code(&board), code);
    }
    if let Ok(puzzle) = within_bound(code.as_bytes(), || Puzzle::from_code(code)) {
        assert_eq!(puzzle.code(), code);
    }
});
