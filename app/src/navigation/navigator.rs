//! Lets a page go to another, for as long as it is itself on show.

use leptos::prelude::*;

use super::router::{Router, use_router};

#[derive(Clone, Copy)]
pub struct Navigator(StoredValue<Router>);

impl Navigator {
    pub fn new() -> Self {
        Self(StoredValue::new(use_router()))
    }

    pub fn go(self, path: &str) {
        self.navigate(path, false);
    }

    /// Goes there without leaving this page in the history.
    pub fn replace(self, path: &str) {
        self.navigate(path, true);
    }

    fn navigate(self, path: &str, replace: bool) {
        // The player may have left the page that asked.
        self.0.try_with_value(|router| router.go(path, replace));
    }
}
