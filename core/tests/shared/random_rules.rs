//! Random puzzles with any kinds of rule. The plain rules say which marks fit a grid.

use nonet_core::grid::{Cell, Digit, Layout, Puzzle, Rule, RuleKind, Rules, Size};
use nonet_core::solve::{Budget, Solutions, puzzle_solutions};
use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::plain_rules::plain_rules;

/// Each negative rule, and the marks that exempt an edge from it.
const NEGATIVES: [(RuleKind, &[RuleKind]); 3] = [
    (RuleKind::NonConsecutive, &[RuleKind::WhiteDot]),
    (RuleKind::NegativeRatio, &[RuleKind::BlackDot]),
    (RuleKind::NegativeXv, &[RuleKind::Xv]),
];

/// A full grid, and rules that it keeps.
pub struct RandomSetter {
    random: Pcg32,
    size: Size,
    solution: Vec<Digit>,
    list: Vec<Rule>,
}

impl RandomSetter {
    /// Up to `most` rules of each kind. A kind is left out if no grid is soon found for it.
    pub fn new(seed: usize, side: usize, kinds: &[RuleKind], most: usize) -> Self {
        let (random, size) = (Pcg32::new(seed as u64, 0), Size::new(side).unwrap());
        let mut setter = Self { random, size, solution: Vec::new(), list: Vec::new() };
        setter.refill(None);
        // The rules that choose the grid come before the marks that are read from it.
        let mut marked: Vec<RuleKind> = Vec::new();
        for &kind in kinds {
            let may_be_bare = kind == RuleKind::NonConsecutive && setter.below(2) == 0;
            if kind.layout() == Layout::Grid && (may_be_bare || marks_of(kind).is_empty()) {
                setter.refill(Some(Rule::new(kind, [])));
            } else {
                marked.push(kind);
            }
        }
        marked.sort();
        marked.dedup();
        for kind in marked {
            match kind.layout() {
                _ if kind == RuleKind::Region => setter.add_regions(),
                Layout::Grid => setter.add_negative(kind),
                _ => (0..=setter.below(most)).for_each(|_| setter.add_mark(kind)),
            }
        }
        setter
    }

    /// The rules, with about `share` percent of the grid given.
    pub fn puzzle(&mut self, share: usize) -> Puzzle {
        let mut puzzle = Puzzle::blank(Rules::new(self.size, self.list.clone()).unwrap());
        for (cell, digit) in self.size.cells().zip(self.solution.clone()) {
            puzzle.set_given(cell, (self.below(100) < share).then_some(digit));
        }
        puzzle
    }

