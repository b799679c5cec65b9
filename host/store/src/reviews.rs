//! Reviews, and what they say of each player.

use parlour_any::GameKind;
use parlour_game::Seat;

use crate::drills::{self, StoredDrill};
use crate::sql::{Row, Sql, params};
use crate::{Pending, Player, Result, Store, players};

/// How many reviews of games from elsewhere a player keeps; the oldest go.
const MOST_BROUGHT: u32 = 100;

/// Where a reviewed game is from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Provenance {
    /// It is the kept game of the review's id.
    Played,
    Brought {
        owner: Player,
        record: String,
    },
}

/// What a review says of one player.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredTally {
    pub review: String,
    pub seat: Seat,
    pub game: GameKind,
    /// Milliseconds since 1970.
    pub played_at: i64,
    /// The cost of the mistakes, and the luck; none if the seat decided nothing.
    pub figures: Option<(f64, f64)>,
}

/// One player's share of a new review.
#[derive(Clone, Debug, PartialEq)]
pub struct Lessons {
    pub player: String,
    pub tally: StoredTally,
    pub drills: Vec<StoredDrill>,
}

/// A kept review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredReview {
    pub version: u32,
    pub body: String,
    pub record: String,
    /// The players whom it counts for, with their seats.
    pub readers: Vec<(String, Seat)>,
}

impl Store {
    pub fn review(&self, id: &str) -> Pending<Option<StoredReview>> {
        let id = id.to_owned();
        self.read(move |sql| {
            let readers = "SELECT player, seat FROM tallies WHERE review = $1 ORDER BY seat";
            let readers = sql.all(readers, params![&id], |row| Ok((row.take()?, row.take()?)))?;
            let review = "SELECT version, body, coalesce(reviews.record, games.record) FROM reviews
                LEFT JOIN games ON number = game_number WHERE reviews.id = $1";
            sql.first(review, params![id], |row| {
                Ok(StoredReview { version: row.take()?, body: row.take()?, record: row.take()?, readers })
            })
        })
    }

    /// Keeps a review in place of any under its id. Lessons that a player has already had are not given again.
    pub fn keep_review(
        &self,
        id: &str,
        provenance: Provenance,
        (version, body): (u32, String),
        lessons: Vec<Lessons>,
    ) -> Pending<()> {
        let id = id.to_owned();
        self.write(move |sql| {
            let played = "INSERT INTO reviews (id, game_number, version, body, created_at)
                SELECT id, number, $2, $3, {now} FROM games WHERE id = $1
                ON CONFLICT (id) DO UPDATE SET version = $2, body = $3";
            let brought = "INSERT INTO reviews (id, version, body, owner, record, created_at)
                VALUES ($1, $2, $3, $4, $5, {now}) ON CONFLICT (id) DO UPDATE SET version = $2, body = $3";
            let surplus = "DELETE FROM reviews WHERE owner = $1 AND id <> $3 AND id NOT IN
                (SELECT id FROM reviews WHERE owner = $1 ORDER BY created_at DESC LIMIT $2)";
            match provenance {
                // The game may have been deleted while it was being reviewed.
                Provenance::Played if sql.execute(played, params![&id, version, &body])? == 0 => {
                    return Ok(());
                }
                Provenance::Played => {}
                Provenance::Brought { owner, record } => {
                    players::introduce(sql, &owner)?;
                    sql.execute(brought, params![&id, version, body, &owner.id, record])?;
                    sql.execute(surplus, params![owner.id, MOST_BROUGHT, &id])?;
                }
            }
            lessons.into_iter().try_for_each(|lessons| teach(sql, lessons))
        })
    }

    /// A player's latest reviewed games of one kind, oldest first.
    pub fn tallies(&self, player: &str, game: GameKind, limit: u32) -> Pending<Vec<StoredTally>> {
        let player = player.to_owned();
        self.read(move |sql| {
            let latest = "SELECT review, seat, played_at, mistakes, luck FROM tallies
                WHERE player = $1 AND game = $2 ORDER BY played_at DESC, review LIMIT $3";
            let tallies = sql.all(latest, params![player, game, limit], |row| {
                let (review, seat, played_at) = (row.take()?, row.take()?, row.take()?);
                Ok(StoredTally {
                    review,
                    seat,
                    game,
                    played_at,
                    figures: Option::zip(row.take()?, row.take()?),
                })
            })?;
            Ok(tallies.into_iter().rev().collect())
        })
    }

    /// The ids of those of a player's `latest` games of one kind that have no review, newest first.
    pub fn unreviewed(&self, player: &str, game: GameKind, latest: u32) -> Pending<Vec<String>> {
        let player = player.to_owned();
        self.read(move |sql| {
            let ids = "SELECT id FROM games WHERE number IN (SELECT DISTINCT game_number FROM results
                    WHERE player = $1 AND game = $2 ORDER BY game_number DESC LIMIT $3)
                AND NOT EXISTS (SELECT 1 FROM reviews WHERE reviews.id = games.id) ORDER BY number DESC";
            sql.all(ids, params![player, game, latest], Row::take)
        })
    }
}

fn teach(sql: &mut dyn Sql, Lessons { player, tally, drills }: Lessons) -> Result<()> {
    let insert = "INSERT INTO tallies (player, review, seat, game, played_at, mistakes, luck)
        SELECT id, $2, $3, $4, $5, $6, $7 FROM players WHERE id = $1 ON CONFLICT DO NOTHING";
    let (mistakes, luck) = tally.figures.unzip();
    let values = params![&player, &tally.review, tally.seat, tally.game, tally.played_at, mistakes, luck];
    if sql.execute(insert, values)? == 0 {
        Ok(())
    } else {
        drills::keep(sql, &player, Some(&tally.review), drills)
    }
}

/// Drops the reviews of a player's games, which name them. The others at those tables can ask for them again.
pub(crate) fn forget_games_of(sql: &mut dyn Sql, player: &str) -> Result<()> {
    let theirs =
        "DELETE FROM reviews WHERE game_number IN (SELECT game_number FROM results WHERE player = $1)";
    sql.execute(theirs, params![player]).map(drop)
}
