//! Giving the grid its rules. The tools take the keypad's place, so the board stays in view.

mod credits;
mod drawing;
mod list;
mod panel;
mod switches;
mod words;

use leptos::prelude::*;
use nonet_core::grid::{Layout, Rule, RuleError, Rules};
use nonet_messages::t;

pub use self::list::{rule_list, rule_rows};
pub use self::panel::{Panel, form};
use super::sketch::Sketch;
use super::state::WorkbenchState;
use super::tool::Tool;
use crate::board;

impl WorkbenchState {
    /// The tool in use, while the tools are out.
    pub(super) fn tool(self) -> Option<Tool> {
        (self.setting.is_open.get() && self.takes_rules()).then(|| self.setting.chosen.get())
    }

    pub(super) fn toggle_tools(self) {
        if untrack(|| self.tool()).is_some() {
            self.put_down();
            self.setting.is_open.set(false);
            self.announcer.say(t!(setting_closed));
        } else {
            self.choose(self.setting.chosen.get_untracked());
        }
    }

    /// Cells that were selected beforehand become the area in hand.
    fn choose(self, tool: Tool) {
        self.put_down();
        self.setting.last_number.set_value(None);
        self.setting.chosen.set(tool);
        self.setting.is_open.set(true);
        self.shows_keypad.set(true);
        let selected = self.draft.read_untracked().selection().list();
        if let (Tool::Draw(kind), [_, _, ..]) = (tool, &selected[..])
            && matches!(kind.layout(), Layout::Area | Layout::Twins)
        {
            self.edit(|draft| draft.take_up(Some(Sketch::over(kind, selected, draft.rules()))));
        }
        self.announcer.say(t!(
            setting_chosen,
            tool = tool.name(),
            prompt = untrack(|| self.prompt().0)
        ));
    }

    /// Takes up a rule of the list with its tool.
    fn change(self, rule: &Rule) {
        self.edit(|draft| draft.go_to(rule.cells()[0]));
        self.choose(Tool::of(rule.kind()));
        self.edit(|draft| draft.take_up(Some(Sketch::of(rule, draft.rules()))));
        self.say_prompt();
        board::focus_cursor();
    }

    fn remove(self, rule: &Rule) {
        let name = words::name(rule, self.size.get_untracked(), self.symbols.get_untracked());
        self.change_rules(|rules| Ok(rules.without_rule(rule)));
        self.announcer.say(t!(setting_removed, rule = name));
    }

    fn change_rules(self, change: impl FnOnce(&Rules) -> Result<Rules, RuleError>) {
        match change(self.puzzle.get_untracked().rules()) {
            Ok(rules) => self.edit(|draft| draft.set_rules(rules)),
            Err(cause) => self.announcer.show(t!(workbench_rule_refused, cause)),
        }
    }
}
