//! One puzzle's part of a page: the places of its caption, its grid and its QR code.

use super::lettering::Lettering;
use super::shapes::{Area, Length, POINT, Shape};
use crate::grid::Size;

/// About 0.4 mm, which a phone still reads from an office printer's page.
const SMALLEST_MODULE: Length = 12;
/// The blank border that scanners need, in modules, and one more for the grid's frame.
const QUIET_ZONE: Length = 5;

pub(super) struct Slot {
    pub grid: Area,
    pub code: Area,
    /// Whether the code and the caption share a strip above the grid. If not, the code is beside it.
    has_strip: bool,
}

impl Slot {
    /// Puts a code of so many modules wherever it leaves the larger grid.
    pub(super) fn new(
        area: Area,
        size: Size,
        modules: Option<Length>,
        lettering: &Lettering,
    ) -> Self {
        let (code, border) = modules.map_or((0, 0), |modules| {
            let wanted = (area.width.min(area.height) / 5).min(72 * POINT);
            let module = (wanted / modules).max(SMALLEST_MODULE);
            (module * modules, module * QUIET_ZONE)
        });
        let caption = lettering.label.size + 6 * POINT;
        let strip = (code + border).max(caption);
        let under_strip = area.width.min(area.height - strip);
        let beside_code = (area.width - code - border).min(area.height - caption);
        let has_strip = under_strip > beside_code;
        let cell = under_strip.max(beside_code) / size.get() as Length;
        let side = cell * size.get() as Length;
        let (width, top) = if has_strip { (side, strip) } else { (side + border + code, caption) };
        let (x, y) = (area.x + (area.width - width) / 2, area.y + top);
        let code_y = if has_strip { area.y } else { y + side - code };
        let code = Area::square(x + width - code, code_y, code);
        Self { grid: Area::square(x, y, side), code, has_strip }
    }

    /// The label with a detail after it, and perhaps a line for the pupil's name.
    pub(super) fn caption(
        &self,
        label: String,
        detail: &str,
        has_name: bool,
        lettering: &Lettering,
    ) -> Vec<Shape> {
        let (Lettering { fonts, .. }, x, y) = (lettering, self.grid.x, self.grid.y - 7 * POINT);
        let is_beside_code = self.has_strip && self.code.width > 0;
        let end =
            if is_beside_code { self.code.x - 6 * POINT } else { self.code.x + self.code.width };
        let style = fonts.fitted(&format!("{label}   {detail}"), lettering.label, end - x);
        let after_label = x + fonts.width(&label, style) + style.size * 7 / 10;
        let mut shapes = vec![Shape::Text { style, x, y, text: label }];
        let style = lettering.detail.at_most(style.size);
        if !detail.is_empty() {
            shapes.push(Shape::Text { style, x: after_label, y, text: detail.to_owned() });
        }
        if has_name && is_beside_code && self.code.height > 3 * style.size {
            shapes.extend(lettering.name_line(x, y - 22 * style.size / 9, end - x));
        } else if has_name {
            let x = after_label + fonts.width(detail, style) + style.size;
            shapes.extend(lettering.name_line(x, y, end - x));
        }
        shapes
    }
}
