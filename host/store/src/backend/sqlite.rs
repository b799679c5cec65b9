use std::collections::HashMap;
use std::fs::{self, File, OpenOptions};
use std::path::{Path, PathBuf};
use std::time::Duration;

use parlour_game::Refusal;
use rusqlite::types::{Assign, ValueRef};
use rusqlite::{CachedStatement, ErrorCode, OpenFlags, params_from_iter};

use super::{Access, Connection, translate};
use crate::Result;
use crate::draft::give_to_folders_owner;
use crate::sql::{Lock, Row, Sql, Value, damaged};

const WORDS: &[(&str, &str)] = &[
    ("$", "?"),
    ("{now}", "CAST(unixepoch('subsec') * 1000 AS BIGINT)"),
    ("{serial}", "INTEGER PRIMARY KEY"),
    ("{bytes}", "BLOB"),
    ("{for share}", ""),
    ("{for update}", ""),
    ("{skip locked}", ""),
    ("{postgres only}", "--"),
];

/// How long to wait for another process, such as `parlour play` beside a server.
pub(crate) const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// Ends the name of the file beside a database that each of its servers holds a shared lock on.
pub(crate) const SERVERS: &str = "-servers";

pub(super) struct Sqlite {
    connection: rusqlite::Connection,
    translated: HashMap<&'static str, String>,
}

impl Sqlite {
    pub(super) fn open(path: &Path) -> Result<Self> {
        // Closing a file drops the locks that SQLite holds on it, so an existing one is left to SQLite.
        if !path.exists() {
            open_private(path)?;
        }
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = rusqlite::Connection::open_with_flags(path, flags).map_err(refusal)?;
        connection.busy_timeout(BUSY_TIMEOUT).map_err(refusal)?;
        connection.set_prepared_statement_cache_capacity(64);
        let mut sqlite = Self { connection, translated: HashMap::new() };
        sqlite.script(
            "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
             PRAGMA temp_store = MEMORY; PRAGMA secure_delete = FAST; PRAGMA journal_size_limit = 16777216;
             PRAGMA wal_autocheckpoint = 4000;",
        )?;
        Ok(sqlite)
    }

    fn prepare(&mut self, statement: &'static str) -> Result<CachedStatement<'_>> {
        let text = self.translated.entry(statement).or_insert_with(|| translate(statement, WORDS));
        self.connection.prepare_cached(text).map_err(refusal)
    }
}

impl Connection for Sqlite {
    fn begin(&mut self, access: Access) -> Result<()> {
        self.execute(if access == Access::Write { "BEGIN IMMEDIATE" } else { "BEGIN" }, &[]).map(drop)
    }

    fn configure(&mut self) -> Result<()> {
        // The switch doesn't use the busy timeout, and two programs may start on a new file together.
        let mut outcome = Ok(());
        for _ in 0..100 {
            outcome = self.connection.execute_batch("PRAGMA journal_mode = WAL");
            match &outcome {
                Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                    std::thread::sleep(BUSY_TIMEOUT / 100);
                }
                _ => break,
            }
        }
        outcome.map_err(refusal)
    }
}

impl Sql for Sqlite {
    fn execute(&mut self, statement: &'static str, params: &[Value]) -> Result<u64> {
        Ok(self.prepare(statement)?.execute(params_from_iter(params)).map_err(refusal)? as u64)
    }

    fn query(&mut self, statement: &'static str, params: &[Value]) -> Result<Vec<Row>> {
        let mut prepared = self.prepare(statement)?;
        let columns = prepared.column_count();
        let read = |row: &rusqlite::Row<'_>| {
            (0..columns)
                .map(|index| row.get_ref(index).map(value))
                .collect::<rusqlite::Result<_>>()
                .map(Row::new)
        };
        prepared.query_map(params_from_iter(params), read).and_then(Iterator::collect).map_err(refusal)
    }

    fn execute_each(&mut self, statement: &'static str, each: &[&[Value]]) -> Result<Vec<u64>> {
        let mut prepared = self.prepare(statement)?;
        let mut execute = |params| prepared.execute(params_from_iter(params)).map(|rows| rows as u64);
        each.iter().map(|&params| execute(params).map_err(refusal)).collect()
    }

    fn script(&mut self, statements: &str) -> Result<()> {
        self.connection.execute_batch(&translate(statements, WORDS)).map_err(refusal)
    }

    fn lock(&mut self, _: Lock) -> Result<()> {
        // A writer has the whole database to itself.
        Ok(())
    }

    fn table_names(&mut self) -> Result<Vec<String>> {
        (self as &mut dyn Sql).all("SELECT name FROM sqlite_schema WHERE type = 'table'", &[], Row::take)
    }
}

impl rusqlite::ToSql for Value {
    fn to_sql(&self, parameter: Assign<'_>) -> rusqlite::Result<()> {
        match self {
            Self::Null => parameter.assign_null(),
            Self::Integer(number) => parameter.assign_int(*number),
            Self::Real(number) => parameter.assign_real(*number),
            Self::Text(text) => parameter.assign_transient_text(text),
            Self::Bytes(bytes) => parameter.assign_transient_blob(bytes),
        }
    }
}

fn value(column: ValueRef<'_>) -> Value {
    match column {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => Value::Integer(number),
        ValueRef::Real(number) => Value::Real(number),
        ValueRef::Text(bytes) => Value::Text(String::from_utf8_lossy(bytes).into()),
        ValueRef::Blob(bytes) => Value::Bytes(bytes.into()),
    }
}

pub(crate) fn refusal(error: rusqlite::Error) -> Refusal {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => Refusal::try_again("store-full"),
        Some(ErrorCode::NotADatabase) => Refusal::try_again("store-foreign"),
        Some(ErrorCode::DatabaseCorrupt) => damaged(error),
        _ => Refusal::try_again("store-unavailable").with("cause", error),
    }
}

/// Opens a file, first making it for its owner's eyes only: the database holds the secrets of deals.
fn open_private(path: &Path) -> Result<File> {
    let mut options = OpenOptions::new();
    options.read(true).append(true).create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let open = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let Ok(new) = options.clone().create_new(true).open(path) else { return options.open(path) };
        give_to_folders_owner(&new, path);
        Ok(new)
    };
    open().map_err(|error| Refusal::try_again("store-unavailable").with("cause", error))
}

/// Marks the database as served for as long as the file stays open, and says whether no other server has it.
pub(crate) fn claim_file(database: &Path) -> Result<(File, bool)> {
    let file = open_private(&beside(&database.canonicalize().unwrap_or_else(|_| database.into()), SERVERS))?;
    let alone = file.try_lock().is_ok() && file.unlock().is_ok();
    // Where the file system has no locks, leases still settle who owns a table.
    let _ = file.lock_shared();
    Ok((file, alone))
}

/// Keeps servers from starting for as long as the file stays open. Gives none if one is running.
pub(crate) fn lock_out_servers(database: &Path) -> Result<Option<File>> {
    let file = open_private(&beside(database, SERVERS))?;
    let is_served = matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock));
    Ok((!is_served).then_some(file))
}

/// The file whose name is the database's and then `end`.
pub(crate) fn beside(database: &Path, end: &str) -> PathBuf {
    let mut path = database.as_os_str().to_owned();
    path.push(end);
    path.into()
}
