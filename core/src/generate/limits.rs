//! What is proved, and what is known, about the puzzles of each size.

use super::{ClueRange, Request};
use crate::analyse::Symmetry;
use crate::grid::Size;
use crate::logic::{Level, Technique};

/// The levels that puzzles of this size have, easiest first.
pub fn levels(size: Size) -> &'static [Level] {
    &Level::ALL[..=top_level(size) as usize]
}

/// The techniques that can be asked of a classic puzzle of this size, easiest first.
pub fn techniques(size: Size) -> Vec<Technique> {
    Technique::ALL
        .iter()
        .copied()
        .filter(|&it| it.variant().is_none() && has_technique(size, it))
        .collect()
}

/// The numbers of clues worth offering, in order: those that the symmetry can give, from the
/// fewest of any known puzzle. The lowest few are records, which a search will hardly match.
pub fn clue_counts(size: Size, symmetry: Symmetry) -> Vec<usize> {
    let mut counts = possible_counts(size, symmetry, false);
    counts.retain(|&count| count >= fewest_known(size, symmetry));
    counts
}

/// Hidden singles in boxes solve every proper 4×4 puzzle.
pub(super) fn top_level(size: Size) -> Level {
    if size.get() == 4 { Level::Beginner } else { Level::Extreme }
}

/// Some techniques never apply unless one of a lower level does too. A remote pair is a chain of
/// naked pairs, which simple colouring follows. A quad in a house of six leaves a pair.
pub(super) fn has_technique(size: Size, technique: Technique) -> bool {
    match technique {
        Technique::RemotePair => false,
        Technique::NakedQuad | Technique::HiddenQuad => size.get() > 6,
        _ => technique.level() <= top_level(size),
    }
}

/// Up to 9×9, exhaustive searches have proved the records. Above that, all that is certain is that
/// two digits with no clue could trade places.
pub(super) fn fewest_possible(size: Size) -> usize {
    if size <= Size::NINE { fewest_known(size, Symmetry::None) } else { size.get() - 1 }
}

fn fewest_known(size: Size, symmetry: Symmetry) -> usize {
    match (size.get(), symmetry) {
        (4, _) => 4,
        (6, _) => 8,
        (8, _) => 14,
        (9, Symmetry::None | Symmetry::Diagonal | Symmetry::AntiDiagonal) => 17,
        (9, Symmetry::Rotate90 | Symmetry::Full) => 20,
        (9, _) => 18,
        (12, _) => 30,
        (16, _) => 55,
        _ => 146,
    }
}

/// Any clue of a full row can go. Tighter bounds are proved only for 4×4.
pub(super) fn most_for_minimal(size: Size) -> usize {
    if size.get() == 4 { 6 } else { size.cell_count() - size.get() }
}

/// A beginner is stuck only if no house has exactly one empty cell. With fewer than six, that
/// takes a rectangle, which either has two solutions or a hidden single in a box.
pub(super) fn most_above_beginner(size: Size) -> usize {
    size.cell_count() - 6
}

/// The numbers of clues that are not proved impossible for a classic puzzle, in order.
pub(super) fn possible_counts(size: Size, symmetry: Symmetry, minimal: bool) -> Vec<usize> {
    let mut counts = symmetric_counts(size, symmetry);
    counts.retain(|&count| {
        count >= fewest_possible(size)
            && (size.get() != 4 || exists_at_four(symmetry, minimal, count))
    });
    counts
}

/// The numbers of clues that a pattern with the symmetry can have, short of a full grid.
pub(super) fn symmetric_counts(size: Size, symmetry: Symmetry) -> Vec<usize> {
    let mut is_sum = vec![false; size.cell_count() + 1];
    is_sum[0] = true;
    // A square has eight symmetries, so the length of a group divides eight.
    for length in [1, 2, 4, 8] {
        let groups = symmetry.groups(size).iter().filter(|group| group.len() == length).count();
        // For each count, how many groups of this length it takes on top of a sum of shorter ones.
        let mut taken = vec![0; is_sum.len()];
        for count in length..is_sum.len() {
            if !is_sum[count] && is_sum[count - length] && taken[count - length] < groups {
                (is_sum[count], taken[count]) = (true, taken[count - length] + 1);
            }
        }
    }
    (0..size.cell_count()).filter(|&count| is_sum[count]).collect()
}

/// There are few enough 4×4 puzzles to try them all, as a test does.
fn exists_at_four(symmetry: Symmetry, minimal: bool, count: usize) -> bool {
    match symmetry {
        Symmetry::None | Symmetry::Diagonal | Symmetry::AntiDiagonal => true,
        Symmetry::BothMirrors | Symmetry::Full => count > 4 && !minimal,
        _ => count == 4 || !minimal,
    }
}

/// The clues of a beginner or easy puzzle: enough that it feels so, and more than a medium one has.
/// Larger grids need a larger share of their cells given, and each further rule does some of the
/// givens' work.
pub(super) fn comfortable_clues(request: &Request, level: Level) -> Option<ClueRange> {
    // Marks of several variants share the grid, and together do the work of one.
    let marked = request.recipes().find(|recipe| recipe.marks().is_some());
    let asked = request.recipes().filter(|recipe| recipe.marks().is_none()).chain(marked);
    let scaled = |count| asked.clone().fold(count, |count, it| count * it.given_percent / 100);
    let by_level = match request.size.get() {
        4 => [(6, 8), (6, 8)],
        6 => [(16, 20), (12, 16)],
        8 => [(28, 36), (23, 30)],
        9 => [(36, 45), (30, 38)],
        12 => [(68, 84), (58, 70)],
        16 => [(128, 152), (112, 130)],
        _ => [(350, 400), (310, 345)],
    };
    by_level.get(level as usize).map(|&(min, max)| ClueRange { min: scaled(min), max: scaled(max) })
}
