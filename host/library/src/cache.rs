//! This node's copy of the games that have been searched lately.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use parlour_explorer::{GameSet, LibraryGame};
use parlour_protocol::{Collection, CollectionId, LibraryPart, PlayerId};
use parlour_store::{Pending, PlayedStamp, Store};

use crate::Result;

/// About a million games.
const MOST_BYTES: usize = 160 << 20;
/// The club's files stay for as long as there is room.
const PLAYERS_FILES_STAY: Duration = Duration::from_hours(1);

/// A file never changes, so its copy is true for as long as the database lists it.
struct CachedFile {
    games: Arc<GameSet>,
    is_clubs: bool,
    used_at: Instant,
}

#[derive(Default)]
struct PlayedGames {
    games: Arc<GameSet>,
    changes: u64,
}

#[derive(Default)]
pub(crate) struct Cache {
    files: Mutex<HashMap<CollectionId, CachedFile>>,
    /// Held while a file is read, so that two searches do not both read it.
    loading: Mutex<()>,
    played: Mutex<PlayedGames>,
}

/// The games that one player may search.
pub(crate) struct Searchable {
    /// Those played here come first, so that a file's copy of one does not stand in for it.
    sets: Vec<Arc<GameSet>>,
}

impl Searchable {
    /// Which of the sets holds the games that were played here.
    pub(crate) const PLAYED: usize = 0;

    pub(crate) fn sets(&self) -> Vec<&GameSet> {
        self.sets.iter().map(Arc::as_ref).collect()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Adds the games that come after those that the set has, as far as the number `last`.
fn read_up_to(
    set: &mut GameSet,
    last: i64,
    page_after: impl Fn(i64) -> Pending<Vec<(i64, LibraryGame)>>,
) -> Result<()> {
    let mut next = Some(page_after(set.last_number().unwrap_or(0)));
    while let Some(page) = next.map(Pending::wait).transpose()? {
        // The database reads the next page while this one is packed.
        next = page.last().filter(|&&(number, _)| number < last).map(|&(number, _)| page_after(number));
        page.iter().filter(|&&(number, _)| number <= last).for_each(|(number, game)| set.push(*number, game));
    }
    Ok(())
}

impl Cache {
    pub(crate) fn searchable(
        &self,
        store: &Store,
        player: &PlayerId,
        part: Option<LibraryPart>,
    ) -> Result<Searchable> {
        let visible = store.visible_library(player).wait()?;
        let listed: HashSet<_> = visible.collections.iter().map(|file| &file.id).collect();
        lock(&self.files).retain(|id, file| !file.is_clubs || listed.contains(id));
        let is_wanted = |own| part.is_none_or(|part| part == own);
        let played =
            if is_wanted(LibraryPart::Played) { self.played(store, visible.played)? } else { Arc::default() };
        let files = visible
            .collections
            .iter()
            .filter(|file| is_wanted(if file.club { LibraryPart::Club } else { LibraryPart::Own }));
        let sets = std::iter::once(Ok(played)).chain(files.map(|file| self.file(store, file)));
        Ok(Searchable { sets: sets.collect::<Result<_>>()? })
    }

    pub(crate) fn insert(&self, file: &Collection, mut games: GameSet) -> Arc<GameSet> {
        games.shrink_to_fit();
        let (games, mut files) = (Arc::new(games), lock(&self.files));
        let mut bytes = games.bytes() + files.values().map(|file| file.games.bytes()).sum::<usize>();
        while bytes > MOST_BYTES
            && let Some(oldest) = files.iter().min_by_key(|(_, file)| file.used_at).map(|(id, _)| id.clone())
        {
            bytes -= files.remove(&oldest).map_or(0, |file| file.games.bytes());
        }
        let cached = CachedFile { games: Arc::clone(&games), is_clubs: file.club, used_at: Instant::now() };
        files.insert(file.id.clone(), cached);
        games
    }

    pub(crate) fn drop_idle(&self) {
        lock(&self.files).retain(|_, file| file.is_clubs || file.used_at.elapsed() < PLAYERS_FILES_STAY);
    }

    fn cached(&self, id: &CollectionId) -> Option<Arc<GameSet>> {
        let mut files = lock(&self.files);
        let file = files.get_mut(id)?;
        file.used_at = Instant::now();
        Some(Arc::clone(&file.games))
    }

    fn file(&self, store: &Store, file: &Collection) -> Result<Arc<GameSet>> {
        if let Some(games) = self.cached(&file.id) {
            return Ok(games);
        }
        let _turn = lock(&self.loading);
        if let Some(games) = self.cached(&file.id) {
            return Ok(games);
        }
        let mut games = GameSet::default();
        read_up_to(&mut games, file.games as i64, |after| store.collected_games(&file.id, after))?;
        Ok(self.insert(file, games))
    }

    /// New games are added to the copy. After any other change it is read afresh.
    fn played(&self, store: &Store, stamp: PlayedStamp) -> Result<Arc<GameSet>> {
        let mut played = lock(&self.played);
        let read = |games: &mut GameSet| {
            read_up_to(games, stamp.last_number.unwrap_or(0), |after| store.played_games(after))
        };
        let is_unchanged = played.changes == stamp.changes;
        if is_unchanged && played.games.last_number() < stamp.last_number {
            read(Arc::make_mut(&mut played.games))?;
        }
        if !is_unchanged
            || (played.games.len(), played.games.last_number()) != (stamp.games, stamp.last_number)
        {
            let mut games = GameSet::default();
            read(&mut games)?;
            *played = PlayedGames { games: Arc::new(games), changes: stamp.changes };
        }
        Ok(Arc::clone(&played.games))
    }
}
