//! What each game adds to the coach: its engine, its values, its reasons and its drills.

pub(crate) mod blackjack;
pub(crate) mod othello;
pub(crate) mod yahtzee;
