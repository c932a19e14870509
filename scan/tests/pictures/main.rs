//! Reads pictures that the tests draw, and the outside ones.

mod drawing;
mod outside;
mod reading;
mod refusals;

use image::RgbImage;
use nonet_scan::{Picture, Reading, Refusal, scan};

/// The puzzle of Wikipedia's article, and its solution.
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn read(image: RgbImage) -> Result<Reading, Refusal> {
    scan(&Picture::new(image)).map(|scan| scan.reading)
}
