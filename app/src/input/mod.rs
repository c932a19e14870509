//! What the player's keys and selections mean.

mod event;
mod keys;
mod selection;
mod typing;

pub use keys::{Command, Context, Key, Mode, NumberEntry, Typed};
pub use selection::{Motion, Selection};
pub use typing::Typing;
