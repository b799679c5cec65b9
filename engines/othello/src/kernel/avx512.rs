//! Eight boards at a time: all the moves of a node at once, or every order of the last three.

use super::avx2::Avx2;
use super::batch::{SQUARE_COSTS, cost};
use super::lanes::{Lanes, Mask, Proof};
use super::{Kernel, MoveBatch};
use crate::bits::{Bits, INNER_FILES, legal_moves};
use crate::board::Board;
use crate::eval::Weights;
use crate::eval::shapes::Indexes;
use crate::eval::weights::Phase;
use crate::stability::stable;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512 {
    narrow: Avx2,
    wide: Proof,
}

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        Some(Self { narrow: Avx2::detect()?, wide: Proof::detect()? })
    }
}

impl Kernel for Avx512 {
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512vl,avx512bw,avx512cd")]
        #[target_feature(enable = "avx512dq,avx512vbmi,avx512vbmi2,avx512vpopcntdq")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists only where `detect` found these features.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        self.narrow.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        self.narrow.flips(board, square)
    }

    #[inline(always)]
    fn run_network(self, weights: &Weights, phase: &Phase, indexes: &Indexes) -> i32 {
        self.narrow.run_network(weights, phase, indexes)
    }

    #[inline(always)]
    fn expand(self, board: Board, moves: u64) -> MoveBatch {
        let (numbers, squares) = self.wide.squares(moves);
        let (player, opponent) = (self.wide.splat(board.player), self.wide.splat(board.opponent));
        let placed = self.wide.splat(1) << squares;
        let flips = flips(player, opponent, squares);
        let (mover, vacant) = (player | flips | placed, !(player | opponent | placed));
        let replies = legal_moves(opponent ^ flips, mover);
        let cost = cost(mover, vacant, replies) + squares.look_up(SQUARE_COSTS);
        let ranks = cost << 3 | self.wide.lanes([0, 1, 2, 3, 4, 5, 6, 7]);
        MoveBatch {
            flips: flips.to_array(),
            replies: replies.to_array(),
            ranks: ranks.or_else(lanes_used(moves), self.wide.splat(MoveBatch::UNUSED.into())).to_words(),
            squares: numbers,
        }
    }

    #[inline(always)]
    fn expand_unless_stable(self, board: Board, moves: u64, enough: u32) -> Option<MoveBatch> {
        let batch = self.expand(board, moves);
        let placed = self.wide.splat(1) << self.wide.widen(batch.squares);
        let discs = self.wide.lanes(batch.flips) | placed | board.player;
        let most = stable(discs, placed ^ board.vacant()).count().greatest(lanes_used(moves));
        (most as u32 <= enough).then_some(batch)
    }

    #[inline(always)]
    fn last_three(self, board: Board, vacant: u64, alpha: i32) -> bool {
        let margin = match self.best_of_three(board, vacant) {
            Some(margin) => margin,
            None => self.enter(
                #[inline(always)]
                move || {
                    self.best_of_three(board.passed(), vacant).map_or(board.final_margin(), |margin| -margin)
                },
            ),
        };
        margin > alpha
    }
}

impl Avx512 {
    /// Plays out all six orders of the last three squares without a branch, a pair of lanes for
    /// each first move. There is no answer if the side to move must pass.
    #[inline(always)]
    fn best_of_three(self, board: Board, vacant: u64) -> Option<i32> {
        let (_, squares) = self.wide.squares(vacant);
        let first = squares.shuffle([0, 0, 1, 1, 2, 2, 0, 0]);
        let second = squares.shuffle([1, 2, 0, 2, 0, 1, 1, 2]);
        let third = second.swap_pairs();
        let one = self.wide.splat(1);
        let (us, them) = (self.wide.splat(board.player), self.wide.splat(board.opponent));

        let opening = flips(us, them, first);
        let legal = opening.meets(opening);
        if legal == 0 {
            return None;
        }
        let (us, them) = (us | opening | one << first, them ^ opening);

        // The second move is theirs if they have one on either square, and otherwise ours.
        let (theirs, ours) = (flips(them, us, second), flips(us, them, second));
        let they_move = (theirs | theirs.swap_pairs()).meets(us);
        let turned = theirs.or_else(they_move, ours);
        let stuck = margin_with_two_empty(us.count());
        let us = (us ^ theirs).or_else(they_move, us | ours | one << second);
        let them = !(us | one << third);

        let (ours, theirs) = (flips(us, them, third), flips(them, us, third));
        let (we_can, they_can) = (ours.meets(ours), theirs.meets(theirs));
        let discs = us.count();
        let unplayed = discs + (discs >> 5);
        let discs = (discs + ours.count() + 1)
            .or_else(we_can & (they_move | !they_can), (discs - theirs.count()).or_else(they_can, unplayed));

        let margins = discs + discs - 64;
        let played = turned.meets(turned);
        let lowest = margins.or_else(played, self.wide.splat(64));
        let highest = margins.or_else(played, self.wide.splat(-64i64 as u64));
        let anyone_moves = (turned | turned.swap_pairs()).meets(self.wide.splat(!0));
        let margins = lowest
            .min(lowest.swap_pairs())
            .or_else(they_move, highest.max(highest.swap_pairs()).or_else(anyone_moves, stuck));
        Some(margins.greatest(legal))
    }
}

#[inline(always)]
fn lanes_used(moves: u64) -> Mask {
    ((1u32 << MoveBatch::size_for(moves)) - 1) as Mask
}

/// The margin of one who holds `discs` of 62 when nobody can move.
#[inline(always)]
fn margin_with_two_empty(discs: Lanes) -> Lanes {
    let lead = discs + discs - 62;
    lead + lead.min(lead.splat(2)).max(lead.splat(-2i64 as u64))
}

/// The discs turned by a move on each lane's square.
#[inline(always)]
fn flips(player: Lanes, opponent: Lanes, squares: Lanes) -> Lanes {
    // The rays from a1, or from h1 moved to it, and from h8. Shifted to a square they may wrap round
    // the board's side, but a run ends on the outer file before they do.
    const RAYS: [u64; 4] = [0xfe, 0x0101_0101_0101_0100, 0x8040_2010_0804_0200, 0x0002_0408_1020_4080];
    let none = player.splat(0);
    let mut flips = none;
    for (ray, step) in RAYS.into_iter().zip([1, 8, 9, 7]) {
        let between = if step == 8 { opponent } else { opponent & INNER_FILES };
        let rising = player.splat(ray) << squares;
        let stops = rising & !between;
        let up = rising & (stops ^ (stops - 1));
        let falling = player.splat(ray.reverse_bits()) >> (squares ^ 63);
        let down = falling & (falling & !between).highest_and_above();
        let line = up.or_else(up.meets(player), none);
        flips = flips | (line | down).or_else(down.meets(player), line);
    }
    flips & opponent
}
