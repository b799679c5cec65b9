//! Who is in a room, and what each of them is told.

use axum::extract::ws::Utf8Bytes;
use parlour_game::Seat;
use parlour_protocol::{Event, Reason, SeatInfo, ServerMessage, TableInfo, TableStatus};
use tokio::sync::mpsc::{self, error::TrySendError};
use tokio::task::JoinSet;

use super::door::{Outgoing, VisitorId};
use super::{Room, Sitter};
use crate::identity::Guest;
use crate::wire::encode;

/// The most events in a first update. The view is whole without them.
const MAX_CATCH_UP: usize = 5000;

/// One socket in a room. A player may have several.
pub(super) struct Visitor {
    pub(super) id: VisitorId,
    pub(super) guest: Guest,
    /// Otherwise it only watches, even if the guest has a seat.
    pub(super) sits: bool,
    pub(super) outbox: mpsc::Sender<Outgoing>,
    pub(super) wants_rematch: bool,
    /// Hints on their way, which stop when the visitor goes.
    pub(super) questions: Option<JoinSet<()>>,
    pub(super) is_lost: bool,
}

impl Visitor {
    pub(super) fn plays_as(&self, player: &str) -> bool {
        self.sits && self.guest.id == player
    }
}

impl Room {
    pub(super) fn seats_of(&self, visitor: &Visitor) -> Vec<Seat> {
        if visitor.sits { self.seating.seats_of(&visitor.guest.id) } else { Vec::new() }
    }

    pub(super) fn is_connected(&self, player: &str) -> bool {
        self.visitors.iter().any(|visitor| visitor.plays_as(player))
    }

    pub(super) fn tell(&mut self, visitor: VisitorId, message: &ServerMessage) {
        if let Some(index) = self.visitors.iter().position(|other| other.id == visitor) {
            self.deliver(index, encode(message));
        }
    }

    /// A visitor who has missed a message must get no later one.
    pub(super) fn deliver(&mut self, index: usize, text: Utf8Bytes) {
        let visitor = &mut self.visitors[index];
        if !visitor.is_lost
            && let Err(failure) = visitor.outbox.try_send(Outgoing::Message(text))
        {
            visitor.is_lost = true;
            self.app.metrics.slow_readers.inc_by(matches!(failure, TrySendError::Full(_)).into());
        }
    }

    pub(super) fn dismiss(&mut self, goes: impl Fn(&Visitor) -> bool) {
        let before = self.visitors.len();
        self.visitors.retain(|visitor| !goes(visitor));
        self.changed |= self.visitors.len() != before;
    }

    pub(super) fn send_away(&mut self, goes: impl Fn(&Visitor) -> bool, last: &ServerMessage) {
        let last = encode(last);
        for visitor in self.visitors.iter().filter(|visitor| goes(visitor)) {
            let _ = visitor.outbox.try_send(Outgoing::Last(last.clone()));
        }
        self.dismiss(goes);
    }

    /// Describes the table again, if anything about it has changed.
    pub(super) fn tell_changes(&mut self) {
        self.dismiss(|visitor| visitor.is_lost);
        self.watch_people();
        if !std::mem::take(&mut self.changed) || self.visitors.is_empty() {
            return;
        }
        let (common, host) = (self.describe(), self.host().map(str::to_owned));
        for index in 0..self.visitors.len() {
            let visitor = &self.visitors[index];
            let (yours, host) = (self.seats_of(visitor), host.as_ref() == Some(&visitor.guest.id));
            self.deliver(index, encode(&ServerMessage::Table(TableInfo { yours, host, ..common.clone() })));
        }
    }

    /// Tells of what has just been stored. Without events there is an update only if `always`, or at the start.
    pub(super) fn tell_news(&mut self, always: bool) {
        let always = always || self.changed;
        self.tell_changes();
        let Some(table) = &mut self.table else { return };
        let events = table.take_events();
        if always || !events.is_empty() {
            self.tell_events(&events, None);
        }
    }

    pub(super) fn tell_events(&mut self, events: &[Event], except: Option<VisitorId>) {
        let mut for_spectators = None;
        for index in 0..self.visitors.len() {
            if Some(self.visitors[index].id) == except {
                continue;
            }
            let seats = self.seats_of(&self.visitors[index]);
            let update = || self.update(&seats, events.to_vec());
            if let Some(text) =
                if seats.is_empty() { for_spectators.get_or_insert_with(update).clone() } else { update() }
            {
                self.deliver(index, text);
            }
        }
    }

    /// Gives the newest visitor the table as it stands, and what they have missed.
    pub(super) fn tell_newcomer(&mut self, id: VisitorId, since: Option<usize>) {
        self.changed = true;
        self.tell_changes();
        let (Some(table), Some(index)) = (&self.table, self.visitors.iter().position(|other| other.id == id))
        else {
            return;
        };
        let is_current = since.is_some_and(|steps| steps > 0 && steps == table.record().steps.len());
        let mut events = if is_current {
            Vec::new()
        } else {
            table.events_since(since.filter(|&steps| steps > 0)).unwrap_or_default()
        };
        events.drain(..events.len().saturating_sub(MAX_CATCH_UP));
        if let Some(text) = self.update(&self.seats_of(&self.visitors[index]), events) {
            self.deliver(index, text);
        }
    }

    fn update(&self, seats: &[Seat], events: Vec<Event>) -> Option<Utf8Bytes> {
        Some(encode(&ServerMessage::Update(self.table.as_ref()?.update(seats, events, self.app.now()))))
    }

    /// The table as a spectator sees it.
    fn describe(&self) -> TableInfo {
        let (seating, header) = (&self.seating, &self.seating.header);
        let seats =
            seating.seats.iter().enumerate().map(|(seat, sitter)| self.describe_seat(seat, sitter.as_ref()));
        TableInfo {
            id: self.lease.table.clone(),
            game: header.game(),
            preset: header.preset.clone(),
            rules: header.rules.values(),
            rounds: header.rounds,
            clock: header.clock,
            hints: seating.hints,
            rated: seating.rated,
            marks: self.table.iter().flat_map(|table| table.record().marks()).collect(),
            status: seating.status,
            seats: seats.collect(),
            yours: Vec::new(),
            host: false,
            spectators: self.spectators(),
            turn_limit: self.turn_limit().map(|millis| millis / 1000),
        }
    }

    pub(super) fn spectators(&self) -> usize {
        self.visitors.iter().filter(|visitor| self.seats_of(visitor).is_empty()).count()
    }

    fn describe_seat(&self, seat: Seat, sitter: Option<&Sitter>) -> SeatInfo {
        let id = sitter.filter(|sitter| !sitter.moved).and_then(|sitter| sitter.id.as_deref());
        let departure: Option<Reason> = self.table.as_ref().and_then(|table| table.state().departure(seat));
        let is_out = self.seating.status == TableStatus::Playing && !self.is_in(seat);
        let forfeits_at = id.filter(|_| !is_out).and_then(|id| self.forfeits_at(id));
        SeatInfo {
            player: sitter.map(|sitter| sitter.player.clone()),
            connected: id
                .map_or(sitter.is_some_and(|sitter| sitter.player.bot.is_some()), |id| self.is_connected(id)),
            left: is_out || departure.is_some(),
            wants_rematch: id.is_some_and(|id| self.wants_rematch(id)),
            grace_millis: forfeits_at.map(|moment| moment.saturating_sub(self.app.now())),
        }
    }
}
