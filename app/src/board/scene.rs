//! All that the board shows, as plain data that each page builds in its own way.

use nonet_core::draw::has_tight_marks;
use nonet_core::grid::{Breach, Cell, CellSet, Grid, House, Rule, RuleKind, Rules, Size, Symbols};

use super::lines::Arrow;
use super::mark_area::MarkArea;
use super::{Look, Shade};
use crate::input::Selection;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: Size,
    pub rules: Rules,
    /// Where rules are marked as broken.
    pub breaches: Vec<Breach>,
    /// The cells of each cage that a reason speaks of.
    pub lit_cages: Vec<Vec<Cell>>,
    /// The other rules that it speaks of.
    pub lit_rules: Vec<Rule>,
    /// Whether the clues that rules carry are kept from view, as in a pause.
    pub hides_clues: bool,
    /// In row order.
    pub looks: Vec<Look>,
    pub cursor: Cell,
    pub arrows: Vec<Arrow>,
    /// Whether rows and columns show their numbers, for text that names cells.
    pub is_numbered: bool,
    /// Whether what is shaded and painted is a hint, to which a large board zooms.
    pub shows_hint: bool,
    /// The places in the list of the rules that are drawn faintly.
    pub faint_rules: Vec<usize>,
}

impl Scene {
    /// A grid's rules and values, and nothing else.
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
        Self {
            size,
            rules: grid.rules().clone(),
            breaches: Vec::new(),
            lit_cages: Vec::new(),
            lit_rules: Vec::new(),
            hides_clues: false,
            looks: size.cells().map(look).collect(),
            cursor: Cell::new(0, 0),
            arrows: Vec::new(),
            is_numbered: false,
            shows_hint: false,
            faint_rules: Vec::new(),
        }
    }

    pub(super) fn mark_area(&self) -> MarkArea {
        MarkArea::new(self.size, has_tight_marks(&self.rules))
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

    /// Marks repeats, and the rules that are broken otherwise with the digits that break them. Only
    /// what loads late may use it.
    pub fn mark_clashes(&mut self, grid: &Grid) {
        self.mark_repeats(grid);
        self.breaches = grid.breaches();
        let cells = self.breaches.iter().fold(CellSet::EMPTY, |all, breach| all | breach.cells);
        cells.iter().for_each(|cell| self.at(cell).clashes |= grid.value(cell).is_some());
    }

    pub fn mark_repeats(&mut self, grid: &Grid) {
        grid.clashes().flat_map(|clash| clash.cells).for_each(|cell| self.at(cell).clashes = true);
    }

    pub fn shade_house(&mut self, house: House, shade: Shade) {
        let cells = self.rules.geometry().house_cells(house).to_vec();
        self.shade(&cells, shade);
        if house.rule() == Some(RuleKind::Cage) {
            self.lit_cages.push(cells);
        }
    }

    /// A cell keeps the strongest of its shades.
    pub fn shade(&mut self, cells: &[Cell], shade: Shade) {
        for &cell in cells {
            self.at(cell).shade = self.at(cell).shade.max(Some(shade));
        }
    }
}
