//! `parlour serve`, `join` and `scores` as processes on loopback, which are killed, paused and cut off.
#![cfg(unix)]

mod backups;
mod cluster;
mod domain;
mod failover;
mod frozen;
mod libpq;
mod pebble;
mod postgres_server;
mod programs;
mod secrets;
mod single;
