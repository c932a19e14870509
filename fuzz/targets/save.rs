//! Every game of a save file can be replayed, and survives being saved again.

#![no_main]

use nonet_core::format::{read_save, write_save};
use nonet_fuzz::replayed_games;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in replayed_games(text) {
        assert_eq!(read_save(&write_save(std::slice::from_ref(&game))), Ok(vec![Ok(game)]));
    }
});
