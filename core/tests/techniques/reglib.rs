//! Runs the cases of HoDoKu's regression library, `techniques/hodoku_reglib.txt`.
//!
//! A case passes when one step of its family makes all the expected changes. Locked subsets,
//! Siamese fish and dual patterns may take several steps. A `-x` case passes when nothing fires.

use nonet_core::grid::{Candidate, Cell, Digit, DigitSet, Grid, Size};
use nonet_core::logic::{Level, Position, Role, Step, Technique, all_steps};
use nonet_core::solve::Budget;

/// For each code or group of codes: its name, and the ids of our techniques for it. The first two
/// figures of a code are its family.
const CODES: &[(&str, &str, &str)] = &[
    ("0000", "Full house", "full-house"),
    ("0002", "Hidden single", "hidden-single"),
    ("0003", "Naked single", "naked-single"),
    ("0100", "Pointing", "pointing"),
    ("0101", "Claiming", "claiming"),
    ("0110", "Locked pair", "naked-pair pointing claiming"),
    ("0111", "Locked triple", "naked-triple pointing claiming"),
    ("0200", "Naked pair", "naked-pair"),
    ("0201", "Naked triple", "naked-triple"),
    ("0202", "Naked quad", "naked-quad"),
    ("0210", "Hidden pair", "hidden-pair"),
    ("0211", "Hidden triple", "hidden-triple"),
    ("0212", "Hidden quad", "hidden-quad"),
    ("0300", "X-Wing", "x-wing"),
    ("0301", "Swordfish", "swordfish"),
    ("0302", "Jellyfish", "jellyfish"),
    ("0310", "Finned X-Wing", "finned-x-wing"),
    ("0311", "Finned Swordfish", "finned-swordfish"),
    ("0312", "Finned Jellyfish", "finned-jellyfish"),
    ("0320", "Sashimi X-Wing", "sashimi-x-wing"),
    ("0321", "Sashimi Swordfish", "sashimi-swordfish"),
    ("0322", "Sashimi Jellyfish", "sashimi-jellyfish"),
    ("0331", "Franken Swordfish", "franken-swordfish"),
    ("0332", "Franken Jellyfish", "franken-jellyfish"),
    ("0340", "Finned Franken X-Wing", "franken-x-wing"),
    ("0341", "Finned Franken Swordfish", "franken-swordfish"),
    ("0342", "Finned Franken Jellyfish", "franken-jellyfish"),
    ("0362", "Finned mutant Jellyfish", "mutant-jellyfish"),
    ("0363", "Finned mutant Squirmbag", "mutant-x-wing mutant-swordfish mutant-jellyfish"),
    ("0364", "Finned mutant Whale", "mutant-x-wing mutant-swordfish mutant-jellyfish"),
    ("0400", "Skyscraper", "skyscraper"),
    ("0401", "Two-string kite", "two-string-kite"),
    ("0402", "Empty rectangle", "empty-rectangle"),
    ("0403", "Turbot fish", "turbot-fish"),
    ("0404", "Dual two-string kite", "two-string-kite"),
    ("0405", "Dual empty rectangle", "empty-rectangle"),
    ("0500", "Simple colours, trap", "simple-colouring"),
    ("0501", "Simple colours, wrap", "simple-colouring"),
    ("0502", "Multi-colours 1", "multi-colouring"),
    ("0503", "Multi-colours 2", "multi-colouring"),
    ("0600", "Unique rectangle 1", "unique-rectangle-1"),
    ("0601", "Unique rectangle 2", "unique-rectangle-2"),
    ("0602", "Unique rectangle 3", "unique-rectangle-3"),
    ("0603", "Unique rectangle 4", "unique-rectangle-4"),
    ("0604", "Unique rectangle 5", "unique-rectangle-5"),
    ("0605", "Unique rectangle 6", "unique-rectangle-6"),
    ("0606", "Hidden rectangle", "hidden-rectangle"),
    ("0607", "Avoidable rectangle 1", "avoidable-rectangle"),
    ("0608", "Avoidable rectangle 2", "avoidable-rectangle"),
    ("0610", "BUG+1", "bug-plus-one"),
    ("0701", "X-chain", "x-chain"),
    ("0702", "XY-chain", "xy-chain"),
    ("0703", "Remote pair", "remote-pair"),
    ("0706", "Continuous loop", "continuous-loop"),
    ("0707", "Discontinuous loop", "aic"),
    ("0708", "Alternating inference chain", "aic"),
    ("0709", "Grouped continuous loop", "grouped-loop als-loop"),
    ("0710", "Grouped discontinuous loop", "grouped-aic als-aic"),
    ("0711", "Grouped chain", "grouped-aic als-aic"),
    ("0800", "XY-Wing", "xy-wing"),
    ("0801", "XYZ-Wing", "xyz-wing"),
    ("0803", "W-Wing", "w-wing"),
    ("0901", "ALS-XZ", "als-xz"),
    ("0902", "ALS-XY-Wing", "als-xy-wing"),
    ("0903", "ALS chain", "als-chain"),
    ("0904", "Death Blossom", "death-blossom"),
    ("1101", "Sue de Coq", "sue-de-coq"),
    ("1201", "Template set", "template"),
    ("1202", "Template delete", "template"),
];

