//! Games of the engine against itself, with a value for every position.

use parlour_othello_engine::lab::{Board, Sparring, Squares};
use rand::Rng;
use rand::seq::IteratorRandom;

/// Labels are stored in this many parts of a disc.
const LABEL_SCALE: f32 = 64.0;

/// How carefully a round's games are played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Care {
    /// The depth early in the game.
    pub(crate) depth: u8,
    /// Positions with at most so many empty squares are solved.
    pub(crate) solved: u8,
    /// How far a label trusts what happened later in the game, against its own search.
    pub(crate) hindsight: f32,
    /// The same, across a random move: the next position's surprise is then only a hint about this one's.
    pub(crate) hindsight_past_slips: f32,
}

impl Care {
    /// Late positions have fewer moves, and all earlier labels rest on theirs.
    fn depth_at(self, empties: u8) -> u8 {
        if empties <= self.solved {
            empties
        } else {
            self.depth + u8::from(empties <= 24) + u8::from(empties <= 15)
        }
    }
}

/// A position and the margin that its mover can expect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sample {
    pub(crate) board: Board,
    pub(crate) discs: f32,
}

struct Ply {
    square: u8,
    /// For Black.
    value: f32,
    /// 1 if Black moved, and -1 if White did.
    side: f32,
    solved: bool,
    slipped: bool,
}

/// Plays a game and appends it to `games`: its number of plies, then each one's square and label.
///
/// Games differ in how often a move is random, because a search meets both level positions and
/// those that follow blunders.
pub(crate) fn play(engine: &mut Sparring, care: Care, random: &mut impl Rng, games: &mut Vec<u8>) {
    let random_opening = random.random_range(2..12);
    let slip_chance = [0.02, 0.06, 0.12, 0.25][random.random_range(0..4)];
    let (mut board, mut side, mut value, mut plies) = (Board::START, 1.0, 0.0, Vec::new());
    let is_close = random.random_bool(0.75);
    loop {
        if board.moves() == 0 {
            (board, side) = (board.passed(), -side);
        }
        let Some(any) = Squares(board.moves()).choose(random) else { break };
        let solved = board.empties() <= care.solved;
        let (best, discs) = engine.search(board, care.depth_at(board.empties()), value * side);
        // In most games the side that leads slips more, which keeps them close.
        let daring = match discs {
            6.0.. if is_close => 2.5,
            ..-3.0 if is_close => 0.25,
            _ => 1.0,
        };
        let slips = plies.len() < random_opening || random.random_bool(slip_chance * daring);
        let square = if slips { any } else { best };
        value = discs * side;
        plies.push(Ply { square, value, side, solved, slipped: square != best });
        (board, side) = (board.play(square), -side);
    }
    let mut later: Option<(f32, f32)> = None;
    for ply in plies.iter_mut().rev() {
        let searched = ply.value;
        ply.value += match later {
            Some((label, next_searched)) if !ply.solved && ply.slipped => {
                care.hindsight_past_slips * (label - next_searched)
            }
            Some((label, _)) if !ply.solved => care.hindsight * (label - searched),
            _ => 0.0,
        };
        later = Some((ply.value, searched));
    }
    games.push(plies.len() as u8);
    for ply in plies {
        games.push(ply.square);
        games.extend(((ply.value * ply.side * LABEL_SCALE).round() as i16).to_le_bytes());
    }
}

/// The samples of the games that [`play`] wrote, or nothing if they are damaged.
pub(crate) fn replay(mut games: &[u8]) -> Option<Vec<Sample>> {
    let mut samples = Vec::with_capacity(games.len() / 3);
    while let Some((&length, rest)) = games.split_first() {
        let (plies, rest) = rest.split_at_checked(3 * usize::from(length))?;
        let mut board = Board::START;
        for &[square, low, high] in plies.as_chunks().0 {
            if board.moves() == 0 {
                board = board.passed();
            }
            if board.moves().checked_shr(square.into())? & 1 == 0 {
                return None;
            }
            samples.push(Sample { board, discs: f32::from(i16::from_le_bytes([low, high])) / LABEL_SCALE });
            board = board.play(square);
        }
        games = rest;
    }
    Some(samples)
}
