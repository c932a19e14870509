//! A switch that follows what the player is doing, until they set it.

use leptos::prelude::*;

use crate::ui::Switch;

#[derive(Clone, Copy)]
pub struct AutoSwitch {
    pub is_on: Memo<bool>,
    choice: RwSignal<Option<bool>>,
}

impl AutoSwitch {
    pub fn new(by_default: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let choice = RwSignal::new(None);
        Self { is_on: Memo::new(move |_| choice.get().unwrap_or_else(&by_default)), choice }
    }

    pub fn switch(self, label: &'static str) -> AnyView {
        view! { <Switch label on=self.is_on set=move |on: bool| self.choice.set(Some(on)) /> }
            .into_any()
    }
}
