//! The words of a reason. Pointing at the name of a cell or of a set lights it on the board.

use leptos::prelude::*;
use nonet_core::grid::{Cell, Size};
use nonet_core::hint::{Lesson, Walk};
use nonet_core::logic::NamedSet;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::Paint;
use crate::settings::use_settings;

/// The attribute of a cell that is pointed at.
const POINTED: &str = "data-pointed";

#[derive(Clone, Default, PartialEq)]
pub struct Words {
    /// With cells and houses named by their places, which is what a screen reader says.
    pub with_places: String,
    on_board: String,
    sets: Vec<NamedSet>,
}

impl Words {
    pub fn new(with_places: impl Into<String>, on_board: impl Into<String>) -> Self {
        Self { with_places: with_places.into(), on_board: on_board.into(), sets: Vec::new() }
    }

    /// Words that are the same for every reader.
    pub fn plain(text: &str) -> Self {
        Self::new(text, text)
    }

    /// The words at a place in some lessons.
    pub fn at(walk: Walk, lessons: &[Lesson]) -> Self {
        let on_board = walk.lesson(lessons).and_then(|lesson| lesson.on_board.as_ref());
        let sets = on_board.map(|words| words.sets.clone()).unwrap_or_default();
        Self { sets, ..Self::new(walk.text(lessons), walk.text_on_board(lessons)) }
    }

    pub fn view(self, size: Size) -> AnyView {
        on_cleanup(move || light(&[], size));
        if use_settings().get().hint_places || self.on_board == self.with_places {
            return with_names(&self.with_places, &[], size);
        }
        // The styles write the spoken words, so that finding or copying text meets only those in view.
        view! {
            <span aria-hidden="true">{with_names(&self.on_board, &self.sets, size)}</span>
            <span class="unseen" data-spoken=self.with_places></span>
        }
        .into_any()
    }
}

fn with_names(text: &str, sets: &[NamedSet], size: Size) -> AnyView {
    let name = |name: &str, cells: Vec<Cell>, paint: &str| {
        let (tip, tapped) =
            (cells.first().filter(|_| cells.len() == 1).map(|it| it.in_words()), cells.clone());
        view! {
            <span
                class=format!("named {paint}")
                title=tip
                on:pointerenter=move |_| light(&cells, size)
                on:pointerleave=move |_| light(&[], size)
                on:click=move |_| light(&tapped, size)
            >
                {name.to_owned()}
            </span>
        }
        .into_any()
    };
    let (mut parts, mut written) = (Vec::new(), 0);
    for (start, _) in text.char_indices() {
        let rest = &text[start..];
        let (length, part) =
            match (sets.iter().find(|set| rest.starts_with(&set.name)), cell_at(rest)) {
                (Some(set), _) => (
                    set.name.len(),
                    name(&set.name, set.cells.clone(), Paint::Set(set.number).class()),
                ),
                (_, Some((cell, length))) => (length, name(&rest[..length], vec![cell], "")),
                _ => continue,
            };
        parts.extend([text[written..start].to_owned().into_any(), part]);
        written = start + length;
    }
    parts.push(text[written..].to_owned().into_any());
    parts.into_any()
}

/// The cell whose name, such as `r3c5`, starts the text, and the length of that name.
fn cell_at(text: &str) -> Option<(Cell, usize)> {
    let name = text.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()?;
    let (row, col) = name.strip_prefix('r')?.split_once('c')?;
    Some((Cell::numbered(row.parse().ok()?, col.parse().ok()?)?, name.len()))
}

/// Lights these cells and no others. A zoomed board scrolls to them.
fn light(cells: &[Cell], size: Size) {
    let find = |selector: &str| -> Option<Element> { document().query_selector(selector).ok()? };
    while let Some(lit) = find(&format!("[{POINTED}]")) {
        let _ = lit.remove_attribute(POINTED);
    }
    let nearest = ScrollIntoViewOptions::new();
    nearest.set_block(ScrollLogicalPosition::Nearest);
    for cell in
        cells.iter().filter_map(|&cell| find(&format!("[data-cell='{}']", size.index(cell))))
    {
        let _ = cell.set_attribute(POINTED, "");
        cell.scroll_into_view_with_scroll_into_view_options(&nearest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_name_is_a_cell() {
        assert_eq!(cell_at("r12c3, so"), Some((Cell::new(11, 2), 5)));
        for text in ["rc3", "r1c", "r0c1", "r1c2b", "row", " r1c2"] {
            assert_eq!(cell_at(text), None, "{text}");
        }
    }
}
