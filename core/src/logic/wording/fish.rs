//! Fish in words.

use nonet_messages::t;

use super::evidence::Evidence;
use super::lists::all_houses;
use crate::grid::HouseKind;
use crate::logic::search_kind::FishShape;
use crate::logic::{HouseRole, Role};
use crate::words::{one_of, paragraph};

pub(super) fn text(shape: FishShape, evidence: Evidence) -> Option<String> {
    let digit = evidence.digit(Role::Pattern)?;
    let [bases, covers] = [HouseRole::Base, HouseRole::Cover].map(|role| evidence.houses(role));
    let are_all = |kind| covers.iter().all(|cover| cover.kind() == kind);
    // The key by which the messages choose how to refer back to the covers.
    let kind = match covers.first()?.kind() {
        HouseKind::Row if are_all(HouseKind::Row) => "rows",
        HouseKind::Column if are_all(HouseKind::Column) => "columns",
        _ => "mixed",
    };
    let (bases, covers, effect) = (all_houses(&bases), all_houses(&covers), evidence.effect());
    let fins = one_of(evidence.cells(Role::Extra));
    if fins.is_empty() {
        return Some(paragraph([
            t!(pattern_fish, digit, bases, covers),
            t!(pattern_fish_effect, kind, digit, effect),
        ]));
    }
    let with_fin = match shape {
        _ if evidence.step.under_rules => t!(pattern_fish_fin_by_rules, fins, digit),
        FishShape::Franken | FishShape::Mutant => t!(pattern_fish_mixed_fin, fins, digit),
        FishShape::Plain | FishShape::Finned | FishShape::Sashimi => {
            t!(pattern_fish_fin, fins, digit)
        }
    };
    let without_fin = t!(pattern_fish_no_fin, kind, digit, bases, covers);
    Some(paragraph([with_fin, without_fin, t!(step_either_way, effect)]))
}
