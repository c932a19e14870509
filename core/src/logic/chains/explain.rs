//! The sentences for chains, loops and almost locked sets.
//!
//! Each technique has a full wording and a brief one, for when the cells are too many to name.

use crate::grid::{Cell, CellSet, DigitSet};
use crate::logic::words::{Words, list};
use crate::logic::{Branch, Claim, Role, Step, Technique};

/// The most characters that fit a phone's hint panel.
const MAX_LENGTH: usize = 300;
/// The most characters for the list of eliminations. The board shows them in any case.
const MAX_EFFECT_LENGTH: usize = 70;

pub(in crate::logic) fn explain(step: &Step, words: Words) -> String {
    let mut effect = words.effect(step);
    if effect.len() > MAX_EFFECT_LENGTH {
        effect = format!("the {} crossed-out candidates can go", step.remove.len());
    }
    let teller = Teller { step, words, effect };
    let wordings = match step.technique {
        Technique::RemotePair => teller.remote_pair(),
        Technique::SueDeCoq => teller.sue_de_coq(),
        Technique::AlignedPairExclusion => teller.aligned_pair(),
        Technique::DeathBlossom => teller.blossom(),
        Technique::AlsXz => teller.two_sets(),
        Technique::AlsXyWing | Technique::AlsChain => teller.chain_of_sets(),
        Technique::ContinuousLoop | Technique::GroupedLoop | Technique::AlsLoop => teller.ring(),
        _ => teller.chain(),
    };
    match wordings {
        Some([full, _]) if full.chars().count() <= MAX_LENGTH => full,
        Some([_, brief]) => brief,
        // A step read from JSON may lack the evidence.
        None => format!("{}.", words.effect(step)),
    }
}

const SPARE: &str = "Each marked set has one more digit than cells, so it can do without only one.";

struct Teller<'a> {
    step: &'a Step,
    words: Words,
    effect: String,
}

/// The cells that play one role, and their digits.
#[derive(Clone, Copy)]
struct Part {
    cells: CellSet,
    digits: DigitSet,
}

