//! What the setter can choose to work on.

use leptos::prelude::*;
use nonet_core::grid::{Cell, Layout, RuleKind};
use nonet_messages::t;

use super::sketch::are_alike;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// A kind of rule that has cells.
    Draw(RuleKind),
    /// The rules that cover the whole grid.
    Switches,
    Candidates,
    Credits,
}

impl Tool {
    pub const FIRST: Self = Self::Draw(RuleKind::Cage);

    /// Every tool, in the order of its list.
    pub fn all() -> Vec<Self> {
        let drawn = RuleKind::ALL.iter().map(|&kind| Self::of(kind));
        let mut all = Vec::new();
        for tool in drawn.chain([Self::Candidates, Self::Credits]) {
            all.extend((!all.contains(&tool)).then_some(tool));
        }
        all
    }

    pub fn of(kind: RuleKind) -> Self {
        match RuleKind::ALL.iter().find(|&&first| are_alike(first, kind)) {
            Some(&first) if kind.layout() != Layout::Grid => Self::Draw(first),
            _ => Self::Switches,
        }
    }

    /// Its name in the address.
    pub fn id(self) -> String {
        match self {
            Self::Draw(kind) => format!("{kind:?}"),
            other => format!("{other:?}"),
        }
        .to_ascii_lowercase()
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::all().into_iter().find(|tool| tool.id() == id)
    }

    pub fn name(self) -> String {
        match self {
            Self::Draw(RuleKind::Region) => t!(setting_tool_region).to_owned(),
            Self::Draw(kind) => t!(setting_tool_rule, rule = kind.noun()),
            Self::Switches => t!(setting_tool_switches).to_owned(),
            Self::Candidates => t!(setting_tool_candidates).to_owned(),
            Self::Credits => t!(setting_tool_credits).to_owned(),
        }
    }

    /// The heading that it is listed under.
    pub fn group(self) -> &'static str {
        let Self::Draw(kind) = self else { return t!(setting_group_grid) };
        match kind.layout() {
            Layout::Area | Layout::Twins => t!(setting_group_areas),
            Layout::Line | Layout::Ray => t!(setting_group_lines),
            layout if layout.is_outside() => t!(setting_group_outside),
            _ => t!(setting_group_marks),
        }
    }
}

/// The state of the tools for rules.
#[derive(Clone, Copy)]
pub struct RuleTools {
    /// The tool that was chosen last, which stays while the tools are put away.
    pub chosen: RwSignal<Tool>,
    pub is_open: RwSignal<bool>,
    /// The number that was last given with this tool.
    pub last_number: StoredValue<Option<u16>>,
    pub stroke: StoredValue<Option<Stroke>>,
}

/// A pointer that is down on the board.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub cell: Cell,
    pub has_moved: bool,
}

impl RuleTools {
    pub fn new(tool: Option<Tool>) -> Self {
        Self {
            chosen: RwSignal::new(tool.unwrap_or(Tool::FIRST)),
            is_open: RwSignal::new(tool.is_some()),
            last_number: StoredValue::new(None),
            stroke: StoredValue::new(None),
        }
    }
}
