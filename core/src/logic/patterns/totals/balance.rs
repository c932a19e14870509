//! Sets the total of some houses against the totals of the cages in them.

use super::unions::Union;
use crate::grid::{Cell, CellSet, Rule};
use crate::logic::fillings::Sum;
use crate::logic::patterns::cages::OpenCage;
use crate::logic::patterns::masks::cells_at;
use crate::logic::{Area, AreaRole, HouseRole, Position, Role, Step};

/// With more cages than this across their border, houses give no total of few cells.
const MOST_CROSSING: usize = 5;

/// The [`Balance`] of each union of houses that few cages cross.
pub(in crate::logic) struct Balances<'a> {
    position: &'a Position,
    /// They share no empty cell: a cage that overlaps an earlier one is left out.
    cages: Vec<OpenCage<'a>>,
    /// The empty cells that are in none of them.
    uncaged: CellSet,
    all: Vec<Balance>,
}

struct Balance {
    union: Union,
    /// What the empty cells inside add to, without those of the cages that do not cross the border.
    total: i32,
    uncaged_count: usize,
    /// Each crossing cage, by its index, with the mask of its empty cells inside.
    crossing: Vec<(usize, u32)>,
}

/// Empty cells whose total follows from a [`Balance`].
pub(in crate::logic) struct Remainder {
    pub area: Area,
    balance: usize,
    /// Which of the crossing cages are counted whole, so that their cells outside are outies.
    counted: u32,
}

impl Remainder {
    pub(in crate::logic) fn sum(&self, position: &Position) -> Sum {
        let Area { cells, against, total, .. } = &self.area;
        Sum::new(position.size(), position.geometry(), cells, against, total.unwrap_or_default())
    }
}

impl<'a> Balances<'a> {
    pub(in crate::logic) fn new(
        position: &'a Position,
        most_houses: usize,
        work: &mut u64,
    ) -> Self {
        let (size, geometry) = (position.size(), position.geometry());
        let (mut cages, mut uncaged) = (Vec::new(), position.empty_cells().collect::<CellSet>());
        for cage in OpenCage::all(position) {
            let mut cells = cells_at(position, cage.house, cage.empty);
            if cells.clone().all(|cell| uncaged.contains(cell)) {
                cells.by_ref().for_each(|cell| uncaged.set(cell, false));
                cages.push(cage);
            }
        }
        // For each house: what its empty cells add to, how many are uncaged, and which cells of each
        // cage it has.
        let house_count = geometry.houses().len();
        let mut left = vec![size.digits().sum() as i32; house_count];
        let mut uncaged_counts = vec![0; house_count];
        let mut inside = vec![0_u16; house_count * cages.len()];
        let slots = |cell| geometry.houses_of(cell).map(|house| geometry.slot(house));
        for placed in position.filled() {
            slots(placed.cell).for_each(|slot| left[slot] -= placed.digit.get() as i32);
        }
        uncaged.iter().flat_map(slots).for_each(|slot| uncaged_counts[slot] += 1);
        for (index, cage) in cages.iter().enumerate() {
            for (place, &cell) in cage.rule.cells().iter().enumerate() {
                let bit = (cage.empty & 1 << place) as u16;
                slots(cell).for_each(|slot| inside[slot * cages.len() + index] |= bit);
            }
        }
        let (mut all, mut masks, mut crossing) = (Vec::new(), vec![0; cages.len()], Vec::new());
        let unions = Union::all(size, geometry, most_houses);
        *work += (4 * size.cell_count() + unions.len() * (4 + cages.len() / 4)) as u64;
        for union in unions {
            masks.fill(0);
            for slot in union.slots() {
                let own = &inside[slot * cages.len()..];
                masks.iter_mut().zip(own).for_each(|(mask, own)| *mask |= own);
            }
            let mut total = union.slots().map(|slot| left[slot]).sum();
            crossing.clear();
            for (index, (cage, &mask)) in cages.iter().zip(&masks).enumerate() {
                if u32::from(mask) == cage.empty {
                    total -= cage.left;
                } else if mask != 0 {
                    crossing.push((index, u32::from(mask)));
                }
            }
            let uncaged_count = union.slots().map(|slot| uncaged_counts[slot]).sum();
            if (1..=MOST_CROSSING).contains(&(crossing.len() + uncaged_count)) {
                all.push(Balance { union, total, uncaged_count, crossing: crossing.clone() });
            }
        }
        Self { position, cages, uncaged, all }
    }

    /// The innies, the outies or the differences of at most so many cells.
    pub(in crate::logic) fn remainders(&self, role: AreaRole, most_cells: usize) -> Vec<Remainder> {
        let mut found: Vec<Remainder> = Vec::new();
        for (index, balance) in self.all.iter().enumerate() {
            let every = (1 << balance.crossing.len()) - 1;
            let has_uncaged = balance.uncaged_count > 0;
            let choices = match role {
                AreaRole::Innies => 0..1,
                AreaRole::Outies if has_uncaged => continue,
                AreaRole::Outies => every..every + 1,
                _ => 1..every + u32::from(has_uncaged),
            };
            for counted in choices {
                let sides =
                    (0..balance.crossing.len()).map(|place| self.side(balance, place, counted));
                let count = sides.map(|(_, mask)| mask.count_ones() as usize).sum::<usize>();
                if count + balance.uncaged_count <= most_cells {
                    let remainder = self.remainder(role, index, counted);
                    // The same cells from fewer houses came first.
                    if found.iter().all(|known| known.area != remainder.area) {
                        found.push(remainder);
                    }
                }
            }
        }
        found
    }

