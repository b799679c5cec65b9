//! Keeps a local game wherever it belongs as it goes: its save, the scores and the record file.

use std::path::PathBuf;

use parlour_game::Refusal;
use parlour_protocol::{GameId, Reason};
use parlour_table::{Record, Step, Table};

use super::LocalGame;
use super::record_file::RecordFile;
use super::saves::{self, Journal, Saved};
use crate::Environment;

pub(super) struct Saver {
    environment: Environment,
    id: GameId,
    repeatable: bool,
    /// `None` before the first move, and once the game is in the scores.
    journal: Option<Journal>,
    /// Whether the journal must be written anew: steps were taken back, or its last line may be torn.
    is_stale: bool,
    is_in_scores: bool,
    record_file: Option<RecordFile>,
}

impl Saver {
    /// Fails before anything is played if the game could not be kept.
    pub(super) fn new(
        environment: &Environment,
        game: &mut LocalGame,
        record_file: Option<PathBuf>,
    ) -> Result<Self, Refusal> {
        let record_file = record_file.map(RecordFile::new).transpose()?;
        saves::check_writable(&environment.home, game.table.record().header.game())?;
        let mut saver = Self {
            environment: environment.clone(),
            id: game.id.clone(),
            repeatable: game.repeatable,
            journal: None,
            is_stale: false,
            is_in_scores: false,
            record_file,
        };
        if let Some(claim) = game.claim.take() {
            let saved = Saved::of(&game.id, game.repeatable, &game.table);
            saver.journal = Some(Journal::resume(&environment.home, &saved, claim)?);
        }
        saver.save(&game.table)?;
        saver.write_record(game.table.record(), RecordFile::follow)?;
        Ok(saver)
    }

    /// Whether there is a game to resume.
    pub(super) fn has_save(&self) -> bool {
        self.journal.is_some()
    }

    /// Takes in what has happened since the last call.
    pub(super) fn keep(&mut self, table: &Table) -> Result<(), Refusal> {
        let record = table.record();
        if record.result.is_none() {
            let saved = self.save(table).and(self.leave_scores());
            return saved.and(self.write_record(record, RecordFile::follow));
        }
        let written = self.write_record(record, RecordFile::write);
        if !self.is_in_scores {
            // The save goes last: should the scores fail, resuming tries them again.
            let saved = self.save(table);
            self.environment.open_store()?.save_local(&self.id, record).wait()?;
            self.is_in_scores = true;
            saved.and(self.remove_save())?;
        }
        written
    }

    /// Steps have been taken back, perhaps the last of the game.
    pub(super) fn rewind(&mut self) {
        self.is_stale = true;
        self.record_file.iter_mut().for_each(RecordFile::rewind);
    }

    /// Play has stopped.
    pub(super) fn finish(&mut self, record: &Record) -> Result<(), Refusal> {
        let synced = self.journal.as_ref().map_or(Ok(()), Journal::sync);
        synced.and(self.write_record(record, RecordFile::write))
    }

    fn save(&mut self, table: &Table) -> Result<(), Refusal> {
        if saves::moves(table.record()).next().is_none() {
            return self.remove_save();
        }
        let is_stale = std::mem::replace(&mut self.is_stale, true);
        let whole = || Saved::of(&self.id, self.repeatable, table);
        match &mut self.journal {
            Some(journal) if is_stale => journal.rewrite(&whole())?,
            Some(journal) => journal.append(table.record())?,
            None => self.journal = Some(Journal::write(&self.environment.home, &whole())?),
        }
        self.is_stale = false;
        Ok(())
    }

    fn remove_save(&mut self) -> Result<(), Refusal> {
        self.journal.take().map_or(Ok(()), Journal::remove)
    }

    /// A game whose end was undone is no longer a result.
    fn leave_scores(&mut self) -> Result<(), Refusal> {
        if std::mem::take(&mut self.is_in_scores) {
            self.environment.open_store()?.forget_local(&self.id).wait()?;
        }
        Ok(())
    }

    fn write_record(
        &mut self,
        record: &Record,
        write: impl FnOnce(&mut RecordFile, &Record) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        match &mut self.record_file {
            Some(file) if file.is_begun() || was_played(record) => write(file, record),
            _ => Ok(()),
        }
    }
}

/// Whether a move was made, or the game was decided without one, as by a natural. Getting up at once is neither.
fn was_played(record: &Record) -> bool {
    let decides = |step: &Step| match step {
        Step::Leave { reason, .. } => *reason != Reason::Finished,
        step => matches!(step, Step::Chance { .. }),
    };
    saves::moves(record).next().is_some() || (record.result.is_some() && record.steps.iter().any(decides))
}
