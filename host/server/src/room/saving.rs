//! Store, then tell. A change that can't be stored is taken back, and nobody hears of it.

use std::time::Instant;

use parlour_game::Refusal;
use parlour_protocol::{Reason, ServerMessage, TableStatus};
use parlour_store::{Change, Entry, FinishedGame};
use parlour_table::{Step, Table};

use super::{Room, Seating};
use crate::{Result, identity};

/// What the store is known to hold.
#[derive(Default)]
pub(super) struct Saved {
    pub(super) steps: usize,
    pub(super) entries: usize,
    pub(super) present: (usize, usize),
    /// The stored seating, while the room's differs from it.
    seating: Option<Box<Seating>>,
    /// A commit was reported as failed, and may have been stored: the next writes over all of it.
    doubtful: bool,
    /// The room ends while the store may still name this node as the table's owner.
    pub(super) abandoned: bool,
}

impl Room {
    /// The seating, to be changed and then saved.
    pub(super) fn reseat(&mut self) -> &mut Seating {
        self.saved.seating.get_or_insert_with(|| Box::new(self.seating.clone()));
        &mut self.seating
    }

    /// Stores whatever has changed, and tells everyone.
    pub(super) async fn settle(&mut self) -> Result<()> {
        self.save().await.map(|()| self.tell_news(false))
    }

    /// Stores whatever has changed, or takes it back.
    pub(super) async fn save(&mut self) -> Result<()> {
        let outcome = match self.follow_up() {
            Ok(()) => self.commit().await,
            refused => refused,
        };
        if outcome.is_err() {
            self.take_back();
        }
        outcome
    }

    /// Makes the changes that follow from others: the game begins, and bots don't play round after round alone.
    fn follow_up(&mut self) -> Result<()> {
        if self.seating.status != TableStatus::Playing {
            return Ok(());
        }
        let now = self.app.now();
        if self.table.is_none() {
            self.table = Some(Table::open(self.seating.header.clone(), self.seating.dealer(), now)?);
            self.timers.restart();
        }
        if self.seating.header.game().has_rounds() && self.is_deserted() {
            let people: Vec<_> = self.seating.persons().map(|(seat, ..)| seat).collect();
            let state = self.table()?.state();
            // Someone who is out without having left has played to their last chip.
            let all_left = people.iter().all(|&seat| state.departure(seat).is_some());
            let reason = if all_left { Reason::Abandoned } else { Reason::Finished };
            for seat in 0..self.seating.seats.len() {
                if self.is_in(seat) && self.table()?.state().game().is_resting(seat) {
                    self.table()?.leave(seat, reason, now)?;
                }
            }
        }
        Ok(())
    }

    /// Whether people have played here, and all of them are out.
    pub(super) fn is_deserted(&self) -> bool {
        self.seating.persons().next().is_some() && self.people_in().is_empty()
    }

    async fn commit(&mut self) -> Result<()> {
        let steps = self.table.as_ref().map_or(&[][..], |table| &table.record().steps[self.saved.steps..]);
        let is_over = self.table.as_ref().is_some_and(|table| table.record().result.is_some());
        let finishes = is_over && self.seating.status == TableStatus::Playing;
        if steps.is_empty() && self.saved.seating.is_none() && !finishes {
            self.saved.present = self.present();
            return Ok(());
        }
        let (began, present, step_count) = (Instant::now(), self.present(), steps.len());
        let reseated = self.saved.seating.is_some() || present != self.saved.present;
        self.changed |= reseated || steps.iter().any(|step| matches!(step, Step::Mark { .. }));
        let outcome = if finishes {
            Box::pin(self.finish()).await
        } else {
            let body = || serde_json::to_string(steps).expect("a step has only text keys");
            let writes_entry = self.table.is_some() && (step_count > 0 || self.saved.doubtful);
            let entry = writes_entry.then(|| Entry { number: self.saved.entries, body: body() });
            let state =
                (reseated || self.saved.doubtful).then(|| self.seating.state(|seat| self.is_in(seat)));
            let outcome = self.app.store.commit(&self.lease, Change { entry, state }).await;
            outcome.map(|()| self.saved.entries += usize::from(writes_entry))
        };
        self.note(&outcome);
        outcome?;
        self.app.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        self.saved = Saved {
            steps: self.saved.steps + step_count,
            entries: self.saved.entries,
            present,
            ..Saved::default()
        };
        self.timers.active_at = self.app.now();
        Ok(())
    }

    async fn finish(&mut self) -> Result<()> {
        self.reseat().status = TableStatus::Over;
        let (id, record) = (self.lease.table.clone(), self.table()?.record().clone());
        let players = self.seating.seats.iter().flatten().map(|sitter| sitter.id.clone()).collect();
        let game = FinishedGame { id, record, players, rated: self.seating.rated };
        self.lease = self.app.store.finish_table(&self.lease, self.seating.to_json(), game).await?;
        (self.permit, self.thought, self.changed) = (None, None, true);
        let game = self.seating.header.game();
        self.app.metrics.games.get_or_create(&[("game", game.to_string())]).inc();
        tracing::debug!(table = identity::brief(&self.lease.table), %game, "game over");
        Ok(())
    }

    fn note(&mut self, outcome: &Result<()>) {
        self.app.note_write(outcome);
        if let Err(refusal) = outcome {
            self.app.metrics.commit_failures.inc();
            self.saved.doubtful = true;
            if refusal.code() == "table-moved" {
                tracing::warn!(table = identity::brief(&self.lease.table), "a table's lease has ended");
                self.abandon();
            }
        }
    }

    fn abandon(&mut self) {
        (self.ended, self.saved.abandoned) = (true, true);
    }

    /// Returns to what is stored. The turn and every grace period begin again, so an outage costs nobody time.
    fn take_back(&mut self) {
        let now = self.app.now();
        if let Some(stored) = self.saved.seating.take() {
            self.seating = *stored;
        }
        self.table.take_if(|_| self.saved.steps == 0);
        if self.table.as_mut().is_some_and(|table| table.rewind(self.saved.steps, now).is_err()) {
            self.abandon();
        }
        self.timers.pause(now);
        self.thought = None;
    }

    /// Forgets the table, and tells any visitors why.
    pub(super) async fn close(&mut self, why: Refusal) {
        let outcome = self.app.store.close_table(&self.lease).await;
        self.note(&outcome);
        match outcome {
            Ok(()) if !self.visitors.is_empty() => {
                self.send_away(|_| true, &ServerMessage::Closed(self.app.explain(why)));
                self.ended = true;
            }
            Ok(()) => self.ended = true,
            Err(_) if self.seating.status == TableStatus::Over => self.abandon(),
            Err(_) => self.take_back(),
        }
    }
}
