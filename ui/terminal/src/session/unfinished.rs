//! Finds the saved games, none of which goes without its player's word.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use parlour_any::GameKind;
use parlour_game::{Refusal, normalize};
use parlour_protocol::{Player, Timestamp};
use parlour_text::{Text, printable, say};

use super::saves::{self, Saved};
use crate::words::{age, game_name, list};

const SHORT_ID: usize = 8;

/// A saved game in which a move was made.
#[derive(Debug)]
pub struct UnfinishedGame {
    pub id: String,
    pub game: GameKind,
    pub saved_at: Timestamp,
    /// `None` if the file is damaged, from a newer release, or in play on Windows.
    pub outline: Option<Outline>,
    path: PathBuf,
}

#[derive(Debug)]
pub struct Outline {
    pub players: Vec<Player>,
    pub moves: usize,
}

impl UnfinishedGame {
    /// The newest first.
    pub fn all(home: &Path, kinds: &[GameKind]) -> Vec<Self> {
        newest_first(home, kinds).collect()
    }

    /// The one that was played last, of those that are not being played now.
    pub(super) fn latest(home: &Path, game: GameKind) -> Option<Self> {
        newest_first(home, &[game]).find(|game| game.lock().is_ok())
    }

    /// The only one whose id begins so.
    pub fn find(home: &Path, kinds: &[GameKind], id: &str) -> Result<Self, Refusal> {
        let start = normalize(id);
        let mut found = newest_first(home, kinds).filter(|game| game.id.starts_with(&start));
        match (found.next(), found.next()) {
            (Some(only), None) if !start.is_empty() => Ok(only),
            _ => Err(Refusal::new("unfinished-unknown").with("id", id)),
        }
    }

    pub fn discard(&self) -> Result<(), Refusal> {
        let _lock = self.lock()?;
        fs::remove_file(&self.path).map_err(|cause| saves::unwritable(&self.path, cause))
    }

    /// The game, and its file, which stays claimed while it is held.
    pub(super) fn claim(&self) -> Result<(Saved, File), Refusal> {
        let file = self.lock()?;
        Ok((saves::read(&self.path, &file)?, file))
    }

    /// As much of the id as people need.
    pub fn short_id(&self) -> String {
        printable(&self.id.chars().take(SHORT_ID).collect::<String>())
    }

    /// Its row in a list: the id, the game, when it was played, and how it stands.
    pub fn cells(&self, text: Text) -> [String; 4] {
        let name = |player: &Player| match player.bot {
            Some(level) => say!(text, "bot-name", level = level),
            None => printable(&player.name.to_string()),
        };
        let outline = match &self.outline {
            Some(Outline { players, moves }) => {
                let players = list(text, &players.iter().map(name).collect::<Vec<_>>());
                say!(text, "unfinished-outline", players = players, moves = *moves)
            }
            // On Windows a lock bars readers too.
            None if self.lock().is_err_and(|refusal| refusal.code() == "unfinished-in-play") => {
                say!(text, "unfinished-elsewhere")
            }
            None => say!(text, "unfinished-unreadable"),
        };
        [self.short_id(), game_name(text, self.game), age(text, self.saved_at), outline]
    }

    fn read(path: PathBuf, game: GameKind, modified: SystemTime) -> Option<Self> {
        let saved = File::open(&path).ok().and_then(|file| saves::read(&path, &file).ok());
        let outline = saved.map(|Saved { record, .. }| Outline {
            players: record.players().cloned().collect(),
            moves: saves::moves(&record).count(),
        });
        if outline.as_ref().is_some_and(|outline| outline.moves == 0) {
            return None;
        }
        let saved_at =
            Timestamp::from_millis(0) + modified.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Some(Self { id: path.file_stem()?.to_string_lossy().into(), game, saved_at, outline, path })
    }

    fn lock(&self) -> Result<File, Refusal> {
        let file = File::open(&self.path).map_err(|cause| {
            Refusal::new("file-unreadable").with("path", self.path.display()).with("cause", cause)
        })?;
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => Err(Refusal::conflict("unfinished-in-play")),
            _ => Ok(file),
        }
    }
}

/// Each file is read only when it is reached.
fn newest_first(home: &Path, kinds: &[GameKind]) -> impl Iterator<Item = UnfinishedGame> + use<> {
    let mut files = Vec::new();
    for &game in kinds {
        let entries = fs::read_dir(saves::folder(home, game)).into_iter().flatten().flatten();
        for path in entries.map(|entry| entry.path()) {
            if path.extension().is_some_and(|end| end == saves::EXTENSION)
                && let Ok(modified) = fs::metadata(&path).and_then(|found| found.modified())
            {
                files.push((path, game, modified));
            }
        }
    }
    files.sort_by_key(|&(_, _, modified)| Reverse(modified));
    files.into_iter().filter_map(|(path, game, modified)| UnfinishedGame::read(path, game, modified))
}
