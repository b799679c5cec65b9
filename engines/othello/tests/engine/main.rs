//! The engine, through its public interface.

mod book;
mod playing;
mod solving;
