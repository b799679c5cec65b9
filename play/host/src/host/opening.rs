//! The ways in which a host comes to be, and what it leaves behind when it is put away.

use std::borrow::Cow;

use parlour_protocol::{Bytes32, GameSummary, PlayerId, TableId, TableStatus};
use parlour_table::{Dealer, Record, RunningTime, Table};

use super::TableHost;
use super::storing::Saved;
use crate::seating::Rematch;
use crate::sequel::Sequel;
use crate::stored::{History, from_json};
use crate::timers::Timers;
use crate::{HostLimits, Now, Occupant, Result, Seating, StoredTable, TablePolicy};

impl TableHost {
    /// Hosts a table whose seating has been stored.
    pub fn new(id: TableId, seating: Seating, limits: HostLimits, now: Now) -> Self {
        let mut host = Self {
            id,
            limits,
            timers: Timers::new(seating.opened_at.unwrap_or(now.running)),
            seating,
            table: None,
            pause: None,
            visitors: Vec::new(),
            bots: Default::default(),
            saved: Saved::default(),
            untold: Default::default(),
            chat: None,
            awaited: None,
            opened_rematch: None,
            is_closed: false,
            now,
            effects: Vec::new(),
        };
        host.note_saved();
        host
    }

    /// Hosts a game at which `player` holds every person's seat.
    pub fn local(id: TableId, table: Table, player: &PlayerId, now: Now) -> Self {
        let seats = table.record().players().map(|seated| {
            let owner = seated.bot.is_none().then(|| player.clone());
            Some(Occupant::new(owner, seated.clone()))
        });
        let seating = Seating {
            status: TableStatus::Playing,
            opened_at: None,
            header: table.record().header.clone(),
            // The table has a dealer of its own.
            secret: Bytes32([0; 32]),
            policy: TablePolicy::local(),
            host: None,
            seats: seats.collect(),
            barred: Vec::new(),
            void: false,
            rematch: Rematch::default(),
            event: None,
            has_move: false,
            talk: Default::default(),
            slow: None,
            opens_like: None,
        };
        Self::new(id, seating, HostLimits::default(), now).with_table(table)
    }

    /// Goes on from what was stored. Everyone is away until they arrive again.
    ///
    /// Hand it [`Input::TimePassed`](crate::Input) first, so that it takes up whatever was due.
    pub fn restore(id: TableId, stored: &StoredTable, limits: HostLimits, now: Now) -> Result<Self> {
        let seating = Seating::from_json(&stored.state)?;
        let History { steps, latest } = History::read(&stored.journal)?;
        let mut host = Self::new(id, seating, limits, now);
        let step_count = steps.len();
        if host.seating.status != TableStatus::Filling {
            let record = Record { steps, ..Record::new(host.seating.header.clone()) };
            let table = match step_count {
                0 => Table::open(record.header, host.dealer(), now.running)?,
                _ => Table::resume(record, host.dealer(), now.running)?,
            };
            host = host.with_table(table);
        }
        host.saved.steps = step_count;
        host.saved.entries = stored.journal.len();
        if let Some(latest) = latest {
            host.timers = latest.timers.map_or_else(|| host.timers_after_move(latest.at), Cow::into_owned);
            if let Some(table) = &mut host.table {
                *table.clocks_mut() = latest.clocks.into_owned();
            }
            // A host may have stored a move since its node last noted the time.
            if let Some(stopped_at) = stored.stopped_at {
                host.skip_downtime(stopped_at.max(latest.at));
            }
        }
        if stored.stopped_at.is_some() {
            host.wait_for_reconnections();
        }
        Ok(host)
    }

    /// Sets up a kept game's table again, so that its players can meet there for a rematch.
    pub fn of_finished(
        id: TableId,
        summary: &GameSummary,
        record: Record,
        sequel: Option<&str>,
        limits: HostLimits,
        now: Now,
    ) -> Result<Self> {
        let sequel = sequel.map_or_else(|| Ok(Sequel::inferred(summary, &record)), from_json)?;
        let last_seen = sequel.noted_at;
        let host = Self::new(id, sequel.into_seating(summary, &record), limits, now);
        let table = Table::resume(record, host.dealer(), now.running)?;
        let mut host = host.with_table(table);
        host.follow_people();
        host.timers
            .seats
            .iter_mut()
            .filter_map(|seat| seat.absence.as_mut())
            .for_each(|absence| absence.since = last_seen);
        Ok(host)
    }

    /// One entry that stands for the whole journal so far.
    pub fn whole_journal(&self) -> String {
        self.progress_since(0)
    }

    pub(super) fn dealer(&self) -> Dealer {
        let secret = self.seating.secret;
        if self.seating.header.duplicate { Dealer::Duplicate { secret } } else { Dealer::Fair { secret } }
    }

    fn with_table(mut self, mut table: Table) -> Self {
        // Each visitor is told the story so far on arrival.
        table.take_events();
        self.table = Some(table);
        self.note_saved();
        self
    }

    fn skip_downtime(&mut self, stopped_at: RunningTime) {
        let downtime = self.now() - stopped_at;
        self.timers.postpone_all(downtime);
        if let Some(table) = &mut self.table {
            table.clocks_mut().postpone(downtime);
        }
        self.saved.has_stale_timers = true;
    }
}
