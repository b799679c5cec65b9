//! Two nodes on PostgreSQL, whose superuser URL is in `PARLOUR_TEST_POSTGRES`. Each test makes a database.

use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::programs::{Club, Program, play};

const ADOPTION: Duration = Duration::from_secs(15);

pub(crate) struct Database {
    admin: String,
    name: String,
}

impl Database {
    pub(crate) fn new(test: &str) -> Self {
        let admin = std::env::var("PARLOUR_TEST_POSTGRES").expect("PARLOUR_TEST_POSTGRES names a database");
        let database = Self { admin, name: format!("parlour_{test}_{}", std::process::id()) };
        database.run("CREATE DATABASE {}").unwrap();
        database
    }

    pub(crate) fn url(&self) -> String {
        let joint = if self.admin.contains('?') { '&' } else { '?' };
        format!("{}{joint}dbname={}", self.admin, self.name)
    }

    fn serve(&self, club: &Club, home: &str) -> Program {
        club.serve(home, &format!("--db {}", self.url()))
    }

    /// Runs a statement in which `{}` stands for the database's name.
    fn run(&self, statement: &str) -> Result<(), tokio_postgres::Error> {
        run_sql(&self.admin, &statement.replace("{}", &self.name))
    }
}

pub(crate) fn run_sql(url: &str, statements: &str) -> Result<(), tokio_postgres::Error> {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let (client, connection) = tokio_postgres::connect(url, tokio_postgres::NoTls).await?;
        tokio::spawn(connection);
        client.batch_execute(statements).await
    })
}

impl Drop for Database {
    fn drop(&mut self) {
        let _ = self.run("DROP DATABASE {} WITH (FORCE)");
    }
}

/// A game of four moves at a table that `owner` has. Ann came through `other`, and Bob then changes to it.
fn begin(club: &Club, owner: &Program, other: &Program) -> ([Program; 2], Program) {
    let mut players = club.pair([&other.url, &owner.url]);
    play(&mut players, 0..4);
    let through_other = club.start("bob", &format!("join {}", players[0].url));
    through_other.next("seated");
    let left_at_owner = std::mem::replace(&mut players[1], through_other);
    (players, left_at_owner)
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_dead_nodes_table_is_adopted_in_time() {
    let (database, club) = (Database::new("dead"), Club::new());
    let (owner, other) = (database.serve(&club, "one"), database.serve(&club, "two"));
    let (mut players, _) = begin(&club, &owner, &other);
    drop(owner);
    let killed = Instant::now();
    play(&mut players, 4..5);
    assert!(killed.elapsed() < ADOPTION, "{:?}", killed.elapsed());
    play(&mut players, 5..9);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_paused_node_that_wakes_cannot_write() {
    let (database, club) = (Database::new("paused"), Club::new());
    let (owner, other) = (database.serve(&club, "one"), database.serve(&club, "two"));
    let (mut players, mut left_at_owner) = begin(&club, &owner, &other);
    play(&mut players, 4..5);
    left_at_owner.next("prompt");
    owner.signal(Signal::STOP);
    let paused = Instant::now();
    // This other answer to Bob's prompt lies in the paused node's socket, to be read when it wakes.
    left_at_owner.type_line("g4");
    play(&mut players, 5..6);
    assert!(paused.elapsed() < ADOPTION, "{:?}", paused.elapsed());
    owner.signal(Signal::CONT);
    assert_eq!(left_at_owner.next("accepted rejected")["code"], "stale-prompt");
    play(&mut players, 6..9);
    assert_eq!(left_at_owner.next("result")["scores"][0], 13);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_lost_database_refuses_a_move_until_it_is_back() {
    let (database, club) = (Database::new("lost"), Club::new());
    let (owner, other) = (database.serve(&club, "one"), database.serve(&club, "two"));
    let (mut players, _) = begin(&club, &owner, &other);
    database.run("ALTER DATABASE {} ALLOW_CONNECTIONS false").unwrap();
    database
        .run("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{}'")
        .unwrap();
    assert_eq!(players[0].attempt("g5")["code"], "store-unavailable");
    database.run("ALTER DATABASE {} ALLOW_CONNECTIONS true").unwrap();
    let give_up_at = Instant::now() + ADOPTION;
    while players[0].attempt("g5")["type"] != "accepted" {
        assert!(Instant::now() < give_up_at);
    }
    play(&mut players, 5..9);
}
