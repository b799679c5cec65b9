//! Limits, and input that no client of ours would send.

use futures_util::SinkExt;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Host, play_moves, token};

#[tokio::test]
async fn a_hundred_people_play_from_one_address() {
    let host = Host::new().await;
    let mut players = Vec::new();
    for number in 0..100 {
        let mut player = host.player(&format!("p{number}")).await;
        player
            .ask(
                json!({"type": "queue", "game": "othello"}),
                if number % 2 == 0 { "waiting" } else { "table" },
            )
            .await;
        players.push(player);
    }
    let games = players.chunks_mut(2).map(|pair| play_moves(pair.try_into().unwrap(), 0..9));
    futures_util::future::join_all(games).await;
    assert_eq!(host.metric("games_total{game=\"othello\"}").await, 50.0);
}

#[tokio::test]
async fn only_the_servers_own_pages_and_those_named_may_open_sockets() {
    let host = Host::with(|config| config.origins = vec!["https://Club.example/".into()]).await;
    let own = format!("http://127.0.0.1:{}", host.port);
    for (origin, refusal) in
        [(&*own, None), ("https://club.example", None), ("http://127.0.0.1", Some(403)), ("null", Some(403))]
    {
        assert_eq!(host.dial("/ws", &[("origin", origin)]).await.err(), refusal, "{origin}");
    }
}

#[tokio::test]
async fn a_proxys_headers_count_only_when_it_is_trusted() {
    for (trusted, refusal) in [(false, Some(429)), (true, None)] {
        let host =
            Host::with(|config| (config.trust_proxy, config.limits.sockets_per_address) = (trusted, 1)).await;
        let _first = host.dial("/ws", &[("x-forwarded-for", "192.0.2.1")]).await.unwrap();
        assert_eq!(host.dial("/ws", &[("x-forwarded-for", "192.0.2.9, 192.0.2.1")]).await.err(), Some(429));
        let second = host.dial("/ws", &[("x-forwarded-for", "192.0.2.2")]).await;
        assert_eq!(second.err(), refusal);
        let headers = [("origin", "https://club.example"), ("x-forwarded-host", "club.example")];
        assert_eq!(host.dial("/ws", &headers).await.err(), refusal.map(|_| 403));
    }
}

#[tokio::test]
async fn a_passphrase_guards_sockets_and_routes_and_cannot_be_guessed_at_speed() {
    let host = Host::with(|config| {
        (config.passphrase, config.limits.wrong_passphrases) = (Some("開け ごま".into()), 1)
    })
    .await;
    let hello = |passphrase: Option<&str>| json!({"type": "hello", "protocol": 1, "passphrase": passphrase});
    let mut line = host.dial("/ws", &[]).await.unwrap();
    assert_eq!(line.refusal(hello(None)).await, "passphrase-needed");
    assert_eq!(line.refusal(json!({"type": "queue", "game": "othello"})).await, "hello-first");
    assert_eq!(host.http("GET /api/ratings/othello", &[], "").await.refusal(), "401 passphrase-needed");
    assert_eq!(host.get("server").await["passphrase"], true);
    let header = "parlour-passphrase: %E9%96%8B%E3%81%91%20%E3%81%94%E3%81%BE";
    assert_eq!(host.http("GET /api/ratings/othello", &[header], "").await.status, 200);
    line.ask(hello(Some("開け ごま")), "welcome").await;
    for _ in 0..5 {
        assert_eq!(line.refusal(hello(Some("sesame"))).await, "passphrase-wrong");
    }
    assert_eq!(line.refusal(hello(Some("開け ごま"))).await, "too-fast");
}

#[tokio::test]
async fn a_token_is_the_identity_and_a_name_may_change() {
    let host = Host::new().await;
    let mut line = host.dial("/ws", &[]).await.unwrap();
    assert_eq!(line.refusal(json!({"type": "hello", "protocol": 2})).await, "protocol-version");
    assert_eq!(
        line.refusal(json!({"type": "hello", "protocol": 1, "token": "short"})).await,
        "token-invalid"
    );
    assert_eq!(
        line.refusal(json!({"type": "hello", "protocol": 1, "name": "n".repeat(33)})).await,
        "name-length"
    );
    let welcome = line.ask(json!({"type": "hello", "protocol": 1}), "welcome").await;
    assert_eq!(
        line.refusal(json!({"type": "hello", "protocol": 1, "token": token("bob")})).await,
        "token-changed"
    );
    line.ask(json!({"type": "queue", "game": "othello"}), "waiting").await;
    line.ask(json!({"type": "hello", "protocol": 1, "name": "花子"}), "welcome").await;
    let again = json!({"type": "hello", "protocol": 1, "token": welcome["token"]});
    let again = host.dial("/ws", &[]).await.unwrap().ask(again, "welcome").await;
    assert_eq!(again, json!({"type": "welcome", "player": welcome["player"], "name": "花子"}));
}

