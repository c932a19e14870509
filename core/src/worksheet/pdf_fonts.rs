//! Writes text into a PDF, and embeds just the glyphs that it used.

use std::collections::BTreeMap;

use harfrust::font::name::NameId;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, Stream};
use subsetter::GlyphRemapper;

use super::fonts::{EM, Face, Fonts, Line};
use super::shapes::Length;
use crate::game::GameId;

/// For each of [`Fonts::faces`].
const NAMES: [Name; 3] = [Name(b"Plain"), Name(b"Bold"), Name(b"Own")];
const BY_NUMBER: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct PdfFonts<'a> {
    pub fonts: &'a Fonts,
    used: Vec<UsedGlyphs>,
}

struct UsedGlyphs {
    numbers: GlyphRemapper,
    /// By new number, each one's text and advance.
    facts: BTreeMap<u16, (String, i32)>,
}

impl<'a> PdfFonts<'a> {
    pub(super) fn new(fonts: &'a Fonts) -> Self {
        let none = |_| UsedGlyphs { numbers: GlyphRemapper::new(), facts: BTreeMap::new() };
        Self { fonts, used: fonts.faces.iter().map(none).collect() }
    }

    /// Writes a line from the left end of its baseline, within a text object.
    pub(super) fn show(
        &mut self,
        content: &mut Content,
        line: &Line,
        size: Length,
        (x, y): (f32, f32),
    ) {
        let scaled = |length: i32| (length * size) as f32 / EM as f32;
        for run in line.glyphs.chunk_by(|a, b| (a.face, a.y) == (b.face, b.y)) {
            let (face, mut pen) = (run[0].face, run[0].x);
            content.set_font(NAMES[face], size as f32);
            content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x + scaled(pen), y + scaled(run[0].y)]);
            let mut shown = content.show_positioned();
            let (mut items, used) = (shown.items(), &mut self.used[face]);
            for glyph in run {
                let number = used.numbers.remap(glyph.id);
                let facts = || (glyph.text.clone(), self.fonts.faces[face].advance(glyph.id));
                if glyph.x != pen {
                    items.adjust((pen - glyph.x) as f32);
                }
                items.show(Str(&number.to_be_bytes()));
                pen = glyph.x + used.facts.entry(number).or_insert_with(facts).1;
            }
        }
    }

    /// Embeds each font that was used, and returns its name in the pages with its object.
    pub(super) fn embed(self, pdf: &mut Pdf, next: &mut Ref) -> Vec<(Name<'static>, Ref)> {
        let all = NAMES.into_iter().zip(&self.fonts.faces).zip(self.used);
        let used = all.filter(|(_, used)| !used.facts.is_empty());
        used.map(|((name, face), used)| (name, embed(pdf, next, face, &used))).collect()
    }
}

fn embed(pdf: &mut Pdf, next: &mut Ref, face: &Face, used: &UsedGlyphs) -> Ref {
    let [id, glyphs, descriptor, texts, file] = [(); 5].map(|()| next.bump());
    let subset = face.subset(&used.numbers).expect("the layout has tried these glyphs");
    let (name, is_postscript) = (subset_name(face, used), subset.starts_with(b"OTTO"));
    let name = Name(name.as_bytes());
    let mut font = pdf.type0_font(id);
    font.base_font(name).encoding_predefined(Name(b"Identity-H"));
    font.descendant_font(glyphs).to_unicode(texts);
    font.finish();

    let mut font = pdf.cid_font(glyphs);
    font.base_font(name).system_info(BY_NUMBER).font_descriptor(descriptor);
    font.widths().consecutive(1, used.facts.values().map(|&(_, advance)| advance as f32));
    match is_postscript {
        true => font.subtype(CidFontType::Type0),
        false => font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
    };
    font.finish();

    let metrics = face.font.metrics().scaled_f32(EM as f32);
    let (bounds, mut about) = (metrics.bounds(), pdf.font_descriptor(descriptor));
    let (ascent, descent) =
        metrics.h_line().map_or((bounds.y_max, bounds.y_min), |it| (it.ascender, it.descender));
    about.name(name).flags(FontFlags::SYMBOLIC).italic_angle(0.0).stem_v(80.0);
    about.bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max));
    about.ascent(ascent).descent(descent).cap_height(metrics.cap_height().unwrap_or(ascent));
    match is_postscript {
        true => about.font_file3(file),
        false => about.font_file2(file),
    };
    about.finish();

    let mut map = UnicodeCmap::new(Name(b"Text"), BY_NUMBER);
    for (&number, (text, _)) in used.facts.iter().filter(|(_, (text, _))| !text.is_empty()) {
        map.pair_with_multiple(number, text.chars());
    }
    packed_stream(pdf, texts, &map.finish(), |_| {});
    packed_stream(pdf, file, &subset, |stream| match is_postscript {
        true => _ = stream.pair(Name(b"Subtype"), Name(b"OpenType")),
        false => _ = stream.pair(Name(b"Length1"), subset.len() as i32),
    });
    id
}

/// A subset is named by six capitals that depend on its glyphs, and then by its font.
fn subset_name(face: &Face, used: &UsedGlyphs) -> String {
    let hash = GameId::named(&format!("{:?}", used.facts)).to_string();
    let tag: String = hash.bytes().take(6).map(|byte| char::from(b'A' + byte % 26)).collect();
    let name = face.font.names().get(NameId::POSTSCRIPT_NAME).and_then(|it| it.english_or_first());
    let name = name.iter().flat_map(|it| it.name().chars()).filter(char::is_ascii_graphic);
    format!("{tag}+{}", name.take(100).collect::<String>())
}

pub(super) fn packed_stream(pdf: &mut Pdf, id: Ref, bytes: &[u8], describe: impl Fn(&mut Stream)) {
    describe(pdf.stream(id, &compress_to_vec_zlib(bytes, 4)).filter(Filter::FlateDecode));
}
