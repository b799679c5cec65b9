//! A real server on loopback, spoken to in the protocol's own JSON.

mod bounds;
mod coach;
mod credit;
mod duplicates;
mod events;
mod frozen;
mod harness;
mod identity;
mod layers;
mod library;
mod lobby;
mod long_games;
mod nodes;
mod outages;
mod play;
mod preparation;
mod presence;
mod push;
mod routes;
mod slow;
mod strangers;
mod topics;
