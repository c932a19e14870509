//! Drills: find one technique in a position, and mark what it does.

mod trainer;

use leptos::prelude::*;
use nonet_core::coach::drill::Record;
use nonet_core::logic::Technique;
use nonet_routes::Route;

use self::trainer::{Stage, Trainer};
use super::{learn_path, no_such_technique};
use crate::input::Command;
use crate::navigation::use_parameter;
use crate::pages::lesson_board::Pressed;
use crate::shell::Shell;
use crate::ui::{Icon, Progress, ToolButton, digit_keys, keep_focus, slot_ref};

/// `/drill/{technique}` keeps to one technique, and `/drill` mixes them.
#[component]
pub fn Drills() -> impl IntoView {
    let parameter = use_parameter();
    let name = Memo::new(move |_| parameter.get());
    move || match name.get().map(|name| name.parse().map_err(|_| name)).transpose() {
        Ok(only) => untrack(|| screen(only)),
        Err(name) => no_such_technique(&name),
    }
}

fn screen(only: Option<Technique>) -> AnyView {
    let trainer = Trainer::new(only);
    let Trainer { lesson_board, reasoning, technique, .. } = trainer;
    lesson_board.listen(move |key| {
        match key {
            Pressed::Digit(digit) => trainer.press(digit),
            Pressed::Other(Command::Erase(_)) => trainer.erase(),
            Pressed::Other(Command::Hint) => trainer.help(),
            Pressed::Other(Command::NextMode) => trainer.set_placing(!trainer.is_placing.get()),
            Pressed::Other(Command::SelectSame) => trainer.go_on(),
            Pressed::Other(Command::Escape) => {
                lesson_board.selection.write().cells = Default::default()
            }
            Pressed::Other(command) => return reasoning.obey(command),
        }
        true
    });
    let standing = move || match trainer.record() {
        record if record.is_mastered() => "Mastered".to_owned(),
        record => format!("{} of {} in a row", record.run(), Record::RUN),
    };
    let heading = move || match trainer.stage.get() {
        Stage::Solved => "Right".to_owned(),
        Stage::Shown => "One answer".to_owned(),
        _ => format!("Find: {}", technique.get().name()),
    };
    let is_trying = move || trainer.stage.get() == Stage::Trying;
    let is_idle = Signal::derive(move || !is_trying());
    let has_one_mode = Signal::derive(move || !is_trying() || trainer.is_of_singles());
    let mode = move |symbol, label, is_placing: bool| {
        let pressed = Signal::derive(move || trainer.is_placing.get() == is_placing);
        let idle = if is_placing { is_idle } else { has_one_mode };
        view! { <ToolButton symbol label pressed idle on_press=move || trainer.set_placing(is_placing) /> }
    };
    let on_board = Signal::derive(move || trainer.grid.read().filled().map(|c| c.digit).collect());
    let keys = digit_keys(
        lesson_board.size,
        on_board,
        trainer.lit.into(),
        Callback::new(move |d| trainer.press(d)),
    );
    let keypad = move || {
        format!("keypad keys-9 mode-{}", if trainer.is_placing.get() { "digit" } else { "strike" })
    };
    view! {
        <Shell title="Drill" layout="play coach">
            <div class="status">
                <p class="level">
                    <b><a href=Route::Learn.path()>{if only.is_some() { "Drill" } else { "Mixed drill" }}</a></b>
                    " " <small>{standing}</small>
                </p>
            </div>
            {lesson_board.board(move || trainer.scene(), move |gesture| trainer.gesture(gesture))}
            <div class="side" on:mousedown=keep_focus>
                <div class="slot" node_ref=slot_ref()>
                    <section class="card hint" aria-label="Task">
                        <div class="words" tabindex="0">
                            <h2>{heading}</h2>
                            <p>{move || trainer.remark.get()}</p>
                            {reasoning.words(true)}
                            <Progress task=trainer.task label="Searching" />
                        </div>
                        <div class="actions">
                            {reasoning.controls()}
                            {move || is_trying().then(|| view! {
                                <a class="aside" href=learn_path(technique.get())>"How it works"</a>
                            })}
                            // One button leads all the way round, so that it keeps the focus.
                            <button class="button primary" type="button" on:click=move |_| trainer.go_on()>
                                {move || if is_trying() { "Check" } else { "Next" }}
                            </button>
                        </div>
                    </section>
                </div>
                <div class="tools" role="group" aria-label="Tools">
                    {mode(Icon::Close, "Cross out", false)}
                    {mode(Icon::Notes, "Place", true)}
                    <ToolButton symbol=Icon::Erase label="Erase" idle=is_idle on_press=move || trainer.erase() />
                    <ToolButton symbol=Icon::Hint label="Hint" idle=is_idle on_press=move || trainer.help() />
                    <ToolButton symbol=Icon::Reveal label="Show me" idle=is_idle on_press=move || trainer.give_up() />
                    <ToolButton symbol=Icon::Last label="Skip" on_press=move || trainer.next() />
                </div>
                <div class=keypad role="group" aria-label="Keypad">{keys}</div>
            </div>
        </Shell>
    }
    .into_any()
}
