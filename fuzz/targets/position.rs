//! A code that is accepted is the only code of its board or puzzle.

#![no_main]

use nonet_core::format::{position_code, read_position};
use nonet_core::grid::{Puzzle, Size};

libfuzzer_sys::fuzz_target!(|code: &str| {
    for board in Size::ALL.into_iter().flat_map(|size| read_position(code, size)) {
        assert_eq!(position_code(&board), code);
    }
    if let Ok(puzzle) = Puzzle::from_code(code) {
        assert_eq!(puzzle.code(), code);
    }
});
