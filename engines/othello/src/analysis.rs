use std::time::Duration;

use parlour_game::{Advice, Unit};
use parlour_othello::Square;

use crate::lines::Lines;

/// Which moves a search gives values for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// Only the best, which takes a fraction of the time.
    BestMove,
    /// Every legal move.
    EveryMove,
}

/// How far a search saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Sight {
    /// So many moves ahead.
    Depth(u8),
    /// As far as the opening book, whose values come from long searches at the ends of its lines.
    Book,
    /// To the end of the game, leaving out lines that were this many percent sure not to matter.
    Likely(u8),
    /// To the end of the game, leaving out nothing.
    Exact,
}

/// What a search found. Values are the mover's final margin in discs, with empty squares going to the winner.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The value of the position.
    pub value: f64,
    /// Moves and their values, best first. There are none if the mover must pass or the game is over.
    pub moves: Vec<(Square, f64)>,
    /// A line for each of the moves.
    pub(crate) lines: Lines,
    /// How far the values are founded.
    pub sight: Sight,
    /// How many positions were visited.
    pub nodes: u64,
    /// How long it took.
    pub elapsed: Duration,
}

impl Analysis {
    /// Whether the values are those of perfect play.
    pub fn is_exact(&self) -> bool {
        self.sight == Sight::Exact
    }

    /// The value as a final margin. Those are even, since empty squares go to the winner.
    pub fn margin(&self) -> i32 {
        2 * (self.value / 2.0).round() as i32
    }

    /// The best move, if there is a move.
    pub fn best(&self) -> Option<Square> {
        self.moves.first().map(|&(square, _)| square)
    }

    /// The moves that are expected from one of [`moves`](Self::moves) on, beginning with it. Passes are
    /// left out. The line of an exact value is perfect play, to the end unless a limit cut it short.
    pub fn line(&self, square: Square) -> &[Square] {
        self.lines.iter().find(|line| line.first() == Some(&square)).map_or(&[], Vec::as_slice)
    }

    /// The moves and their values in the form that all of Parlour's engines share.
    pub fn advice(&self) -> Advice<Square> {
        Advice::new(Unit::Discs, self.is_exact(), self.moves.iter().copied())
    }
}
