//! Every game of a save file can be replayed, and survives being saved again.

#![no_main]

use nonet_core::format::{Entry, read_save, write_save};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in read_save(text).into_iter().flatten().flatten() {
        let _ = (game.undo(), game.redo(), Entry::from(game.clone()).grid());
        assert_eq!(read_save(&write_save(std::slice::from_ref(&game))), Ok(vec![Ok(game)]));
    }
});
