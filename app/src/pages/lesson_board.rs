//! The board of a page that explains, with its selection and its keys.

use leptos::ev;
use leptos::prelude::*;
use nonet_core::grid::{Digit, Grid, Size, Symbols};

use crate::board::{self, Board, Gesture, Scene, Zoom};
use crate::browser;
use crate::dialogs::use_dialogs;
use crate::input::{Command, Context, Key, Selection, Typing};
use crate::settings::{Settings, use_settings};

#[derive(Clone, Copy)]
pub struct LessonBoard {
    pub size: Size,
    pub selection: RwSignal<Selection>,
    pub zoom: Zoom,
    settings: RwSignal<Settings>,
    typing: Typing,
}

/// A key that the page must act on.
#[derive(Clone, Copy)]
pub enum Pressed {
    Digit(Digit),
    Other(Command),
}

impl LessonBoard {
    pub fn new(size: Size) -> Self {
        let (selection, settings) = (RwSignal::default(), use_settings());
        Self { size, selection, zoom: Zoom::new(), settings, typing: Typing::new() }
    }

    pub fn symbols(self) -> Symbols {
        self.settings.read().symbols
    }

    pub fn gives_places(self) -> bool {
        self.settings.read().hint_places
    }

    /// A grid's values, with the numbers of its rows and columns.
    pub fn scene_of(self, grid: &Grid) -> Scene {
        Scene { is_numbered: true, ..Scene::of(grid, self.symbols()) }
    }

    pub fn select(self, gesture: Gesture) {
        if let Gesture::Press { cell, .. } = gesture {
            self.typing.finish();
            self.selection.set(Selection::only(cell));
        }
    }

    pub fn board(
        self,
        draw: impl Fn() -> Scene + Send + Sync + 'static,
        on_gesture: impl Fn(Gesture) + Send + Sync + 'static,
    ) -> AnyView {
        let scene = Memo::new(move |_| {
            let mut scene = draw();
            scene.select(&self.selection.read());
            scene
        });
        // Not generic, so that the page holds one copy of the view.
        fn build(
            lesson_board: LessonBoard,
            scene: Memo<Scene>,
            on_gesture: Callback<(Gesture,)>,
        ) -> AnyView {
            view! { <Board size=lesson_board.size scene zoom=lesson_board.zoom on_gesture /> }
                .into_any()
        }
        build(self, scene, on_gesture.into())
    }

    /// Moves the cursor and zooms. Any other key goes to `press`, which says whether it had a use.
    pub fn listen(self, press: impl Fn(Pressed) -> bool + Copy + 'static) {
        self.listen_with(true, press);
    }

    /// The same for a page on which no digit is typed. Every letter is free to be a command, and
    /// so are the arrows until the board has the focus.
    pub fn listen_for_commands(self, run: impl Fn(Command) -> bool + Copy + 'static) {
        let press = move |key| matches!(key, Pressed::Other(command) if run(command));
        self.listen_with(false, press);
    }

    fn listen_with(self, takes_digits: bool, press: impl Fn(Pressed) -> bool + Copy + 'static) {
        let (dialogs, size) = (use_dialogs(), self.size);
        let keys = window_event_listener(ev::keydown, move |event| {
            let mut context = Context::new(size, self.settings.get_untracked());
            if !takes_digits {
                context.symbols = Symbols::Numbers;
            }
            let key = if dialogs.is_open() { None } else { Key::meant_for_board(&event) };
            // Arrows scroll the words while those have the focus.
            let takes_arrows = takes_digits && !browser::came_from(&event, ".words");
            match key.and_then(|key| key.command(context)) {
                Some(Command::Type(typed, _)) => self.typing.push(typed, context, move |value| {
                    let erase = Pressed::Other(Command::Erase(None));
                    untrack(|| press(size.digit(value).map_or(erase, Pressed::Digit)));
                }),
                Some(Command::Go { motion, extend }) if board::has_focus() || takes_arrows => {
                    self.typing.finish();
                    self.selection.update(|selection| selection.go(motion, extend, size));
                    board::focus_cursor();
                }
                Some(Command::Zoom { closer }) => self.zoom.change(closer),
                Some(command) if untrack(|| press(Pressed::Other(command))) => {}
                _ => return,
            }
            event.prevent_default();
        });
        on_cleanup(move || keys.remove());
    }
}
