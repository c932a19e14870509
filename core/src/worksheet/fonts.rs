//! Turns text into glyphs, from the built-in typeface or from a font that the user gives.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use harfrust::{Buffer, Direction, GlyphId, Script, ShapeOptions, ShaperFont};
use serde::{Deserialize, Serialize};
use subsetter::GlyphRemapper;
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::UnicodeNormalization;

use super::WorksheetError;
use super::shapes::{Font, Length, Style};

/// The largest font file.
pub const MOST_FONT_BYTES: usize = 32 << 20;

/// Glyphs are measured in so many parts of their font's size.
pub(super) const EM: i32 = 1000;

/// In the order of [`Font`].
const BUILT_IN: [&[u8]; 2] = [
    include_bytes!("../../fonts/Inter-Regular.otf"),
    include_bytes!("../../fonts/Inter-SemiBold.otf"),
];

/// The bytes of a TrueType or OpenType file. Of a collection of fonts, the first is used.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct FontFile(Arc<Vec<u8>>);

impl From<Vec<u8>> for FontFile {
    fn from(bytes: Vec<u8>) -> Self {
        Self(Arc::new(bytes))
    }
}

impl TryFrom<String> for FontFile {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        BASE64_STANDARD.decode(text).map(Self::from)
    }
}

impl From<FontFile> for String {
    fn from(file: FontFile) -> Self {
        BASE64_STANDARD.encode(&*file.0)
    }
}

impl fmt::Debug for FontFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FontFile({} bytes)", self.0.len())
    }
}

pub(super) struct Face {
    pub font: harfrust::Font,
    bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
}

impl Face {
    fn new(bytes: Arc<dyn AsRef<[u8]> + Send + Sync>) -> Option<Self> {
        let font = harfrust::Font::new(bytes.clone(), 0).filter(|it| it.units_per_em() > 0)?;
        Some(Self { font, bytes })
    }

    /// A font file with only these glyphs, under their new numbers.
    pub(super) fn subset(&self, glyphs: &GlyphRemapper) -> Option<Vec<u8>> {
        subsetter::subset((*self.bytes).as_ref(), 0, glyphs).ok()
    }

    pub(super) fn advance(&self, glyph: u16) -> i32 {
        self.font.glyph_metrics().scaled_f32(EM as f32).h_advance(GlyphId::from(glyph)).round()
            as i32
    }

    fn has(&self, character: char) -> bool {
        self.font.charmap().map_unicode(character).is_some_and(|glyph| glyph.to_u32() > 0)
    }
}

pub(super) struct Glyph {
    /// Its place in [`Fonts::faces`].
    pub face: usize,
    pub id: u16,
    /// From the start of the line, and up from its baseline.
    pub x: i32,
    pub y: i32,
    /// What it stands for. Where several stand for some text together, the first has it all.
    pub text: String,
}

/// Glyphs from left to right.
#[derive(Default)]
pub(super) struct Line {
    pub glyphs: Vec<Glyph>,
    pub width: i32,
}

pub(super) struct Fonts {
    /// The built-in ones, and then the user's.
    pub faces: Vec<Face>,
    lines: [RefCell<HashMap<String, Rc<Line>>>; 2],
}

impl Fonts {
    pub(super) fn built_in() -> Self {
        let face = |bytes| Face::new(Arc::new(bytes)).expect("the built-in fonts are valid");
        Self { faces: BUILT_IN.map(face).into(), lines: Default::default() }
    }

    pub(super) fn with(own: Option<&FontFile>) -> Result<Self, WorksheetError> {
        let mut fonts = Self::built_in();
        if let Some(FontFile(bytes)) = own {
            if bytes.len() > MOST_FONT_BYTES {
                return Err(WorksheetError::FontTooLarge);
            }
            let can_embed = |face: &Face| {
                !face.font.outline_glyphs().is_empty()
                    && face.subset(&GlyphRemapper::new()).is_some()
            };
            fonts
                .faces
                .push(Face::new(bytes.clone()).filter(can_embed).ok_or(WorksheetError::Font)?);
        }
        Ok(fonts)
    }

