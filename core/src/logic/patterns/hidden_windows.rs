//! Windoku's hidden windows. The lines through a band of windows hold each digit once more often than
//! those windows do, so the rest of the lines hold each digit once. So do the cells in no such line.

use super::evidence::in_cells;
use crate::grid::{CellSet, Digit, House, HouseKind, RuleKind};
use crate::logic::{Area, AreaRole, HouseRole, Position, Role, Step, Technique};
use crate::solve::{Budget, Undecided};

pub(super) fn find(position: &Position, budget: &mut Budget) -> Result<Vec<Step>, Undecided> {
    budget.spend(6 * position.size().cell_count() as u64)?;
    let mut steps = Vec::new();
    for window in HiddenWindow::all(position) {
        steps.extend(
            position.size().digits().iter().filter_map(|digit| window.step(digit, position)),
        );
    }
    Ok(steps)
}

struct HiddenWindow {
    cells: CellSet,
    /// The lines and the windows that it is the difference of. The last hidden window has none.
    lines: Vec<House>,
    windows: Vec<House>,
}

impl HiddenWindow {
    fn all(position: &Position) -> Vec<Self> {
        let (size, geometry) = (position.size(), position.geometry());
        let cells_of = |houses: &[House]| {
            houses.iter().fold(CellSet::EMPTY, |all, &house| all | *geometry.house_set(house))
        };
        let is_window = |house: &House| house.rule() == Some(RuleKind::Windoku);
        let every: Vec<House> = geometry.extra_houses().iter().copied().filter(is_window).collect();
        let (mut all, mut rest) = (Vec::new(), size.cells().collect::<CellSet>());
        for kind in [HouseKind::Row, HouseKind::Column] {
            for &window in &every {
                let meeting = |houses: &[House], cells: CellSet| -> Vec<House> {
                    houses
                        .iter()
                        .copied()
                        .filter(|&it| geometry.house_set(it).intersects(&cells))
                        .collect()
                };
                let lines = meeting(geometry.houses_of_kind(kind), *geometry.house_set(window));
                let windows = meeting(&every, cells_of(&lines));
                let cells = cells_of(&lines) - cells_of(&windows);
                // At 6×6 the two windows share only some of their columns.
                if windows[0] == window
                    && cells_of(&windows).is_subset(&cells_of(&lines))
                    && cells.len() == size.get()
                {
                    rest -= cells_of(&lines);
                    all.push(Self { cells, lines, windows });
                }
            }
        }
        if rest.len() == size.get() {
            all.push(Self { cells: rest, lines: Vec::new(), windows: Vec::new() });
        }
        all
    }

    fn step(&self, digit: Digit, position: &Position) -> Option<Step> {
        let places = self.cells & *position.cells_with(digit);
        let step = Step::new(Technique::HiddenWindow);
        let mut step = match position.placed_among(self.cells).find(|placed| placed.digit == digit)
        {
            _ if places.is_empty() => return None,
            Some(placed) => step.removing(in_cells(digit, places)).showing(Role::Placed, [placed]),
            None if places.len() == 1 => {
                let empty =
                    (self.cells - places).iter().filter(|&cell| position.value(cell).is_none());
                let blockers: CellSet =
                    empty.filter_map(|cell| position.clashing_peer(cell.with(digit))).collect();
                step.placing(in_cells(digit, places))
                    .showing(Role::Placed, in_cells(digit, blockers))
            }
            None => {
                let cleared =
                    Some(position.seeing_all(digit, places)).filter(|it| !it.is_empty())?;
                step.removing(in_cells(digit, cleared))
                    .showing(Role::Pattern, in_cells(digit, places))
            }
        };
        step.areas.push(Area::new(AreaRole::HiddenWindow, self.cells.iter().collect(), None));
        let step = step.within(HouseRole::Base, self.lines.iter().copied());
        Some(step.within(HouseRole::Cover, self.windows.iter().copied()))
    }
}
