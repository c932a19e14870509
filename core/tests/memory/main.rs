//! Any input takes at most 20 times its size in memory, and 50 MB. These tests have a program of
//! their own, since they count all that it allocates.

mod examples;
mod families;
#[path = "../shared/largest_puzzle.rs"]
mod largest_puzzle;

use std::sync::{Mutex, MutexGuard, PoisonError};

use nonet_core::format::{self, Reader};
use nonet_core::game::Replay;
use nonet_testkit::data;
use nonet_testkit::memory::{PeakAlloc, within_bound};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use families::Family;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

/// Keeps the other tests waiting.
fn alone() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How many entries and how many errors the input has, read as the terminal program reads it.
fn stream(input: &[u8]) -> (usize, usize) {
    let (mut reader, mut pieces) = (Reader::new(), input.chunks(16 << 10));
    let (mut entries, mut errors) = (0, 0);
    while reader.waiting() > 0 || !reader.is_closed() {
        if reader.waiting() == 0 {
            match pieces.next() {
                Some(piece) => reader.push(piece),
                None => reader.close(),
            }
        }
        for entry in reader.take() {
            *(if entry.is_ok() { &mut entries } else { &mut errors }) += 1;
        }
    }
    (entries, errors)
}

fn check_readers(input: &[u8]) {
    within_bound(input, || format::read(input).is_ok());
    within_bound(input, || stream(input));
    let Ok(text) = str::from_utf8(input) else { return };
    within_bound(input, || {
        let games = format::read_save(text).unwrap_or_default();
        for game in games.iter().flatten().take(3) {
            let (play, mut replay) = (game.replay(), Replay::of(game));
            assert_eq!(play, *replay.play());
            let actions = [replay.undo(game), replay.redo(game), Some(game.delete())];
            actions.iter().flatten().for_each(|action| drop(game.cells_touched(action)));
        }
    });
}

#[test]
fn each_fragment_stays_within_the_bound_however_often_it_is_repeated() {
    let _alone = alone();
    let bytes = data::count(700_000, 11_300_000);
    for family in Family::all() {
        for fragment in &family.fragments {
            check_readers(&family.repeat(fragment, bytes));
        }
    }
}

#[test]
fn mixtures_of_fragments_stay_within_the_bound() {
    let _alone = alone();
    let families = Family::all();
    let (seeds, most_bytes) = (data::count(8, 100) as u64, data::count(1_000_000, 5_000_000));
    for seed in 0..seeds {
        let mut random = Pcg32::seed_from_u64(seed);
        let mut below = |end: usize| random.next_u32() as usize % end;
        let mut input = Vec::new();
        for _ in 0..=below(3) {
            let family = &families[below(families.len())];
            let fragments =
                (0..=below(3)).map(|_| &family.fragments[below(family.fragments.len())]);
            let mixture: String = fragments.map(String::as_str).collect();
            input.extend(family.repeat(&mixture, below(most_bytes)));
        }
        check_readers(&input);
        let text = String::from_utf8_lossy(&input);
        within_bound(text.as_bytes(), || format::read_one(&text).is_ok());
    }
}
