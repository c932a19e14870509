//! The marks that put the report on the board, and their legend.

use leptos::prelude::*;
use nonet_core::grid::Cell;
use nonet_messages::t;

use crate::board::{Scene, Shade};

/// `style/late/60-workbench.css` gives each a shape as well as a colour.
#[derive(Clone, Copy)]
pub enum Mark {
    Slip,
    Conflict,
    Differs,
    Redundant,
    /// Some of its candidates may be in no solution.
    Undecided,
}

impl Mark {
    /// Its shade, that shade's class, and what a screen reader says.
    fn names(self) -> (Shade, &'static str, &'static str) {
        match self {
            Self::Slip => (Shade::Focus, "focus", t!(workbench_mark_slip)),
            Self::Conflict => (Shade::Focus, "focus", t!(workbench_mark_conflict)),
            Self::Differs => (Shade::Cover, "cover", t!(workbench_mark_differs)),
            Self::Redundant => (Shade::Base, "base", t!(workbench_mark_redundant)),
            Self::Undecided => (Shade::Cover, "cover", t!(workbench_mark_undecided)),
        }
    }

    pub fn legend(self, meaning: String) -> AnyView {
        legend(self.names().1, meaning)
    }

    pub fn put(self, scene: &mut Scene, cells: &[Cell]) {
        let (shade, _, remark) = self.names();
        for &cell in cells {
            let look = scene.at(cell);
            (look.shade, look.remark) = (Some(shade), remark);
        }
    }
}

/// A sample of the mark that has this class, and what it means.
pub fn legend(class: &'static str, meaning: String) -> AnyView {
    view! {
        <p class="legend">
            <span class=format!("sample {class}") aria-hidden="true"><span class="value"></span></span>
            <span>{meaning}</span>
        </p>
    }
    .into_any()
}
