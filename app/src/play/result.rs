//! The card of a finished game: how it went, against the player's own record and a friend's time.

use leptos::prelude::*;
use nonet_core::grid::Rules;
use nonet_core::record::{Solved, Times};
use nonet_core::words::with_commas;
use nonet_messages::t;
use nonet_routes::Route;

use super::in_collection::InCollection;
use super::next_puzzle::NextPuzzle;
use crate::board;
use crate::browser::{absolute_url, site};
use crate::dialogs::{Dialog, Open, use_dialogs};
use crate::navigation::puzzle_path;
use crate::session::Session;
use crate::storage::{DailyRecord, Finished, challenges, find_missing_levels, use_games};
use crate::ui::{button, double_tap, result_to_share, streak, words, words_ref};

pub fn card(session: Session) -> AnyView {
    double_tap::cover_last_press();
    // The control that had the focus may have gone with the keypad.
    board::focus_cursor();
    let solved = Solved::own(&session.game().borrow(), &session.play.read_untracked());
    let content = match solved {
        Some(solved) if site::is_embedded() => heading(session, &solved, || None),
        Some(solved) => own(session, solved),
        None => finished_by_another(session),
    };
    view! {
        <section class="card finished" aria-label=t!(play_result)>
            <div class="words" node_ref=words_ref()>{content}</div>
        </section>
    }
    .into_any()
}

fn own(session: Session, solved: Solved) -> AnyView {
    find_missing_levels(use_games());
    let (record, next, dialogs) = (DailyRecord::new(), NextPuzzle::new(), use_dialogs());
    let time = solved.time;
    let date = Memo::new(move |_| record?.date_of(&session.puzzle()));
    let level = move || session.assessment.read().level;
    let collection = InCollection::of(&session.puzzle());
    let make_next = move || next.like(&session.rules(), untrack(level));
    let times = Memo::new(move |_| times(session, &record?.games.read()));
    let is_repeat = move || {
        record
            .is_some_and(|it| it.games.read().iter().any(|it| it.id == session.id && it.is_repeat))
    };
    let verdict = move || match (challenges::time_to_beat(&session.puzzle()), times.get()) {
        _ if is_repeat() => Some(t!(play_solved_before).to_owned()),
        (Some(other), _) => Some(against_friend(time, other)),
        (_, Some((times, true))) if times.solved > 1 => Some(t!(play_new_best).to_owned()),
        _ => None,
    };
    let figures = move || {
        let figure = |name: &'static str, value: String| view! { <div><dt>{name}</dt> <dd>{value}</dd></div> };
        let times = times.get().map(|(times, _)| {
            // One time is no habit.
            let usual =
                if times.solved > 1 { words::clock(times.median) } else { "–".to_owned() };
            [figure(t!(stats_best), words::clock(times.best)), figure(t!(play_usual), usual)]
        });
        let streak = record.map(|record| {
            figure(
                t!(daily_streak_label),
                t!(play_streak_days, days = record.streak.read().current),
            )
        });
        view! { {times} {streak} }
    };
    let heading = heading(session, &solved, verdict);
    let share = Callback::new(move |()| {
        let text = text_to_share(session, &solved, record);
        view! {
            <Dialog title=t!(play_share_result)>
                <p class="quiet">{t!(play_share_result_about)}</p> {result_to_share(text)}
            </Dialog>
        }
        .into_any()
    });
    let other = move || match date.get() {
        Some(date) => {
            view! { <a class="button" href=Route::Daily.with(date)>{t!(play_daily_result)}</a> }
                .into_any()
        }
        None => button("button", t!(play_another_level), move || {
            dialogs.open(Open::AnotherLevel(session))
        }),
    };
    view! {
        {heading}
        {collection.standing()}
        <dl class="figures">{figures}</dl>
        {record.map(week)}
        {next.progress()}
        <div class="actions">
            {button("button primary", t!(play_next_puzzle), move || collection.go_on_or(make_next))}
            {button("button", t!(play_share_result), move || dialogs.open(Open::OfPage(share)))}
            <a class="button" href=Route::Review.with(session.id)>{t!(play_review)}</a>
            {other}
        </div>
    }
    .into_any()
}

fn heading(
    session: Session,
    &Solved { time, head_start, .. }: &Solved,
    verdict: impl Fn() -> Option<String> + Send + 'static,
) -> AnyView {
    view! {
        <div role="alert">
            <h2>{t!(ui_solved_in, time = words::clock(time))}</h2>
            <p>{move || tally(session, head_start)} " " <b>{verdict}</b></p>
        </div>
    }
    .into_any()
}

