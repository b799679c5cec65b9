//! One board's way through the network in floating point, and its gradient's way back.

use std::array::from_fn;

use parlour_othello_engine::lab::{HIDDEN, Indexes, PRODUCTS, SHAPES, Squares, TURNS, WIDTH};

use super::head::Head;

/// The engine's largest activation, 127 / 64.
const CEILING: f32 = 1.98;
const DISCS_AN_OUTPUT: f32 = 16.0;
const QUARTER: usize = WIDTH / TURNS;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [f32; WIDTH]);

pub(super) struct Pass {
    sums: [[f32; WIDTH]; TURNS],
    pooled: [f32; WIDTH],
    products: [f32; PRODUCTS],
    hidden: [f32; HIDDEN],
    pub(super) discs: f32,
}

impl Pass {
    #[inline(always)]
    pub(super) fn forward(rows: &[Row], head: &Head, indexes: &Indexes) -> Self {
        let (mut sums, mut pooled) = ([head.biases; TURNS], [0.0; WIDTH]);
        for (turn, sums) in sums.iter_mut().enumerate() {
            let mut sum = *sums;
            for shape in 0..SHAPES {
                add(&mut sum, 1.0, &rows[indexes.row(turn, shape)].0);
            }
            *sums = sum;
            for (quarter, pooled) in pooled.as_chunks_mut::<QUARTER>().0.iter_mut().enumerate() {
                let seen = &sums.as_chunks::<QUARTER>().0[(quarter + turn) % TURNS];
                add(pooled, 1.0, &from_fn(|at| seen[at].clamp(0.0, CEILING)));
            }
        }
        let pooled: [f32; WIDTH] = from_fn(|at| (pooled[at] - head.thresholds[at]).clamp(0.0, CEILING));
        let products = from_fn(|at| pooled[at] * pooled[at + PRODUCTS]);
        let mut hidden = head.hidden_biases;
        for (unit, weights) in hidden.iter_mut().zip(&head.hidden_weights) {
            *unit = (*unit + dot(weights, &products)).max(0.0);
        }
        let output = dot(&hidden, &head.output_weights) + dot(&products, &head.direct_weights);
        Self { sums, pooled, products, hidden, discs: DISCS_AN_OUTPUT * (output + head.output_bias[0]) }
    }

    /// Adds to the head's gradient, and returns that of each turn's rows.
    #[inline(always)]
    pub(super) fn backward(&self, head: &Head, error: f32, gradient: &mut Head) -> [[f32; WIDTH]; TURNS] {
        gradient.output_bias[0] += error;
        add(&mut gradient.output_weights, error, &self.hidden);
        add(&mut gradient.direct_weights, error, &self.products);
        let mut of_products = from_fn(|at| error * head.direct_weights[at]);
        let active = (0..HIDDEN).fold(0, |active, unit| active | u64::from(self.hidden[unit] > 0.0) << unit);
        for unit in Squares(active).map(usize::from) {
            let of_unit = error * head.output_weights[unit];
            gradient.hidden_biases[unit] += of_unit;
            add(&mut gradient.hidden_weights[unit], of_unit, &self.products);
            add(&mut of_products, of_unit, &head.hidden_weights[unit]);
        }
        let mut of_pooled = [0.0; WIDTH];
        for at in 0..PRODUCTS {
            let (first, second) = (self.pooled[at], self.pooled[at + PRODUCTS]);
            of_pooled[at] = unless_clipped(first, of_products[at] * second);
            of_pooled[at + PRODUCTS] = unless_clipped(second, of_products[at] * first);
        }
        add(&mut gradient.thresholds, -1.0, &of_pooled);
        let mut of_sums = self.sums;
        for (turn, of_sums) in of_sums.iter_mut().enumerate() {
            for (quarter, of_pooled) in of_pooled.as_chunks::<QUARTER>().0.iter().enumerate() {
                let seen = &mut of_sums.as_chunks_mut::<QUARTER>().0[(quarter + turn) % TURNS];
                *seen = from_fn(|at| unless_clipped(seen[at], of_pooled[at]));
            }
            add(&mut gradient.biases, 1.0, of_sums);
        }
        of_sums
    }
}

#[inline(always)]
fn unless_clipped(activation: f32, gradient: f32) -> f32 {
    if (activation > 0.0) & (activation < CEILING) { gradient } else { 0.0 }
}

#[inline(always)]
pub(super) fn add<const N: usize>(sums: &mut [f32; N], factor: f32, values: &[f32; N]) {
    for at in 0..N {
        sums[at] += factor * values[at];
    }
}

/// Eight running sums, so that the compiler may use vectors.
#[inline(always)]
pub(super) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        sums = from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    let halves: [f32; 4] = from_fn(|lane| sums[lane] + sums[lane + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}
