//! Grids that must be read.

use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgba, RgbaImage};
use imageproc::geometric_transformations::{Border, Interpolation, warp_with};
use nonet_scan::{Picture, Reading, scan, scan_within};

use crate::drawing::{BLACK, BLUE, CELL, Drawing, Face, MARGIN, WHITE, photographed, side_by_side};
use crate::{PUZZLE, SOLUTION, read};

const OTHER: &str =
    ".......3.94..65.82....1...96.1..9..5..2...9..7..5..3.12...5....36.72..94.9.......";

/// The solution's digits in the empty cells of the first four rows.
fn entries() -> String {
    let cells = PUZZLE.chars().zip(SOLUTION.chars()).enumerate();
    cells.map(|(at, (clue, digit))| if clue == '.' && at < 36 { digit } else { '.' }).collect()
}

fn over(top: &str, bottom: &str) -> String {
    top.chars()
        .zip(bottom.chars())
        .map(|(top, bottom)| if top == '.' { bottom } else { top })
        .collect()
}

fn with_cell(line: &str, at: usize, symbol: &str) -> String {
    [&line[..at], symbol, &line[at + 1..]].concat()
}

#[track_caller]
fn assert_reads(reading: &Reading, clues: &str, entries: &str) {
    assert_eq!(reading.digits().to_string(), over(clues, entries));
    assert_eq!(reading.puzzle().to_string(), clues);
}

#[test]
fn clean_print_is_read_with_no_doubt_and_its_corners_are_found() {
    let reading = read(Drawing::printed(PUZZLE).image).unwrap();
    assert_reads(&reading, PUZZLE, PUZZLE);
    assert_eq!(reading.doubtful().count(), 0);
    let near = MARGIN as f32 / (9 * CELL + 2 * MARGIN) as f32;
    let corners = [[near, near], [1.0 - near, near], [1.0 - near, 1.0 - near], [near, 1.0 - near]];
    for (found, drawn) in reading.corners.as_flattened().iter().zip(corners.as_flattened()) {
        assert!((found - drawn).abs() < 0.01, "{:?}", reading.corners);
    }
}

#[test]
fn a_skewed_and_blurred_photo_is_read_whichever_way_up_it_is() {
    let mut corners = [(150.0, 60.0), (700.0, 120.0), (740.0, 660.0), (60.0, 590.0)];
    for face in [Face::Regular, Face::Serif, Face::Bold, Face::Serif] {
        let page = Drawing::ruled((3, 3), WHITE, BLACK).with_digits(PUZZLE, face, BLACK).image;
        assert_reads(&read(photographed(&page, corners, 1.6)).unwrap(), PUZZLE, PUZZLE);
        corners.rotate_left(1);
    }
}

#[test]
fn a_grid_that_stands_on_a_corner_is_read() {
    let corners = [(430.0, -20.0), (770.0, 380.0), (370.0, 720.0), (30.0, 320.0)];
    let photo = photographed(&Drawing::printed(PUZZLE).image, corners, 0.8);
    assert_reads(&read(photo).unwrap(), PUZZLE, PUZZLE);
}

#[test]
fn a_creased_page_is_followed() {
    let fold = |x: f32, y: f32| (x, y + 0.14 * (x - 240.0).abs() - 20.0);
    let page = warp_with(
        &Drawing::printed(PUZZLE).image,
        fold,
        Interpolation::Bilinear,
        Border::Replicate,
    );
    assert_reads(&read(page).unwrap(), PUZZLE, PUZZLE);
}

#[test]
fn a_dark_theme_with_highlights_and_notes_gives_clues_and_entries() {
    let mut board = Drawing::ruled((3, 3), [24, 26, 32], [110, 115, 125]);
    for index in (36..45).chain((4..81).step_by(9)) {
        board = board.with_highlight(index, [45, 60, 90]);
    }
    for (index, _) in PUZZLE.match_indices('.').filter(|it| it.0 >= 36) {
        let notes: &[u8] = [&[5][..], &[1, 2], &[2, 5, 8], &[1, 3, 4, 6, 7, 9]][index % 4];
        board = board.with_notes(index, notes, [170, 170, 170]);
    }
    let board = board.with_digits(PUZZLE, Face::Regular, WHITE);
    let board = board.with_digits(&entries(), Face::Regular, [120, 170, 255]);
    assert_reads(&read(board.image).unwrap(), PUZZLE, &entries());
}

