//! The files of games in the library. Each is written and deleted in steps, so that nobody's move waits for one.

use std::time::Duration;

use parlour_explorer::LibraryGame;
use parlour_game::Refusal;
use parlour_protocol::{Collection, CollectionId, Person, PlayerId};

use crate::library_rows::{self, PAGE};
use crate::played_games::{self, PlayedStamp};
use crate::sql::{Lock, Row, Sql, Value, params};
use crate::{Pending, Result, Store, club, members, players};

/// An import that has written nothing for so long was on a node that has died.
const ABANDONED_AFTER: Duration = Duration::from_mins(10);
/// For each player, and for the club.
const MOST_FILES: usize = 1000;

/// The most games that may be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LibraryLimits {
    pub per_player: usize,
    pub for_all_players: usize,
    pub for_club: usize,
}

/// A file that is about to be stored.
#[derive(Clone, Debug)]
pub struct NewCollection {
    pub collection: Collection,
    pub importer: Person,
    /// Of everything in it, and of its moves alone.
    pub hash: String,
    pub moves_hash: String,
    /// How many names and events it knows. The same moves with more of them take the earlier file's place.
    pub labels: usize,
}

impl NewCollection {
    fn owner(&self) -> Option<&PlayerId> {
        (!self.collection.club).then_some(&self.importer.id)
    }
}

/// What one player's library is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VisibleLibrary {
    /// The player's and the club's, oldest first.
    pub collections: Vec<Collection>,
    pub played: PlayedStamp,
}

fn read_collection(row: &mut Row) -> Result<Collection> {
    Ok(Collection {
        id: row.take()?,
        title: row.take()?,
        games: row.take()?,
        club: row.take()?,
        imported_at: row.take()?,
    })
}

impl Store {
    pub fn visible_library(&self, player: &PlayerId) -> Pending<VisibleLibrary> {
        let player = player.clone();
        self.read(move |sql| {
            let visible = "SELECT id, title, games, owner IS NULL, touched_at FROM collections
                WHERE (owner IS NULL OR owner = $1) AND is_ready = 1 ORDER BY touched_at, id";
            let collections = sql.all(visible, params![player], read_collection)?;
            Ok(VisibleLibrary { collections, played: played_games::stamp(sql)? })
        })
    }

    /// The next few games of a file, after this number.
    pub fn collected_games(&self, id: &CollectionId, after: i64) -> Pending<Vec<(i64, LibraryGame)>> {
        let id = id.clone();
        self.read(move |sql| {
            let some = "SELECT number, start, moves, dealt, score, reason, event, place, date, black, white
                FROM collected_games WHERE collection = $1 AND number > $2 AND number <= $3 ORDER BY number";
            sql.all(some, params![id, after, after + PAGE as i64], library_rows::read)
        })
    }

    /// Makes room for a file, which nobody sees until it is finished.
    pub fn begin_collection(&self, new: NewCollection, limits: LibraryLimits) -> Pending<()> {
        self.write(move |sql| {
            sql.lock(Lock::Library)?;
            check_may_change(sql, new.collection.club, &new.importer.id)?;
            players::introduce(sql, &new.importer)?;
            check_is_new(sql, &new)?;
            check_room(sql, &new, limits)?;
            let insert = "INSERT INTO collections (id, owner, title, games, hash, moves_hash, labels, is_ready, touched_at)
                VALUES ($1, $2, $3, $4, $5, $6, $7, 0, {now})";
            let Collection { id, title, games, .. } = &new.collection;
            sql.execute(insert, params![id, new.owner(), title, *games, &new.hash, &new.moves_hash, new.labels]).map(drop)
        })
    }

