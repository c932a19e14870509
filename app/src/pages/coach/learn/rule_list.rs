//! The list of the rules' pages.

use leptos::prelude::*;
use nonet_core::grid::{Layout, RuleKind, Variant};
use nonet_messages::t;

use crate::navigation::rule_path;
use crate::shell::Shell;

/// The rules are grouped by what a player sees of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Areas,
    Lines,
    Marks,
    Outside,
    Everywhere,
}

impl Group {
    fn of(variant: Variant) -> Self {
        let kind = RuleKind::ALL.iter().find(|kind| kind.variant() == variant);
        match kind.map_or(Layout::Grid, |kind| kind.layout()) {
            Layout::Area | Layout::Twins => Self::Areas,
            // These two list no cells, but are drawn.
            _ if matches!(variant, Variant::Diagonal | Variant::Windoku) => Self::Areas,
            Layout::Line | Layout::Ray => Self::Lines,
            Layout::Grid => Self::Everywhere,
            layout if layout.is_outside() => Self::Outside,
            _ => Self::Marks,
        }
    }

    fn heading(self) -> &'static str {
        match self {
            Self::Areas => t!(learn_rules_areas),
            Self::Lines => t!(learn_rules_lines),
            Self::Marks => t!(learn_rules_marks),
            Self::Outside => t!(learn_rules_outside),
            Self::Everywhere => t!(learn_rules_everywhere),
        }
    }
}

pub fn rules_in_listed_order() -> Vec<Variant> {
    let mut variants = Variant::ALL.to_vec();
    variants.sort_by_key(|&variant| Group::of(variant));
    variants
}

pub fn screen() -> AnyView {
    let entry = |&variant: &Variant| {
        view! {
            <li><a href=rule_path(variant)><b>{variant.name()}</b> <small>{variant.summary()}</small></a></li>
        }
    };
    let group = |group: &[Variant]| {
        view! {
            <h2>{Group::of(group[0]).heading()}</h2>
            <ul class="syllabus">{group.iter().map(entry).collect_view()}</ul>
        }
    };
    let variants = rules_in_listed_order();
    let groups = variants.chunk_by(|&a, &b| Group::of(a) == Group::of(b)).map(group).collect_view();
    view! {
        <Shell title=t!(learn_rules) layout="sheet">
            <p>{t!(learn_rules_lead)}</p>
            {groups}
        </Shell>
    }
    .into_any()
}
