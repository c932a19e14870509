//! Facts about a puzzle's line, worked out straight from their definitions.

use crate::plain;

/// The names of the symmetries that the pattern of clues has, without `none`.
pub fn symmetries(line: &str) -> Vec<&'static str> {
    type Pattern = Vec<Vec<bool>>;
    let side = line.len().isqrt();
    let is_clue: Vec<bool> = line.chars().map(|symbol| symbol != '.').collect();
    let rows: Pattern = is_clue.chunks(side).map(<[bool]>::to_vec).collect();
    let upended = |rows: &Pattern| -> Pattern { rows.iter().rev().cloned().collect() };
    let transposed = |rows: &Pattern| -> Pattern {
        (0..side).map(|col| rows.iter().map(|row| row[col]).collect()).collect()
    };
    let turned = |rows: &Pattern| transposed(&upended(rows));
    let half_turned = turned(&turned(&rows));
    let (left_right, top_bottom) = (upended(&half_turned) == rows, upended(&rows) == rows);
    let (diagonal, anti) = (transposed(&rows) == rows, transposed(&half_turned) == rows);
    let all = [
        ("rotate-180", half_turned == rows),
        ("rotate-90", turned(&rows) == rows),
        ("left-right", left_right),
        ("top-bottom", top_bottom),
        ("both-mirrors", left_right && top_bottom),
        ("diagonal", diagonal),
        ("anti-diagonal", anti),
        ("both-diagonals", diagonal && anti),
        ("full", diagonal && left_right),
    ];
    all.into_iter().filter(|&(_, holds)| holds).map(|(name, _)| name).collect()
}

/// The line with only the clues whose cell index passes the test.
pub fn keeping(line: &str, keep: impl Fn(usize) -> bool) -> String {
    line.char_indices().map(|(cell, symbol)| if keep(cell) { symbol } else { '.' }).collect()
}

/// The cell indexes of the clues without which, one at a time, a proper puzzle stays proper.
pub fn redundant_clues(line: &str) -> Vec<usize> {
    let can_go = |&gone: &usize| plain::unique_solution(&keeping(line, |c| c != gone)).is_some();
    (0..line.len()).filter(|&cell| line.as_bytes()[cell] != b'.').filter(can_go).collect()
}

/// The level of a proper puzzle, if it is `hard` or below.
pub fn basic_level(line: &str) -> Option<&'static str> {
    let side = line.len().isqrt();
    let mut marks = Marks {
        side,
        houses: plain::houses(side),
        is_filled: vec![false; line.len()],
        candidates: vec![vec![true; side]; line.len()],
    };
    for (cell, symbol) in line.char_indices() {
        symbol.to_digit(36).into_iter().for_each(|value| marks.place(cell, value as usize - 1));
    }
    let moves: [fn(&mut Marks) -> bool; 4] = [
        |marks| marks.hidden_singles(2 * marks.side),
        |marks| marks.hidden_singles(0),
        |marks| marks.naked_singles() || marks.locked_candidates(),
        |marks| marks.subsets(),
    ];
    ["beginner", "easy", "medium", "hard"].into_iter().enumerate().find_map(|(level, name)| {
        while moves[..=level].iter().any(|make| make(&mut marks)) {}
        marks.is_filled.iter().all(|&filled| filled).then_some(name)
    })
}

/// Pencil marks. Each move says whether it changed anything.
struct Marks {
    side: usize,
    houses: Vec<Vec<usize>>,
    is_filled: Vec<bool>,
    candidates: Vec<Vec<bool>>,
}

impl Marks {
    fn place(&mut self, cell: usize, digit: usize) {
        self.is_filled[cell] = true;
        self.candidates[cell].fill(false);
        for &peer in self.houses.iter().filter(|house| house.contains(&cell)).flatten() {
            self.candidates[peer][digit] = false;
        }
    }

    fn places(&self, house: usize, digit: usize) -> Vec<usize> {
        self.houses[house].iter().copied().filter(|&cell| self.candidates[cell][digit]).collect()
    }

    fn digits(&self, cell: usize) -> Vec<usize> {
        (0..self.side).filter(|&digit| self.candidates[cell][digit]).collect()
    }

    fn houses_and_digits(&self) -> Vec<(usize, usize)> {
        (0..3 * self.side * self.side).map(|both| (both / self.side, both % self.side)).collect()
    }

    /// In the houses from `first_house` on, and in any other that has one empty cell.
    fn hidden_singles(&mut self, first_house: usize) -> bool {
        let mut changed = false;
        for (house, digit) in self.houses_and_digits() {
            let empty = self.houses[house].iter().filter(|&&cell| !self.is_filled[cell]).count();
            if (house >= first_house || empty == 1)
                && let [cell] = self.places(house, digit)[..]
            {
                self.place(cell, digit);
                changed = true;
            }
        }
        changed
    }

    fn naked_singles(&mut self) -> bool {
        let single = (0..self.is_filled.len()).find(|&cell| self.digits(cell).len() == 1);
        single.map(|cell| self.place(cell, self.digits(cell)[0])).is_some()
    }

    fn locked_candidates(&mut self) -> bool {
        let before = self.candidates.clone();
        for (house, digit) in self.houses_and_digits() {
            let places = self.places(house, digit);
            if places.is_empty() {
                continue;
            }
            let covers = |other: &&Vec<usize>| places.iter().all(|cell| other.contains(cell));
            for &cell in self.houses.iter().filter(covers).flatten() {
                self.candidates[cell][digit] &= places.contains(&cell);
            }
        }
        self.candidates != before
    }

    /// Pairs and triples. Choosing an item twice makes a triple a pair.
    fn subsets(&mut self) -> bool {
        let before = self.candidates.clone();
        let side = self.side;
        let choices = (0..side)
            .flat_map(|a| (a + 1..side).flat_map(move |b| (b..side).map(move |c| [a, b, c])));
        for (house, chosen) in choices.flat_map(|chosen| (0..3 * side).map(move |h| (h, chosen))) {
            let cells = self.houses[house].clone();
            let size = if chosen[1] == chosen[2] { 2 } else { 3 };
            if let Some(digits) = union(chosen.map(|item| self.digits(cells[item])), size) {
                for other in (0..side).filter(|item| !chosen.contains(item)) {
                    digits.iter().for_each(|&digit| self.candidates[cells[other]][digit] = false);
                }
            }
            if let Some(places) = union(chosen.map(|digit| self.places(house, digit)), size) {
                for other in (0..side).filter(|digit| !chosen.contains(digit)) {
                    places.iter().for_each(|&cell| self.candidates[cell][other] = false);
                }
            }
        }
        self.candidates != before
    }
}

/// All the items of the lists, if no list is empty and there are just `size` different ones.
fn union(lists: [Vec<usize>; 3], size: usize) -> Option<Vec<usize>> {
    let mut all = lists.concat();
    all.sort_unstable();
    all.dedup();
    (all.len() == size && lists.iter().all(|list| !list.is_empty())).then_some(all)
}
