//! What the room that is kept for a hint holds while there is none: any trouble, the offer to
//! finish, the selected cage, or else a card that says what this game is and how the streak stands.

use leptos::prelude::*;
use nonet_core::game::{Action, Play};
use nonet_core::grid::{Cell, Credits, Digit, RuleKind};
use nonet_core::record::Date;
use nonet_messages::t;
use nonet_routes::{EMBEDDED_DAILY, Route};

use super::cage_card::CageCard;
use super::fault::{self, Fault};
use super::{ending, feedback};
use crate::browser::site;
use crate::dialogs::{Open, use_dialogs};
use crate::navigation::{Navigator, TUTORIAL, puzzle_path, use_parameter, use_query};
use crate::session::Session;
use crate::settings::Checking;
use crate::storage::{DailyRecord, challenges, use_account, use_games, watched};
use crate::ui::{SaveStatus, SyncProgress, button, notice, streak, words, words_ref};

/// What the slot finds out, and the rest of the screen shows.
#[derive(Clone, Copy, Default)]
pub struct Found {
    pub is_daily: RwSignal<bool>,
    pub has_offer: RwSignal<bool>,
}

/// It also starts all else of the play screen that loads late.
pub fn resting((session, found): (Session, Found)) -> AnyView {
    feedback::follow(session);
    count_watching(session);
    let (record, puzzle) =
        ((!site::is_embedded()).then(DailyRecord::new).flatten(), session.puzzle());
    let date = Memo::new(move |_| record?.date_of(&puzzle));
    let is_embedded_daily = use_parameter().read_untracked().as_deref() == Some(EMBEDDED_DAILY);
    Effect::new(move || found.is_daily.set(is_embedded_daily || date.read().is_some()));
    follow_daily_level(session, date);
    let (trouble, to_beat) = (trouble(session), challenge(session));
    let (offer, progress) = (ending::Offer::new(session), use_account().queue.progress);
    let has_offer = Memo::new(move |_| offer.stands());
    Effect::new(move || found.has_offer.set(has_offer.get()));
    let is_syncing = Memo::new(move |_| progress.read().is_some());
    let is_newcomer = is_newcomer(session);
    let (cage, is_classic) = (CageCard::new(session), session.rules().is_classic());
    let fault = shown_fault(session);
    // Trouble that lasts must not keep the combinations from the player, so they come before it.
    let shows_cage = Memo::new(move |_| {
        let is_at_fault = fault.read().as_ref().is_some_and(|fault| fault.is_at_cell);
        cage.has_content() && !is_at_fault && !has_offer.get() && !session.play.read().is_full()
    });
    let fault = Memo::new(move |_| Some(fault.get()?.text));
    let content = move || match (trouble.get(), to_beat.get(), record) {
        _ if shows_cage.get() => untrack(|| cage.view()),
        (Some(trouble), ..) => remark(session, trouble),
        _ if fault.read().is_some() => fault_remark(fault.get().unwrap_or_default()),
        _ if has_offer.get() => offer.view(),
        _ if is_syncing.get() => SyncProgress().into_any(),
        (_, Some(time), _) => {
            let heading = t!(play_challenge, time = words::clock(time));
            match is_classic {
                true => card(heading, vec![t!(play_challenge_about).to_owned()], None, None),
                false => rules_card(session, heading),
            }
        }
        _ if !is_classic => {
            let rules = session.rules();
            let byline = rules.credits().and_then(Credits::byline);
            rules_card(session, byline.unwrap_or_else(|| words::kind(&rules)))
        }
        (.., Some(record)) if !is_newcomer || date.read().is_some() => today(record, date.get()),
        _ => {
            let rules = t!(play_rules, last = session.size.get());
            let rules = vec![rules, t!(play_first_steps).to_owned()];
            let link = link(t!(learn_tutorial), Route::Learn.with(TUTORIAL));
            card(t!(play_welcome).to_owned(), rules, Some(link), None)
        }
    };
    content.into_any()
}

/// A game that begins after its solver was watched has had a hint, from its first move on.
fn count_watching(session: Session) {
    if watched::has(&session.puzzle()) {
        Effect::new(move || {
            let is_unhelped = session.play.with(|play| play.hints == 0 && play.finish.is_none());
            if is_unhelped && session.is_saved() {
                session.record(Action::Hint);
            }
        });
    }
}

/// Whether the player has no game but this one.
fn is_newcomer(session: Session) -> bool {
    use_games().cards().read_untracked().keys().all(|&id| id == session.id)
}

/// The level of the daily puzzle that was solved last is the one offered tomorrow.
fn follow_daily_level(session: Session, date: Memo<Option<Date>>) {
    let on_finish = move |_: &bool, _: Option<&bool>, _: Option<()>| {
        let level = session.assessment.read_untracked().level;
        if let (Some(_), Some(level)) = (date.get_untracked(), level) {
            session.settings.write().level = level;
        }
    };
    Effect::watch(move || session.is_finished.get(), on_finish, false);
}

/// The time that a friend's link asks the player to beat. It leaves the address, which is shared.
fn challenge(session: Session) -> Memo<Option<u64>> {
    let (query, navigator, puzzle) = (use_query(), Navigator::new(), session.puzzle());
    let address = puzzle_path(&puzzle);
    let kept = Trigger::new();
    Effect::new(move || {
        let seconds = query.read().get(challenges::QUERY_NAME);
        if let Some(seconds) = seconds {
            challenges::keep(&session.puzzle(), &seconds);
            kept.notify();
            navigator.replace(&address);
        }
    });
    Memo::new(move |_| {
        kept.track();
        challenges::time_to_beat(&puzzle)
    })
}

