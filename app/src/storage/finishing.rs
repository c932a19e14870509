//! Whether a game is solved. The checks of rules load late, so at first only a classic one can be.

use std::cell::Cell;

use nonet_core::game::{Action, Play};

use crate::browser;

type Finishing = fn(&Play, u64, &str) -> Option<Action>;

thread_local!(static FINISHING: Cell<Finishing> = const { Cell::new(Play::finishing_classic) });

/// The finish to record now, if the board is solved and has none.
pub fn finish_of(play: &Play) -> Option<Action> {
    FINISHING.get()(play, play.time, &browser::today())
}

/// Lets games with rules finish too. Only what loads late may call it.
pub fn load_rule_checks() {
    FINISHING.set(Play::finishing);
}
