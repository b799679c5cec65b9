//! Eight bitboards in one AVX-512 register, with the operators of a `u64`.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::operators::operators;
use crate::bits::Bits;

/// A bit for each lane.
pub(super) type Mask = u8;

/// The proof that this processor has the AVX-512 instructions used here.
#[derive(Clone, Copy, Debug)]
pub(super) struct Proof(());

/// Made only from a [`Proof`] or from other lanes, so that holding one is a proof too.
#[derive(Clone, Copy)]
pub(super) struct Lanes(__m512i);

macro_rules! proven {
    ($call:expr) => {
        // SAFETY: a `Proof` or `Lanes` is at hand, so the instructions exist; none of them touches
        // memory, and every bit pattern is valid in the integer types converted between.
        unsafe { $call }
    };
}

impl Proof {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512vpopcntdq");
        present.then_some(Self(()))
    }

    #[inline(always)]
    pub(super) fn splat(self, value: u64) -> Lanes {
        Lanes(proven!(_mm512_set1_epi64(value as i64)))
    }

    #[inline(always)]
    pub(super) fn lanes(self, values: [u64; 8]) -> Lanes {
        Lanes(proven!(transmute::<[u64; 8], __m512i>(values)))
    }

    #[inline(always)]
    pub(super) fn widen(self, bytes: [u8; 8]) -> Lanes {
        Lanes(proven!(_mm512_cvtepu8_epi64(_mm_cvtsi64_si128(i64::from_le_bytes(bytes)))))
    }

    /// The numbers of the lowest eight squares of a bitboard, then zeros.
    #[inline(always)]
    pub(super) fn squares(self, squares: u64) -> ([u8; 8], Lanes) {
        const NUMBERS: [u8; 64] = {
            let (mut numbers, mut at) = ([0; 64], 0);
            while at < 64 {
                numbers[at] = at as u8;
                at += 1;
            }
            numbers
        };
        let numbers = proven!(transmute::<[u8; 64], __m512i>(NUMBERS));
        let packed = proven!(_mm512_castsi512_si128(_mm512_maskz_compress_epi8(squares, numbers)));
        (proven!(_mm_cvtsi128_si64(packed)).to_le_bytes(), Lanes(proven!(_mm512_cvtepu8_epi64(packed))))
    }
}

impl Lanes {
    #[inline(always)]
    pub(super) fn splat(self, value: u64) -> Self {
        Proof(()).splat(value)
    }

    #[inline(always)]
    pub(super) fn to_array(self) -> [u64; 8] {
        proven!(transmute::<__m512i, [u64; 8]>(self.0))
    }

    /// The low 16 bits of each lane.
    #[inline(always)]
    pub(super) fn to_words(self) -> [u16; 8] {
        proven!(transmute::<__m128i, [u16; 8]>(_mm512_cvtepi64_epi16(self.0)))
    }

    /// The greatest of the lanes in `mask`, which lie from -64 to 64.
    #[inline(always)]
    pub(super) fn greatest(self, mask: Mask) -> i32 {
        // One instruction finds the least of eight words.
        let shortfalls = (self.splat(64) - self).or_else(mask, self.splat(128)).to_words();
        64 - i32::from(shortfalls.into_iter().fold(u16::MAX, u16::min))
    }

    /// The highest bit that is set and all above it; everything if none is set.
    #[inline(always)]
    pub(super) fn highest_and_above(self) -> Self {
        Self(proven!(_mm512_srav_epi64(self.splat(1 << 63).0, _mm512_lzcnt_epi64(self.0))))
    }

    /// The lanes in which the two share a bit.
    #[inline(always)]
    pub(super) fn meets(self, other: Self) -> Mask {
        proven!(_mm512_test_epi64_mask(self.0, other.0))
    }

    /// `self` in the lanes of `mask`, and `other` elsewhere.
    #[inline(always)]
    pub(super) fn or_else(self, mask: Mask, other: Self) -> Self {
        Self(proven!(_mm512_mask_blend_epi64(mask, other.0, self.0)))
    }

    /// Each lane takes the value of the lane that `from` names.
    #[inline(always)]
    pub(super) fn shuffle(self, from: [u64; 8]) -> Self {
        Self(proven!(_mm512_permutexvar_epi64(Proof(()).lanes(from).0, self.0)))
    }

    /// Lanes 0 and 1 change places, as do 2 and 3, and so on.
    #[inline(always)]
    pub(super) fn swap_pairs(self) -> Self {
        Self(proven!(_mm512_shuffle_epi32::<0b0100_1110>(self.0)))
    }

    /// The table's entry for each lane's square.
    #[inline(always)]
    pub(super) fn look_up(self, table: [u8; 64]) -> Self {
        let table = proven!(transmute::<[u8; 64], __m512i>(table));
        Self(proven!(_mm512_maskz_permutexvar_epi8(0x0101_0101_0101_0101, self.0, table)))
    }

    /// The lesser, as signed numbers.
    #[inline(always)]
    pub(super) fn min(self, other: Self) -> Self {
        Self(proven!(_mm512_min_epi64(self.0, other.0)))
    }

    /// The greater, as signed numbers.
    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        Self(proven!(_mm512_max_epi64(self.0, other.0)))
    }
}

impl Bits for Lanes {
    #[inline(always)]
    fn count(self) -> Self {
        Self(proven!(_mm512_popcnt_epi64(self.0)))
    }

    #[inline(always)]
    fn times(self, factor: u64) -> Self {
        Self(proven!(_mm512_mullo_epi16(self.0, self.splat(factor).0)))
    }

    #[inline(always)]
    fn at_most(self, limit: u64) -> Self {
        self.min(self.splat(limit))
    }
}

operators! {
    Lanes:
    Add add _mm512_add_epi64;
    Sub sub _mm512_sub_epi64;
    BitAnd bitand _mm512_and_si512;
    BitOr bitor _mm512_or_si512;
    BitXor bitxor _mm512_xor_si512;
    Shl shl _mm512_sllv_epi64;
    Shr shr _mm512_srlv_epi64;
}
