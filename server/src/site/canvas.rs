//! A picture made of rectangles and text, with a font of its own so that it needs no system's.

use ab_glyph::{Font, FontRef, ScaleFont, point};

static FONT: &[u8] = include_bytes!("../../fonts/Inter-SemiBold.otf");

/// Red, green and blue.
pub type Colour = [u8; 3];

pub struct Canvas {
    width: usize,
    pixels: Vec<Colour>,
    font: FontRef<'static>,
}

impl Canvas {
    pub fn new(width: usize, height: usize, background: Colour) -> Self {
        let font = FontRef::try_from_slice(FONT).expect("the embedded font is valid");
        Self { width, pixels: vec![background; width * height], font }
    }

    /// Paints a rectangle that lies within the picture.
    pub fn fill(
        &mut self,
        (left, top): (usize, usize),
        (width, height): (usize, usize),
        colour: Colour,
    ) {
        for row in self.pixels.chunks_mut(self.width).skip(top).take(height) {
            row[left..left + width].fill(colour);
        }
    }

    /// Writes a line centred on a point, with capitals and digits of this height.
    pub fn write(&mut self, text: &str, (x, y): (usize, usize), height: f32, colour: Colour) {
        let capital = self.font.outline(self.font.glyph_id('H')).expect("the font has an H");
        let scale = height * self.font.height_unscaled() / capital.bounds.height().abs();
        let font = self.font.clone().into_scaled(scale);
        let width: f32 = text.chars().map(|c| font.h_advance(font.glyph_id(c))).sum();
        let mut pen = point(x as f32 - width / 2.0, (y as f32 + height / 2.0).round());
        for id in text.chars().map(|c| font.glyph_id(c)) {
            if let Some(outline) = font.outline_glyph(id.with_scale_and_position(scale, pen)) {
                let corner = outline.px_bounds().min;
                let (left, top) = (corner.x as usize, corner.y as usize);
                outline.draw(|x, y, cover| {
                    self.blend(left + x as usize, top + y as usize, colour, cover.min(1.0));
                });
            }
            pen.x += font.h_advance(id);
        }
    }

    pub fn png(&self) -> anyhow::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let height = self.pixels.len() / self.width;
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }

    fn blend(&mut self, x: usize, y: usize, colour: Colour, cover: f32) {
        for (under, over) in self.pixels[y * self.width + x].iter_mut().zip(colour) {
            *under = (f32::from(*under) * (1.0 - cover) + f32::from(over) * cover).round() as u8;
        }
    }
}
