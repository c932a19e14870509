//! What a puzzle asks beyond the classic rules.
//!
//! Rules are data, and any of them combine. Each [kind](RuleKind) is a row of the table in `kind.rs`,
//! and has a file in `kinds/` that says which cells may not repeat a digit, and what else it asks.

mod breach;
pub(super) mod code;
mod constraint;
mod credits;
mod deduction;
mod definition;
mod editing;
mod error;
mod generation;
mod kind;
mod kinds;
mod layout;
pub(crate) mod look;
mod rule;
mod variant;
mod wording;

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use nonet_messages::t;

pub use breach::Breach;
pub(crate) use constraint::{Constraint, Demand, Fillings};
pub use credits::Credits;
pub(crate) use credits::is_unprintable;
pub use deduction::Bound;
pub(crate) use deduction::{Deduction, Ground};
use definition::Definition;
pub use error::RuleError;
pub use kind::RuleKind;
use kinds::region;
pub use layout::Layout;
pub use rule::Rule;
pub use variant::Variant;

use super::{Cell, Geometry, Size};

/// A size, and the rules that a puzzle of it has besides the classic ones. A clone shares them.
///
/// ```
/// use nonet_core::grid::{Cell, Puzzle, Rule, Rules, Size, Variant};
///
/// let cage = Rule::cage([Cell::new(0, 0), Cell::new(1, 0)], Some(17));
/// let rules = Rules::new(Size::NINE, [cage, Rule::windoku()])?;
/// assert_eq!(rules.variants(), [Variant::Killer, Variant::Windoku]);
///
/// let puzzle = Puzzle::blank(rules);
/// assert_eq!(Puzzle::from_code(&puzzle.code()), Ok(puzzle));
/// # Ok::<(), nonet_core::grid::RuleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rules {
    size: Size,
    /// `None` for a classic puzzle.
    shared: Option<Arc<Shared>>,
}

#[derive(Debug)]
struct Shared {
    list: Vec<Rule>,
    /// It is built on first use, since a list of puzzles that is only read or copied needs none.
    geometry: OnceLock<Geometry>,
    /// Each constraint, after the place of its rule. They too are built on first use.
    constraints: OnceLock<Vec<(usize, Constraint)>>,
    credits: Credits,
}

impl Shared {
    fn new(list: Vec<Rule>, credits: Credits) -> Arc<Self> {
        Arc::new(Self { list, geometry: OnceLock::new(), constraints: OnceLock::new(), credits })
    }
}

impl Rules {
    /// The most rules in one puzzle. Each cage and each region is one.
    pub const MAX_COUNT: usize = 1_000;

    /// The most cells that the rules of one puzzle list between them.
    pub const MAX_CELLS: usize = 4_000;

    /// The most cells on one line.
    pub const MAX_LINE: usize = 100;

    /// The side of the largest grid that can have rules.
    pub const MAX_SIDE: usize = 16;

    /// Rows, columns and boxes, and nothing more.
    #[inline]
    pub const fn classic(size: Size) -> Self {
        Self { size, shared: None }
    }

    /// Checks the rules, and puts them in one order, so that equal puzzles compare equal.
    /// Regions that are just the size's boxes are dropped.
    pub fn new(size: Size, rules: impl IntoIterator<Item = Rule>) -> Result<Self, RuleError> {
        let (mut list, mut cell_count) = (Vec::<Rule>::new(), 0);
        for (count, rule) in rules.into_iter().enumerate() {
            if count == Self::MAX_COUNT {
                return Err(RuleError::TooMany);
            }
            let rule = rule.checked(size)?;
            cell_count += rule.cells().len();
            if cell_count > Self::MAX_CELLS {
                return Err(RuleError::TooManyCells);
            }
            // A sort would add to the page's first load.
            if let Err(place) = list.binary_search(&rule) {
                list.insert(place, rule);
            }
        }
        for (rule, next) in list.iter().zip(list.iter().skip(1)) {
            if rule.kind().layout().is_outside()
                && (rule.kind(), rule.cells()) == (next.kind(), next.cells())
            {
                return Err(RuleError::TwoClues(rule.kind(), rule.cells()[0]));
            }
        }
        let region_count = list.partition_point(|rule| rule.kind() == RuleKind::Region);
        if region_count > 0 && region::are_plain_boxes(&list[..region_count], size)? {
            list.drain(..region_count);
        }
        match list.first() {
            None => Ok(Self::classic(size)),
            Some(first) if size.get() > Self::MAX_SIDE => {
                Err(RuleError::NotAtSize(first.kind().variant(), size))
            }
            _ => Ok(Self { size, shared: Some(Shared::new(list, Credits::default())) }),
        }
    }

