//! One server, on SQLite.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::programs::{Club, play};

#[test]
fn a_move_typed_while_the_server_is_down_is_made_once_it_is_back() {
    for signal in [Signal::KILL, Signal::TERM] {
        let club = Club::new();
        let mut server = club.serve("host", "");
        let mut players = club.pair([&server.url; 2]);
        play(&mut players, 0..4);
        players[0].next("prompt");
        server.signal(signal);
        assert_eq!(server.child.wait().unwrap().success(), signal == Signal::TERM);
        players[0].type_line("g5");
        let _again = club.serve("host", &format!("--port {}", server.port()));
        assert_eq!(players[0].next("accepted rejected")["action"], "g5");
        play(&mut players, 5..9);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_takes_no_more_refuses_a_move_until_it_does() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};
    let club = Club::new();
    let server = club.serve("host", "");
    let mut players = club.pair([&server.url; 2]);
    play(&mut players, 0..2);
    let usual = getrlimit(Resource::Fsize);
    prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current: Some(1), ..usual }).unwrap();
    assert!(players[0].attempt("e3")["code"].as_str().unwrap().starts_with("store-"));
    prlimit(Some(server.pid()), Resource::Fsize, usual).unwrap();
    play(&mut players, 2..9);
}

#[test]
fn a_wrong_call_or_a_taken_port_is_explained() {
    let club = Club::new();
    let server = club.serve("host", "");
    std::fs::write(club.0.path().join("notes.txt"), "no database\n".repeat(50)).unwrap();
    let in_use = format!("1 parlour: Port {} is already in use.", server.port());
    for (options, message) in [
        (&*format!("--port {}", server.port()), &*in_use),
        ("--grace -1", "2 parlour: That is no grace period."),
        ("--limit table=1", "2 parlour: There is no limit “table”. Did you mean tables?"),
        ("--db mysql://me:sesame@127.0.0.1/games", "2 parlour: That is not a database address."),
        ("--db notes.txt", "1 parlour: That is not a Parlour database"),
        ("--tls-cert notes.txt --tls-key notes.txt", "1 parlour: notes.txt cannot be used for TLS"),
    ] {
        let failure = club.failure("other", &format!("serve --host 127.0.0.1 --port 0 {options}"));
        assert!(failure.contains(&message[2..]) && failure.starts_with(&message[..2]), "{failure}");
    }
}

#[test]
fn tls_is_checked_by_join_and_no_secret_is_logged() {
    let club = Club::new();
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let write = |name: &str, text: String| std::fs::write(club.0.path().join(name), text).unwrap();
    write("chain.pem", made.cert.pem());
    write("key.pem", made.signing_key.serialize_pem());
    let server =
        club.serve("host", "--tls-cert chain.pem --tls-key key.pem --prefix /games --passphrase sesame");
    let address = format!("{} --passphrase sesame", server.url.replace("https://", "wss://"));
    assert!(club.failure("ann", &format!("join {address} --game othello")).contains("No secure connection"));
    write("trusted.pem", made.cert.pem());
    assert!(
        club.failure("ann", &format!("join {} --game othello", server.url)).contains("needs a passphrase")
    );
    let mut players = club.pair([&address; 2]);
    play(&mut players, 0..9);
    let (log, kept) = (club.read("host.log"), club.read("ann/tokens/127.0.0.1.json"));
    let (token, table) =
        (serde_json::from_str::<Value>(&kept).unwrap(), players[0].url.split_once("/games/t/").unwrap().1);
    assert!(log.lines().all(|line| serde_json::from_str::<Value>(line).is_ok()) && log.contains("game over"));
    assert!(
        ["sesame", token["token"].as_str().unwrap(), table].iter().all(|secret| !log.contains(secret)),
        "{log}"
    );
}

#[test]
fn scores_lists_local_and_online_games_and_a_link_moves_a_player() {
    let club = Club::new();
    assert!(String::from_utf8_lossy(&club.run("host", "scores").stdout).starts_with("Nothing is saved"));
    let server = club.serve("host", "");
    play(&mut club.pair([&server.url; 2]), 0..9);
    let mut local = club.start("host", "play othello --players cat,dan");
    "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(' ').for_each(|action| local.type_at_prompt(action));
    assert!(local.child.wait().unwrap().success());
    let games = club.lines("host", "scores othello --history");
    assert_eq!(games.iter().map(|game| &game["online"]).collect::<Vec<_>>(), [false, true]);
    assert_eq!(club.lines("host", "scores --history --limit 1")[1], json!({"type": "more", "page": 2}));
    assert_eq!(club.lines("host", "scores --player CAT --best")[0]["score"], 13);
    let record = &club.lines("host", &format!("scores --record {}", games[0]["id"].as_str().unwrap()))[0];
    assert_eq!(record["result"]["scores"], json!([13, 0]));

    let link = club.lines("ann", &format!("scores --server {} --link", server.url))[0]["url"].take();
    let export = &club.lines("phone", &format!("scores --export --server {}", link.as_str().unwrap()))[0];
    assert_eq!(
        (&export["profile"]["name"], &export["games"][0]["summary"]["id"]),
        (&json!("ann"), &games[1]["id"])
    );
    club.lines("phone", &format!("scores --delete --server {}", server.url));
    assert_eq!(club.lines("bob", &format!("scores --ratings --server {}", server.url)).len(), 1);
    assert!(club.failure("host", "scores --player ann").starts_with("1 parlour: There is no player"));
}
