mod credit;
mod library;

use parlour_game::Refusal;

use crate::backend::{self, Access};
use crate::sql::{Lock, Row, Sql, params};
use crate::{Location, Result};

/// The schema's version is the number of these that have been run. A released one never changes.
const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/0001_tables_and_games.sql"),
    include_str!("../migrations/0002_reviews_and_drills.sql"),
    include_str!("../migrations/0003_running_time_and_sleep.sql"),
    include_str!("../migrations/0004_credit_and_privacy.sql"),
    include_str!("../migrations/0005_events_and_club.sql"),
    include_str!("../migrations/0006_chat_and_push.sql"),
    include_str!("../migrations/0007_library.sql"),
];

pub(crate) fn bring_up_to_date(location: &Location) -> Result<()> {
    let mut connection = backend::connect(location)?;
    let found = version(&mut *connection)?;
    connection.configure()?;
    if found == MIGRATIONS.len() {
        return Ok(());
    }
    connection.begin(Access::Write)?;
    migrate(&mut *connection)?;
    connection.script("COMMIT")
}

fn migrate(sql: &mut dyn Sql) -> Result<()> {
    sql.lock(Lock::Schema)?;
    // Another process may have done the work while this one waited for the lock.
    let found = version(sql)?;
    if found == 0 {
        sql.script(
            "CREATE TABLE parlour_schema (version BIGINT NOT NULL); INSERT INTO parlour_schema VALUES (0)",
        )?;
    }
    MIGRATIONS[found..].iter().try_for_each(|migration| sql.script(migration))?;
    if found < credit::SCHEMA {
        credit::fill_in(sql)?;
    }
    if found < library::SCHEMA {
        library::fill_in(sql)?;
    }
    sql.execute("UPDATE parlour_schema SET version = $1", params![MIGRATIONS.len()]).map(drop)
}

/// The schema's version, which is 0 for an empty database.
pub(crate) fn version(sql: &mut dyn Sql) -> Result<usize> {
    let tables = sql.table_names()?;
    if tables.is_empty() {
        return Ok(0);
    }
    let found = match tables.iter().any(|name| name == "parlour_schema") {
        true => sql.first("SELECT version FROM parlour_schema", &[], Row::take)?,
        false => None,
    };
    match found {
        None | Some(0) => Err(Refusal::try_again("store-foreign")),
        Some(found) if found > MIGRATIONS.len() => {
            Err(Refusal::new("store-newer").with("found", found).with("known", MIGRATIONS.len()))
        }
        Some(found) => Ok(found),
    }
}
