//! The games of Othello that were played here, as the library and a history need them.

use parlour_any::GameKind;
use parlour_explorer::LibraryGame;
use parlour_othello::Opening;
use parlour_protocol::{GameId, Name, Phrase, PlayerId};
use parlour_table::Record;

use crate::library_rows::{self, PAGE};
use crate::sql::{Sql, Value, params};
use crate::{Pending, Result, Store};

/// Tells whether a copy of the listed games is still true.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayedStamp {
    pub games: usize,
    pub last_number: Option<i64>,
    /// Rises when one of them is replaced, or any of their players is renamed, merged or deleted.
    pub changes: u64,
}

impl Store {
    /// The next few public games after this number, under the names that their players have now.
    pub fn played_games(&self, after: i64) -> Pending<Vec<(i64, LibraryGame)>> {
        self.read(move |sql| {
            let some = "SELECT listed.game_number, start, moves, dealt, listed.score, reason, event, place, date,
                    coalesce(nullif(coalesce(black_now.name, black.name), $3), ''),
                    coalesce(nullif(coalesce(white_now.name, white.name), $3), '')
                FROM (SELECT * FROM othello_games WHERE is_listed = 1 AND game_number > $1 ORDER BY game_number LIMIT $2) listed
                JOIN results black ON black.game_number = listed.game_number AND black.seat = 0
                JOIN results white ON white.game_number = listed.game_number AND white.seat = 1
                LEFT JOIN players black_now ON black_now.id = black.player
                LEFT JOIN players white_now ON white_now.id = white.player ORDER BY 1";
            sql.all(some, params![after, PAGE, &Name::blank()], library_rows::read)
        })
    }
}

pub(crate) fn stamp(sql: &mut dyn Sql) -> Result<PlayedStamp> {
    let stamp = "SELECT count(*), max(game_number), (SELECT count(*) FROM library_changes) FROM othello_games
        WHERE is_listed = 1";
    let stamp = sql.first(stamp, &[], |row| {
        Ok(PlayedStamp { games: row.take()?, last_number: row.take()?, changes: row.take()? })
    });
    Ok(stamp?.unwrap_or_default())
}

/// Keeps the moves of a game, if it is one of Othello.
pub(crate) fn note(sql: &mut dyn Sql, number: i64, record: &Record, is_public: bool) -> Result<()> {
    let game = (record.header.game() == GameKind::Othello).then(|| LibraryGame::of_record(record));
    let Some(Ok(game)) = game else { return Ok(()) };
    let insert = "INSERT INTO othello_games (game_number, is_listed, start, moves, dealt, score, reason, event, place, date)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";
    let key: [Value; 2] = [number.into(), (is_public && game.moves.len() > game.dealt).into()];
    sql.execute(insert, &[&key[..], &library_rows::columns(&game)].concat()).map(drop)
}

/// Has every node read the names again, if this player has a listed game.
pub(crate) fn note_new_names(sql: &mut dyn Sql, player: &PlayerId) -> Result<()> {
    let note = "INSERT INTO library_changes (changed_at) SELECT {now} WHERE EXISTS
        (SELECT 1 FROM results JOIN othello_games USING (game_number) WHERE player = $1 AND is_listed = 1)";
    sql.execute(note, params![player]).map(drop)
}

/// The same, before a listed game is deleted. SQLite may give its number to the next.
pub(crate) fn note_deletion(sql: &mut dyn Sql, id: &GameId) -> Result<()> {
    let note = "INSERT INTO library_changes (changed_at) SELECT {now} FROM games JOIN othello_games ON game_number = number
        WHERE id = $1 AND is_listed = 1";
    sql.execute(note, params![id]).map(drop)
}

pub(crate) fn opening(sql: &mut dyn Sql, number: i64) -> Result<Option<Phrase>> {
    let one = "SELECT start, moves FROM othello_games WHERE game_number = $1";
    let Some((start, moves)) = sql.first(one, params![number], library_rows::read_moves)? else {
        return Ok(None);
    };
    let line = LibraryGame { start, moves, ..LibraryGame::default() }.line();
    Ok(line.ok().and_then(|line| Opening::last_in(&line)).map(Phrase::from))
}
