//! How a kind of rule is drawn, as data that `draw` turns into figures.
//!
//! Setters tell lines apart by colour. Here each also has a width, a pattern or ends of its own, since
//! paper may be grey and a player may be colour-blind.

/// The picture of a kind of rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    /// The grid's thick lines follow it.
    Borders,
    /// It has no mark. A key shows two digits that it forbids, so many rows and columns apart.
    Unmarked { digits: [u8; 2], apart: (usize, usize) },
    /// A pale line from corner to corner.
    Diagonal { rises: bool },
    /// Each of its groups is shaded.
    Windows,
    /// A dashed outline, with any total in its corner.
    Cage,
    /// Tinted cells, with an edge and a hatching in a second tone.
    Area { tint: Tone, edge: Tone, hatching: Hatching },
    /// A line through the middles of its cells. Its width is in hundredths of a cell.
    Line { tone: Tone, width: i32, pattern: Pattern, ends: Ends },
    /// A dot on an edge, and the tone of a number in it.
    Dot { fill: Tone, text: Tone },
    /// Its number as a Roman numeral, on an edge.
    Numeral,
    /// A grey circle behind the digit.
    Circle,
    /// A grey square behind the digit.
    Square,
    /// A tinted cell, with a chevron at each side that it is compared across.
    Chevrons { point_out: bool },
    /// Its digits in a circle on a corner.
    Digits,
    /// Its number, outside the grid.
    Clue(Frame),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hatching {
    Stripes,
    Dots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Solid,
    /// Two edges, with this tone between them.
    Hollow(Tone),
    /// A row of holes runs along it.
    Perforated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ends {
    /// Lines that meet run together, which suits a rule that only speaks of neighbours.
    Joined,
    /// It stops short of another of its kind.
    Apart,
    Diamonds,
    /// A circle at each end, filled with this tone.
    Circles(Tone),
    /// A bulb at its start.
    Bulb,
    /// A circle or pill at its start, and a head at its end.
    Arrow,
}

/// What stands round the number of a clue outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Frame {
    /// A bar above and a bar below, like slices of bread.
    Bars,
    Box,
    /// An arrow along its diagonal.
    Arrow,
}

macro_rules! tones {
    ($($tone:ident: $name:literal, $colour:literal;)*) => {
        /// The colour of a mark. All that lie behind digits are pale enough to read them on.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Tone {
            $(#[doc = concat!("`", $name, "`")] $tone,)*
        }

        impl Tone {
            /// Its name in the page's styles, which have a value for each theme.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$tone => $name,)* }
            }

            /// Its red, green and blue on white paper.
            pub const fn colour(self) -> [u8; 3] {
                let [_, colour @ ..] = u32::to_be_bytes(match self { $(Self::$tone => $colour,)* });
                colour
            }
        }
    };
}

// Paper and ink change places in a dark theme. White and black do not, since rules name them.
tones! {
    Paper: "paper", 0xffffff;
    Ink: "ink", 0x000000;
    White: "white", 0xffffff;
    Black: "black", 0x000000;
    Slate: "slate", 0x969696;
    Grey: "grey", 0xd2d2d2;
    Mist: "mist", 0xebebeb;
    Green: "green", 0x92dc96;
    Purple: "purple", 0xd2a2ec;
    Lilac: "lilac", 0xf1e0fa;
    Blue: "blue", 0x9ccdf7;
    Amber: "amber", 0xe8b56c;
    Sand: "sand", 0xfcf1dc;
    Teal: "teal", 0x7cc7ba;
    Mint: "mint", 0xe6f6f2;
}
