//! Reading the bit masks that stand for cells of a house, or for lines.

/// The indexes of a mask's bits, lowest first.
#[inline]
pub(crate) fn indexes(mut mask: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}
