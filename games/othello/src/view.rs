use parlour_game::{Refusal, Seat};
use serde::{Deserialize, Serialize};

use crate::{Line, Position, Side, Square};

/// The whole game: Othello hides nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "othello.ts", rename = "OthelloView"))]
#[non_exhaustive]
pub struct View {
    /// 64 of `X` (Black, seat 0), `O` and `-`, from a1 to h1 and on to h8.
    pub board: String,
    /// The seat on turn; none once the game is over.
    pub mover: Option<Seat>,
    /// Where the mover may play.
    pub legal: Vec<Square>,
    /// The last disc placed.
    pub last: Option<Square>,
    /// The discs on the board, by seat.
    pub counts: [u32; 2],
    /// Every turn so far: the square played, or none for a pass. The seats alternate.
    pub moves: Vec<Option<Square>>,
    /// The seat that had the first of those turns.
    pub opener: Seat,
    /// How many of them the rules set as the opening, and so were nobody's choice.
    pub forced: usize,
}

impl View {
    /// The view at the end of a line, whose first `forced` plies were set by the rules.
    pub(crate) fn new(line: &Line, forced: usize, is_over: bool) -> Self {
        let position = line.position();
        Self {
            board: position.board(),
            mover: (!is_over).then_some(position.side().seat()),
            legal: if is_over { Vec::new() } else { position.legal().collect() },
            last: line.squares().next_back(),
            counts: [Side::Black, Side::White].map(|side| position.count(side)),
            moves: line.turns().map(|(_, ply)| ply.square()).collect(),
            opener: line.start().side().seat(),
            forced,
        }
    }

    /// The position shown, with Black to move if the game is over. A board that is not one is refused.
    pub fn position(&self) -> Result<Position, Refusal> {
        format!("{} {}", self.board, Side::of(self.mover.unwrap_or(0)).letter()).parse()
    }
}

impl From<&Line> for View {
    fn from(line: &Line) -> Self {
        Self::new(line, 0, line.position().is_over())
    }
}

impl From<Position> for View {
    /// The view of a position, after the pass that is due in it, if any.
    fn from(position: Position) -> Self {
        Self::from(&Line::new(position))
    }
}
