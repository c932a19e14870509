//! Statistics: times by level, their trend, and the techniques mastered.

mod finished;
mod studies;
mod techniques;
mod trend;

use leptos::prelude::*;
use nonet_core::grid::Size;
use nonet_core::logic::Level;
use nonet_core::record::{Solved, Times};
use nonet_routes::Route;

pub use finished::{Finished, use_finished};

use self::studies::Studies;
use crate::shell::Shell;
use crate::ui::{Choice, choices, notice, words};

/// The games of one size and level, oldest first. Improper puzzles have no level.
type Group = (Option<Level>, Vec<Solved>);

#[component]
pub fn Stats() -> impl IntoView {
    let games = use_finished();
    let studies = Studies::of(games);
    let is_empty = Memo::new(move |_| games.read().is_empty());
    let body = move || {
        match is_empty.get() {
        true => view! {
            <p>"Finish a game, and your times appear here."</p>
            <p class="actions"><a class="button primary" href=Route::Home.path()>"Play a puzzle"</a></p>
        }
        .into_any(),
        false => times(games, studies),
    }
    };
    view! {
        <Shell title="Statistics" layout="sheet">
            {body}
            {move || studies.failure.get().map(notice)}
            {techniques::techniques(games, studies)}
        </Shell>
    }
}

/// Times at different sizes have nothing to do with each other, so one size shows at a time.
fn times(games: Memo<Vec<Finished>>, studies: Studies) -> AnyView {
    let count = move |size: &Size| games.read().iter().filter(|g| g.puzzle.size() == *size).count();
    let sizes = Memo::new(move |_| Vec::from_iter(Size::ALL.into_iter().filter(|s| count(s) > 0)));
    let picked = RwSignal::new(None);
    let size = Memo::new(move |_| {
        let picked = picked.get().filter(|size| sizes.read().contains(size));
        picked.or_else(|| sizes.get().into_iter().max_by_key(count)).unwrap_or_default()
    });
    let groups: Memo<Vec<Group>> = Memo::new(move |_| {
        let group = |level| {
            let fits =
                |game: &&Finished| game.puzzle.size() == size.get() && studies.level(game) == level;
            (level, games.read().iter().filter(fits).map(|game| game.solved.clone()).collect())
        };
        let all = Level::ALL.map(Some).into_iter().chain([None]).map(group);
        all.filter(|(_, games): &Group| !games.is_empty()).collect()
    });
    let size_choices = move || {
        let options = sizes.get().into_iter().map(|size| Choice::new(size, size.to_string()));
        (options.len() > 1).then(|| {
            choices("Size", options, move || size.get(), move |size| picked.set(Some(size)))
        })
    };
    view! {
        {size_choices}
        <div class="tallies">
            {move || table("Without help", &groups.read(), true)}
            {move || table("With help", &groups.read(), false)}
        </div>
        <p class="quiet">"Help is a hint, a check, a revealed cell, or digits from a link or a file. A game does not count if most of its digits came that way."</p>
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
            <tr><th scope="row">{name(*level)}</th> <td>{solved}</td> <td>{best}</td> <td>{median}</td></tr>
        }
    };
    let heads =
        ["Level", "Solved", "Best", "Median"].map(|head| view! { <th scope="col">{head}</th> });
    view! {
        <table>
            <caption>{caption}</caption>
            <thead><tr>{heads}</tr></thead>
            <tbody>{groups.iter().map(row).collect::<Vec<_>>()}</tbody>
        </table>
    }
    .into_any()
}

fn times_of(games: &[Solved], is_clean: bool) -> Vec<u64> {
    games.iter().filter(|game| game.is_clean() == is_clean).map(|game| game.time).collect()
}

fn name(level: Option<Level>) -> &'static str {
    level.map_or("No level", Level::name)
}
