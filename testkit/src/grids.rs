//! Seeded 9×9 grids with no solution, one and many.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::plain;

/// The grids that are cut from each solution.
const PER_SOLUTION: usize = 50;

/// An endless run of lines, the same each time. They have 24 to 50 clues or so, and some have stray
/// digits, of which most clash with no other.
pub fn nine() -> impl Iterator<Item = String> {
    let (mut random, mut solution) = (Random(Pcg32::new(9, 9)), Vec::new());
    let houses = plain::houses(9);
    (0..).map(move |index: usize| {
        if index.is_multiple_of(PER_SOLUTION) {
            solution = random.solution();
        }
        let percent = 30 + random.below(32);
        let keep = |&digit: &u8| if random.below(100) < percent { digit } else { b'.' };
        let mut cells: Vec<u8> = solution.iter().map(keep).collect();
        for _ in 0..random.below(2) * 10 {
            let (cell, digit) = (random.below(81), random.digit());
            let mut peers = houses.iter().filter(|house| house.contains(&cell)).flatten();
            if random.below(100) == 0 || peers.all(|&peer| cells[peer] != digit) {
                cells[cell] = digit;
            }
        }
        line(&cells)
    })
}

struct Random(Pcg32);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn digit(&mut self) -> u8 {
        b'1' + self.below(9) as u8
    }

    /// A full grid, grown from each digit in a random cell.
    fn solution(&mut self) -> Vec<u8> {
        loop {
            let mut cells = [b'.'; 81];
            (b'1'..=b'9').for_each(|digit| cells[self.below(81)] = digit);
            if let Some(found) = plain::solutions(&line(&cells), 1).pop() {
                return found.into_bytes();
            }
        }
    }
}

fn line(cells: &[u8]) -> String {
    cells.iter().copied().map(char::from).collect()
}
