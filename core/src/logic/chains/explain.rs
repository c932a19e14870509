//! The sentences for chains, loops and almost locked sets.
//!
//! Each technique has a full wording and a brief one, for when the cells are too many to name.

use crate::grid::{CellSet, Digit, DigitSet, House};
use crate::logic::search_kind::{ChainSearch, Links};
use crate::logic::words::{Words, list};
use crate::logic::{Branch, Claim, Link, Reason, Role, Step};

/// The most characters that fit a phone's hint panel.
const MAX_LENGTH: usize = 300;
/// The most characters for the list of eliminations. The board shows them in any case.
const MAX_EFFECT_LENGTH: usize = 70;

pub(in crate::logic) fn explain(step: &Step, search: ChainSearch, words: Words) -> String {
    let mut effect = words.effect(step);
    if effect.len() > MAX_EFFECT_LENGTH {
        effect = format!("the {} crossed-out candidates can go", step.remove.len());
    }
    let explainer = ChainExplainer { step, words, effect };
    let wordings = match search {
        ChainSearch::RemotePair => explainer.remote_pair(),
        ChainSearch::SueDeCoq => explainer.sue_de_coq(),
        ChainSearch::AlignedPair => explainer.aligned_pair(),
        ChainSearch::DeathBlossom => explainer.blossom(),
        ChainSearch::TwoSets => explainer.two_sets(),
        ChainSearch::ThreeSets | ChainSearch::Chain(Links::Sets) => explainer.chain_of_sets(),
        ChainSearch::Loop(_) => explainer.closed_loop(),
        ChainSearch::Chain(Links::Houses) => {
            explainer.chain("rows, columns and boxes with only two places for it")
        }
        ChainSearch::Chain(Links::Cells) => explainer.chain("cells with only two candidates"),
        ChainSearch::Chain(Links::Plain | Links::Grouped | Links::All) => {
            explainer.chain("forced moves")
        }
    };
    match wordings {
        Some([full, _]) if full.chars().count() <= MAX_LENGTH => full,
        Some([_, brief]) => brief,
        // A step read from JSON may lack the evidence.
        None => format!("{}.", words.effect(step)),
    }
}

const SPARE: &str = "Each marked set of cells needs all but one of its digits.";

struct ChainExplainer<'a> {
    step: &'a Step,
    words: Words,
    effect: String,
}

/// The cells that play one role, and their digits.
#[derive(Clone, Copy)]
struct CellGroup {
    cells: CellSet,
    digits: DigitSet,
}

