//! The rule in hand: what taps, drags and typing make of it. It goes by the kind's layout alone.

mod aiming;
mod entry;
#[cfg(test)]
mod tests;

use nonet_core::grid::{Cell, Digit, Layout, Rule, RuleError, RuleKind, Rules, Size};

use self::aiming::{are_neighbours, cells_between, shapes_at};
pub use self::entry::{number_choices, takes_number};

/// A rule that is being drawn or changed. It is on the board as soon as it is whole.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    kind: RuleKind,
    /// The puzzle's rules before it was begun.
    before: Rules,
    /// The one of those that it is a change to.
    original: Option<Rule>,
    /// The cell at which it was begun.
    anchor: Cell,
    cells: Vec<Cell>,
    /// How many of the first cells it shares with the rule that it branches from.
    trunk: usize,
    /// Where the copy of a clone's first cell lies.
    copy: Option<Cell>,
    /// The numerals of its number, or its digits, once any have been typed.
    typed: Option<Vec<usize>>,
    /// Its number until one is typed.
    preset: Option<u16>,
    /// Whether a tap goes on with its cells, and does not begin another rule.
    is_open: bool,
}

/// Why a sketch is not a rule yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Cells,
    Number,
    Digits,
    Copy,
    /// A clone's copy would stick out of the grid.
    Room,
    Refused(RuleError),
}

/// Whether the two kinds are drawn with one tool, as whole and short extra regions are.
pub fn are_alike(kind: RuleKind, other: RuleKind) -> bool {
    (kind.noun(), kind.layout()) == (other.noun(), other.layout())
}

impl Sketch {
    /// Begins with a tap, which takes up an area of this kind that is there already.
    pub fn tapped(kind: RuleKind, cell: Cell, rules: &Rules) -> Self {
        match area_at(kind, cell, rules) {
            Some(area) => Self::of(area, rules),
            None => Self::begun(kind, cell, rules),
        }
    }

    /// Begins a new rule. From a cell of a thermometer it is a branch, and from a circle another shaft.
    pub fn begun(kind: RuleKind, cell: Cell, rules: &Rules) -> Self {
        let mut sketch = Self::over(kind, vec![cell], rules);
        if let Some((_, cells)) = shapes_at(kind.layout(), cell, rules.size()).into_iter().next() {
            sketch.cells = cells;
        }
        if kind.layout() == Layout::Ray {
            for rule in rules.of_kind(kind) {
                let Some(place) = rule.cells().iter().position(|&own| own == cell) else {
                    continue;
                };
                let trunk = rule.number().map_or(place + 1, usize::from);
                if place < trunk {
                    (sketch.cells, sketch.trunk) = (rule.cells()[..trunk].to_vec(), trunk);
                    sketch.preset = rule.number();
                    sketch.original = (trunk == rule.cells().len()).then(|| rule.clone());
                }
            }
        }
        sketch
    }

    /// Begins with these cells, of which there must be some.
    pub fn over(kind: RuleKind, cells: Vec<Cell>, rules: &Rules) -> Self {
        Self {
            kind,
            before: rules.clone(),
            original: None,
            anchor: cells[0],
            cells,
            trunk: 1,
            copy: None,
            typed: None,
            preset: None,
            is_open: true,
        }
    }

    /// Takes up one of the rules, to change it. For a clone, that is to move its copy.
    pub fn of(rule: &Rule, rules: &Rules) -> Self {
        let mut sketch = Self::over(rule.kind(), rule.cells().to_vec(), rules);
        (sketch.original, sketch.preset) = (Some(rule.clone()), rule.number());
        if sketch.layout() == Layout::Twins {
            sketch.cells.truncate(rule.cells().len() / 2);
            sketch.is_open = false;
        }
        sketch
    }

    /// Marks and lines come in families, so one starts with the number of the last.
    pub fn following(mut self, last_number: Option<u16>) -> Self {
        if matches!(self.layout(), Layout::Edge | Layout::Line) {
            self.preset = self.preset.or(last_number);
        }
        self
    }

    pub fn kind(&self) -> RuleKind {
        self.kind
    }

    /// The cells that are drawn so far.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Returns whether the tap belongs to this rule. If not, it begins another.
    pub fn tap(&mut self, cell: Cell) -> bool {
        match self.layout() {
            Layout::Twins if self.awaits_copy() => self.copy = Some(cell),
            _ if !self.is_open => return false,
            Layout::Area | Layout::Twins if self.cells.contains(&cell) => {
                self.cells.retain(|&own| own != cell);
            }
            Layout::Area if self.is_whole_region() => return false,
            Layout::Area if area_at(self.kind, cell, &self.others()).is_some() => return false,
            Layout::Area | Layout::Twins => self.cells.push(cell),
            Layout::Line | Layout::Ray if self.cells.last() == Some(&cell) => {
                self.shorten_to(self.cells.len() - 1);
            }
            Layout::Line | Layout::Ray
                if self.ends().iter().any(|&end| are_neighbours(end, cell)) =>
            {
                self.cells.push(cell);
            }
            Layout::Edge if self.cells.len() == 1 => return self.join(cell),
            _ => {
                let shapes = shapes_at(self.layout(), cell, self.size());
                let place = shapes.iter().position(|(_, cells)| *cells == self.cells);
                let Some(place) = place.filter(|_| cell == self.anchor) else { return false };
                self.cells.clone_from(&shapes[(place + 1) % shapes.len()].1);
            }
        }
        true
    }

