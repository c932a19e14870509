//! Pictures that must be refused, each with its cause.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use imageproc::noise::gaussian_noise;
use nonet_scan::{Picture, Refusal, scan_within};

use crate::drawing::{BLACK, Drawing, Face, WHITE};
use crate::{PUZZLE, read};

fn file_refusal(bytes: &[u8]) -> Option<Refusal> {
    Picture::from_file(bytes).err()
}

fn saved(format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    Drawing::printed(PUZZLE).image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn a_picture_with_no_grid_says_so_at_any_size() {
    for (width, height) in [(1, 1), (1, 3000), (3000, 2), (7, 5), (640, 480)] {
        let plain = RgbImage::from_pixel(width, height, Rgb([128; 3]));
        assert_eq!(
            read(gaussian_noise(&plain, 0.0, 40.0, 1)),
            Err(Refusal::NoGrid),
            "{width}×{height}"
        );
        assert_eq!(read(plain), Err(Refusal::NoGrid), "{width}×{height}");
    }
}

#[test]
fn a_grid_of_another_size_is_named() {
    for boxes in [(2, 2), (2, 3), (2, 4), (3, 4), (4, 4)] {
        let side = boxes.0 as usize * boxes.1 as usize;
        let line: String = "1..2.3...4.".chars().cycle().take(side * side).collect();
        let page = Drawing::ruled(boxes, WHITE, BLACK).with_digits(&line, Face::Regular, BLACK);
        assert_eq!(read(page.image), Err(Refusal::OtherSize(side)));
    }
}

#[test]
fn an_empty_grid_is_no_reading() {
    assert_eq!(read(Drawing::printed("").image), Err(Refusal::NoDigits));
}

#[test]
fn a_killer_is_refused_with_or_without_givens() {
    for line in ["", PUZZLE] {
        assert_eq!(read(Drawing::printed(line).with_cages().image), Err(Refusal::Cages));
    }
}

#[test]
fn corners_that_make_no_grid_are_refused() {
    let picture = Picture::new(Drawing::printed(PUZZLE).image);
    let crossed = [[0.1, 0.1], [0.9, 0.9], [0.9, 0.1], [0.1, 0.9]];
    for corners in [crossed, [[0.5, 0.5]; 4], [[f32::NAN; 2]; 4]] {
        assert_eq!(scan_within(&picture, corners).err(), Some(Refusal::Corners));
    }
}

#[test]
fn a_file_that_cannot_be_decoded_says_what_it_is() {
    assert_eq!(file_refusal(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"), Some(Refusal::Heic));
    for other in [&b""[..], b"GIF89a\x01\0\x01\0", b"%PDF-1.7", PUZZLE.as_bytes()] {
        assert_eq!(file_refusal(other), Some(Refusal::OtherFormat));
    }
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        assert_eq!(file_refusal(&saved(format)), None);
        assert_eq!(file_refusal(&saved(format)[..100]), Some(Refusal::Damaged));
    }
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut file = saved(ImageFormat::Jpeg);
    let frame = file.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[9000u16.to_be_bytes(); 2].concat());
    assert_eq!(file_refusal(&file), Some(Refusal::TooManyPixels(81)));
}
