use parlour_any::GameKind;
use parlour_game::{Level, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Bytes32, TablePlan};

/// What a client sends on the socket at `ws`. It begins with `hello`, and is at one table at a time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(export_to = "protocol.ts")]
pub enum ClientMessage {
    Hello {
        protocol: u32,
        /// The player's secret: 64 hex digits. One that is unknown starts a player; without one the server makes one.
        #[ts(optional)]
        token: Option<String>,
        /// Sets the name shown.
        #[ts(optional)]
        name: Option<String>,
        #[ts(optional)]
        passphrase: Option<String>,
    },
    /// Looks for an opponent.
    Queue {
        game: GameKind,
    },
    LeaveQueue,
    Create {
        plan: TablePlan,
    },
    /// Takes a free seat, or one's own again. With `since`, the first update has only the events after it,
    /// and no new seat is taken at a running table.
    Sit {
        table: String,
        #[ts(optional)]
        since: Option<usize>,
    },
    Watch {
        table: String,
        #[ts(optional)]
        since: Option<usize>,
    },
    /// Answers the prompt of this number.
    Act {
        seat: Seat,
        prompt: u32,
        action: String,
    },
    /// Adds randomness to the deal that an update's `contribute_to` names.
    Contribute {
        commitment: Bytes32,
        randomness: Bytes32,
    },
    /// Gives up a seat: before the start, between rounds, or by resigning.
    Leave {
        seat: Seat,
    },
    Hint {
        seat: Seat,
    },
    /// Asks the tutor about a move before it is made. It counts as a hint.
    Check {
        seat: Seat,
        action: String,
    },
    /// The host starts without the free seats.
    Start,
    /// The host gives a free seat to a bot.
    AddBot {
        level: Level,
    },
    /// The host takes a player's seat away.
    Remove {
        seat: Seat,
    },
    Rematch,
    Ping,
}

impl ClientMessage {
    /// Its `type`, which a rejection names.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Hello { .. } => "hello",
            Self::Queue { .. } => "queue",
            Self::LeaveQueue => "leave-queue",
            Self::Create { .. } => "create",
            Self::Sit { .. } => "sit",
            Self::Watch { .. } => "watch",
            Self::Act { .. } => "act",
            Self::Contribute { .. } => "contribute",
            Self::Leave { .. } => "leave",
            Self::Hint { .. } => "hint",
            Self::Check { .. } => "check",
            Self::Start => "start",
            Self::AddBot { .. } => "add-bot",
            Self::Remove { .. } => "remove",
            Self::Rematch => "rematch",
            Self::Ping => "ping",
        }
    }
}
