//! The groups of squares whose contents choose the network's rows. An index has a digit for each
//! square of its shape, and is summed from a table of what each filling of each rank adds.

use crate::board::Board;

/// How many ways the board is turned.
pub const TURNS: usize = 4;
/// How many shapes each turn has.
pub const SHAPES: usize = DISC_SHAPES.len() + MOVE_SHAPES.len();
/// How many rows all shapes have together.
pub const ROWS: usize = STARTS[SHAPES];

/// A digit is 0 for an empty square, 1 for the opponent's disc and 2 for the mover's.
const DISC_SHAPES: [&str; 11] = [
    "a1 b1 c1 d1 e1 f1 g1 h1",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7 a1 h8",
    "c1 d2 e3 f4 g5 h6 b1 h7",
    "d1 e2 f3 g4 h5 e1 f2 g3 h4",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a1 b1 c1 d1 a2 b2 c2 d2",
    "a1 a2 a3 a4 b1 b2 b3 b4",
];

/// A digit is 0 for the opponent's disc and 1 for the mover's. An empty square is 2, and 1 more if
/// the mover may play there, and 2 more if the opponent may.
const MOVE_SHAPES: [&str; 4] = ["a1 b1 a2 b2", "c1 d1 e1 f1", "c2 d2 e2 f2", "c3 d3 e3"];

/// The indexes of all turns of each kind, rounded up to whole vectors.
const DISC_LANES: usize = 48;
const MOVE_LANES: usize = 16;

/// Each shape's first row.
const STARTS: [usize; SHAPES + 1] = {
    let (mut starts, mut shape) = ([0; SHAPES + 1], 0);
    while shape < SHAPES {
        let rows = match shape.checked_sub(DISC_SHAPES.len()) {
            None => 3usize.pow(length(DISC_SHAPES[shape])),
            Some(later) => 6usize.pow(length(MOVE_SHAPES[later])),
        };
        starts[shape + 1] = starts[shape] + rows;
        shape += 1;
    }
    starts
};

const fn length(shape: &str) -> u32 {
    shape.len().div_ceil(3) as u32
}

/// For each rank and each set of its squares, what a digit of 1 on those adds to every index.
#[repr(align(64))]
struct Digits<const LANES: usize>([[[u16; LANES]; 256]; 8]);

static DISC_DIGITS: Digits<DISC_LANES> = Digits::new(&DISC_SHAPES, 3);
static MOVE_DIGITS: Digits<MOVE_LANES> = Digits::new(&MOVE_SHAPES, 6);

impl<const LANES: usize> Digits<LANES> {
    const fn new(shapes: &[&str], base: u16) -> Self {
        let (mut digits, mut lane) = ([[[0; LANES]; 256]; 8], 0);
        while lane < TURNS * shapes.len() {
            let (shape, mut place) = (shapes[lane / TURNS], 0);
            while place < length(shape) {
                let (file, rank) = turned(shape, place as usize, lane % TURNS);
                let (added, mut squares) = (base.pow(place), 1 << file);
                while squares < 256 {
                    digits[rank][squares][lane] += added;
                    squares = (squares + 1) | 1 << file;
                }
                place += 1;
            }
            lane += 1;
        }
        Self(digits)
    }

    /// The indexes in which each square of `ones` counts 1, and each of `twos` 2.
    #[inline(always)]
    fn sum<const TWOS: usize>(&self, ones: u64, twos: [u64; TWOS]) -> [u16; LANES] {
        let mut sums = [0; LANES];
        for squares in twos {
            self.add(squares, &mut sums);
        }
        for sum in &mut sums {
            *sum *= 2;
        }
        self.add(ones, &mut sums);
        sums
    }

    #[inline(always)]
    fn add(&self, squares: u64, sums: &mut [u16; LANES]) {
        for rank in 0..8 {
            let added = &self.0[rank][usize::from((squares >> (8 * rank)) as u8)];
            for lane in 0..LANES {
                sums[lane] += added[lane];
            }
        }
    }
}

/// The file and rank of one of a shape's squares, after so many quarter turns.
const fn turned(shape: &str, place: usize, turns: usize) -> (usize, usize) {
    let name = shape.as_bytes();
    let (file, rank) = ((name[3 * place] - b'a') as usize, (name[3 * place + 1] - b'1') as usize);
    [(file, rank), (7 - rank, file), (7 - file, 7 - rank), (rank, 7 - file)][turns]
}

/// The index of every shape in every turn of one board.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(64))]
pub struct Indexes {
    discs: [u16; DISC_LANES],
    moves: [u16; MOVE_LANES],
}

impl Indexes {
    /// `moves` are the mover's, and `threats` are those that the opponent would have.
    #[inline(always)]
    pub fn of(board: Board, moves: u64, threats: u64) -> Self {
        // The masks keep every digit within its base, whatever the arguments.
        let vacant = board.vacant();
        Self {
            discs: DISC_DIGITS.sum(board.opponent & !board.player, [board.player]),
            moves: MOVE_DIGITS.sum(board.player | moves & vacant, [vacant, threats & vacant]),
        }
    }

    /// The row that a shape's contents choose in one turn; it is below [`ROWS`].
    #[inline(always)]
    pub fn row(&self, turn: usize, shape: usize) -> usize {
        let index = match shape.checked_sub(DISC_SHAPES.len()) {
            None => self.discs[shape * TURNS + turn % TURNS],
            Some(later) => self.moves[later * TURNS + turn % TURNS],
        };
        STARTS[shape] + usize::from(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fullest_digits_reach_the_last_row_of_each_shape_and_no_further() {
        let crowded = Indexes::of(Board { player: !0, opponent: !0 }, !0, !0);
        let open = Indexes::of(Board::default(), !0, !0);
        for (turn, shape) in (0..TURNS).flat_map(|turn| (0..SHAPES).map(move |shape| (turn, shape))) {
            assert_eq!(crowded.row(turn, shape).max(open.row(turn, shape)), STARTS[shape + 1] - 1);
        }
    }
}
