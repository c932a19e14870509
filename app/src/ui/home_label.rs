//! The words on a link to the front page.

use nonet_messages::t;

use crate::storage::use_games;

/// What a link to `/` leads to.
pub fn home_label() -> &'static str {
    let has_game = use_games().newest_in_progress(None).is_some();
    if has_game { t!(shell_back_to_game) } else { t!(shell_play) }
}
