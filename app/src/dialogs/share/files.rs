//! The puzzle and the position in every format, as the worker writes them.

use leptos::prelude::*;
use nonet_core::format::{Format, Loss};
use nonet_core::grid::Puzzle;
use nonet_core::words::paragraph;
use nonet_jobs::{File, WriteFiles, Written};
use nonet_messages::t;

use crate::browser::worker::Task;
use crate::session::Session;
use crate::session::hint::knowledge;
use crate::ui::notice;

#[derive(Clone, Copy)]
pub struct Files {
    /// Empty until the worker answers. The error says why it could not.
    written: RwSignal<Result<Vec<Written>, String>>,
    pub puzzle: StoredValue<Puzzle>,
    pub has_game: bool,
    /// Whether the player has written anything on the board.
    pub has_marks: bool,
    /// Whether they have struck out any combination, which only a save file holds.
    pub has_strikes: bool,
}

impl Files {
    /// `session` is the game of this puzzle, if one is being played.
    pub fn write(puzzle: Puzzle, session: Option<Session>) -> Self {
        session.inspect(|session| session.save_time());
        let game = session.map(|session| {
            let known = knowledge(&session.play.read_untracked(), session.settings.get_untracked());
            (session.game().borrow().clone(), known)
        });
        let files = Self {
            written: RwSignal::new(Ok(Vec::new())),
            puzzle: StoredValue::new(puzzle.clone()),
            has_game: game.is_some(),
            has_marks: game.as_ref().is_some_and(|(_, known)| !known.board.is_blank()),
            has_strikes: session
                .is_some_and(|it| !it.play.read_untracked().struck_combinations.is_empty()),
        };
        let shows_candidates = session.is_some_and(|s| s.settings.get_untracked().show_candidates);
        let job = WriteFiles { puzzle, game, shows_candidates };
        Task::new().start(job, move |written| files.written.set(written));
        files
    }

    pub fn get(self, format: Format, with_marks: bool) -> Option<File> {
        let all = self.written.read();
        let written = all.iter().flatten().find(|written| written.format == format)?;
        Some(if with_marks { &written.position } else { &written.puzzle }.clone())
    }

    /// What to say of a position that is sent in any other way than as a save file.
    pub fn strikes_notice(self) -> Option<AnyView> {
        self.has_strikes
            .then(|| view! { <p class="quiet">{t!(share_strikes_left_out)}</p> }.into_any())
    }

    /// Why nothing could be written, if that is so.
    pub fn failure(self) -> Option<AnyView> {
        self.written.read().as_ref().err().cloned().map(notice)
    }
}

/// Says what is left out: as a warning if that is all of the player's work.
pub fn losses_notice(losses: &[Loss]) -> Option<AnyView> {
    if losses.is_empty() {
        return None;
    }
    let text = paragraph(losses);
    Some(match losses.contains(&Loss::Everything) {
        true => notice(text),
        false => view! { <p class="quiet">{text}</p> }.into_any(),
    })
}
