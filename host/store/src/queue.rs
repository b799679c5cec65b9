//! One first-come, first-served queue for each game, shared by all nodes.

use parlour_any::GameKind;

use crate::sql::{Lock, Row, Sql, params};
use crate::{Lease, Pending, Player, Result, Store, TableState, players, tables};

/// One connection's place in a queue. A player's tickets for one game all lead to the same table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub id: String,
    pub node: String,
    pub game: GameKind,
    pub player: Player,
}

/// What came of joining a queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pairing {
    Waiting,
    /// A new table, which the ticket's node owns.
    Opened(Lease),
    /// The table that the player was given before, and never told of.
    Earlier(String),
}

impl Store {
    /// Joins a queue. If someone else waits there, `seat` is given that player, and describes the table to open.
    ///
    /// The ticket stays until it is withdrawn, so that a pairing outlives a node that dies before it can tell.
    pub fn enqueue(
        &self,
        ticket: Ticket,
        seat: impl FnOnce(Player) -> Result<(String, TableState)> + Send + 'static,
    ) -> Pending<Pairing> {
        self.write(move |sql| {
            sql.lock(Lock::Queue)?;
            players::save(sql, &ticket.player)?;
            let Ticket { id, node, game, player } = &ticket;
            let untold = "SELECT table_id FROM tickets JOIN seats USING (table_id, player) WHERE game = $1 AND player = $2";
            let earlier: Option<String> = sql.first(untold, params![*game, &player.id], Row::take)?;
            sql.execute("DELETE FROM tickets WHERE table_id = $1 AND player = $2 AND node IS NULL", params![earlier.clone(), &player.id])?;
            let insert = "INSERT INTO tickets (id, node, game, player, table_id, created_at)
                VALUES ($1, $2, $3, $4, $5, {now})";
            sql.execute(insert, params![id, node, *game, &player.id, earlier.clone()])?;
            match earlier {
                Some(table) => Ok(Pairing::Earlier(table)),
                None => pair(sql, &ticket, seat),
            }
        })
    }

    /// The tickets of a node that have been given a table, as ticket and table.
    pub fn paired(&self, node: &str) -> Pending<Vec<(String, String)>> {
        let node = node.to_owned();
        self.read(move |sql| {
            let paired = "SELECT id, table_id FROM tickets WHERE node = $1 AND table_id IS NOT NULL";
            sql.all(paired, params![node], |row| Ok((row.take()?, row.take()?)))
        })
    }

    /// Withdraws a ticket, and names its table if it was given one first.
    pub fn withdraw(&self, ticket: &str) -> Pending<Option<String>> {
        let ticket = ticket.to_owned();
        self.write(move |sql| {
            sql.lock(Lock::Queue)?;
            let withdraw = "DELETE FROM tickets WHERE id = $1 RETURNING table_id";
            Ok(sql.first(withdraw, params![ticket], Row::take)?.flatten())
        })
    }
}

fn pair(
    sql: &mut dyn Sql,
    ticket: &Ticket,
    seat: impl FnOnce(Player) -> Result<(String, TableState)>,
) -> Result<Pairing> {
    let longest_waiting = "SELECT players.id, players.name FROM tickets
        JOIN players ON players.id = player
        WHERE game = $1 AND player <> $2 AND table_id IS NULL AND node IS NOT NULL
        ORDER BY tickets.created_at LIMIT 1";
    let Some(other) = sql.first(longest_waiting, params![ticket.game, &ticket.player.id], Player::read)?
    else {
        return Ok(Pairing::Waiting);
    };
    let other_id = other.id.clone();
    let (table, state) = seat(other)?;
    let lease = tables::open(sql, &ticket.node, table, state)?;
    let give = "UPDATE tickets SET table_id = $1 WHERE game = $2 AND player IN ($3, $4) AND table_id IS NULL";
    sql.execute(give, params![&lease.table, ticket.game, other_id, &ticket.player.id])?;
    Ok(Pairing::Opened(lease))
}
