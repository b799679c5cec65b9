//! All that is stored of an event.

use parlour_any::{AnyRules, GameKind};
use parlour_game::Refusal;
use parlour_host::TablePolicy;
use parlour_protocol::{
    BoardInfo, Bytes32, EventFormat, EventId, EventPlan, EventStatus, Name, Person, PlayerId, TableId,
    Timestamp, checked_title,
};
use parlour_table::Header;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::duplicate::{self, Attempt};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) name: Name,
    pub(crate) player: Option<PlayerId>,
    pub(crate) at_real_board: bool,
    pub(crate) withdrawal: Option<Withdrawal>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) attempt: Option<Attempt>,
}

/// Whose decision it was. Only the director can undo their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Withdrawal {
    Own,
    Directors,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Round {
    /// The event's, with any opening chosen.
    pub(crate) rules: AnyRules,
    pub(crate) boards: Vec<BoardInfo>,
}

/// A table that an event wants.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub table: TableId,
    pub header: Header,
    pub people: Vec<Person>,
    pub policy: TablePolicy,
    /// A duplicate's. Any other table gets a fresh one.
    pub secret: Option<Bytes32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Open(Box<Opening>),
    /// The table has no part in the event any more.
    Close(TableId),
    /// The same, but the whole change is to be refused if anyone has moved there.
    CloseUnplayed(TableId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClubEvent {
    version: u32,
    pub id: EventId,
    pub title: String,
    pub format: EventFormat,
    pub status: EventStatus,
    /// None for a daily challenge, and once the director has deleted their data.
    pub director: Option<PlayerId>,
    pub starts_at: Timestamp,
    pub closes_at: Option<Timestamp>,
    /// The date of a daily challenge.
    pub day: Option<String>,
    pub season: Option<String>,
    /// That of its games, without players.
    pub(crate) header: Header,
    pub(crate) rated: bool,
    /// For each move of a slow tournament.
    #[serde(default)]
    pub(crate) days: Option<u32>,
    /// Of a Swiss.
    pub(crate) planned_rounds: Option<usize>,
    pub(crate) is_locked: bool,
    /// A duplicate's luck follows from it, and a tournament's lots.
    pub(crate) secret: Bytes32,
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) rounds: Vec<Round>,
    #[serde(skip)]
    pub(crate) effects: Vec<Effect>,
}

impl ClubEvent {
    pub const MAX_ROUNDS: usize = 40;
    pub const MAX_SWISS_ENTRANTS: usize = 256;
    pub const MAX_DUPLICATE_ENTRANTS: usize = 1000;
    pub const MAX_DUPLICATE_ROUNDS: u32 = 100;

    /// `secret` must be fresh randomness.
    pub fn new(
        id: EventId,
        plan: EventPlan,
        director: Option<PlayerId>,
        secret: Bytes32,
        now: Timestamp,
    ) -> Result<Self> {
        let (game, format) = (plan.game, plan.format);
        let is_duplicate = format == EventFormat::Duplicate;
        if !EventFormat::of(game).contains(&format) {
            return Err(Refusal::new("event-format-unsuited"));
        }
        let most_rounds = match format {
            EventFormat::Swiss => Self::MAX_ROUNDS as u32,
            EventFormat::Duplicate if game.has_rounds() => Self::MAX_DUPLICATE_ROUNDS,
            _ if plan.rounds.is_some() => return Err(Refusal::new("event-rounds-fixed")),
            _ => 0,
        };
        if plan.rounds.is_some_and(|rounds| !(1..=most_rounds).contains(&rounds)) {
            return Err(Refusal::new("rounds-range").with("max", most_rounds));
        }
        if plan
            .closes_at
            .is_some_and(|closes_at| !is_duplicate || closes_at <= plan.starts_at.unwrap_or(now).max(now))
        {
            return Err(Refusal::new("event-closing-time"));
        }
        let preset = plan
            .preset
            .map_or_else(|| Ok(AnyRules::default_for(game)), |name| AnyRules::preset(game, &name))?;
        let mut header = Header { clock: plan.clock, ..Header::new(preset.with(&plan.rules)?, Vec::new()) };
        if is_duplicate {
            header = duplicate::header(header, plan.rounds)?;
        }
        header.check()?;
        TablePolicy::check_days(plan.days, &header)?;
        Ok(Self {
            version: VERSION,
            id,
            title: checked_title(&plan.title.unwrap_or_default())?,
            format,
            status: EventStatus::Waiting,
            director,
            starts_at: plan.starts_at.unwrap_or(now),
            closes_at: plan.closes_at,
            day: None,
            season: None,
            header,
            rated: !is_duplicate && plan.rated != Some(false),
            days: plan.days,
            planned_rounds: plan.rounds.filter(|_| !is_duplicate).map(|rounds| rounds as usize),
            is_locked: false,
            secret,
            entrants: Vec::new(),
            rounds: Vec::new(),
            effects: Vec::new(),
        })
    }

