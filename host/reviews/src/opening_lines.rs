//! Keeps a player's opening lines, whose positions come back as drills.

use parlour_any::GameKind;
use parlour_coach::{LineDrill, Repertoire, Schedule};
use parlour_game::Refusal;
use parlour_protocol::{OpeningLine, OpeningLines, Person, PlayerId, Timestamp, Verdict};
use parlour_store::StoredDrill;

use crate::ReviewStore;

pub(crate) fn restored(drill: &StoredDrill) -> Result<LineDrill, Refusal> {
    LineDrill::from_json(&drill.body).ok_or_else(|| Refusal::new("coach-drill-unreadable"))
}

/// Drills come in the order in which they fell due, so the first moves of a line are dated a moment before the rest.
fn fresh(drill: &LineDrill, now: Timestamp) -> StoredDrill {
    let due_at = Timestamp::from_millis(now.millis() - 64 + drill.depth() as i64);
    StoredDrill {
        id: drill.id(),
        game: GameKind::Othello,
        body: drill.to_json(),
        streak: 0,
        due_at: Some(due_at),
    }
}

impl ReviewStore {
    pub fn opening_lines(&self, player: &PlayerId, now: Timestamp) -> Result<OpeningLines, Refusal> {
        let lines = Repertoire(self.store.opening_lines(player).wait()?).named();
        Ok(OpeningLines { lines, due: self.store.due_line_drills(player, now).wait()? })
    }

    pub fn add_line(&self, player: Person, line: OpeningLine, now: Timestamp) -> Result<(), Refusal> {
        self.change_lines(player, now, move |repertoire| repertoire.add(&line))
    }

    /// The drills that no other line has go with it.
    pub fn remove_line(&self, player: Person, line: OpeningLine, now: Timestamp) -> Result<(), Refusal> {
        self.change_lines(player, now, move |repertoire| repertoire.remove(&line))
    }

    fn change_lines(
        &self,
        player: Person,
        now: Timestamp,
        change: impl FnOnce(&mut Repertoire) -> Result<(), Refusal> + Send + 'static,
    ) -> Result<(), Refusal> {
        let changed = self.store.change_opening_lines(player, move |lines| {
            let mut repertoire = Repertoire(std::mem::take(lines));
            change(&mut repertoire)?;
            let drills = repertoire.drills().iter().map(|drill| fresh(drill, now)).collect();
            *lines = repertoire.0;
            Ok(drills)
        });
        changed.wait()
    }

    /// Marks an answer by the player's lines as they are now, and moves the drill along its schedule.
    pub(crate) fn answer_line(
        &self,
        player: &PlayerId,
        drill: &StoredDrill,
        action: &str,
        now: Timestamp,
    ) -> Result<(Verdict, Schedule), Refusal> {
        let verdict = Repertoire(self.store.opening_lines(player).wait()?).mark(&restored(drill)?, action)?;
        let after = Schedule { streak: drill.streak, due: drill.due_at }.after(verdict.correct, now);
        self.store.reschedule_drill(player, &drill.id, after.streak, after.due).wait()?;
        Ok((verdict, after))
    }
}
