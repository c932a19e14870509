//! Following the size of an element.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};

/// Measures at once, and before any paint for which the element has a new size, until it is dropped.
pub struct SizeWatcher {
    observer: ResizeObserver,
    _measure: Closure<dyn Fn()>,
}

impl SizeWatcher {
    pub fn new(element: &Element, measure: Box<dyn Fn()>) -> Option<Self> {
        measure();
        let measure = Closure::wrap(measure);
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self { observer, _measure: measure })
    }
}

impl Drop for SizeWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
