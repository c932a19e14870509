//! Cuts a path into dashes that fit it.

use super::figure::{Path, Pen, Point};

/// The dashes of [`Pen::Dashed`], stretched a little so that every corner and end is inked.
pub fn dashes(path: &[Point]) -> Vec<Path> {
    let (dash, gap) = Pen::DASH;
    let (mut dashes, mut open) = (Vec::new(), path[..1].to_vec());
    for line in path.windows(2) {
        let (from, (across, down)) = (line[0], (line[1].0 - line[0].0, line[1].1 - line[0].1));
        let period = dash + gap;
        let gaps = ((across * across + down * down).isqrt() + period / 2) / period;
        let whole = gaps * period;
        let at = |along: i32| (from.0 + across * along / whole, from.1 + down * along / whole);
        for gap_start in (0..gaps).map(|count| count * period + dash / 2) {
            open.push(at(gap_start));
            dashes.push(std::mem::replace(&mut open, vec![at(gap_start + gap)]));
        }
        open.push(line[1]);
    }
    dashes.push(open);
    dashes
}
