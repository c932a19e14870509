//! Changes to a puzzle's rules, as someone makes them who copies or sets one.

use super::{Rule, RuleError, RuleKind, Rules};
use crate::grid::{Cell, CellSet, HouseKind};

impl Rules {
    /// Other rules at the same size, with the same credits.
    pub fn with_list(&self, list: impl IntoIterator<Item = Rule>) -> Result<Self, RuleError> {
        Self::new(self.size(), list)?.with_credits(self.credits().cloned().unwrap_or_default())
    }

    /// These rules and one more. A new cage takes the place of those that it overlaps.
    pub fn with(&self, rule: Rule) -> Result<Self, RuleError> {
        let cells = if rule.kind() == RuleKind::Cage { rule.cell_set() } else { CellSet::EMPTY };
        let kept = self.without_cages_at(cells);
        self.with_list(kept.list().iter().cloned().chain([rule]))
    }

    /// These rules without any of one kind. A jigsaw gets its boxes back.
    #[must_use]
    pub fn without(&self, kind: RuleKind) -> Self {
        self.keeping(|rule| rule.kind() != kind)
    }

    /// These rules without the cages that hold any of the cells.
    #[must_use]
    pub fn without_cages_at(&self, cells: CellSet) -> Self {
        self.keeping(|rule| rule.kind() != RuleKind::Cage || !rule.cell_set().intersects(&cells))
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
    fn a_cage_takes_the_place_of_those_that_it_overlaps() {
        let cage = |letters, total| Rule::cage(marked(letters, 'a'), Some(total));
        let rules = Rules::new(SIZE, [cage("aa", 3), cage("..aa", 7), cage("....aa", 11)]).unwrap();
        let changed = rules.with(cage(".aa", 5)).unwrap();
        assert_eq!(changed.cages(), [cage(".aa", 5), cage("....aa", 11)]);
        assert!(matches!(rules.with(cage("aa", 2)), Err(RuleError::CageTotal { total: 2, .. })));
    }
}
