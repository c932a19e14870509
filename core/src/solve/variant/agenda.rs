//! The constraints that wait to be revised.

/// A bit for each constraint, in words that are served in order, so that cheap and fruitful
/// constraints go first. If a word has more than 64 constraints, every 64th shares a bit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Agenda([u64; Self::WORDS]);

impl Agenda {
    pub(super) const CAGES: usize = 0;
    pub(super) const MORE_CAGES: usize = 1;
    pub(super) const HOUSES: usize = 2;
    pub(super) const OTHERS: usize = 3;
    pub(super) const WORDS: usize = 4;

    pub(super) const EMPTY: Self = Self([0; Self::WORDS]);

    #[inline]
    pub(super) fn insert(&mut self, word: usize, index: usize) {
        self.0[word] |= 1 << (index % 64);
    }

    #[inline]
    pub(super) fn remove(&mut self, word: usize, index: usize) {
        self.0[word] &= !(1 << (index % 64));
    }

    #[inline]
    pub(super) fn clear(&mut self, word: usize) {
        self.0[word] = 0;
    }

    #[inline(always)]
    pub(super) fn add_all(&mut self, other: &Self) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
    }

    /// Takes out the next word and bit. `turns` holds the bit last served in each word: going round
    /// from there lets changes gather before a constraint is revised again.
    #[inline(always)]
    pub(super) fn pop(&mut self, turns: &mut [u32; Self::WORDS]) -> Option<(usize, usize)> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        let bit = (self.0[word].rotate_right(turns[word]).trailing_zeros() + turns[word]) % 64;
        turns[word] = bit;
        self.remove(word, bit as usize);
        Some((word, bit as usize))
    }
}
