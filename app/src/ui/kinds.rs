//! The kinds of puzzle that are offered, in the order of their offer.

use nonet_core::grid::Variant;

/// Classic, and then the variants that most players know.
pub const KINDS: [Option<Variant>; 5] = [
    None,
    Some(Variant::Killer),
    Some(Variant::Jigsaw),
    Some(Variant::Diagonal),
    Some(Variant::Windoku),
];

/// The other variants that are generated, the best known first.
pub const MORE_KINDS: [Variant; 10] = [
    Variant::Thermo,
    Variant::Arrow,
    Variant::Kropki,
    Variant::Xv,
    Variant::Sandwich,
    Variant::Whisper,
    Variant::Renban,
    Variant::AntiKnight,
    Variant::AntiKing,
    Variant::NonConsecutive,
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variant_that_is_generated_is_offered_once() {
        let mut offered: Vec<Variant> = KINDS.into_iter().flatten().chain(MORE_KINDS).collect();
        offered.sort();
        assert_eq!(offered, Variant::GENERATED);
    }
}
