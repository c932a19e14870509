//! Shares a puzzle or a position: by a link first, and folded away, in every other way.

mod elsewhere;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::format;
use nonet_core::grid::Puzzle;
use nonet_jobs::WriteFiles;

use super::qr::qr_code;
use crate::browser::{absolute_url, sharing, worker::Task};
use crate::play::Session;
use crate::ui::{Choice, Dialog, button, choices, copier};

/// `session` is the game of this puzzle, if one is being played.
pub fn share(puzzle: Puzzle, session: Option<Session>) -> AnyView {
    session.inspect(|session| session.save_time());
    let game = session.map(|session| session.game().borrow().clone());
    let board = session.map(Session::shown_board).filter(|board| !board.is_blank());
    let (size, has_game) = (puzzle.size(), game.is_some());

    let with_marks = RwSignal::new(false);
    let what = board.is_some().then(|| {
        let options = [Choice::new(false, "The puzzle"), Choice::new(true, "My position")];
        choices("What to send", options, move || with_marks.get(), move |on| with_marks.set(on))
    });
    let marks = Memo::new(move |_| board.clone().filter(|_| with_marks.get()));
    let url = Memo::new({
        let puzzle = puzzle.clone();
        move |_| absolute_url(&format::link_path(&puzzle, marks.read().as_ref()))
    });
    let (task, written) = (Task::new(), RwSignal::new(Ok(Vec::new())));
    Effect::new(move || {
        let job = WriteFiles { puzzle: puzzle.clone(), board: marks.get(), game: game.clone() };
        written.set(Ok(Vec::new()));
        task.start(job, move |files| written.set(files));
    });

    let (copy, copied) = copier(url.into(), "#share-link");
    let send = move || {
        let url = url.get_untracked();
        spawn_local(async move { sharing::open_share_sheet("A Sudoku", &url).await });
    };
    let qr = move || match qr_code(&url.read()) {
        Some(code) => code.into_any(),
        None => view! { <p class="quiet">"This link is too long for a QR code."</p> }.into_any(),
    };
    view! {
        <Dialog title="Share" class="share">
            {what}
            <label class="field">
                "Link" <input id="share-link" type="text" readonly value=url />
            </label>
            <div class="actions">
                {button("button primary", "Copy link", copy)}
                {sharing::has_share_sheet().then(|| button("button", "Send…", send))}
                {copied}
            </div>
            <div class="folds">
                {fold("QR code", qr.into_any())}
                {fold("Open on another site", elsewhere::other_sites(written))}
                {fold("Save as…", elsewhere::save_as(written, size, has_game))}
            </div>
        </Dialog>
    }
    .into_any()
}

/// Opening one closes the others, so the dialog stays short.
fn fold(title: &'static str, content: AnyView) -> AnyView {
    view! {
        <details name="share">
            <summary>{title}</summary>
            <div class="stack">{content}</div>
        </details>
    }
    .into_any()
}
