//! Times two contestants by turns, so that whatever else the machine does slows both alike.

use anyhow::Result;
use cpu_time::ThreadTime;

const ROUNDS: usize = 15;

pub const HEADING: &str = "\
work                                         a second      against   ratio  (quartiles)  target";

/// One round of work. It returns its rate, in puzzles a second.
pub type Contestant<'a> = &'a mut dyn FnMut() -> Result<f64>;

/// Prints a row under [`HEADING`]: both median rates, and the median of the rounds' ratios.
pub fn race(name: &str, target: Option<f64>, ours: Contestant, other: Contestant) -> Result<()> {
    // The first round fills the caches, and lets V8 optimise.
    let rounds = (0..=ROUNDS).map(|_| Ok((ours()?, other()?))).collect::<Result<Vec<_>>>()?;
    let quartiles = |figure: fn(&(f64, f64)) -> f64| {
        let mut figures: Vec<f64> = rounds[1..].iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        [1, 2, 3].map(|quarters| figures[quarters * ROUNDS / 4])
    };
    let (ours, other) = (quartiles(|round| round.0)[1], quartiles(|round| round.1)[1]);
    let [low, ratio, high] = quartiles(|round| round.0 / round.1);
    let verdict = target.map_or_else(String::new, |target| {
        format!(" {target:7.2}  {}", if ratio >= target { "met" } else { "MISSED" })
    });
    println!("{name:42} {ours:10.0} {other:12.0} {ratio:7.2}  ({low:.2}–{high:.2}){verdict}");
    Ok(())
}

/// The rate of work that returns how many puzzles it did, by the CPU time of this thread.
pub fn rate(work: impl FnOnce() -> usize) -> Result<f64> {
    let start = ThreadTime::now();
    let count = work();
    Ok(count as f64 / start.elapsed().as_secs_f64())
}
