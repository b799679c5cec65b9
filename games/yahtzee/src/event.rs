use parlour_game::Seat;
use serde::{Deserialize, Serialize};

use crate::{Category, Dice};

/// News for the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "yahtzee.ts", rename = "YahtzeeEvent"))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    /// A turn begins.
    Turn {
        /// Whose it is.
        seat: Seat,
        /// The round, from 1.
        round: usize,
        /// How many rounds the game has.
        rounds: usize,
    },
    /// A seat sets dice aside and picks up the others.
    Kept {
        /// Who does.
        seat: Seat,
        /// The faces that stay, rising.
        faces: Vec<u8>,
        /// How many stay.
        count: usize,
    },
    /// A roll is complete.
    Rolled {
        /// Who rolled.
        seat: Seat,
        /// All five dice as they now lie.
        dice: Dice,
        /// The positions that were rolled.
        positions: Vec<usize>,
        /// How often the seat may roll again.
        rolls_left: u8,
    },
    /// A box is filled.
    Scored {
        /// On whose card.
        seat: Seat,
        /// The box.
        #[serde(rename = "box")]
        category: Category,
        /// What is written in it.
        points: u32,
        /// Whether the dice fit it only as a joker.
        joker: bool,
    },
    /// A further Yahtzee earns its bonus.
    YahtzeeBonus {
        /// For whom.
        seat: Seat,
        /// The bonus.
        points: u32,
    },
    /// The upper boxes reach the threshold.
    UpperBonus {
        /// On whose card.
        seat: Seat,
        /// The bonus.
        points: u32,
    },
    /// A seat is out of the game.
    Retired {
        /// The seat.
        seat: Seat,
    },
}
