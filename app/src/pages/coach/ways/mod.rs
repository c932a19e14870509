//! "Other ways from here": every step of the player's position, to be looked at and applied.

mod choice;
mod wording;

use leptos::prelude::*;
use nonet_messages::t;

use self::choice::Choice;
use super::links::with_linked_game;
use crate::pages::lesson_board::LessonBoard;
use crate::shell::Shell;
use crate::storage::SharedGame;
use crate::ui::{Progress, Switch, button, words_ref};

/// `/ways/{game}`.
#[component]
pub fn OtherWays() -> impl IntoView {
    with_linked_game(screen)
}

fn screen(game: SharedGame) -> AnyView {
    let lesson_board = LessonBoard::new(game.borrow().puzzle.size());
    let choice = Choice::new(game, lesson_board);
    let reasoning = choice.reasoning;
    lesson_board.listen_for_commands(move |command| reasoning.run_command(command));
    let can_apply = Memo::new(move |_| choice.can_apply());
    view! {
        <Shell title=t!(hint_other_ways) layout="play desk coach">
            <div class="status"><a href=move || choice.game.address()>{t!(shell_back_to_game)}</a></div>
            {lesson_board.board(move || choice.scene(), move |gesture| lesson_board.select(gesture))}
            <div class="side ways">
                {lists(choice)}
                <section class="card hint caption" aria-label=t!(ways_chosen)>
                    <div class="words" tabindex="0" node_ref=words_ref()>
                        <p><b>{move || choice.lead()}</b></p>
                        {reasoning.words(true)}
                        <Progress task=choice.listing label=t!(ways_searching) />
                    </div>
                    <div class="actions">
                        {reasoning.controls()}
                        {move || can_apply.get().then(|| button("button primary", t!(hint_apply), move || choice.apply()))}
                    </div>
                </section>
                {lesson_board.zoom.buttons(lesson_board.size)}
                <Switch label=t!(ways_with_nets) on=choice.has_nets set=move |on| choice.has_nets.set(on) />
                <p class="quiet">{move || choice.is_cut_short().then_some(t!(ways_cut_short))} " " {t!(ways_counts_as_hint)}</p>
            </div>
        </Shell>
    }
    .into_any()
}

/// One list of the techniques that apply, and one of the chosen technique's steps. The value of each
/// option is the index of a way.
fn lists(choice: Choice) -> AnyView {
    let list = move |label: &'static str, options: Memo<Vec<(usize, String)>>| {
        let option = |(index, text): (usize, String)| view! { <option value=index>{text}</option> };
        let chosen =
            move || options.read().iter().rposition(|it| it.0 <= choice.index.get()).unwrap_or(0);
        let choose = move |event| {
            event_target_value(&event).parse().into_iter().for_each(|it| choice.choose(it))
        };
        // Drawn anew with its options, since a list forgets its choice when they change.
        move || {
            view! {
                <label class="field">
                    <span class="unseen">{label}</span>
                    <select on:change=choose prop:selectedIndex=chosen>
                        {options.get().into_iter().map(option).collect_view()}
                    </select>
                </label>
            }
        }
    };
    let techniques = Memo::new(move |_| choice.with_ways(wording::techniques));
    let steps = Memo::new(move |_| {
        choice.with_ways(|ways| {
            wording::steps(ways, choice.index.get(), choice.lesson_board.symbols())
        })
    });
    view! { <div class="lists">{list(t!(ways_technique), techniques)} {list(t!(ways_step), steps)}</div> }
        .into_any()
}
