//! What a hint will do, said before the first of its steps.

use nonet_messages::t;

use super::{Hint, Lesson, Mistake, MistakeKind};
use crate::grid::{Candidate, House, Size};
use crate::logic::wording::lit;
use crate::logic::{HouseRole, Technique};
use crate::words::paragraph;

/// How many eliminations a hint has, and where its digit will go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overview {
    /// In words.
    pub text: String,
    /// The same for a reader who sees the house lit.
    pub on_board: String,
    /// The house of the digit, if the run reaches one.
    pub house: Option<House>,
}

impl Overview {
    /// `None` for a hint that is only a digit, which needs none.
    pub fn of(lessons: &[Lesson], size: Size) -> Option<Self> {
        let count = lessons.iter().filter(|lesson| lesson.step.place.is_empty()).count();
        let last = lessons.last().filter(|_| count > 0)?;
        let Some(placed) = last.step.place.first() else {
            let text = t!(lesson_overview_without_digit, count);
            return Some(Self { on_board: text.clone(), text, house: None });
        };
        // A hidden single is found in its own house. For any other digit, a box is easiest to name.
        // Under rules the boxes may be regions, which a step alone does not tell, so it is the row.
        let own @ [own_row, _, own_box] = size.houses_of(placed.cell);
        let is_in_base =
            matches!(last.step.technique, Technique::FullHouse | Technique::HiddenSingle);
        let base = last.step.houses.first().filter(|it| {
            it.role == HouseRole::Base
                && (is_in_base || own.contains(&it.item) && !last.step.under_rules)
        });
        let house =
            base.map_or(if last.step.under_rules { own_row } else { own_box }, |base| base.item);
        Some(Self {
            text: t!(lesson_overview, count, house),
            on_board: t!(lesson_overview, count, house = lit::house(house, size)),
            house: Some(house),
        })
    }
}

impl Hint {
    /// For steps, their overview and where to look first. Otherwise all that there is to say.
    pub fn summary(&self, size: Size) -> String {
        let describe = |mistake: &Mistake| {
            let Candidate { cell, digit } = mistake.candidate;
            match mistake.kind {
                MistakeKind::WrongDigit => t!(hint_wrong_digit, digit, cell),
                MistakeKind::RuledOut => t!(hint_ruled_out, digit, cell),
            }
        };
        match self {
            Self::Steps(lessons) => {
                let overview = Overview::of(lessons, size).map(|overview| overview.text);
                paragraph(overview.iter().chain(lessons.first().map(|first| &first.look.text)))
            }
            Self::Mistakes(mistakes) => paragraph(mistakes.iter().map(describe)),
            Self::Choice(choice) => t!(hint_choice, digit = choice.digit, cell = choice.cell),
            Self::Solved => t!(hint_solved).to_owned(),
            Self::NoSolution => t!(hint_no_solution).to_owned(),
        }
    }
}
