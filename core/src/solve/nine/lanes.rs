//! Four 32-bit words that are worked on at once, with whatever instructions the machine has.
//!
//! This is all that differs between machines. The solver is written once over [`Lanes`], so it
//! takes the same steps everywhere.

/// Each operation applies to every word alike, and arithmetic wraps.
pub(super) trait Lanes: Copy {
    fn new(words: [u32; 4]) -> Self;
    fn words(self) -> [u32; 4];
    fn and(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn shift_up<const BITS: i32>(self) -> Self;
    fn shift_down<const BITS: i32>(self) -> Self;
    /// `[a, b, c, _]` becomes `[b, c, a, b]`.
    fn rotated(self) -> Self;
    fn is_zero(self) -> bool;
}

/// The vector type that every machine of the target has.
pub(super) type Baseline = cfg_select! {
    all(target_arch = "x86_64", target_feature = "sse2") => { std::arch::x86_64::__m128i }
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little") => {
        std::arch::aarch64::uint32x4_t
    }
    all(target_arch = "wasm32", target_feature = "simd128") => { std::arch::wasm32::v128 }
    _ => { [u32; 4] }
};

/// Defines methods that are always inlined: only so are they compiled for AVX2 when the search is.
macro_rules! inlined {
    ($($method:item)*) => { $(#[inline(always)] $method)* };
}
pub(super) use inlined;

/// The portable form, which the compiler vectorises as far as it can.
impl Lanes for [u32; 4] {
    inlined! {
        fn new(words: [u32; 4]) -> Self { words }
        fn words(self) -> [u32; 4] { self }
        fn and(self, other: Self) -> Self { each(self, other, |a, b| a & b) }
        fn and_not(self, other: Self) -> Self { each(self, other, |a, b| a & !b) }
        fn or(self, other: Self) -> Self { each(self, other, |a, b| a | b) }
        fn add(self, other: Self) -> Self { each(self, other, u32::wrapping_add) }
        fn sub(self, other: Self) -> Self { each(self, other, u32::wrapping_sub) }
        fn shift_up<const BITS: i32>(self) -> Self { each(self, self, |a, _| a << BITS) }
        fn shift_down<const BITS: i32>(self) -> Self { each(self, self, |a, _| a >> BITS) }
        fn rotated(self) -> Self { [self[1], self[2], self[0], self[1]] }
        fn is_zero(self) -> bool { self[0] | self[1] | self[2] | self[3] == 0 }
    }
}

#[inline(always)]
fn each(a: [u32; 4], b: [u32; 4], combine: impl Fn(u32, u32) -> u32) -> [u32; 4] {
    [combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2]), combine(a[3], b[3])]
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code)]
mod sse2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    // SAFETY: these intrinsics touch no memory and need only SSE2, without which this module is not
    // compiled. The two transmuted types are both 16 bytes, of which any value is valid.
    impl super::Lanes for __m128i {
        inlined! {
            fn new(words: [u32; 4]) -> Self { unsafe { transmute(words) } }
            fn words(self) -> [u32; 4] { unsafe { transmute(self) } }
            fn and(self, other: Self) -> Self { unsafe { _mm_and_si128(self, other) } }
            fn and_not(self, other: Self) -> Self { unsafe { _mm_andnot_si128(other, self) } }
            fn or(self, other: Self) -> Self { unsafe { _mm_or_si128(self, other) } }
            fn add(self, other: Self) -> Self { unsafe { _mm_add_epi32(self, other) } }
            fn sub(self, other: Self) -> Self { unsafe { _mm_sub_epi32(self, other) } }
            fn shift_up<const BITS: i32>(self) -> Self { unsafe { _mm_slli_epi32::<BITS>(self) } }
            fn shift_down<const BITS: i32>(self) -> Self { unsafe { _mm_srli_epi32::<BITS>(self) } }
            fn rotated(self) -> Self { unsafe { _mm_shuffle_epi32::<0b01_00_10_01>(self) } }
            fn is_zero(self) -> bool {
                unsafe { _mm_movemask_epi8(_mm_cmpeq_epi32(self, _mm_setzero_si128())) == 0xffff }
            }
        }
    }
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code)]
pub(super) mod avx2 {
    use std::arch::x86_64::*;

    use super::Lanes;

    /// Two vectors side by side. `new` fills both, and `words` reads the first. Only functions that
    /// enable AVX2 may use one.
    #[derive(Clone, Copy)]
    pub(crate) struct Wide(__m256i);

