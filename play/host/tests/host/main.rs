//! The host with time as an input: nothing here sleeps.

mod absence;
mod blackjack;
mod properties;
mod rematch;
mod restarts;
mod slow;
mod slow_properties;
mod talk;
mod world;
