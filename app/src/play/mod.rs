//! The screen on which a game is played.

mod cage_card;
mod combinations;
mod commands;
mod controls;
mod embedded;
mod ending;
mod fault;
mod feedback;
mod hint;
mod in_collection;
mod next_puzzle;
mod presence;
mod result;
mod scene;
mod slot;
mod status;

use leptos::ev;
use leptos::prelude::*;
use nonet_core::grid::Credits;
use nonet_messages::t;
use nonet_routes::Route;

pub use next_puzzle::NextPuzzle;

use self::commands::Commands;
use crate::board::{self, LayeredBoard, RuleLayer, Scene, Zoom};
use crate::browser::{late, site};
use crate::dialogs::{Open, use_dialogs};
use crate::input::{Command, Key, Mode};
use crate::navigation::puzzle_path;
use crate::session::Session;
use crate::shell::{Problem, Shell, note_game_on_screen};
use crate::storage::finishing::{finish_of, load_rule_checks};
use crate::storage::{SharedGame, use_games};
use crate::ui::{button, keep_focus, notice, slot_ref, use_announcer, words};

/// The screen of a puzzle with rules waits for the late part, which draws them.
#[component]
pub fn PlayScreen(
    game: SharedGame,
    /// Whether the app chose the puzzle, and not the player.
    is_offered: bool,
    opens_hint: bool,
) -> impl IntoView {
    let is_classic = game.borrow().puzzle.rules().is_classic();
    let opening = Opening { game, is_offered, opens_hint };
    if is_classic {
        return screen(opening, None);
    }
    late::view(late::function!(fn(Opening) -> AnyView, screen_with_rules), opening, |_| {
        view! { <Problem title=t!(play_title) cause=late::UNLOADED.text() /> }.into_any()
    })
}

struct Opening {
    game: SharedGame,
    is_offered: bool,
    opens_hint: bool,
}

/// What the screen of a puzzle with rules takes from the late part.
struct RuleParts {
    /// The puzzle's kind, as a label.
    kind: String,
    layer: fn(Signal<Scene>) -> RuleLayer,
    mark_clashes: scene::MarkClashes,
}

fn screen_with_rules(opening: Opening) -> AnyView {
    let (store, rules) = (use_games(), opening.game.borrow().puzzle.rules().clone());
    // Its last digit may have come before the checks did.
    load_rule_checks();
    if let Some(finish) = finish_of(&store.play(&opening.game)) {
        store.record(&opening.game, 0, finish);
    }
    let (count, layer) = (rules.variants().len(), board::rule_layer);
    let kind = if count > 2 { t!(rules_several, count) } else { words::kind(&rules) };
    let screen =
        screen(opening, Some(RuleParts { kind, layer, mark_clashes: Scene::mark_clashes }));
    if let Some(title) = rules.credits().and_then(Credits::byline) {
        document().set_title(&t!(shell_tab_title, title));
    }
    screen
}

fn screen(Opening { game, is_offered, opens_hint }: Opening, parts: Option<RuleParts>) -> AnyView {
    let session = Session::new(game);
    session.timer.set_waiting(is_offered && !session.is_saved());
    note_game_on_screen(session.id, puzzle_path(&session.puzzle()));
    presence::follow(session);
    // A screen reader could otherwise find this game's last move on the next page.
    let announcer = use_announcer();
    on_cleanup(move || announcer.say(""));
    let mark_clashes = parts.as_ref().map_or(Scene::mark_repeats as _, |parts| parts.mark_clashes);
    let scene = Memo::new(move |_| scene::build(session, mark_clashes));
    let commands = Commands::new(session, scene);
    listen_to_keys(commands);
    if opens_hint {
        hint::run(session, Command::Hint);
    }
    let is_deleted = Memo::new(move |_| session.play.read().is_deleted);
    let found = slot::Found::default();
    let shows = Memo::new(move |_| match session.mode.get() {
        _ if session.is_finished.get() => "result",
        _ if session.hinting.is_open.get() => "hint",
        Mode::Digit if found.has_offer.get() => "offer",
        Mode::Digit => "",
        _ => "notes",
    });
    let layout = match (Zoom::is_offered(session.size), session.rules().cages().is_empty()) {
        (false, true) => "play game",
        (true, true) => "play game large",
        (false, false) => "play game killer",
        (true, false) => "play game large killer",
    };
    let (kind, rules) = parts.map(|parts| (parts.kind, (parts.layer)(scene.into()))).unzip();
    let card = move || match session.is_finished.get() {
        true => Some(result_card(session)),
        false => session.hinting.is_open.get().then(|| hint::panel(session)),
    };
    view! {
        <Shell title=t!(play_title) layout share=Open::Share(session) menu=Open::Menu(session) shows>
            <status::Status session kind is_daily=found.is_daily />
            <LayeredBoard size=session.size scene rules zoom=session.zoom on_gesture=move |g| commands.gesture(g)>
                <Show when=move || session.timer.is_paused.get()>{move || board_cover(session, is_deleted.get())}</Show>
            </LayeredBoard>
            <div class="side" on:mousedown=keep_focus>
                <controls::Tools commands />
                <controls::Keypad commands />
                <div class="slot" node_ref=slot_ref()>
                    <controls::Modes commands />
                    {resting((session, found))}
                </div>
                {card}
            </div>
            {site::is_embedded().then(|| carry_on(session))}
        </Shell>
    }
    .into_any()
}

/// What covers the board of a game that is paused, or that was deleted while it was open here.
fn board_cover(session: Session, is_deleted: bool) -> impl IntoView {
    let (title, way_back) = match is_deleted {
        true => (t!(play_deleted), t!(play_bring_back)),
        false => (t!(play_paused), t!(play_resume)),
    };
    view! {
        <div class="veil">
            <p>{title}</p>
            {button("button primary", way_back, move || session.resume())}
            {is_deleted.then(|| view! { <a class="button" href=Route::Home.path()>{t!(play_another)}</a> })}
        </div>
    }
}

/// If the late part does not arrive, this says so, and asks again once a hint has brought it.
fn resting(game: (Session, slot::Found)) -> AnyView {
    let draw = late::function!(fn((Session, slot::Found)) -> AnyView, slot::resting);
    late::view(draw, game, |game @ (session, _)| {
        let has_come = Memo::new(move |had| had == Some(&true) || session.hinting.is_open.get());
        let cause = move || session.assessment.read().problem.clone();
        let content = move || match has_come.get() {
            true => untrack(|| resting(game)),
            false => notice(cause().unwrap_or_else(|| late::UNLOADED.text().to_owned())),
        };
        content.into_any()
    })
}

fn carry_on(session: Session) -> AnyView {
    late::view(late::function!(fn(Session) -> AnyView, embedded::carry_on), session, |_| {
        ().into_any()
    })
}

fn result_card(session: Session) -> AnyView {
    late::view(late::function!(fn(Session) -> AnyView, result::card), session, |_| {
        notice(t!(play_solved_without_result, cause = late::UNLOADED.text()))
    })
}

fn listen_to_keys(commands: Commands) {
    let dialogs = use_dialogs();
    let listener = window_event_listener(ev::keydown, move |event| {
        if !dialogs.is_open()
            && let Some(key) = Key::meant_for_board(&event)
            && let Some(command) = key.command(commands.session.key_context())
        {
            event.prevent_default();
            commands.run(command);
        }
    });
    on_cleanup(move || listener.remove());
}
