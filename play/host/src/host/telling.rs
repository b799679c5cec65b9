//! What each visitor is told.

use parlour_game::{Refusal, Seat};
use parlour_protocol::{
    Cast, ClockReading, Event, NextLevel, PhraseArgument, SeatInfo, ServerMessage, TableInfo, TableStatus,
    Update, seat_labels,
};
use parlour_table::{RunningTime, Table};

use super::arrivals::Admission;
use super::{Reply, TableHost, Visitor};
use crate::{Effect, VisitorId};

/// The most events in a first update. The view is whole without them.
const MAX_CATCH_UP: usize = 5000;

/// What visitors are yet to hear.
#[derive(Clone, Debug, Default)]
pub(super) struct Untold {
    /// The table's description has changed.
    pub(super) info: bool,
    /// An update is due, even without events.
    pub(super) update: bool,
    /// The visits of someone whom the host has removed before the start.
    pub(super) removed: Vec<VisitorId>,
    /// When the last slow move was due that has been told to be overdue.
    pub(super) passed_due: Option<RunningTime>,
    /// Whether those who are here know of the rematch.
    has_told_rematch: bool,
}

impl TableHost {
    /// Tells of all that has been stored, and then asks for whatever comes next.
    pub(super) fn tell(&mut self, reply: Reply) {
        let (mut newcomer, mut advice) = (None, None);
        match reply {
            Reply::Admission(admission) => {
                self.effects.push(Effect::Admit(admission.visitor));
                newcomer = Some(admission);
            }
            Reply::Answer { visitor, message: Some(message), .. } => match *message {
                ServerMessage::Accepted { .. } => self.effects.push(Effect::Tell(visitor, message)),
                _ => advice = Some(Effect::Tell(visitor, message)),
            },
            Reply::Answer { .. } | Reply::None => {}
        }
        for visitor in std::mem::take(&mut self.untold.removed) {
            self.send_away(visitor, Refusal::forbidden("removed-by-host"));
        }
        if std::mem::take(&mut self.untold.info) {
            self.tell_info();
        }
        self.tell_updates(newcomer.as_ref());
        let newcomer = newcomer.map(|admission| admission.visitor);
        self.tell_chat(newcomer);
        self.tell_rematch(newcomer);
        self.effects.extend(advice);
        self.ask_bot();
        if self.is_in_outage() {
            return;
        }
        if let Some(why) = self.reason_to_close() {
            self.close(why);
        } else if self.rematch_due_at().is_some_and(|due| due <= self.now()) {
            self.open_rematch();
        }
    }

    fn tell_info(&mut self) {
        if self.visitors.is_empty() {
            return;
        }
        let common = self.describe();
        let mut effects = Vec::new();
        let mut onlookers = Vec::new();
        for visitor in &self.visitors {
            let (yours, host) = (self.seats_of(visitor), self.host() == Some(&visitor.player));
            if yours.is_empty() && !host {
                onlookers.push(visitor.id);
            } else {
                let phrases_only = self.has_phrases_only(!yours.is_empty());
                effects.push(Effect::Tell(
                    visitor.id,
                    ServerMessage::Table(TableInfo { yours, host, phrases_only, ..common.clone() }).into(),
                ));
            }
        }
        self.effects.append(&mut effects);
        if !onlookers.is_empty() {
            self.effects.push(Effect::TellAll(onlookers, ServerMessage::Table(common).into()));
        }
    }

    fn tell_updates(&mut self, newcomer: Option<&Admission>) {
        let is_due = std::mem::take(&mut self.untold.update);
        let Some(events) = self.table.as_mut().map(Table::take_events) else { return };
        let Some(table) = &self.table else { return };
        let mut effects = std::mem::take(&mut self.effects);
        // Spectators all see the same: those who want no phrases, and those who do.
        let mut spectators = [Vec::new(), Vec::new()];
        for visitor in &self.visitors {
            let seats = self.seats_of(visitor);
            let update = match newcomer.filter(|admission| admission.visitor == visitor.id) {
                Some(admission) => self.first_update(table, visitor, &seats, admission),
                None if !is_due && events.is_empty() => continue,
                None if seats.is_empty() => {
                    spectators[usize::from(visitor.wants_phrases)].push(visitor.id);
                    continue;
                }
                None => self.update(table, &seats, events.clone(), visitor.wants_phrases),
            };
            effects.push(Effect::Tell(visitor.id, ServerMessage::Update(update).into()));
        }
        for (visitors, wants_phrases) in spectators.into_iter().zip([false, true]) {
            if !visitors.is_empty() {
                let update = self.update(table, &[], events.clone(), wants_phrases);
                effects.push(Effect::TellAll(visitors, ServerMessage::Update(update).into()));
            }
        }
        self.effects = effects;
    }

    fn tell_rematch(&mut self, newcomer: Option<VisitorId>) {
        let Some(table) = self.seating.rematch.table.clone() else { return };
        let is_news = !std::mem::replace(&mut self.untold.has_told_rematch, true);
        let visitors = self.visitors.iter().map(|visitor| visitor.id);
        let unaware: Vec<_> = visitors.filter(|&visitor| is_news || Some(visitor) == newcomer).collect();
        if !unaware.is_empty() {
            self.effects.push(Effect::TellAll(unaware, ServerMessage::Rematch { table }.into()));
        }
    }

