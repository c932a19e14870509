//! What is on a page, in terms that PDF, SVG and PNG all have.

use crate::draw::{Path, Tone};

/// Tenths of a point, from the top left. Whole numbers print the same on every machine.
pub(super) type Length = i32;

pub(super) const POINT: Length = 10;

#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub x: Length,
    pub y: Length,
    pub width: Length,
    pub height: Length,
}

impl Area {
    pub(super) fn square(x: Length, y: Length, side: Length) -> Self {
        Self { x, y, width: side, height: side }
    }
}

pub(super) enum Shape {
    /// Filled as one shape, so that no seam shows where two touch.
    Rectangles(Ink, Vec<Area>),
    /// Filled within these loops.
    Loops(Ink, Vec<Path>),
    /// Lines whose ends and corners are round, or else flat and sharp.
    Lines { ink: Ink, width: Length, is_round: bool, paths: Vec<Path> },
    /// Starts at `x`, with its baseline at `y`.
    Text { style: Style, x: Length, y: Length, text: String },
    /// A grid's digits, each centred on its `x`, with its baseline at its `y`.
    Digits(Style, Vec<(Length, Length, String)>),
    /// An area that opens an address when it is clicked.
    Link(Area, String),
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub font: Font,
    pub size: Length,
    pub ink: Ink,
}

impl Style {
    pub(super) fn at_most(self, size: Length) -> Self {
        Self { size: self.size.min(size), ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Font {
    Plain,
    Bold,
}

#[derive(Clone, Copy)]
pub(super) enum Ink {
    Black,
    DarkGrey,
    Grey,
    LightGrey,
    /// Pale enough to write on.
    Tint,
    White,
    /// The grey that is as light as a colour.
    Of(Tone),
}

impl Ink {
    /// From 0 for black to 255 for white.
    pub(super) fn grey(self) -> u8 {
        match self {
            Self::Black => 0,
            Self::DarkGrey => 77,
            Self::Grey => 128,
            Self::LightGrey => 170,
            Self::Tint => 222,
            Self::White => 255,
            Self::Of(tone) => {
                let [red, green, blue] = tone.colour().map(u32::from);
                ((2 * red + 7 * green + blue) / 10) as u8
            }
        }
    }
}
