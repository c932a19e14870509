//! Restart: clearing the board, and on request the clock too.

use nonet_core::game::{Action, Board};
use nonet_messages::t;

use crate::navigation::{Router, game_path, puzzle_path};
use crate::session::Session;
use crate::storage::GameStore;

pub fn restart(session: Session, store: GameStore, router: Router) {
    let announcer = session.announcer;
    // With no move there is nothing to clear or to keep, and only the clock can start again.
    if !session.is_saved() {
        session.timer.clear();
        session.timer.set_paused(false);
        session.keep_clock();
        return announcer.show(t!(menu_clock_restarted));
    }
    let blank = Board::new(session.size);
    let has_changed = session.return_to(&blank, &blank, &[]);
    let text = if has_changed { t!(menu_restarted) } else { t!(menu_already_clear) };
    // A log only grows, so a fresh clock takes a new game. The toast can outlive the session.
    let (game, again) = (session.game(), format!("{}?again", puzzle_path(&session.puzzle())));
    announcer.offer(text, t!(menu_fresh_clock), move || {
        let (game, deletion) = (game.clone(), game.borrow().delete());
        store.record(&game, 0, deletion);
        router.go(&again, true);
        announcer.offer(t!(menu_started_afresh), t!(menu_back_to_old), move || {
            store.record(&game, 0, Action::Restore);
            router.go(&game_path(game.borrow().id), true);
        });
    });
}