    /// The same rules with these credits, less their control characters and direction marks.
    /// A classic puzzle's code has no room for any, so it drops them.
    pub fn with_credits(self, credits: Credits) -> Result<Self, RuleError> {
        let Some(shared) = &self.shared else { return Ok(self) };
        let credits = credits.printable();
        credits.check()?;
        Ok(Self { shared: Some(Shared::new(shared.list.clone(), credits)), ..self })
    }

    /// What the setter wrote about the puzzle, if anything.
    #[inline]
    pub fn credits(&self) -> Option<&Credits> {
        self.shared.as_ref().map(|shared| &shared.credits).filter(|credits| !credits.is_empty())
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether there is no rule besides rows, columns and boxes.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.shared.is_none()
    }

    /// The rules, by kind and then by their cells.
    #[inline]
    pub fn list(&self) -> &[Rule] {
        self.shared.as_ref().map_or(&[], |shared| &shared.list)
    }

    /// The rules of one kind. The one at a place makes the [house](super::House::of_rule) at that place.
    #[inline]
    pub fn of_kind(&self, kind: RuleKind) -> &[Rule] {
        let list = self.list();
        let start = list.partition_point(|rule| rule.kind() < kind);
        &list[start..list.partition_point(|rule| rule.kind() <= kind)]
    }

    /// The killer cages.
    #[inline]
    pub fn cages(&self) -> &[Rule] {
        self.of_kind(RuleKind::Cage)
    }

    /// The cages that hold the cell. There is seldom more than one.
    #[inline]
    pub fn cages_at(&self, cell: Cell) -> impl Iterator<Item = &Rule> {
        self.cages().iter().filter(move |cage| cage.cells().contains(&cell))
    }

    /// Whether some rule belongs to this variant.
    #[inline]
    pub fn has(&self, variant: Variant) -> bool {
        self.list().iter().any(|rule| rule.kind().variant() == variant)
    }

    /// The variants that the rules belong to, in the order of their ids.
    #[inline]
    pub fn variants(&self) -> Vec<Variant> {
        Variant::ALL.iter().copied().filter(|&variant| self.has(variant)).collect()
    }

    /// Whether some rule but a cage asks more than that digits differ.
    pub(crate) fn has_demands(&self) -> bool {
        self.list().iter().any(|rule| rule.kind().variant().has_demands())
    }

    /// All that the rules ask besides no repeats, each with its rule.
    pub(crate) fn constraints(&self) -> impl Iterator<Item = (&Rule, &Constraint)> + Clone {
        let of_rule = |(place, rule): (usize, &Rule)| {
            rule.constraints(self).into_iter().map(move |constraint| (place, constraint))
        };
        let build = || self.list().iter().enumerate().flat_map(of_rule).collect();
        let all = self.shared.as_ref().map_or(&[][..], |it| it.constraints.get_or_init(build));
        all.iter().map(|(place, constraint)| (&self.list()[*place], constraint))
    }

    /// A sentence on what the letters count as, if the values of digits above 9 matter.
    pub fn letter_values(&self) -> Option<&'static str> {
        (self.size > Size::NINE && self.constraints().next().is_some())
            .then(|| t!(rule_letter_values))
    }

    /// The houses and peers under these rules.
    #[inline]
    pub fn geometry(&self) -> &Geometry {
        match &self.shared {
            None => self.size.geometry(),
            Some(shared) => {
                shared.geometry.get_or_init(|| Geometry::build(self.size, &shared.list))
            }
        }
    }

    /// Makes this a copy that shares nothing, and has yet to build its geometry.
    #[inline]
    pub(super) fn drop_geometry(&mut self) {
        if let Some(shared) = &mut self.shared {
            *shared = Shared::new(shared.list.clone(), shared.credits.clone());
        }
    }

    /// About the bytes that the rules take on the heap, and seldom fewer.
    pub(crate) fn heap_bytes(&self) -> usize {
        const BLOCK_BYTES: usize = 32;
        const GEOMETRY_BYTES_PER_CELL: usize = 700;
        let Some(shared) = &self.shared else { return 0 };
        let tables = shared
            .geometry
            .get()
            .map_or(0, |_| (self.size.cell_count() + shared.list.len()) * GEOMETRY_BYTES_PER_CELL);
        let cells = shared.list.iter().map(|rule| BLOCK_BYTES + size_of_val(rule.cells()));
        let built = shared.constraints.get().into_iter().flatten();
        let constraints = built.map(|it| 2 * (BLOCK_BYTES + size_of_val(it)) + it.1.heap_bytes());
        size_of::<Shared>()
            + constraints.sum::<usize>()
            + shared.list.capacity() * size_of::<Rule>()
            + cells.sum::<usize>()
            + tables
            + shared.credits.parts().iter().map(|part| part.len()).sum::<usize>()
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.list() == other.list() && self.credits() == other.credits()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, self.list()).hash(state);
    }
}
