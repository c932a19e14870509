//! Tells clues from a player's digits, by how they look.
//!
//! Each paper and app has its own way, so the digits are parted in two along each trait, and a
//! parting counts for as much as it makes the digits of each kind more alike.

use std::array;

use crate::cells::{FEWEST_CLUES, SeenCell};
use crate::network::logistic;
use crate::picture::shade_of;

/// Whether it is handwritten, two numbers for the ink's hue, its contrast, the strokes' weight,
/// the height, and the shade of the ground.
type Look = [f32; TRAITS];
const TRAITS: usize = 7;
const GROUND: usize = 6;
/// How much digits of one kind differ in each trait, at the least.
const NOISE: Look = [0.05, 2.5, 2.5, 0.02, 0.004, 0.02, 0.012];

/// A digit that is this many spreads from a kind, as a selected one may be, is no less like it.
const FAR: f32 = 4.0;
/// What it costs to suppose two kinds. Without it, the 1s and 7s of one font would be a kind.
const SPLIT_COST: f32 = 8.0;
/// The most that it costs to move one digit to the other kind.
const MOVING_COST: f32 = 6.0;
/// A selected digit may be in reversed colours, which hide its kind. It is taken for the player's,
/// unless the puzzle needs it.
const REVERSED_CHANCE: f32 = 0.3;
/// How many partings are tried, besides the one by handwriting alone.
const MOST_PARTINGS: usize = 3;
/// Few puzzles have more clues, and so many more cost 1.
const MANY_CLUES: usize = 40;
const CLUES_FOR_A_COST: f32 = 8.0;
/// What it costs to take the fainter or more colourful digits for the clues.
const UNUSUAL_COST: f32 = 2.0;
/// The most that it costs to pass over a parting.
const PASSING_COST: f32 = 3.0;

/// For each cell, the chance that a digit in it is a clue.
pub type ClueChances = [f32; 81];

/// The ways to part the digits that their looks allow, each with its cost. The cheapest is first.
pub fn partings(cells: &[SeenCell]) -> Vec<(f32, ClueChances)> {
    let looks: Vec<Look> = (0..81).map(|at| look(cells, at)).collect();
    let places: Vec<usize> = (0..81).filter(|&at| cells[at].digit() > 0).collect();
    let digits: Vec<Look> = places.iter().map(|&at| looks[at]).collect();
    let mut splits: Vec<Split> =
        (0..TRAITS).filter_map(|axis| Split::best(&digits, axis)).collect();
    splits.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    splits.dedup_by(|a, b| a.gain == b.gain);
    splits.truncate(MOST_PARTINGS);

    let printed: ClueChances = array::from_fn(|at| 1.0 - cells[at].sight.handwritten);
    let count = |chances: &ClueChances| places.iter().filter(|&&at| chances[at] > 0.5).count();
    // A puzzle that was copied out by hand has no print at all.
    let unparted = if count(&printed) < FEWEST_CLUES / 2 { [1.0; 81] } else { printed };
    let mut found =
        vec![(splits.first().map_or(0.0, |best| (best.gain / 4.0).min(PASSING_COST)), unparted)];
    let is_light = |&at: &usize| shade_of(cells[at].ink) > shade_of(cells[at].ground);
    let are_light = 2 * places.iter().filter(|at| is_light(at)).count() > places.len();
    for (rank, split) in splits.iter().enumerate() {
        for (cost, sign) in [(0.0, 1.0), (UNUSUAL_COST, -1.0)] {
            let chances = array::from_fn(|at| match is_light(&at) == are_light {
                true => logistic(
                    (sign * split.odds_of_plainer(&looks[at])).clamp(-MOVING_COST, MOVING_COST),
                ),
                false => REVERSED_CHANCE,
            });
            found.push((rank as f32 + cost, chances));
        }
    }
    found.retain(|(_, chances)| count(chances) >= FEWEST_CLUES || *chances == unparted);
    for (cost, chances) in &mut found {
        *cost += count(chances).saturating_sub(MANY_CLUES) as f32 / CLUES_FOR_A_COST;
    }
    found.sort_by(|a, b| a.0.total_cmp(&b.0));
    let least = found[0].0;
    found.into_iter().map(|(cost, chances)| (cost - least, chances)).collect()
}

