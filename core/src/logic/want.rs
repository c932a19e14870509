//! What a caller asks of a search.

/// How many instances a search must report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Want {
    /// A smallest instance must be among them; the others may be skipped.
    Smallest,
    /// Every instance with an effect of its own.
    All,
}
