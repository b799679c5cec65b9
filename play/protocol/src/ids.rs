//! What names a player, a table, a finished game, an event and a part of the library.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// No key has the letter o.
const PUBLIC: &str = "no";
const ATTACHED: &str = "board";

macro_rules! id {
    ($(#[$about:meta])* $name:ident) => {
        $(#[$about])*
        #[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
        #[ts(export_to = "protocol.ts", type = "string")]
        pub struct $name(Arc<str>);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(text: &str) -> Self {
                Self(text.into())
            }
        }

        impl From<String> for $name {
            fn from(text: String) -> Self {
                Self(text.into())
            }
        }

        /// Shows only the start, which is as much as a log may hold.
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}…", self.0.get(..4).unwrap_or_default())
            }
        }
    };
}

id! {
    /// A player's public id: online a hash of their token, and at this machine's keyboard `local:` and a name.
    PlayerId
}

id! {
    /// A table's key. It is unguessable, and lets in whoever has it.
    TableId
}

id! {
    /// Names a finished or imported game, and its review. It is a key too, unless it is [`GameId::public`].
    GameId
}

id! {
    /// Names a tournament or a duplicate. It is no secret: the club's page lists every event.
    EventId
}

id! {
    /// Names the games that one file brought to the library.
    CollectionId
}

impl GameId {
    /// The game that is played at a table.
    pub fn of_table(table: &TableId) -> Self {
        table.as_str().into()
    }

    /// What strangers know a game by. It opens only one that was played in public, and never its table.
    pub fn public(number: i64) -> Self {
        format!("{PUBLIC}{number}").into()
    }

    /// For the moves of a game at a real board, from fresh randomness.
    pub fn attached(random: &str) -> Self {
        format!("{ATTACHED}{random}").into()
    }

    pub fn is_attached(&self) -> bool {
        self.as_str().starts_with(ATTACHED)
    }

    pub fn public_number(&self) -> Option<i64> {
        self.as_str().strip_prefix(PUBLIC)?.parse().ok()
    }
}