    /// The two parts of each cage that is the only one to cross some border, with several cells on
    /// both sides.
    pub(super) fn splits(&self) -> Vec<[Remainder; 2]> {
        let is_split = |balance: &Balance| {
            (balance.crossing.len(), balance.uncaged_count) == (1, 0)
                && (0..2).all(|counted| self.side(balance, 0, counted).1.count_ones() > 1)
        };
        let parts = |index| {
            [self.remainder(AreaRole::Innies, index, 0), self.remainder(AreaRole::Outies, index, 1)]
        };
        (0..self.all.len()).filter(|&index| is_split(&self.all[index])).map(parts).collect()
    }

    /// A crossing cage, and its cells outside if it is counted, or else inside.
    fn side(&self, balance: &Balance, place: usize, counted: u32) -> (&OpenCage<'a>, u32) {
        let (index, inside) = balance.crossing[place];
        let cage = &self.cages[index];
        (cage, if counted >> place & 1 == 1 { cage.empty & !inside } else { inside })
    }

    fn remainder(&self, role: AreaRole, index: usize, counted: u32) -> Remainder {
        let balance = &self.all[index];
        let (mut innies, mut outies, mut total) = (Vec::new(), Vec::new(), balance.total);
        if balance.uncaged_count > 0 {
            innies.extend(self.cells_of(balance.union) & self.uncaged);
        }
        for place in 0..balance.crossing.len() {
            let (cage, mask) = self.side(balance, place, counted);
            let cells = cells_at(self.position, cage.house, mask);
            if counted >> place & 1 == 1 {
                outies.extend(cells);
                total -= cage.left;
            } else {
                innies.extend(cells);
            }
        }
        innies.sort_unstable();
        outies.sort_unstable();
        let area = match role {
            AreaRole::Outies => Area::new(role, outies, Some(-total)),
            _ => Area { against: outies, ..Area::new(role, innies, Some(total)) },
        };
        Remainder { area, balance: index, counted }
    }

    fn cells_of(&self, union: Union) -> CellSet {
        let geometry = self.position.geometry();
        union.houses(geometry).fold(CellSet::EMPTY, |all, house| all | *geometry.house_set(house))
    }

    /// The step with the remainder, and all that its total follows from, as evidence.
    pub(in crate::logic) fn shown_in(&self, mut step: Step, remainder: &Remainder) -> Step {
        let (position, balance) = (self.position, &self.all[remainder.balance]);
        let inside = self.cells_of(balance.union);
        let crossing = |cage: &Rule| {
            balance.crossing.iter().position(|&(index, _)| self.cages[index].rule == cage)
        };
        let is_inside = |&cell: &Cell| inside.contains(cell);
        let is_empty = |cell: &&Cell| position.value(**cell).is_none();
        let open = self.cages.iter().map(|cage| cage.rule).filter(|&cage| match crossing(cage) {
            Some(place) => remainder.counted >> place & 1 == 1,
            None => cage.cells().iter().filter(is_empty).all(is_inside),
        });
        // One total is less to add up than the digits of a full cage.
        let full = position.rules().cages().iter().filter(|cage| {
            cage.number().is_some()
                && cage.cells().iter().all(|cell| is_inside(cell) && !is_empty(&cell))
        });
        // How often each cell is in the houses, less how often in the counted cages.
        let mut surplus: Vec<i32> =
            position.size().cells().map(|cell| is_inside(&cell).into()).collect();
        let whole = balance.union.slots().count() * position.size().digits().sum();
        step.areas.push(Area { total_of_houses: Some(whole as i32), ..remainder.area.clone() });
        for cage in open.chain(full) {
            step.areas.push(Area::of_cage(AreaRole::Counted, cage));
            cage.cells().iter().for_each(|&cell| surplus[position.size().index(cell)] -= 1);
        }
        let unmatched = position.size().cells().zip(surplus).filter(|it| it.1 != 0).map(|it| it.0);
        step.within(HouseRole::Base, balance.union.houses(position.geometry()))
            .showing(Role::Placed, position.placed_among(unmatched))
    }

    /// The same for the parts of a split cage, which is shown as well.
    pub(super) fn split_shown_in(&self, step: Step, [inner, outer]: &[Remainder; 2]) -> Step {
        let mut step = self.shown_in(step, inner);
        step.areas.insert(1, outer.area.clone());
        let (cage, _) = self.side(&self.all[inner.balance], 0, 0);
        step.areas.push(Area::of_cage(AreaRole::Cage, cage.rule));
        let outside = cage.rule.cell_set() - self.cells_of(self.all[inner.balance].union);
        step.within(HouseRole::Cover, [cage.house])
            .showing(Role::Placed, self.position.placed_among(outside))
    }
}
