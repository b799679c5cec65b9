//! Deleting a player, in steps so short that nobody's move waits for one.

use parlour_game::Refusal;
use parlour_protocol::{Name, PlayerId};
use parlour_table::Record;

use crate::sql::{Row, Sql, params};
use crate::{Result, Store, collections, events, played_games, players};

/// A step ends once it has been through so many games, or so many bytes of their records.
const GAMES_AT_ONCE: u32 = 50;
const BYTES_AT_ONCE: usize = 256 << 10;

impl Store {
    /// Deletes a player and all that is theirs alone. Games with other people stay, without the player's name.
    ///
    /// If it is cut short, the player stays with the rest of their data, and can be deleted again.
    pub async fn delete_player(&self, id: &PlayerId) -> Result<()> {
        loop {
            let id = id.clone();
            if self.write(move |sql| step(sql, &id)).await? {
                return Ok(());
            }
        }
    }
}

/// Says whether it was the last.
fn step(sql: &mut dyn Sql, id: &PlayerId) -> Result<bool> {
    let event = events::of_player(sql, id)?.pop();
    event.iter().try_for_each(|event| events::lock(sql, event).map(drop))?;
    sql.query("SELECT id FROM players WHERE id = $1 {for update}", params![id])?;
    if !sql.query("SELECT table_id FROM seats WHERE player = $1", params![id])?.is_empty() {
        return Err(Refusal::conflict("still-seated"));
    }
    if let Some(event) = event {
        events::change(sql, &event, |_, event| {
            event.forget_player(id);
            Ok(())
        })?;
        return Ok(false);
    }
    sql.execute("DELETE FROM bests WHERE player = $1", params![id])?;
    let long_lists = [
        "DELETE FROM drills WHERE player = $1 AND id IN (SELECT id FROM drills WHERE player = $1 LIMIT 500)",
        "DELETE FROM tallies WHERE player = $1 AND review IN (SELECT review FROM tallies WHERE player = $1 LIMIT 500)",
        "DELETE FROM remarks WHERE id IN (SELECT id FROM remarks WHERE player = $1 LIMIT 500)",
        "DELETE FROM reviews WHERE id IN (SELECT id FROM reviews WHERE owner = $1 LIMIT 20)",
    ];
    for some_rows in long_lists {
        if sql.execute(some_rows, params![id])? > 0 {
            return Ok(false);
        }
    }
    if let Some(collection) =
        sql.first("SELECT id FROM collections WHERE owner = $1 LIMIT 1", params![id], Row::take)?
    {
        return collections::delete_some(sql, &collection).map(|()| false);
    }
    played_games::note_new_names(sql, id)?;
    if leave_games(sql, id)? {
        return Ok(false);
    }
    sql.execute(
        "UPDATE club_log SET detail = $2 WHERE member = $1 AND act IN ('rename', 'merge', 'tie')",
        params![id, &Name::blank()],
    )?;
    sql.execute("DELETE FROM admissions WHERE player = $1", params![id])?;
    sql.execute("DELETE FROM codes WHERE player = $1", params![id])?;
    sql.execute("DELETE FROM players WHERE id = $1", params![id])?;
    Ok(true)
}

/// Takes the player out of some of their games, and says whether there were any.
fn leave_games(sql: &mut dyn Sql, id: &PlayerId) -> Result<bool> {
    let some = "SELECT DISTINCT game_number FROM results WHERE player = $1 ORDER BY game_number LIMIT $2";
    let numbers: Vec<i64> = sql.all(some, params![id, GAMES_AT_ONCE], Row::take)?;
    let mut bytes = 0;
    for &number in &numbers {
        let record = "SELECT record FROM games WHERE number = $1 {for update}";
        let Some(record) = sql.first(record, params![number], Row::take::<String>)? else { continue };
        leave_game(sql, id, number, &record)?;
        bytes += record.len();
        if bytes > BYTES_AT_ONCE {
            break;
        }
    }
    Ok(!numbers.is_empty())
}

fn leave_game(sql: &mut dyn Sql, id: &PlayerId, number: i64, record: &str) -> Result<()> {
    let alone = "DELETE FROM games WHERE number = $1
        AND NOT EXISTS (SELECT 1 FROM results WHERE game_number = $1 AND (player <> $2 OR (seat > 0 AND event IS NOT NULL)))";
    if sql.execute(alone, params![number, id])? > 0 {
        return Ok(());
    }
    let unname = "UPDATE results SET player = NULL, name = $3, guest = '' WHERE game_number = $1 AND player = $2 RETURNING seat";
    let seats = sql.all(unname, params![number, id, &Name::blank()], Row::take)?;
    let mut record = Record::from_json(record)?;
    players::blank(&mut record, &seats);
    sql.execute("UPDATE games SET record = $2 WHERE number = $1", params![number, record.to_json()]).map(drop)
}
