//! Files of games: Parlour's records, and for Othello what other programs and people save.
//!
//! An [`Archive`] tells the format by the content and yields one game at a time, so a bad game does not
//! stop the rest. A [`Writer`] writes them out again. `docs/programmers/formats.md` describes each format.
//!
//! This crate is internal to Parlour: its Rust API may change in any release.

mod archive;
mod date;
mod game;
mod ggf;
mod json;
mod pgn;
mod quest;
mod result;
mod score_sheet;
mod spreadsheet;
mod text;
mod transcript;
mod writer;
mod wthor;

pub use archive::{Archive, Entry};
pub use game::{ArchivedGame, OthelloGame};
pub use ggf::{GgfClock, GgfGame, read_ggf, read_ggf_time};
pub use result::Ending;
pub use spreadsheet::{cross_table_csv, standings_csv};
pub use text::decode_text;
pub use writer::{Format, Writer};
pub use wthor::NameFiles;

/// The largest file that is read.
pub const MAX_FILE_BYTES: usize = 64 << 20;
