//! The link to a printed puzzle, and its QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::shapes::{Area, Ink, Length, Shape};
use super::{Exercise, WorksheetError};
use crate::format::link_path;
use crate::grid::{Credits, Puzzle};

pub(super) struct QrLink {
    link: String,
    picture: QrCode,
}

impl QrLink {
    pub(super) fn new(site: &str, exercise: &Exercise) -> Result<Self, WorksheetError> {
        let link = site.trim_end_matches('/').to_owned()
            + &link_path(&without_long_text(&exercise.puzzle), None);
        let picture = QrCode::encode_text(&link, QrCodeEcc::Low);
        Ok(Self {
            picture: picture.map_err(|_| WorksheetError::LinkTooLong(exercise.number))?,
            link,
        })
    }

    pub(super) fn modules(&self) -> Length {
        self.picture.size()
    }

    pub(super) fn shapes(self, square: Area) -> [Shape; 2] {
        let module = square.width / self.modules();
        // A shorter link has a smaller code, which keeps to the same bottom right corner.
        let spare = square.width - module * self.modules();
        let (left, top) = (square.x + spare, square.y + spare);
        let mut runs = Vec::new();
        for row in 0..self.modules() {
            let is_dark = |col| self.picture.get_module(col, row);
            for start in (0..self.modules()).filter(|&col| is_dark(col) && !is_dark(col - 1)) {
                let width = (start..).take_while(|&col| is_dark(col)).count() as Length * module;
                runs.push(Area {
                    x: left + start * module,
                    y: top + row * module,
                    width,
                    height: module,
                });
            }
        }
        [Shape::Rectangles(Ink::Black, runs), Shape::Link(square, self.link)]
    }
}

/// The setter's text would make a code that crowds out the grid. The rules are whole without it.
fn without_long_text(puzzle: &Puzzle) -> Puzzle {
    const MOST_BYTES: usize = 100;
    let long = puzzle.rules().credits().filter(|credits| credits.text.len() > MOST_BYTES);
    let short = long.map(|credits| Credits { text: String::new(), ..credits.clone() });
    match short.and_then(|credits| puzzle.rules().clone().with_credits(credits).ok()) {
        Some(rules) => puzzle.clone().with_rules(rules),
        None => puzzle.clone(),
    }
}