    /// Whether a drag from this cell goes on with this rule.
    pub fn goes_on_from(&self, cell: Cell) -> bool {
        match self.layout() {
            Layout::Twins => self.is_open && self.cells.contains(&cell) || self.awaits_copy(),
            Layout::Area if self.kind == RuleKind::Region => !self.is_whole_region(),
            Layout::Area => self.cells.contains(&cell),
            Layout::Line | Layout::Ray => self.is_open && self.cells.last() == Some(&cell),
            Layout::Cell => self.cells.last() == Some(&cell),
            _ => false,
        }
    }

    /// Follows the pointer or the cursor from one cell to another.
    pub fn drag(&mut self, from: Cell, to: Cell) {
        // A quick drag skips cells.
        let passed = cells_between(from, to, self.size());
        match self.layout() {
            Layout::Twins if !self.is_open => self.copy = Some(to),
            Layout::Area | Layout::Twins | Layout::Cell => {
                for cell in [from].into_iter().chain(passed) {
                    self.cells.extend((!self.cells.contains(&cell)).then_some(cell));
                }
            }
            Layout::Line | Layout::Ray => {
                for cell in passed {
                    match self.cells[..] {
                        [.., before, _] if before == cell && self.cells.len() > self.trunk => {
                            self.cells.pop();
                        }
                        _ if self.layout() == Layout::Ray && self.cells.contains(&cell) => {}
                        _ => self.cells.push(cell),
                    }
                }
            }
            Layout::Edge => _ = passed.into_iter().any(|cell| self.join(cell)),
            layout => {
                let (rows, cols) = self.anchor.step_to(to);
                let shapes = shapes_at(layout, self.anchor, self.size()).into_iter().rev();
                let nearest = shapes.max_by_key(|(way, _)| way.0 * rows + way.1 * cols);
                self.cells = nearest.map(|(_, cells)| cells).unwrap_or_default();
            }
        }
    }

    /// After a drag, a tap begins another rule, unless this one still lacks cells.
    pub fn end_drag(&mut self) {
        self.is_open = self.rules() == Err(Lack::Cells);
    }

    /// Goes on from a clone's cells to its copy. Returns whether there was that step to take.
    pub fn go_on_to_copy(&mut self) -> bool {
        self.layout() == Layout::Twins
            && !self.cells.is_empty()
            && std::mem::take(&mut self.is_open)
    }

    pub fn awaits_copy(&self) -> bool {
        self.layout() == Layout::Twins && !self.is_open && self.rules().is_err()
    }

    /// Takes back the last of its number or digits, or else its last cell.
    pub fn take_back(&mut self) {
        if !self.take_back_entry() && self.copy.take().is_none() {
            let is_aimed = !shapes_at(self.layout(), self.anchor, self.size()).is_empty();
            self.shorten_to(if is_aimed { 0 } else { self.cells.len().saturating_sub(1) });
            self.is_open = true;
        }
    }

    /// The puzzle's rules with this one.
    pub fn rules(&self) -> Result<Rules, Lack> {
        let (rule, others) = (self.rule()?, self.others());
        let changed = match self.layout() {
            _ if self.kind == RuleKind::Region => others.with_region(rule.cell_set()),
            Layout::Cell => self.with_marks(),
            _ => others.with(rule),
        };
        changed.map_err(|error| match error {
            RuleError::QuadrupleDigits(..) if self.digits().is_empty() => Lack::Digits,
            RuleError::TooMany | RuleError::TooManyCells => Lack::Refused(error),
            _ if self.awaits_number() => Lack::Number,
            _ => Lack::Refused(error),
        })
    }

    /// The rules that the board is to show. `None` keeps the last version that could be accepted.
    pub fn shown_rules(&self) -> Option<Rules> {
        match self.rules() {
            Ok(rules) => Some(rules),
            Err(Lack::Cells) if self.cells.is_empty() => Some(self.others()),
            Err(Lack::Cells | Lack::Copy | Lack::Room) => Some(self.before.clone()),
            Err(Lack::Number | Lack::Digits) if !self.has_entry() => Some(self.before.clone()),
            Err(_) => None,
        }
    }

