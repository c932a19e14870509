//! Chains in Eureka notation, as forums write them: `(5)r1c2=(5)r1c7-(5=3)r2c8-(3)r2c1`.
//!
//! `=` is a strong link and `-` a weak one. Eureka has no form for a net, so a link with several
//! premises starts a line of its own, with those in square brackets.

use nonet_messages::t;

use crate::grid::{Candidate, Cell, CellSet, DigitSet, Symbols};
use crate::logic::{Branch, Claim, Reason, Step};

impl Step {
    /// Its links and its effect in Eureka notation, on one line or more. `None` if it has no links.
    pub fn eureka(&self, symbols: Symbols) -> Option<String> {
        let lines = lines_of(self, symbols);
        (!self.branches.is_empty()).then(|| lines.join("\n"))
    }
}

/// The last line ends with the effect.
fn lines_of(step: &Step, symbols: Symbols) -> Vec<String> {
    let mut lines: Vec<String> =
        step.branches.iter().flat_map(|branch| lines_of_branch(branch, symbols)).collect();
    let mut effects: Vec<String> =
        step.place.iter().map(|c| format!("{}={}", c.cell, symbols.show(c.digit))).collect();
    for digit in step.remove.iter().map(|gone| gone.digit).collect::<DigitSet>() {
        let cells = step.remove.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell);
        effects.push(format!("{}<>{}", group(cells), symbols.show(digit)));
    }
    if let Some(last) = lines.last_mut() {
        *last = format!("{last} => {}", effects.join(", "));
    }
    lines
}

fn lines_of_branch(branch: &Branch, symbols: Symbols) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), Line::from(&branch.suppose, symbols));
    let mut last = &branch.suppose;
    for link in &branch.links {
        if link.from != std::slice::from_ref(last) || matches!(link.reason, Reason::Step(_)) {
            lines.extend(line.finished());
            line = Line::from_all(&link.from, symbols);
        }
        let sign = if link.to.holds { '=' } else { '-' };
        match &link.reason {
            Reason::Cell(cell) => line.add_within(&[*cell], sign, &link.to, symbols),
            Reason::Set(cells) => line.add_within(cells, sign, &link.to, symbols),
            Reason::House { .. } => line.add(sign, &link.to, symbols),
            Reason::Step(inner) => {
                lines.extend(lines_of(inner, symbols).iter().map(|inner| format!("  {inner}")));
                line.add(sign, &link.to, symbols);
            }
        }
        last = &link.to;
    }
    lines.extend(line.finished());
    lines
}

/// A line that is being written. Its last node stays apart, since a link inside that node's cells
/// joins it: `(5)r2c8` becomes `(5=3)r2c8`.
struct Line {
    text: String,
    /// The digits and the cells of the last node.
    node: Option<(String, Vec<Cell>)>,
    has_link: bool,
}

impl Line {
    fn from(claim: &Claim, symbols: Symbols) -> Self {
        Self { text: String::new(), node: Some(node(&claim.candidates, symbols)), has_link: false }
    }

    fn from_all(claims: &[Claim], symbols: Symbols) -> Self {
        if let [claim] = claims {
            return Self::from(claim, symbols);
        }
        let nodes: Vec<String> =
            claims.iter().map(|it| written(node(&it.candidates, symbols))).collect();
        Self { text: format!("[{}]", nodes.join(", ")), node: None, has_link: false }
    }

    fn add(&mut self, sign: char, to: &Claim, symbols: Symbols) {
        self.text.extend(self.node.take().map(written));
        self.text.push(sign);
        match to.candidates.is_empty() {
            true => self.text.push_str(t!(link_eureka_contradiction)),
            false => self.node = Some(node(&to.candidates, symbols)),
        }
        self.has_link = true;
    }

    fn add_within(&mut self, within: &[Cell], sign: char, to: &Claim, symbols: Symbols) {
        match &mut self.node {
            // A node that holds a link already takes another only in the very same cells.
            Some((digits, cells))
                if !to.candidates.is_empty()
                    && (cells == within || !digits.contains(['=', '-'])) =>
            {
                *digits = format!("{digits}{sign}{}", node(&to.candidates, symbols).0);
                (*cells, self.has_link) = (within.to_vec(), true);
            }
            _ => self.add(sign, to, symbols),
        }
    }

    fn finished(mut self) -> Option<String> {
        self.text.extend(self.node.map(written));
        self.has_link.then_some(self.text)
    }
}

fn node(candidates: &[Candidate], symbols: Symbols) -> (String, Vec<Cell>) {
    let digits: DigitSet = candidates.iter().map(|candidate| candidate.digit).collect();
    let digits: Vec<String> = digits.iter().map(|digit| symbols.show(digit)).collect();
    (digits.join("|"), candidates.iter().map(|candidate| candidate.cell).collect())
}

fn written((digits, cells): (String, Vec<Cell>)) -> String {
    format!("({digits}){}", group(cells))
}

/// `r1c23` or `r12c3` for cells of one line, and otherwise a list: `r1c2,r2c3`. Past the ninth line,
/// numbers cannot be run together, so those cells are listed too.
fn group(cells: impl IntoIterator<Item = Cell>) -> String {
    let cells: Vec<Cell> = cells.into_iter().collect::<CellSet>().iter().collect();
    let numbers = |of: fn(Cell) -> usize| {
        let mut numbers: Vec<String> =
            cells.iter().map(|&cell| (of(cell) + 1).to_string()).collect();
        numbers.dedup();
        numbers.concat()
    };
    let (rows, columns) = (numbers(Cell::row), numbers(Cell::col));
    if rows.len().min(columns.len()) == 1 && cells.iter().all(|c| c.row().max(c.col()) < 9) {
        return format!("r{rows}c{columns}");
    }
    cells.iter().map(Cell::to_string).collect::<Vec<String>>().join(",")
}
