//! Copies an SQLite database whole, and puts such a copy back.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use parlour_game::Refusal;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::backend::sqlite::{BUSY_TIMEOUT, SERVERS, beside, lock_out_servers, refusal};
use crate::draft::{Draft, give_to_folders_owner, real_path};
use crate::{Location, Result, backend, migrations};

/// What SQLite keeps beside a database, of which the first two hold data.
const WAL: &str = "-wal";
const JOURNAL: &str = "-journal";
const SHARED_MEMORY: &str = "-shm";

/// Copies the database as it is at one moment, whoever is writing to it and whatever its schema.
pub fn back_up(location: &Location, file: &Path) -> Result<()> {
    let database = sqlite_path(location)?;
    let missing = || Refusal::new("backup-no-database").with("database", database.display());
    let database = real_path(database).ok().filter(|path| path.is_file()).ok_or_else(missing)?;
    let unwritable = |cause| unwritable(file, cause);
    let target = real_path(file).map_err(unwritable)?;
    check_apart(&database, &target)?;
    if !is_replaceable(&target) {
        return Err(Refusal::new("backup-would-overwrite").with("path", file.display()));
    }
    let source = open(&database).map_err(refusal)?;
    if !is_ours(&source).map_err(refusal)? {
        return Err(missing());
    }
    let draft = Draft::private(&target).map_err(unwritable)?;
    copy(&source, &draft).map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseCorrupt) => refusal(error),
        _ => unwritable(io::Error::other(error)),
    })?;
    draft.commit().map(drop).map_err(unwritable)
}

/// Puts a checked copy of `file` in the database's place, and says where the one that it replaces now is.
///
/// A `file` of `-` is standard input.
pub fn restore(location: &Location, file: &Path) -> Result<Option<PathBuf>> {
    let named = sqlite_path(location)?;
    let unwritable = |cause| unwritable(named, cause);
    named.parent().map_or(Ok(()), fs::create_dir_all).map_err(unwritable)?;
    let database = real_path(named).map_err(unwritable)?;
    real_path(file).map_or(Ok(()), |file| check_apart(&database, &file))?;
    let draft = Draft::private(&database).map_err(unwritable)?;
    if !database.exists() {
        give_to_folders_owner(draft.file(), &database);
    }
    take_in(file, &draft)?;
    check_copy(file, &draft)?;
    let _lock = lock_out_servers(&database)?.ok_or_else(|| in_use(&database))?;
    if database.exists() {
        close_for_good(&database)?;
    }
    let kept = set_aside(&database).map_err(unwritable)?;
    draft.commit().map_err(unwritable)?;
    Ok(kept)
}

fn sqlite_path(location: &Location) -> Result<&Path> {
    match location {
        Location::Sqlite(path) => Ok(path),
        Location::Postgres(_) => Err(Refusal::new("backup-postgres")),
    }
}

fn check_apart(database: &Path, file: &Path) -> Result<()> {
    if ["", WAL, JOURNAL, SHARED_MEMORY, SERVERS].iter().any(|end| beside(database, end) == file) {
        return Err(Refusal::new("backup-is-database").with("path", file.display()));
    }
    Ok(())
}

/// Whether there is nothing there, an empty file, or an earlier backup.
fn is_replaceable(path: &Path) -> bool {
    let Ok(found) = fs::metadata(path) else { return true };
    if !found.is_file() || found.len() == 0 {
        return found.is_file();
    }
    // A database that Parlour has worked on is in WAL mode, which this byte tells; a backup is not.
    let mut header = [0; 19];
    let is_at_rest =
        File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok() && header[18] == 1;
    is_at_rest && open(path).and_then(|connection| is_ours(&connection)).unwrap_or(false)
}

fn open(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(BUSY_TIMEOUT).map(|()| connection)
}

fn is_ours(connection: &Connection) -> rusqlite::Result<bool> {
    connection.table_exists(None, "parlour_schema")
}

