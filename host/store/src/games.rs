//! Finished games, local and online.

use parlour_game::Refusal;
use parlour_host::FinishedGame;
use parlour_protocol::{GameId, GameSummary, Mark, Name, Person, PlayerId, RatingChange, SeatResult};
use parlour_table::{Record, Step};

use crate::sql::{Row, Sql, damaged, params};
use crate::{Pending, Result, Store, credit, played_games, players, ratings, scores};

pub(crate) enum Played {
    Locally,
    Online { sequel: Option<String> },
    AtRealBoard,
}

/// A kept game.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    /// Not to be shown to someone who asked by the public id.
    pub key: GameId,
    /// It has the id that was asked for.
    pub summary: GameSummary,
    /// For [`Record::from_json`].
    pub record: String,
    /// What its table left behind.
    pub sequel: Option<String>,
    /// Whether it is of a duplicate that is still open.
    pub is_withheld: bool,
}

impl SavedGame {
    pub fn check_shown_to(&self, viewer: Option<&PlayerId>) -> Result<()> {
        let is_own = viewer.is_some() && self.summary.seats.iter().any(|seat| seat.player.as_ref() == viewer);
        if self.is_withheld && !is_own { Err(Refusal::forbidden("duplicate-withheld")) } else { Ok(()) }
    }
}

impl Store {
    /// A game by its key, or a public one by its public id.
    pub fn game(&self, id: &GameId) -> Pending<Option<SavedGame>> {
        let id = id.clone();
        self.read(move |sql| {
            let game = "SELECT number, record, secret, sequel, event IS NOT NULL AND is_public = 0 FROM games
                WHERE id = $1 OR (number = $2 AND is_public = 1)";
            let Some(mut row) = sql.query(game, params![&id, id.public_number()])?.pop() else {
                return Ok(None);
            };
            let number = row.take()?;
            let mut summary = summary(sql, number)?;
            let key = std::mem::replace(&mut summary.id, id);
            let record = renamed(sql, number, row.take()?, &summary)?;
            let record = revealed(record, row.take()?)?;
            Ok(Some(SavedGame { key, summary, record, sequel: row.take()?, is_withheld: row.take()? }))
        })
    }

    /// Keeps a finished game of `parlour play`, in place of any under the same id. People are known by name.
    pub fn save_local(&self, id: &GameId, record: &Record) -> Pending<()> {
        let ids =
            record.players().map(|seat| seat.bot.is_none().then(|| Person::local(seat.name.clone()).id));
        let game = FinishedGame {
            record: record.clone(),
            players: ids.collect(),
            guests: Vec::new(),
            rated: false,
            is_public: false,
            event: None,
        };
        let id = id.clone();
        self.write(move |sql| {
            scores::forget(sql, &id)?;
            keep(sql, &id, game, Played::Locally)
        })
    }

    /// Drops a local game, such as one whose end has been undone.
    pub fn forget_local(&self, id: &GameId) -> Pending<()> {
        let id = id.clone();
        self.write(move |sql| scores::forget(sql, &id))
    }
}

/// Local players are added. Online ones are known, unless they left a long game and have since deleted their data.
fn match_players(sql: &mut dyn Sql, game: &mut FinishedGame, online: bool) -> Result<()> {
    let mut deleted = Vec::new();
    for (seat, (player, known)) in game.record.players().zip(&mut game.players).enumerate() {
        let Some(id) = known.clone() else { continue };
        if !online {
            players::introduce(sql, &Person { id, name: player.name.clone() })?;
        } else if sql.query("SELECT id FROM players WHERE id = $1 {for share}", params![id])?.is_empty() {
            *known = None;
            deleted.push(seat);
        }
    }
    players::blank(&mut game.record, &deleted);
    Ok(())
}