impl Teller<'_> {
    fn chain(&self) -> Option<[String; 2]> {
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
        let route = match self.step.technique {
            Technique::XChain => "houses with only two places for it",
            Technique::XyChain => "cells with only two candidates",
            _ => "forced moves",
        };
        let reason = format!("If {denied}, a chain of {route} shows that {held}.");
        let either = if start.candidates.len() + end.candidates.len() > 2 {
            format!("If not, {}", start.clause(self.words))
        } else {
            format!("So {} or {held}", start.clause(self.words))
        };
        let either = either.replace("If not, ", "Otherwise ");
        Some([
            format!("{reason} {either}. Either way, {effect}{}.", self.sight()),
            format!("One end of the chain or the other must be true. Either way, {effect}."),
        ])
    }

    fn ring(&self) -> Option<[String; 2]> {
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
        let digits = self.part(Role::Set(0))?.digits;
        let (either, both) = (self.words.digits(digits, "or"), self.words.digits(digits, "and"));
        let turns = format!(
            "Each cell of the chain is {either} and differs from the next, so the two digits take \
             turns. Its ends, {first} and {last}, hold {both} between them. So {}",
            self.effect
        );
        Some([format!("{turns}{}.", self.sight()), format!("{turns}.")])
    }

    fn two_sets(&self) -> Option<[String; 2]> {
        let (branch, effect) = (self.step.branches.first()?, &self.effect);
        let bridges = branch.links.iter().filter(|link| !link.to.holds);
        let bridges: DigitSet =
            bridges.flat_map(|link| &link.to.candidates).map(|c| c.digit).collect();
        let logic = if bridges.len() == 1 {
            format!(
                "Only one of them can have the {}, so the other needs its {}. Either way, {effect}.",
                self.words.digits(bridges, "and"),
                self.words.digits(self.removed_digits(), "and")
            )
        } else {
            format!(
                "They cannot both have {}, so one gets each, and both need all their other digits. \
                 So {effect}.",
                list(bridges.iter().map(|digit| self.words.digit(digit)), "or both have")
            )
        };
        let [first, second] = [self.part(Role::Set(0))?, self.part(Role::Set(1))?];
        let (first, second) = (self.described(first), self.described(second));
        Some([
            format!(
                "Two sets can each do without only one of their digits: {first}, and {second}. {logic}"
            ),
            format!("{SPARE} {logic}"),
        ])
    }

    fn chain_of_sets(&self) -> Option<[String; 2]> {
        let (branch, effect) = (self.step.branches.first()?, &self.effect);
        let sets = self.sets();
        let (first, last) = (cell_list(sets.first()?.cells), cell_list(sets.last()?.cells));
        let digit = self.words.digits(self.removed_digits(), "or");
        let digits = self.words.digits(self.removed_digits(), "and");
        let taken = branch.links.iter().filter(|link| !link.to.holds);
        let taken: Vec<String> = taken
            .filter_map(|link| Some(self.words.digit(link.to.candidates.first()?.digit)))
            .collect();
        let relay = format!(
            "it takes the {} from the next{}",
            taken.first()?,
            taken[1..]
                .iter()
                .map(|digit| format!(", which takes the {digit} from the next"))
                .collect::<String>()
        );
        Some([
            format!(
                "{SPARE} If the first ({first}) has no {digit}, {relay} ({last}), which then needs \
                 its {digits}. Either way, {effect}."
            ),
            format!(
                "{SPARE} If the first has no {digit}, each takes a digit from the next ({}), and \
                 the last needs its {digits}. Either way, {effect}.",
                taken.join(", then ")
            ),
        ])
    }

    fn blossom(&self) -> Option<[String; 2]> {
        let (stem, effect) = (self.part(Role::Pivot)?, &self.effect);
        let opening =
            format!("{} is {}.", stem.cells.first()?, self.words.digits(stem.digits, "or"));
        let digits = self.words.digits(self.removed_digits(), "and");
        let cases = stem.digits.iter().zip(self.sets());
        let cases = cases.map(|(digit, set)| {
            format!("{} from {}", self.words.digit(digit), cell_list(set.cells))
        });
        let closing = format!("Whichever it is, {effect}.");
        let logic =
            format!("can do without only one digit, so it then needs its {digits}. {closing}");
        Some([
            format!(
                "{opening} It takes {}. That set {logic}",
                cases.collect::<Vec<_>>().join(", or ")
            ),
            format!("{opening} Each of those takes a digit from a marked set, which {logic}"),
        ])
    }

    fn aligned_pair(&self) -> Option<[String; 2]> {
        let (pair, effect) = (self.part(Role::Pivot)?.cells, &self.effect);
        let gone = self.step.remove.first()?;
        let partner: Cell = pair.without(gone.cell).first()?;
        let sets = self.sets().into_iter().map(|set| self.described(set)).collect::<Vec<_>>();
        let opening = format!(
            "If {} were {}, every candidate of {partner} would clash with it or, together with it,",
            gone.cell,
            self.words.digit(gone.digit)
        );
        let closing = if self.step.remove.len() > 1 { "By this test," } else { "So" };
        Some([
            format!(
                "{opening} leave too few digits for {}. {closing} {effect}.",
                sets.join(" or for ")
            ),
            format!(
                "{opening} leave a marked set with fewer digits than cells. {closing} {effect}."
            ),
        ])
    }

    fn sue_de_coq(&self) -> Option<[String; 2]> {
        let [core, in_line, in_box] =
            [Role::Pivot, Role::Set(0), Role::Set(1)].map(|r| self.part(r));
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
    fn sight(&self) -> &'static str {
        let cells: CellSet = self.step.remove.iter().map(|gone| gone.cell).collect();
        let is_at = |claim: &Claim| claim.candidates.iter().any(|c| cells.contains(c.cell));
        match self.step.branches.first().and_then(ends) {
            Some((start, end)) if is_at(&start) || is_at(end) => "",
            _ if cells.len() == 1 => ": it shares a row, column or box with each end",
            _ => ": they share a row, column or box with each end",
        }
    }

    fn part(&self, role: Role) -> Option<Part> {
        let shown = || self.step.candidates.iter().filter(|shown| shown.role == role);
        let cells: CellSet = shown().map(|shown| shown.item.cell).collect();
        let digits = shown().map(|shown| shown.item.digit).collect();
        (!cells.is_empty()).then_some(Part { cells, digits })
    }

    fn sets(&self) -> Vec<Part> {
        (0..=u8::MAX).map_while(|number| self.part(Role::Set(number))).collect()
    }

    /// `r1c1 and r1c2 (3, 4, 5)`.
    fn described(&self, part: Part) -> String {
        let digits: Vec<String> = part.digits.iter().map(|digit| self.words.digit(digit)).collect();
        format!("{} ({})", cell_list(part.cells), digits.join(", "))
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

fn cell_list(cells: CellSet) -> String {
    list(cells, "and")
}
