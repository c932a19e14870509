//! Learn: how to play, and a page for each technique.

mod rules;
mod technique;

use leptos::prelude::*;
use nonet_core::logic::{Ladder, Level, Technique};
use nonet_routes::Route;

use super::{learn_path, no_such_technique};
use crate::navigation::use_parameter;
use crate::shell::Shell;
use crate::storage::drills;
use crate::ui::{Icon, icon};

const RULES: &str = "how-to-play";

/// `/learn`, `/learn/how-to-play` and `/learn/{technique}`.
#[component]
pub fn Learn() -> impl IntoView {
    let parameter = use_parameter();
    let topic = Memo::new(move |_| parameter.get());
    move || {
        let topic = topic.get();
        untrack(|| match topic.as_deref() {
            None => contents(),
            Some(RULES) => rules::screen(),
            Some(name) => name.parse().map_or_else(|_| no_such_technique(name), technique::screen),
        })
    }
}

/// The heading under which a technique is listed.
fn group_of(technique: Technique) -> &'static str {
    match technique.level() {
        _ if !Ladder::teaching().teaches(technique) => "Curiosities",
        Level::Beginner | Level::Easy => "Beginner and easy",
        level => level.name(),
    }
}

fn contents() -> AnyView {
    let mut techniques = Technique::ALL.to_vec();
    techniques.sort_by_key(|&technique| !Ladder::teaching().teaches(technique));
    let mastered = Memo::new(|_| drills::mastered());
    let entry = move |&technique: &Technique| {
        let badge = move || {
            let is_mastered = mastered.read().contains(&technique);
            is_mastered
                .then(|| view! { <span class="mastered">{icon(Icon::Check)} "Mastered"</span> })
        };
        view! {
            <li>
                <a href=learn_path(technique)>
                    <b>{technique.name()}</b> {badge} <small>{technique.summary()}</small>
                </a>
            </li>
        }
    };
    let group = |group: &[Technique]| {
        view! {
            <h2>{group_of(group[0])}</h2>
            <ul class="syllabus">{group.iter().map(entry).collect_view()}</ul>
        }
    };
    let groups = techniques.chunk_by(|&a, &b| group_of(a) == group_of(b)).map(group).collect_view();
    view! {
        <Shell title="Learn" layout="sheet">
            <div class="doors">
                <a class="card" href=Route::Learn.with(RULES)>
                    <b>"How to play"</b>
                    <span>"New to Sudoku? Learn the rules on a small board, in two minutes."</span>
                </a>
                <a class="card" href=Route::Drill.path()>
                    <b>"Mixed drill"</b>
                    <span>"One position after another. What you miss comes round more often."</span>
                </a>
            </div>
            <p>
                "Each technique has an example to walk through, and a drill. A "<i>"house"</i>
                " is a row, a column or a box, and two cells "<i>"see"</i>" each other if they share one. A cell’s "
                <i>"candidates"</i>" are the digits that could still go in it. "
                <i>"r2c7"</i>" is the cell in row 2, column 7."
            </p>
            {groups}
        </Shell>
    }
    .into_any()
}
