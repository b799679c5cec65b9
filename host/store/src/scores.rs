//! Histories, personal bests and score tables.

use parlour_any::GameKind;
use parlour_game::Seat;
use parlour_protocol::{Best, GameId, GameSummary, Paged, PlayerId, ScoreTable};

use crate::sql::{Row, Sql, params};
use crate::{Pending, Result, Store, games, played_games};

/// A stretch of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    pub offset: u32,
    pub limit: u32,
}

impl Page {
    /// How many rows to ask for: one more shows whether there is another page.
    pub fn rows(self) -> u64 {
        u64::from(self.limit) + 1
    }

    /// The page, from as many items as [`Page::rows`] says.
    pub fn of<T>(self, mut items: Vec<T>) -> Paged<T> {
        let more = items.len() > self.limit as usize;
        items.truncate(self.limit as usize);
        Paged { items, next: self.offset.checked_add(self.limit).filter(|_| more) }
    }
}

/// Who is shown a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Whoever has the database itself sees everything.
    Operator,
    /// A server's visitor sees no local game, and the keys of only their own.
    Visitor(Option<PlayerId>),
}

impl Viewer {
    pub(crate) fn may_see_all_of(&self, player: &PlayerId) -> bool {
        match self {
            Self::Operator => true,
            Self::Visitor(own) => own.as_ref() == Some(player),
        }
    }
}

macro_rules! select_bests {
    ($rest:literal) => {
        concat!(
            "SELECT bests.player, CASE bests.guest WHEN '' THEN players.name ELSE results.name END, bests.guest <> '',
                bests.game, bests.preset, bests.category, bests.online, bests.score, games.id, finished_at, number
             FROM bests JOIN players ON players.id = bests.player JOIN games ON number = bests.game_number
             JOIN results ON results.game_number = number AND results.seat = bests.seat ",
            $rest
        )
    };
}

fn read_table(row: &mut Row) -> Result<ScoreTable> {
    Ok(ScoreTable { game: row.take()?, preset: row.take()?, category: row.take()? })
}

fn read_best(row: &mut Row, viewer: &Viewer) -> Result<Best> {
    let best = Best {
        player: row.take()?,
        name: row.take()?,
        guest: row.take()?,
        table: read_table(row)?,
        online: row.take()?,
        score: row.take()?,
        id: row.take()?,
        finished_at: row.take()?,
    };
    Ok(if viewer.may_see_all_of(&best.player) {
        best
    } else {
        Best { id: GameId::public(row.take()?), ..best }
    })
}

impl Store {
    /// Finished games, newest first: one player's or everyone's, of one game or of all.
    pub fn history(
        &self,
        player: Option<&PlayerId>,
        game: Option<GameKind>,
        page: Page,
    ) -> Pending<Paged<GameSummary>> {
        let player = player.cloned();
        self.read(move |sql| {
            let of_all = "SELECT number FROM games WHERE game = coalesce($1, game)
                ORDER BY number DESC LIMIT $2 OFFSET $3";
            let of_one =
                "SELECT DISTINCT game_number FROM results WHERE player = $4 AND game = coalesce($1, game)
                ORDER BY game_number DESC LIMIT $2 OFFSET $3";
            let Paged { items, next } = page.of(match player {
                None => sql.all(of_all, params![game, page.rows(), page.offset], Row::take)?,
                Some(player) => {
                    sql.all(of_one, params![game, page.rows(), page.offset, player], Row::take)?
                }
            });
            let items = items.into_iter().map(|number| games::summary(sql, number)).collect::<Result<_>>()?;
            Ok(Paged { items, next })
        })
    }

    /// Those of a player's games that a visitor may see: the public ones, and those that the visitor played too.
    pub fn visible_history(
        &self,
        player: &PlayerId,
        visitor: Option<PlayerId>,
        game: Option<GameKind>,
        page: Page,
    ) -> Pending<Paged<GameSummary>> {
        let player = player.clone();
        self.read(move |sql| {
            let visible = "SELECT DISTINCT number FROM results JOIN games ON number = game_number
                WHERE player = $1 AND results.game = coalesce($3, results.game) AND (is_public = 1
                    OR EXISTS (SELECT 1 FROM results own WHERE own.game_number = number AND own.player = $2))
                ORDER BY number DESC LIMIT $4 OFFSET $5";
            let values = params![player, visitor.as_ref(), game, page.rows(), page.offset];
            let Paged { items, next } = page.of(sql.all(visible, values, Row::take)?);
            let summary = |number| {
                let summary = games::summary(sql, number)?;
                let has_played = visitor.is_some() && summary.seats.iter().any(|seat| seat.player == visitor);
                Ok(if has_played { summary } else { GameSummary { id: GameId::public(number), ..summary } })
            };
            Ok(Paged { items: items.into_iter().map(summary).collect::<Result<_>>()?, next })
        })
    }

