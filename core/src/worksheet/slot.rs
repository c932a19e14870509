//! One puzzle's part of a page: its caption, its grid and its QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::marks::{Area, Face, Ink, Length, Mark, POINT, Style};
use super::{Exercise, PerPage, WorksheetError};
use crate::format::link_path;
use crate::grid::{Grid, Size, Symbols};

const CAPTION: Length = 16 * POINT;
const LABEL: Style = Style { face: Face::Bold, size: 100, ink: Ink::Black };
const DETAIL: Style = Style { face: Face::Plain, size: 90, ink: Ink::Quiet };

/// About 0.4 mm, which a phone still reads from an office printer's page.
const SMALLEST_MODULE: Length = 12;
/// The blank border that scanners need, in modules, and one more for the grid's frame.
const QUIET_ZONE: Length = 5;

pub(super) struct Slot {
    pub cell: Length,
    grid: Area,
    code: Area,
    /// Whether the code and the caption share a strip above the grid. If not, the code is beside it.
    has_strip: bool,
}

impl Slot {
    /// Puts a code of so many modules wherever it leaves the larger grid.
    pub(super) fn new(area: Area, size: Size, modules: Option<Length>, per_page: PerPage) -> Self {
        let (code, border) = modules.map_or((0, 0), |modules| {
            let wanted = [72, 60, 48, 44][per_page as usize] * POINT;
            let module = (wanted / modules).max(SMALLEST_MODULE);
            (module * modules, module * QUIET_ZONE)
        });
        let strip = (code + border).max(CAPTION);
        let under_strip = area.width.min(area.height - strip);
        let beside_code = (area.width - code - border).min(area.height - CAPTION);
        let has_strip = under_strip > beside_code;
        let cell = under_strip.max(beside_code) / size.get() as Length;
        let side = cell * size.get() as Length;
        let (width, top) = if has_strip { (side, strip) } else { (side + border + code, CAPTION) };
        let (x, y) = (area.x + (area.width - width) / 2, area.y + top);
        let code_y = if has_strip { area.y } else { y + side - code };
        let code = Area::square(x + width - code, code_y, code);
        Self { cell, grid: Area::square(x, y, side), code, has_strip }
    }

    pub(super) fn label(&self, page: &mut Vec<Mark>, text: String) {
        page.push(Mark::Text { style: LABEL, x: self.grid.x, y: self.baseline(), text });
    }

    /// The label with the level after it, and perhaps a line for the pupil's name.
    pub(super) fn caption(
        &self,
        page: &mut Vec<Mark>,
        label: String,
        of: &Exercise,
        has_name: bool,
    ) {
        // Room for a browser's stand-in font, which may be wider than Helvetica.
        let after_label = self.grid.x + label.len() as Length * 60 + 9 * POINT;
        self.label(page, label);
        let text = of.level.name().to_owned();
        page.push(Mark::Text { style: DETAIL, x: after_label, y: self.baseline(), text });
        if has_name && self.has_strip {
            let width = self.code.x - self.grid.x - 12 * POINT;
            name_line(page, self.grid.x, self.baseline() - 22 * POINT, width);
        } else if has_name {
            let x = after_label + 46 * POINT;
            name_line(page, x, self.baseline(), self.code.x + self.code.width - x);
        }
    }

    /// Givens are bold, and the other digits lighter.
    pub(super) fn grid(&self, page: &mut Vec<Mark>, grid: &Grid, symbols: Symbols) {
        let (size, cell) = (grid.size(), self.cell);
        let strong = (self.grid.width / 150).clamp(9, 22).min(cell / 8);
        page.push(Mark::Boxes(Ink::Faint, self.lines(1, 1, (strong / 3).max(3))));
        page.push(Mark::Boxes(Ink::Black, self.lines(size.box_rows(), size.box_cols(), strong)));
        let is_wide = symbols == Symbols::Numbers && size > Size::NINE;
        let height = cell * if is_wide { 56 } else { 62 } / 100;
        for (face, ink) in [(Face::Bold, Ink::Black), (Face::Plain, Ink::Quiet)] {
            let digits = grid.filled().filter(|at| grid.is_given(at.cell) == (face == Face::Bold));
            let placed = digits.map(|at| {
                let x = self.grid.x + at.cell.col() as Length * cell + cell / 2;
                let y = self.grid.y + at.cell.row() as Length * cell + cell / 2;
                // A digit is about 0.7 of its font's size high.
                (x, y + height * 35 / 100, symbols.show(at.digit))
            });
            page.push(Mark::Digits(Style { face, size: height, ink }, placed.collect()));
        }
    }

    pub(super) fn code(&self, page: &mut Vec<Mark>, code: Code) {
        let module = self.code.width / code.modules();
        // A shorter link has a smaller code, which keeps to the same bottom right corner.
        let spare = self.code.width - module * code.modules();
        let (left, top) = (self.code.x + spare, self.code.y + spare);
        let mut runs = Vec::new();
        for row in 0..code.modules() {
            let is_dark = |col| code.picture.get_module(col, row);
            for start in (0..code.modules()).filter(|&col| is_dark(col) && !is_dark(col - 1)) {
                let width = (start..).take_while(|&col| is_dark(col)).count() as Length * module;
                runs.push(Area {
                    x: left + start * module,
                    y: top + row * module,
                    width,
                    height: module,
                });
            }
        }
        page.extend([Mark::Boxes(Ink::Black, runs), Mark::Link(self.code, code.link)]);
    }

    fn baseline(&self) -> Length {
        self.grid.y - 7 * POINT
    }

    /// The lines around every so many rows and columns.
    fn lines(&self, rows: usize, cols: usize, thickness: Length) -> Vec<Area> {
        let (x, y) = (self.grid.x - thickness / 2, self.grid.y - thickness / 2);
        let length = self.grid.width + thickness;
        let offsets = |step: usize| (0..=self.grid.width).step_by(step * self.cell as usize);
        let across =
            offsets(rows).map(|by| Area { x, y: y + by, width: length, height: thickness });
        let down = offsets(cols).map(|by| Area { x: x + by, y, width: thickness, height: length });
        across.chain(down).collect()
    }
}

pub(super) fn name_line(page: &mut Vec<Mark>, x: Length, y: Length, width: Length) {
    const WORD: Length = 28 * POINT;
    page.push(Mark::Text { style: DETAIL, x, y, text: "Name".to_owned() });
    page.push(Mark::Boxes(
        Ink::Faint,
        vec![Area { x: x + WORD, y, width: width - WORD, height: 4 }],
    ));
}

/// The link to a puzzle, and its QR code.
pub(super) struct Code {
    link: String,
    picture: QrCode,
}

impl Code {
    pub(super) fn new(site: &str, exercise: &Exercise) -> Result<Self, WorksheetError> {
        let link = site.trim_end_matches('/').to_owned() + &link_path(&exercise.puzzle, None);
        let picture = QrCode::encode_text(&link, QrCodeEcc::Low);
        Ok(Self { picture: picture.map_err(|_| WorksheetError::Site(site.to_owned()))?, link })
    }

    pub(super) fn modules(&self) -> Length {
        self.picture.size()
    }
}
