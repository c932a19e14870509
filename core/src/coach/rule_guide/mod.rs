//! What a rule's page says and shows, beyond its [summary](Variant::summary).

mod boards;

use nonet_messages::Message;
use serde::{Deserialize, Serialize};

use crate::grid::{Candidate, Puzzle, Variant};

/// A rule in a picture, a few sentences and a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RuleGuide {
    /// A few marks and digits that show the rule at work.
    pub picture: Puzzle,
    /// All that the rule leaves to some of the picture's cells.
    pub left: Vec<Candidate>,
    /// Candidates that it takes from others.
    pub barred: Vec<Candidate>,
    /// What the picture shows.
    pub caption: String,
    /// Two or three things that solvers know about the rule.
    pub deductions: Vec<String>,
    /// A small and easy puzzle that needs the rule.
    pub puzzle: Puzzle,
}

/// The guide to a rule. Every variant has one.
pub fn rule_guide(variant: Variant) -> Option<RuleGuide> {
    let boards::Board { puzzle: picture, left, barred } = boards::board(variant, "picture")?;
    let [caption, deductions] = words(variant).map(Message::text);
    Some(RuleGuide {
        picture,
        left,
        barred,
        caption: caption.to_owned(),
        deductions: deductions.lines().map(str::to_owned).collect(),
        puzzle: boards::board(variant, "puzzle")?.puzzle,
    })
}

/// The picture's caption, and the deductions.
fn words(variant: Variant) -> [Message; 2] {
    use crate::messages::*;
    match variant {
        Variant::AntiKing => [guide_anti_king_picture, guide_anti_king],
        Variant::AntiKnight => [guide_anti_knight_picture, guide_anti_knight],
        Variant::Arrow => [guide_arrow_picture, guide_arrow],
        Variant::Between => [guide_between_picture, guide_between],
        Variant::Clone => [guide_clone_picture, guide_clone],
        Variant::Diagonal => [guide_diagonal_picture, guide_diagonal],
        Variant::Disjoint => [guide_disjoint_picture, guide_disjoint],
        Variant::ExtraRegion => [guide_extra_region_picture, guide_extra_region],
        Variant::Jigsaw => [guide_jigsaw_picture, guide_jigsaw],
        Variant::Killer => [guide_killer_picture, guide_killer],
        Variant::Kropki => [guide_kropki_picture, guide_kropki],
        Variant::LittleKiller => [guide_little_killer_picture, guide_little_killer],
        Variant::MinMax => [guide_min_max_picture, guide_min_max],
        Variant::NonConsecutive => [guide_non_consecutive_picture, guide_non_consecutive],
        Variant::OddEven => [guide_odd_even_picture, guide_odd_even],
        Variant::Palindrome => [guide_palindrome_picture, guide_palindrome],
        Variant::Quadruple => [guide_quadruple_picture, guide_quadruple],
        Variant::RegionSum => [guide_region_sum_picture, guide_region_sum],
        Variant::Renban => [guide_renban_picture, guide_renban],
        Variant::Sandwich => [guide_sandwich_picture, guide_sandwich],
        Variant::Thermo => [guide_thermo_picture, guide_thermo],
        Variant::Whisper => [guide_whisper_picture, guide_whisper],
        Variant::Windoku => [guide_windoku_picture, guide_windoku],
        Variant::XSum => [guide_x_sum_picture, guide_x_sum],
        Variant::Xv => [guide_xv_picture, guide_xv],
    }
}
