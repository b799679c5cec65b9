//! A game of the library as columns: `start, moves, dealt, score, reason, event, place, date`, and then two names.

use parlour_explorer::LibraryGame;
use parlour_othello::{Position, Square};
use parlour_table::{Occasion, StatedResult};

use crate::Result;
use crate::sql::{Row, Value, damaged};

/// How many games are read at a time, which keeps no other reader waiting.
pub(crate) const PAGE: usize = 5000;

/// All but the names.
pub(crate) fn columns(game: &LibraryGame) -> [Value; 8] {
    let [event, place, date] = game.occasion.parts().map(Value::from);
    let (score, reason) = game.result.map(|result| (result.scores[0], result.reason)).unzip();
    [
        game.set_start().into(),
        game.transcript().into(),
        game.dealt.into(),
        score.into(),
        reason.into(),
        event,
        place,
        date,
    ]
}

/// Reads a number, and the game after it.
pub(crate) fn read(row: &mut Row) -> Result<(i64, LibraryGame)> {
    let (number, (start, moves)) = (row.take()?, read_moves(row)?);
    let dealt = row.take()?;
    let result = Option::zip(row.take::<Option<u8>>()?, row.take()?)
        .map(|(black, reason)| StatedResult { scores: [black, 64_u8.saturating_sub(black)], reason });
    let occasion = Occasion { event: row.take()?, place: row.take()?, date: row.take()?, round: None };
    Ok((number, LibraryGame { start, moves, dealt, result, occasion, names: [row.take()?, row.take()?] }))
}

pub(crate) fn read_moves(row: &mut Row) -> Result<(Position, Vec<Square>)> {
    let start = row.take::<Option<String>>()?.map_or(Ok(Position::START), |start| start.parse());
    let transcript: String = row.take()?;
    let squares = (0..transcript.len()).step_by(2).map(|at| transcript.get(at..at + 2)?.parse().ok());
    start.ok().zip(squares.collect()).ok_or_else(|| damaged("a game of the library is unreadable"))
}
