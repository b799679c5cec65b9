//! Any of Parlour's games behind one type, with actions and outcomes as text.
//!
//! This is the one place that lists the games. Code above it either uses [`AnyGame`], or is generic
//! over [`Listed`] and is entered through [`for_game!`].
//!
//! ```
//! use parlour_any::{AnyGame, AnyRules, GameKind};
//! use parlour_game::Setup;
//!
//! let mut events = Vec::new();
//! let mut game = AnyGame::new(&AnyRules::default_for(GameKind::Othello), Setup::new(2), &mut events)?;
//! game.act(0, "f5", &mut events)?;
//! assert_eq!(game.standing().scores, [4, 1]);
//! # Ok::<(), parlour_game::Refusal>(())
//! ```
#![warn(missing_docs)]

mod game;
mod kind;
mod list;
mod rules;

pub use game::AnyGame;
#[doc(hidden)]
pub use list::types;
pub use list::{AnyEvent, AnyRules, AnyView, GameKind, Listed};
