//! A list that arrives a part at a time.

/// The next items of a list.
pub struct Chunk<T> {
    pub items: Vec<T>,
    /// The best guess so far at the length of the whole list.
    pub total: Option<u64>,
}
