//! The part of a cell that its marks fill. The styles have the same numbers.

use nonet_core::draw::{Label, mark_at, mark_grid, mark_place};
use nonet_core::grid::{Digit, Size};

/// Its edges, in hundredths of the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkArea {
    size: Size,
    left: usize,
    top: usize,
    right: usize,
    bottom: usize,
}

impl MarkArea {
    /// On a board with cages or quadruples it lies inside an outline and below a total. It does so in every cell,
    /// so that the eye finds a digit at one place all over the board.
    pub fn new(size: Size, is_tight: bool) -> Self {
        match is_tight {
            true => Self { size, left: 12, top: Label::BOTTOM as usize, right: 88, bottom: 88 },
            false => Self { size, left: 5, top: 5, right: 95, bottom: 95 },
        }
    }

    /// The left, top, width and height of a digit's fixed place, in a cell that is so wide.
    pub fn place(self, digit: Digit, cell: usize) -> [usize; 4] {
        let ((rows, cols), (row, col)) = (mark_grid(self.size), mark_place(digit, self.size));
        let width = (self.right - self.left) * cell / cols;
        let height = (self.bottom - self.top) * cell / rows;
        let (left, top) = (self.left * cell + col * width, self.top * cell + row * height);
        [left / 100, top / 100, width / 100, height / 100]
    }

    /// The digit whose place is nearest to these shares of a cell's height and width.
    pub fn digit_at(self, down: f64, across: f64) -> Option<Digit> {
        let within = |share: f64, start: usize, end: usize| {
            ((share * 100.0 - start as f64) / (end - start) as f64).min(0.99)
        };
        let down = within(down, self.top, self.bottom);
        mark_at(down, within(across, self.left, self.right), self.size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tap_on_a_mark_finds_its_digit() {
        for (size, is_tight) in Size::ALL.into_iter().flat_map(|s| [(s, false), (s, true)]) {
            let area = MarkArea::new(size, is_tight);
            for digit in size.digits() {
                let [left, top, width, height] = area.place(digit, 1000).map(|at| at as f64 / 1e3);
                assert_eq!(area.digit_at(top + height / 2.0, left + width / 2.0), Some(digit));
            }
        }
    }
}
