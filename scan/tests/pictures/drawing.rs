//! Draws grids in DejaVu, which the network was not trained on, and spoils them as a camera does.

use ab_glyph::{Font, FontRef, PxScale};
use image::{Rgb, RgbImage, imageops};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::filter::gaussian_blur_f32;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};
use imageproc::rect::Rect;

pub type Colour = [u8; 3];

pub const BLACK: Colour = [20, 20, 20];
pub const WHITE: Colour = [250, 250, 250];
pub const BLUE: Colour = [30, 80, 200];

pub const CELL: u32 = 50;
pub const MARGIN: u32 = 40;

#[derive(Clone, Copy)]
pub enum Face {
    Regular,
    Bold,
    Serif,
}

pub struct Drawing {
    pub image: RgbImage,
    side: u32,
}

impl Drawing {
    /// An empty grid whose boxes have so many rows and columns.
    pub fn ruled((rows, columns): (u32, u32), ground: Colour, line: Colour) -> Self {
        let (side, length) = (rows * columns, rows * columns * CELL);
        let image = RgbImage::from_pixel(length + 2 * MARGIN, length + 2 * MARGIN, Rgb(ground));
        let mut drawing = Self { image, side };
        for place in 0..=side {
            let width = |step: u32| if place % step == 0 { 4 } else { 1 };
            let at = |step: u32| MARGIN + place * CELL - width(step) / 2;
            drawing.fill([at(columns), MARGIN], [width(columns), length], line);
            drawing.fill([MARGIN, at(rows)], [length, width(rows)], line);
        }
        drawing
    }

    /// Black on white.
    pub fn printed(line: &str) -> Self {
        Self::ruled((3, 3), WHITE, BLACK).with_digits(line, Face::Regular, BLACK)
    }

    pub fn with_digits(mut self, line: &str, face: Face, ink: Colour) -> Self {
        for (index, digit) in line.chars().enumerate().filter(|it| it.1 != '.') {
            self.write(index, [0.5, 0.5], digit, 0.75, face, ink);
        }
        self
    }

    /// Small digits, each at its place on a telephone's keys.
    pub fn with_notes(mut self, index: usize, notes: &[u8], ink: Colour) -> Self {
        for note in notes {
            let place = [(note - 1) % 3, (note - 1) / 3].map(|at| 0.22 + 0.28 * f32::from(at));
            self.write(index, place, char::from(b'0' + note), 0.27, Face::Regular, ink);
        }
        self
    }

    pub fn with_highlight(mut self, index: usize, colour: Colour) -> Self {
        self.fill(self.corner(index).map(|at| at + 2), [CELL - 3; 2], colour);
        self
    }

    /// Dashed cages of three cells, with their totals.
    pub fn with_cages(mut self) -> Self {
        for index in (0..81).step_by(3) {
            let ([left, top], [width, height]) =
                (self.corner(index).map(|at| at + 5), [3 * CELL - 10, CELL - 10]);
            for along in (0..width).step_by(7) {
                self.fill([left + along, top + height], [4, 1], BLACK);
                self.fill([left + along.max(18), top], [4, 1], BLACK);
            }
            for along in (0..height).step_by(7) {
                self.fill([left, top + along.max(12)], [1, 4], BLACK);
                self.fill([left + width, top + along], [1, 4], BLACK);
            }
            self.write(index, [0.16, 0.18], '1', 0.24, Face::Regular, BLACK);
            self.write(index, [0.3, 0.18], '5', 0.24, Face::Regular, BLACK);
        }
        self
    }

    /// The middle and the size are shares of a cell.
    pub fn write(
        &mut self,
        index: usize,
        middle: [f32; 2],
        digit: char,
        size: f32,
        face: Face,
        ink: Colour,
    ) {
        let file = match face {
            Face::Regular => dejavu::sans::regular(),
            Face::Bold => dejavu::sans::bold(),
            Face::Serif => dejavu::serif::regular(),
        };
        let font = FontRef::try_from_slice(file).unwrap();
        let glyph = font
            .outline_glyph(font.glyph_id(digit).with_scale(PxScale::from(size * CELL as f32)))
            .unwrap();
        let extent = [glyph.px_bounds().width(), glyph.px_bounds().height()];
        let corner = self.corner(index);
        let [left, top] =
            [0, 1].map(|at| corner[at] + (middle[at] * CELL as f32 - extent[at] / 2.0) as u32);
        glyph.draw(|x, y, cover| {
            for (channel, ink) in self.image.get_pixel_mut(left + x, top + y).0.iter_mut().zip(ink)
            {
                *channel = (f32::from(*channel)
                    + (f32::from(ink) - f32::from(*channel)) * cover.min(1.0))
                    as u8;
            }
        });
    }

    fn corner(&self, index: usize) -> [u32; 2] {
        [index as u32 % self.side, index as u32 / self.side].map(|at| MARGIN + at * CELL)
    }

    fn fill(&mut self, [left, top]: [u32; 2], [width, height]: [u32; 2], colour: Colour) {
        let area = Rect::at(left as i32, top as i32).of_size(width, height);
        draw_filled_rect_mut(&mut self.image, area, Rgb(colour));
    }
}

/// The page with its corners at these places of an 800×700 photo, blurred, on yellowed paper and
/// with a shadow across it.
pub fn photographed(page: &RgbImage, corners: [(f32, f32); 4], blur: f32) -> RgbImage {
    let (width, height) = (page.width() as f32, page.height() as f32);
    let own = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
    let projection = Projection::from_control_points(own, corners).unwrap();
    let mut photo = RgbImage::new(800, 700);
    warp_into(
        page,
        projection,
        Interpolation::Bilinear,
        Border::Constant(Rgb([110, 80, 50])),
        &mut photo,
    );
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        let light = 0.9 - (x + y) as f32 / 3500.0;
        pixel.0 =
            [0, 1, 2].map(|at| (30.0 + f32::from(pixel[at]) * light * [0.95, 0.88, 0.7][at]) as u8);
    }
    gaussian_blur_f32(&photo, blur)
}

/// Pages in a row, with their tops in line.
pub fn side_by_side(pages: &[RgbImage]) -> RgbImage {
    let height = pages.iter().map(RgbImage::height).max().unwrap();
    let mut all = RgbImage::from_pixel(pages.iter().map(RgbImage::width).sum(), height, Rgb(WHITE));
    let mut left = 0;
    for page in pages {
        imageops::replace(&mut all, page, left, 0);
        left += i64::from(page.width());
    }
    all
}
