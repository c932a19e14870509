//! One puzzle's part of a page: its caption, its grid and its QR code.

use nonet_messages::t;
use qrcodegen::{QrCode, QrCodeEcc};

use super::shapes::{Area, Font, Ink, Length, POINT, Shape, Style};
use super::{Exercise, PerPage, WorksheetError, rule_shapes};
use crate::draw::{Borders, Edges, Margin, Placement, has_tight_marks};
use crate::format::link_path;
use crate::grid::{Credits, Grid, Puzzle, Rules, Size, Symbols};

const CAPTION: Length = 16 * POINT;
const LABEL: Style = Style { font: Font::Bold, size: 100, ink: Ink::Black };
const DETAIL: Style = Style { font: Font::Plain, size: 90, ink: Ink::DarkGrey };

/// About 0.4 mm, which a phone still reads from an office printer's page.
const SMALLEST_MODULE: Length = 12;
/// The blank border that scanners need, in modules, and one more for the grid's frame.
const QUIET_ZONE: Length = 5;

pub(super) struct Slot {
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
        Self { grid: Area::square(x, y, side), code, has_strip }
    }

    pub(super) fn label(&self, page: &mut Vec<Shape>, text: String) {
        page.push(Shape::Text { style: LABEL, x: self.grid.x, y: self.baseline(), text });
    }

    /// The label with the level after it, and perhaps a line for the pupil's name.
    pub(super) fn caption(
        &self,
        page: &mut Vec<Shape>,
        label: String,
        exercise: &Exercise,
        has_name: bool,
    ) {
        // The label gets room to spare, since a browser without Helvetica may use a wider font.
        let after_label = self.grid.x + label.chars().count() as Length * 60 + 9 * POINT;
        self.label(page, label);
        let text = exercise.level.name().to_owned();
        page.push(Shape::Text { style: DETAIL, x: after_label, y: self.baseline(), text });
        if has_name && self.has_strip {
            let width = self.code.x - self.grid.x - 12 * POINT;
            name_line(page, self.grid.x, self.baseline() - 22 * POINT, width);
        } else if has_name {
            let x = after_label + 46 * POINT;
            name_line(page, x, self.baseline(), self.code.x + self.code.width - x);
        }
    }

    /// Givens are bold, and the other digits lighter.
    pub(super) fn grid(&self, page: &mut Vec<Shape>, grid: &Grid, symbols: Symbols) {
        let (size, placement) = (grid.size(), self.placement(grid.rules()));
        let (cell, corner) =
            (placement.cell as Length, (placement.left as Length, placement.top as Length));
        // Thinner lines and smaller digits keep clear of the totals.
        let is_tight = has_tight_marks(grid.rules());
        let strong = (self.grid.width / 150).clamp(9, 22).min(cell / if is_tight { 16 } else { 8 });
        let [beneath, over] = rule_shapes::of(grid.rules(), corner, cell);
        page.extend(beneath);
        let borders = Borders::of(grid.rules());
        page.push(Shape::Rectangles(
            Ink::Grey,
            lines(placement, &borders, Edges::All, (strong / 3).max(3)),
        ));
        page.push(Shape::Rectangles(Ink::Black, lines(placement, &borders, Edges::Thick, strong)));
        page.extend(over);
        let is_wide = symbols == Symbols::Numbers && size > Size::NINE;
        let height = cell * if is_wide || is_tight { 56 } else { 62 } / 100;
        for (font, ink) in [(Font::Bold, Ink::Black), (Font::Plain, Ink::DarkGrey)] {
            let digits = grid.filled().filter(|at| grid.is_given(at.cell) == (font == Font::Bold));
            let placed = digits.map(|at| {
                let (x, y) = placement.centre(at.cell);
                // A digit is about 0.7 of its font's size high.
                (x as Length, y as Length + height * 35 / 100, symbols.show(at.digit))
            });
            page.push(Shape::Digits(Style { font, size: height, ink }, placed.collect()));
        }
    }

    pub(super) fn code(&self, page: &mut Vec<Shape>, code: QrLink) {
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
        page.extend([Shape::Rectangles(Ink::Black, runs), Shape::Link(self.code, code.link)]);
    }

    fn baseline(&self) -> Length {
        self.grid.y - 7 * POINT
    }

    pub(super) fn cell(&self, rules: &Rules) -> Length {
        self.placement(rules).cell as Length
    }

    /// A grid shrinks to make room for the clues outside it.
    fn placement(&self, rules: &Rules) -> Placement {
        let corner = (self.grid.x as usize, self.grid.y as usize);
        Margin::of(rules).fit(rules.size(), corner, self.grid.width as usize)
    }
}

fn lines(grid: Placement, borders: &Borders, edges: Edges, thickness: Length) -> Vec<Area> {
    let area = |run| {
        let ((x, y), (width, height)) = grid.rectangle(run, thickness as usize);
        let [x, y, width, height] = [x, y, width, height].map(|length| length as Length);
        Area { x, y, width, height }
    };
    borders.runs(edges).into_iter().map(area).collect()
}

pub(super) fn name_line(page: &mut Vec<Shape>, x: Length, y: Length, width: Length) {
    const WORD_WIDTH: Length = 28 * POINT;
    page.push(Shape::Text { style: DETAIL, x, y, text: t!(worksheet_name).to_owned() });
    page.push(Shape::Rectangles(
        Ink::Grey,
        vec![Area { x: x + WORD_WIDTH, y, width: width - WORD_WIDTH, height: 4 }],
    ));
}

/// The link to a puzzle, and its QR code.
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
