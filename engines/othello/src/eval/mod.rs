//! The evaluation: a sum of pattern weights, by phase of the game.
//!
//! A weights file is [`MAGIC`], zeros up to [`PADDING`], the [`PHASES`] phases, and [`PADDING`] zeros.
//! A weight is a signed byte, in eighths of a disc. The file is used as it lies in the binary, so it
//! costs no time at the start and no memory of the process's own.

pub(crate) mod patterns;

use patterns::{CENTRES, Indexes, PATTERNS, PHASE_SIZE};

use crate::board::{MARGIN_STEP, Score, WIPEOUT};

/// Names the format and its version.
const MAGIC: &[u8] = b"Parlour Othello weights 1\n";
/// With this much around each phase any `i16` is a valid index, and the compiler drops the checks.
const PADDING: usize = (1 << 15) - CENTRES[0];
const FILE_SIZE: usize = PHASES * PHASE_SIZE + 2 * PADDING;

/// Ten stretches of the game, each for an even and an odd number of empty squares.
pub const PHASES: usize = 20;

/// The phase of a board with so many empty squares.
#[inline(always)]
pub fn phase(empties: u8) -> usize {
    usize::from((empties / 6).min(9) * 2 + empties % 2)
}

/// The contents of a weights file.
#[derive(Clone, Copy)]
pub struct Weights<'a>(&'a [u8; FILE_SIZE]);

static EMBEDDED: &[u8; FILE_SIZE] = include_bytes!("../../weights.bin");

impl<'a> Weights<'a> {
    /// The weights that the engine plays with.
    pub fn embedded() -> Self {
        Self(EMBEDDED)
    }

    /// Takes a file of the right version and size.
    pub fn read(file: &'a [u8]) -> Option<Self> {
        file.try_into().ok().filter(|_| file.starts_with(MAGIC)).map(Self)
    }

    /// Makes a file from the value in discs of each phase and offset.
    pub fn write(discs: impl Fn(usize, usize) -> f32) -> Vec<u8> {
        let mut file = vec![0; FILE_SIZE];
        file[..MAGIC.len()].copy_from_slice(MAGIC);
        for (at, byte) in file[PADDING..FILE_SIZE - PADDING].iter_mut().enumerate() {
            let eighths = discs(at / PHASE_SIZE, at % PHASE_SIZE) * crate::board::DISC as f32;
            *byte = eighths.round() as i8 as u8;
        }
        file
    }

    /// The estimate for the side to move, which never claims a wipeout.
    #[inline(always)]
    pub(crate) fn evaluate(self, indexes: &Indexes, empties: u8) -> Score {
        let weights = &self.0[phase(empties) * PHASE_SIZE..][..PHASE_SIZE + 2 * PADDING];
        // Reading the indexes back from memory is faster than picking them out of vector registers.
        let indexes = std::hint::black_box(indexes);
        let mut sum = 0;
        // Spelt out, because a loop is turned into gathers, which are slower than plain loads.
        macro_rules! add {
            ($($pattern:literal)*) => {
                const _: () = assert!([$($pattern),*].len() == PATTERNS);
                $(sum += Score::from(
                    weights[(PADDING + CENTRES[$pattern]).wrapping_add_signed(indexes.0[$pattern].into())] as i8,
                );)*
            };
        }
        add!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34
            35 36 37 38 39 40 41 42 43 44 45);
        sum.clamp(MARGIN_STEP - WIPEOUT, WIPEOUT - MARGIN_STEP)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::board::{Board, Squares};
    use crate::symmetry::reflect;

    #[test]
    fn a_board_has_one_value_however_it_is_turned() {
        let (mut board, mut random) = (Board::START, ChaCha8Rng::seed_from_u64(2));
        while let Some(square) = Squares(board.moves()).choose(&mut random) {
            board = board.play(square);
            let values = [0, 1, 2, 3, 4, 5, 6, 7].map(|symmetry| {
                let turn = |discs| Squares(discs).map(|square| 1u64 << reflect(square, symmetry)).sum();
                let turned = Board { player: turn(board.player), opponent: turn(board.opponent) };
                Weights::embedded().evaluate(&Indexes::of(turned), board.empties())
            });
            assert_eq!(values, [values[0]; 8]);
        }
        assert!(board.empties() < 6);
    }

    #[test]
    fn only_a_whole_file_of_this_version_is_read() {
        assert!(Weights::read(EMBEDDED).is_some());
        assert!(Weights::read(&EMBEDDED[..FILE_SIZE - 1]).is_none());
        assert!(Weights::read(&vec![0; FILE_SIZE]).is_none());
    }
}