fn week(record: DailyRecord) -> impl IntoView {
    view! {
        <a class="today" href=Route::Daily.path()>
            {streak::week(record)} <p>{move || streak::advice(record)}</p>
        </a>
    }
}

fn tally(session: Session, has_head_start: bool) -> String {
    let play = session.play.read();
    let mistakes = session.solution.read().as_ref().map(|s| session.game().borrow().mistakes(s));
    let counts = [
        Some(t!(play_hints, count = play.hints)),
        mistakes.map(|count| t!(play_mistakes, count)),
        (play.checks > 0).then(|| t!(play_checks, count = play.checks)),
        (play.reveals > 0).then(|| t!(play_reveals, count = play.reveals)),
        has_head_start.then(|| t!(daily_help_head_start).to_owned()),
    ];
    t!(play_tally, counts = with_commas(counts.into_iter().flatten()))
}

/// The times of this kind, size and level as Statistics gives them: those without help, or failing that
/// those with. The flag says whether this game has the best of them.
fn times(session: Session, games: &[Finished]) -> Option<(Times, bool)> {
    let level = session.assessment.read().level?;
    let kind = |rules: &Rules| (rules.size(), rules.variants());
    let own_kind = kind(&session.rules());
    let is_alike = |game: &&Finished| {
        !game.is_repeat && game.level == Some(level) && kind(game.puzzle.rules()) == own_kind
    };
    let has_clean = games.iter().filter(is_alike).any(|game| game.solved.is_clean());
    let group: Vec<&Finished> =
        games.iter().filter(is_alike).filter(|game| game.solved.is_clean() == has_clean).collect();
    let best = group.iter().min_by_key(|game| game.solved.time / 1000)?;
    let times: Vec<u64> = group.iter().map(|game| game.solved.time).collect();
    Some((Times::of(&times)?, best.id == session.id))
}

/// A link holds whole seconds, so those are compared.
fn against_friend(own: u64, other: u64) -> String {
    let (own, time) = (own - own % 1000, words::clock(other));
    let margin = words::clock(own.abs_diff(other));
    match own.cmp(&other) {
        std::cmp::Ordering::Less => t!(play_challenge_won, time, margin),
        std::cmp::Ordering::Equal => t!(play_challenge_tied, time),
        std::cmp::Ordering::Greater => t!(play_challenge_lost, time, margin),
    }
}

/// It holds nothing of the grid, and ends with the link that challenges a friend.
fn text_to_share(session: Session, solved: &Solved, record: Option<DailyRecord>) -> String {
    let puzzle = session.puzzle();
    let date = record.and_then(|record| record.date_of(&puzzle));
    let kind = (!puzzle.rules().is_classic()).then(|| words::kind(puzzle.rules()));
    let heading = match (date.map(|date| date.in_words()), kind) {
        (Some(date), None) => t!(daily_result_heading, date),
        (Some(date), Some(kind)) => {
            t!(play_daily_heading_of_kind, heading = t!(daily_result_heading, date), kind)
        }
        (None, None) => t!(play_result_heading, size = session.size),
        (None, Some(kind)) => t!(play_result_heading_of_kind, kind, size = session.size),
    };
    let level =
        session.assessment.read().level.map_or(t!(games_no_level), |level| level.local_name());
    let (time, help) = (words::clock(solved.time), words::help_used(solved));
    let days = record.map_or(0, |record| record.streak.read().current);
    let lines = [
        Some(heading),
        Some(t!(daily_result_line, level, time, help)),
        (date.is_some() && days > 1).then(|| t!(daily_streak, days)),
        Some(t!(play_result_dare).to_owned()),
        Some(absolute_url(&challenges::path(&puzzle, solved.time))),
    ];
    lines.into_iter().flatten().collect::<Vec<String>>().join("\n")
}

/// The result of a position that came finished, or nearly so.
fn finished_by_another(session: Session) -> AnyView {
    let again = format!("{}?again", puzzle_path(&session.puzzle()));
    view! {
        <div role="alert">
            <h2>{t!(play_complete)}</h2>
            <p>{t!(play_not_own_solve)}</p>
        </div>
        <div class="actions"><a class="button primary" href=again>{t!(play_solve_yourself)}</a></div>
    }
    .into_any()
}