    /// The rule as it is drawn and typed, which may yet be refused.
    pub fn rule(&self) -> Result<Rule, Lack> {
        let least = match self.layout() {
            _ if self.kind == RuleKind::Region => self.size().get(),
            Layout::Line | Layout::Ray if self.original.is_some() => 2,
            Layout::Line | Layout::Ray | Layout::Edge => self.trunk + 1,
            _ => 1,
        };
        if self.cells.len() < least {
            return Err(Lack::Cells);
        }
        let (mut cells, number) = (self.cells.clone(), self.number());
        match (self.layout(), number) {
            // A pill is read rightwards or downwards, whichever way it was drawn.
            (Layout::Ray, Some(pill)) => cells[..self.cells.len().min(pill.into())].sort_unstable(),
            (Layout::Twins, _) => {
                cells.sort_unstable();
                let by = cells[0].step_to(self.copy.ok_or(Lack::Copy)?);
                let copies = cells.iter().map(|&cell| self.size().moved(cell, by));
                cells.extend(copies.collect::<Option<Vec<Cell>>>().ok_or(Lack::Room)?);
            }
            _ => {}
        }
        Ok(Rule::new(self.kind, cells).with_number(number).with_digits(self.digits()))
    }

    /// The rules with a mark in each cell, or with none if the first cell had one.
    fn with_marks(&self) -> Result<Rules, RuleError> {
        let mut marks = self.cells.iter().map(|&cell| Rule::new(self.kind, [cell]));
        let erases = self.before.list().contains(&Rule::new(self.kind, [self.anchor]));
        marks.try_fold(self.before.clone(), |rules, mark| {
            if erases { Ok(rules.without_rule(&mark)) } else { rules.with(mark) }
        })
    }

    fn others(&self) -> Rules {
        self.original.as_ref().map_or(self.before.clone(), |rule| self.before.without_rule(rule))
    }

    /// The rule that it changes, or whose place it takes.
    fn predecessor(&self) -> Option<&Rule> {
        let drawn = Rule::new(self.kind, self.cells.iter().copied());
        let mut alike = self.before.of_kind(self.kind).iter();
        self.original.as_ref().or(alike.find(|rule| rule.has_place_of(&drawn)))
    }

    fn digits(&self) -> Vec<Digit> {
        match (&self.typed, self.predecessor()) {
            _ if self.layout() != Layout::Corner => Vec::new(),
            (Some(typed), _) => typed.iter().filter_map(|&value| Digit::new(value)).collect(),
            (None, rule) => rule.into_iter().flat_map(Rule::digits).collect(),
        }
    }

    /// The cells from which a line goes on: its last, or any of a pill's.
    fn ends(&self) -> &[Cell] {
        let is_pill = self.layout() == Layout::Ray
            && self.number().is_some_and(|pill| usize::from(pill) == self.cells.len());
        &self.cells[if is_pill { 0 } else { self.cells.len().saturating_sub(1) }..]
    }

    /// Puts a mark on the edge between the first cell and this one, if they share one.
    fn join(&mut self, cell: Cell) -> bool {
        let (rows, cols) = self.anchor.step_to(cell);
        let shares_edge = rows.abs() + cols.abs() == 1;
        if shares_edge {
            self.cells = vec![self.anchor, cell];
        }
        shares_edge
    }

    fn shorten_to(&mut self, count: usize) {
        self.cells.truncate(count);
        self.trunk = self.trunk.min(count).max(1);
    }

    fn is_whole_region(&self) -> bool {
        self.kind == RuleKind::Region && self.cells.len() == self.size().get()
    }

    fn layout(&self) -> Layout {
        self.kind.layout()
    }

    fn size(&self) -> Size {
        self.before.size()
    }
}

/// An area of this kind that holds the cell. Every cell is in some region, so those do not count.
fn area_at(kind: RuleKind, cell: Cell, rules: &Rules) -> Option<&Rule> {
    if kind.layout() != Layout::Area || kind == RuleKind::Region {
        return None;
    }
    rules.list().iter().find(|rule| are_alike(rule.kind(), kind) && rule.cells().contains(&cell))
}

/// The rule that Erase takes from the cell: the one in hand, or one of the tool's kind, or any other.
pub fn rule_to_erase<'a>(
    rules: &'a Rules,
    cell: Cell,
    tool: RuleKind,
    in_hand: Option<&Sketch>,
) -> Option<&'a Rule> {
    let drawn = in_hand.and_then(|sketch| sketch.rule().ok());
    let is_in_hand = |rule: &Rule| drawn.as_ref().is_some_and(|drawn| rule.has_place_of(drawn));
    let is_here = |rule: &Rule| match rule.kind() {
        kind if are_alike(kind, tool) => rule.cells().contains(&cell),
        RuleKind::Region => false,
        kind if kind.layout().is_outside() => rule.cells()[0] == cell,
        _ => rule.cells().contains(&cell),
    };
    let near = rules.list().iter().filter(|rule| is_in_hand(rule) || is_here(rule));
    near.max_by_key(|rule| (is_in_hand(rule), are_alike(rule.kind(), tool)))
}
