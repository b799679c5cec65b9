//! A target for each kind of input. It may refuse any bytes, and panics only on a fault of Parlour's.

mod files;
mod play;

use std::sync::LazyLock;

use parlour_coach::Coach;
use parlour_game::{Effort, Refusal};
use parlour_othello::{Line, Position, Problem};
use parlour_protocol::{AnalysisRequest, ClientMessage, Layout, ServerMessage};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Reads some bytes, and says whether they were accepted.
pub type Target = fn(&[u8]) -> Result<(), Refusal>;

/// Each is named as its folder under `seeds/`.
pub const TARGETS: [(&str, Target); 12] = [
    ("play", play::play),
    ("position", position),
    ("file", files::any),
    ("transcript", files::any),
    ("sheet", files::any),
    ("pgn", files::pgn),
    ("sgf", files::sgf),
    ("csv", files::csv),
    ("quest", files::quest),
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
    if let Ok(problem) = text.parse::<Problem>() {
        assert_eq!(text.parse(), Ok(problem.position));
    }
    let line = text.parse::<Line>().map(drop);
    if problems > 0 { Ok(()) } else { line }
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
    let request = AnalysisRequest { advise: matches!(layout, Layout::Blackjack(_)), layout, round: None };
    let analysis = COACH.analyse(&request, &Effort::default())?;
    assert!(analysis.advice.iter().flat_map(|advice| &advice.options).all(|option| option.value.is_finite()));
    Ok(())
}

fn json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(bytes).map_err(|cause| Refusal::new("bad-message").with("cause", cause))
}
