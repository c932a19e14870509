//! Decodes JPEG and PNG files.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader};

use crate::{Picture, Refusal};

impl Picture {
    /// Decodes a JPEG or PNG file, and turns it as its EXIF tag says.
    pub fn from_file(bytes: &[u8]) -> Result<Self, Refusal> {
        Refusal::check_length(bytes.len() as u64)?;
        let undecoded = Refusal::undecoded(bytes);
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
        let mut decoder = reader.or(Err(undecoded))?.into_decoder().or(Err(undecoded))?;
        let (width, height) = decoder.dimensions();
        Refusal::check_size(width, height)?;
        let turn = decoder.orientation().or(Err(undecoded))?;
        let mut decoded = DynamicImage::from_decoder(decoder).or(Err(undecoded))?;
        decoded.apply_orientation(turn);
        if !decoded.has_alpha() {
            return Ok(Self::new(decoded.into_rgb8()));
        }
        Self::from_rgba(decoded.width(), decoded.height(), decoded.into_rgba8().into_raw())
            .ok_or(undecoded)
    }
}