fn copy(source: &Connection, draft: &Draft) -> rusqlite::Result<()> {
    // As bytes, since a path need not be UTF-8.
    source.execute("VACUUM INTO CAST(?1 AS TEXT)", [draft.path().as_os_str().as_encoded_bytes()]).map(drop)
}

/// Fills the draft from a backup, which is left as it is and may lie on a disk that takes no writes.
fn take_in(file: &Path, draft: &Draft) -> Result<()> {
    let failed =
        |cause: io::Error| Refusal::new("restore-uncopied").with("path", file.display()).with("cause", cause);
    // A database that was copied with its log has its latest moves there.
    if let Some(path) = real_path(file).ok().filter(|path| beside(path, WAL).exists()) {
        let source = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY);
        return source
            .and_then(|source| copy(&source, draft))
            .map_err(|error| failed(io::Error::other(error)));
    }
    let mut source: Box<dyn Read> =
        if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file).map_err(failed)?) };
    io::copy(&mut source, &mut draft.file()).map(drop).map_err(failed)
}

/// Refuses a copy that is not ours, is newer or is damaged, and makes any other ready for use.
fn check_copy(file: &Path, draft: &Draft) -> Result<()> {
    let check = || {
        let mut connection = backend::connect(&Location::Sqlite(draft.path().into()))?;
        if migrations::version(&mut *connection)? == 0 {
            return Err(Refusal::try_again("store-foreign"));
        }
        let verdict: String = connection.query("PRAGMA integrity_check(1)", &[])?.remove(0).take()?;
        if verdict != "ok" {
            return Err(crate::sql::damaged(verdict));
        }
        connection.configure()
    };
    check().map_err(|refusal| match (refusal.code(), refusal.arg("cause")) {
        ("store-foreign", _) => Refusal::new("restore-foreign").with("path", file.display()),
        (_, Some(cause)) => Refusal::new("restore-damaged").with("path", file.display()).with("cause", cause),
        _ => refusal,
    })
}

/// Folds the log into the database, which SQLite does only if nobody else has it open.
///
/// A database that is too damaged for that is the very one to be replaced.
fn close_for_good(database: &Path) -> Result<()> {
    let Ok(connection) = open(database) else { return Ok(()) };
    // Otherwise SQLite would delete a log that it can't read, from which moves might yet be saved.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map_err(refusal)?;
    let has_tables = connection.query_one("SELECT count(*) > 0 FROM sqlite_schema", [], |row| row.get(0));
    if has_tables == Ok(true) && is_ours(&connection) == Ok(false) {
        return Err(Refusal::try_again("store-foreign"));
    }
    match connection.execute_batch("PRAGMA journal_mode = DELETE") {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => Err(in_use(database)),
        _ => Ok(()),
    }
}

/// Gives the database a second name, and takes away any log, which would be played into its successor.
fn set_aside(database: &Path) -> io::Result<Option<PathBuf>> {
    if database.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let is_free = |name: &Path| ["", WAL, JOURNAL].iter().all(|end| !beside(name, end).exists());
    let mut names = (1..).map(|number| beside(database, &format!(".replaced-{number}")));
    let kept = names.find(|name| is_free(name)).expect("the numbers never end");
    let has_database = database.exists();
    if has_database {
        // With a link there is no moment without a database, but not every file system has links.
        fs::hard_link(database, &kept).or_else(|_| fs::rename(database, &kept))?;
    }
    for end in [WAL, JOURNAL, SHARED_MEMORY] {
        if beside(database, end).exists() {
            fs::rename(beside(database, end), beside(&kept, end))?;
        }
    }
    Ok(has_database.then_some(kept))
}

fn in_use(database: &Path) -> Refusal {
    Refusal::conflict("restore-in-use").with("database", database.display())
}

fn unwritable(path: &Path, cause: io::Error) -> Refusal {
    Refusal::new("file-unwritable").with("path", path.display()).with("cause", cause)
}
