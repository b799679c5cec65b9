//! What a table tells those who sit at it or watch it.

use parlour_any::{AnyEvent, AnyView};
use parlour_game::{Level, Refusal, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bytes32, Name, NextLevel, Phrase};

/// Who plays a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "protocol.ts")]
pub struct Player {
    pub name: Name,
    /// The level, if it is a bot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub bot: Option<Level>,
}

impl Player {
    pub fn person(name: Name) -> Self {
        Self { name, bot: None }
    }

    /// A bot, named as `--players` takes it. Front ends may show a translated name instead.
    pub fn bot(level: Level) -> Self {
        Self { name: Name::lossy(&format!("bot:{level}")), bot: Some(level) }
    }
}

/// Each person's time for the whole game, and what each move adds to it. Bots use none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "protocol.ts")]
pub struct Clock {
    pub seconds: u32,
    pub increment: u32,
}

impl Clock {
    pub const MAX_SECONDS: u32 = 3 * 60 * 60;
    pub const MAX_INCREMENT: u32 = 180;

    pub fn check(self) -> Result<(), Refusal> {
        if (1..=Self::MAX_SECONDS).contains(&self.seconds) && self.increment <= Self::MAX_INCREMENT {
            return Ok(());
        }
        Err(Refusal::new("clock-range")
            .with("seconds", Self::MAX_SECONDS)
            .with("increment", Self::MAX_INCREMENT))
    }
}

/// One seat's clock when the update was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "protocol.ts")]
pub struct ClockReading {
    pub millis: u64,
    pub running: bool,
}

/// Why a game ended, or a seat left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "protocol.ts")]
pub enum Reason {
    Finished,
    Resigned,
    Timeout,
    Abandoned,
    /// The players settled the result between them.
    Agreed,
}

/// Help that keeps a game from being rated, and off the tables of the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "protocol.ts")]
pub enum Mark {
    Hint,
    Undo,
    Stacked,
    Destiny,
    /// A bot has played for someone who was away.
    #[serde(rename = "stand-in")]
    StandIn,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "protocol.ts")]
pub struct GameResult {
    /// Discs on the board, points, or chips won, by seat.
    pub scores: Vec<i64>,
    pub winners: Vec<Seat>,
    pub reason: Reason,
}

/// A question to one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "protocol.ts")]
pub struct Prompt {
    pub seat: Seat,
    /// How many moves this seat has made. Its answer carries the number, so that a retry counts once.
    pub number: u32,
    pub legal: Vec<String>,
}

/// News of the table itself, whatever the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(export_to = "protocol.ts")]
pub enum TableEvent {
    Joined {
        seat: Seat,
    },
    Left {
        seat: Seat,
        reason: Reason,
    },
    /// A bot plays the seat until its owner is back.
    StoodIn {
        seat: Seat,
    },
    SatOut {
        seat: Seat,
    },
    /// The seat's owner plays again.
    Returned {
        seat: Seat,
    },
    /// The game has ended with no winner.
    Abandoned,
    Marked {
        mark: Mark,
    },
    /// A move was taken back, so the view does not follow from the last one.
    Undone,
    /// The hash of a coming deal's secret.
    Committed {
        commitment: Bytes32,
    },
    /// The deal under this commitment has begun, with these seats' randomness.
    DealBegun {
        commitment: Bytes32,
        seats: Vec<Seat>,
    },
    Revealed {
        commitment: Bytes32,
        secret: Bytes32,
    },
}

/// News, worded by the catalogue message `<game>-event-<type>`, where `game` may be `table`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "game", rename_all = "lowercase")]
#[ts(export_to = "protocol.ts", rename = "News")]
pub enum Event {
    Table(TableEvent),
    #[serde(untagged)]
    Game(AnyEvent),
}

/// What has happened, and how things stand for one viewer, who may hold several seats or none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "protocol.ts")]
pub struct Update {
    /// The length of the record. A returning client sends it as `since`, and gets the events it missed.
    pub steps: usize,
    pub events: Vec<Event>,
    /// The words for each event, for a client that asked for them. One whose message does not exist is silent.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<Option<Phrase>>>", optional)]
    pub phrases: Vec<Option<Phrase>>,
    /// How many of the last events happened while the viewer was away from their seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub missed: Option<usize>,
    /// In a slow game, the view before those, so that they can be played over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub view_before: Option<Box<AnyView>>,
    /// The view of the first seat in `prompts`, or else of the viewer's first seat.
    pub view: AnyView,
    /// With the result of one person's game against bots, the level to play next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub next_level: Option<Box<NextLevel>>,
    /// Every seat that is being asked, the viewer's or not.
    pub on_turn: Vec<Seat>,
    /// The questions to the viewer's seats.
    pub prompts: Vec<Prompt>,
    /// Whether the first of those is between rounds, where leaving forfeits nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub resting: bool,
    /// By seat, at a table with a clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub clocks: Option<Vec<ClockReading>>,
    /// What is left of the table's `turn_limit` for the first of `prompts`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub turn_time: Option<ClockReading>,
    /// A commitment to which the viewer has yet to `contribute`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub contribute_to: Option<Bytes32>,
    /// Set once the game is over, or all the viewer's seats are out of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub result: Option<GameResult>,
}
