//! The bodies of the JSON routes under `api/`. `docs/programmers/routes.md` lists the routes.

use std::time::Duration;

use parlour_any::GameKind;
use parlour_game::{Level, Refusal, RuleValues, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Category, EventId, GameId, Mark, Phrase, PlayerId, Reason, RulesValue, TableId, TableStatus, Timestamp,
};

/// How long a server works on one request, with its body, before it answers `request-timed-out`.
pub const LONGEST_REQUEST: Duration = Duration::from_secs(60);

/// A refusal, with its words in English for clients without the catalogue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "http.ts")]
pub struct ApiError {
    #[serde(flatten)]
    pub refusal: Refusal,
    pub message: String,
}

/// `GET api/server`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "http.ts")]
pub struct ServerInfo {
    pub version: String,
    pub protocol: u32,
    /// Whether `hello` and the other routes need the passphrase.
    pub passphrase: bool,
    /// The most rounds that a table may be set up for.
    #[serde(default)]
    pub max_rounds: u32,
    /// The address for others on the network, with a final slash. Only the server's own machine is told.
    pub network_url: Option<String>,
    /// The address to put in links, with a final slash, if the server has been given one.
    #[serde(default)]
    pub public_url: Option<String>,
}

/// The body of `POST api/rules/check`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "http.ts", optional_fields)]
pub struct RulesQuery {
    pub game: GameKind,
    pub preset: Option<String>,
    /// Changes to the preset.
    #[serde(default)]
    pub rules: RuleValues,
}

/// The answer of `POST api/rules/check`, for rules that can be played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "http.ts")]
pub struct RulesVerdict {
    /// The preset that has these values, if any.
    pub preset: Option<String>,
    pub rules: RuleValues,
    /// A round's expected gain or a game's expected score, with best play; none for a game without chance.
    pub value: Option<RulesValue>,
}

/// A page of a list, which takes `?offset=` and `?limit=`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "http.ts")]
pub struct Paged<T> {
    pub items: Vec<T>,
    /// The offset of the next page, if there is one.
    pub next: Option<u32>,
}

/// A table at which one has a seat. `GET api/me/tables` lists them, newest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "http.ts")]
pub struct TableSummary {
    pub id: TableId,
    pub game: GameKind,
    pub preset: Option<String>,
    pub status: TableStatus,
    pub rated: bool,
    /// By seat; none for a free one.
    pub players: Vec<Option<crate::Player>>,
    /// The asker's seats.
    pub yours: Vec<Seat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub event: Option<EventId>,
    /// Whether it is a challenge that the asker has yet to accept.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub invited: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub days: Option<u32>,
    /// Of a slow game that has started.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub glance: Option<Glance>,
    /// What is left for its move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub due_millis: Option<u64>,
}

impl TableSummary {
    /// Whether a challenge or a slow game waits for the asker.
    pub fn awaits_you(&self) -> bool {
        self.invited
            || self.glance.iter().any(|glance| glance.on_turn.iter().any(|seat| self.yours.contains(seat)))
    }
}

/// How a slow game stands, for a list of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "http.ts")]
pub struct Glance {
    pub on_turn: Vec<Seat>,
    pub scores: Vec<i64>,
    /// Othello's 64 squares and the mover; Yahtzee's sorted dice and the mover's boxes, with `-` for an open one.
    pub position: String,
}

/// What a game did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "http.ts")]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

/// How one seat did in a finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "http.ts")]
pub struct SeatResult {
    /// The public id; none for a bot, and for someone who has deleted their data.
    pub player: Option<PlayerId>,
    pub name: String,
    /// Whether someone else played it on the player's device.
    #[serde(default)]
    pub guest: bool,
    pub bot: Option<Level>,
    pub score: i64,
    pub won: bool,
    pub rating: Option<RatingChange>,
}

/// A finished game: `GET api/games/ID`. `GET api/players/ID/games` pages through a player's, newest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "http.ts")]
pub struct GameSummary {
    /// Online, the id of its table to those who played it, and its public id to others.
    pub id: GameId,
    pub game: GameKind,
    /// None under house rules.
    pub preset: Option<String>,
    pub online: bool,
    pub reason: Reason,
    pub marks: Vec<Mark>,
    pub finished_at: Timestamp,
    pub seats: Vec<SeatResult>,
    /// Whether an organiser has said that it counts for nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub void: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub event: Option<EventId>,
    /// Othello: the last named position of the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub opening: Option<Phrase>,
}

/// A table of the best. `GET api/best/GAME` lists those with a score, the most played of each preset first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "http.ts")]
pub struct ScoreTable {
    pub game: GameKind,
    pub preset: String,
    #[serde(default)]
    pub category: Category,
}

/// A player's best score on one table. `GET api/best/GAME/PRESET` pages through them, highest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "http.ts")]
pub struct Best {
    pub player: PlayerId,
    pub name: String,
    /// Whether `name` is that of someone else who played on the player's device.
    #[serde(default)]
    pub guest: bool,
    #[serde(flatten)]
    pub table: ScoreTable,
    pub online: bool,
    pub score: i64,
    /// The id of the game.
    pub id: GameId,
    pub finished_at: Timestamp,
}

/// A player's Glicko-2 rating at one game. `GET api/ratings/GAME` pages through them, highest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "http.ts")]
pub struct Rating {
    pub player: PlayerId,
    pub name: String,
    pub game: GameKind,
    pub rating: f64,
    pub deviation: f64,
    /// Whether it is too unsure to go without a question mark.
    #[serde(default)]
    pub provisional: bool,
    pub games: u32,
}

/// `GET api/players/ID`, where `me` stands for one's own id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "http.ts")]
pub struct Profile {
    pub player: PlayerId,
    pub name: String,
    pub bests: Vec<Best>,
    /// Those of guests and of score pads, which only the player sees.
    #[serde(default)]
    pub private_bests: Vec<Best>,
    pub ratings: Vec<Rating>,
}
