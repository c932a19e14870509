//! Parts that every page shares.

mod confirmation;
mod controls;
mod copier;
mod dialog;
mod icon;
mod keypad;
mod messages;
mod playback;
mod saved;
mod shell;
mod slot;
mod symmetry;
pub mod words;

pub use confirmation::Confirmation;
pub use controls::{Choice, Progress, Switch, ToolButton, Walker, button, choices, notice};
pub use copier::copier;
pub use dialog::Dialog;
pub use icon::{Icon, icon};
pub use keypad::{digit_keys, keep_focus};
pub use messages::{Messages, use_messages};
pub use playback::{Playback, playback_bar};
pub use saved::{Saved, Standing, SyncProgress, tell_of_trouble};
pub use shell::{Problem, Shell};
pub use slot::slot_ref;
pub use symmetry::symmetry_icon;
