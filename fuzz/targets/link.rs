//! The link decoders, with the input both as a raw payload and as what a payload unpacks to.

#![no_main]

use nonet_core::format::read_one;
use nonet_fuzz::within_bound;

const STARTS: [&str; 7] = [
    "https://sudokupad.app/scl",
    "https://f-puzzles.com/?load=",
    "https://sudokupad.app/scf",
    "https://sudokuwiki.org/sudoku.htm?bd=",
    "https://sudokuexchange.com/play/?s=",
    "https://example.org/solo.html#",
    "https://example.org/p/",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let packed = lz_str::compress_to_base64(text);
    let raw = STARTS.iter().map(|start| format!("{start}{text}"));
    for link in raw.chain(STARTS[..2].iter().map(|start| format!("{start}{packed}"))) {
        if let Ok(entry) = within_bound(link.as_bytes(), || read_one(&link)) {
            assert_eq!(entry.grid().size(), entry.board().size());
        }
    }
});
