//! The moves that are expected to follow a move.

use parlour_othello::Square;

use crate::board::{Board, Score, Squares};
use crate::search::{Draft, Found, Probe};

pub(crate) type Lines = Vec<Vec<Square>>;

/// Plays `first`, and then what `choose` names for each board, until it names nothing or the game
/// ends. It is also told whether the first mover is to move. Passes are made, and left out.
pub(crate) fn follow(
    mut board: Board,
    first: u8,
    mut choose: impl FnMut(Board, bool) -> Option<u8>,
) -> Vec<Square> {
    let (mut line, mut next, mut first_mover) = (Vec::new(), Some(first), true);
    while let Some(square) = next.filter(|&square| Squares(board.moves()).any(|legal| legal == square)) {
        line.extend(Square::new(square));
        (board, first_mover) = (board.play(square), !first_mover);
        if board.moves() == 0 {
            (board, first_mover) = (board.passed(), !first_mover);
        }
        next = if board.moves() == 0 { None } else { choose(board, first_mover) };
    }
    line
}

/// The line as far as the table remembers it, and no further than a search of `depth` saw.
pub(crate) fn remembered(probe: &dyn Probe, board: Board, first: u8, depth: u8) -> Vec<Square> {
    let horizon = board.empties().saturating_sub(depth);
    follow(board, first, |next, _| probe.remembered_move(next).filter(|_| next.empties() > horizon))
}

/// Perfect play to the end, after a move whose exact score is known. A remembered move may only have
/// been good enough for some window, so each is proved; the table makes that quick.
pub(crate) fn perfect(probe: &mut dyn Probe, board: Board, first: u8, score: Score) -> Vec<Square> {
    follow(board, first, |next, first_mover| {
        let mut found = Found { score: if first_mover { score } else { -score }, ..Found::NOTHING };
        probe.value(next, Draft::exact(next.empties()), &mut found).ok()?;
        Some(found.square)
    })
}
