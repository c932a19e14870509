//! Decides whether one equation over cells is a linear combination of others.

use super::layout::Layout;
use super::step::Cell;

/// A coefficient for each cell in row order, and then the total.
#[derive(Clone, PartialEq)]
pub(super) struct Equation(Vec<i64>);

impl Equation {
    /// That `cells`, less `against`, add to `total`. A cell counts as often as it is listed.
    pub(super) fn new(layout: &Layout, cells: &[Cell], against: &[Cell], total: i64) -> Self {
        let mut terms: Vec<i64> = vec![0; layout.side * layout.side];
        cells.iter().for_each(|&cell| terms[layout.index(cell)] += 1);
        against.iter().for_each(|&cell| terms[layout.index(cell)] -= 1);
        terms.push(total);
        Self(terms)
    }

    /// Gaussian elimination, in whole numbers so that it is exact.
    pub(super) fn follows_from(self, known: Vec<Self>) -> bool {
        let mut basis: Vec<(usize, Self)> = Vec::new();
        for equation in known {
            let reduced: Self = equation.reduced_by(&basis);
            if let Some(pivot) = reduced.0.iter().position(|&term| term != 0) {
                basis.push((pivot, reduced));
            }
        }
        self.reduced_by(&basis).0.iter().all(|&term| term == 0)
    }

    /// Clears the term at each pivot. An equation of the basis is zero at all earlier pivots.
    fn reduced_by(mut self, basis: &[(usize, Self)]) -> Self {
        for (pivot, other) in basis {
            let (own_factor, other_factor) = (other.0[*pivot], self.0[*pivot]);
            if other_factor == 0 {
                continue;
            }
            for (term, other_term) in self.0.iter_mut().zip(&other.0) {
                *term = *term * own_factor - other_term * other_factor;
            }
            // Without this division the terms would soon overflow.
            let divisor: i64 = self.0.iter().fold(0, |divisor, &term| gcd(term, divisor)).max(1);
            self.0.iter_mut().for_each(|term| *term /= divisor);
        }
        self
    }
}

fn gcd(one: i64, other: i64) -> i64 {
    if other == 0 { one.abs() } else { gcd(other, one % other) }
}
