//! The words by which files name rules.

use super::keys::has_any;
use crate::grid::Variant;

/// Words and pairs of words that name a variant which Nonet plays.
const VARIANTS: [(Variant, &str); 25] = [
    (Variant::AntiKing, "antiking"),
    (Variant::AntiKnight, "antiknight"),
    (Variant::Arrow, "arrow"),
    (Variant::Between, "betweenline"),
    (Variant::Clone, "clone"),
    (Variant::Diagonal, "diagonal sudokux xsudoku isx"),
    (Variant::Disjoint, "disjoint disjointgroup"),
    (Variant::ExtraRegion, "extraregion asterisk girandola argyle"),
    (Variant::Jigsaw, "jigsaw irregular squiggly"),
    (Variant::Killer, "killer killercage cage"),
    (Variant::Kropki, "kropki"),
    (Variant::LittleKiller, "littlekiller littlekillersum"),
    (Variant::MinMax, "minmax"),
    (Variant::NonConsecutive, "nonconsecutive"),
    (Variant::OddEven, "odd even oddeven evenodd parity"),
    (Variant::Palindrome, "palindrome"),
    (Variant::Quadruple, "quadruple"),
    (Variant::RegionSum, "regionsum"),
    (Variant::Renban, "renban"),
    (Variant::Sandwich, "sandwich sandwichsum"),
    (Variant::Thermo, "thermo thermometer"),
    (Variant::Whisper, "whisper"),
    (Variant::Windoku, "windoku hyper hypersudoku"),
    (Variant::XSum, "xsum"),
    (Variant::Xv, "xv"),
];

/// Words that may stand beside the name of a variant and leave its meaning as it is.
const FILLERS: &str = "is has use both x sudoku puzzle rule constraint variant mode enabled and \
    pill";

/// Words and pairs of words that name any other rule.
const OTHER_RULES: &str = "antidiagonal knight king consecutive samurai inequality inequalitie \
    greaterthan futoshiki kenken toroidal slowthermo slowthermometer";

/// The words of a name, with each pair that names one rule joined. A little killer is no killer.
pub(super) struct Terms(Vec<String>);

impl Terms {
    pub(super) fn of(mut words: &[String]) -> Self {
        let mut terms = Vec::new();
        while !words.is_empty() {
            let pair = words.get(..2).map(|pair| [pair.concat()]);
            let is_pair = pair.is_some_and(|it| is_variant(&it) || has_any(OTHER_RULES, &it));
            let (term, rest) = words.split_at(1 + usize::from(is_pair));
            terms.push(term.concat());
            words = rest;
        }
        Self(terms)
    }

    pub(super) fn variants(&self) -> impl Iterator<Item = Variant> {
        VARIANTS.iter().filter(|(_, list)| has_any(list, &self.0)).map(|&(variant, _)| variant)
    }

    /// Whether it names a rule that Nonet does not play.
    pub(super) fn has_other_rule(&self) -> bool {
        has_any(OTHER_RULES, &self.0)
    }

    /// Whether it has nothing but the names of variants, and words that add nothing to them.
    pub(super) fn are_all_known(&self) -> bool {
        self.0.chunks(1).all(|term| has_any(FILLERS, term) || is_variant(term))
    }
}

fn is_variant(term: &[String]) -> bool {
    VARIANTS.iter().any(|(_, list)| has_any(list, term))
}
