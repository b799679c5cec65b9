//! The rules and notation of Othello.
//!
//! A [`Position`] is two bitboards and a mover. A [`Line`] is a position and the moves played from it,
//! with passes filled in. [`Othello`] is the game as a table plays it.
//!
//! ```
//! use parlour_othello::{Line, Side};
//!
//! let line: Line = "1. F5 D6 2. C3".parse()?;
//! assert_eq!(line.transcript(), "f5d6c3");
//! assert_eq!(line.position().side(), Side::White);
//! assert_eq!(line.position().legal().len(), 4);
//! # Ok::<(), parlour_game::Refusal>(())
//! ```
#![warn(missing_docs)]

mod bitboard;
mod game;
mod line;
#[doc(hidden)]
pub mod notation;
mod obf;
mod opening;
mod position;
mod rules;
mod square;
mod symmetry;
mod view;

pub use game::{Action, Event, Othello, Outcome};
pub use line::{Line, Ply};
pub use notation::read_plies;
pub use obf::Problem;
pub use opening::Opening;
pub use position::{Position, Side};
pub use rules::Rules;
pub use square::{Square, Squares};
pub use symmetry::Symmetry;
pub use view::View;
