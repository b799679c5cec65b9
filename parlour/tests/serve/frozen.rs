//! Databases that the first release wrote. Every later one must open them whole, so never edit them.
//!
//! In each, Ann has beaten Bob in a rated game, Bob has reviewed it, and they are four moves into another.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::cluster::{Database, run_sql};
use crate::programs::{Club, Program, play};

/// The samples' tokens are one letter, repeated.
fn token(letter: &str) -> String {
    letter.repeat(64)
}

fn bob_gets(server: &Program, route: &str) -> Value {
    let mut stream = TcpStream::connect(format!("127.0.0.1:{}", server.port())).unwrap();
    let request = format!("GET /api/{route} HTTP/1.0\r\nAuthorization: Bearer {}\r\n\r\n", token("b"));
    stream.write_all(request.as_bytes()).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
}

fn everything_is_there(club: &Club, database: &str) {
    let server = club.serve("server", &format!("--db {database}"));
    let get = |route: &str| bob_gets(&server, route);
    assert_eq!(get("players/me")["ratings"][0]["rating"].as_f64().unwrap().round(), 1338.0);
    let game = get("players/me/games")["items"][0]["id"].as_str().unwrap().to_owned();
    assert_eq!(get(&format!("games/{game}/record"))["result"]["scores"], json!([13, 0]));

    let table = format!("{}/t/{}", server.url, get("me/tables")[0]["id"].as_str().unwrap());
    let mut players = ["a", "b"].map(|letter| {
        let tokens = club.0.path().join(letter).join("tokens");
        std::fs::create_dir_all(&tokens).unwrap();
        let file = json!({"version": 1, "token": token(letter)});
        std::fs::write(tokens.join("127.0.0.1.json"), file.to_string()).unwrap();
        club.start(letter, &format!("join {table}"))
    });
    play(&mut players, 4..9);

    // Only now, since the coach is silent during a rated game.
    assert_eq!(get(&format!("reviews/{game}"))["review"]["decisions"].as_array().unwrap().len(), 9);
    assert_eq!(get("progress")[0]["points"][0]["review"], game);
    assert!(get("drills")[0]["due"].as_u64().unwrap() > 0);
}

#[test]
fn a_sqlite_database_of_schema_2_opens_whole() {
    let club = Club::new();
    std::fs::write(club.0.path().join("club.db"), include_bytes!("../samples/schema-2.sqlite")).unwrap();
    everything_is_there(&club, "club.db");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_postgres_dump_of_schema_2_opens_whole() {
    let database = Database::new("frozen");
    run_sql(&database.url(), include_str!("../samples/schema-2.postgres.sql")).unwrap();
    everything_is_there(&Club::new(), &database.url());
}
