//! The opening book: values for every move of the early positions that matter, found beforehand by
//! long searches and carried back from where its lines end. Mirror images and transpositions share
//! one entry.
//!
//! ```
//! use parlour_othello::Position;
//! use parlour_othello_engine::{Sight, book};
//!
//! let start = book::look_up(&Position::START).unwrap();
//! assert_eq!((start.moves.len(), start.sight), (4, Sight::Book));
//! ```

pub(crate) mod file;

use std::time::Duration;

use file::Book;
use parlour_othello::{Position, Square};

use crate::board::Board;
use crate::lines::{self, Lines};
use crate::{Analysis, Analyst, Limits, Scope, Sight};

/// How many moves ahead the promising moves of each board were searched.
pub const DEPTH: u8 = 20;

/// A line that the book ends sooner than this is carried on by a quick search.
const SHORTEST_LINE: usize = 5;
const SEQUEL_DEPTH: u8 = 7;

/// Whether the book values this position's moves.
pub fn contains(position: &Position) -> bool {
    Book::embedded().page(Board::from(position)).is_some()
}

/// Every move's value and line, if the book has the position.
pub fn look_up(position: &Position) -> Option<Analysis> {
    answer(position, Scope::EveryMove, true)
}

pub(crate) fn answer(position: &Position, scope: Scope, with_lines: bool) -> Option<Analysis> {
    let page = Book::embedded().page(Board::from(position))?;
    let wanted = if scope == Scope::EveryMove { page.len() } else { 1 };
    let moves = page.iter().take(wanted).filter_map(|&(square, value)| Some((Square::new(square)?, value)));
    let moves: Vec<_> = moves.collect();
    let mut lines = Lines::new();
    if with_lines {
        let mut analyst = Analyst::new();
        lines.extend(moves.iter().map(|&(square, _)| line(*position, square, &mut analyst)));
    }
    Some(Analysis { value: page[0].1, moves, lines, sight: Sight::Book, nodes: 0, elapsed: Duration::ZERO })
}

fn line(position: Position, first: Square, analyst: &mut Analyst) -> Vec<Square> {
    let best = |board, _| Some(Book::embedded().page(board)?[0].0);
    let mut line = lines::follow(Board::from(&position), first.index(), best);
    let end = line.iter().try_fold(position, |position, &square| position.play(square));
    if let Ok(end) = end
        && line.len() < SHORTEST_LINE
    {
        let sequel = analyst.analyse(&end, Scope::BestMove, &Limits::depth(SEQUEL_DEPTH));
        line.extend(sequel.lines.into_iter().flatten());
    }
    line
}
