use parlour_protocol::{Name, Person, PlayerId};
use parlour_table::Record;

use crate::sql::{Row, Sql, params};
use crate::{Pending, Result, Store, played_games};

pub(crate) fn read_person(row: &mut Row) -> Result<Person> {
    Ok(Person { id: row.take()?, name: row.take()? })
}

impl Store {
    pub fn player(&self, id: &PlayerId) -> Pending<Option<Person>> {
        let id = id.clone();
        self.read(move |sql| {
            sql.first("SELECT id, name FROM players WHERE id = $1", params![id], read_person)
        })
    }

    /// The players of this name, whatever its case.
    pub fn players_named(&self, name: &str) -> Pending<Vec<Person>> {
        let name = name.to_owned();
        self.read(move |sql| {
            let named = "SELECT id, name FROM players WHERE lower(name) = lower($1) OR id = $2 ORDER BY created_at, id";
            sql.all(named, params![&name, Person::local(Name::lossy(&name)).id], read_person)
        })
    }

    /// Adds a player, or changes their name.
    pub fn save_player(&self, player: Person) -> Pending<()> {
        self.write(move |sql| save(sql, &player))
    }
}

/// Takes the names of these seats out of a record.
pub(crate) fn blank(record: &mut Record, seats: &[usize]) {
    let theirs = record.players_mut().enumerate().filter(|(seat, _)| seats.contains(seat));
    theirs.for_each(|(_, player)| player.name = Name::blank());
}

/// Adds a player, or changes their name.
pub(crate) fn save(sql: &mut dyn Sql, player: &Person) -> Result<()> {
    let their_events = "UPDATE events SET number = number + 1, changed_at = {now}
        WHERE id IN (SELECT event FROM entries JOIN players ON players.id = player WHERE player = $1 AND name <> $2)";
    sql.execute(their_events, params![&player.id, &player.name])?;
    introduce(sql, player)?;
    let rename = "UPDATE players SET name = $2 WHERE id = $1 AND name <> $2";
    match sql.execute(rename, params![&player.id, &player.name])? {
        0 => Ok(()),
        _ => played_games::note_new_names(sql, &player.id),
    }
}

/// Adds a player who is new. It locks no row of one who is known.
pub(crate) fn introduce(sql: &mut dyn Sql, player: &Person) -> Result<()> {
    let insert = "INSERT INTO players (id, name, created_at) VALUES ($1, $2, {now}) ON CONFLICT DO NOTHING";
    sql.execute(insert, params![&player.id, &player.name]).map(drop)
}
