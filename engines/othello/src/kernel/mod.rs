//! Move generation for each kind of processor. The search is generic over a [`Kernel`], and is
//! compiled once for each; all give the same answers and the same node counts.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx2_network;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod batch;
#[cfg(target_arch = "x86_64")]
mod lanes;
#[cfg(target_arch = "x86_64")]
mod operators;
mod portable;
#[cfg(target_arch = "x86_64")]
mod quad;
pub(crate) mod rays;
#[cfg(test)]
mod tests;

pub(crate) use batch::{Move, MoveBatch};
pub(crate) use portable::Portable;

use crate::board::Board;
use crate::ending::last;
use crate::eval::Weights;
use crate::eval::shapes::Indexes;
use crate::eval::weights::Phase;
use crate::stability::stable;

/// Holding a kernel proves that this processor has its instructions.
pub(crate) trait Kernel: Copy + Send + Sync {
    /// Runs `work` in a function of its own that may use this kernel's instructions. Only what is
    /// inlined into it gains from them, so hot closures and functions are `#[inline(always)]`.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// The legal moves.
    fn moves(self, board: Board) -> u64;

    /// The discs that a move on an empty square turns; none if it is illegal.
    fn flips(self, board: Board, square: u8) -> u64;

    /// Plays the lowest [`MoveBatch::SIZE`] of `moves`.
    #[inline(always)]
    fn expand(self, board: Board, moves: u64) -> MoveBatch {
        MoveBatch::one_by_one(self, board, moves)
    }

    /// As [`expand`](Self::expand), unless one of those moves leaves the mover more than `enough` stable discs.
    #[inline(always)]
    fn expand_unless_stable(self, board: Board, moves: u64, enough: u32) -> Option<MoveBatch> {
        let batch = self.expand(board, moves);
        let mut most = 0;
        for lane in 0..MoveBatch::size_for(moves) {
            let child = board.after(batch.squares[lane], batch.flips[lane]);
            most = most.max(stable(child.opponent, child.vacant()).count_ones());
        }
        (most <= enough).then_some(batch)
    }

    /// The output of the evaluation's network.
    #[inline(always)]
    fn run_network(self, weights: &Weights, phase: &Phase, indexes: &Indexes) -> i32 {
        crate::eval::run_network(weights, phase, indexes)
    }

    /// Whether the final margin is above `alpha`, with the three squares of `vacant` left. They are passed so that
    /// the work on them need not wait for the last move's flips.
    #[inline(always)]
    fn last_three(self, board: Board, vacant: u64, alpha: i32) -> bool {
        last::three(self, board, vacant, alpha)
    }
}

/// Work that can be done with any kernel.
pub(crate) trait Job {
    type Output;

    fn run<K: Kernel>(self, kernel: K) -> Self::Output;
}

/// A set of processor instructions that the engine can use here.
#[derive(Clone, Copy, Debug)]
pub struct Instructions(Choice);

#[derive(Clone, Copy, Debug)]
enum Choice {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
}

impl Instructions {
    /// Every set that this processor has, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let choices = [
            Some(Choice::Portable),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Choice::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Choice::Avx512),
        ];
        choices.into_iter().flatten().map(Self)
    }

    /// The fastest set that this processor has.
    pub fn fastest() -> Self {
        Self::available().last().unwrap_or(Self(Choice::Portable))
    }

    /// `portable`, `avx2` or `avx512`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Choice::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Choice::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Choice::Avx512(_) => "avx512",
        }
    }

    pub(crate) fn run<J: Job>(self, job: J) -> J::Output {
        match self.0 {
            Choice::Portable => job.run(Portable),
            #[cfg(target_arch = "x86_64")]
            Choice::Avx2(kernel) => job.run(kernel),
            #[cfg(target_arch = "x86_64")]
            Choice::Avx512(kernel) => job.run(kernel),
        }
    }
}

/// Asks for memory that will soon be read.
#[inline(always)]
pub fn prefetch<T>(_place: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: SSE is part of x86-64, and a prefetch changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_place).cast());
    }
}
