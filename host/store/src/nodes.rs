//! The servers that share a database. Each holds one lease, which covers all of its tables.

use std::fs::File;
use std::time::Duration;

use crate::sql::{Row, params};
use crate::{Location, Pending, Result, Store, backend};

/// One run of a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// New for each lease.
    pub id: String,
    /// The same when a server is started again, and different from that of any other that runs.
    pub name: String,
    /// Where other nodes reach it.
    pub address: String,
    /// What other nodes must say to it first.
    pub secret: String,
}

impl Node {
    pub(crate) fn read(row: &mut Row) -> Result<Self> {
        Ok(Self { id: row.take()?, name: row.take()?, address: row.take()?, secret: row.take()? })
    }
}

impl Store {
    /// Ends the leases that a starting server need not wait out: its own last one, and all of them if no other
    /// process serves this SQLite file. The file that it returns tells later servers of this one until it is closed.
    pub async fn take_over(&self, name: &str) -> Result<Option<File>> {
        let claim = match self.location() {
            Location::Sqlite(path) => Some(backend::claim_file(path)?),
            Location::Postgres(_) => None,
        };
        let (name, alone) = (name.to_owned(), claim.as_ref().is_some_and(|(_, alone)| *alone));
        self.write(move |sql| {
            sql.execute("DELETE FROM nodes WHERE name = $1 OR $2 = 1", params![name, alone])
        })
        .await?;
        Ok(claim.map(|(file, _)| file))
    }

    /// Gives a node its lease.
    pub fn register(&self, node: &Node, lease: Duration) -> Pending<()> {
        let Node { id, name, address, secret } = node.clone();
        self.write(move |sql| {
            let insert = "INSERT INTO nodes (id, name, address, secret, expires_at) VALUES ($1, $2, $3, $4, {now} + $5)";
            sql.execute(insert, params![id, name, address, secret, lease.as_millis() as u64]).map(drop)
        })
    }

    /// Extends a node's lease and ends those that have run out. Gives the nodes that are left, among
    /// which it is not if its own lease has been ended.
    pub fn renew(&self, node: &str, lease: Duration) -> Pending<Vec<String>> {
        let node = node.to_owned();
        self.write(move |sql| {
            let extend = "UPDATE nodes SET expires_at = {now} + $2 WHERE id = $1";
            sql.execute(extend, params![node, lease.as_millis() as u64])?;
            let end =
                "DELETE FROM nodes WHERE id IN (SELECT id FROM nodes WHERE expires_at < {now} {skip locked})";
            sql.execute(end, &[])?;
            sql.execute("DELETE FROM tickets WHERE node IS NULL AND table_id IS NULL", &[])?;
            sql.all("SELECT id FROM nodes ORDER BY id", &[], Row::take)
        })
    }

    /// Gives up a node's lease, so that others adopt its tables without waiting.
    pub fn retire(&self, node: &str) -> Pending<()> {
        let node = node.to_owned();
        self.write(move |sql| sql.execute("DELETE FROM nodes WHERE id = $1", params![node]).map(drop))
    }
}
