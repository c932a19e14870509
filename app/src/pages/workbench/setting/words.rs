//! What rules are called in a list, and what the setter is asked to do next.

use leptos::prelude::*;
use nonet_core::grid::{Layout, Rule, RuleKind, Size, Symbols};
use nonet_core::words::paragraph;
use nonet_messages::t;

use crate::pages::workbench::sketch::{Lack, Sketch, number_choices, takes_number};
use crate::pages::workbench::state::WorkbenchState;
use crate::pages::workbench::tool::Tool;
use crate::ui::words;

impl WorkbenchState {
    /// The line above the keys, and whether it tells of a fault.
    pub(super) fn prompt(self) -> (String, bool) {
        let (draft, size, symbols) = (self.draft.read(), self.size.get(), self.symbols.get());
        let text = match (self.setting.chosen.get(), draft.sketch()) {
            (Tool::Draw(_), Some(sketch)) if !sketch.cells().is_empty() => {
                let is_fault = matches!(sketch.rules(), Err(Lack::Refused(_) | Lack::Room));
                let is_shown =
                    sketch.rules().is_ok_and(|rules| rules.list() == draft.rules().list());
                return (progress(sketch, is_shown, size, symbols), is_fault);
            }
            (Tool::Draw(kind), _) => how_to_draw(kind, size),
            (Tool::Candidates, _) => {
                let cell = draft.selection().cursor;
                match draft.given_candidates(cell) {
                    _ if draft.puzzle().given(cell).is_some() => {
                        t!(setting_candidates_in_given, cell)
                    }
                    Some(digits) => {
                        t!(setting_candidates, cell, digits = words::digits(digits, symbols))
                    }
                    None => t!(setting_how_to_limit).to_owned(),
                }
            }
            _ => String::new(),
        };
        (text, false)
    }
}

fn how_to_draw(kind: RuleKind, size: Size) -> String {
    match kind.layout() {
        _ if kind == RuleKind::Region => return t!(setting_how_to_region, count = size.get()),
        Layout::Area if kind.numbers(2, size).is_some() => t!(setting_how_to_area_with_total),
        Layout::Cell => t!(setting_how_to_cell),
        Layout::Edge => t!(setting_how_to_edge),
        Layout::Corner => t!(setting_how_to_corner),
        Layout::Line => t!(setting_how_to_line),
        Layout::Ray if kind.numbers(2, size).is_some() => t!(setting_how_to_arrow),
        Layout::Ray => t!(setting_how_to_ray),
        Layout::Side | Layout::Slant => t!(setting_how_to_outside),
        Layout::Twins => t!(setting_how_to_twins),
        _ => t!(setting_how_to_area),
    }
    .to_owned()
}

fn progress(sketch: &Sketch, is_shown: bool, size: Size, symbols: Symbols) -> String {
    let (kind, cells) = (sketch.kind(), sketch.cells());
    let rule = sketch.rule().map(|rule| name(&rule, size, symbols)).unwrap_or_default();
    match sketch.rules() {
        Ok(_) if !is_shown => t!(setting_ready, rule),
        Ok(rules) if kind.layout() == Layout::Cell => {
            let is_marked = rules.list().contains(&Rule::new(kind, [cells[0]]));
            t!(setting_marked, rule = kind.noun(), count = cells.len(), is_marked)
        }
        Ok(_) if kind == RuleKind::Region => t!(setting_region_drawn).to_owned(),
        Ok(_) => paragraph([t!(setting_drawn, rule).as_str(), next_step(sketch, size)]),
        Err(Lack::Cells) if kind == RuleKind::Region => {
            t!(setting_needs_region, count = cells.len(), side = size.get())
        }
        Err(Lack::Cells) => t!(setting_needs_cell, cell = cells[cells.len() - 1]),
        Err(Lack::Number) if sketch.rule().is_ok_and(|rule| rule.numeral().is_some()) => {
            t!(setting_needs_letter).to_owned()
        }
        Err(Lack::Number) if sketch.has_entry() => t!(setting_needs_numeral, rule),
        Err(Lack::Number) => t!(setting_needs_number, rule),
        Err(Lack::Digits) => t!(setting_needs_digits, rule),
        Err(Lack::Copy) if sketch.awaits_copy() => {
            t!(setting_needs_copy, cell = cells.iter().min().unwrap_or(&cells[0]))
        }
        Err(Lack::Copy) => t!(setting_needs_area_end, count = cells.len()),
        Err(Lack::Room) => t!(setting_no_room).to_owned(),
        Err(Lack::Refused(cause)) => t!(setting_refused, cause),
    }
}

/// What typing would do for a rule that is on the board.
fn next_step(sketch: &Sketch, size: Size) -> &'static str {
    match (sketch.kind().layout(), sketch.number()) {
        _ if !takes_number(sketch.kind(), size) => "",
        (Layout::Area, None) => t!(setting_may_have_total),
        (Layout::Ray, None | Some(1)) => t!(setting_may_have_pill),
        _ => "",
    }
}

/// `Cage at r1c1, 3 cells: 17`
pub fn name(rule: &Rule, size: Size, symbols: Symbols) -> String {
    let (kind, cells) = (rule.kind(), rule.cells());
    let (Some(&first), Some(&last)) = (cells.first(), cells.last()) else {
        return switch_label(kind).to_owned();
    };
    let noun = rule.noun();
    let place = match kind.layout() {
        _ if kind == RuleKind::Region => return t!(setting_name_regions).to_owned(),
        Layout::Area => t!(setting_name_area, rule = noun, first, count = cells.len()),
        Layout::Cell => t!(setting_name_cell, rule = noun, first),
        Layout::Edge | Layout::Corner => t!(setting_name_between, rule = noun, first, last),
        Layout::Twins => t!(setting_name_twins, rule = noun, first, copy = cells[cells.len() / 2]),
        _ => t!(setting_name_line, rule = noun, first, last),
    };
    let entry = match rule.number().filter(|&number| Some(number) != kind.usual_number(size)) {
        Some(_) if rule.numeral().is_some() => String::new(),
        Some(count) if rule.has_pill() => t!(setting_name_pill, count),
        Some(number) => number.to_string(),
        None => words::digits(rule.digits(), symbols),
    };
    if entry.is_empty() { place } else { t!(setting_name_with_entry, place, entry) }
}

/// A rule for the whole grid goes by its variant's name, unless it shares that with others.
pub fn switch_label(kind: RuleKind) -> &'static str {
    match kind {
        RuleKind::FallingDiagonal => t!(setting_falling_diagonal),
        RuleKind::RisingDiagonal => t!(setting_rising_diagonal),
        RuleKind::NegativeRatio => t!(setting_negative_ratio),
        RuleKind::NegativeXv => t!(setting_negative_xv),
        _ => kind.variant().name(),
    }
}

/// The letter that a mark of this kind shows in place of the number, as X is shown for 10.
pub fn letter_of(kind: RuleKind, number: u16) -> Option<&'static str> {
    Rule::new(kind, []).with_number(number).numeral()
}

pub fn number_of_letter(kind: RuleKind, size: Size, letter: &str) -> Option<u16> {
    let has_it =
        |&number: &u16| letter_of(kind, number).is_some_and(|it| it.eq_ignore_ascii_case(letter));
    number_choices(kind, size)?.into_iter().find(has_it)
}
