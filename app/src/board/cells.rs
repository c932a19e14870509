//! The elements of the cells. One pass changes only what differs, since an effect for each
//! attribute of each cell would cost more than a frame on a large board.

use leptos::prelude::document;
use nonet_core::grid::{Cell, Size};
use web_sys::Element;

use super::markup::Markup;
use super::{Look, Scene};

const ATTRIBUTES: [&str; 6] =
    ["data-value", "aria-label", "aria-readonly", "aria-invalid", "aria-selected", "tabindex"];

pub struct Cells(Vec<Drawn>);

struct Drawn {
    element: Element,
    look: Option<Look>,
    /// What a screen reader says of its part in the rules.
    of_rules: String,
    classes: String,
    markup: Markup,
    attributes: [Option<String>; ATTRIBUTES.len()],
}

impl Cells {
    /// Fills the grid with its rows of cells.
    pub fn within(grid: &Element, size: Size) -> Self {
        // Leptos hands a new board the elements of the one that it replaces.
        grid.set_text_content(None);
        let child = |parent: &Element, role: &str| {
            let element = document().create_element("div").expect("div is an element's name");
            let _ = element.set_attribute("role", role).and(parent.append_child(&element));
            element
        };
        let rows: Vec<Element> = (0..size.get()).map(|_| child(grid, "row")).collect();
        let blank = |cell: Cell| {
            let element = child(&rows[cell.row()], "gridcell");
            let _ = element.set_attribute("data-cell", &size.index(cell).to_string());
            let (of_rules, classes, markup, attributes) = Default::default();
            Drawn { element, look: None, of_rules, classes, markup, attributes }
        };
        Self(size.cells().map(blank).collect())
    }

    /// Takes each cell's part in the rules, in row order, for the next drawing.
    pub fn describe(&mut self, words: &[String]) {
        for (drawn, words) in self.0.iter_mut().zip(words) {
            if drawn.of_rules != *words {
                (drawn.of_rules, drawn.look) = (words.clone(), None);
            }
        }
    }

    pub fn draw(&mut self, scene: &Scene) {
        for ((drawn, look), cell) in self.0.iter_mut().zip(&scene.looks).zip(scene.size.cells()) {
            if drawn.look.as_ref() != Some(look) {
                drawn.draw(look, cell, scene.size);
            }
        }
    }
}

impl Drawn {
    fn draw(&mut self, look: &Look, cell: Cell, size: Size) {
        let before = self.look.replace(look.clone());
        if !before.is_some_and(|before| look.differs_only_in_light(before)) {
            self.write(look, cell, size);
        }
    }

    fn write(&mut self, look: &Look, cell: Cell, size: Size) {
        let classes = look.classes(size);
        if classes != self.classes {
            self.element.set_class_name(&classes);
            self.classes = classes;
        }
        let markup = look.markup(size);
        match (markup.content != self.markup.content, markup.is_layered) {
            (false, _) => {}
            (true, true) => self.element.set_inner_html(&markup.content),
            (true, false) => match self.element.first_child() {
                Some(text) if !self.markup.is_layered => text.set_node_value(Some(&markup.content)),
                _ => self.element.set_text_content(Some(&markup.content)),
            },
        }
        let flag = |is_set: bool| is_set.then(|| "true".to_owned());
        let attributes = [
            Some(look.symbol()),
            Some(look.spoken(cell, &self.of_rules)),
            flag(look.is_read_only),
            flag(look.clashes || look.is_wrong),
            Some(look.is_selected.to_string()),
            Some(if look.is_cursor { "0" } else { "-1" }.to_owned()),
        ];
        for ((name, new), old) in ATTRIBUTES.iter().zip(&attributes).zip(&self.attributes) {
            // Only a name that is no attribute's could fail.
            let _ = match new {
                _ if new == old => Ok(()),
                Some(value) => self.element.set_attribute(name, value),
                None => self.element.remove_attribute(name),
            };
        }
        (self.markup, self.attributes) = (markup, attributes);
    }
}
