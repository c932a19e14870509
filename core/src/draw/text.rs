//! A grid as lines of text, which show only its thick edges.

use super::borders::{Borders, Direction};
use crate::grid::Cell;

/// A part of a line of text. An output chooses its characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// What a cell holds.
    Cell(Cell),
    /// The edge beside a cell.
    Bar {
        /// Whether it is drawn. If not, it only keeps the columns in line.
        is_thick: bool,
    },
    /// The edge above or below a cell.
    Rule {
        /// The column, whose width it has.
        col: usize,
        /// Whether it is drawn.
        is_thick: bool,
    },
    /// A corner, and whether a thick edge leaves it upwards, downwards, to the left and to the right.
    Corner([bool; 4]),
}

/// One line of text.
#[derive(Clone, Debug)]
pub struct TextLine {
    /// The row whose cells it holds, unless it lies between rows.
    pub row: Option<usize>,
    /// Its parts, from the left.
    pub pieces: Vec<Piece>,
}

impl Borders {
    /// The grid's lines from the top. There is room between two rows, or between two columns, only
    /// if some edge there is thick.
    pub fn text_lines(&self) -> Vec<TextLine> {
        self.lines(false)
    }

    /// The same with room between all rows and columns, so that any two borders line up.
    pub fn spaced_text_lines(&self) -> Vec<TextLine> {
        self.lines(true)
    }

    fn lines(&self, is_spaced: bool) -> Vec<TextLine> {
        let side = self.side();
        let across = |row, col| self.is_thick(row, col, Direction::Across);
        let down = |row, col| self.is_thick(row, col, Direction::Down);
        let has_bars: Vec<bool> =
            (0..=side).map(|col| is_spaced || (0..side).any(|row| down(row, col))).collect();
        let pieces = |between: &dyn Fn(usize) -> Piece, within: &dyn Fn(usize) -> Piece| {
            let mut pieces = Vec::with_capacity(2 * side + 1);
            for (col, has_bars) in has_bars.iter().enumerate() {
                pieces.extend(has_bars.then(|| between(col)));
                pieces.extend((col < side).then(|| within(col)));
            }
            pieces
        };
        let mut lines = Vec::new();
        for row in 0..=side {
            if is_spaced || (0..side).any(|col| across(row, col)) {
                let corner = |col: usize| {
                    let up = row > 0 && down(row - 1, col);
                    let left = col > 0 && across(row, col - 1);
                    Piece::Corner([up, down(row, col), left, across(row, col)])
                };
                let rule = |col| Piece::Rule { col, is_thick: across(row, col) };
                lines.push(TextLine { row: None, pieces: pieces(&corner, &rule) });
            }
            if row < side {
                let bar = |col| Piece::Bar { is_thick: down(row, col) };
                let cell = |col| Piece::Cell(Cell::new(row, col));
                lines.push(TextLine { row: Some(row), pieces: pieces(&bar, &cell) });
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_follows_boxes_of_any_shape() {
        let symbol = |piece: &Piece| match piece {
            Piece::Cell(_) => '.',
            Piece::Bar { is_thick: true } | Piece::Corner([true, true, false, false]) => '|',
            Piece::Rule { is_thick: true, .. } | Piece::Corner([false, false, true, true]) => '-',
            Piece::Corner(_) => '+',
            Piece::Bar { .. } | Piece::Rule { .. } => ' ',
        };
        let lines = Borders::of_letters(concat!("aab", "acb", "ccb")).text_lines();
        let drawn: Vec<String> =
            lines.iter().map(|line| line.pieces.iter().map(symbol).collect()).collect();
        let expected =
            ["+---+-+", "|. .|.|", "| +-+ |", "|.|.|.|", "+-+ | |", "|. .|.|", "+---+-+"];
        assert_eq!(drawn, expected);
    }
}
