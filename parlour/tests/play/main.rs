//! `play`, `join` and the options of every command, run as a user or a script runs them.

mod calls;
mod coach;
mod counting;
mod explore;
mod keeping;
mod local;
mod online;
mod program;
#[cfg(unix)]
mod terminal;