impl ChainExplainer<'_> {
    /// `route` names what the chain passes through.
    fn chain(&self, route: &str) -> Option<[String; 2]> {
        let (branch, effect) = (self.step.branches.first()?, &self.effect);
        let (start, end) = ends(branch)?;
        let (denied, held) = (branch.suppose.clause(self.words), end.clause(self.words));
        if start == *end {
            let outcome =
                if self.step.place.is_empty() { format!(", and {effect}") } else { String::new() };
            let turn =
                format!("Suppose {denied}. The chain then leads round to the very opposite.");
            return Some([format!("{turn} So {held}{outcome}."), format!("{turn} So {effect}.")]);
        }
        Some([
            format!(
                "If {denied}, a chain of {route} shows that {held}. Otherwise {}. \
                 Either way, {effect}{}.",
                start.clause(self.words),
                self.shared_house_clause()
            ),
            format!("One end of the chain or the other must be true. Either way, {effect}."),
        ])
    }

    fn closed_loop(&self) -> Option<[String; 2]> {
        let (branch, effect) = (self.step.branches.first()?, &self.effect);
        let (start, other) = (affirmed(&branch.suppose), branch.links.last()?.from.first()?);
        let (start, other) = (start.clause(self.words), other.clause(self.words));
        let opening = "This chain of forced moves closes into a loop, so it can go only two ways";
        let closing = format!("Follow it round either way, and {effect}.");
        Some([
            format!("{opening}: in one {start}, and in the other {other}. {closing}"),
            format!("{opening}. {closing}"),
        ])
    }

    fn remote_pair(&self) -> Option<[String; 2]> {
        let branch = self.step.branches.first()?;
        let cell = |claim: &Claim| claim.candidates.first().map(|candidate| candidate.cell);
        let (first, last) = (cell(&branch.suppose)?, cell(ends(branch)?.1)?);
        let digits = self.group(Role::Set(0))?.digits;
        let (either, both) = (self.words.digits(digits, "or"), self.words.digits(digits, "and"));
        let turns = format!(
            "Each cell of the chain is {either} and differs from the next, so the two digits take \
             turns. Its ends, {first} and {last}, hold {both} between them. So {}",
            self.effect
        );
        Some([format!("{turns}{}.", self.shared_house_clause()), format!("{turns}.")])
    }

    fn two_sets(&self) -> Option<[String; 2]> {
        let (bridges, effect) = (self.bridges()?, &self.effect);
        let logic = match &bridges[..] {
            [(digit, house)] => format!(
                "Only one of the two can have the {digit} of {house}, so the other needs its {}. \
                 Either way, {effect}.",
                self.words.digits(self.removed_digits(), "and")
            ),
            [(first, first_house), (second, second_house)] => format!(
                "Only one can have the {first} of {first_house}, and one the {second} of \
                 {second_house}. So each gets one of those, and all its other digits: {effect}."
            ),
            _ => return None,
        };
        Some([format!("{} {logic}", self.needs_of_sets()), format!("{SPARE} {logic}")])
    }

    fn chain_of_sets(&self) -> Option<[String; 2]> {
        let (sets, bridge) = (self.sets(), self.bridges()?.into_iter().next()?.0);
        let either = self.words.digits(self.removed_digits(), "or");
        let both = self.words.digits(self.removed_digits(), "and");
        let wording = |first: &str, last: &str| {
            format!(
                "{SPARE} If the first{first} lacks its {either}, it takes the {bridge} from the \
                 next, and so on until the last{last} needs its {both}. Either way, {}.",
                self.effect
            )
        };
        let named = |set: &CellGroup| format!(" ({})", list(set.cells, "and"));
        Some([wording(&named(sets.first()?), &named(sets.last()?)), wording("", "")])
    }

    fn blossom(&self) -> Option<[String; 2]> {
        let stem = self.group(Role::Pivot)?;
        let case = |(digit, set): (Digit, CellGroup)| {
            format!("{} from {}", self.words.digit(digit), list(set.cells, "and"))
        };
        let cases: Vec<String> = stem.digits.iter().zip(self.sets()).map(case).collect();
        let wording = |cases: &str| {
            format!(
                "{}, and takes that digit from a marked set{cases}. That set then needs all its \
                 other digits, including {}. Whichever set it is, {}.",
                self.need(stem),
                self.words.digits(self.removed_digits(), "and"),
                self.effect
            )
        };
        Some([wording(&format!(": {}", cases.join("; "))), wording(" that has only one to spare")])
    }

    fn aligned_pair(&self) -> Option<[String; 2]> {
        let gone = self.step.remove.first()?;
        let logic = format!(
            "If {} were {}, then whatever {} is, the pair would take two digits from one set. {} {}.",
            gone.cell,
            self.words.digit(gone.digit),
            self.group(Role::Pivot)?.cells.without(gone.cell).first()?,
            if self.step.remove.len() > 1 { "By this test," } else { "So" },
            self.effect
        );
        Some([format!("{} {logic}", self.needs_of_sets()), format!("{SPARE} {logic}")])
    }

    fn sue_de_coq(&self) -> Option<[String; 2]> {
        let [core, in_line, in_box] =
            [Role::Pivot, Role::Set(0), Role::Set(1)].map(|r| self.group(r));
        let (core, in_line, in_box) = (core?, in_line?, in_box?);
        let (line, block) = (self.step.houses.first()?.item, self.step.houses.get(1)?.item);
        let count = (core.cells | in_line.cells | in_box.cells).len();
        let supply = [
            (in_line.digits, format!("in {line}")),
            (in_box.digits, format!("in {block}")),
            (core.digits - in_line.digits - in_box.digits, "where they cross".to_owned()),
        ];
        let supply = supply.into_iter().filter(|(digits, _)| !digits.is_empty());
        let supply =
            supply.map(|(digits, place)| format!("{} {place}", self.words.digits(digits, "and")));
        let logic = format!(
            "The {count} marked cells have just {count} digits to draw on, each once only: {}. They \
             need them all",
            supply.collect::<Vec<_>>().join("; ")
        );
        let effect = &self.effect;
        Some([
            format!("{logic}, which leaves none for other cells of those houses. So {effect}."),
            format!("{logic}, so {effect}."),
        ])
    }

    /// Why a digit that lies at one end or the other rules out the same digit elsewhere.
    fn shared_house_clause(&self) -> &'static str {
        let cells: CellSet = self.step.remove.iter().map(|gone| gone.cell).collect();
        let is_at = |claim: &Claim| claim.candidates.iter().any(|c| cells.contains(c.cell));
        match self.step.branches.first().and_then(ends) {
            Some((start, end)) if is_at(&start) || is_at(end) => "",
            _ if cells.len() == 1 => ": it shares a row, column or box with each end",
            _ => ": they share a row, column or box with each end",
        }
    }

    fn group(&self, role: Role) -> Option<CellGroup> {
        let shown = || self.step.candidates.iter().filter(|shown| shown.role == role);
        let cells: CellSet = shown().map(|shown| shown.item.cell).collect();
        let digits = shown().map(|shown| shown.item.digit).collect();
        (!cells.is_empty()).then_some(CellGroup { cells, digits })
    }

    fn sets(&self) -> Vec<CellGroup> {
        (0..=u8::MAX).map_while(|number| self.group(Role::Set(number))).collect()
    }

    fn needs_of_sets(&self) -> String {
        let needs: Vec<String> = self.sets().into_iter().map(|set| self.need(set)).collect();
        format!("{}.", needs.join("; "))
    }

    /// `r1c1 is 3 or 4`, or `r1c1 and r1c2 need all but one of 3, 4 and 5`.
    fn need(&self, CellGroup { cells, digits }: CellGroup) -> String {
        let (verb, joiner) =
            if cells.len() == 1 { ("is", "or") } else { ("need all but one of", "and") };
        format!("{} {verb} {}", list(cells, "and"), self.words.digits(digits, joiner))
    }

    /// The digit and the house of each link from one set to the next.
    fn bridges(&self) -> Option<Vec<(String, House)>> {
        let bridge = |link: &Link| match link.reason {
            Reason::House { house, digit } => Some((self.words.digit(digit), house)),
            _ => None,
        };
        Some(self.step.branches.first()?.links.iter().filter_map(bridge).collect())
    }

    fn removed_digits(&self) -> DigitSet {
        self.step.remove.iter().map(|gone| gone.digit).collect()
    }
}

/// The two claims of which an open chain proves at least one.
fn ends(branch: &Branch) -> Option<(Claim, &Claim)> {
    Some((affirmed(&branch.suppose), &branch.links.last()?.to))
}

fn affirmed(claim: &Claim) -> Claim {
    Claim { holds: true, ..claim.clone() }
}
