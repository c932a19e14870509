//! All that the board shows, as plain data that each page builds in its own way.

use nonet_core::grid::{Cell, Grid, House, Size, Symbols};

use super::lines::Arrow;
use super::{Look, Shade};
use crate::input::Selection;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: Size,
    /// In row order.
    pub looks: Vec<Look>,
    pub cursor: Cell,
    pub arrows: Vec<Arrow>,
    /// Whether rows and columns show their numbers, for text that names cells.
    pub is_numbered: bool,
    /// Whether what is shaded and painted is a hint, to which a large board zooms.
    pub shows_hint: bool,
}

impl Scene {
    /// A grid's values, and nothing else.
    pub fn of(grid: &Grid, symbols: Symbols) -> Self {
        let look = |cell| {
            let is_given = grid.is_given(cell);
            Look {
                symbols,
                value: grid.value(cell),
                is_given,
                is_read_only: is_given,
                ..Look::default()
            }
        };
        let size = grid.size();
        let looks = size.cells().map(look).collect();
        let (cursor, arrows) = (Cell::new(0, 0), Vec::new());
        Self { size, looks, cursor, arrows, is_numbered: false, shows_hint: false }
    }

    pub fn look(&self, cell: Cell) -> &Look {
        &self.looks[self.size.index(cell)]
    }

    pub fn at(&mut self, cell: Cell) -> &mut Look {
        &mut self.looks[self.size.index(cell)]
    }

    pub fn select(&mut self, selection: &Selection) {
        self.cursor = selection.cursor;
        self.at(selection.cursor).is_cursor = true;
        selection.cells.iter().for_each(|cell| self.at(cell).is_selected = true);
    }

    pub fn show_candidates(&mut self, grid: &Grid) {
        grid.empty_cells().for_each(|cell| self.at(cell).candidates = grid.candidates(cell));
    }

    pub fn mark_clashes(&mut self, grid: &Grid) {
        grid.clashes().flat_map(|clash| clash.cells).for_each(|cell| self.at(cell).clashes = true);
    }

    pub fn shade_house(&mut self, house: House, shade: Shade) {
        for &cell in self.size.geometry().house_cells(house) {
            self.at(cell).shade = self.at(cell).shade.max(Some(shade));
        }
    }
}