    // SAFETY: these intrinsics touch no memory and need only AVX2, which their callers enable.
    impl Lanes for Wide {
        inlined! {
            fn new(words: [u32; 4]) -> Self { Self::of([Lanes::new(words); 2]) }
            fn words(self) -> [u32; 4] { self.halves()[0].words() }
            fn and(self, other: Self) -> Self { Self(unsafe { _mm256_and_si256(self.0, other.0) }) }
            fn and_not(self, other: Self) -> Self { Self(unsafe { _mm256_andnot_si256(other.0, self.0) }) }
            fn or(self, other: Self) -> Self { Self(unsafe { _mm256_or_si256(self.0, other.0) }) }
            fn add(self, other: Self) -> Self { Self(unsafe { _mm256_add_epi32(self.0, other.0) }) }
            fn sub(self, other: Self) -> Self { Self(unsafe { _mm256_sub_epi32(self.0, other.0) }) }
            fn shift_up<const BITS: i32>(self) -> Self { Self(unsafe { _mm256_slli_epi32::<BITS>(self.0) }) }
            fn shift_down<const BITS: i32>(self) -> Self { Self(unsafe { _mm256_srli_epi32::<BITS>(self.0) }) }
            fn rotated(self) -> Self { Self(unsafe { _mm256_shuffle_epi32::<0b01_00_10_01>(self.0) }) }
            fn is_zero(self) -> bool { unsafe { _mm256_testz_si256(self.0, self.0) != 0 } }
        }
    }

    // SAFETY: as above.
    impl Wide {
        inlined! {
            pub(crate) fn of([first, second]: [__m128i; 2]) -> Self { Self(unsafe { _mm256_set_m128i(second, first) }) }
            pub(crate) fn halves(self) -> [__m128i; 2] {
                unsafe { [_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0)] }
            }
        }
    }
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
#[allow(unsafe_code)]
mod neon {
    use std::arch::aarch64::*;
    use std::mem::transmute;

    /// For each byte of a rotated vector, the byte that it comes from.
    const ROTATION: [u8; 16] = [4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 7];

    // SAFETY: these intrinsics need only NEON, without which this module is not compiled. The one
    // that touches memory reads the 16 bytes above. The two transmuted types are both 16 bytes, of
    // which any value is valid.
    impl super::Lanes for uint32x4_t {
        inlined! {
            fn new(words: [u32; 4]) -> Self { unsafe { transmute(words) } }
            fn words(self) -> [u32; 4] { unsafe { transmute(self) } }
            fn and(self, other: Self) -> Self { unsafe { vandq_u32(self, other) } }
            fn and_not(self, other: Self) -> Self { unsafe { vbicq_u32(self, other) } }
            fn or(self, other: Self) -> Self { unsafe { vorrq_u32(self, other) } }
            fn add(self, other: Self) -> Self { unsafe { vaddq_u32(self, other) } }
            fn sub(self, other: Self) -> Self { unsafe { vsubq_u32(self, other) } }
            fn shift_up<const BITS: i32>(self) -> Self { unsafe { vshlq_n_u32::<BITS>(self) } }
            fn shift_down<const BITS: i32>(self) -> Self { unsafe { vshrq_n_u32::<BITS>(self) } }
            fn rotated(self) -> Self {
                unsafe {
                    let order = vld1q_u8(ROTATION.as_ptr());
                    vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(self), order))
                }
            }
            fn is_zero(self) -> bool { unsafe { vmaxvq_u32(self) == 0 } }
        }
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128 {
    use std::arch::wasm32::*;

    impl super::Lanes for v128 {
        inlined! {
            fn new([a, b, c, d]: [u32; 4]) -> Self { u32x4(a, b, c, d) }
            fn words(self) -> [u32; 4] {
                let (a, b) = (u32x4_extract_lane::<0>(self), u32x4_extract_lane::<1>(self));
                [a, b, u32x4_extract_lane::<2>(self), u32x4_extract_lane::<3>(self)]
            }
            fn and(self, other: Self) -> Self { v128_and(self, other) }
            fn and_not(self, other: Self) -> Self { v128_andnot(self, other) }
            fn or(self, other: Self) -> Self { v128_or(self, other) }
            fn add(self, other: Self) -> Self { u32x4_add(self, other) }
            fn sub(self, other: Self) -> Self { u32x4_sub(self, other) }
            fn shift_up<const BITS: i32>(self) -> Self { u32x4_shl(self, BITS as u32) }
            fn shift_down<const BITS: i32>(self) -> Self { u32x4_shr(self, BITS as u32) }
            fn rotated(self) -> Self { u32x4_shuffle::<1, 2, 0, 1>(self, self) }
            fn is_zero(self) -> bool { !v128_any_true(self) }
        }
    }
}
