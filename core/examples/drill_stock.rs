//! Finds the positions that are shipped for the drills of rare techniques. It counts work and not
//! time, so it prints the same on every machine.
//!
//! `cargo run --release -p nonet-core --example drill_stock > stock.new`, and then move that file to
//! `core/src/coach/drill/stock.txt`.

use nonet_core::coach::drill::{Setting, positions_in, sample_puzzle, stock_line};
use nonet_core::generate::{Request, generate};
use nonet_core::grid::Puzzle;
use nonet_core::logic::Technique;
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
struct Stock {
    technique: Technique,
    lines: Vec<String>,
}

fn main() {
    let mut seeds = 0..;
    let mut rare: Vec<Stock> = Vec::new();
    // A position under rules cannot be disguised, so those techniques have no stock.
    for &technique in Technique::ALL.iter().filter(|technique| technique.variant().is_none()) {
        let mut stock = [Stock { technique, lines: Vec::new() }];
        let source = sampler(technique, &mut seeds);
        fill(&mut stock, Setting::NothingEasier, TRIAL, source);
        rare.extend(stock.into_iter().filter(|stock| stock.lines.len() < WANTED));
    }
    for stocks in rare.chunk_by_mut(|a, b| a.technique.level() == b.technique.level()) {
        let source = sampler(stocks[0].technique, &mut seeds);
        fill(stocks, Setting::NothingEasier, SURVEY, source);
    }
    for stock in rare.chunks_mut(1) {
        let technique = stock[0].technique;
        fill(stock, Setting::NothingEasier, ORDERS, |budget| {
            let seed = seeds.next().unwrap_or_default();
            let request = Request::default().with_technique(technique).with_seed(seed);
            generate(&request, budget).map_err(|_| Undecided)
        });
        let pure = stock[0].lines.len();
        if pure == 0 {
            fill(stock, Setting::NoSingle, SURVEY, sampler(Technique::XWing, &mut seeds));
        }
        eprintln!("{technique:24} {pure:2} with nothing easier, {:2} in all", stock[0].lines.len());
        stock[0].lines.iter().for_each(|line| println!("{line}"));
    }
}

fn sampler(
    technique: Technique,
    seeds: &mut impl Iterator<Item = u64>,
) -> impl FnMut(&mut Budget) -> Result<Puzzle, Undecided> {
    move |budget| sample_puzzle(technique, seeds.next().unwrap_or_default(), budget)
}

/// Takes one position from each puzzle for each stock, until they are full or the work is done.
fn fill(
    stocks: &mut [Stock],
    setting: Setting,
    work: u64,
    mut next_puzzle: impl FnMut(&mut Budget) -> Result<Puzzle, Undecided>,
) {
    let budget = &mut Budget::new(work);
    loop {
        let mut short: Vec<&mut Stock> =
            stocks.iter_mut().filter(|stock| stock.lines.len() < WANTED).collect();
        let wanted: Vec<Technique> = short.iter().map(|stock| stock.technique).collect();
        if wanted.is_empty() {
            return;
        }
        let found = next_puzzle(budget).and_then(|p| positions_in(&p, &wanted, setting, budget));
        let Ok(found) = found else { return };
        for stock in &mut short {
            let own = found.iter().filter(|(_, step)| step.technique == stock.technique);
            let plainest = own.min_by_key(|(_, step)| step.weight());
            stock
                .lines
                .extend(plainest.map(|(grid, _)| stock_line(stock.technique, grid, setting)));
        }
    }
}