    /// The user's font, with its place among the faces.
    pub(super) fn own(&self) -> Option<(usize, &Face)> {
        self.faces.iter().enumerate().nth(BUILT_IN.len())
    }

    pub(super) fn line(&self, text: &str, font: Font) -> Rc<Line> {
        let mut lines = self.lines[font as usize].borrow_mut();
        if !lines.contains_key(text) {
            lines.insert(
                text.to_owned(),
                Rc::new(self.shape(&text.nfc().collect::<String>(), font)),
            );
        }
        lines[text].clone()
    }

    pub(super) fn width(&self, text: &str, style: Style) -> Length {
        (i64::from(self.line(text, style.font).width) * i64::from(style.size) / i64::from(EM))
            as Length
    }

    /// The width without kerning or joining, which is quick to find for each start of a long text.
    pub(super) fn loose_width(&self, text: &str, style: Style) -> Length {
        let width = |it: char| self.line(it.encode_utf8(&mut [0; 4]), style.font).width;
        text.chars().map(width).sum::<i32>() * style.size / EM
    }

    /// The style, made smaller if the text would not fit in it.
    pub(super) fn fitted(&self, text: &str, style: Style, room: Length) -> Style {
        let width = self.width(text, style).max(room).max(1);
        Style { size: (style.size * room / width).max(1), ..style }
    }

    /// The first character that no font has.
    pub(super) fn missing(&self, text: &str) -> Option<char> {
        let lacks = |it: &char| {
            let line = self.line(it.encode_utf8(&mut [0; 4]), Font::Plain);
            it.is_control() || line.glyphs.iter().any(|glyph| glyph.id == 0)
        };
        text.nfc().find(lacks)
    }

    fn shape(&self, text: &str, font: Font) -> Line {
        let (mut line, directions) = (Line::default(), ParagraphBidiInfo::new(text, None));
        if text.is_empty() {
            return line;
        }
        let (levels, runs) = directions.visual_runs(0..text.len());
        for run in runs {
            let is_leftward = levels[run.start].is_rtl();
            let mut pieces = self.pieces(&text[run], font);
            if is_leftward {
                pieces.reverse();
            }
            for (face, piece) in pieces {
                self.add_piece(&mut line, face, &piece, is_leftward);
            }
        }
        line
    }

    /// Cuts text where its face changes. An accent or a joiner stays with its letter.
    fn pieces(&self, text: &str, font: Font) -> Vec<(usize, String)> {
        let mut pieces: Vec<(usize, String)> = Vec::new();
        for character in text.chars() {
            let is_needed = !self.faces[font as usize].has(character);
            let own = self.own().filter(|(_, own)| is_needed && own.has(character));
            let face = own.map_or(font as usize, |(place, _)| place);
            let is_attached = harfrust::unicode::script(character.into()) == Script::INHERITED;
            match pieces.last_mut() {
                Some((last, piece))
                    if *last == face
                        || is_attached
                            && (self.faces[*last].has(character)
                                || !self.faces[face].has(character)) =>
                {
                    piece.push(character)
                }
                _ => pieces.push((face, character.into())),
            }
        }
        pieces
    }

    fn add_piece(&self, line: &mut Line, face: usize, piece: &str, is_leftward: bool) {
        let mut buffer = Buffer::new();
        buffer.push_str(piece);
        buffer.set_direction(if is_leftward {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        let shaper = ShaperFont::new(&self.faces[face].font).with_scale(EM);
        harfrust::shape(&shaper, &mut buffer, ShapeOptions::new()).expect("its direction is set");
        let starts: Vec<usize> =
            buffer.glyph_infos().iter().map(|it| it.cluster as usize).collect();
        for (at, (info, place)) in
            buffer.glyph_infos().iter().zip(buffer.glyph_positions()).enumerate()
        {
            let end = starts.iter().copied().filter(|&start| start > starts[at]).min();
            let is_first = !starts[..at].contains(&starts[at]);
            let text = if is_first { &piece[starts[at]..end.unwrap_or(piece.len())] } else { "" };
            let (id, x, y) = (info.glyph_id as u16, line.width + place.x_offset, place.y_offset);
            line.glyphs.push(Glyph { face, id, x, y, text: text.to_owned() });
            line.width += place.x_advance;
        }
    }
}
