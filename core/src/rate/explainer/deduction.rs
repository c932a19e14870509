//! What the chain stages find, and how its length is rated.

use super::progress::Progress;
use crate::logic::forcing::{ExactCover, Node, Rule};

/// Candidates that go, for one reason.
#[derive(Debug)]
pub(super) struct Deduction {
    pub remove: Vec<Node>,
    pub tenths: u8,
    /// How many statements it takes. A pattern takes none.
    pub size: u32,
    /// The rules whose few candidates it rests on. Only deductions inside a net need them.
    pub rules: Vec<Rule>,
}

/// The rating of a chain of `size` statements, in a stage that starts at `floor`.
/// It gains a tenth as `size - 2` passes each of 4, 6, 8, 12, 16, 24 and so on.
pub(super) fn rate_length(floor: u8, size: u32) -> u8 {
    let threshold = |step: u8| (2 + u64::from(step % 2)) << (1 + step / 2);
    floor + (0..).take_while(|&step| u64::from(size) > threshold(step) + 2).count() as u8
}

/// The lowest rated deductions, and any that rate no more than the puzzle already does.
pub(super) fn cheapest(found: &[Deduction], so_far: u8, matrix: &ExactCover) -> Progress {
    let ceiling = found.iter().map(|deduction| deduction.tenths).min().unwrap_or(0).max(so_far);
    let taken = found.iter().filter(|deduction| deduction.tenths <= ceiling);
    let gone = taken.flat_map(|deduction| &deduction.remove).map(|&node| matrix.candidate(node));
    Progress::removing(gone).rated(ceiling)
}

#[cfg(test)]
mod tests {
    use super::rate_length;

    #[test]
    fn each_length_of_the_scale_is_the_last_of_its_tenth() {
        for (added, size) in (0..).zip([6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130]) {
            assert_eq!(rate_length(70, size), 70 + added);
            assert_eq!(rate_length(70, size + 1), 71 + added);
        }
    }
}
