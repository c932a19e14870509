//! What is lit under the cells: one shape for each kind of light.
//!
//! Moving the cursor changes the light of a hundred cells. As their backgrounds, it would have the
//! browser restyle them and paint all of their digits again.

use std::fmt::Write;

use leptos::prelude::document;
use nonet_core::grid::Size;
use web_sys::Element;

use super::mark_area::MarkArea;
use super::{Look, Scene};

/// A cell's width, in the drawing's units.
const CELL: usize = 200;
const PAIR_BAR: usize = 12;

/// A rectangle within a cell: left, top, width and height.
type Patch = [usize; 4];
type Lighting = fn(&Look, MarkArea) -> Option<Patch>;

const WHOLE: Patch = [0, 0, CELL, CELL];

/// Each class, and what it lights of a cell. Later ones lie on top.
const KINDS: [(&str, Lighting); 6] = [
    ("peer", |look, _| look.is_peer.then_some(WHOLE)),
    ("pair", |look, _| look.has_two_candidates.then_some(WHOLE)),
    ("same", |look, _| look.is_same.then_some(WHOLE)),
    ("selected", |look, _| look.is_selected.then_some(WHOLE)),
    ("lit", lit_mark),
    ("pair-bar", |look, _| look.has_two_candidates.then_some([0, CELL - PAIR_BAR, CELL, PAIR_BAR])),
];

/// Each kind's element, and the patches that it shows, with the index of each one's cell.
pub struct Lights([(Element, Vec<(usize, Patch)>); KINDS.len()]);

impl Lights {
    /// Fills the drawing with its shapes.
    pub fn within(svg: &Element, size: Size) -> Self {
        svg.set_text_content(None);
        let _ = svg.set_attribute("viewBox", &format!("0 0 {0} {0}", size.get() * CELL));
        Self(KINDS.map(|(class, _)| {
            let path = document().create_element_ns(svg.namespace_uri().as_deref(), "path");
            let path = path.expect("path is an element's name");
            let _ = path.set_attribute("class", class).and(svg.append_child(&path));
            (path, Vec::new())
        }))
    }

    pub fn draw(&mut self, scene: &Scene) {
        let (side, area) = (scene.size.get(), scene.mark_area());
        for ((path, shown), (_, lighting)) in self.0.iter_mut().zip(KINDS) {
            let lit = |(index, look)| Some((index, lighting(look, area)?));
            let patches: Vec<(usize, Patch)> =
                scene.looks.iter().enumerate().filter_map(lit).collect();
            if patches == *shown {
                continue;
            }
            let mut outline = String::new();
            for &(index, [left, top, width, height]) in &patches {
                let (x, y) = (index % side * CELL + left, index / side * CELL + top);
                let _ = write!(outline, "M{x} {y}h{width}v{height}H{x}z");
            }
            let _ = path.set_attribute("d", &outline);
            *shown = patches;
        }
    }
}

fn lit_mark(look: &Look, area: MarkArea) -> Option<Patch> {
    let digit = look.lit_mark?;
    look.is_lit_from_below().then(|| area.place(digit, CELL))
}
