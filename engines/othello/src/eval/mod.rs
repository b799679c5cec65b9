//! The evaluation: a small network of integers over the contents of fifteen shapes.
//!
//! The board is looked at in its four turns, with the same weights. In each, every shape's contents
//! choose a row of [`WIDTH`] bytes; the rows are added up and cut off at zero. The four sums are
//! pooled, each shifted by a quarter of the channels so that the turns stay apart. The two halves of
//! the result are multiplied, and a hidden layer turns the products into a value. All but the rows
//! is separate for each number of empty squares.
//!
//! The search knows only [`Weights::evaluate`].

pub(crate) mod shapes;
pub(crate) mod weights;

use shapes::{Indexes, SHAPES, TURNS};
pub(crate) use weights::Weights;
use weights::{HIDDEN, HIDDEN_SHIFT, OUTPUT_SHIFT, PRODUCTS, Phase, WIDTH};

use crate::board::{Board, MARGIN_STEP, Score, WIPEOUT};
use crate::kernel::Kernel;

impl Weights {
    /// The estimate for the side to move, which has `moves`. It never claims a wipeout.
    #[inline(always)]
    pub(crate) fn evaluate(&self, kernel: impl Kernel, board: Board, moves: u64) -> Score {
        let output = kernel.enter(
            #[inline(always)]
            move || {
                let indexes = Indexes::of(board, moves, kernel.moves(board.passed()));
                let phase = &self.phases[usize::from(board.empties()).clamp(1, self.phases.len()) - 1];
                // Reading the indexes back from memory is faster than picking them out of vector registers.
                kernel.run_network(self, phase, std::hint::black_box(&indexes))
            },
        );
        (((output >> (OUTPUT_SHIFT - 1)) + 1) >> 1).clamp(MARGIN_STEP - WIPEOUT, WIPEOUT - MARGIN_STEP)
    }

    /// The row that a shape's contents choose in one turn.
    #[inline(always)]
    pub(crate) fn row(&self, indexes: &Indexes, turn: usize, shape: usize) -> &[i8; WIDTH] {
        // SAFETY: `Indexes` are only made by `Indexes::of`, whose rows are all below `ROWS`.
        unsafe { self.rows.get_unchecked(indexes.row(turn, shape)) }
    }
}

/// The network in plain code, which vector kernels must match to the bit.
#[inline(always)]
pub(crate) fn run_network(weights: &Weights, phase: &Phase, indexes: &Indexes) -> i32 {
    let mut pooled = [0u8; WIDTH];
    for turn in 0..TURNS {
        let mut sums = phase.biases;
        for shape in 0..SHAPES {
            let row = weights.row(indexes, turn, shape);
            sums = std::array::from_fn(|channel| sums[channel].saturating_add(row[channel]));
        }
        let quarters = sums.as_chunks::<{ WIDTH / TURNS }>().0;
        for (quarter, pooled) in pooled.as_chunks_mut::<{ WIDTH / TURNS }>().0.iter_mut().enumerate() {
            for (pooled, sum) in pooled.iter_mut().zip(quarters[(quarter + turn) % TURNS]) {
                *pooled = pooled.saturating_add(sum.max(0) as u8);
            }
        }
    }
    let active =
        |channel: usize| i16::from(pooled[channel].saturating_sub(phase.thresholds[channel]).min(127));
    let products: [i16; PRODUCTS] = std::array::from_fn(|at| active(at) * active(at + PRODUCTS));
    let mut sums = phase.hidden_biases;
    for (pair, weights) in products.as_chunks().0.iter().zip(&phase.hidden_weights) {
        for (sum, weights) in sums.iter_mut().zip(weights.as_chunks::<2>().0) {
            *sum = sum.wrapping_add(dot(pair, weights));
        }
    }
    let hidden: [i16; HIDDEN] = sums.map(|sum| (sum >> HIDDEN_SHIFT).clamp(0, i16::MAX.into()) as i16);
    let output = dot(&hidden, &phase.output_weights).wrapping_add(dot(&products, &phase.direct_weights));
    output.wrapping_add(phase.output_bias)
}

#[inline(always)]
fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    (0..N).fold(0, |sum, at| sum.wrapping_add(i32::from(a[at]) * i32::from(b[at])))
}
