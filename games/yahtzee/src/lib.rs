//! Yahtzee and Scandinavian Yatzy for one to six seats, under any house [`Rules`].
//!
//! [`Yahtzee`] is the game; each die is one move of chance. [`Rules::offers`] scores dice without a game.
//!
//! ```
//! use parlour_game::{Game, Setup};
//! use parlour_yahtzee::{Rules, Yahtzee};
//!
//! let mut events = Vec::new();
//! let mut game = Yahtzee::new(&Rules::default(), Setup::new(1), &mut events)?;
//! for face in Yahtzee::read_stack("22555")? {
//!     game.resolve(&face, &mut events)?;
//! }
//! game.act(0, &"score fullhouse".parse()?, &mut events)?;
//! assert_eq!(game.standing().scores, [25]);
//! # Ok::<(), parlour_game::Refusal>(())
//! ```
#![warn(missing_docs)]

mod action;
mod card;
mod category;
mod dice;
mod event;
mod game;
mod rules;
mod scoring;
mod typing;
mod view;

pub use action::Action;
pub use category::{Categories, Category};
pub use dice::{Dice, Faces, Outcome, Positions};
pub use event::Event;
pub use game::Yahtzee;
pub use rules::{FullHouseScore, JokerRule, KindScore, Rules, Straights};
pub use scoring::{Joker, Offer};
pub use view::{BonusState, CardView, Entry, UpperBonus, View};

/// How many dice are rolled.
pub const DICE: usize = 5;
/// How often dice may be rolled again after a turn's first roll.
pub const REROLLS: u8 = 2;