    /// A player's best score on each table, and those of their guests.
    pub(crate) fn bests_of(&self, player: &PlayerId, viewer: Viewer) -> Pending<Vec<Best>> {
        let player = player.clone();
        self.read(move |sql| {
            let own = select_bests!(
                "WHERE bests.player = $1 ORDER BY bests.guest, bests.game, bests.preset, length(bests.category), bests.category"
            );
            sql.all(own, params![player], |row| read_best(row, &viewer))
        })
    }

    /// The tables of a game that hold a score. Of one preset's, those with the most players come first.
    pub fn score_tables(&self, game: GameKind, viewer: &Viewer) -> Pending<Vec<ScoreTable>> {
        let online_only = *viewer != Viewer::Operator;
        self.read(move |sql| {
            let used =
                "SELECT game, preset, category FROM bests WHERE game = $1 AND guest = '' AND online >= $2
                GROUP BY game, preset, category ORDER BY count(*) DESC, max(game_number) DESC";
            let mut tables = sql.all(used, params![game, online_only], read_table)?;
            tables.sort_by_key(|table| game.presets().iter().position(|preset| preset.name == table.preset));
            Ok(tables)
        })
    }

    /// Each player's best on one table, highest first.
    pub fn top_scores(&self, table: ScoreTable, viewer: Viewer, page: Page) -> Pending<Paged<Best>> {
        self.read(move |sql| {
            let top = select_bests!(
                "WHERE bests.game = $1 AND bests.preset = $2 AND bests.category = $3 AND bests.online >= $4
                 AND bests.guest = '' AND is_barred = 0 ORDER BY bests.score DESC, number, bests.player LIMIT $5 OFFSET $6"
            );
            let online_only = viewer != Viewer::Operator;
            let values =
                params![table.game, table.preset, table.category, online_only, page.rows(), page.offset];
            Ok(page.of(sql.all(top, values, |row| read_best(row, &viewer))?))
        })
    }
}

/// Makes a seat's result its player's best, if it counts and is. Of equal scores the earlier stands.
pub(crate) fn raise_best(sql: &mut dyn Sql, game_number: i64, seat: Seat) -> Result<()> {
    let raise = "INSERT INTO bests (player, guest, game, preset, category, online, score, game_number, seat)
        SELECT player, guest, results.game, board, category, online, score, number, seat
        FROM results JOIN games ON number = game_number
        WHERE game_number = $1 AND seat = $2 AND player IS NOT NULL AND board IS NOT NULL
        ON CONFLICT (player, guest, game, preset, category) DO UPDATE
        SET score = excluded.score, game_number = $1, seat = $2 WHERE bests.score < excluded.score";
    sql.execute(raise, params![game_number, seat]).map(drop)
}

pub(crate) fn forget(sql: &mut dyn Sql, id: &GameId) -> Result<()> {
    played_games::note_deletion(sql, id)?;
    let game = "DELETE FROM games WHERE id = $1 RETURNING number";
    let Some(number) = sql.first(game, params![id], Row::take::<i64>)? else { return Ok(()) };
    replace_bests(sql, number)
}

/// Whoever had their best score in a game that no longer counts gets their next best.
pub(crate) fn replace_bests(sql: &mut dyn Sql, number: i64) -> Result<()> {
    let bests = "DELETE FROM bests WHERE game_number = $1 RETURNING player, guest, game, preset, category";
    for mut best in sql.query(bests, params![number])? {
        let (player, guest): (PlayerId, String) = (best.take()?, best.take()?);
        let ScoreTable { game, preset, category } = read_table(&mut best)?;
        let next = "SELECT game_number, seat FROM results
            WHERE player = $1 AND guest = $2 AND game = $3 AND board = $4 AND category = $5
            ORDER BY score DESC, game_number LIMIT 1";
        if let Some(mut next) = sql.query(next, params![player, guest, game, preset, category])?.pop() {
            raise_best(sql, next.take()?, next.take()?)?;
        }
    }
    Ok(())
}
