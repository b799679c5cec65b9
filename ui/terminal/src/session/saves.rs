//! Unfinished local games, a file for each.
//!
//! A file's first line holds the game as it stood when the file was written. Each later line adds the
//! steps of one move, so saving costs the same however long the game is.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use parlour_any::GameKind;
use parlour_game::Refusal;
use parlour_protocol::{GameId, Player};
use parlour_store::Draft;
use parlour_table::{Dealer, Record, Step, Table};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
pub(super) const EXTENSION: &str = "jsonl";

/// All that is needed to go on with a game.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Saved {
    version: u32,
    pub(super) id: GameId,
    /// Whether bots count work instead of time, so that a seed gives the same game.
    pub(super) repeatable: bool,
    pub(super) dealer: Dealer,
    pub(super) record: Record,
}

impl Saved {
    pub(super) fn of(id: &GameId, repeatable: bool, table: &Table) -> Self {
        let (dealer, record) = (table.dealer().clone(), table.record().clone());
        Self { version: VERSION, id: id.clone(), repeatable, dealer, record }
    }

    /// A last line that was cut short, as by a power cut, is left out.
    fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Stamp {
            version: u32,
        }
        let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
        let Stamp { version } = serde_json::from_str(first).map_err(|cause| cause.to_string())?;
        if version != VERSION {
            return Err(format!("format {version}"));
        }
        let mut saved: Self = serde_json::from_str(first).map_err(|cause| cause.to_string())?;
        if !saved.id.as_str().bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Err("id".to_owned());
        }
        for line in rest.split_inclusive('\n').filter(|line| line.ends_with('\n')) {
            saved
                .record
                .steps
                .extend(serde_json::from_str::<Vec<Step>>(line).map_err(|cause| cause.to_string())?);
        }
        Ok(saved)
    }
}

/// One game's file, locked so that no second Parlour goes on with the same game.
#[derive(Debug)]
pub(super) struct Journal {
    path: PathBuf,
    file: File,
    steps: usize,
}

pub(super) fn folder(home: &Path, game: GameKind) -> PathBuf {
    home.join("unfinished").join(game.name())
}

pub(super) fn unwritable(path: &Path, cause: io::Error) -> Refusal {
    Refusal::new("file-unwritable").with("path", path.display()).with("cause", cause)
}

/// Refuses a home in which no game of this kind could be saved.
pub(super) fn check_writable(home: &Path, game: GameKind) -> Result<(), Refusal> {
    let folder = folder(home, game);
    let draft = fs::create_dir_all(&folder).and_then(|()| Draft::private(&folder.join("trial")));
    draft.map(drop).map_err(|cause| unwritable(&folder, cause))
}

pub(super) fn moves(record: &Record) -> impl Iterator<Item = &Step> {
    record.steps.iter().filter(|step| matches!(step, Step::Act { .. }))
}

/// Reads the save at `path` from its open file.
pub(super) fn read(path: &Path, file: &File) -> Result<Saved, Refusal> {
    let damaged =
        |cause: String| Refusal::new("save-damaged").with("path", path.display()).with("cause", cause);
    let mut bytes = Vec::new();
    file.take(2 * Record::MAX_BYTES as u64)
        .read_to_end(&mut bytes)
        .map_err(|cause| damaged(cause.to_string()))?;
    Saved::parse(&String::from_utf8_lossy(&bytes)).map_err(damaged)
}

fn path_of(home: &Path, saved: &Saved) -> PathBuf {
    folder(home, saved.record.header.game()).join(format!("{}.{EXTENSION}", saved.id.as_str()))
}

/// The whole game, locked, but not yet in its place.
fn draft_of(path: &Path, saved: &Saved) -> io::Result<Draft> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let draft = Draft::private(path)?;
    // Where the file system has no locks, a game is still worth saving.
    let _ = draft.file().try_lock();
    draft.file().write_all(format!("{}\n", serde_json::to_string(saved)?).as_bytes())?;
    Ok(draft)
}

impl Journal {
    /// Saves a new game.
    pub(super) fn write(home: &Path, saved: &Saved) -> Result<Self, Refusal> {
        let path = path_of(home, saved);
        let file =
            draft_of(&path, saved).and_then(Draft::commit).map_err(|cause| unwritable(&path, cause))?;
        Ok(Self { path, file, steps: saved.record.steps.len() })
    }

    /// Takes over a claimed file. It is written anew, since its last line may be torn.
    pub(super) fn resume(home: &Path, saved: &Saved, claim: File) -> Result<Self, Refusal> {
        let mut journal = Self { path: path_of(home, saved), file: claim, steps: 0 };
        journal.rewrite(saved).map(|()| journal)
    }

    /// Writes the whole game in place of what the file holds.
    pub(super) fn rewrite(&mut self, saved: &Saved) -> Result<(), Refusal> {
        let replaced = draft_of(&self.path, saved).and_then(|draft| {
            // A full disk must show while the old file is still held.
            draft.file().sync_all()?;
            // This closes the old file. Windows can replace an open one only on some file systems.
            self.file = draft.file().try_clone()?;
            draft.commit()
        });
        replaced.map_err(|cause| unwritable(&self.path, cause))?;
        self.steps = saved.record.steps.len();
        Ok(())
    }

