//! One board at a time, with a lane for each of the four lines through a square.

use std::arch::x86_64::*;

use super::Kernel;
use super::rays::RAYS;
use crate::bits::INNER_FILES;
use crate::board::Board;
use crate::eval::patterns::{DIGITS, Indexes};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists only where `detect` found these features.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: `self` exists only where `detect` found AVX2.
        unsafe { moves(board) }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        // SAFETY: `self` exists only where `detect` found AVX2.
        unsafe { flips(board, square) }
    }

    #[inline(always)]
    fn advance(self, indexes: &Indexes, square: u8, flips: u64) -> Indexes {
        // SAFETY: `self` exists only where `detect` found AVX2.
        unsafe { advance(indexes, square, flips) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn lanes([a, b, c, d]: [u64; 4]) -> __m256i {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(lanes: __m256i) -> u64 {
    let halves = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
}

#[inline]
#[target_feature(enable = "avx2")]
fn moves(board: Board) -> u64 {
    let (and, or, left, right) = (_mm256_and_si256, _mm256_or_si256, _mm256_sllv_epi64, _mm256_srlv_epi64);
    let (step, stride) = (lanes([1, 8, 9, 7]), lanes([2, 16, 18, 14]));
    let player = lanes([board.player; 4]);
    let between = and(lanes([board.opponent; 4]), lanes([INNER_FILES, !0, INNER_FILES, INNER_FILES]));
    let pairs = and(between, left(between, step));
    let (mut up, mut down) = (and(between, left(player, step)), and(between, right(player, step)));
    up = or(up, and(between, left(up, step)));
    down = or(down, and(between, right(down, step)));
    for _ in 0..2 {
        up = or(up, and(pairs, left(up, stride)));
        down = or(down, and(right(pairs, step), right(down, stride)));
    }
    union(or(left(up, step), right(down, step))) & board.vacant()
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips(board: Board, square: u8) -> u64 {
    let (and, or, and_not, right) =
        (_mm256_and_si256, _mm256_or_si256, _mm256_andnot_si256, _mm256_srlv_epi64);
    let (player, opponent) = (lanes([board.player; 4]), lanes([board.opponent; 4]));
    let [rising, falling] = RAYS.0[usize::from(square & 63)];
    let (rising, falling) = (lanes(rising), lanes(falling));
    let closed = |run| and_not(_mm256_cmpeq_epi64(and(run, player), _mm256_setzero_si256()), run);

    let stops = and_not(opponent, rising);
    let up = and(rising, _mm256_xor_si256(stops, _mm256_add_epi64(stops, lanes([!0; 4]))));

    // Without a count of leading zeros, smear the nearest stop over all that lies beyond it.
    let mut beyond = right(and_not(opponent, falling), lanes([1, 8, 9, 7]));
    for steps in [[1, 8, 9, 7], [2, 16, 18, 14], [4, 32, 36, 28]] {
        beyond = or(beyond, right(beyond, lanes(steps)));
    }
    union(or(closed(up), closed(and_not(beyond, falling)))) & board.opponent
}

#[inline]
#[target_feature(enable = "avx2")]
fn advance(indexes: &Indexes, square: u8, mut flips: u64) -> Indexes {
    // SAFETY: both types are 96 bytes of plain integers.
    let vectors = |indexes: &Indexes| unsafe { std::mem::transmute::<Indexes, [__m256i; 3]>(*indexes) };
    let less = |[a, b, c]: [__m256i; 3], [x, y, z]: [__m256i; 3]| {
        [_mm256_sub_epi16(a, x), _mm256_sub_epi16(b, y), _mm256_sub_epi16(c, z)]
    };
    let mut turned = [_mm256_setzero_si256(); 3];
    // Four discs at a time, with rows of zeros to fill up, spare most mispredictions.
    loop {
        for _ in 0..4 {
            turned = less(turned, vectors(&DIGITS[flips.trailing_zeros() as usize]));
            flips &= flips.wrapping_sub(1);
        }
        if flips == 0 {
            break;
        }
    }
    let others = less(less(turned, vectors(indexes)), vectors(&DIGITS[usize::from(square & 63)]));
    let next = less(others, less([_mm256_setzero_si256(); 3], turned));
    // SAFETY: as above.
    unsafe { std::mem::transmute::<[__m256i; 3], Indexes>(next) }
}
