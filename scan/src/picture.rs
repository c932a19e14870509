//! A picture at several sizes, so that each job can take the one that suits it.

use image::{GrayImage, RgbImage, imageops};
use nalgebra::Vector2;

/// A picture is reduced until its longer side is at most this.
pub const MAX_SIDE: u32 = 2000;

/// A level is halved again while its shorter side is at least this.
const MIN_HALVED_SIDE: u32 = 200;

/// A place in the pixels of the largest level, whose first pixel spans 0 to 1.
pub(crate) type Point = Vector2<f32>;

/// A decoded picture, ready to be read.
pub struct Picture {
    /// Each is half the size of the one before.
    levels: Vec<Level>,
}

pub(crate) struct Level {
    pub colour: RgbImage,
    pub grey: GrayImage,
    /// How many pixels of the largest level one of its own spans.
    pub scale: f32,
}

impl Picture {
    /// Takes a decoded picture of any size.
    pub fn new(mut colour: RgbImage) -> Self {
        let longer = colour.width().max(colour.height());
        if longer > MAX_SIDE {
            let reduced = |side: u32| (side as f32 * MAX_SIDE as f32 / longer as f32).ceil() as u32;
            colour =
                imageops::thumbnail(&colour, reduced(colour.width()), reduced(colour.height()));
        }
        // Blending needs two pixels each way.
        if colour.width().min(colour.height()) < 2 {
            colour = RgbImage::new(2, 2);
        }
        let mut levels = vec![Level::new(colour, 1.0)];
        while let Some(half) = levels.last().and_then(Level::halved) {
            levels.push(half);
        }
        Self { levels }
    }

    /// Takes rows of red, green, blue and alpha, as a canvas gives them. What is transparent counts
    /// as white, or as black behind light lines. It is `None` if the length does not fit the size.
    pub fn from_rgba(width: u32, height: u32, mut bytes: Vec<u8>) -> Option<Self> {
        let count = bytes.len() / 4;
        let ground = if is_light_drawing(&bytes) { 0 } else { 255 };
        for pixel in 0..count {
            let alpha = u32::from(bytes[4 * pixel + 3]);
            for channel in 0..3 {
                let ink = u32::from(bytes[4 * pixel + channel]);
                bytes[3 * pixel + channel] = ((ink * alpha + ground * (255 - alpha)) / 255) as u8;
            }
        }
        bytes.truncate(3 * count);
        RgbImage::from_raw(width, height, bytes).map(Self::new)
    }

    pub(crate) fn size(&self) -> Point {
        let (width, height) = self.levels[0].grey.dimensions();
        Point::new(width as f32, height as f32)
    }

    pub(crate) fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The smallest level in which a length still takes so many pixels.
    pub(crate) fn level_for(&self, length: f32, pixels: f32) -> &Level {
        self.levels.iter().rfind(|level| length / level.scale >= pixels).unwrap_or(&self.levels[0])
    }
}

impl Level {
    fn new(colour: RgbImage, scale: f32) -> Self {
        let mut grey = GrayImage::new(colour.width(), colour.height());
        for (shade, pixel) in grey.iter_mut().zip(colour.pixels()) {
            *shade = shade_of(pixel.0.map(f32::from)) as u8;
        }
        Self { colour, grey, scale }
    }

    fn halved(&self) -> Option<Self> {
        let (width, height) = self.grey.dimensions();
        (width.min(height) >= MIN_HALVED_SIDE).then(|| {
            Self::new(imageops::thumbnail(&self.colour, width / 2, height / 2), 2.0 * self.scale)
        })
    }

    /// The shade at a place, blended from the four nearest pixels. The edge goes on for ever.
    pub fn shade_at(&self, point: Point) -> f32 {
        let (width, height) = (self.grey.width() as usize, self.grey.height() as usize);
        let x = (point.x / self.scale - 0.5).max(0.0).min(width as f32 - 1.01);
        let y = (point.y / self.scale - 0.5).max(0.0).min(height as f32 - 1.01);
        let (left, top) = (x as usize, y as usize);
        let pixels = &self.grey.as_raw()[top * width + left..];
        let blend = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let row = |at: usize| blend(pixels[at].into(), pixels[at + 1].into(), x - left as f32);
        blend(row(0), row(width), y - top as f32)
    }
}

/// Whether most of these pixels are transparent, and most of the rest are light.
fn is_light_drawing(rgba: &[u8]) -> bool {
    let pixels = rgba.as_chunks().0;
    let inked = || pixels.iter().filter(|[.., alpha]: &&[u8; 4]| *alpha > 127);
    let count = inked().count();
    3 * count < pixels.len() && 2 * inked().filter(|[_, green, ..]| *green > 170).count() > count
}

/// Green counts for less than the eye gives it, so that blue and red still show on black.
pub(crate) fn shade_of([red, green, blue]: [f32; 3]) -> f32 {
    0.3125 * red + 0.5 * green + 0.1875 * blue
}
