//! What an organiser does. Each act is logged in its own transaction.

use parlour_any::GameKind;
use parlour_game::Refusal;
use parlour_host::Seating;
use parlour_protocol::{EventId, GameId, Name, OrganiserAct, Person, PlayerId, checked_title};
use parlour_table::RunningTime;

use crate::sql::{Row, Sql, params};
use crate::{
    Pending, Result, Store, club, events, evictions, members, merging, notices, played_games, players,
    scores, tables,
};

/// An act, and what it takes.
#[derive(Clone, Debug)]
pub struct Organising {
    pub organiser: PlayerId,
    pub act: OrganiserAct,
    /// The id of a token that nobody has yet, for someone who is to be given their identity back.
    pub fresh_player: PlayerId,
    pub now: RunningTime,
}

/// What the log says of an act.
struct Done {
    act: &'static str,
    member: Option<PlayerId>,
    detail: String,
}

impl Done {
    fn to(member: PlayerId, act: &'static str, detail: impl ToString) -> Self {
        Self { act, member: Some(member), detail: detail.to_string() }
    }
}

impl Store {
    pub fn organise(&self, Organising { organiser, act, fresh_player, now }: Organising) -> Pending<()> {
        self.write(move |sql| {
            if !members::is_organiser(sql, &organiser)? {
                return Err(Refusal::forbidden("not-an-organiser"));
            }
            if let OrganiserAct::Bar { member, .. }
            | OrganiserAct::Merge { member, .. }
            | OrganiserAct::Restore { member } = &act
                && *member == organiser
            {
                return Err(Refusal::conflict("not-to-oneself"));
            }
            let Done { act, member, detail } = carry_out(sql, act, fresh_player, now)?;
            club::log(sql, Some(&organiser), act, member.as_ref(), &detail)
        })
    }
}

fn carry_out(sql: &mut dyn Sql, act: OrganiserAct, fresh_player: PlayerId, now: RunningTime) -> Result<Done> {
    Ok(match act {
        OrganiserAct::NameClub { name } => {
            let name = checked_title(&name)?;
            sql.execute("UPDATE club SET name = $1", params![&name])?;
            Done { act: "name-club", member: None, detail: name }
        }
        OrganiserAct::Appoint { member, is_organiser } => {
            members::known(sql, &member)?;
            let appoint = "UPDATE players SET is_organiser = $2, is_barred = is_barred * (1 - CAST($2 AS BIGINT)) WHERE id = $1";
            sql.execute(appoint, params![&member, is_organiser])?;
            Done::to(member, if is_organiser { "appoint" } else { "dismiss" }, "")
        }
        OrganiserAct::Rename { member, name } => {
            let before = members::known(sql, &member)?.name;
            players::save(sql, &Person { id: member.clone(), name: name.parse()? })?;
            Done::to(member, "rename", before)
        }
        OrganiserAct::Merge { member, into } => {
            let (name, _) = (members::known(sql, &member)?.name, members::known(sql, &into)?);
            if member == into {
                return Err(Refusal::conflict("not-to-oneself"));
            }
            merging::merge(sql, &member, &into, now)?;
            Done::to(into, "merge", name)
        }
        OrganiserAct::Bar { member, is_barred } => {
            bar(sql, &member, is_barred)?;
            Done::to(member, if is_barred { "bar" } else { "unbar" }, "")
        }
        OrganiserAct::Tie { member, name } => {
            let name: Name = name.parse()?;
            tie(sql, &member, &name)?;
            played_games::note_new_names(sql, &member)?;
            Done::to(member, "tie", name)
        }
        OrganiserAct::Restore { member } => {
            members::known(sql, &member)?;
            let copy = "INSERT INTO players (id, name, created_at, is_organiser, is_barred)
                SELECT $2, name, created_at, is_organiser, is_barred FROM players WHERE id = $1";
            sql.execute(copy, params![&member, &fresh_player])?;
            merging::merge(sql, &member, &fresh_player, now)?;
            Done::to(fresh_player, "restore", "")
        }
        OrganiserAct::Void { game } => void(sql, &game)?,
        OrganiserAct::CloseTable { member, handle } => {
            let game = close_table(sql, &member, &handle)?;
            Done::to(member, "close-table", game)
        }
        OrganiserAct::SetSeason { event, season } => {
            let season = Some(checked_title(&season)?).filter(|season| !season.is_empty());
            let act = if season.is_some() { "add-to-season" } else { "take-from-season" };
            let changed = events::change(sql, &event, |_, event| {
                event.season = season;
                Ok(())
            })?;
            Done { act, member: None, detail: changed.event.title }
        }
    })
}

