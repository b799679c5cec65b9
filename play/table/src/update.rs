//! What a table shows to each viewer.

use parlour_game::{Refusal, Seat};
use parlour_protocol::{Event, GameResult, Prompt, Update};

use crate::{Replay, RunningTime, Table};

impl Table {
    /// These events, and how things stand for the viewer who holds `seats`; a spectator holds none.
    pub fn update(&self, seats: &[Seat], events: Vec<Event>, now: RunningTime) -> Update {
        let game = self.replay.game();
        let on_turn = self.replay.on_turn();
        let ask = |&seat: &Seat| Prompt { seat, number: self.prompt_number(seat), legal: game.legal(seat) };
        let prompts: Vec<Prompt> = on_turn.iter().filter(|seat| seats.contains(seat)).map(ask).collect();
        let asked = prompts.first().map(|prompt| prompt.seat);
        Update {
            steps: self.record.steps.len(),
            events,
            phrases: Vec::new(),
            missed: None,
            view_before: None,
            next_level: None,
            turn_time: None,
            view: game.view(asked.or(seats.first().copied())),
            on_turn,
            prompts,
            resting: asked.is_some_and(|seat| game.is_resting(seat)),
            clocks: self.record.header.clock.map(|_| self.clocks.readings(&self.replay, now)),
            contribute_to: seats.iter().find_map(|&seat| self.replay.owes_randomness(seat)),
            result: self.result_for(seats),
        }
    }

    /// The events of the steps after the first `steps`, or with `None` all since the start.
    ///
    /// They are replayed, not kept, so that a table stays small.
    pub fn events_since(&self, steps: Option<usize>) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        if steps.is_some_and(|steps| steps >= self.record.steps.len()) {
            return Ok(events);
        }
        let mut replay = Replay::start(&self.record.header, &mut events)?;
        let (seen, missed) = self.record.steps.split_at(steps.unwrap_or(0));
        for step in seen {
            events.clear();
            replay.apply(step, &mut events)?;
        }
        if steps.is_some() {
            events.clear();
        }
        missed.iter().try_for_each(|step| replay.apply(step, &mut events))?;
        Ok(events)
    }

    fn result_for(&self, seats: &[Seat]) -> Option<GameResult> {
        let each: Option<Vec<_>> = seats.iter().map(|&seat| self.replay.result_for(seat)).collect();
        each?.pop().or_else(|| self.replay.result())
    }
}
