//! The mistakes that each player is practising.

use std::collections::HashSet;

use parlour_any::GameKind;
use parlour_protocol::{GameId, Person, PlayerId, Timestamp};

use crate::sql::{Row, Sql, params};
use crate::{Pending, Result, Store, players};

/// A mistake and its place in the schedule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredDrill {
    pub id: String,
    pub game: GameKind,
    pub body: String,
    pub streak: u32,
    /// None once it is mastered.
    pub due_at: Option<Timestamp>,
}

impl StoredDrill {
    fn read(row: &mut Row) -> Result<Self> {
        Ok(Self {
            id: row.take()?,
            game: row.take()?,
            body: row.take()?,
            streak: row.take()?,
            due_at: row.take()?,
        })
    }
}

/// How many of a player's drills of one game are in each state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrillCounts {
    pub due: usize,
    pub waiting: usize,
    pub mastered: usize,
}

impl Store {
    pub fn drill(&self, player: &PlayerId, id: &str) -> Pending<Option<StoredDrill>> {
        let (player, id) = (player.clone(), id.to_owned());
        self.read(move |sql| {
            let one = "SELECT id, game, body, streak, due_at FROM drills WHERE player = $1 AND id = $2";
            sql.first(one, params![player, id], StoredDrill::read)
        })
    }

    /// Every drill of a player.
    pub fn drills(&self, player: &PlayerId) -> Pending<Vec<StoredDrill>> {
        let player = player.clone();
        self.read(move |sql| {
            let all = "SELECT id, game, body, streak, due_at FROM drills WHERE player = $1 ORDER BY game, id";
            sql.all(all, params![player], StoredDrill::read)
        })
    }

    /// The drill that has been due longest, with those from `review` before all others.
    pub fn due_drill(
        &self,
        player: &PlayerId,
        game: Option<GameKind>,
        review: Option<&GameId>,
        now: Timestamp,
    ) -> Pending<Option<StoredDrill>> {
        let (player, review) = (player.clone(), review.cloned());
        self.read(move |sql| {
            let first = "SELECT id, game, body, streak, due_at FROM drills
                WHERE player = $1 AND game = coalesce($2, game) AND due_at <= $4
                ORDER BY CASE WHEN review = $3 THEN 0 ELSE 1 END, due_at, id LIMIT 1";
            sql.first(first, params![player, game, review, now], StoredDrill::read)
        })
    }

    pub fn drill_counts(&self, player: &PlayerId, game: GameKind, now: Timestamp) -> Pending<DrillCounts> {
        let player = player.clone();
        self.read(move |sql| {
            let counts =
                "SELECT count(CASE WHEN due_at <= $3 THEN 1 END), count(CASE WHEN due_at > $3 THEN 1 END),
                count(*) - count(due_at) FROM drills WHERE player = $1 AND game = $2";
            let read = |row: &mut Row| {
                Ok(DrillCounts { due: row.take()?, waiting: row.take()?, mastered: row.take()? })
            };
            Ok(sql.first(counts, params![player, game, now], read)?.unwrap_or_default())
        })
    }

    /// Moves a drill along its schedule, if it is still there.
    pub fn reschedule_drill(
        &self,
        player: &PlayerId,
        id: &str,
        streak: u32,
        due_at: Option<Timestamp>,
    ) -> Pending<()> {
        let (player, id) = (player.clone(), id.to_owned());
        let update = "UPDATE drills SET streak = $3, due_at = $4 WHERE player = $1 AND id = $2";
        self.write(move |sql| sql.execute(update, params![player, id, streak, due_at]).map(drop))
    }

    /// Adds a drill, or gives one of the same id this body and schedule.
    pub fn keep_drill(&self, player: Person, drill: StoredDrill) -> Pending<()> {
        self.write(move |sql| {
            players::introduce(sql, &player)?;
            keep(sql, &player.id, None, drill)
        })
    }
}

/// Makes these the drills from one review. Those that it has given before keep their schedule.
pub(crate) fn replace_those_of(
    sql: &mut dyn Sql,
    player: &PlayerId,
    review: &GameId,
    drills: Vec<StoredDrill>,
) -> Result<()> {
    let given = "SELECT id FROM drills WHERE player = $1 AND review = $2";
    let given: HashSet<String> = sql.all(given, params![player, review], Row::take)?.into_iter().collect();
    let wanted: HashSet<String> = drills.iter().map(|drill| drill.id.clone()).collect();
    for stale in given.difference(&wanted) {
        sql.execute("DELETE FROM drills WHERE player = $1 AND id = $2", params![player, stale])?;
    }
    let mut new = drills.into_iter().filter(|drill| !given.contains(&drill.id));
    new.try_for_each(|drill| keep(sql, player, Some(review), drill))
}

fn keep(sql: &mut dyn Sql, player: &PlayerId, review: Option<&GameId>, drill: StoredDrill) -> Result<()> {
    let StoredDrill { id, game, body, streak, due_at } = drill;
    let upsert = "INSERT INTO drills (player, id, game, review, body, streak, due_at) VALUES ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (player, id) DO UPDATE SET review = coalesce($4, drills.review), body = $5, streak = $6, due_at = $7";
    sql.execute(upsert, params![player, id, game, review, body, streak, due_at]).map(drop)
}