    /// The table as it stands, and what the visitor has not seen.
    fn first_update(
        &self,
        table: &Table,
        visitor: &Visitor,
        seats: &[Seat],
        admission: &Admission,
    ) -> Update {
        let events_since = |steps| table.events_since(steps).unwrap_or_default();
        // What happens before the first step is news to someone who has seen none.
        let mut events = events_since(admission.since.filter(|&steps| steps > 0));
        events.drain(..events.len().saturating_sub(MAX_CATCH_UP));
        let missed = match (admission.since, admission.away_since) {
            (Some(1..), _) => events.len(),
            (Some(steps), _) | (None, Some(steps)) => events_since(Some(steps)).len().min(events.len()),
            (None, None) => 0,
        };
        let missed = (missed > 0 && admission.finds_game && !seats.is_empty()).then_some(missed);
        let seen = admission.since.or(admission.away_since).filter(|_| missed.is_some());
        let view_before = seen.and_then(|steps| self.slow_view_after(steps, seats[0]));
        Update { missed, view_before, ..self.update(table, seats, events, visitor.wants_phrases) }
    }

    fn update(&self, table: &Table, seats: &[Seat], events: Vec<Event>, wants_phrases: bool) -> Update {
        let mut update = table.update(seats, events, self.now());
        let policy = self.seating.policy;
        if policy.bots_move_first && table.bots_on_turn().next().is_some() {
            update.prompts.clear();
        }
        if policy.result_waits_for_end {
            update.result = table.state().result();
        }
        // A game that was set up says nothing of its players' strength.
        if update.result.is_some() && !seats.is_empty() && !self.seating.is_set_up() {
            let bots: Vec<_> = table.record().players().map(|player| player.bot).collect();
            let next_level = |result| NextLevel::after(self.seating.header.game(), &bots, &result);
            update.next_level = table.state().result().and_then(next_level).map(Box::new);
        }
        let open_prompt = update.prompts.first().and_then(|prompt| self.timers.of(prompt.seat).prompt);
        update.turn_time = open_prompt.map(|prompt| ClockReading {
            millis: self.limits.turn.saturating_sub(prompt.waited.elapsed(self.now())).as_millis() as u64,
            running: prompt.waited.is_running(),
        });
        if self.pause.is_some() {
            let readings = update.clocks.iter_mut().flatten().chain(&mut update.turn_time);
            readings.for_each(|reading| reading.running = false);
        }
        if wants_phrases && !update.events.is_empty() {
            let cast = Cast { game: self.seating.header.game(), seats: &self.describe_seats(), yours: seats };
            update.phrases = update.events.iter().map(|event| cast.phrase(event)).collect();
        }
        update
    }

    /// The table as a spectator sees it.
    fn describe(&self) -> TableInfo {
        let (seating, header) = (&self.seating, &self.seating.header);
        let has_turn_limit = seating.policy.limits_turns && seating.status != TableStatus::Over;
        TableInfo {
            id: self.id.clone(),
            game: header.game(),
            preset: header.preset.clone(),
            rules: header.rules.values(),
            rounds: header.rounds,
            clock: header.clock,
            hints: seating.policy.hints,
            rated: seating.policy.rated,
            marks: self.table.iter().flat_map(|table| table.record().marks()).collect(),
            status: seating.status,
            seats: self.describe_seats(),
            yours: Vec::new(),
            host: false,
            spectators: self.spectators(),
            has_room: self.has_room(),
            absence: seating.policy.absence,
            void: seating.void,
            event: seating.event.clone(),
            days: seating.policy.days,
            due_millis: self.due_at().map(|due| due.since(self.now()).as_millis() as u64),
            phrases_only: self.has_phrases_only(false),
            may_offer: self.allowed_offers(),
            offer: self.open_offer(),
            takebacks: Some(seating.talk.takebacks).filter(|&count| count > 0),
            opens_like: seating.opens_like.clone(),
            turn_limit: has_turn_limit.then_some(self.limits.turn.as_secs()),
        }
    }

    fn describe_seats(&self) -> Vec<SeatInfo> {
        let players = self.seating.seats.iter().map(|seat| seat.as_ref().map(|occupant| &occupant.player));
        seat_labels(players)
            .into_iter()
            .enumerate()
            .map(|(seat, label)| self.describe_seat(seat, label))
            .collect()
    }

    fn describe_seat(&self, seat: Seat, label: PhraseArgument) -> SeatInfo {
        let player = self.seating.occupant(seat).map(|occupant| occupant.player.clone());
        let is_bot = player.as_ref().is_some_and(|player| player.bot.is_some());
        let has_left = self.table.as_ref().is_some_and(|table| table.state().departure(seat).is_some());
        let is_in = self.is_in(seat);
        let absence = self.timers.of(seat).absence.filter(|_| is_in);
        let grace_ends = self.grace_ends(seat).filter(|_| self.pause.is_none());
        SeatInfo {
            player,
            label,
            connected: is_bot || self.seating.owner(seat).is_some_and(|owner| self.is_here(owner)),
            left: has_left || (self.seating.status == TableStatus::Playing && !is_in),
            wants_rematch: self.seating.rematch.offers.contains(&seat),
            away_millis: absence.map(|absence| self.now().since(absence.since).as_millis() as u64),
            grace_millis: grace_ends.map(|end| end.since(self.now()).as_millis() as u64),
            overdue: self.is_overdue(seat),
            stand_in: is_in && self.has_stand_in(seat),
            sitting_out: is_in && self.is_sitting_out(seat),
            invited: self.seating.occupant(seat).is_some_and(|occupant| occupant.invited),
            allows_chat: self.seating.talk.chatty.contains(&seat),
        }
    }
}
