//! Asking for a batch of new puzzles, for a worksheet or a collection.

mod draft;
mod form;
mod maker;

pub use draft::{RecipeDraft, whole_number};
pub use form::recipe_form;
pub use maker::{RecipeMaker, Unmade};

/// Short enough to copy from an address by hand.
pub fn new_seed() -> u64 {
    u64::from(crate::browser::random() as u32)
}
