//! Tournaments and duplicates: what a director asks for, and what everyone is shown.

use parlour_any::GameKind;
use parlour_game::RuleValues;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bytes32, Clock, EventId, GameId, Grade, Phrase, PlayerId, TableId, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "event.ts")]
pub enum EventFormat {
    Swiss,
    RoundRobin,
    Duplicate,
}

impl EventFormat {
    /// The formats in which a game can be played, the usual one first.
    pub fn of(game: GameKind) -> Vec<Self> {
        // A duplicate needs an address for each of the game's draws.
        let has_duplicates = matches!(game, GameKind::Blackjack | GameKind::Yahtzee);
        let mut formats = Vec::from_iter(has_duplicates.then_some(Self::Duplicate));
        if !game.has_rounds() && game.seats().contains(&2) {
            formats.extend([Self::Swiss, Self::RoundRobin]);
        }
        formats
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "event.ts")]
pub enum EventStatus {
    /// It takes entries, and nothing is played yet.
    Waiting,
    Running,
    Closed,
}

/// The body of `POST api/events`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "event.ts", optional_fields)]
pub struct EventPlan {
    pub game: GameKind,
    pub format: EventFormat,
    pub title: Option<String>,
    pub preset: Option<String>,
    /// Changes to the preset.
    #[serde(default)]
    pub rules: RuleValues,
    pub clock: Option<Clock>,
    /// For each move of a slow tournament.
    pub days: Option<u32>,
    /// Of a Swiss, or of duplicate Blackjack.
    pub rounds: Option<u32>,
    /// A tournament is, unless this is false. A duplicate never is.
    pub rated: Option<bool>,
    /// When it is announced for. It starts when its director starts it.
    pub starts_at: Option<Timestamp>,
    /// When a duplicate closes by itself.
    pub closes_at: Option<Timestamp>,
}

/// The body of `POST api/events/ID`. Rounds and boards count from 1, and entrants from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(export_to = "event.ts")]
pub enum EventCommand {
    /// Enters the asker, or brings them back after they have withdrawn themself. A `name` becomes theirs.
    Enter {
        #[serde(default)]
        #[ts(optional)]
        name: Option<String>,
    },
    /// Withdraws the asker.
    Leave,
    /// Opens the asker's table in a duplicate.
    Play,
    /// This and the rest are for the director. Enters people who play at real boards.
    Add {
        names: Vec<String>,
    },
    Withdraw {
        entrant: usize,
    },
    Reinstate {
        entrant: usize,
    },
    /// Says whether someone who entered by phone plays at a real board from the next round on.
    Seat {
        entrant: usize,
        at_real_board: bool,
    },
    /// Closes the list of entrants, or opens it again.
    Lock {
        locked: bool,
    },
    /// Pairs the next round, or opens a duplicate. With `round`, only if that is the next.
    Next {
        #[serde(default)]
        #[ts(optional)]
        round: Option<usize>,
    },
    /// Two entrants change places in the last round.
    Swap {
        entrants: [usize; 2],
    },
    /// Takes back the last round's pairing.
    Unpair {
        round: usize,
    },
    /// Seat 0's score first. `0-0` is a loss for both.
    Result {
        round: usize,
        board: usize,
        scores: [i64; 2],
    },
    /// Keeps the moves of a game at a real board, in any format that can be imported.
    Attach {
        round: usize,
        board: usize,
        text: String,
    },
    /// An event in which nothing was played is listed no more.
    Close,
}

/// An event, without its entrants and rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "event.ts")]
pub struct EventSummary {
    /// Its link is `e/<id>`.
    pub id: EventId,
    /// It may be empty.
    pub title: String,
    pub game: GameKind,
    pub format: EventFormat,
    pub status: EventStatus,
    pub entrants: usize,
    /// When it is announced for, or else when it was made.
    pub starts_at: Timestamp,
    pub closes_at: Option<Timestamp>,
    /// The date of a daily challenge, as `2026-12-29`.
    pub day: Option<String>,
    pub season: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "event.ts")]
pub struct EntrantInfo {
    /// No two in an event are alike.
    pub name: String,
    pub player: Option<PlayerId>,
    pub at_real_board: bool,
    pub withdrawn: bool,
}

/// How a game of a tournament came out, by seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "event.ts")]
pub struct BoardResult {
    /// As the tie-break counts them.
    pub scores: [i64; 2],
    pub points: [f64; 2],
}

/// A pairing. A bye has one entrant, and no result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export_to = "event.ts")]
pub struct BoardInfo {
    pub entrants: Vec<usize>,
    /// While it is played online.
    pub table: Option<TableId>,
    pub result: Option<BoardResult>,
    /// The kept game, which has a record and a review.
    pub game: Option<GameId>,
}

/// How far an entrant of a duplicate has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "event.ts")]
pub enum AttemptState {
    NotStarted,
    Playing,
    GaveUp,
    Finished,
}

/// One line of the standings. Until a duplicate closes, only the asker's own has figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "event.ts")]
pub struct Standing {
    /// Those who are level share it.
    pub rank: usize,
    pub entrant: usize,
    /// In a duplicate, the score.
    pub points: Option<f64>,
    pub tiebreak: f64,
    pub attempt: Option<AttemptState>,
    /// These three are of a duplicate.
    pub mistakes: Option<f64>,
    pub luck: Option<f64>,
    pub game: Option<GameId>,
}

/// One player's part in an event. It answers the socket's `event`, and comes again at each change to the event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "event.ts")]
pub struct EventEntry {
    pub event: EventId,
    /// Rises with each change.
    pub number: u64,
    pub entrant: Option<usize>,
    /// Where they are to play now.
    pub table: Option<TableId>,
    /// Whether `play` would open their game of a duplicate.
    pub may_play: bool,
    /// Whether they have no more games to play.
    pub is_done: bool,
}

/// `GET api/events/ID`, and the answer to each command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "event.ts")]
pub struct EventView {
    #[serde(flatten)]
    pub summary: EventSummary,
    pub preset: Option<String>,
    pub rules: RuleValues,
    pub clock: Option<Clock>,
    pub days: Option<u32>,
    pub rated: bool,
    /// Of a tournament, once that is known, or of duplicate Blackjack.
    pub planned_rounds: Option<usize>,
    pub is_locked: bool,
    /// Whether another round is to be paired.
    pub has_next_round: bool,
    pub may_direct: bool,
    pub entry: EventEntry,
    pub people: Vec<EntrantInfo>,
    pub rounds: Vec<Vec<BoardInfo>>,
    pub standings: Vec<Standing>,
    /// The hash of a duplicate's secret once it opens, and the secret once it closes.
    pub commitment: Option<Bytes32>,
    pub secret: Option<Bytes32>,
}

/// Those who made the same choice where the same was best.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "event.ts")]
pub struct SharedChoice {
    pub action: Phrase,
    /// None if it was the best.
    pub best: Option<Phrase>,
    /// The worst of them.
    pub grade: Grade,
    pub loss: f64,
    pub entrants: Vec<usize>,
    pub has_bot: bool,
}

/// The dice or cards that some entrants had before them, and what they did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "event.ts")]
pub struct SharedPosition {
    pub place: Phrase,
    pub choices: Vec<SharedChoice>,
}

/// `GET api/events/ID/comparison`: a closed duplicate, turn by turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "event.ts")]
pub struct Comparison {
    /// What the best bot scored with the same luck.
    pub bot_score: i64,
    pub rounds: Vec<Vec<SharedPosition>>,
}
