//! Finds the positions that are shipped for the drills of rare techniques. It counts work and not
//! time, so it prints the same on every machine.
//!
//! `cargo run --release -p nonet-core --example drill_stock > stock.new`, and then move that file to
//! `core/src/coach/drill/stock.txt`.

use nonet_core::coach::drill::{Setting, positions_in, sample_puzzle, stock_line};
use nonet_core::generate::{Request, generate};
use nonet_core::grid::Puzzle;
use nonet_core::logic::{Level, Technique};
use nonet_core::solve::{Budget, Undecided};

/// The positions wanted for each technique, each from a puzzle of its own.
const WANTED: usize = 12;
/// A technique is common, and needs no stock, if this much work finds them.
const TRIAL: u64 = Budget::SECOND / 2;
/// The work spent on ordinary puzzles of each level, looking for all its rare techniques at once.
const SURVEY: u64 = 12 * Budget::SECOND;
/// The work spent on puzzles made to order for each technique that is still short.
const ORDERS: u64 = 80 * Budget::SECOND;

/// The lines found so far for one technique.
struct Shelf {
    technique: Technique,
    lines: Vec<String>,
}

fn main() {
    let mut seeds = 0..;
    let mut rare: Vec<Shelf> = Vec::new();
    for &technique in Technique::ALL {
        let mut shelf = [Shelf { technique, lines: Vec::new() }];
        let source = sampler(technique.level(), &mut seeds);
        fill(&mut shelf, Setting::NothingEasier, TRIAL, source);
        rare.extend(shelf.into_iter().filter(|shelf| shelf.lines.len() < WANTED));
    }
    for shelves in rare.chunk_by_mut(|a, b| a.technique.level() == b.technique.level()) {
        let source = sampler(shelves[0].technique.level(), &mut seeds);
        fill(shelves, Setting::NothingEasier, SURVEY, source);
    }
    for shelf in rare.chunks_mut(1) {
        let technique = shelf[0].technique;
        fill(shelf, Setting::NothingEasier, ORDERS, |budget| {
            let seed = seeds.next().unwrap_or_default();
            let request = Request::default().with_technique(technique).with_seed(seed);
            generate(&request, budget).map_err(|_| Undecided)
        });
        let pure = shelf[0].lines.len();
        if pure == 0 {
            fill(shelf, Setting::NoSingle, SURVEY, sampler(Level::Expert, &mut seeds));
        }
        eprintln!("{technique:24} {pure:2} with nothing easier, {:2} in all", shelf[0].lines.len());
        shelf[0].lines.iter().for_each(|line| println!("{line}"));
    }
}

fn sampler(
    level: Level,
    seeds: &mut impl Iterator<Item = u64>,
) -> impl FnMut(&mut Budget) -> Result<Puzzle, Undecided> {
    move |budget| sample_puzzle(level, seeds.next().unwrap_or_default(), budget)
}

/// Takes one position from each puzzle for each shelf, until they are full or the work is done.
fn fill(
    shelves: &mut [Shelf],
    setting: Setting,
    work: u64,
    mut next_puzzle: impl FnMut(&mut Budget) -> Result<Puzzle, Undecided>,
) {
    let budget = &mut Budget::new(work);
    loop {
        let mut short: Vec<&mut Shelf> =
            shelves.iter_mut().filter(|shelf| shelf.lines.len() < WANTED).collect();
        let wanted: Vec<Technique> = short.iter().map(|shelf| shelf.technique).collect();
        if wanted.is_empty() {
            return;
        }
        let found = next_puzzle(budget).and_then(|p| positions_in(&p, &wanted, setting, budget));
        let Ok(found) = found else { return };
        for shelf in &mut short {
            let own = found.iter().filter(|(_, step)| step.technique == shelf.technique);
            let plainest = own.min_by_key(|(_, step)| step.weight());
            shelf
                .lines
                .extend(plainest.map(|(grid, _)| stock_line(shelf.technique, grid, setting)));
        }
    }
}
