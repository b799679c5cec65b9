//! The engine, through its public interface.

mod playing;
mod solving;
