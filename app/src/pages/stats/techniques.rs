//! The techniques that the player has mastered, in games and in drills.

use std::collections::{BTreeMap, BTreeSet};

use leptos::prelude::*;
use nonet_core::logic::{Ladder, Technique};

use super::{Finished, Studies};
use crate::pages::coach::learn_path;
use crate::storage::drills;
use crate::ui::words;

pub fn techniques(games: Memo<Vec<Finished>>, studies: Studies) -> AnyView {
    let drilled = Memo::new(|_| drills::mastered());
    // For each technique, the number of different puzzles that needed it.
    let used = Memo::new(move |_| {
        let (needs, mut seen) = (studies.needs.read(), BTreeSet::new());
        let mut used: BTreeMap<Technique, usize> = BTreeMap::new();
        for game in games.read().iter().filter(|game| game.solved.is_clean()) {
            let Some(needs) = needs.get(&game.id).filter(|_| seen.insert(game.puzzle.code()))
            else {
                continue;
            };
            needs.techniques.iter().for_each(|&technique| *used.entry(technique).or_default() += 1);
        }
        used
    });
    let list = move || {
        let (used, drilled) = (used.read(), drilled.read());
        let evidence =
            |technique: Technique| match (used.get(&technique), drilled.contains(&technique)) {
                (Some(&puzzles), true) => Some(words::count(puzzles, "puzzle") + ", and drills"),
                (Some(&puzzles), false) => Some(words::count(puzzles, "puzzle")),
                (None, is_drilled) => is_drilled.then(|| "drills".to_owned()),
            };
        let item = |&technique: &Technique| {
            let evidence = evidence(technique)?;
            Some(view! { <li>{lesson(technique)} " " <small>{evidence}</small></li> })
        };
        let items: Vec<_> = Technique::ALL.iter().filter_map(item).collect();
        let next = Ladder::teaching().techniques().find(|&technique| evidence(technique).is_none());
        view! {
            <ul class="mastered" aria-label="Techniques mastered">{items}</ul>
            {next.map(|next| view! { <p>"Next to learn: " {lesson(next)}</p> })}
        }
    };
    view! {
        <h2>"Techniques mastered"</h2>
        <p class="quiet">
            "Those on the solver's path through a puzzle that you finished without help, and those mastered in drills."
        </p>
        {list}
        <p class="quiet" role="status">
            {move || studies.task.is_running().then_some("Going through your games…")}
        </p>
    }
    .into_any()
}

fn lesson(technique: Technique) -> AnyView {
    view! { <a href=learn_path(technique)>{technique.name()}</a> }.into_any()
}
