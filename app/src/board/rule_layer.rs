//! What a puzzle's rules add to the board: core's shapes, and words for each cell. It loads late.

use leptos::html;
use leptos::prelude::*;
use nonet_core::draw::{
    Figure, Label, Layer, Margin, Pen, Shape, dashes, mark_svg, shapes, svg_path,
};
use nonet_core::grid::{Breach, Cell, Credits, Rule, RuleKind, Rules};
use nonet_core::words::{paragraph, with_commas};
use nonet_messages::t;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::lines::view_box;
use super::{RuleLayer, Scene};

/// The part of a scene that the layer shows. Most moves leave it as it is.
#[derive(PartialEq)]
struct Shown {
    rules: Rules,
    breaches: Vec<Breach>,
    lit_cages: Vec<Vec<Cell>>,
    lit_rules: Vec<Rule>,
    hides_clues: bool,
}

pub fn rule_layer(scene: Signal<Scene>) -> RuleLayer {
    let shown = Memo::new(move |_| {
        let scene = scene.read();
        Shown {
            rules: scene.rules.clone(),
            breaches: scene.breaches.clone(),
            lit_cages: scene.lit_cages.clone(),
            lit_rules: scene.lit_rules.clone(),
            hides_clues: scene.hides_clues,
        }
    });
    let cell_words = Memo::new(move |_| {
        let shown = shown.read();
        shown.rules.size().cells().map(|cell| shown.words(cell)).collect()
    });
    let margin = Memo::new(move |_| Margin::of(&shown.read().rules));
    let faint = Memo::new(move |_| scene.read().faint_rules.clone());
    let layers = Memo::new(move |_| shown.read().layers(&faint.read()));
    let layer = move |class: &'static str, place: usize| {
        let markup = Memo::new(move |_| layers.read()[place].clone());
        move || {
            let (markup, view_box) = (markup.get(), view_box(shown.read_untracked().rules.size()));
            (!markup.is_empty()).then(|| {
                view! { <svg class=class viewBox=view_box aria-hidden="true" inner_html=markup></svg> }
            })
        }
    };
    let anchor = NodeRef::<html::Span>::new();
    Effect::new(move |_| keep_margin(&*anchor.get()?, margin.get()));
    let statements = Memo::new(move |_| paragraph(shown.read().rules.statements()));
    // Some rules touch every cell, so a screen reader states them on entering the grid.
    Effect::new(move |_| set_on_grid(&*anchor.get()?, "aria-description", &statements.read()));
    Effect::new(move |_| {
        set_on_grid(&*anchor.get()?, "data-tinted", &(!layers.read()[0].is_empty()).to_string())
    });
    let rules = Memo::new(move |_| shown.read().rules.clone());
    let picture = view! {
        {layer("rule-tints", 0)} {layer("rule-shapes", 1)} <span hidden node_ref=anchor></span>
        {move || on_paper(&rules.read())}
    };
    RuleLayer { picture: picture.into_any(), cell_words, margin }
}

/// What a printed board needs beneath it, since some rules have no mark.
fn on_paper(rules: &Rules) -> Option<AnyView> {
    (!rules.is_classic()).then(|| {
        let byline = rules.credits().and_then(Credits::byline);
        let setters_words = rules.credits().map(Credits::paragraphs).unwrap_or_default().join(" ");
        // They are attributes, so that a search of the screen does not find them.
        view! {
            <div class="printed-rules" aria-hidden="true">
                <b dir="auto" data-text=byline></b> <p data-text=paragraph(rules.statements())></p>
                <i dir="auto" data-text=setters_words></i>
            </div>
        }
        .into_any()
    })
}

/// Tells the styles of the board that holds this element how many cells' room its clues need.
fn keep_margin(element: &web_sys::Element, margin: Margin) -> Option<()> {
    let style = element.closest(".frame").ok()??.dyn_into::<HtmlElement>().ok()?.style();
    for (name, length) in [("left", margin.left), ("top", margin.top), ("span", margin.span)] {
        let cells = format!("{}.{:02}", length / 100, length % 100);
        style.set_property(&format!("--margin-{name}"), &cells).ok()?;
    }
    Some(())
}

