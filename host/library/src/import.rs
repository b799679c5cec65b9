//! Reads a file into the library. It is there whole, or not at all.

use parlour_archive::{Archive, NameFiles};
use parlour_explorer::{GameSet, LibraryGame};
use parlour_game::Refusal;
use parlour_protocol::{Bytes32, Collection, ImportProgress, Person, SkippedGame, Timestamp, checked_title};
use parlour_store::NewCollection;
use sha2::{Digest, Sha256};

use crate::{Library, Result};

/// How many games are read between reports, and written in one transaction.
const STEP: usize = 1000;
const MOST_REFUSALS_TOLD: usize = 20;
const TITLE_CHARS: usize = 80;

/// A file, and whom it is for.
#[derive(Clone, Debug)]
pub struct Import {
    pub importer: Person,
    pub for_club: bool,
    pub file_name: String,
    pub bytes: Vec<u8>,
    pub names: NameFiles,
}

#[derive(Default)]
struct ReadFile {
    games: GameSet,
    skipped: usize,
    refused: Vec<SkippedGame>,
    hash: Sha256,
    moves_hash: Sha256,
    labels: usize,
}

impl ReadFile {
    fn add(&mut self, game: &LibraryGame) {
        let moves = format!("{}{}\n", game.set_start().unwrap_or_default(), game.transcript());
        let labels = [&game.names[0], &game.names[1], &game.occasion.event];
        self.moves_hash.update(&moves);
        self.hash.update(format!("{labels:?} {:?} {moves}", game.year()));
        self.labels += labels.iter().filter(|label| !label.is_empty()).count();
        self.games.push(self.games.len() as i64 + 1, game);
    }

    fn skip(&mut self, number: usize, refusal: Refusal) {
        self.skipped += 1;
        if self.refused.len() < MOST_REFUSALS_TOLD {
            self.refused.push(SkippedGame { number, refusal });
        }
    }
}

/// A file's name is no reason to refuse its games.
fn title_of(file_name: &str) -> String {
    let shortened: String = file_name.chars().take(TITLE_CHARS).collect();
    checked_title(&shortened).ok().filter(|title| !title.is_empty()).unwrap_or_else(|| "?".into())
}

impl Library {
    /// Tells `progress` how far it has got, and answers with its last word, which is `Done`.
    pub fn import(&self, import: Import, progress: &mut dyn FnMut(ImportProgress)) -> Result<ImportProgress> {
        let ReadFile { games, skipped, refused, hash, moves_hash, labels } = self.read(&import, progress)?;
        let collection = Collection {
            id: Bytes32::random().to_string()[..16].into(),
            title: title_of(&import.file_name),
            games: games.len(),
            club: import.for_club,
            imported_at: Timestamp::now(),
        };
        let [hash, moves_hash] = [hash, moves_hash].map(|hash| hex::encode(hash.finalize()));
        let new = NewCollection {
            collection: collection.clone(),
            importer: import.importer,
            hash,
            moves_hash,
            labels,
        };
        self.store.begin_collection(new.clone(), self.limits).wait()?;
        if let Err(refusal) = self.save(new, &games, progress) {
            // If this fails too, the file is swept away once it has lain untouched.
            let _ = self.store.abandon_collection(&collection.id).wait();
            return Err(refusal);
        }
        self.cache.insert(&collection, games);
        Ok(ImportProgress::Done { collection, skipped, refused })
    }

    fn read(&self, import: &Import, progress: &mut dyn FnMut(ImportProgress)) -> Result<ReadFile> {
        let most = if import.for_club { self.limits.for_club } else { self.limits.per_player };
        let mut archive = Archive::open(&import.bytes)?;
        archive.set_names(import.names.clone());
        let mut file = ReadFile::default();
        for (game, number) in archive.othello_games().zip(1..) {
            match game {
                Ok(game) => file.add(&game.into()),
                Err(refusal) => file.skip(number, refusal),
            }
            if file.games.len() > most {
                return Err(Refusal::conflict("library-file-too-long").with("max", most));
            }
            if number % STEP == 0 {
                progress(ImportProgress::Reading { games: file.games.len() });
            }
        }
        match file.refused.first() {
            Some(first) if file.games.is_empty() => Err(first.refusal.clone()),
            _ => Ok(file),
        }
    }

    fn save(
        &self,
        new: NewCollection,
        games: &GameSet,
        progress: &mut dyn FnMut(ImportProgress),
    ) -> Result<()> {
        let mut rest = games.games();
        for saved in (0..games.len()).step_by(STEP) {
            progress(ImportProgress::Saving { games: saved, total: games.len() });
            let some: Vec<_> = rest.by_ref().take(STEP).collect();
            self.store.add_to_collection(&new.collection.id, saved, &some).wait()?;
        }
        self.store.finish_collection(new).wait()
    }
}
