//! The links that chains are made of.
//!
//! A *node* says that a digit lies in certain cells of one house. Two nodes are *weakly* linked
//! when they cannot both be true. A *choice* is some nodes of which at most one can be false, so
//! that any two of them are *strongly* linked.

use super::packed_lists::PackedLists;
use super::sets::{self, Subset};
use crate::grid::{Candidate, Cell, Digit, House, HouseKind};
use crate::logic::bits::indexes;
use crate::logic::patterns::masks::cells_at;
use crate::logic::search_kind::Links;
use crate::logic::{Claim, Position, Reason};
use crate::solve::{Budget, Undecided};

impl Links {
    pub(super) fn joins_digits_of_a_cell(self) -> bool {
        matches!(self, Self::Plain | Self::Grouped | Self::All)
    }
}

/// An index into a graph's nodes. The single candidates come first.
pub(super) type NodeId = u32;

#[derive(Clone, Copy)]
struct Node {
    digit: Digit,
    house: House,
    places: u32,
}

/// Nodes of which at most one can be false.
pub(super) struct Choice {
    pub basis: Basis,
    /// What a link through it adds to the weight of a step.
    pub weight: u32,
    /// Whether it is of the kind that the graph adds to the simpler graphs.
    pub is_special: bool,
    members: std::ops::Range<u32>,
}

/// The rule behind a [`Choice`].
#[derive(Clone, Copy)]
pub(super) enum Basis {
    Cell(Cell),
    House(House),
    Set(Subset),
}

/// A position's nodes and links.
pub(super) struct Graph<'a> {
    pub position: &'a Position,
    pub links: Links,
    pub choices: Vec<Choice>,
    /// How many of the nodes are single candidates.
    pub candidate_count: u32,
    nodes: Vec<Node>,
    /// For each cell, the node of its lowest candidate.
    first_nodes: Vec<NodeId>,
    /// For each house and digit, the nodes of several cells that lie in it, with their masks.
    groups: Vec<Vec<(NodeId, u32)>>,
    members: Vec<NodeId>,
    choices_by_node: PackedLists,
    weak: PackedLists,
}

impl<'a> Graph<'a> {
    pub(super) fn new(
        position: &'a Position,
        links: Links,
        budget: &mut Budget,
    ) -> Result<Self, Undecided> {
        let mut graph = Self::of_candidates(position, links);
        if links != Links::Houses {
            graph.add_sets(budget)?;
        }
        if !matches!(links, Links::Cells | Links::Sets) {
            graph.add_houses();
        }
        budget.spend(3 * graph.members.len() as u64 + 10 * position.size().cell_count() as u64)?;
        let mut pairs = Vec::with_capacity(graph.members.len());
        for (index, choice) in graph.choices.iter().enumerate() {
            pairs.extend(graph.members(choice).iter().map(|&node| (node, index as u32)));
        }
        graph.choices_by_node = PackedLists::new(graph.nodes.len(), &pairs);
        graph.weak = PackedLists::new(graph.nodes.len(), &graph.weak_pairs(budget)?);
        Ok(graph)
    }

    pub(super) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub(super) fn members(&self, choice: &Choice) -> &[NodeId] {
        &self.members[choice.members.start as usize..choice.members.end as usize]
    }

    /// The indexes of the choices that the node belongs to.
    #[inline]
    pub(super) fn choices_of(&self, node: NodeId) -> &[u32] {
        self.choices_by_node.of(node)
    }

    /// The nodes that are false if this one is true, but for links that no chain could use.
    #[inline]
    pub(super) fn weak(&self, node: NodeId) -> &[NodeId] {
        self.weak.of(node)
    }

    /// The single candidates that are false if the node is true.
    pub(super) fn victims(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.weak(node).iter().copied().filter(|&other| other < self.candidate_count)
    }

    #[inline]
    pub(super) fn digit(&self, node: NodeId) -> Digit {
        self.nodes[node as usize].digit
    }

    /// The node of a single candidate.
    #[inline]
    pub(super) fn node_of(&self, Candidate { cell, digit }: Candidate) -> NodeId {
        let lower = self.position.candidates(cell).bits() & ((1 << digit.index()) - 1);
        self.first_nodes[self.position.size().index(cell)] + lower.count_ones()
    }