/// `date` is that of the game on screen, if it is a daily puzzle.
fn today(record: DailyRecord, date: Option<Date>) -> AnyView {
    let days = record.streak.read().current;
    let (is_done, today) = (record.is_today_done(), record.today.get());
    let (heading, text) = match date {
        Some(date) if date == today => {
            let text = match is_done {
                true => t!(play_daily_done, days),
                false => t!(play_daily_extends, days),
            };
            (t!(play_daily_today).to_owned(), text)
        }
        Some(date) => (t!(play_daily_of, date = date.in_words()), t!(daily_streak, days)),
        None if days == 0 => (t!(play_new_every_day).to_owned(), streak::advice(record).to_owned()),
        None => (t!(daily_streak, days), streak::advice(record).to_owned()),
    };
    let label = if date == Some(today) { t!(play_other_levels) } else { t!(play_todays_puzzles) };
    card(
        heading,
        vec![text],
        Some(link(label, Route::Daily.path().to_owned())),
        Some(streak::week(record)),
    )
}

fn rules_card(session: Session, heading: String) -> AnyView {
    let (dialogs, line) = (use_dialogs(), words::rules(&session.rules()));
    let more = button("button", t!(rules_title), move || dialogs.open(Open::Rules(session)));
    let tip = (!session.rules().cages().is_empty()).then(|| t!(rules_select_a_cage).to_owned());
    let card = card(heading, [line].into_iter().chain(tip).collect(), Some(more), None);
    let is_titled = session.rules().credits().and_then(Credits::byline).is_some();
    view! { <div class="rules-line" class:titled=is_titled>{card}</div> }.into_any()
}

fn link(label: &'static str, address: String) -> AnyView {
    view! { <a class="button" href=address>{label}</a> }.into_any()
}

/// Where room is short, only the first paragraph shows.
fn card(
    heading: String,
    paragraphs: Vec<String>,
    action: Option<AnyView>,
    week: Option<AnyView>,
) -> AnyView {
    let paragraphs = paragraphs.into_iter().map(|text| view! { <p>{text}</p> }).collect_view();
    view! {
        <section class="card resting" aria-label=t!(play_about)>
            <div><h2>{heading}</h2> {paragraphs}</div>
            {week} {action}
        </section>
    }
    .into_any()
}

/// The most pressing thing that is wrong, if anything is, and whether it is with the puzzle itself.
fn trouble(session: Session) -> Memo<Option<(String, bool)>> {
    let account = use_account();
    let is_all_given = session.puzzle().clue_count() == session.size.cell_count();
    Memo::new(move |_| {
        let play = session.play.read();
        if let Some(problem) = &session.assessment.read().problem {
            return Some((problem.clone(), true));
        }
        let text = match SaveStatus::of(account) {
            _ if play.needs_update => t!(play_needs_update).to_owned(),
            _ if is_all_given => t!(play_all_given).to_owned(),
            _ if play.is_full() && play.finish.is_none() => why_unfinished(session, &play),
            SaveStatus { reason, is_trouble: true, .. } => reason,
            _ => return None,
        };
        Some((text, false))
    })
}

/// A broken rule to name, while mistakes are marked.
fn shown_fault(session: Session) -> Memo<Option<Fault>> {
    let is_classic = session.rules().is_classic() && session.puzzle().removed().is_empty();
    Memo::new(move |_| {
        if is_classic
            || session.settings.get().checking == Checking::Off
            || session.timer.is_paused.get()
        {
            return None;
        }
        fault::nearest(&session.play.read(), session.selection.read().cursor)
    })
}

/// It is no alert, since a screen reader was told with the move.
fn fault_remark(text: String) -> AnyView {
    view! { <div class="remark fault" tabindex="0" node_ref=words_ref()><p class="notice">{text}</p></div> }
        .into_any()
}

/// It names the rule that is broken only if mistakes are marked.
fn why_unfinished(session: Session, play: &Play) -> String {
    let (grid, is_marked) = (play.grid(), session.settings.get().checking != Checking::Off);
    let cage = grid.broken_rules().find(|rule| rule.kind() == RuleKind::Cage);
    match (cage.and_then(|cage| Some((cage, cage.number()?))), is_marked) {
        (Some(_), false) => t!(play_full_with_wrong_total).to_owned(),
        (Some((cage, total)), true) => {
            let digits = cage.cells().iter().filter_map(|&cell| grid.value(cell));
            let sum: usize = digits.map(Digit::get).sum();
            t!(play_full_with_wrong_cage, cell = cage.cells()[0].in_words(), sum, total)
        }
        (None, _) => match fault::nearest(play, Cell::new(0, 0)).filter(|_| is_marked) {
            Some(fault) => t!(rules_full_with_fault, fault = fault.text),
            None => t!(play_full_but_wrong).to_owned(),
        },
    }
}

fn remark(session: Session, (text, is_about_puzzle): (String, bool)) -> AnyView {
    let workbench = Route::Workbench.with(session.puzzle().code());
    let link = is_about_puzzle.then(|| view! { <a href=workbench>{t!(play_look_into_it)}</a> });
    let dialogs = use_dialogs();
    let rules = (is_about_puzzle && !session.rules().is_classic())
        .then(|| button("link", t!(rules_title), move || dialogs.open(Open::Rules(session))));
    view! { <div class="remark" tabindex="0" node_ref=words_ref()>{notice(text)} {link} " " {rules}</div> }
        .into_any()
}