/// A barred member is paired no more.
fn bar(sql: &mut dyn Sql, member: &PlayerId, is_barred: bool) -> Result<()> {
    members::known(sql, member)?;
    let open =
        "SELECT id FROM entries JOIN events ON id = event WHERE player = $1 AND is_closed = 0 ORDER BY id";
    for event in sql.all(open, params![member], Row::take)?.iter().filter(|_| is_barred) {
        events::change(sql, event, |_, event| event.leave(member))?;
    }
    let bar = "UPDATE players SET is_barred = $2, is_organiser = is_organiser * (1 - CAST($2 AS BIGINT)) WHERE id = $1";
    sql.execute(bar, params![member, is_barred]).map(drop)
}

fn tie(sql: &mut dyn Sql, member: &PlayerId, name: &Name) -> Result<()> {
    members::known(sql, member)?;
    let mut is_found = false;
    for event in sql.all("SELECT id FROM events WHERE has_untied_names = 1 ORDER BY id", &[], Row::take)? {
        events::change(sql, &event, |sql, event| {
            let Some(games) = event.tie(name, member) else { return Ok(()) };
            is_found = true;
            let claim = "UPDATE results SET player = $1 WHERE seat = $3 AND game_number IN (SELECT number FROM games WHERE id = $2)";
            games
                .into_iter()
                .try_for_each(|(game, seat)| sql.execute(claim, params![member, game, seat]).map(drop))
        })?;
    }
    if is_found { Ok(()) } else { Err(Refusal::missing("no-such-real-board-name").with("name", name)) }
}

/// The game stays in its players' history, and counts for no table, rating or event.
fn void(sql: &mut dyn Sql, id: &GameId) -> Result<Done> {
    let game = "SELECT number, id, event, game FROM games WHERE (id = $1 OR number = $2) AND online = 1 AND is_void = 0";
    let mut row =
        sql.query(game, params![id, id.public_number()])?.pop().ok_or(Refusal::missing("no-such-game"))?;
    let (number, key, event, game): (i64, GameId, Option<EventId>, GameKind) =
        (row.take()?, row.take()?, row.take()?, row.take()?);
    if let Some(event) = event {
        events::change(sql, &event, |_, event| {
            event.note_void_game(&key);
            Ok(())
        })?;
    }
    let give_back = "UPDATE ratings SET games = games - 1, rating = rating - (SELECT sum(rating_after - rating_before) FROM results
            WHERE game_number = $1 AND results.player = ratings.player)
        WHERE game = $2 AND player IN (SELECT player FROM results WHERE game_number = $1 AND rating_after IS NOT NULL)";
    sql.execute(give_back, params![number, game])?;
    sql.execute("DELETE FROM ratings WHERE game = $1 AND games <= 0", params![game])?;
    sql.execute(
        "UPDATE results SET board = NULL, rating_before = NULL, rating_after = NULL WHERE game_number = $1",
        params![number],
    )?;
    sql.execute("UPDATE games SET is_void = 1 WHERE number = $1", params![number])?;
    sql.execute("UPDATE othello_games SET is_listed = 0 WHERE game_number = $1", params![number])?;
    scores::replace_bests(sql, number)?;
    let first =
        "SELECT player FROM results WHERE game_number = $1 AND player IS NOT NULL ORDER BY seat LIMIT 1";
    Ok(Done { act: "void", member: sql.first(first, params![number], Row::take)?, detail: game.to_string() })
}

fn close_table(sql: &mut dyn Sql, member: &PlayerId, handle: &str) -> Result<GameKind> {
    let own =
        tables::tables_of(sql, member)?.into_iter().find(|(table, _)| members::handle_of(table) == handle);
    let (table, state) = own.ok_or(Refusal::missing("no-such-table"))?;
    let summary = Seating::from_json(&state)?.summary(table.clone(), member);
    if let Some(event) = &summary.event {
        events::change(sql, event, |_, event| {
            event.note_closed_table(&table);
            Ok(())
        })?;
    }
    let seated = evictions::close(sql, &table)?;
    notices::raise(sql, seated).map(|()| summary.game)
}
