//! Statistics: times by level, their trend, and the techniques mastered.

mod group;
mod needs;
mod techniques;
mod trend;

use leptos::prelude::*;
use nonet_core::grid::Size;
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

/// Times at different sizes have nothing to do with each other, so one size shows at a time.
fn times(games: Memo<Vec<Finished>>, puzzle_needs: PuzzleNeeds) -> AnyView {
    let count = move |size: &Size| games.read().iter().filter(|g| g.puzzle.size() == *size).count();
    let sizes = Memo::new(move |_| Vec::from_iter(Size::ALL.into_iter().filter(|s| count(s) > 0)));
    let picked = RwSignal::new(None);
    let size = Memo::new(move |_| {
        let picked = picked.get().filter(|size| sizes.read().contains(size));
        picked.or_else(|| sizes.get().into_iter().max_by_key(count)).unwrap_or_default()
    });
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
    let size_choices = move || {
        let options = sizes.get().into_iter().map(|size| Choice::new(size, size.to_string()));
        (options.len() > 1).then(|| {
            choices(t!(pages_size), options, move || size.get(), move |size| picked.set(Some(size)))
        })
    };
    view! {
        {size_choices}
        <div class="tallies">
            {move || table(t!(stats_without_help), &groups.read(), true)}
            {move || table(t!(stats_with_help), &groups.read(), false)}
        </div>
        <p class="quiet">{t!(stats_about_help)}</p>
        {trend::trend(groups)}
    }
    .into_any()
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
    let heads = [t!(pages_level), t!(stats_solved), t!(stats_best), t!(stats_median)]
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
