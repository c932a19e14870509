//! Changes to a puzzle's rules, as someone makes them who copies or sets one.

use super::{Layout, Rule, RuleError, RuleKind, Rules};
use crate::grid::{Cell, CellSet, HouseKind};

impl Rules {
    /// Other rules at the same size, with the same credits.
    pub fn with_list(&self, list: impl IntoIterator<Item = Rule>) -> Result<Self, RuleError> {
        Self::new(self.size(), list)?.with_credits(self.credits().cloned().unwrap_or_default())
    }

    /// These rules and one more, without any whose [place it has](Rule::has_place_of).
    pub fn with(&self, rule: Rule) -> Result<Self, RuleError> {
        let kept = self.list().iter().filter(|other| !rule.has_place_of(other));
        self.with_list(kept.cloned().chain([rule.clone()]))
    }

    /// These rules without any of one kind. A jigsaw gets its boxes back.
    #[must_use]
    pub fn without(&self, kind: RuleKind) -> Self {
        self.keeping(|rule| rule.kind() != kind)
    }

    /// These rules without one. A jigsaw's regions all go together.
    #[must_use]
    pub fn without_rule(&self, gone: &Rule) -> Self {
        if gone.kind() == RuleKind::Region {
            return self.without(RuleKind::Region);
        }
        self.keeping(|rule| rule != gone)
    }

    /// These rules with the cells as one region.
    ///
    /// The region that has most of them gives up its other cells to those that lost some, so each
    /// keeps its size. Only the regions that share a cell with the new one change, so a whole jigsaw
    /// can be drawn one region after another.
    pub fn with_region(&self, cells: CellSet) -> Result<Self, RuleError> {
        let (size, geometry) = (self.size(), self.geometry());
        Rule::region(cells).checked(size)?;
        let boxes = geometry.houses_of_kind(HouseKind::Box).iter();
        let mut regions: Vec<CellSet> = boxes.map(|&house| *geometry.house_set(house)).collect();
        regions.sort_by_key(|&region| (region & cells).len());
        let mut spare: Vec<Cell> = (regions.pop().unwrap_or_default() - cells).iter().collect();
        for region in &mut regions {
            *region -= cells;
            while region.len() < size.get() {
                let distance = |cell: Cell| {
                    region
                        .iter()
                        .map(|own| own.row().abs_diff(cell.row()) + own.col().abs_diff(cell.col()))
                        .min()
                };
                let nearest = (0..spare.len()).min_by_key(|&place| distance(spare[place]));
                region.set(spare.remove(nearest.unwrap_or_default()), true);
            }
        }
        let others = self.without(RuleKind::Region);
        let regions = regions.into_iter().chain([cells]).map(Rule::region);
        self.with_list(regions.chain(others.list().iter().cloned()))
    }

    /// `keep` must take all of the regions or none.
    fn keeping(&self, keep: impl Fn(&Rule) -> bool) -> Self {
        let kept = self.list().iter().filter(|rule| keep(rule)).cloned();
        self.with_list(kept).expect("each of them has been checked")
    }
}

impl Rule {
    /// Whether the two are of one variant and would be drawn on top of each other, as a white dot and
    /// a black one on one edge would. Neither need be checked.
    pub fn has_place_of(&self, other: &Self) -> bool {
        let (kind, cells) = (self.kind(), self.cells());
        (kind.variant(), kind.layout()) == (other.kind().variant(), other.kind().layout())
            && match kind.layout() {
                Layout::Grid => kind == other.kind(),
                Layout::Area | Layout::Edge | Layout::Corner => self.cell_set() == other.cell_set(),
                Layout::Line => cells == other.cells() || cells.iter().rev().eq(other.cells()),
                _ => cells == other.cells(),
            }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    const SIZE: Size = Size::ALL[1];

    fn marked(letters: &str, letter: char) -> CellSet {
        SIZE.cells().zip(letters.chars()).filter(|it| it.1 == letter).map(|it| it.0).collect()
    }

    #[test]
    fn a_jigsaw_is_drawn_one_region_after_another_in_any_order() {
        let letters = concat!("aaabbb", "acaabb", "cccddb", "ccedde", "feedde", "fffffe");
        let wanted = Rules::new(SIZE, "abcdef".chars().map(|it| Rule::region(marked(letters, it))));
        for order in ["abcde", "fedcb", "dafce"] {
            let draw = |rules: Rules, letter| rules.with_region(marked(letters, letter));
            assert_eq!(order.chars().try_fold(Rules::classic(SIZE), draw), wanted);
        }
        assert!(wanted.unwrap().without(RuleKind::Region).is_classic());
        let short = Rules::classic(SIZE).with_region(marked("aaaaa", 'a'));
        assert!(matches!(short, Err(RuleError::RegionSize { count: 5, .. })));
    }

    #[test]
    fn a_rule_takes_the_place_of_one_of_its_variant_on_the_same_cells() {
        let cage = |letters, total| Rule::cage(marked(letters, 'a'), Some(total));
        let dot = |kind| Rule::new(kind, marked("aa", 'a'));
        let rules = Rules::new(SIZE, [cage("aa", 3), dot(RuleKind::WhiteDot)]).unwrap();
        let added = [cage("aa", 6), cage(".aa", 5), dot(RuleKind::BlackDot)];
        let changed = added.iter().try_fold(rules.clone(), |rules, rule| rules.with(rule.clone()));
        assert_eq!(changed, Rules::new(SIZE, added));
        assert!(matches!(rules.with(cage("aa", 2)), Err(RuleError::CageTotal { total: 2, .. })));
    }
}
