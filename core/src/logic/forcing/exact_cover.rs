//! A position as an exact cover matrix: numbered candidates, and rules that each need exactly one
//! of their candidates to be true. Nets can then treat cells and houses alike.
//!
//! A digit in a cage is a rule too, but needs at most one of its candidates.

use std::ops::Not;

use crate::grid::{Candidate, Cell, Digit, Geometry, Grid, House, Rules, Size};
use crate::logic::{Reason, Step, Technique};

/// The candidates of a position, and the rules that tie them together.
#[derive(Clone, Debug)]
pub(crate) struct ExactCover {
    puzzle_rules: Rules,
    candidates: Vec<Candidate>,
    rules_by_node: RulesByNode,
    /// The rules before this one are exact, and the rest are those of cages.
    exact_count: usize,
    /// The candidates in play. A narrowed matrix keeps the numbers of those that are not.
    nodes: Vec<Node>,
    /// Where each rule's run of `members` starts.
    starts: Vec<u32>,
    members: Vec<Node>,
}

/// A run of rules for each node.
#[derive(Clone, Debug)]
struct RulesByNode {
    /// Empty in a classic puzzle, where every run has four. Ratings are slower if they look it up.
    starts: Vec<u32>,
    rules: Vec<Rule>,
}

impl RulesByNode {
    #[inline]
    fn of(&self, node: Node) -> &[Rule] {
        match self.starts.get(node.index()..node.index() + 2) {
            Some(&[start, end]) => &self.rules[start as usize..end as usize],
            _ => self.four_of(node),
        }
    }

    #[inline]
    fn four_of(&self, node: Node) -> &[Rule; 4] {
        &self.rules.as_chunks().0[node.index()]
    }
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
        let geometry = grid.geometry();
        let (mut starts, has_rules) = (Vec::new(), !grid.rules().is_classic());
        let mut rules = Vec::with_capacity(4 * candidates.len());
        for &candidate in &candidates {
            starts.extend(has_rules.then_some(rules.len() as u32));
            Rule::each_of(candidate, size, geometry, |rule| rules.push(rule));
        }
        starts.extend(has_rules.then_some(rules.len() as u32));
        let rules_by_node = RulesByNode { starts, rules };
        let nodes = (0..candidates.len() as u16).map(Node).collect();
        let matrix = Self::index(grid.rules().clone(), candidates, rules_by_node, nodes);

        let mut placed = vec![0; matrix.starts.len()];
        for value in grid.filled() {
            Rule::each_of(value, size, geometry, |rule| placed[rule.index()] += 1);
        }
        let is_kept =
            |rule: Rule| placed[rule.index()] == u8::from(matrix.members(rule).is_empty());
        matrix.rules().all(is_kept).then_some(matrix)
    }

    /// The same matrix with only some of its candidates in play.
    pub(crate) fn narrowed(&self, keep: impl Fn(Node) -> bool) -> Self {
        let nodes = self.nodes.iter().copied().filter(|&node| keep(node)).collect();
        Self::index(
            self.puzzle_rules.clone(),
            self.candidates.clone(),
            self.rules_by_node.clone(),
            nodes,
        )
    }

    fn index(
        puzzle_rules: Rules,
        candidates: Vec<Candidate>,
        rules_by_node: RulesByNode,
        nodes: Vec<Node>,
    ) -> Self {
        let (size, geometry) = (puzzle_rules.size(), puzzle_rules.geometry());
        let count_with = |groups: &[House]| size.cell_count() + groups.len() * size.get();
        let exact_count = count_with(geometry.houses());
        let mut starts = vec![0_u32; count_with(geometry.groups()) + 1];
        for &node in &nodes {
            rules_by_node.of(node).iter().for_each(|rule| starts[rule.index()] += 1);
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut members = vec![Node(0); total as usize];
        for &node in nodes.iter().rev() {
            for rule in rules_by_node.of(node) {
                starts[rule.index()] -= 1;
                members[starts[rule.index()] as usize] = node;
            }
        }
        Self { puzzle_rules, candidates, rules_by_node, exact_count, nodes, starts, members }
    }

    pub(crate) fn size(&self) -> Size {
        self.puzzle_rules.size()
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

    /// Every exact rule, the cells first. One that a placed digit has met has no members.
    pub(crate) fn rules(&self) -> impl Iterator<Item = Rule> + Clone + use<> {
        (0..self.exact_count as u16).map(Rule)
    }

    /// The rules of the cages, which follow the exact ones.
    pub(super) fn cage_rules(&self) -> impl Iterator<Item = Rule> + use<> {
        (self.exact_count as u16..self.starts.len() as u16 - 1).map(Rule)
    }

    /// Whether one of the rule's candidates must be true.
    #[inline]
    pub(super) fn is_exact(&self, rule: Rule) -> bool {
        rule.index() < self.exact_count
    }

    pub(super) fn rule_of_cell(&self, cell: Cell) -> Rule {
        Rule(self.size().index(cell) as u16)
    }

    /// A step of this technique with nothing in it yet.
    pub(super) fn blank_step(&self, technique: Technique) -> Step {
        Step { under_rules: !self.puzzle_rules.is_classic(), ..Step::new(technique) }
    }

    /// The candidate's cell, then its digit in its box, its row, its column and any other groups.
    #[inline]
    pub(crate) fn rules_of(&self, node: Node) -> &[Rule] {
        self.rules_by_node.of(node)
    }

    /// The same in a classic puzzle.
    #[inline]
    pub(crate) fn classic_rules_of(&self, node: Node) -> &[Rule; 4] {
        self.rules_by_node.four_of(node)
    }

    /// The candidates that could meet the rule.
    #[inline]
    pub(crate) fn members(&self, rule: Rule) -> &[Node] {
        let [start, end] = [0, 1].map(|next| self.starts[rule.index() + next] as usize);
        &self.members[start..end]
    }

    /// Whether the rule is that of a cell, not of a house.
    #[inline]
    pub(crate) fn is_cell(&self, rule: Rule) -> bool {
        rule.index() < self.size().cell_count()
    }

    /// The rule as evidence.
    pub(super) fn reason(&self, rule: Rule) -> Reason {
        let side = self.size().get();
        let Some(slot) = rule.index().checked_sub(side * side) else {
            return Reason::Cell(self.size().cell(rule.index()));
        };
        let house = self.puzzle_rules.geometry().groups()[slot / side];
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
    fn each_of(candidate: Candidate, size: Size, geometry: &Geometry, mut visit: impl FnMut(Self)) {
        let Candidate { cell, digit } = candidate;
        let ([row, column, block], others) =
            geometry.memberships(cell).split_first_chunk().expect("a cell has three houses");
        visit(Self(size.index(cell) as u16));
        for group in [block, row, column].into_iter().chain(others) {
            let first = size.cell_count() + usize::from(group.slot) * size.get();
            visit(Self((first + digit.index()) as u16));
        }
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
