//! Tables in play: opening, changing and closing them.

use parlour_any::GameKind;
use parlour_game::RefusalKind;
use parlour_host::{Commit, Nudge};
use parlour_protocol::{GameId, Person, PlayerId, TableId};

use crate::journal::{self, held};
use crate::sql::{Row, Sql, params};
use crate::{NodeId, Pending, Result, Store, chat, events, games, notices, players, pushes};

/// The right to write to one table. The epoch rises whenever the table's owner changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lease {
    pub table: TableId,
    pub epoch: i64,
}

/// A table to be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    pub id: TableId,
    pub state: String,
    /// Who has a seat.
    pub people: Vec<Person>,
    pub nudges: Vec<Nudge>,
}

impl Store {
    /// Opens a table that `node` owns. Refuses with `table-moved` if the id is taken or the node has no lease.
    pub fn open_table(&self, node: &NodeId, table: TableRow) -> Pending<Lease> {
        let node = node.clone();
        self.write(move |sql| open(sql, &node, table, None))
    }

    /// Stores a commit, or refuses with `table-moved` if the lease has ended.
    ///
    /// A game's end renews the lease, so that if it is stored but reported as failed, the old one can't play on.
    pub async fn commit(&self, lease: &mut Lease, mut commit: Commit) -> Result<()> {
        if commit.is_only_entry()
            && let Some(entry) = commit.entry.take()
        {
            return self.append(lease, entry).await;
        }
        let old = lease.clone();
        lease.epoch = self.write(move |sql| write_commit(sql, old, commit)).await?;
        Ok(())
    }

    /// Forgets a table, but not its finished game.
    pub fn close_table(&self, lease: &Lease) -> Pending<()> {
        let lease = lease.clone();
        self.write(move |sql| {
            let seated = seated_at(sql, &lease.table)?;
            let close = "DELETE FROM tables WHERE id = $1 AND epoch = $2 AND owner IS NOT NULL";
            held(sql.execute(close, params![&lease.table, lease.epoch])? == 1)?;
            pushes::withdraw_calls(sql, &lease.table)?;
            notices::raise(sql, seated)
        })
    }

    /// The id and state of each table at which a player sits, newest first.
    pub fn tables_of(&self, player: &PlayerId) -> Pending<Vec<(TableId, String)>> {
        let player = player.clone();
        self.read(move |sql| tables_of(sql, &player))
    }
}

pub(crate) fn tables_of(sql: &mut dyn Sql, player: &PlayerId) -> Result<Vec<(TableId, String)>> {
    let tables = "SELECT id, state FROM seats JOIN tables ON id = table_id
        WHERE player = $1 ORDER BY created_at DESC, id";
    sql.all(tables, params![player], |row| Ok((row.take()?, row.take()?)))
}

pub(crate) fn open(
    sql: &mut dyn Sql,
    node: &NodeId,
    table: TableRow,
    queue: Option<GameKind>,
) -> Result<Lease> {
    let insert = "INSERT INTO tables (id, owner, epoch, state, queue, created_at)
        SELECT $1, id, 0, $3, $4, {now} FROM nodes WHERE id = $2 ON CONFLICT DO NOTHING";
    held(sql.execute(insert, params![&table.id, node, table.state, queue])? == 1)?;
    let seated = reseat(sql, &table.id, Vec::new(), &table.people)?;
    table.nudges.into_iter().try_for_each(|nudge| pushes::queue(sql, &pushes::path_of(&table.id), nudge))?;
    notices::raise(sql, seated)?;
    Ok(Lease { table: table.id, epoch: 0 })
}

/// Opens a table that any node wakes: at the first visit, or if `is_due` as soon as it looks. Gives those who have a seat.
pub(crate) fn open_asleep(sql: &mut dyn Sql, table: TableRow, is_due: bool) -> Result<Vec<PlayerId>> {
    let insert = "INSERT INTO tables (id, epoch, state, wake_at, created_at) VALUES ($1, 0, $2, $3, {now})";
    sql.execute(insert, params![&table.id, table.state, if is_due { 1 } else { i64::MAX }])?;
    reseat(sql, &table.id, Vec::new(), &table.people)
}

/// Gives the table's epoch afterwards.
fn write_commit(sql: &mut dyn Sql, lease: Lease, commit: Commit) -> Result<i64> {
    let Commit { entry, state, people, finished, sequel, said, calmed, nudges, is_relisted, .. } = commit;
    let for_event = finished.as_ref().and_then(|game| game.event.clone().zip(game.record.result.clone()));
    if let Some((event, _)) = &for_event {
        // An event that has gone has closed its tables.
        events::lock(sql, event)
            .or_else(|refusal| held(refusal.kind() != RefusalKind::Missing).and(Err(refusal)))?;
    }
    let epoch = lease.epoch + i64::from(finished.is_some());
    let update = "UPDATE tables SET state = coalesce($3, state), epoch = $4
        WHERE id = $1 AND epoch = $2 AND owner IS NOT NULL";
    held(sql.execute(update, params![&lease.table, lease.epoch, state, epoch])? == 1)?;
    if let Some(entry) = entry {
        journal::append(sql, &lease, entry)?;
    }
    let game = GameId::of_table(&lease.table);
    match (finished, sequel) {
        (Some(finished), sequel) => games::keep(sql, &game, *finished, games::Played::Online { sequel })?,
        (None, Some(sequel)) => {
            sql.execute("UPDATE games SET sequel = $2 WHERE id = $1", params![game, sequel])?;
        }
        (None, None) => {}
    }
    if let Some((event, result)) = for_event {
        events::change(sql, &event, |_, event| {
            event.note_game(&lease.table, &result);
            Ok(())
        })?;
    }
    said.into_iter().try_for_each(|said| chat::keep(sql, &lease.table, *said))?;
    calmed.iter().try_for_each(|player| pushes::withdraw(sql, &lease.table, player))?;
    nudges.into_iter().try_for_each(|nudge| pushes::queue(sql, &pushes::path_of(&lease.table), nudge))?;
    let seated = if is_relisted || people.is_some() { seated_at(sql, &lease.table)? } else { Vec::new() };
    let mut told = if is_relisted { seated.clone() } else { Vec::new() };
    if let Some(people) = people {
        told.extend(reseat(sql, &lease.table, seated, &people)?);
    }
    notices::raise(sql, told).map(|()| epoch)
}

pub(crate) fn seated_at(sql: &mut dyn Sql, table: &TableId) -> Result<Vec<PlayerId>> {
    sql.all("SELECT player FROM seats WHERE table_id = $1", params![table], Row::take)
}

/// Gives those who have gained or lost their place.
fn reseat(
    sql: &mut dyn Sql,
    table: &TableId,
    before: Vec<PlayerId>,
    people: &[Person],
) -> Result<Vec<PlayerId>> {
    let mut changed = Vec::new();
    for person in people.iter().filter(|person| !before.contains(&person.id)) {
        players::introduce(sql, person)?;
        sql.execute("INSERT INTO seats (table_id, player) VALUES ($1, $2)", params![table, &person.id])?;
        changed.push(person.id.clone());
    }
    for player in before.into_iter().filter(|player| people.iter().all(|person| person.id != *player)) {
        sql.execute("DELETE FROM seats WHERE table_id = $1 AND player = $2", params![table, &player])?;
        changed.push(player);
    }
    Ok(changed)
}
