//! The same people play again, once all who are still about have asked.

use std::time::Duration;

use parlour_any::AnyRules;
use parlour_game::{Refusal, Seat};
use parlour_protocol::{PlayerId, ServerMessage, TableId};
use parlour_table::{Header, RunningTime};

use super::TableHost;
use crate::new_table::check_seats;
use crate::{Effect, NewTable, Occupant, Result};

/// A rematch does not go ahead without someone who has been gone for less than this, or the grace period.
const BLIP: Duration = Duration::from_secs(15);
/// An offer lapses once whoever made it has been away for this long.
const OFFER_LASTS: Duration = Duration::from_secs(10 * 60);

impl TableHost {
    pub(super) fn offer_rematch(&mut self, seats: &[Seat]) -> Result<Option<ServerMessage>> {
        if !self.is_over() {
            return Err(Refusal::conflict("game-unfinished"));
        }
        if self.seating.policy.is_arranged {
            return Err(Refusal::forbidden("no-rematch-in-event"));
        }
        if let Some(table) = self.seating.rematch.table.clone() {
            return Ok(Some(ServerMessage::Rematch { table }));
        }
        if seats.iter().any(|&seat| self.is_barred(seat)) {
            return Err(Refusal::forbidden("removed-by-host"));
        }
        let offers = &mut self.change_seating().rematch.offers;
        offers.retain(|seat| !seats.contains(seat));
        offers.extend(seats);
        Ok(None)
    }

    pub(super) fn follow_rematch_offers(&mut self) {
        if self.opened_rematch.is_some() && self.seating.rematch.table.is_none() {
            self.change_seating().rematch.table = self.opened_rematch.clone();
        }
        let has_lapsed =
            |seat: &Seat| self.gone_since(*seat).is_some_and(|since| since + OFFER_LASTS <= self.now());
        let lapsed: Vec<Seat> = self.seating.rematch.offers.iter().copied().filter(has_lapsed).collect();
        if !lapsed.is_empty() && self.seating.rematch.table.is_none() {
            self.change_seating().rematch.offers.retain(|seat| !lapsed.contains(seat));
        }
    }

    /// When the rematch opens, if everyone who is here has asked for it.
    pub(super) fn rematch_due_at(&self) -> Option<RunningTime> {
        let rematch = &self.seating.rematch;
        if rematch.offers.is_empty() || rematch.table.is_some() || self.visitors.is_empty() {
            return None;
        }
        let everyone = self.seating.people(|seat| !self.is_barred(seat));
        if self.seating.people(|seat| rematch.offers.contains(&seat)).len() < everyone.len().min(2) {
            return None;
        }
        let mut undecided = self
            .seating
            .owners()
            .filter(|(seat, _)| !rematch.offers.contains(seat) && !self.is_barred(*seat));
        let blip = BLIP.min(self.limits.grace);
        undecided
            .try_fold(self.timers.active_at, |due, (seat, _)| Some(due.max(self.gone_since(seat)? + blip)))
    }

    pub(super) fn open_rematch(&mut self) {
        self.effects.push(Effect::OpenRematch(self.rematch_table().into()));
    }

    /// If it could not be opened, everyone must ask again.
    pub(super) fn on_rematch_opened(&mut self, table: Result<TableId>) {
        let refusal = match table {
            Ok(table) => {
                self.opened_rematch = Some(table);
                return;
            }
            Err(refusal) => refusal,
        };
        let offers = std::mem::take(&mut self.change_seating().rematch.offers);
        for person in self.seating.people(|seat| offers.contains(&seat)) {
            let reject = |visitor| Effect::Reject { visitor, refusal: refusal.clone(), request: "rematch" };
            self.effects.extend(self.visits_of(&person.id).into_iter().map(reject));
        }
    }

    /// The same game again for the bots and those who asked, each a seat further on.
    fn rematch_table(&self) -> NewTable {
        let old = &self.seating;
        let game = old.header.game();
        let plays = |&(seat, occupant): &(Seat, &Occupant)| {
            occupant.player.bot.is_some() || old.rematch.offers.contains(&seat)
        };
        let mut occupants: Vec<_> =
            old.seats.iter().flatten().enumerate().filter(plays).map(|(_, occupant)| occupant).collect();
        // More may have come and gone than can sit at once. Bots make room first.
        while occupants.len() > *game.seats().end() {
            let last_bot = occupants.iter().rposition(|occupant| occupant.player.bot.is_some());
            occupants.remove(last_bot.unwrap_or(occupants.len() - 1));
        }
        occupants.rotate_left(1);
        let mut seats: Vec<_> = occupants.iter().map(|&occupant| Some(occupant.clone())).collect();
        while check_seats(game, seats.len()).is_err() {
            seats.push(None);
        }
        let people: Vec<&PlayerId> = occupants.iter().filter_map(|occupant| occupant.owner()).collect();
        let host = old.host.as_ref().filter(|host| people.contains(host)).or(people.first().copied());
        // A preset may leave something, such as the opening, to be chosen anew.
        let preset = old.header.preset.as_ref().and_then(|name| AnyRules::preset(game, name).ok());
        let rules = preset.unwrap_or_else(|| old.header.rules.clone());
        NewTable {
            header: Header { rules, players: Vec::new(), started: None, ..old.header.clone() },
            policy: old.policy,
            host: host.filter(|_| old.policy.has_host).cloned(),
            seats,
            opens_like: old.opens_like.clone(),
            barred: old.barred.clone(),
            event: None,
        }
    }

    fn is_barred(&self, seat: Seat) -> bool {
        self.seating.owner(seat).is_some_and(|owner| self.seating.barred.contains(owner))
    }

    fn gone_since(&self, seat: Seat) -> Option<RunningTime> {
        self.timers.of(seat).absence.map(|absence| absence.since)
    }
}
