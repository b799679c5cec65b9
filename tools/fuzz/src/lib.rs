//! A target for each kind of input. It may refuse any bytes, and panics only on a fault of Parlour's.

mod play;

use std::sync::LazyLock;

use parlour_archive::{Archive, Format};
use parlour_coach::Coach;
use parlour_game::{Effort, Refusal};
use parlour_othello::{Line, Position, Problem};
use parlour_protocol::{AnalysisRequest, ClientMessage, Layout, ServerMessage};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Reads some bytes, and says whether they were accepted.
pub type Target = fn(&[u8]) -> Result<(), Refusal>;

/// Each is named as its folder under `seeds/`.
pub const TARGETS: [(&str, Target); 6] = [
    ("play", play::play),
    ("position", position),
    ("file", file),
    ("message", message),
    ("layout", layout),
    ("gob", |bytes| parlour_gorpc::read_commands(bytes, 64).map(drop)),
];

/// Othello positions and lines, as they are pasted.
fn position(bytes: &[u8]) -> Result<(), Refusal> {
    let text = String::from_utf8_lossy(bytes);
    let problems = Problem::read_all(&text).filter(|(_, problem)| problem.is_ok()).count();
    if let Ok(position) = text.parse::<Position>() {
        assert_eq!(position.to_string().parse(), Ok(position));
    }
    let line = text.parse::<Line>().map(drop);
    if problems > 0 { Ok(()) } else { line }
}

/// Records and other programs' files. Whatever is written from one must read back as the same moves.
fn file(bytes: &[u8]) -> Result<(), Refusal> {
    let archive = Archive::open(bytes)?;
    archive.records().flatten().for_each(|record| _ = parlour_table::verify(&record));
    let mut outcome = Ok(());
    for entry in archive.games() {
        let Ok(game) = entry.game.map_err(|refusal| outcome = Err(refusal)) else { continue };
        let moves = game.to_text(Format::Transcript);
        game.to_text(Format::Csv)?;
        for written in [Format::Record, Format::Ggf].into_iter().flat_map(|format| game.to_text(format)) {
            let again = Archive::open(written.as_bytes()).expect(&written);
            let games: Vec<_> = again.games().map(|entry| entry.game.expect(&written)).collect();
            assert_eq!(games.len(), 1, "{written}");
            assert_eq!(games[0].to_text(Format::Transcript), moves, "{written}");
        }
    }
    outcome
}

/// Socket messages, in both directions.
fn message(bytes: &[u8]) -> Result<(), Refusal> {
    fn reads_back<T: DeserializeOwned + Serialize>(bytes: &[u8]) -> Result<(), Refusal> {
        let written = serde_json::to_string(&json::<T>(bytes)?).expect("a message can be written");
        json::<T>(written.as_bytes()).expect(&written);
        Ok(())
    }
    reads_back::<ClientMessage>(bytes).or(reads_back::<ServerMessage>(bytes))
}

/// Positions from the analysis pages. Only Blackjack's engine is quick enough to be asked as well.
fn layout(bytes: &[u8]) -> Result<(), Refusal> {
    static COACH: LazyLock<Coach> = LazyLock::new(Coach::new);
    let layout = json(bytes)?;
    let request = AnalysisRequest { advise: matches!(layout, Layout::Blackjack(_)), layout };
    let analysis = COACH.analyse(&request, &Effort::default())?;
    assert!(analysis.advice.iter().flat_map(|advice| &advice.options).all(|option| option.value.is_finite()));
    Ok(())
}

fn json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(bytes).map_err(|cause| Refusal::new("bad-message").with("cause", cause))
}