    pub fn from_json(json: &str) -> Result<Self> {
        // The parser's own words may quote the secret.
        let event = serde_json::from_str(json).ok().filter(|event: &Self| event.version <= VERSION);
        event.ok_or_else(|| Refusal::try_again("store-damaged").with("cause", "an event can't be read"))
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an event has only text keys")
    }

    pub fn game(&self) -> GameKind {
        self.header.game()
    }

    pub fn rules(&self) -> &AnyRules {
        &self.header.rules
    }

    /// What the changes since this was last called ask for.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Ends the event. Games that are unfinished have no result.
    pub fn close(&mut self) -> Result<()> {
        let tables: Vec<_> = self.tables_mut().filter_map(Option::take).collect();
        self.effects.extend(tables.into_iter().map(Effect::Close));
        self.status = EventStatus::Closed;
        Ok(())
    }

    /// Every place where it may note a table.
    pub(crate) fn tables_mut(&mut self) -> impl Iterator<Item = &mut Option<TableId>> {
        let of_boards =
            self.rounds.iter_mut().flat_map(|round| &mut round.boards).map(|board| &mut board.table);
        of_boards
            .chain(self.entrants.iter_mut().filter_map(|entrant| Some(&mut entrant.attempt.as_mut()?.table)))
    }

    /// Whether it is closed and has no result, so that there is nothing to keep.
    pub fn came_to_nothing(&self) -> bool {
        let has_result = self.boards().any(|board| board.result.is_some());
        self.status == EventStatus::Closed && !has_result && self.games().next().is_none()
    }

    pub(crate) fn boards(&self) -> impl Iterator<Item = &BoardInfo> {
        self.rounds.iter().flat_map(|round| &round.boards)
    }

    pub(crate) fn check_open(&self) -> Result<()> {
        if self.status == EventStatus::Closed { Err(Refusal::conflict("event-closed")) } else { Ok(()) }
    }

    pub(crate) fn check_tournament(&self) -> Result<()> {
        if self.format == EventFormat::Duplicate {
            Err(Refusal::new("event-not-a-tournament"))
        } else {
            Ok(())
        }
    }

    /// Asks for a table for these entrants, unless one of them plays at a real board.
    pub(crate) fn open_table(
        &mut self,
        entrants: &[usize],
        rules: AnyRules,
        new_id: &mut dyn FnMut() -> TableId,
    ) -> Option<TableId> {
        let person = |&entrant: &usize| {
            let Entrant { name, player, at_real_board, .. } = &self.entrants[entrant];
            Some(Person { id: player.clone().filter(|_| !at_real_board)?, name: name.clone() })
        };
        let people = entrants.iter().map(person).collect::<Option<_>>()?;
        let (table, header) = (new_id(), Header { rules, ..self.header.clone() });
        let secret = header.duplicate.then_some(self.secret);
        let policy =
            if header.duplicate { TablePolicy::duplicate() } else { TablePolicy::tournament(self.rated) };
        self.effects.push(Effect::Open(Box::new(Opening {
            table: table.clone(),
            header,
            people,
            policy: policy.with_days(self.days),
            secret,
        })));
        Some(table)
    }
}
