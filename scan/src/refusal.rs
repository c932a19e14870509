//! Why a picture is not read.

use std::fmt;

use nonet_messages::t;
use serde::{Deserialize, Serialize};

/// The most megapixels that a picture may have. Decoding takes up to 4 MB for each.
pub const MAX_MEGAPIXELS: u64 = 70;
/// The most megabytes that its file may have.
pub const MAX_MEGABYTES: u64 = 100;

/// Why a picture is not read. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Refusal {
    /// Nothing in it looks like a Sudoku.
    NoGrid,
    /// Its grid has no digit.
    NoDigits,
    /// Its grid has this many cells along a side, and not nine.
    OtherSize(usize),
    /// Its grid has a killer's cages.
    Cages,
    /// The corners that were given cross, or lie too close together.
    Corners,
    /// It has this many megapixels, which is over [`MAX_MEGAPIXELS`].
    TooManyPixels(u64),
    /// Its file is over [`MAX_MEGABYTES`].
    TooManyBytes,
    /// It is a HEIC file, as iPhones save.
    Heic,
    /// It is in another format that is not decoded, or is no picture.
    OtherFormat,
    /// It starts as a JPEG or PNG does, and then goes wrong.
    Damaged,
}

impl Refusal {
    /// Refuses a file with too many bytes.
    pub fn check_length(bytes: u64) -> Result<(), Self> {
        if bytes > MAX_MEGABYTES << 20 { Err(Self::TooManyBytes) } else { Ok(()) }
    }

    /// Refuses a picture with too many pixels. Ask before decoding it.
    pub fn check_size(width: u32, height: u32) -> Result<(), Self> {
        let megapixels = (u64::from(width) * u64::from(height)).div_ceil(1_000_000);
        if megapixels > MAX_MEGAPIXELS { Err(Self::TooManyPixels(megapixels)) } else { Ok(()) }
    }

    /// The refusal for a file that did not decode, by its first twelve bytes.
    pub fn undecoded(start: &[u8]) -> Self {
        match start.get(4..12) {
            Some(b"ftypheic" | b"ftypheix" | b"ftypmif1") => Self::Heic,
            _ if start.starts_with(b"\xff\xd8") || start.starts_with(b"\x89PNG") => Self::Damaged,
            _ => Self::OtherFormat,
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoGrid => f.write_str(t!(scan_no_grid)),
            Self::NoDigits => f.write_str(t!(scan_no_digits)),
            Self::OtherSize(side) => f.write_str(&t!(scan_other_size, side)),
            Self::Cages => f.write_str(t!(scan_cages)),
            Self::Corners => f.write_str(t!(scan_corners)),
            Self::TooManyPixels(megapixels) => {
                f.write_str(&t!(scan_too_many_pixels, megapixels, limit = MAX_MEGAPIXELS))
            }
            Self::TooManyBytes => f.write_str(&t!(scan_too_many_bytes, limit = MAX_MEGABYTES)),
            Self::Heic => f.write_str(t!(scan_heic)),
            Self::OtherFormat => f.write_str(t!(scan_other_format)),
            Self::Damaged => f.write_str(t!(scan_damaged)),
        }
    }
}

impl std::error::Error for Refusal {}
