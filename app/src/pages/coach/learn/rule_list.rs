//! The list of the rules' pages.

use leptos::prelude::*;
use nonet_core::grid::{Layout, Rule, RuleKind, Size, Variant};
use nonet_messages::t;

use crate::navigation::rule_path;
use crate::shell::Shell;
use crate::ui::rule_icon;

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
        match first_kind(variant).layout() {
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

fn first_kind(variant: Variant) -> RuleKind {
    let kind = RuleKind::ALL.iter().find(|kind| kind.variant() == variant);
    *kind.expect("every variant has a kind of rule")
}

/// A mark with a likely number or digits, for the kinds that take them.
fn icon_of(variant: Variant) -> AnyView {
    let (kind, size) = (first_kind(variant), Size::NINE);
    let rule = Rule::new(kind, []).with_number(kind.usual_number(size).or(Some(10)));
    rule_icon(&rule.with_digits(size.digits().iter().step_by(6)), size)
}

pub fn rules_in_listed_order() -> Vec<Variant> {
    let mut variants = Variant::ALL.to_vec();
    variants.sort_by_key(|&variant| Group::of(variant));
    variants
}

pub fn screen() -> AnyView {
    let entry = |&variant: &Variant| {
        view! {
            <li>
                <a href=rule_path(variant)>
                    {icon_of(variant)} <b>{variant.name()}</b> " " <small>{variant.summary()}</small>
                </a>
            </li>
        }
    };
    let group = |group: &[Variant]| {
        view! {
            <h2>{Group::of(group[0]).heading()}</h2>
            <ul class="syllabus rule-list">{group.iter().map(entry).collect_view()}</ul>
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