    /// The candidate that a node below `candidate_count` stands for.
    pub(super) fn candidate(&self, node: NodeId) -> Candidate {
        let Node { digit, house, places } = self.nodes[node as usize];
        Cell::new(house.index(), places.trailing_zeros() as usize).with(digit)
    }

    pub(super) fn cells(&self, node: NodeId) -> impl Iterator<Item = Cell> + Clone + use<'a> {
        let Node { house, places, .. } = self.nodes[node as usize];
        cells_at(self.position, house, places)
    }

    pub(super) fn claim(&self, node: NodeId, holds: bool) -> Claim {
        let candidates = self.cells(node).map(|cell| cell.with(self.digit(node))).collect();
        Claim { candidates, holds }
    }

    /// Why two weakly linked nodes cannot both be true.
    pub(super) fn weak_reason(&self, node: NodeId, other: NodeId) -> Reason {
        let (digit, first) = (self.digit(node), self.cells(node).next());
        let first = first.expect("a node has a cell");
        let cells = self.cells(node).chain(self.cells(other));
        let holds_both = |&house: &House| {
            cells.clone().all(|cell| self.position.geometry().house_set(house).contains(cell))
        };
        match self.position.geometry().groups_of(first).find(holds_both) {
            Some(house) if digit == self.digit(other) => Reason::House { house, digit },
            _ => Reason::Cell(first),
        }
    }

    fn of_candidates(position: &'a Position, links: Links) -> Self {
        let (mut nodes, mut first_nodes) = (Vec::new(), Vec::new());
        for cell in position.size().cells() {
            first_nodes.push(nodes.len() as NodeId);
            let node = |digit| Node { digit, house: cell.row_house(), places: 1 << cell.col() };
            nodes.extend(position.candidates(cell).iter().map(node));
        }
        Self {
            position,
            links,
            choices: Vec::new(),
            candidate_count: nodes.len() as u32,
            nodes,
            first_nodes,
            groups: vec![Vec::new(); position.geometry().groups().len() * position.size().get()],
            members: Vec::new(),
            choices_by_node: PackedLists::default(),
            weak: PackedLists::default(),
        }
    }

    fn add_sets(&mut self, budget: &mut Budget) -> Result<(), Undecided> {
        let position = self.position;
        let has_sets = matches!(self.links, Links::Sets | Links::All);
        let max_cells = if has_sets { sets::max_set_cells(position.size()) } else { 1 };
        for set in sets::almost_locked_sets(position, max_cells, budget)? {
            for digit in set.digits {
                self.add_member(set.house, digit, position.places(set.house, digit) & set.places);
            }
            match set.cells(position).next() {
                Some(cell) if set.len() == 1 && self.links != Links::Sets => {
                    self.end_choice(Basis::Cell(cell), 1, false);
                }
                _ => self.end_choice(Basis::Set(set), 1 + set.weight(position), set.len() > 1),
            }
        }
        Ok(())
    }

    fn add_houses(&mut self) {
        let (position, size) = (self.position, self.position.size());
        let has_groups = matches!(self.links, Links::Grouped | Links::All);
        for &house in position.geometry().houses() {
            let segments = if has_groups { segments(position, house) } else { Vec::new() };
            for digit in size.digits() {
                let places = position.places(house, digit);
                if places.count_ones() == 2 {
                    self.add_halves(house, digit, places & (places - 1));
                    continue;
                }
                for (index, segment) in segments.iter().enumerate() {
                    let (half, rest) = (places & segment, places & !segment);
                    // A split into two whole segments is met twice, and kept the second time.
                    let fits = |(other_index, other): (usize, &u32)| {
                        rest & !other == 0 && (other_index < index || half & other != 0)
                    };
                    if half != 0 && rest != 0 && segments.iter().enumerate().any(fits) {
                        self.add_halves(house, digit, half);
                    }
                }
            }
        }
    }

    fn add_halves(&mut self, house: House, digit: Digit, half: u32) {
        let places = self.position.places(house, digit);
        self.add_member(house, digit, half);
        self.add_member(house, digit, places & !half);
        let is_special = places.count_ones() > 2 && self.links == Links::Grouped;
        self.end_choice(Basis::House(house), 1, is_special);
    }

    fn end_choice(&mut self, basis: Basis, weight: usize, is_special: bool) {
        let start = self.choices.last().map_or(0, |last| last.members.end);
        let members = start..self.members.len() as u32;
        self.choices.push(Choice { basis, weight: weight as u32, is_special, members });
    }

    fn add_member(&mut self, house: House, digit: Digit, places: u32) {
        let first = self.position.geometry().house_cells(house)[places.trailing_zeros() as usize];
        let node = if places.is_power_of_two() {
            self.node_of(first.with(digit))
        } else {
            let known = self.groups[self.slot(house, digit)].iter().find(|group| group.1 == places);
            known
                .map(|group| group.0)
                .unwrap_or_else(|| self.add_group(first, house, digit, places))
        };
        self.members.push(node);
    }

    fn add_group(&mut self, first: Cell, house: House, digit: Digit, places: u32) -> NodeId {
        let (node, geometry) = (self.nodes.len() as NodeId, self.position.geometry());
        self.nodes.push(Node { digit, house, places });
        for home in geometry.groups_of(first) {
            let mask = self.cells(node).try_fold(0, |mask, cell| {
                let own = geometry.memberships(cell).iter().find(|own| own.group == home)?;
                Some(mask | 1 << own.place)
            });
            let slot = self.slot(home, digit);
            self.groups[slot].extend(mask.map(|mask| (node, mask)));
        }
        node
    }

    fn slot(&self, house: House, digit: Digit) -> usize {
        self.position.geometry().slot(house) * self.position.size().get() + digit.index()
    }

    /// Two nodes are weakly linked if they lie apart in one house or cage, or in one cell.
    fn weak_pairs(&self, budget: &mut Budget) -> Result<Vec<(NodeId, NodeId)>, Undecided> {
        let (position, size) = (self.position, self.position.size());
        let mut pairs = Vec::with_capacity(16 * self.nodes.len());
        let mut link_disjoint = |rivals: &[(NodeId, u32)]| {
            for &(node, places) in rivals.iter().filter(|r| !self.choices_of(r.0).is_empty()) {
                for &(other, _) in rivals.iter().filter(|rival| rival.1 & places == 0) {
                    pairs.push((node, other));
                    if self.choices_of(other).is_empty() {
                        pairs.push((other, node));
                    }
                }
            }
            budget.spend((2 + rivals.len() * rivals.len() / 2) as u64)
        };
        let mut rivals = Vec::new();
        for &house in position.geometry().groups() {
            let cells = position.geometry().house_cells(house);
            for digit in size.digits() {
                let rival = |place: usize| (self.node_of(cells[place].with(digit)), 1 << place);
                rivals.clear();
                rivals.extend(indexes(position.places(house, digit)).map(rival));
                rivals.extend(&self.groups[self.slot(house, digit)]);
                link_disjoint(&rivals)?;
            }
        }
        if !self.links.joins_digits_of_a_cell() {
            return Ok(pairs);
        }
        for cell in size.cells() {
            let rival = |digit: Digit| (self.node_of(cell.with(digit)), 1 << digit.index());
            rivals.clear();
            rivals.extend(position.candidates(cell).iter().map(rival));
            link_disjoint(&rivals)?;
        }
        Ok(pairs)
    }
}

/// The masks of the house's overlaps with boxes or, for a box, with lines. Under further rules
/// they are its overlaps with every other group, and its cells that are in none.
fn segments(position: &Position, house: House) -> Vec<u32> {
    let size = position.size();
    if !position.rules().is_classic() {
        let others = position.geometry().groups().iter().filter(|&&other| other != house);
        let overlaps = others.map(|&other| sets::overlap(position, house, other));
        let mut masks: Vec<u32> = overlaps.filter(|mask| mask.count_ones() > 1).collect();
        let alone = masks.iter().fold(size.digits().bits(), |rest, mask| rest & !mask);
        masks.extend(indexes(alone).map(|place| 1 << place));
        return masks;
    }
    let runs =
        |length: usize| (0..size.get()).step_by(length).map(move |at| ((1 << length) - 1) << at);
    match house.kind() {
        HouseKind::Row => runs(size.box_cols()).collect(),
        HouseKind::Column => runs(size.box_rows()).collect(),
        HouseKind::Box => {
            let column: u32 = (0..size.box_rows()).map(|row| 1 << (row * size.box_cols())).sum();
            runs(size.box_cols()).chain((0..size.box_cols()).map(|col| column << col)).collect()
        }
    }
}
