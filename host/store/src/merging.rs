//! Giving all that is one player's to another.

use parlour_game::Refusal;
use parlour_protocol::PlayerId;
use parlour_table::RunningTime;

use crate::sql::{Sql, params};
use crate::{Result, events, evictions, notices, played_games, tables};

/// `$1` is the old player and `$2` the new. Where both have a row, the better or the new player's stays.
const MOVES: &[&str] = &[
    "UPDATE results SET player = $2 WHERE player = $1",
    "INSERT INTO bests (player, guest, game, preset, category, online, score, game_number, seat)
        SELECT $2, guest, game, preset, category, online, score, game_number, seat FROM bests WHERE player = $1
        ON CONFLICT (player, guest, game, preset, category) DO UPDATE
        SET score = excluded.score, game_number = excluded.game_number, seat = excluded.seat WHERE bests.score < excluded.score",
    "INSERT INTO ratings (player, game, rating, deviation, volatility, games, rated_at)
        SELECT $2, game, rating, deviation, volatility, games, rated_at FROM ratings WHERE player = $1
        ON CONFLICT (player, game) DO UPDATE SET rating = excluded.rating, deviation = excluded.deviation,
        volatility = excluded.volatility, games = excluded.games, rated_at = excluded.rated_at WHERE ratings.games < excluded.games",
    "UPDATE tallies SET player = $2 WHERE player = $1 AND review NOT IN (SELECT review FROM tallies WHERE player = $2)",
    "UPDATE drills SET player = $2 WHERE player = $1 AND id NOT IN (SELECT id FROM drills WHERE player = $2)",
    "INSERT INTO opening_lines (player, seat, moves, title) SELECT $2, seat, moves, title FROM opening_lines
        WHERE player = $1 ON CONFLICT DO NOTHING",
    "UPDATE collections SET owner = $2 WHERE owner = $1",
    "UPDATE remarks SET player = $2 WHERE player = $1",
    "UPDATE reviews SET owner = $2 WHERE owner = $1",
    "UPDATE brought SET owner = $2 WHERE owner = $1",
    "UPDATE club_log SET member = $2 WHERE member = $1",
    "UPDATE club_log SET organiser = $2 WHERE organiser = $1",
    "UPDATE players SET created_at = (SELECT min(created_at) FROM players WHERE id IN ($1, $2)) WHERE id = $2",
];

/// Afterwards the old player's token is that of a stranger.
pub(crate) fn merge(sql: &mut dyn Sql, old: &PlayerId, new: &PlayerId, now: RunningTime) -> Result<()> {
    for event in events::of_player(sql, old)? {
        events::change(sql, &event, |_, event| {
            event.replace_player(old, new);
            Ok(())
        })?;
    }
    for (table, _) in tables::tables_of(sql, old)? {
        if tables::seated_at(sql, &table)?.contains(new) {
            return Err(Refusal::conflict("merge-at-one-table"));
        }
        evictions::hand_over(sql, &table, [old, new], now)?;
    }
    played_games::note_new_names(sql, old)?;
    MOVES.iter().try_for_each(|statement| sql.execute(statement, params![old, new]).map(drop))?;
    sql.execute("DELETE FROM admissions WHERE player = $1", params![old])?;
    sql.execute("DELETE FROM codes WHERE player = $1", params![old])?;
    sql.execute("DELETE FROM players WHERE id = $1", params![old])?;
    notices::raise(sql, vec![new.clone()])
}
