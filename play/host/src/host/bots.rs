//! When a bot moves, and when it goes home.

use parlour_game::Seat;
use parlour_protocol::Reason;
use parlour_table::Step;

use super::TableHost;
use crate::{BotTurn, Effect, Result};

/// One bot thinks at a time.
#[derive(Clone, Debug, Default)]
pub(super) struct BotSearches {
    started: u64,
    /// The prompt that the latest search is to answer, until it has.
    open: Option<BotSearch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct BotSearch {
    seat: Seat,
    prompt: u32,
}

impl BotSearches {
    pub(super) fn is_searching(&self) -> bool {
        self.open.is_some()
    }

    /// Any answer that still comes is ignored.
    pub(super) fn cancel(&mut self) {
        self.open = None;
    }
}

impl TableHost {
    /// Sets a bot thinking, if one is asked and anyone is there to see it, or the game is slow or only needs finishing.
    pub(super) fn ask_bot(&mut self) {
        let Some(table) = &self.table else { return };
        let is_wanted = |search: &BotSearch| {
            table.prompt_number(search.seat) == search.prompt
                && table.bots_on_turn().any(|(seat, ..)| seat == search.seat)
        };
        self.bots.open = self.bots.open.filter(is_wanted);
        if self.bots.is_searching()
            || self.is_in_outage()
            || (self.visitors.is_empty() && !self.is_deserted() && self.seating.policy.days.is_none())
        {
            return;
        }
        let Some((seat, level, seed)) = table.bots_on_turn().next() else { return };
        self.bots.started += 1;
        self.bots.open = Some(BotSearch { seat, prompt: table.prompt_number(seat) });
        let turn = BotTurn {
            number: self.bots.started,
            seat,
            level,
            seed,
            rules: table.record().header.rules.clone(),
            view: table.state().game().view(Some(seat)),
            set_up_by: self.seating.host.clone().filter(|_| self.seating.is_set_up()),
            opens_like: self.seating.opens_like.clone(),
        };
        self.effects.push(Effect::AskBot(turn.into()));
    }

    pub(super) fn on_bot_move(&mut self, number: u64, action: Result<String>) {
        let now = self.now();
        let is_latest = number == self.bots.started;
        let Some(BotSearch { seat, prompt }) = self.bots.open.take_if(|_| is_latest) else { return };
        let Some(table) = self.table.as_mut().filter(|table| table.state().bot_level(seat).is_some()) else {
            return;
        };
        if action.and_then(|action| table.act(seat, prompt, &action, now)).is_ok() {
            return;
        }
        // No fault of an engine may stall a table.
        let first_legal = table.state().game().legal(seat).into_iter().next().unwrap_or_default();
        if table.act(seat, prompt, &first_legal, now).is_err() {
            // The record is full. The search stays open, so that the bot is not asked again and again.
            self.bots.open = Some(BotSearch { seat, prompt });
        }
    }

    /// Bots don't play round after round once the last person is out.
    pub(super) fn send_bots_home(&mut self) {
        if !self.seating.header.game().has_rounds() || !self.is_deserted() {
            return;
        }
        self.dismiss_resting_bots(self.last_departure());
    }

    /// The bots get up before the last person does, so that no round starts for them alone.
    pub(super) fn send_bots_home_ahead_of(&mut self, leaver: Seat) {
        let is_resting = self.table.as_ref().is_some_and(|table| table.state().game().is_resting(leaver));
        let is_last = self.owners_in().map(|(seat, _)| seat).eq([leaver]);
        if is_resting && is_last {
            self.dismiss_resting_bots(Reason::Finished);
        }
    }

    /// Whether people have played here, and all of them are out.
    fn is_deserted(&self) -> bool {
        self.seating.owners().next().is_some() && self.owners_in().next().is_none()
    }

    /// Why the last person is out, which is then why the game ends.
    fn last_departure(&self) -> Reason {
        let Some(table) = &self.table else { return Reason::Finished };
        let last_seat = table.record().steps.iter().rev().find_map(|step| match *step {
            Step::Act { seat, .. } | Step::Leave { seat, .. } => self.seating.owner(seat).map(|_| seat),
            _ => None,
        });
        // Someone who is out without having left has played to their last chip.
        last_seat.and_then(|seat| table.state().departure(seat)).unwrap_or(Reason::Finished)
    }

    fn dismiss_resting_bots(&mut self, reason: Reason) {
        let now = self.now();
        let Some(table) = &mut self.table else { return };
        let state = table.state();
        let is_resting = |&seat: &Seat| state.is_present(seat) && state.game().is_resting(seat);
        let mut bots: Vec<Seat> = state.seats().filter(|&seat| self.seating.owner(seat).is_none()).collect();
        bots.retain(is_resting);
        // Those who have bet go first, or the last of the others to leave would start their round.
        let on_turn = state.on_turn();
        bots.sort_by_key(|seat| on_turn.contains(seat));
        for seat in bots {
            // Only a full record refuses, and then no move can be made either.
            let _ = table.leave(seat, reason, now);
        }
    }
}
