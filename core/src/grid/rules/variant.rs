//! The names by which players and programs know the kinds of puzzle.

use std::fmt;

use nonet_messages::{Message, t};
use serde::{Deserialize, Serialize};

use crate::messages;
use crate::words::{paragraph, with_commas};

macro_rules! variants {
    ($($variant:ident: $id:literal, $name:ident, $summary:ident;)*) => {
        /// A family of rules. A puzzle may belong to several.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
        #[non_exhaustive]
        pub enum Variant {
            $(#[doc = concat!("`", $id, "`")] #[serde(rename = $id)] $variant,)*
        }

        impl Variant {
            /// Every variant, in the order of their ids.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name in JSON and on the command line.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)* }
            }

            const fn name_message(self) -> Message {
                match self { $(Self::$variant => messages::$name,)* }
            }

            const fn summary_message(self) -> Message {
                match self { $(Self::$variant => messages::$summary,)* }
            }
        }
    };
}

variants! {
    Diagonal: "diagonal", variant_diagonal, variant_diagonal_summary;
    Jigsaw: "jigsaw", variant_jigsaw, variant_jigsaw_summary;
    Killer: "killer", variant_killer, variant_killer_summary;
    Windoku: "windoku", variant_windoku, variant_windoku_summary;
}

impl Variant {
    /// Its name as a label.
    pub fn name(self) -> &'static str {
        self.name_message().text()
    }

    /// Its rule, in one short sentence.
    pub fn summary(self) -> &'static str {
        self.summary_message().text()
    }

    /// The rules of these variants, a sentence each. It is empty for none.
    pub fn summaries(variants: &[Self]) -> String {
        paragraph(variants.iter().map(|variant| variant.summary()))
    }

    /// The label of a puzzle of these variants: `Diagonal, Killer`, or `Classic` for none.
    pub fn label(variants: &[Self]) -> String {
        match variants {
            [] => t!(variant_classic).to_owned(),
            _ => with_commas(variants.iter().map(|variant| variant.name())),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
