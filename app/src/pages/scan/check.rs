//! The screen on which a reading lies over its picture, to be checked and corrected.

use leptos::prelude::*;
use nonet_core::grid::Size;
use nonet_messages::t;
use nonet_scan::{CELL_PIXELS, STRAIGHTENED_SIDE};

use super::editor::Editor;
use super::sheet::Linked;
use super::state::{ScanState, scanned_for};
use super::{corners, report};
use crate::board::{Scene, Shade};
use crate::input::Command;
use crate::pages::lesson_board::Pressed;
use crate::shell::Shell;
use crate::ui::{Icon, ToolButton, digit_keys, keep_focus, words_ref};

#[component]
pub fn Check(state: ScanState, linked: Linked) -> impl IntoView {
    let editor = Editor::new(linked);
    let straightened = Memo::new(move |_| {
        scanned_for(&editor.sheet.read()).map(|read| read.straightened.url.clone())
    });
    let has_picture = Signal::derive(move || straightened.read().is_some());
    let wants_picture = RwSignal::new(true);
    let shows_picture = Signal::derive(move || has_picture.get() && wants_picture.get());
    editor.board.listen(move |key| press(editor, key));
    let board =
        editor.board.board(move || scene(editor), move |gesture| editor.board.select(gesture));
    let picture_size =
        format!("{}%", 100.0 * f64::from(STRAIGHTENED_SIDE) / f64::from(9 * CELL_PIXELS));
    let verdict = report::use_verdict(editor);
    let (cannot_undo, has_no_picture) =
        (Signal::derive(move || !editor.can_undo()), Signal::derive(move || !has_picture.get()));
    let move_corners = move || {
        scanned_for(&editor.sheet.read()).inspect(|read| corners::open_for(state, read));
    };
    view! {
        <Shell title=t!(scan_title) layout="play bench scan">
            {report::headline(editor, verdict)}
            <div
                class="scan-board"
                class:with-picture=shows_picture
                style=("--picture", move || straightened.get().map(|url| format!("url({url})")))
                style=("--picture-size", picture_size)
            >
                {board}
            </div>
            <div class="side" on:mousedown=keep_focus>
                <div class="dock">
                    <div class="tools" role="group" aria-label=t!(play_tools)>
                        {kinds(editor)}
                        <ToolButton symbol=Icon::Undo label=t!(workbench_undo) idle=cannot_undo on_press=move || editor.undo() />
                        <ToolButton
                            symbol=Icon::Picture
                            label=t!(scan_picture)
                            pressed=shows_picture
                            idle=has_no_picture
                            on_press=move || wants_picture.update(|wants| *wants = !*wants)
                        />
                        <ToolButton symbol=Icon::Corners label=t!(scan_corners) idle=has_no_picture on_press=move_corners />
                    </div>
                    {keypad(editor)}
                </div>
                <div class="report words" role="region" aria-label=t!(scan_report) tabindex="0" node_ref=words_ref()>
                    {report::report(editor, verdict, has_picture)}
                </div>
            </div>
        </Shell>
    }
}

fn scene(editor: Editor) -> Scene {
    let sheet = editor.sheet.read();
    let grid = sheet.board.grid(&sheet.puzzle);
    let mut scene = editor.board.scene_of(&grid);
    scene.mark_repeats(&grid);
    for cell in Size::NINE.cells() {
        let look = scene.at(cell);
        (look.is_read_only, look.is_scanned) = (false, true);
        if sheet.doubtful.contains(cell) {
            (look.shade, look.remark) = (Some(Shade::Doubtful), t!(scan_is_doubtful));
        }
    }
    scene
}

fn press(editor: Editor, key: Pressed) -> bool {
    match key {
        Pressed::Digit(digit) => editor.enter(Some(digit)),
        Pressed::Other(Command::Erase(_)) => editor.enter(None),
        Pressed::Other(Command::NextMode) => editor.set_is_clue(!editor.is_clue()),
        Pressed::Other(Command::Accept) => editor.go_to_next_doubt(),
        Pressed::Other(Command::Undo) => editor.undo(),
        Pressed::Other(_) => return false,
    }
    true
}

fn kinds(editor: Editor) -> AnyView {
    let choice = move |(is_clue, label): (bool, &'static str)| {
        view! {
            <button
                type="button"
                aria-pressed=move || (editor.is_clue() == is_clue).to_string()
                on:click=move |_| editor.set_is_clue(is_clue)
            >
                {label}
            </button>
        }
    };
    let choices = [(true, t!(scan_clue)), (false, t!(scan_entry))].map(choice);
    view! { <div class="modes" role="group" aria-label=t!(scan_kind)>{choices}</div> }.into_any()
}

fn keypad(editor: Editor) -> AnyView {
    let on_board = Signal::derive(move || {
        let sheet = editor.sheet.read();
        Size::NINE.cells().filter_map(|cell| sheet.digit(cell)).collect()
    });
    let tap = Callback::new(move |digit| editor.enter(Some(digit)));
    view! {
        <div class="keypad keys-9" role="group" aria-label=t!(play_keypad)>
            {digit_keys(Size::NINE, on_board, Signal::stored(None), tap)}
            <button class="blank" type="button" on:click=move |_| editor.enter(None)>{t!(workbench_blank)}</button>
        </div>
    }
    .into_any()
}