    /// Adds the steps that the record has gained. A person's are on disk before they are shown.
    pub(super) fn append(&mut self, record: &Record) -> Result<(), Refusal> {
        let gained = &record.steps[self.steps..];
        if gained.is_empty() {
            return Ok(());
        }
        let line = serde_json::to_string(gained).map_err(io::Error::from);
        let written = line.and_then(|line| self.file.write_all(format!("{line}\n").as_bytes()));
        written.map_err(|cause| unwritable(&self.path, cause))?;
        self.steps = record.steps.len();
        if needs_sync(record, gained) { self.sync() } else { Ok(()) }
    }

    pub(super) fn sync(&self) -> Result<(), Refusal> {
        self.file.sync_data().map_err(|cause| unwritable(&self.path, cause))
    }

    pub(super) fn remove(self) -> Result<(), Refusal> {
        fs::remove_file(&self.path).map_err(|cause| unwritable(&self.path, cause))
    }
}

/// A bot's move can be made again, and a game among bots would spend its time on the disk.
fn needs_sync(record: &Record, gained: &[Step]) -> bool {
    let is_bot = |seat| record.header.players.get(seat).is_some_and(|player: &Player| player.bot.is_some());
    gained
        .iter()
        .any(|step| matches!(step, Step::Act { seat, .. } | Step::Leave { seat, .. } if !is_bot(*seat)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::UnfinishedGame;

    const FROZEN: &str = include_str!("../../tests/samples/unfinished-1.jsonl");

    #[test]
    fn the_first_format_is_read() {
        assert_eq!(Saved::parse(FROZEN).unwrap().record.steps.len(), 2);
    }

    #[test]
    fn a_torn_last_line_costs_only_that_move() {
        assert_eq!(Saved::parse(&FROZEN[..FROZEN.len() - 5]).unwrap().record.steps.len(), 1);
    }

    #[test]
    fn a_newer_format_is_refused() {
        assert_eq!(
            Saved::parse(&FROZEN.replacen("\"version\":1", "\"version\":2", 1)),
            Err("format 2".into())
        );
    }

    #[test]
    fn a_game_in_play_is_neither_resumed_nor_discarded() {
        let (home, saved) = (tempfile::tempdir().unwrap(), Saved::parse(FROZEN).unwrap());
        let journal = Journal::write(home.path(), &saved).unwrap();
        assert!(UnfinishedGame::latest(home.path(), GameKind::Othello).is_none());
        let named = UnfinishedGame::find(home.path(), GameKind::ALL, saved.id.as_str()).unwrap();
        assert_eq!(named.discard().unwrap_err().code(), "unfinished-in-play");
        drop(journal);
        assert_eq!(UnfinishedGame::latest(home.path(), GameKind::Othello).unwrap().claim().unwrap().0, saved);
    }

    #[test]
    fn a_resumed_game_stays_claimed_and_gains_its_moves() {
        let (home, whole) = (tempfile::tempdir().unwrap(), Saved::parse(FROZEN).unwrap());
        let latest = || UnfinishedGame::latest(home.path(), GameKind::Othello);
        Journal::write(home.path(), &Saved::parse(&FROZEN[..FROZEN.len() - 5]).unwrap()).unwrap();
        let (saved, claim) = latest().unwrap().claim().unwrap();
        let mut journal = Journal::resume(home.path(), &saved, claim).unwrap();
        assert!(latest().is_none());
        journal.append(&whole.record).unwrap();
        drop(journal);
        assert_eq!(latest().unwrap().claim().unwrap().0, whole);
    }

    #[test]
    fn a_game_in_play_that_cannot_be_read_is_not_called_damaged() {
        let (home, saved) = (tempfile::tempdir().unwrap(), Saved::parse(FROZEN).unwrap());
        let journal = Journal::write(home.path(), &saved).unwrap();
        journal.file.set_len(0).unwrap();
        let text = parlour_text::Text::new(parlour_text::Language::English);
        let state = || UnfinishedGame::all(home.path(), GameKind::ALL)[0].cells(text)[3].clone();
        assert_eq!(state(), "Being played in another window");
        drop(journal);
        assert!(state().starts_with("Damaged"));
    }

    #[test]
    fn a_save_without_a_move_is_passed_over() {
        let (home, mut saved) = (tempfile::tempdir().unwrap(), Saved::parse(FROZEN).unwrap());
        Journal::write(home.path(), &saved).unwrap();
        let played = std::mem::replace(&mut saved.id, "empty".into());
        saved.record.steps.clear();
        Journal::write(home.path(), &saved).unwrap();
        let listed: Vec<_> =
            UnfinishedGame::all(home.path(), GameKind::ALL).into_iter().map(|game| game.id).collect();
        assert_eq!(listed, [played.as_str()]);
    }

    #[test]
    fn a_persons_move_is_synced_and_a_bots_is_not() {
        let mut record = Saved::parse(FROZEN).unwrap().record;
        record.header.players =
            vec![Player::person(crate::own_name()), Player::bot(parlour_game::Level::MAX)];
        assert_eq!([0, 1].map(|at| needs_sync(&record, &record.steps[at..=at])), [true, false]);
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_damaged_save_never_gains_moves(at in 0..FROZEN.len(), cut in 0..9usize, noise in "\\PC{0,6}") {
            let damaged = format!("{}{noise}{}", &FROZEN[..at], FROZEN.get(at + cut..).unwrap_or(""));
            prop_assert!(Saved::parse(&damaged).map_or(true, |saved| saved.record.steps.len() <= 2));
        }
    }
}
