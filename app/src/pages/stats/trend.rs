//! The plot of a level's latest times, and the same in words.

use leptos::prelude::*;
use nonet_core::record::{Date, Solved, running_median};
use nonet_messages::t;

use super::group::{Group, level_name, times_of};
use crate::ui::{Choice, choices, words};

const MOST_GAMES: usize = 60;
const WINDOW: usize = 5;
/// The plot's width and height in its own units. It is stretched to fit.
const SIDE: u64 = 1000;
const BANDS: u64 = 4;

pub fn trend(groups: Memo<Vec<Group>>) -> AnyView {
    let levels = Memo::new(move |_| Vec::from_iter(groups.read().iter().map(|group| group.0)));
    let picked = RwSignal::new(None);
    let level = Memo::new(move |_| {
        let most_played = groups.read().iter().max_by_key(|group| group.1.len()).map(|g| g.0);
        picked.get().filter(|level| levels.read().contains(level)).or(most_played).flatten()
    });
    let level_choices = move || {
        let options = levels.get().into_iter().map(|level| Choice::new(level, level_name(level)));
        choices(t!(pages_level), options, move || level.get(), move |level| picked.set(Some(level)))
    };
    let plot = move || groups.read().iter().find(|group| group.0 == level.get()).map(plot);
    view! { <h2>{t!(stats_trend)}</h2> {level_choices} {plot} }.into_any()
}

fn plot((level, all): &Group) -> AnyView {
    let games = &all[all.len().saturating_sub(MOST_GAMES)..];
    let band = band_height(games.iter().map(|game| game.time).max().unwrap_or(0));
    let point = |place: usize, time: u64| {
        let x = (2 * place as u64 + 1) * SIDE / (2 * games.len() as u64);
        format!("{x} {}", SIDE.saturating_sub(time.saturating_mul(SIDE / BANDS) / band))
    };
    let of_kind =
        |is_clean| games.iter().enumerate().filter(move |(_, g)| g.is_clean() == is_clean);
    // A line of no length with round ends is a dot, which stays round when the plot is stretched.
    let dots = |is_clean| -> String {
        of_kind(is_clean).map(|(place, game)| format!("M{}h0", point(place, game.time))).collect()
    };
    let medians = running_median(&times_of(games, true), WINDOW);
    let line: Vec<String> =
        of_kind(true).zip(&medians).map(|((place, _), &time)| point(place, time)).collect();
    let rules: String =
        (0..=BANDS).map(|rule| format!("M0 {}H{SIDE}", rule * SIDE / BANDS)).collect();
    let axis = (0..=BANDS).rev().map(|rule| view! { <span>{words::clock(rule * band)}</span> });
    let summary = summary(&medians);
    let label = t!(stats_plot_label, level = level_name(*level), games = games.len());
    let listed = games.iter().rev().map(|game| {
        let (date, time) = (date(game), words::clock(game.time));
        view! { <li>{t!(stats_plot_game, date, time, had_help = !game.is_clean())}</li> }
    });
    let (first, last) = (games.first().map(date), games.last().map(date));
    let last = last.filter(|last| Some(last) != first.as_ref());
    view! {
        <div class="trend" role="img" aria-label=label>
            <div class="axis">{axis.collect_view()}</div>
            <svg viewBox=format!("0 0 {SIDE} {SIDE}") preserveAspectRatio="none" aria-hidden="true">
                <path class="rules" d=rules />
                <polyline class="median" points=line.join(" ") />
                <path class="rings" d=dots(false) />
                <path class="holes" d=dots(false) />
                <path class="dots" d=dots(true) />
            </svg>
            <div class="ends"><span>{first}</span> <span>{last}</span></div>
        </div>
        <p class="quiet">
            {t!(stats_plot_legend)} " "
            {summary}
        </p>
        <details>
            <summary>{t!(pages_plot_in_words)}</summary>
            <ul>{listed.collect_view()}</ul>
        </details>
    }
    .into_any()
}

fn date(game: &Solved) -> String {
    game.date.parse().map_or_else(|_| t!(stats_no_date).to_owned(), Date::in_words)
}

/// How the median changed. `None` until there are two windows with no game in common.
fn summary(medians: &[u64]) -> Option<String> {
    let (first, last) = (medians.get(WINDOW - 1)?, medians.get(2 * WINDOW - 1..)?.last()?);
    Some(t!(stats_plot_change, first = words::clock(*first), last = words::clock(*last)))
}

/// The round time between two rules that lets the plot hold `longest`.
fn band_height(longest: u64) -> u64 {
    const SECONDS: [u64; 12] = [5, 10, 15, 30, 60, 120, 180, 300, 600, 900, 1200, 1800];
    const HOUR: u64 = 3_600_000;
    let needed = longest.div_ceil(BANDS);
    let round = SECONDS.into_iter().map(|seconds| seconds * 1000).find(|&band| band >= needed);
    round.unwrap_or_else(|| needed.next_multiple_of(HOUR).min(10_000 * HOUR))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_axis_has_round_steps_and_holds_the_longest_game() {
        let bands = [0, 240_000, 240_001, 9_000_000].map(super::band_height);
        assert_eq!(bands, [5_000, 60_000, 120_000, 3_600_000]);
    }
}
