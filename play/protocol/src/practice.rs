//! Drills, and progress over time.

use parlour_any::{AnyView, GameKind};
use parlour_game::{RuleValues, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Currency, GameId, Phrase, Player, Verdict};

/// A question to practise on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct Drill {
    pub key: DrillKey,
    pub game: GameKind,
    pub question: Phrase,
    /// The position. Keeping the count has none, but `cards` to show one by one.
    pub view: Option<AnyView>,
    pub cards: Vec<String>,
    pub seat: Seat,
    pub players: Vec<Player>,
    /// The answers on offer.
    pub legal: Vec<String>,
}

/// Names a drill, so that it can be answered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
#[ts(export_to = "coach.ts")]
pub enum DrillKey {
    /// One of the player's own mistakes.
    Own { id: String },
    /// One that is made afresh from its seed.
    Starter { topic: String, rules: RuleValues, seed: u32 },
}

/// `POST api/drills/next`. With no topic it gives a mistake that is due, or else a starter drill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(export_to = "coach.ts", optional_fields)]
pub struct DrillWish {
    pub game: Option<GameKind>,
    pub topic: Option<String>,
    /// For starter drills of `game` or `topic`; otherwise those of the player's last game.
    pub rules: Option<RuleValues>,
    /// A review whose game it is to be of, and whose mistakes come first.
    pub review: Option<GameId>,
    /// Whether the positions of the player's opening lines come first.
    pub lines: Option<bool>,
}

/// `POST api/drills/answer`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct DrillAnswer {
    pub key: DrillKey,
    pub action: String,
}

/// The answer to a [`DrillAnswer`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct DrillResult {
    pub verdict: Verdict,
    /// When the position comes back, or that it is mastered; none if it was never a mistake.
    pub schedule: Option<Phrase>,
    /// How many of the player's mistakes in this game are still due.
    pub due: usize,
}

/// One game's part of `GET api/drills`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct DrillSummary {
    pub game: GameKind,
    pub due: usize,
    /// Those that will be due later.
    pub waiting: usize,
    pub mastered: usize,
    /// Starter drills, worded by `coach-topic-<topic>` and `coach-topic-<topic>-about`.
    pub topics: Vec<String>,
}

/// One reviewed game of a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct ProgressPoint {
    pub review: GameId,
    /// Seconds since 1970, UTC.
    pub played: u64,
    /// Blackjack's are for 100 rounds at 10 chips, so that games of any length and stake compare.
    pub mistakes: f64,
    pub luck: f64,
    /// The mean of `mistakes` over this game and the four before it.
    pub trend: f64,
}

/// One game's part of `GET api/progress`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "coach.ts")]
pub struct Progress {
    pub game: GameKind,
    pub currency: Currency,
    /// What is plotted, and how it has moved, in sentences.
    pub text: Vec<Phrase>,
    /// Oldest first.
    pub points: Vec<ProgressPoint>,
    /// The ids of a few recent games that have no review yet.
    pub unreviewed: Vec<GameId>,
}
