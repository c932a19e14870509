//! What the targets share. Each of them holds its input to the bound on memory.

use nonet_core::format::{Entry, read_save};
use nonet_core::game::Game;
use nonet_testkit::memory::PeakAlloc;
pub use nonet_testkit::memory::within_bound;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

/// The games of a save file, after reading and replaying them within the bound.
pub fn replayed_games(text: &str) -> Vec<Game> {
    within_bound(text.as_bytes(), || {
        let games: Vec<Game> = read_save(text).into_iter().flatten().flatten().collect();
        for game in &games {
            for action in [game.undo(), game.redo()].iter().flatten() {
                game.cells_touched(action);
            }
            assert_eq!(Entry::from(game.clone()).grid().size(), game.puzzle.size());
        }
        games
    })
}

/// The fragment, as often as it takes to fill a megabyte. The bound's 50 MB would hide any fault
/// in input as short as a fuzzer's.
pub fn amplified(fragment: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::repeat_n(fragment, 1_000_000_usize.checked_div(fragment.len()).unwrap_or(0))
}
