//! Parlour in a terminal, line by line and full screen.
//!
//! This crate is internal to Parlour: its API may change in any release.

mod advice;
mod columns;
mod paint;

pub use advice::{advice_table, unit_name, value_text};
pub use columns::{Align, columns, width};
pub use paint::{Paint, Tone};
