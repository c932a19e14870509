//! The table of the variants that are generated, and how each is made.

use std::ops::RangeInclusive;

use super::Request;
use crate::grid::{RuleKind, Variant};
use crate::logic::Level;

/// How the puzzles of one variant are made.
pub(super) struct Recipe {
    pub(super) variant: Variant,
    pub(super) source: Source,
    /// The sides of the grids that it is made for, if it is played there.
    pub(super) sides: RangeInclusive<usize>,
    /// The givens of its beginner and easy puzzles, for every hundred of a classic puzzle.
    pub(super) given_percent: usize,
    /// The first level whose techniques use its rule.
    pub(super) lowest_level: Level,
    /// Whether asking for it promises a puzzle that has several solutions without any one of its variants.
    pub(super) is_strict: bool,
}

/// Where a variant's rules come from.
pub(super) enum Source {
    /// These, which list no cells.
    Fixed(&'static [RuleKind]),
    Regions,
    Cages,
    Marks(MarkStyle),
}

/// The lines, dots or outside clues of a variant.
pub(super) struct MarkStyle {
    /// The kinds of mark, each with its number unless it has the usual one. They share a layout.
    pub(super) sorts: &'static [(RuleKind, Option<u16>)],
    /// How many cells one has, in a grid with this side.
    pub(super) lengths: fn(usize) -> RangeInclusive<usize>,
    /// The cells that they list between them when they are alone, for every hundred of the grid.
    pub(super) cell_percent: usize,
}

const fn older(variant: Variant, source: Source, given_percent: usize) -> Recipe {
    let lowest_level = Level::Beginner;
    Recipe { variant, source, sides: 4..=16, given_percent, lowest_level, is_strict: false }
}

const fn strict(variant: Variant, source: Source, given_percent: usize, lowest: Level) -> Recipe {
    Recipe { lowest_level: lowest, is_strict: true, ..older(variant, source, given_percent) }
}

const fn marked(
    variant: Variant,
    sorts: &'static [(RuleKind, Option<u16>)],
    lengths: fn(usize) -> RangeInclusive<usize>,
    cell_percent: usize,
) -> Recipe {
    strict(variant, Source::Marks(MarkStyle { sorts, lengths, cell_percent }), 60, Level::Easy)
}

/// One for each of [`Variant::GENERATED`], in its order. Dots and Xs are not all shown, as in most of
/// today's puzzles: leaving some out is what sets the level.
static RECIPES: [Recipe; 14] = {
    use Level::{Beginner, Easy};
    use RuleKind as Kind;
    use Source::{Cages, Fixed, Regions};
    use Variant::*;
    [
        strict(AntiKing, Fixed(&[Kind::AntiKing]), 80, Beginner),
        strict(AntiKnight, Fixed(&[Kind::AntiKnight]), 70, Beginner),
        marked(Arrow, &[(Kind::Arrow, None)], |side| 3..=(2 + side / 4).min(5), 45),
        older(Diagonal, Fixed(&[Kind::FallingDiagonal, Kind::RisingDiagonal]), 85),
        older(Jigsaw, Regions, 95),
        older(Killer, Cages, 50),
        marked(Kropki, &[(Kind::WhiteDot, None), (Kind::BlackDot, None)], |_| 2..=2, 64),
        strict(NonConsecutive, Fixed(&[Kind::NonConsecutive]), 60, Easy),
        marked(Renban, &[(Kind::Renban, None)], |side| 3..=(1 + side / 2).min(7), 48),
        Recipe {
            sides: 4..=12,
            ..marked(Sandwich, &[(Kind::Sandwich, None)], |side| side..=side, 200)
        },
        marked(
            Thermo,
            &[(Kind::Thermo, None)],
            |side| (side / 3).max(3)..=(side * 2 / 3).clamp(3, 8),
            50,
        ),
        marked(
            Whisper,
            &[(Kind::Whisper, None)],
            |side| (side / 2).clamp(3, 5)..=(side - 1).min(7),
            52,
        ),
        older(Windoku, Fixed(&[Kind::Windoku]), 85),
        // A 4×4 has no X, and in a large grid most digits can be beside neither mark.
        Recipe {
            sides: 6..=9,
            ..marked(Xv, &[(Kind::Xv, Some(10)), (Kind::Xv, Some(5))], |_| 2..=2, 52)
        },
    ]
};

impl Recipe {
    pub(super) fn of(variant: Variant) -> Option<&'static Self> {
        RECIPES.iter().find(|recipe| recipe.variant == variant)
    }

    pub(super) fn marks(&self) -> Option<&MarkStyle> {
        if let Source::Marks(style) = &self.source { Some(style) } else { None }
    }
}

impl Request {
    /// The recipe of each variant asked for, once.
    pub(super) fn recipes(&self) -> impl Iterator<Item = &'static Recipe> + Clone {
        RECIPES.iter().filter(|recipe| self.rules.contains(&recipe.variant))
    }

    /// Whether the puzzle must need each of its variants to have one solution.
    pub(super) fn is_strict(&self) -> bool {
        self.recipes().any(|recipe| recipe.is_strict)
    }

    /// The first level whose techniques use all its rules.
    pub(super) fn lowest_level(&self) -> Level {
        self.recipes().map(|recipe| recipe.lowest_level).max().unwrap_or(Level::Beginner)
    }
}
