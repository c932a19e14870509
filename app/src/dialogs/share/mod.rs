//! Shares a puzzle or a position: by a link first, and folded away, in every other way.

mod embedding;
mod files;
mod save;
mod sites;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nonet_core::format::{link_path, link_path_as_seen};
use nonet_core::grid::Puzzle;
use nonet_messages::t;

use self::files::Files;
use super::qr::qr_code;
use crate::browser::{sharing, site};
use crate::dialogs::frame::Dialog;
use crate::session::Session;
use crate::ui::{Choice, choices, copier, copy_and_send, fold};

/// `session` is the game of this puzzle, if one is being played.
pub fn share(puzzle: Puzzle, session: Option<Session>) -> AnyView {
    let files = Files::write(puzzle.clone(), session);
    // Until the player chooses, a link spoils nothing for a friend, and a file loses no work.
    let (sends_marks, saves_marks) = (RwSignal::new(false), RwSignal::new(true));
    let what = files.has_marks.then(|| {
        let options = [Choice::new(false, t!(share_puzzle)), Choice::new(true, t!(share_position))];
        let choose = move |on| {
            sends_marks.set(on);
            saves_marks.set(on);
        };
        choices(t!(share_what), options, move || sends_marks.get(), choose)
    });
    let plain = link_path(&puzzle, None);
    let marked = session.map_or(plain.clone(), |session| {
        let shows_candidates = session.settings.get_untracked().show_candidates;
        link_path_as_seen(&puzzle, &session.shown_board(), shows_candidates)
    });
    let url = Memo::new(move |_| site::url() + if sends_marks.get() { &marked } else { &plain });

    let is_embeddable = embedding::is_allowed();
    let snippet = move || {
        is_embeddable
            .get()
            .then(|| fold("share", t!(embed_title), untrack(|| embedding::snippet(puzzle.clone()))))
    };
    let send = move || {
        let url = url.get_untracked();
        spawn_local(async move { sharing::open_share_sheet(t!(share_subject), &url).await });
    };
    let qr = move || match qr_code(&url.read()) {
        Some(code) => code.into_any(),
        None => view! { <p class="quiet">{t!(share_too_long_for_qr)}</p> }.into_any(),
    };
    view! {
        <Dialog title=t!(share_title) class="share">
            {what}
            {move || sends_marks.get().then(|| files.strikes_notice())}
            <label class="field">
                {t!(share_link)} <input id="share-link" type="text" readonly value=url />
            </label>
            {copy_and_send(copier(url.into(), "#share-link"), t!(share_copy_link), send)}
            <div class="folds">
                {fold("share", t!(share_qr), qr.into_any())}
                {fold("share", t!(share_other_sites), sites::other_sites(files, sends_marks))}
                {fold("share", t!(share_save_as), save::save_as(files, saves_marks))}
                {snippet}
            </div>
        </Dialog>
    }
    .into_any()
}

/// The menu's way to the same files.
pub fn save(session: Session) -> AnyView {
    let form = save::save_as(Files::write(session.puzzle(), Some(session)), RwSignal::new(true));
    view! { <Dialog title=t!(share_save_title) class="save"><div class="stack">{form}</div></Dialog> }
        .into_any()
}
