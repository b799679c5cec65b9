//! Reviews, and what they say of each player.

use parlour_any::GameKind;
use parlour_game::Seat;
use parlour_protocol::{GameId, PlayerId, Review, Timestamp};

use crate::drills::{self, StoredDrill};
use crate::sql::{Row, Sql, params};
use crate::{Pending, Result, Store, review_body};

/// What a review says of one player.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredTally {
    pub review: GameId,
    pub seat: Seat,
    pub game: GameKind,
    pub played_at: Timestamp,
    /// The cost of the mistakes, and the luck; none if the game does not count for progress.
    pub figures: Option<(f64, f64)>,
}

/// One player's share of a new review.
#[derive(Clone, Debug, PartialEq)]
pub struct Lessons {
    pub player: PlayerId,
    pub tally: StoredTally,
    pub drills: Vec<StoredDrill>,
}

impl Store {
    /// A finished review, with no names in it. It blocks.
    pub fn review(&self, id: &GameId) -> Result<Option<Review>> {
        let id = id.clone();
        let packed = self.read(move |sql| {
            let one = "SELECT packed FROM reviews WHERE id = $1 AND version = $2";
            sql.first(one, params![id, review_body::VERSION], Row::take::<Vec<u8>>)
        });
        Ok(packed.wait()?.and_then(|packed| review_body::unpack(&packed)))
    }

    /// Keeps the review of a played game, or of that `revision` of a brought one, if it is still there.
    /// Lessons are given only once, and again by a deep review, which no usual one replaces.
    pub fn keep_review(
        &self,
        id: &GameId,
        revision: u32,
        review: Review,
        lessons: Vec<Lessons>,
    ) -> Pending<()> {
        let (id, is_deep, packed) = (id.clone(), review.deep, review_body::pack(review));
        self.write(move |sql| {
            let played = "INSERT INTO reviews (id, game_number, version, created_at)
                SELECT id, number, 0, {now} FROM games WHERE id = $1 ON CONFLICT DO NOTHING";
            sql.execute(played, params![&id])?;
            let latest = "SELECT revision FROM brought WHERE review = $1 {for update}";
            if sql.first(latest, params![&id], Row::take::<u32>)?.is_some_and(|latest| latest != revision) {
                return Ok(());
            }
            let update = "UPDATE reviews SET version = $2, packed = $3, is_deep = $4
                WHERE id = $1 AND (version <> $2 OR is_deep <= $4)";
            if sql.execute(update, params![&id, review_body::VERSION, packed, is_deep])? == 0 {
                return Ok(());
            }
            if is_deep {
                sql.execute("DELETE FROM tallies WHERE review = $1", params![id])?;
            }
            lessons.into_iter().try_for_each(|lessons| teach(sql, lessons))
        })
    }

    /// A player's latest reviewed games of one kind, oldest first.
    pub fn tallies(&self, player: &PlayerId, game: GameKind, limit: u32) -> Pending<Vec<StoredTally>> {
        let player = player.clone();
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

    /// The ids of those of a player's `latest` games of one kind that have taught them nothing yet, newest first.
    pub fn unreviewed(&self, player: &PlayerId, game: GameKind, latest: u32) -> Pending<Vec<GameId>> {
        let player = player.clone();
        self.read(move |sql| {
            let ids = "SELECT id FROM games WHERE number IN (SELECT DISTINCT game_number FROM results
                    WHERE player = $1 AND game = $2 AND guest = '' ORDER BY game_number DESC LIMIT $3)
                AND NOT EXISTS (SELECT 1 FROM tallies WHERE player = $1 AND review = games.id) ORDER BY number DESC";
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
        drills::replace_those_of(sql, &player, &tally.review, drills)
    }
}
