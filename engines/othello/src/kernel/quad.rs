//! Four bitboards in one AVX2 register, with the operators of a `u64`.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::avx2::Avx2;
use super::operators::operators;
use crate::bits::Bits;

/// Made only from an [`Avx2`] or from another quad, so that holding one proves that the instructions exist.
#[derive(Clone, Copy)]
pub(super) struct Quad(__m256i);

macro_rules! proven {
    ($call:expr) => {
        // SAFETY: an `Avx2` or a `Quad` is at hand, so the instructions exist; none of them touches
        // memory, and every bit pattern is valid in the integer types converted between.
        unsafe { $call }
    };
}

impl Quad {
    #[inline(always)]
    pub(super) fn new(_: Avx2, values: [u64; 4]) -> Self {
        Self(proven!(transmute::<[u64; 4], __m256i>(values)))
    }

    #[inline(always)]
    pub(super) fn splat(self, value: u64) -> Self {
        Self(proven!(_mm256_set1_epi64x(value as i64)))
    }

    #[inline(always)]
    pub(super) fn to_array(self) -> [u64; 4] {
        proven!(transmute::<__m256i, [u64; 4]>(self.0))
    }

    /// The lanes of two quads, each of which must fit into 16 bits.
    #[inline(always)]
    pub(super) fn to_words(self, next: Self) -> [u16; 8] {
        proven!({
            let mixed = _mm256_packus_epi32(self.0, next.0);
            let words = _mm_packus_epi32(_mm256_castsi256_si128(mixed), _mm256_extracti128_si256::<1>(mixed));
            transmute::<__m128i, [u16; 8]>(_mm_shuffle_epi32::<0b11_01_10_00>(words))
        })
    }

    #[inline(always)]
    pub(super) fn widen(self, bytes: [u8; 4]) -> Self {
        Self(proven!(_mm256_cvtepu8_epi64(_mm_cvtsi32_si128(i32::from_le_bytes(bytes)))))
    }

    #[inline(always)]
    pub(super) fn any_above(self, limit: u64) -> bool {
        proven!(_mm256_movemask_epi8(_mm256_cmpgt_epi64(self.0, self.splat(limit).0))) != 0
    }

    /// All ones in the lanes that are zero.
    #[inline(always)]
    pub(super) fn where_zero(self) -> Self {
        Self(proven!(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())))
    }

    /// The squares that are in any lane.
    #[inline(always)]
    pub(super) fn union(self) -> u64 {
        proven!({
            let halves = _mm_or_si128(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
        })
    }

    /// The [`union`](Self::union) of each of four quads, in fewer steps than one by one.
    #[inline(always)]
    pub(super) fn unions([a, b, c, d]: [Self; 4]) -> Self {
        proven!({
            let first = _mm256_or_si256(_mm256_unpacklo_epi64(a.0, b.0), _mm256_unpackhi_epi64(a.0, b.0));
            let second = _mm256_or_si256(_mm256_unpacklo_epi64(c.0, d.0), _mm256_unpackhi_epi64(c.0, d.0));
            let crossed = _mm256_permute2x128_si256::<0x21>(first, second);
            Self(_mm256_or_si256(_mm256_blend_epi32::<0xf0>(first, second), crossed))
        })
    }
}

impl Bits for Quad {
    #[inline(always)]
    fn count(self) -> Self {
        const NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        proven!({
            let counts =
                _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let low = _mm256_shuffle_epi8(counts, (self & NIBBLES).0);
            let high = _mm256_shuffle_epi8(counts, (self >> 4 & NIBBLES).0);
            Self(_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256()))
        })
    }

    #[inline(always)]
    fn full_ranks(self) -> Self {
        Self(proven!(_mm256_cmpeq_epi8(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn times(self, factor: u64) -> Self {
        Self(proven!(_mm256_mullo_epi16(self.0, self.splat(factor).0)))
    }

    #[inline(always)]
    fn at_most(self, limit: u64) -> Self {
        Self(proven!(_mm256_min_epu32(self.0, self.splat(limit).0)))
    }
}

operators! {
    Quad:
    Add add _mm256_add_epi64;
    BitAnd bitand _mm256_and_si256;
    BitOr bitor _mm256_or_si256;
    BitXor bitxor _mm256_xor_si256;
    Shl shl _mm256_sllv_epi64;
    Shr shr _mm256_srlv_epi64;
}
