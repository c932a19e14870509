//! Statistics: times by level, their trend, and the techniques mastered.

mod group;
mod needs;
mod techniques;
mod trend;

use std::collections::BTreeSet;

use leptos::prelude::*;
use nonet_core::grid::{Size, Variant};
use nonet_core::logic::Level;
use nonet_core::record::Times;
use nonet_messages::t;
use nonet_routes::Route;

use self::group::{Group, level_name, times_of};
use self::needs::PuzzleNeeds;
use super::games::record_tabs;
use crate::shell::Shell;
use crate::storage::{Finished, use_finished};
use crate::ui::{Choice, choices, notice, words};

#[component]
pub fn Stats() -> impl IntoView {
    let finished = use_finished();
    let games = Memo::new(move |_| {
        finished.get().into_iter().filter(|it| !it.is_repeat).collect::<Vec<_>>()
    });
    let puzzle_needs = PuzzleNeeds::of(games);
    let is_empty = Memo::new(move |_| games.read().is_empty());
    let body = move || {
        match is_empty.get() {
        true => view! {
            <p>{t!(stats_empty)}</p>
            <p class="actions"><a class="button primary" href=Route::Home.path()>{t!(shell_play)}</a></p>
        }
        .into_any(),
        false => times(games, puzzle_needs),
    }
    };
    view! {
        <Shell title=t!(stats_title) layout="sheet">
            {record_tabs(Route::Stats)}
            {body}
            {move || puzzle_needs.failure.get().map(notice)}
            {techniques::techniques(games, puzzle_needs)}
        </Shell>
    }
}

/// Times at different sizes, or of different kinds, have nothing to do with each other, so one kind and
/// one size show at a time.
fn times(games: Memo<Vec<Finished>>, puzzle_needs: PuzzleNeeds) -> AnyView {
    let (kind, kind_choices) = one_of(
        t!(new_game_kind),
        games,
        |game| game.puzzle.rules().variants(),
        |kind| Variant::label(kind),
    );
    let games = Memo::new(move |_| {
        Vec::from_iter(
            games.get().into_iter().filter(|game| game.puzzle.rules().variants() == kind.get()),
        )
    });
    let (size, size_choices) =
        one_of(t!(pages_size), games, |game| game.puzzle.size(), Size::to_string);
    let groups: Memo<Vec<Group>> = Memo::new(move |_| {
        let group = |level| {
            let fits = |game: &&Finished| {
                game.puzzle.size() == size.get() && puzzle_needs.level(game) == level
            };
            (level, games.read().iter().filter(fits).map(|game| game.solved.clone()).collect())
        };
        let all = Level::ALL.map(Some).into_iter().chain([None]).map(group);
        all.filter(|(_, games): &Group| !games.is_empty()).collect()
    });
    view! {
        {kind_choices} {size_choices}
        <div class="tallies">
            {move || table(t!(stats_without_help), &groups.read(), true)}
            {move || table(t!(stats_with_help), &groups.read(), false)}
        </div>
        <p class="quiet">{t!(stats_about_help)}</p>
        {trend::trend(groups)}
    }
    .into_any()
}

/// The value of the games to show, at first the commonest, and the choice of it unless all have the usual one.
fn one_of<T: Clone + Default + Ord + Send + Sync + 'static>(
    legend: &'static str,
    games: Memo<Vec<Finished>>,
    value_of: fn(&Finished) -> T,
    label: fn(&T) -> String,
) -> (Memo<T>, AnyView) {
    let values = Memo::new(move |_| {
        Vec::from_iter(games.read().iter().map(value_of).collect::<BTreeSet<T>>())
    });
    let picked = RwSignal::new(None);
    let chosen = Memo::new(move |_| {
        let count = |value: &T| games.read().iter().filter(|game| value_of(game) == *value).count();
        let picked = picked.get().filter(|value| values.read().contains(value));
        picked.or_else(|| values.get().into_iter().max_by_key(count)).unwrap_or_default()
    });
    let view = move || {
        let options = Vec::from_iter(
            values
                .read()
                .iter()
                .map(label)
                .enumerate()
                .map(|(place, label)| Choice::new(Some(place), label)),
        );
        let place = move || values.read().iter().position(|value| *value == *chosen.read());
        let pick = move |place: Option<usize>| {
            picked.set(place.and_then(|it| values.read_untracked().get(it).cloned()))
        };
        (options.len() > 1 || *chosen.read() != T::default())
            .then(|| choices(legend, options, place, pick))
    };
    (chosen, view.into_any())
}

fn table(caption: &'static str, groups: &[Group], is_clean: bool) -> AnyView {
    let row = |(level, games): &Group| {
        let (solved, best, median) = match Times::of(&times_of(games, is_clean)) {
            Some(times) => (times.solved, words::clock(times.best), words::clock(times.median)),
            None => (0, "–".to_owned(), "–".to_owned()),
        };
        view! {
            <tr><th scope="row">{level_name(*level)}</th> <td>{solved}</td> <td>{best}</td> <td>{median}</td></tr>
        }
    };
    let heads = [t!(pages_level), t!(stats_solved), t!(stats_best), t!(play_usual)]
        .map(|head| view! { <th scope="col">{head}</th> });
    view! {
        <table>
            <caption>{caption}</caption>
            <thead><tr>{heads}</tr></thead>
            <tbody>{groups.iter().map(row).collect::<Vec<_>>()}</tbody>
        </table>
    }
    .into_any()
}