fn look(cells: &[SeenCell], at: usize) -> Look {
    // The cells around show how much light falls here, whether or not this one is highlighted.
    let is_near =
        |other: &usize| (other / 9).abs_diff(at / 9).max((other % 9).abs_diff(at % 9)) <= 2;
    let paper = median((0..81).filter(is_near).map(|other| shade_of(cells[other].ground)));
    let SeenCell { sight, ink, ground } = &cells[at];
    let [red, green, blue] = *ink;
    // Dark ink keeps its ratio to the paper in a shadow. Light ink is a screen's, which has none.
    let light = if shade_of(*ink) < paper { paper } else { 255.0 };
    let (contrast, ground) = ((shade_of(*ink) - paper).abs() / light, shade_of(*ground) / 255.0);
    [
        sight.handwritten,
        red - green,
        blue - (red + green) / 2.0,
        contrast,
        sight.weight,
        sight.height,
        ground,
    ]
}

/// Two kinds of digit.
struct Split {
    /// The usual look of each. The first is the more like a clue.
    usual: [Look; 2],
    spread: Look,
    /// The logarithm of how much likelier the looks are as two kinds than as one.
    gain: f32,
}

impl Split {
    /// The best cut along one trait, if any gains.
    fn best(digits: &[Look], axis: usize) -> Option<Self> {
        let mut sorted = digits.to_vec();
        sorted.sort_by(|a, b| a[axis].total_cmp(&b[axis]));
        let whole = spread(&[(digits, usual(digits))]);
        let cut = |at: usize| {
            let kinds = [&sorted[..at], &sorted[at..]].map(|kind| (kind, usual(kind)));
            let spread = spread(&kinds);
            // Highlights shade the ground too, so it only counts for a quarter.
            let closer =
                |it: usize| (whole[it] / spread[it]).ln() * if it == GROUND { 0.25 } else { 1.0 };
            let count = digits.len() as f32;
            let choosing: f32 =
                kinds.map(|(kind, _)| kind.len() as f32).map(|n| n * (count / n).ln()).iter().sum();
            let mut usual = kinds.map(|(_, usual)| usual);
            usual.sort_by(|a, b| plainness(b).total_cmp(&plainness(a)));
            Self {
                usual,
                spread,
                gain: count * (0..TRAITS).map(closer).sum::<f32>() - choosing - SPLIT_COST,
            }
        };
        (1..digits.len())
            .map(cut)
            .filter(|split| split.gain > 0.0)
            .max_by(|a, b| a.gain.total_cmp(&b.gain))
    }

    /// The logarithm of the odds that a digit is of the first kind.
    fn odds_of_plainer(&self, look: &Look) -> f32 {
        let distance = |usual: &Look| -> f32 {
            (0..TRAITS).map(|at| ((look[at] - usual[at]).abs() / self.spread[at]).min(FAR)).sum()
        };
        2.0 * (distance(&self.usual[1]) - distance(&self.usual[0]))
    }
}

/// Clues are mostly printed, with no hue, and the darker and bolder.
fn plainness(look: &Look) -> f32 {
    let [handwritten, red, blue, contrast, weight, ..] =
        array::from_fn::<_, TRAITS, _>(|at| look[at] / NOISE[at]);
    contrast + weight - red.hypot(blue) - 2.0 * handwritten
}

fn usual(looks: &[Look]) -> Look {
    array::from_fn(|at| median(looks.iter().map(|look| look[at])))
}

/// How far digits are from the usual look of their kind, on average.
fn spread(kinds: &[(&[Look], Look)]) -> Look {
    let count: usize = kinds.iter().map(|kind| kind.0.len()).sum();
    array::from_fn(|at| {
        let gaps = kinds
            .iter()
            .flat_map(|(looks, usual)| looks.iter().map(|look| (look[at] - usual[at]).abs()));
        NOISE[at] + gaps.sum::<f32>() / count.max(1) as f32
    })
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_unstable_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}