#[tokio::test]
async fn each_limit_on_tables_gives_its_own_refusal() {
    let create = json!({"type": "create", "plan": {"game": "yahtzee", "seats": [{"type": "mine"}]}});
    for (limit, code) in [
        ("tables=1", "server-full"),
        ("tables-per-address=1", "address-full"),
        ("tables-per-player=1", "too-many-tables"),
    ] {
        let host = Host::limited(limit).await;
        let mut ann = host.open("othello", "mine mine", json!({})).await;
        assert_eq!(ann.refusal(create.clone()).await, code);
        ann.send(json!({"type": "leave", "seat": 0})).await;
        ann.result().await;
        ann.ask(create.clone(), "table").await;
    }
}

#[tokio::test]
async fn spectators_and_a_players_sockets_are_bounded() {
    let host = Host::limited("spectators=1").await;
    let mut oldest = host.open("othello", "mine open", json!({})).await;
    let mut others = vec![host.watch(&oldest.id()).await];
    assert_eq!(
        host.player("eve").await.refusal(json!({"type": "watch", "table": oldest.id()})).await,
        "table-crowded"
    );
    for _ in 0..8 {
        others.push(host.sit("ann", &oldest.id()).await);
    }
    assert_eq!(oldest.next("closed").await["code"], "opened-elsewhere");
}

#[tokio::test]
async fn floods_and_oversized_messages_are_refused() {
    let host =
        Host::with(|config| (config.limits.messages_per_socket, config.limits.requests_per_address) = (1, 1))
            .await;
    let mut ann = host.player("ann").await;
    for _ in 0..20 {
        ann.send(json!({"type": "ping"})).await;
    }
    assert_eq!(ann.next("rejected").await["code"], "too-fast");
    let mut bob = host.player("bob").await;
    assert_eq!(bob.refusal(json!({"type": "sit", "table": "t".repeat(8200)})).await, "message-too-large");
    assert_eq!(bob.hear().await["type"], "hangup");
    while host.http("GET /api/server", &[], "").await.status != 429 {}
    assert_eq!(host.http("GET /healthz", &[], "").await.status, 200);
}

#[tokio::test]
async fn connections_beyond_the_limit_are_turned_away_at_once() {
    let host = Host::limited("connections-per-address=1").await;
    let _only = host.player("ann").await;
    let mut extra = tokio::net::TcpStream::connect(("127.0.0.1", host.port)).await.unwrap();
    let mut answer = String::new();
    tokio::io::AsyncReadExt::read_to_string(&mut extra, &mut answer).await.unwrap();
    assert!(answer.starts_with("HTTP/1.1 503"));
}

#[tokio::test]
async fn a_slow_reader_is_dropped_and_delays_nobody() {
    let host = Host::limited("messages-per-socket=1000000").await;
    let mut ann = host.open("othello", "mine mine", json!({})).await;
    let mut slow = host.sit("ann", &ann.id()).await;
    socket2::SockRef::from(slow.socket.get_ref()).set_recv_buffer_size(1).unwrap();
    // Each move that is refused makes a message for the reader, who takes none.
    let flood = async {
        let act = json!({"type": "act", "seat": 0, "prompt": 0, "action": "z".repeat(300)}).to_string();
        while slow.socket.send(Message::text(&act)).await.is_ok() {}
    };
    let dropped = async {
        while host.metric("slow_readers_total").await == 0.0 {
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
    };
    let play_on = async {
        dropped.await;
        ann.play("f5").await;
    };
    tokio::join!(flood, play_on);
    assert_eq!(host.metric("sockets").await, 1.0);
}

#[tokio::test]
async fn mangled_messages_cost_neither_a_turn_nor_the_connection() {
    let host = Host::with(|config| {
        (config.limits.messages_per_socket, config.limits.entries_per_address) = (9999, 9999)
    })
    .await;
    let mut players = host.pair("othello").await;
    let mut eve = host.watch(&players[0].id()).await;
    let samples = [
        json!({"type": "act", "seat": 0, "prompt": 0, "action": "e6"}),
        json!({"type": "remove", "seat": 18_446_744_073_709_551_615u64}),
        json!({"type": "leave", "seat": 1}),
        json!({"type": "check", "seat": 9, "action": ""}),
        json!({"type": "contribute", "commitment": token("a"), "randomness": token("b")}),
        json!({"type": "watch", "table": eve.id(), "since": 4_000_000_000u32}),
        json!({"type": "create", "plan": {"game": "blackjack", "rules": {"decks": 2}, "rounds": 1, "seats": [{"type": "open"}]}}),
        json!({"type": "add-bot", "level": 1}),
        json!({"type": "start"}),
    ];
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(5);
    for _ in 0..1500 {
        let mut bytes = samples.choose(&mut random).unwrap().to_string().into_bytes();
        for _ in 0..random.random_range(0..3) {
            let at = random.random_range(0..bytes.len());
            bytes[at] = *[random.random(), b'9', b'-', b'[', b'"'].choose(&mut random).unwrap();
        }
        eve.socket.send(Message::binary(bytes)).await.unwrap();
        eve.send(json!({"type": "ping"})).await;
        while eve.until(|message| message["type"] != "hangup").await["type"] != "pong" {}
    }
    play_moves(&mut players, 0..9).await;
    assert_eq!(players[1].result().await["scores"], json!([13, 0]));
}
