//! Parts that every page shares.

mod announcer;
mod chain_text;
mod confirmation;
mod controls;
mod copier;
pub mod double_tap;
mod embed;
mod home_label;
mod icon;
mod keypad;
mod kind_icon;
mod playback;
mod result_to_share;
mod saved;
mod slot;
pub mod streak;
mod symmetry;
pub mod words;
mod words_box;

pub use announcer::{Announcer, use_announcer};
pub use chain_text::chain_text;
pub use confirmation::Confirmation;
pub use controls::{Choice, Progress, Switch, ToolButton, Walker, button, choices, notice};
pub use copier::{copier, copy_and_send};
pub use embed::{EMBEDDED, embed};
pub use home_label::home_label;
pub use icon::{Icon, icon};
pub use keypad::{digit_keys, keep_focus};
pub use kind_icon::{KINDS, kind_icon};
pub use playback::{Playback, playback_bar};
pub use result_to_share::result_to_share;
pub use saved::{SaveStatus, Saved, SyncProgress, tell_of_trouble};
pub use slot::slot_ref;
pub use symmetry::symmetry_icon;
pub use words_box::words_ref;