/// The codes whose cases join the effects of several instances. So do those of five figures.
const JOINT_CODES: [&str; 4] = ["0110", "0111", "0404", "0405"];

/// One line of the library.
pub struct Case {
    /// The line itself.
    pub line: String,
    /// The code, with any variant: `0600-2`.
    pub code: String,
    /// The library's name for the technique.
    pub name: &'static str,
    techniques: Vec<Technique>,
    digits: DigitSet,
    position: Position,
    remove: Vec<Candidate>,
    place: Vec<Candidate>,
}

/// How a case came out, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Failed,
    /// Passed by another technique of the family.
    ByFamily,
    /// Passed by the technique of the same name, which does more than the case lists.
    ByName,
    /// Passed by the technique of the same name, with just the listed changes.
    Exact,
}

/// Every case. Panics if the outside data is not there.
pub fn cases() -> Vec<Case> {
    let lines = nonet_testkit::data::lines("techniques/hodoku_reglib.txt");
    lines.into_iter().map(Case::read).collect()
}

impl Case {
    fn read(line: String) -> Self {
        let fields: Vec<&str> = line.split(':').collect();
        let code = fields[1].to_owned();
        let &(_, name, ids) =
            CODES.iter().find(|row| code.starts_with(row.0)).expect("a known code");
        let mut grid = read_grid(fields[3]);
        triples(fields[4]).iter().for_each(|gone| grid.set_candidate(gone.cell, gone.digit, false));
        Self {
            code,
            name,
            techniques: techniques(ids).collect(),
            digits: fields[2].chars().filter_map(Digit::from_symbol).collect(),
            position: Position::new(grid, true),
            remove: triples(fields[5]),
            place: triples(fields[6]),
            line,
        }
    }

    /// Whether the case says that its technique must not be found.
    pub fn is_negative(&self) -> bool {
        self.code.ends_with("-x")
    }

    /// The level of the case's technique.
    pub fn level(&self) -> Level {
        self.techniques[0].level()
    }

    pub fn run(&self) -> Verdict {
        let mut steps: Vec<Step> = self.techniques.iter().flat_map(|&t| self.steps(t)).collect();
        if self.is_negative() {
            let fires = steps.iter().any(|step| self.digits.is_subset(pattern_digits(step)));
            return if fires { Verdict::Failed } else { Verdict::Exact };
        }
        if self.is_met_by(&steps) {
            steps.retain(|step| {
                within(&step.remove, &self.remove) && within(&step.place, &self.place)
            });
            return if self.is_met_by(&steps) { Verdict::Exact } else { Verdict::ByName };
        }
        let rows = CODES.iter().filter(|row| row.0[..2] == self.code[..2]);
        let mut family: Vec<Technique> = rows.flat_map(|row| techniques(row.2)).collect();
        family.sort_unstable();
        family.dedup();
        for technique in family.into_iter().filter(|t| !self.techniques.contains(t)) {
            steps.extend(self.steps(technique));
            if self.is_met_by(&steps) {
                return Verdict::ByFamily;
            }
        }
        Verdict::Failed
    }

    fn steps(&self, technique: Technique) -> Vec<Step> {
        all_steps(technique, &self.position, &mut Budget::unlimited()).expect("an unlimited budget")
    }

    fn is_met_by(&self, steps: &[Step]) -> bool {
        let is_siamese = self.code.as_bytes().get(4) == Some(&b'1');
        if is_siamese || JOINT_CODES.contains(&&self.code[..4]) {
            return self
                .remove
                .iter()
                .all(|gone| steps.iter().any(|step| step.remove.contains(gone)));
        }
        steps
            .iter()
            .any(|step| within(&self.remove, &step.remove) && within(&self.place, &step.place))
    }
}

fn techniques(ids: &str) -> impl Iterator<Item = Technique> {
    ids.split(' ').map(|id| id.parse().expect("one of our techniques"))
}

fn within(some: &[Candidate], all: &[Candidate]) -> bool {
    some.iter().all(|candidate| all.contains(candidate))
}

fn pattern_digits(step: &Step) -> DigitSet {
    let pattern = step.candidates.iter().filter(|shown| shown.role == Role::Pattern);
    pattern.map(|shown| shown.item.digit).collect()
}

/// A `+` before a digit says that it was solved, not given.
fn read_grid(text: &str) -> Grid {
    let mut grid = Grid::empty(Size::NINE);
    let symbols = text.char_indices().filter(|&(_, symbol)| symbol != '+');
    for (cell, (at, symbol)) in Size::NINE.cells().zip(symbols) {
        match Digit::from_symbol(symbol) {
            Some(digit) if text[..at].ends_with('+') => grid.place(cell, digit),
            Some(digit) => grid.give(cell, digit),
            None => {}
        }
    }
    grid
}

/// Candidates written as digit, row and column: `436 512`.
fn triples(text: &str) -> Vec<Candidate> {
    let read = |triple: &str| {
        let number: usize = triple.parse().ok()?;
        Some(Cell::numbered(number / 10 % 10, number % 10)?.with(Digit::new(number / 100)?))
    };
    text.split_whitespace().map(|triple| read(triple).expect("three figures")).collect()
}
