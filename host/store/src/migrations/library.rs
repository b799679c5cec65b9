//! Notes the moves of each game of Othello that was kept before schema 7.

use parlour_table::Record;

use crate::sql::{Sql, params};
use crate::{Result, played_games};

pub(super) const SCHEMA: usize = 7;

pub(super) fn fill_in(sql: &mut dyn Sql) -> Result<()> {
    let some = "SELECT number, is_public = 1 AND is_void = 0, record FROM games
        WHERE game = 'othello' AND number > $1 ORDER BY number LIMIT 200";
    let mut number: i64 = 0;
    loop {
        let rows = sql.query(some, params![number])?;
        if rows.is_empty() {
            return Ok(());
        }
        for mut row in rows {
            number = row.take()?;
            let is_listed = row.take()?;
            // A record that can't be read stays in its players' history all the same.
            if let Ok(record) = Record::from_json(&row.take::<String>()?) {
                played_games::note(sql, number, &record, is_listed)?;
            }
        }
    }
}
