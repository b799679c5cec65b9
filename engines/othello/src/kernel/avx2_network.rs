//! The evaluation's network with AVX2. [`crate::eval::run_network`] says the same in plain code.

use std::arch::x86_64::*;

use crate::eval::Weights;
use crate::eval::shapes::{Indexes, SHAPES, TURNS};
use crate::eval::weights::{HIDDEN, HIDDEN_SHIFT, PRODUCTS, Phase, WIDTH};

/// The vectors of a row.
const PARTS: usize = WIDTH / 32;

/// The `part`-th 32 bytes of an array of integers.
#[inline]
#[target_feature(enable = "avx2")]
fn load<T: Copy + Into<i32>, const N: usize>(values: &[T; N], part: usize) -> __m256i {
    assert!(32 * part + 32 <= size_of_val(values));
    // SAFETY: the bytes lie within the array, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(values.as_ptr().cast::<__m256i>().add(part)) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn run(weights: &Weights, phase: &Phase, indexes: &Indexes) -> i32 {
    let zero = _mm256_setzero_si256();
    let mut pooled = [zero; PARTS];
    for turn in 0..TURNS {
        let seen = first_layer(weights, phase, indexes, turn);
        for (part, pooled) in pooled.iter_mut().enumerate() {
            // A quarter of the channels is one vector or half of one.
            let half = 2 * part + turn * PARTS / 2;
            let (low, high) = (seen[half / 2 % PARTS], seen[(half / 2 + 1) % PARTS]);
            let shifted =
                if half.is_multiple_of(2) { low } else { _mm256_permute2x128_si256::<0x21>(low, high) };
            *pooled = _mm256_adds_epu8(*pooled, shifted);
        }
    }
    let mut words = [zero; 2 * PARTS];
    for part in 0..PARTS {
        let above = _mm256_subs_epu8(pooled[part], load(&phase.thresholds, part));
        let active = _mm256_min_epu8(above, _mm256_set1_epi8(127));
        words[2 * part] = _mm256_cvtepu8_epi16(_mm256_castsi256_si128(active));
        words[2 * part + 1] = _mm256_cvtepu8_epi16(_mm256_extracti128_si256::<1>(active));
    }
    let mut products = [zero; PARTS];
    for part in 0..PARTS {
        products[part] = _mm256_mullo_epi16(words[part], words[part + PARTS]);
    }

    let mut output = dot(products, &phase.direct_weights);
    for (part, &[low, high]) in hidden_sums(phase, products).as_chunks().0.iter().enumerate() {
        let packed = _mm256_packs_epi32(
            _mm256_srai_epi32::<HIDDEN_SHIFT>(low),
            _mm256_srai_epi32::<HIDDEN_SHIFT>(high),
        );
        let hidden = _mm256_max_epi16(_mm256_permute4x64_epi64::<0b11_01_10_00>(packed), zero);
        output = _mm256_add_epi32(output, _mm256_madd_epi16(hidden, load(&phase.output_weights, part)));
    }
    let four = _mm_add_epi32(_mm256_castsi256_si128(output), _mm256_extracti128_si256::<1>(output));
    let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64::<32>(two))).wrapping_add(phase.output_bias)
}

#[inline]
#[target_feature(enable = "avx2")]
fn first_layer(weights: &Weights, phase: &Phase, indexes: &Indexes, turn: usize) -> [__m256i; PARTS] {
    let mut sums = [_mm256_setzero_si256(); PARTS];
    for (part, sum) in sums.iter_mut().enumerate() {
        *sum = load(&phase.biases, part);
    }
    for shape in 0..SHAPES {
        let row = weights.row(indexes, turn, shape);
        for (part, sum) in sums.iter_mut().enumerate() {
            *sum = _mm256_adds_epi8(*sum, load(row, part));
        }
    }
    for sum in &mut sums {
        *sum = _mm256_max_epi8(*sum, _mm256_setzero_si256());
    }
    sums
}

/// Eight partial sums.
#[inline]
#[target_feature(enable = "avx2")]
fn dot(products: [__m256i; PARTS], weights: &[i16; PRODUCTS]) -> __m256i {
    let mut sum = _mm256_setzero_si256();
    for (part, products) in products.into_iter().enumerate() {
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(products, load(weights, part)));
    }
    sum
}

#[inline]
#[target_feature(enable = "avx2")]
fn hidden_sums(phase: &Phase, products: [__m256i; PARTS]) -> [__m256i; HIDDEN / 8] {
    // SAFETY: both types are plain integers of the same size.
    let pairs = unsafe { std::mem::transmute::<[__m256i; PARTS], [i32; PRODUCTS / 2]>(products) };
    let mut sums = [_mm256_setzero_si256(); HIDDEN / 8];
    for (part, sum) in sums.iter_mut().enumerate() {
        *sum = load(&phase.hidden_biases, part);
    }
    // Spreading a pair from memory is cheaper than from a register.
    for (&pair, weights) in std::hint::black_box(&pairs).iter().zip(&phase.hidden_weights) {
        for (part, sum) in sums.iter_mut().enumerate() {
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(_mm256_set1_epi32(pair), load(weights, part)));
        }
    }
    sums
}