    /// Adds a rule of this kind without a look at the grid, which is likely to break it.
    pub fn add_blindly(&mut self, kind: RuleKind) {
        let mut tries = (0..100).map(|_| (self.any_rule(kind), self.list.clone(), self.size));
        let is_valid = |(rule, list, size): &(Rule, Vec<Rule>, Size)| {
            Rules::new(*size, list.iter().chain([rule]).cloned()).is_ok()
        };
        let found = tries.find(is_valid);
        self.list.extend(found.map(|(rule, ..)| rule));
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    /// Takes a new grid that also keeps this rule.
    fn refill(&mut self, rule: Option<Rule>) {
        let list: Vec<Rule> = self.list.iter().cloned().chain(rule).collect();
        let Ok(rules) = Rules::new(self.size, list.clone()) else { return };
        for _ in 0..20 {
            let mut puzzle = Puzzle::blank(rules.clone());
            for _ in 0..self.size.get() / 2 {
                puzzle.set_given(self.any_cell(), Some(self.any_digit()));
            }
            match puzzle_solutions(&puzzle, &mut Budget::new(Budget::SECOND / 20)) {
                Solutions::Unique(grid) | Solutions::Multiple(grid, _) => {
                    self.solution = grid.values().iter().flatten().copied().collect();
                    self.list = list;
                    return;
                }
                Solutions::Undecided if !self.solution.is_empty() => return,
                Solutions::Undecided | Solutions::None => {}
            }
        }
    }

    /// The boxes, after equal digits that lie close have changed places. They need not stay connected.
    fn add_regions(&mut self) {
        let size = self.size;
        let box_of = |cell: Cell| {
            cell.row() / size.box_rows() * size.box_rows() + cell.col() / size.box_cols()
        };
        let mut regions: Vec<usize> = size.cells().map(box_of).collect();
        for _ in 0..2 * size.cell_count() {
            let walk: Vec<Cell> = self.walk(4);
            let [first, last] = [walk[0], walk[walk.len() - 1]].map(|cell| size.index(cell));
            if self.solution[first] == self.solution[last] {
                regions.swap(first, last);
            }
        }
        for region in 0..size.get() {
            let cells = size.cells().filter(|&cell| regions[size.index(cell)] == region);
            self.list.push(Rule::region(cells));
        }
    }

    /// Marks every edge that needs it, and then adds the rule.
    fn add_negative(&mut self, kind: RuleKind) {
        let size = self.size;
        for (cell, by) in size.cells().flat_map(|cell| [(cell, (0, 1)), (cell, (1, 0))]) {
            let Some(other) = size.moved(cell, by) else { continue };
            for &mark in marks_of(kind) {
                let numbers = mark.usual_number(size).map_or(vec![5, 10], |number| vec![number]);
                for number in numbers {
                    self.add_if_kept(Rule::new(mark, [cell, other]).with_number(number));
                }
            }
        }
        self.list.push(Rule::new(kind, []));
    }

    fn add_mark(&mut self, kind: RuleKind) {
        for _ in 0..300 {
            let rule: Rule = self.any_rule(kind);
            if self.add_if_kept(rule) {
                return;
            }
        }
    }

    fn add_if_kept(&mut self, rule: Rule) -> bool {
        let regions = self.list.iter().filter(|rule| rule.kind() == RuleKind::Region);
        let Ok(alone) = Rules::new(self.size, regions.chain([&rule]).cloned()) else {
            return false;
        };
        let line: String = self.solution.iter().map(|digit| digit.symbol()).collect();
        let is_kept = plain_rules(&Puzzle::blank(alone)).are_kept_by(&line)
            && Rules::new(self.size, self.list.iter().chain([&rule]).cloned()).is_ok();
        self.list.extend(is_kept.then_some(rule));
        is_kept
    }

    /// A rule whose cells lie roughly as its kind asks. `Rules::new` may refuse it.
    fn any_rule(&mut self, kind: RuleKind) -> Rule {
        let cells: Vec<Cell> = self.any_cells(kind);
        let sum: usize = cells.iter().map(|&cell| self.solution[self.size.index(cell)].get()).sum();
        let number = match kind.numbers(cells.len().max(2), self.size) {
            Some(numbers) if !numbers.is_empty() && self.below(2) == 0 => {
                Some(numbers.start() + self.below(numbers.end() + 1 - numbers.start()))
            }
            _ => (self.below(2) == 0).then_some(sum),
        };
        let digits: Vec<Digit> = (0..=self.below(4)).map(|_| self.any_digit()).collect();
        Rule::new(kind, cells).with_number(number.map(|it| it as u16)).with_digits(digits)
    }

    fn any_cells(&mut self, kind: RuleKind) -> Vec<Cell> {
        let (size, start, length) = (self.size, self.any_cell(), 2 + self.below(7));
        let from_start = |steps: &[(isize, isize)]| -> Vec<Cell> {
            steps.iter().filter_map(|&by| size.moved(start, by)).collect()
        };
        match kind.layout() {
            Layout::Grid => Vec::new(),
            Layout::Cell => vec![start],
            Layout::Edge => from_start(&[(0, 0), [(0, 1), (1, 0)][self.below(2)]]),
            Layout::Corner => from_start(&[(0, 0), (0, 1), (1, 0), (1, 1)]),
            Layout::Area if kind == RuleKind::ExtraRegion => {
                let mut cells: Vec<Cell> = size.cells().collect();
                (1..cells.len()).for_each(|last| cells.swap(last, self.below(last + 1)));
                let holds = |cell: Cell, digit| self.solution[size.index(cell)] == digit;
                let place = |digit| cells.iter().copied().find(|&cell| holds(cell, digit));
                size.digits().iter().filter_map(place).collect()
            }
            Layout::Area | Layout::Ray => self.walk(length),
            Layout::Line => {
                let mut line: Vec<Cell> = self.walk(length.max(3));
                // Some lines close in a loop, and some run back into themselves.
                match self.below(8) {
                    0 | 1 => line.push(line[0]),
                    2 => line.push(line[self.below(line.len())]),
                    _ => {}
                }
                line
            }
            Layout::Twins => {
                let (cells, by) = (self.walk(length / 3 + 1), (self.shift(), self.shift()));
                let copies = cells.iter().filter_map(|&cell| size.moved(cell, by));
                cells.iter().copied().chain(copies).collect()
            }
            Layout::Side | Layout::Slant => {
                let ways = match kind.layout() {
                    Layout::Side => [(0, 1), (0, -1), (1, 0), (-1, 0)],
                    _ => [(1, 1), (1, -1), (-1, 1), (-1, -1)],
                };
                let ((rows, cols), reach) = (ways[self.below(4)], size.get() as isize);
                from_start(&Vec::from_iter((-reach..reach).map(|far| (far * rows, far * cols))))
            }
            other => panic!("there are no random cells for {other:?}"),
        }
    }

    /// Up to so many different cells, each a king's move from the last.
    fn walk(&mut self, length: usize) -> Vec<Cell> {
        let mut cells: Vec<Cell> = vec![self.any_cell()];
        for _ in 0..3 * length {
            let by = (self.below(3) as isize - 1, self.below(3) as isize - 1);
            let next = self.size.moved(cells[cells.len() - 1], by);
            cells.extend(next.filter(|next| !cells.contains(next)));
        }
        cells.truncate(length);
        cells
    }

    fn shift(&mut self) -> isize {
        self.below(self.size.get() + 1) as isize - self.size.get() as isize / 2
    }

    fn any_cell(&mut self) -> Cell {
        let index = self.below(self.size.cell_count());
        self.size.cell(index)
    }

    fn any_digit(&mut self) -> Digit {
        Digit::from_index(self.below(self.size.get()))
    }
}

fn marks_of(kind: RuleKind) -> &'static [RuleKind] {
    NEGATIVES.iter().find(|negative| negative.0 == kind).map_or(&[], |negative| negative.1)
}
