//! What players read comes from the Fluent catalogue in `locales/`.
//!
//! A crate's build script compiles its folder of the catalogue, so no program carries a parser. The
//! crate includes the result as its module `messages`, and asks for a message with [`t!`]:
//!
//! ```text
//! # locales/en/app/play.ftl
//! play_paused = Paused
//! play_hints = { $count ->
//!     [one] 1 hint
//!    *[other] { $count } hints
//! }
//!
//! t!(play_paused)             a &'static str
//! t!(play_hints, count = 2)   a String
//! messages::play_paused       a Message, for a table of constants
//! ```
//!
//! Each message becomes a Rust item, with a field for each argument. So a message or argument that
//! is missing does not compile, and a message that nothing uses is reported as dead code.

#[cfg(feature = "compile")]
pub mod compile;
mod template;
mod value;

pub use template::{capitalised, fill};
pub use value::{Count, Text, Value};

/// A message without arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message(&'static str);

impl Message {
    #[doc(hidden)]
    pub const fn new(english: &'static str) -> Self {
        Self(english)
    }

    /// The words to show to a player.
    #[inline]
    pub fn text(self) -> &'static str {
        self.0
    }

    /// The words for a constant, or for output that programs read.
    pub const fn english(self) -> &'static str {
        self.0
    }
}

/// The text of a message of the calling crate: `t!(id)`, `t!(id, name = value)` or `t!(id, name)`.
///
/// An argument is anything that can be displayed. One that chooses a plural must be a whole number.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has its own messages")]
macro_rules! t {
    ($id:ident) => {
        crate::messages::$id.text()
    };
    ($id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        (crate::messages::$id { $($name: From::from(&$crate::argument!($name $(= $value)?))),+ })
            .text()
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! argument {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}
