//! Choosing, opening and filling a table.

use parlour_any::{AnyRules, GameKind};
use parlour_game::{Key, Level, Refusal, RuleValues, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Clock, EventId, Mark, Offer, OfferKind, Phrase, PhraseArgument, Player, PlayerId, TableId, bot_strength,
};

/// Who is to sit in a seat of a new table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(export_to = "protocol.ts")]
pub enum SeatPlan {
    /// Whoever opens the table. Several such seats make pass-and-play, each under its own name.
    Mine {
        #[serde(default)]
        #[ts(optional)]
        name: Option<String>,
        /// Whether someone else plays it on that device, whose score is then not the player's. Unless this
        /// is said, the player's is the only such seat, or else the first that has their name or none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        guest: Option<bool>,
    },
    /// Anyone with the link.
    Open,
    /// A challenge: the seat is kept for this member, who accepts with `sit` and declines with `leave`.
    Member {
        player: PlayerId,
    },
    Bot {
        level: Level,
    },
}

/// A private table to be opened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "protocol.ts", optional_fields)]
pub struct TablePlan {
    pub game: GameKind,
    /// Otherwise the default one.
    pub preset: Option<String>,
    /// Changes to the preset.
    #[serde(default)]
    pub rules: RuleValues,
    pub seats: Vec<SeatPlan>,
    /// For a game of rounds; otherwise 10.
    pub rounds: Option<u32>,
    pub clock: Option<Clock>,
    /// For each move of a slow game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub days: Option<u32>,
    /// Whether hints and the tutor are allowed.
    #[serde(default)]
    pub hints: bool,
    /// Whether it changes ratings. That takes two people, a preset, no hints, and a game without rounds.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub rated: bool,
    /// Othello: a player of the library, whose openings the bot plays.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opens_like: Option<String>,
}

impl TablePlan {
    /// A live, unrated table under these rules, with no clock and no hints.
    pub fn new(rules: &AnyRules, seats: Vec<SeatPlan>) -> Self {
        Self {
            game: rules.kind(),
            preset: rules.preset_name().map(str::to_owned),
            rules: rules.values(),
            seats,
            rounds: None,
            clock: None,
            days: None,
            hints: false,
            rated: false,
            opens_like: None,
        }
    }

    /// The preset with the changes made.
    pub fn rules(&self) -> Result<AnyRules, Refusal> {
        match &self.preset {
            Some(name) => AnyRules::preset(self.game, name)?,
            None => AnyRules::default_for(self.game),
        }
        .with(&self.rules)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "protocol.ts")]
pub enum TableStatus {
    Filling,
    Playing,
    Over,
}

/// What follows once the others have waited out the grace period for someone who is away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "protocol.ts")]
pub enum AbsenceRule {
    /// Nothing: there is no grace period.
    #[default]
    Wait,
    /// The seat is out of the game.
    Forfeit,
    /// The seat becomes `overdue`.
    OthersChoose,
    /// The seat stands on its hands, and sits out until its owner is back.
    SitOut,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "protocol.ts")]
pub struct SeatInfo {
    /// Nobody, while the seat is free.
    pub player: Option<Player>,
    /// What to call the seat. No two at a table are alike.
    #[serde(default)]
    pub label: PhraseArgument,
    pub connected: bool,
    pub left: bool,
    pub wants_rematch: bool,
    /// How long its owner has been away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub away_millis: Option<u64>,
    /// What is left of the grace period, while the others are waiting for this seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub grace_millis: Option<u64>,
    /// Whether the grace period has passed, so that the other players may send `stand-in` or `put-out`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub overdue: bool,
    /// Whether a bot plays it until its owner is back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub stand_in: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub sitting_out: bool,
    /// Whether its owner has yet to accept a challenge.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub invited: bool,
    /// Whether its owner has agreed to chat with a stranger.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub allows_chat: bool,
}

/// A table and who is at it, as one viewer sees it. It is sent again whenever it changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "protocol.ts")]
pub struct TableInfo {
    /// The table's link is `t/<id>` under the server's address.
    pub id: TableId,
    pub game: GameKind,
    /// None under house rules.
    pub preset: Option<String>,
    /// The value of every key.
    pub rules: RuleValues,
    pub rounds: Option<u32>,
    pub clock: Option<Clock>,
    pub hints: bool,
    pub rated: bool,
    pub marks: Vec<Mark>,
    pub status: TableStatus,
    pub seats: Vec<SeatInfo>,
    /// The viewer's seats: none for a spectator.
    pub yours: Vec<Seat>,
    /// Whether the viewer may start the table, add bots and remove players.
    pub host: bool,
    pub spectators: usize,
    /// Whether a newcomer could take a seat now.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub has_room: bool,
    #[serde(default)]
    pub absence: AbsenceRule,
    /// Whether the game is over and counts for nothing: it has no record, and is in nobody's history.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub void: bool,
    /// The seconds that one move may take while another player is there, among strangers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub turn_limit: Option<u64>,
    /// The event that arranged it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub event: Option<EventId>,
    /// For each move of a slow game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub days: Option<u32>,
    /// What is left of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub due_millis: Option<u64>,
    /// Whether the viewer may say only quick phrases.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub phrases_only: bool,
    /// What the players may offer each other.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<Vec<OfferKind>>", optional)]
    pub may_offer: Vec<OfferKind>,
    /// The one that awaits an answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub offer: Option<Offer>,
    /// How often a move has been taken back. When it rises, the steps that a client has seen are no longer the game's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub takebacks: Option<u32>,
    /// The player of the library whose openings the bot plays.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub opens_like: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "protocol.ts")]
pub struct PresetInfo {
    pub name: &'static str,
    pub rules: RuleValues,
}

/// What a set-up form needs to know of a game. `GET api/rules` lists them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "protocol.ts")]
pub struct GameInfo {
    pub game: GameKind,
    pub min_seats: usize,
    pub max_seats: usize,
    pub has_rounds: bool,
    pub keys: Vec<Key>,
    /// The first is the default.
    pub presets: Vec<PresetInfo>,
    /// How strong each bot is, from level 1.
    pub levels: Vec<Phrase>,
}

impl From<GameKind> for GameInfo {
    fn from(game: GameKind) -> Self {
        let presets = game.presets().iter().filter_map(|preset| {
            let rules = AnyRules::preset(game, preset.name).ok()?.values();
            Some(PresetInfo { name: preset.name, rules })
        });
        Self {
            game,
            min_seats: *game.seats().start(),
            max_seats: *game.seats().end(),
            has_rounds: game.has_rounds(),
            keys: game.keys().to_vec(),
            presets: presets.collect(),
            levels: Level::all().map(|level| bot_strength(game, level)).collect(),
        }
    }
}