pub(crate) fn keep(sql: &mut dyn Sql, id: &GameId, mut finished: FinishedGame, played: Played) -> Result<()> {
    // Nobody vouches for the moves of a real board, and a duplicate's luck may have been seen before.
    let is_ranked = !matches!(played, Played::AtRealBoard) && !finished.record.header.duplicate;
    let (online, sequel) = match played {
        Played::AtRealBoard => (true, None),
        Played::Locally => (false, None),
        Played::Online { sequel } => (true, sequel),
    };
    match_players(sql, &mut finished, online)?;
    if online {
        let unmarked = credit::unmarked_guests(sql, &finished.record, &finished.players, &finished.guests)?;
        finished.guests.extend(unmarked);
    }
    let FinishedGame { record, players: ids, guests, is_public, event, .. } = &finished;
    let (game, result) =
        (record.header.game(), record.result.as_ref().ok_or(Refusal::conflict("game-unfinished"))?);
    let insert =
        "INSERT INTO games (id, game, preset, online, reason, marks, finished_at, record, sequel, is_public,
        fingerprint, event) VALUES ($1, $2, $3, $4, $5, $6, {now}, $7, $8, $9, $10, $11) RETURNING number";
    let marks: Vec<Mark> = record.marks().collect();
    let values = params![
        id,
        game,
        record.header.preset.as_ref(),
        online,
        result.reason,
        marks,
        record.to_json(),
        sequel,
        *is_public,
        credit::fingerprint(record),
        event.as_ref()
    ];
    let number: i64 = sql.first(insert, values, Row::take)?.ok_or_else(|| damaged("a game got no number"))?;
    played_games::note(sql, number, record, *is_public)?;
    let mut seats: Vec<_> = record.players().zip(ids).zip(&result.scores).enumerate().collect();
    // Every node takes the players' row locks in one order.
    seats.sort_by_key(|&(_, ((_, id), _))| id);
    let changes = credit::contest(&finished)
        .map(|(both, outcome)| ratings::rate(sql, game, both, outcome))
        .transpose()?;
    for (seat, ((player, id), &score)) in seats {
        let insert = "INSERT INTO results (game_number, seat, player, name, bot, score, won, game, board,
            rating_before, rating_after, guest, category) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)";
        let (before, after) = changes.map(|changes| (changes[seat].before, changes[seat].after)).unzip();
        let (name, bot, won) =
            (player.name.as_str(), player.bot.map(|level| level.get()), result.winners.contains(&seat));
        let guest = if guests.contains(&seat) { player.name.folded() } else { String::new() };
        let table =
            id.as_ref().filter(|_| is_ranked).and_then(|_| credit::score_table(record, ids, seat, online));
        let (board, category) = table.map(|table| (table.preset, table.category)).unzip();
        let category = category.unwrap_or_default();
        sql.execute(
            insert,
            params![
                number,
                seat,
                id.as_ref(),
                name,
                bot,
                score,
                won,
                game,
                board.as_ref(),
                before,
                after,
                guest,
                category
            ],
        )?;
        if board.is_some() {
            scores::raise_best(sql, number, seat)?;
        }
    }
    Ok(())
}

/// Players of a server appear under the names that they have now.
pub(crate) fn summary(sql: &mut dyn Sql, number: i64) -> Result<GameSummary> {
    let seats = "SELECT player, coalesce(players.name, results.name), guest <> '', bot, score, won, rating_before, rating_after
        FROM results LEFT JOIN players ON id = player AND guest = '' AND id NOT LIKE 'local:%'
        WHERE game_number = $1 ORDER BY seat";
    let seats = sql.all(seats, params![number], |row| {
        Ok(SeatResult {
            player: row.take()?,
            name: row.take()?,
            guest: row.take()?,
            bot: row.take()?,
            score: row.take()?,
            won: row.take()?,
            rating: Option::zip(row.take()?, row.take()?)
                .map(|(before, after)| RatingChange { before, after }),
        })
    })?;
    let opening = played_games::opening(sql, number)?;
    let game = "SELECT id, game, preset, online, reason, marks, finished_at, is_void, event FROM games WHERE number = $1";
    let game = sql.first(game, params![number], |row| {
        Ok(GameSummary {
            id: row.take()?,
            game: row.take()?,
            preset: row.take()?,
            online: row.take()?,
            reason: row.take()?,
            marks: row.take()?,
            finished_at: row.take()?,
            seats,
            void: row.take()?,
            event: row.take()?,
            opening,
        })
    })?;
    game.ok_or_else(|| damaged("a result has no game"))
}

/// A record with the names that its summary has.
fn renamed(sql: &mut dyn Sql, number: i64, record: String, summary: &GameSummary) -> Result<String> {
    let names = "SELECT name FROM results WHERE game_number = $1 ORDER BY seat";
    let recorded: Vec<String> = sql.all(names, params![number], Row::take)?;
    if recorded.iter().eq(summary.seats.iter().map(|seat| &seat.name)) {
        return Ok(record);
    }
    let mut record = Record::from_json(&record)?;
    record.players_mut().zip(&summary.seats).for_each(|(player, seat)| player.name = Name::lossy(&seat.name));
    Ok(record.to_json())
}

/// A duplicate's record, with the secret that its event has published.
fn revealed(record: String, secret: Option<String>) -> Result<String> {
    let Some(secret) = secret else { return Ok(record) };
    let mut record = Record::from_json(&record)?;
    // Someone who gave up before the first card had no deal.
    if record.steps.contains(&Step::Deal) {
        record.steps.push(Step::Reveal { secret: secret.parse()? });
    }
    Ok(record.to_json())
}
