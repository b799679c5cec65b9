//! Files as people save them, and as Parlour writes them.

mod databases;
mod reading;
mod writing;

use parlour_archive::{Archive, ArchivedGame, Format};

/// Black has to pass after the last move.
const WITH_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
/// The shortest game: Black takes every disc.
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

/// Each game's transcript, or the code of its refusal.
fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let archive = match Archive::open(bytes.as_ref()) {
        Ok(archive) => archive,
        Err(refusal) => return vec![refusal.code().to_owned()],
    };
    let transcript = |game: ArchivedGame| game.to_text(Format::Transcript);
    let games = archive.games().map(|entry| entry.game.and_then(transcript));
    games
        .map(|game| game.map_or_else(|refusal| refusal.code().to_owned(), |text| text.trim().to_owned()))
        .collect()
}

fn only_game(bytes: impl AsRef<[u8]>) -> ArchivedGame {
    let mut games: Vec<_> = Archive::open(bytes.as_ref()).unwrap().games().collect();
    assert_eq!(games.len(), 1);
    games.remove(0).game.unwrap()
}

fn names(game: &ArchivedGame) -> Vec<&str> {
    game.record.players().map(|player| player.name.as_str()).collect()
}
