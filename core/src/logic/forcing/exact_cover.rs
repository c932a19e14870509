//! A position as an exact cover matrix: numbered candidates, and rules that each need exactly one
//! of their candidates to be true. Nets can then treat cells and houses alike.

use std::ops::Not;

use crate::grid::{Candidate, Cell, Digit, Grid, House, HouseKind, Size};
use crate::logic::Reason;

/// The candidates of a position, and the rules that tie them together.
#[derive(Clone, Debug)]
pub(crate) struct ExactCover {
    size: Size,
    candidates: Vec<Candidate>,
    rules_by_node: Vec<[Rule; 4]>,
    /// The candidates in play. A narrowed matrix keeps the numbers of those that are not.
    nodes: Vec<Node>,
    /// Where each rule's run of `members` starts.
    starts: Vec<u16>,
    members: Vec<Node>,
}

/// A candidate, by its number in an [`ExactCover`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Node(pub u16);

/// A cell, or a digit in a house. Exactly one of its candidates is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rule(u16);

/// That a candidate is on (true) or off (false).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Statement(u16);

impl ExactCover {
    /// `None` if the grid already breaks a rule, so that there is nothing to suppose.
    pub(crate) fn new(grid: &Grid) -> Option<Self> {
        let size = grid.size();
        let in_cell = |cell: Cell| grid.candidates(cell).iter().map(move |d| cell.with(d));
        let candidates: Vec<Candidate> = size.cells().flat_map(in_cell).collect();
        let rules_by_node = candidates.iter().map(|&c| Rule::all_of(c, size)).collect();
        let nodes = (0..candidates.len() as u16).map(Node).collect();
        let matrix = Self::index(size, candidates, rules_by_node, nodes);

        let mut placed = vec![0; matrix.rule_count()];
        let met = grid.filled().flat_map(|value| Rule::all_of(value, size));
        met.for_each(|rule| placed[rule.index()] += 1);
        let is_kept =
            |rule: Rule| placed[rule.index()] == u8::from(matrix.members(rule).is_empty());
        matrix.rules().all(is_kept).then_some(matrix)
    }

    /// The same matrix with only some of its candidates in play.
    pub(crate) fn narrowed(&self, keep: impl Fn(Node) -> bool) -> Self {
        let nodes = self.nodes.iter().copied().filter(|&node| keep(node)).collect();
        Self::index(self.size, self.candidates.clone(), self.rules_by_node.clone(), nodes)
    }

    fn index(
        size: Size,
        candidates: Vec<Candidate>,
        rules_by_node: Vec<[Rule; 4]>,
        nodes: Vec<Node>,
    ) -> Self {
        let mut starts = vec![0; 4 * size.cell_count() + 1];
        for node in &nodes {
            rules_by_node[node.index()].iter().for_each(|rule| starts[rule.index()] += 1);
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut members = vec![Node(0); usize::from(total)];
        for &node in nodes.iter().rev() {
            for rule in rules_by_node[node.index()] {
                starts[rule.index()] -= 1;
                members[usize::from(starts[rule.index()])] = node;
            }
        }
        Self { size, candidates, rules_by_node, nodes, starts, members }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The candidates in play, in row order.
    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The length of a table with a place for every node.
    pub(crate) fn node_count(&self) -> usize {
        self.candidates.len()
    }

    #[inline]
    pub(crate) fn candidate(&self, node: Node) -> Candidate {
        self.candidates[node.index()]
    }

    /// Every rule, the cells first. One that a placed digit has met has no members.
    pub(crate) fn rules(&self) -> impl Iterator<Item = Rule> + Clone + use<> {
        (0..self.rule_count() as u16).map(Rule)
    }

    fn rule_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The candidate's cell, then its digit in its box, its row and its column.
    #[inline]
    pub(crate) fn rules_of(&self, node: Node) -> &[Rule; 4] {
        &self.rules_by_node[node.index()]
    }

    /// The candidates that could meet the rule.
    #[inline]
    pub(crate) fn members(&self, rule: Rule) -> &[Node] {
        let [start, end] = [0, 1].map(|next| usize::from(self.starts[rule.index() + next]));
        &self.members[start..end]
    }

    /// Whether the rule is that of a cell, not of a house.
    #[inline]
    pub(crate) fn is_cell(&self, rule: Rule) -> bool {
        rule.index() < self.size.cell_count()
    }

    /// The rule as evidence.
    pub(super) fn reason(&self, rule: Rule) -> Reason {
        let side = self.size.get();
        let Some(slot) = rule.index().checked_sub(side * side) else {
            return Reason::Cell(self.size.cell(rule.index()));
        };
        let house = House::new(HouseKind::ALL[slot / side / side], slot / side % side);
        Reason::House { house, digit: Digit::from_index(slot % side) }
    }
}

impl Node {
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    #[inline]
    pub(crate) fn on(self) -> Statement {
        Statement(self.0 << 1 | 1)
    }

    #[inline]
    pub(crate) fn off(self) -> Statement {
        Statement(self.0 << 1)
    }
}

impl Rule {
    #[inline]
    fn all_of(Candidate { cell, digit }: Candidate, size: Size) -> [Self; 4] {
        let [row, column, block] = size
            .houses_of(cell)
            .map(|house| size.cell_count() + size.house_index(house) * size.get() + digit.index());
        [size.index(cell), block, row, column].map(|index| Self(index as u16))
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Statement {
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    #[inline]
    pub(crate) fn node(self) -> Node {
        Node(self.0 >> 1)
    }

    #[inline]
    pub(crate) fn is_on(self) -> bool {
        self.0 & 1 == 1
    }
}

impl Not for Statement {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