    /// Adds games to a file that has been begun. They are numbered from 1, and `before` have been added so far.
    pub fn add_to_collection(&self, id: &CollectionId, before: usize, games: &[LibraryGame]) -> Pending<()> {
        let row = |(game, number): (&LibraryGame, usize)| {
            let names = game.names.iter().map(Value::from);
            [id.into(), number.into()].into_iter().chain(library_rows::columns(game)).chain(names).collect()
        };
        let rows: Vec<Vec<Value>> = games.iter().zip(before + 1..).map(row).collect();
        let id = id.clone();
        self.write(move |sql| {
            touch(sql, &id, false)?;
            let insert = "INSERT INTO collected_games
                (collection, number, start, moves, dealt, score, reason, event, place, date, black, white)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)";
            sql.execute_each(insert, &rows.iter().map(Vec::as_slice).collect::<Vec<_>>()).map(drop)
        })
    }

    pub fn finish_collection(&self, new: NewCollection) -> Pending<()> {
        self.write(move |sql| {
            sql.lock(Lock::Library)?;
            check_is_new(sql, &new)?;
            touch(sql, &new.collection.id, true)?;
            let replace = "UPDATE collections SET is_ready = 0, touched_at = 0
                WHERE owner IS NOT DISTINCT FROM $1 AND moves_hash = $2 AND labels < $3 AND is_ready = 1";
            sql.execute(replace, params![new.owner(), &new.moves_hash, new.labels])?;
            if new.collection.club {
                club::log(sql, Some(&new.importer.id), "add-to-library", None, &new.collection.title)?;
            }
            Ok(())
        })
    }

    /// Leaves an unfinished file to be swept away.
    pub fn abandon_collection(&self, id: &CollectionId) -> Pending<()> {
        let id = id.clone();
        let abandon = "UPDATE collections SET touched_at = 0 WHERE id = $1 AND is_ready = 0";
        self.write(move |sql| sql.execute(abandon, params![id]).map(drop))
    }

    /// Takes a file out of the library at once. Its games are swept away later.
    pub fn remove_collection(&self, id: &CollectionId, player: &PlayerId) -> Pending<()> {
        let (id, player) = (id.clone(), player.clone());
        self.write(move |sql| {
            let remove = "UPDATE collections SET is_ready = 0, touched_at = 0
                WHERE id = $1 AND is_ready = 1 AND (owner IS NULL OR owner = $2) RETURNING title, owner IS NULL";
            let removed = sql.first(remove, params![id, &player], |row| Ok((row.take::<String>()?, row.take()?)))?;
            let (title, is_clubs) = removed.ok_or(Refusal::missing("no-such-collection"))?;
            check_may_change(sql, is_clubs, &player)?;
            if is_clubs { club::log(sql, Some(&player), "take-from-library", None, &title) } else { Ok(()) }
        })
    }

    /// Deletes a little of what has been removed or abandoned, and says whether there was any.
    pub async fn sweep_library(&self) -> Result<bool> {
        let stale = "SELECT id FROM collections WHERE is_ready = 0 AND touched_at < {now} - $1 LIMIT 1";
        let stale = self.read(|sql| sql.first(stale, params![ABANDONED_AFTER.as_millis() as u64], Row::take));
        let Some(id) = stale.await? else { return Ok(false) };
        self.write(move |sql| delete_some(sql, &id)).await.map(|()| true)
    }
}

/// Deletes a few of a file's games, or the file once it has none.
pub(crate) fn delete_some(sql: &mut dyn Sql, id: &CollectionId) -> Result<()> {
    sql.execute("UPDATE collections SET is_ready = 0, touched_at = 0 WHERE id = $1", params![id])?;
    let some = "DELETE FROM collected_games WHERE collection = $1
        AND number < 2000 + (SELECT min(number) FROM collected_games WHERE collection = $1)";
    if sql.execute(some, params![id])? == 0 {
        sql.execute("DELETE FROM collections WHERE id = $1", params![id])?;
    }
    Ok(())
}

/// Refuses a file that has begun to be swept away, as when its owner deletes their data meanwhile.
fn touch(sql: &mut dyn Sql, id: &CollectionId, is_ready: bool) -> Result<()> {
    let touch = "UPDATE collections SET is_ready = $2, touched_at = {now} WHERE id = $1 AND touched_at > 0";
    match sql.execute(touch, params![id, is_ready])? {
        0 => Err(Refusal::missing("no-such-collection")),
        _ => Ok(()),
    }
}

fn check_may_change(sql: &mut dyn Sql, is_clubs: bool, player: &PlayerId) -> Result<()> {
    if is_clubs && !members::is_organiser(sql, player)? {
        return Err(Refusal::forbidden("not-an-organiser"));
    }
    Ok(())
}

fn check_is_new(sql: &mut dyn Sql, new: &NewCollection) -> Result<()> {
    let as_good = "SELECT title FROM collections
        WHERE owner IS NOT DISTINCT FROM $1 AND moves_hash = $2 AND (hash = $3 OR labels > $4) AND is_ready = 1";
    match sql.first(
        as_good,
        params![new.owner(), &new.moves_hash, &new.hash, new.labels],
        Row::take::<String>,
    )? {
        Some(title) => Err(Refusal::conflict("library-has-file").with("title", title)),
        None => Ok(()),
    }
}

fn check_room(sql: &mut dyn Sql, new: &NewCollection, limits: LibraryLimits) -> Result<()> {
    let own = "SELECT count(*), CAST(coalesce(sum(games), 0) AS BIGINT) FROM collections
        WHERE owner IS NOT DISTINCT FROM $1 AND touched_at > 0 AND NOT (moves_hash = $2 AND labels < $3)";
    let own = sql.first(own, params![new.owner(), &new.moves_hash, new.labels], |row| {
        Ok((row.take()?, row.take()?))
    })?;
    let (files, games): (usize, usize) = own.unwrap_or_default();
    let most = if new.collection.club { limits.for_club } else { limits.per_player };
    if files >= MOST_FILES {
        return Err(Refusal::conflict("library-too-many-files").with("max", MOST_FILES));
    }
    if games + new.collection.games > most {
        let refusal = Refusal::conflict("library-full").with("max", most);
        return Err(refusal.with("games", new.collection.games).with("room", most.saturating_sub(games)));
    }
    let of_players = "SELECT CAST(coalesce(sum(games), 0) AS BIGINT) FROM collections WHERE owner IS NOT NULL AND touched_at > 0";
    let of_players: usize = sql.first(of_players, &[], Row::take)?.unwrap_or_default();
    if !new.collection.club && of_players + new.collection.games > limits.for_all_players {
        return Err(Refusal::conflict("library-server-full"));
    }
    Ok(())
}
