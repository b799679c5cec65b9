//! An Othello engine: pattern evaluation, selective search, exact endings, and bots of ten levels.
//!
//! [`OthelloEngine`] gives hints and plays, like Parlour's other engines. An [`Analyst`] searches
//! within any [`Limits`], shows its progress and remembers its work. Vector instructions are chosen
//! at run time.
//!
//! ```
//! use parlour_othello::Position;
//! use parlour_othello_engine::{Analyst, Limits, Scope};
//!
//! let position: Position = "-OOOO----XOOOO--XXXXOOO-OXXXOOOOXXXOXOO-XXOXOXO-XXXOOOO-OOOOOOO- X".parse()?;
//! let analysis = Analyst::new().analyse(&position, Scope::BestMove, &Limits::exact());
//! assert!(analysis.is_exact());
//! assert_eq!(analysis.value, 4.0);
//! # Ok::<(), parlour_game::Refusal>(())
//! ```
#![warn(missing_docs)]

mod analysis;
mod analyst;
mod bits;
mod board;
pub mod book;
mod bot;
mod ending;
mod engine;
mod eval;
mod kernel;
#[doc(hidden)]
pub mod lab;
mod limits;
mod lines;
mod opening;
mod passes;
mod search;
mod simulation;
mod stability;

pub use analysis::{Analysis, Scope, Sight};
pub use analyst::Analyst;
pub use engine::OthelloEngine;
pub use kernel::Instructions;
pub use limits::Limits;
pub use opening::balanced_opening;
pub use simulation::Simulation;
