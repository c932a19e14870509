//! A rule in words, for those who cannot see its picture, and for the key to that picture.

use nonet_messages::t;

use super::look::{Ends, Frame, Hatching, Look, Pattern};
use super::{Layout, Rule, RuleKind, Rules};
use crate::grid::{Cell, Size};
use crate::words::all_of;

impl Rules {
    /// What the rules ask, a sentence for each sort of mark.
    pub fn statements(&self) -> Vec<String> {
        self.key().into_iter().map(|(_, statement)| statement).collect()
    }

    /// Each of the [statements](Self::statements), after the first rule that it is true of. Rules
    /// with no mark come first, since nothing else shows them.
    pub fn key(&self) -> Vec<(&Rule, String)> {
        let mut key: Vec<(&Rule, String)> = Vec::new();
        for is_marked in [false, true] {
            for rule in self.list().iter().filter(|rule| rule.kind().is_marked() == is_marked) {
                let statement = rule.statement(self.size());
                if key.iter().all(|(_, known)| *known != statement) {
                    key.push((rule, statement));
                }
            }
        }
        key
    }
}

impl RuleKind {
    /// Whether anything on the grid shows it.
    pub fn is_marked(self) -> bool {
        !matches!(self.look(), Look::Unmarked { .. })
    }

    /// A sentence by which to know its mark without colour, if its statement does not say enough.
    pub fn look_in_words(self) -> Option<String> {
        let look = match self.look() {
            Look::Line { pattern: Pattern::Hollow(_), .. } => "hollow",
            Look::Line { pattern: Pattern::Perforated, .. } => "perforated",
            Look::Line { ends: Ends::Diamonds, .. } => "diamonds",
            Look::Line { ends: Ends::Joined, .. } => "plain",
            Look::Area { hatching: Hatching::Stripes, .. } => "stripes",
            Look::Area { hatching: Hatching::Dots, .. } => "dots",
            Look::Clue(Frame::Bars) => "bars",
            Look::Clue(Frame::Box) => "box",
            _ => return None,
        };
        Some(t!(rule_look, rule = self.noun(), look))
    }
}

impl Rule {
    /// What it is called in a sentence. That is its kind's noun, unless its mark is a letter.
    pub fn noun(&self) -> &'static str {
        self.numeral().unwrap_or(self.kind().noun())
    }

    /// The letter that stands for its number, if it is drawn as one.
    pub fn numeral(&self) -> Option<&'static str> {
        (self.kind().look() == Look::Numeral).then(|| if self.amount() == 5 { "V" } else { "X" })
    }

    /// Its number, if it has a usual one and this is another.
    pub(crate) fn unusual_number(&self, size: Size) -> Option<u16> {
        let usual = self.kind().usual_number(size)?;
        self.number().filter(|&number| number != usual && !self.has_pill())
    }

    /// Whether its number is the length of the circle or pill that it starts from.
    pub fn has_pill(&self) -> bool {
        matches!(self.kind().look(), Look::Line { ends: Ends::Arrow, .. })
    }

    /// The cell's part in it, as a phrase for each time that it touches the cell. There is none for a
    /// cage or a rule of the whole grid.
    pub fn parts_of(&self, cell: Cell, size: Size) -> Vec<String> {
        let cells = self.cells();
        let rule = match self.unusual_number(size) {
            Some(number) => t!(rule_part_numbered, rule = self.noun(), number),
            None => self.noun().to_owned(),
        };
        if matches!(self.kind().look(), Look::Chevrons { .. })
            && size.neighbours(cells[0]).any(|other| other == cell)
        {
            return vec![t!(rule_part_beside, rule, other = seen_from(cell, cells[0]))];
        }
        let part = |place: usize| match self.kind().layout() {
            Layout::Grid => None,
            Layout::Area => matches!(self.kind().look(), Look::Area { .. })
                .then(|| t!(rule_part_area, rule, first = cells[0].in_words())),
            Layout::Cell => Some(rule.clone()),
            Layout::Edge => {
                Some(t!(rule_part_edge, rule, other = seen_from(cell, cells[1 - place])))
            }
            Layout::Corner => {
                Some(t!(rule_part_corner, rule, digits = all_of(self.digits()), place))
            }
            Layout::Line | Layout::Ray => Some(self.part_of_line(&rule, place)),
            Layout::Side | Layout::Slant => {
                let (rows, cols) = self.inward_step(size)?;
                let (total, way) = (self.amount(), way(-rows, -cols));
                Some(t!(rule_part_clue, rule, total, way, place = place + 1, count = cells.len()))
            }
            Layout::Twins => {
                let other = cells[(place + cells.len() / 2) % cells.len()];
                Some(t!(rule_part_twin, rule, other = other.in_words()))
            }
        };
        (0..cells.len()).filter(|&place| cells[place] == cell).filter_map(part).collect()
    }

    fn part_of_line(&self, rule: &str, place: usize) -> String {
        let (cells, pill) = (self.cells(), if self.has_pill() { self.amount() } else { 0 });
        let (count, at) =
            (cells.len() - pill, |other: usize| seen_from(cells[place], cells[other]));
        if place < pill {
            return t!(rule_part_pill, pill, place = place + 1, count, next = at(pill));
        }
        let number = place + 1 - pill;
        match self.kind().look() {
            Look::Line { ends: Ends::Bulb, .. } if place == 0 => {
                t!(rule_part_bulb, rule, count, next = at(1))
            }
            _ if place == 0 => t!(rule_part_first, rule, count, next = at(1)),
            _ if number == count => t!(rule_part_last, rule, count, before = at(place - 1)),
            _ => t!(
                rule_part_line,
                rule,
                number,
                count,
                before = at(place - 1),
                next = at(place + 1)
            ),
        }
    }
}

/// A neighbour by its direction, and any other cell by its place.
fn seen_from(cell: Cell, other: Cell) -> String {
    let rows = other.row() as isize - cell.row() as isize;
    let cols = other.col() as isize - cell.col() as isize;
    if rows.abs().max(cols.abs()) > 1 {
        return other.in_words();
    }
    t!(rule_part_neighbour, way = way(rows, cols))
}

/// The direction of a step, as a point of the compass.
fn way(rows: isize, cols: isize) -> &'static str {
    [["nw", "n", "ne"], ["w", "", "e"], ["sw", "s", "se"]][(rows + 1) as usize][(cols + 1) as usize]
}
