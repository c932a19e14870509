//! The positions of HoDoKu's regression library, as the checker needs them.

use nonet_core::grid::{Candidate, Cell, Digit, Size};
use nonet_testkit::data;

use crate::Audit;

/// The fields of one line.
pub struct Case(Vec<String>);

pub fn cases() -> Vec<Case> {
    let read = |line: String| Case(line.split(':').map(str::to_owned).collect());
    data::lines("techniques/hodoku_reglib.txt").into_iter().map(read).collect()
}

impl Case {
    pub fn code(&self) -> &str {
        &self.0[1]
    }

    /// The position, in which `+` marks a digit that is no given.
    pub fn audit(&self) -> Audit {
        let (mut givens, mut placed) = (String::new(), Vec::new());
        for (part, text) in self.0[3].split('+').enumerate() {
            let (solved, rest) = text.split_at(part.min(1));
            for digit in solved.chars().filter_map(Digit::from_symbol) {
                placed.push(Size::NINE.cell(givens.len()).with(digit));
                givens.push('.');
            }
            givens.push_str(rest);
        }
        let mut audit = Audit::new(&givens);
        audit.apply(&self.candidates(4), &placed);
        audit
    }

    pub fn eliminations(&self) -> Vec<Candidate> {
        self.candidates(5)
    }

    /// How many links the case's chain has.
    pub fn length(&self) -> usize {
        self.0[7].trim().parse().expect("a chain's case")
    }

    fn candidates(&self, field: usize) -> Vec<Candidate> {
        let read = |triple: &str| {
            let [digit, row, col] = [0, 1, 2].map(|at| usize::from(triple.as_bytes()[at] - b'1'));
            Cell::new(row, col).with(Digit::from_index(digit))
        };
        self.0[field].split_whitespace().map(read).collect()
    }
}