/// Sets an attribute of the grid beside this element.
fn set_on_grid(element: &web_sys::Element, name: &str, value: &str) -> Option<()> {
    let grid = element.parent_element()?.query_selector("[role=grid]").ok()??;
    grid.set_attribute(name, value).ok()
}

impl Shown {
    fn is_broken(&self, rule: &Rule) -> bool {
        self.breaches.iter().any(|breach| breach.rule == *rule)
    }

    /// The tints, which the digits show through, and the ink.
    fn layers(&self, faint: &[usize]) -> [String; 2] {
        let mut layers = [String::new(), String::new()];
        for shape in shapes(&self.rules) {
            let is_tint = matches!(shape.figure, Figure::Mark(..)) && shape.layer != Layer::Top;
            layers[usize::from(!is_tint)] += &match self.markup(&shape) {
                markup if faint.contains(&shape.rule) => format!("<g class='faint'>{markup}</g>"),
                markup => markup,
            };
        }
        layers
    }

    /// It is built from numbers and fixed class names, never from anyone's text.
    fn markup(&self, shape: &Shape) -> String {
        let rule = &self.rules.list()[shape.rule];
        let state = if self.is_broken(rule) {
            " broken"
        } else if self.lit_cages.iter().any(|cells| cells == rule.cells())
            || self.lit_rules.contains(rule)
        {
            " cited"
        } else {
            ""
        };
        let (class, paths) = match &shape.figure {
            Figure::Label(_) | Figure::Mark(..) if self.hides_clues => return String::new(),
            Figure::Mark(tone, mark) => return mark_svg(*tone, mark, state),
            Figure::Label(Label { start: (x, y), text, .. }) => {
                let size = Label::FONT_SIZE;
                return format!(
                    "<text class='total{state}' x='{x}' y='{y}' font-size='{size}'>{text}</text>"
                );
            }
            Figure::Shade(paths) => ("shaded", svg_path(paths)),
            Figure::Stroke(Pen::Pale, paths) => ("pale", svg_path(paths)),
            // An unbroken line marks a cage out by more than its colour.
            Figure::Stroke(Pen::Dashed, paths) if !state.is_empty() => ("outline", svg_path(paths)),
            Figure::Stroke(Pen::Dashed, paths) => {
                ("outline", paths.iter().map(|path| svg_path(&dashes(path))).collect())
            }
        };
        format!("<path class='{class}{state}' d='{paths}'/>")
    }

    /// The cell's cages, its region, diagonals and window, and then its other rules.
    fn words(&self, cell: Cell) -> String {
        let cages = self.rules.cages_at(cell).map(|cage| {
            let count = cage.cells().len();
            match cage.number() {
                _ if self.hides_clues => t!(board_cage_without_total, count),
                Some(total) if self.is_broken(cage) => t!(board_broken_cage, total, count),
                Some(total) => t!(board_cage, total, count),
                None => t!(board_cage_without_total, count),
            }
        });
        let houses = (self.rules.geometry().houses_of(cell))
            .filter(|house| house.rule().is_some_and(|kind| kind != RuleKind::ExtraRegion))
            .map(|house| t!(board_in_house, house));
        let others = self.rules.list().iter().filter(|_| !self.hides_clues);
        with_commas(cages.chain(houses).chain(others.flat_map(|rule| self.parts(rule, cell))))
    }

    fn parts(&self, rule: &Rule, cell: Cell) -> Vec<String> {
        let is_here = |breach: &Breach| breach.rule == *rule && breach.cells.contains(cell);
        let parts = rule.parts_of(cell, self.rules.size());
        match (self.breaches.iter().any(is_here), rule.kind().is_marked()) {
            (false, _) => parts,
            (true, true) => parts.iter().map(|part| t!(board_broken_part, part)).collect(),
            (true, false) => vec![t!(board_broken_part, part = rule.noun())],
        }
    }
}