#[test]
fn weight_alone_tells_clues_from_entries() {
    let board = Drawing::ruled((3, 3), WHITE, BLACK).with_digits(PUZZLE, Face::Bold, BLACK);
    let board = board.with_digits(&entries(), Face::Regular, BLACK);
    assert_reads(&read(board.image).unwrap(), PUZZLE, &entries());
}

#[test]
fn a_players_mistake_is_not_mended() {
    // The 1 clashes with nothing, and the 5 with the row's clue.
    for wrong in ["1", "5"] {
        let entries = with_cell(&".".repeat(81), 2, wrong);
        let entries = over(&entries, &with_cell(&self::entries(), 7, "."));
        let board = Drawing::printed(PUZZLE).with_digits(&entries, Face::Regular, BLUE);
        assert_reads(&read(board.image).unwrap(), PUZZLE, &entries);
    }
}

#[test]
fn a_misprinted_clue_is_not_mended() {
    let misprint = with_cell(PUZZLE, 1, "7");
    let reading = read(Drawing::printed(&misprint).image).unwrap();
    assert_eq!(reading.digits().to_string(), misprint);
    assert!(reading.cells[1].is_doubtful);
}

#[test]
fn the_rules_settle_a_doubtful_digit_and_mark_it() {
    // The second clue is a 3 with a 5 printed over it, and the row has its 5.
    let mut page = Drawing::printed(&with_cell(PUZZLE, 1, "."));
    for digit in ['3', '5'] {
        page.write(1, [0.5, 0.5], digit, 0.75, Face::Regular, [90, 90, 90]);
    }
    let reading = read(page.image).unwrap();
    assert_eq!(reading.digits().to_string(), PUZZLE);
    assert_eq!(reading.doubtful().map(|cell| cell.to_string()).collect::<Vec<_>>(), ["r1c2"]);
}

#[test]
fn cells_that_are_cut_off_are_marked() {
    let page = Drawing::printed(PUZZLE).image;
    let cut = imageops::crop_imm(&page, 0, 0, page.width(), MARGIN + 8 * CELL + 14).to_image();
    let reading = read(cut).unwrap();
    assert_eq!(reading.digits().to_string()[..72], PUZZLE[..72]);
    assert!(reading.cells[72..].iter().all(|cell| cell.is_doubtful));
}

#[test]
fn a_puzzle_is_preferred_to_a_solution_and_to_a_smaller_one() {
    let small = imageops::resize(&Drawing::printed(OTHER).image, 330, 330, FilterType::Triangle);
    let page =
        side_by_side(&[Drawing::printed(PUZZLE).image, Drawing::printed(SOLUTION).image, small]);
    assert_reads(&read(page).unwrap(), PUZZLE, PUZZLE);
}

#[test]
fn rough_corners_in_any_order_choose_the_grid() {
    let picture = Picture::new(side_by_side(&[
        Drawing::printed(PUZZLE).image,
        Drawing::printed(OTHER).image,
    ]));
    let mut corners = [[0.535, 0.065], [0.967, 0.085], [0.958, 0.93], [0.542, 0.915]];
    for _ in 0..2 {
        assert_reads(&scan_within(&picture, corners).unwrap().reading, OTHER, OTHER);
        corners.reverse();
    }
}

#[test]
fn black_or_white_ink_shows_on_a_transparent_ground() {
    let page = Drawing::printed(PUZZLE).image;
    for shade in [0, 255] {
        let ink = RgbaImage::from_fn(page.width(), page.height(), |x, y| {
            Rgba([shade, shade, shade, 250 - page[(x, y)][0]])
        });
        let mut file = std::io::Cursor::new(Vec::new());
        ink.write_to(&mut file, ImageFormat::Png).unwrap();
        let reading = scan(&Picture::from_file(file.get_ref()).unwrap()).unwrap().reading;
        assert_reads(&reading, PUZZLE, PUZZLE);
    }
}
