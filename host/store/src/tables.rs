//! Tables in play. Each has one owner, and an epoch that rises whenever the owner changes.

use crate::journal::{self, held};
use crate::sql::{Row, Sql, params};
use crate::{Entry, FinishedGame, Node, Pending, Player, Result, Store, games, players};

/// The right to write to one table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lease {
    pub table: String,
    pub epoch: i64,
}

/// All about a table but its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableState {
    /// The server's own description of it.
    pub body: String,
    /// Who has a seat.
    pub players: Vec<Player>,
}

/// A table that has been adopted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenTable {
    pub lease: Lease,
    pub state: String,
    pub journal: Vec<String>,
}

/// Changes that are stored together.
#[derive(Clone, Debug, Default)]
pub struct Change {
    pub entry: Option<Entry>,
    pub state: Option<TableState>,
}

/// Where to ask for a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    With(Node),
    /// Its node has gone, and another will adopt it.
    Moving,
    /// It has closed, or never was.
    Nowhere,
}

impl Store {
    /// Opens a table that `node` owns. Refuses with `table-moved` if the id is taken or the node has no lease.
    pub fn open_table(&self, node: &str, table: &str, state: TableState) -> Pending<Lease> {
        let (node, table) = (node.to_owned(), table.to_owned());
        self.write(move |sql| open(sql, &node, table, state))
    }

    /// Stores a change, or refuses with `table-moved` if the lease has ended.
    pub fn commit(&self, lease: &Lease, change: Change) -> Pending<()> {
        if let Change { entry: Some(entry), state: None } = change {
            return self.append(lease, entry);
        }
        let lease = lease.clone();
        self.write(move |sql| {
            if let Some(state) = change.state {
                let update =
                    "UPDATE tables SET state = $3 WHERE id = $1 AND epoch = $2 AND owner IS NOT NULL";
                held(sql.execute(update, params![&lease.table, lease.epoch, state.body])? == 1)?;
                sql.execute("DELETE FROM seats WHERE table_id = $1", params![&lease.table])?;
                seat(sql, &lease.table, &state.players)?;
            }
            change.entry.map_or(Ok(()), |entry| journal::append(sql, &lease, entry))
        })
    }

    /// Keeps a table's game, frees its players and gives it its last state. The table stays, under a new lease,
    /// so that if this is stored but reported as failed, the old lease can't play on.
    pub fn finish_table(&self, lease: &Lease, state: String, game: FinishedGame) -> Pending<Lease> {
        let Lease { table, epoch } = lease.clone();
        self.write(move |sql| {
            let finish = "UPDATE tables SET state = $3, epoch = epoch + 1
                WHERE id = $1 AND epoch = $2 AND owner IS NOT NULL";
            held(sql.execute(finish, params![&table, epoch, state])? == 1)?;
            sql.execute("DELETE FROM seats WHERE table_id = $1", params![&table])?;
            sql.execute("DELETE FROM tickets WHERE table_id = $1 AND node IS NULL", params![&table])?;
            games::keep(sql, game, true)?;
            Ok(Lease { table, epoch: epoch + 1 })
        })
    }

    /// Forgets a table, but not its finished game.
    pub fn close_table(&self, lease: &Lease) -> Pending<()> {
        let lease = lease.clone();
        self.write(move |sql| {
            let close = "DELETE FROM tables WHERE id = $1 AND epoch = $2 AND owner IS NOT NULL";
            held(sql.execute(close, params![lease.table, lease.epoch])? == 1)
        })
    }

    /// Makes `node` the owner of up to `most` tables that have none.
    pub fn adopt(&self, node: &str, most: usize) -> Pending<Vec<OpenTable>> {
        let node = node.to_owned();
        self.write(move |sql| {
            let orphans = "SELECT id, epoch, state FROM tables WHERE owner IS NULL LIMIT $1 {skip locked}";
            let orphans = sql.query(orphans, params![most])?;
            if orphans.is_empty() {
                return Ok(Vec::new());
            }
            let mut journals = journal::of_orphans(sql)?;
            let adopt = |mut row: Row| {
                let lease = Lease { table: row.take()?, epoch: row.take::<i64>()? + 1 };
                let own = "UPDATE tables SET owner = $3, epoch = $2 WHERE id = $1";
                sql.execute(own, params![&lease.table, lease.epoch, &node])?;
                Ok(OpenTable {
                    journal: journals.remove(&lease.table).unwrap_or_default(),
                    lease,
                    state: row.take()?,
                })
            };
            orphans.into_iter().map(adopt).collect()
        })
    }

    /// Gives up the tables of `node` that are not among `kept`, such as one whose opening was reported as failed.
    pub fn release_others(&self, node: &str, kept: impl Fn(&str) -> bool + Send + 'static) -> Pending<()> {
        let node = node.to_owned();
        self.write(move |sql| {
            let owned: Vec<String> =
                sql.all("SELECT id FROM tables WHERE owner = $1", params![&node], Row::take)?;
            for table in owned.into_iter().filter(|table| !kept(table)) {
                sql.execute(
                    "UPDATE tables SET owner = NULL WHERE id = $1 AND owner = $2",
                    params![table, &node],
                )?;
            }
            Ok(())
        })
    }

    pub fn locate(&self, table: &str) -> Pending<Whereabouts> {
        let table = table.to_owned();
        self.read(move |sql| {
            let owner = "SELECT owner IS NULL, nodes.id, name, address, secret
                FROM tables LEFT JOIN nodes ON nodes.id = owner WHERE tables.id = $1";
            let read = |row: &mut Row| match row.take()? {
                true => Ok(Whereabouts::Moving),
                false => Node::read(row).map(Whereabouts::With),
            };
            Ok(sql.first(owner, params![table], read)?.unwrap_or(Whereabouts::Nowhere))
        })
    }

    /// The id and state of each table at which a player sits, newest first.
    pub fn tables_of(&self, player: &str) -> Pending<Vec<(String, String)>> {
        let player = player.to_owned();
        self.read(move |sql| {
            let tables = "SELECT id, state FROM seats JOIN tables ON id = table_id
                WHERE player = $1 ORDER BY created_at DESC, id";
            sql.all(tables, params![player], |row| Ok((row.take()?, row.take()?)))
        })
    }
}

pub(crate) fn open(sql: &mut dyn Sql, node: &str, table: String, state: TableState) -> Result<Lease> {
    let insert = "INSERT INTO tables (id, owner, epoch, state, created_at)
        SELECT $1, id, 0, $3, {now} FROM nodes WHERE id = $2 ON CONFLICT DO NOTHING";
    held(sql.execute(insert, params![&table, node, state.body])? == 1)?;
    seat(sql, &table, &state.players)?;
    Ok(Lease { table, epoch: 0 })
}

fn seat(sql: &mut dyn Sql, table: &str, players: &[Player]) -> Result<()> {
    for player in players {
        players::introduce(sql, player)?;
        let seat = "INSERT INTO seats (table_id, player) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        sql.execute(seat, params![table, &player.id])?;
    }
    Ok(())
}
