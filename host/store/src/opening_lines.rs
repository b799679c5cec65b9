//! The openings that each player means to play, and the drills that follow from them.

use parlour_protocol::{GameId, OpeningLine, Person, PlayerId, Timestamp};

use crate::drills::{self, StoredDrill};
use crate::sql::{Row, Sql, params};
use crate::{Pending, Result, Store, players};

impl StoredDrill {
    /// Stands for the review that a drill came from, in one that came from an opening line.
    pub fn source_of_lines() -> GameId {
        "opening-lines".into()
    }
}

impl Store {
    pub fn opening_lines(&self, player: &PlayerId) -> Pending<Vec<OpeningLine>> {
        let player = player.clone();
        self.read(move |sql| lines_of(sql, &player))
    }

    /// How many drills of a player's lines are due.
    pub fn due_line_drills(&self, player: &PlayerId, now: Timestamp) -> Pending<usize> {
        let player = player.clone();
        self.read(move |sql| {
            let due = "SELECT count(*) FROM drills WHERE player = $1 AND review = $2 AND due_at <= $3";
            Ok(sql
                .first(due, params![player, StoredDrill::source_of_lines(), now], Row::take)?
                .unwrap_or_default())
        })
    }

    /// `change` edits a player's lines, and gives all of their drills. Those that stay keep their schedule.
    pub fn change_opening_lines(
        &self,
        player: Person,
        change: impl FnOnce(&mut Vec<OpeningLine>) -> Result<Vec<StoredDrill>> + Send + 'static,
    ) -> Pending<()> {
        self.write(move |sql| {
            players::introduce(sql, &player)?;
            let id = &player.id;
            sql.query("SELECT id FROM players WHERE id = $1 {for update}", params![id])?;
            let before = lines_of(sql, id)?;
            let mut after = before.clone();
            let drills = change(&mut after)?;
            for line in before.iter().filter(|line| !after.contains(line)) {
                let delete = "DELETE FROM opening_lines WHERE player = $1 AND seat = $2 AND moves = $3";
                sql.execute(delete, params![id, line.seat, &line.moves])?;
            }
            for line in after.iter().filter(|line| !before.contains(line)) {
                let insert = "INSERT INTO opening_lines (player, seat, moves, title) VALUES ($1, $2, $3, $4)";
                sql.execute(insert, params![id, line.seat, &line.moves, &line.title])?;
            }
            drills::replace_those_of(sql, id, &StoredDrill::source_of_lines(), drills)
        })
    }
}

fn lines_of(sql: &mut dyn Sql, player: &PlayerId) -> Result<Vec<OpeningLine>> {
    let all = "SELECT seat, moves, title FROM opening_lines WHERE player = $1 ORDER BY seat, moves";
    sql.all(all, params![player], |row| {
        Ok(OpeningLine { seat: row.take()?, moves: row.take()?, title: row.take()? })
    })
}
