//! Many games of Othello in memory, and the search of them by position, player, event and year.
//!
//! There is no index of positions. The squares that a game's first moves fill rule out nearly every game
//! at a glance, and only the rest are replayed.
//!
//! This crate is internal to Parlour: its Rust API may change in any release.

mod game;
mod game_set;
mod names;
mod search;
mod target;

pub use game::LibraryGame;
pub use game_set::GameSet;
pub use names::{Likeness, NamedPlayer, only_player, players_like};
pub use search::{Filter, Found, Matches};
