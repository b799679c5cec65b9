//! Pages, scores and a player's own data.

use parlour_store::{Location, Store};
use parlour_table::Record;
use serde_json::json;

use crate::harness::{Host, play_moves};

const FILES: &[(&str, &[u8])] = &[
    ("index.html", b"<base href=\"/\">"),
    ("assets/app-1.js", b"plain"),
    ("assets/app-1.js.br", b"brotli"),
    ("assets/app-1.js.gz", b"gzip"),
];

#[tokio::test]
async fn under_a_prefix_pages_files_and_sockets_work_whether_or_not_the_proxy_takes_it_off() {
    let host = Host::with(|config| (config.files, config.prefix) = (FILES, "/games/".parse().unwrap())).await;
    for prefix in ["/games", ""] {
        let page = host.http(&format!("GET {prefix}/t/abc?x=1"), &["x-forwarded-prefix: /other"], "").await;
        assert_eq!(page.body, "<base href=\"/games/\">");
        assert!(
            page.head.contains("content-security-policy: default-src 'self';")
                && !page.head.contains("unsafe")
        );
        assert_eq!(host.http(&format!("GET {prefix}/assets/app-1.js"), &[], "").await.body, "plain");
        assert!(host.dial(&format!("{prefix}/ws"), &[]).await.is_ok());
    }
    assert_eq!(host.http("GET /games", &[], "").await.status, 200);
}

#[tokio::test]
async fn a_trusted_proxy_may_name_the_prefix_but_not_write_the_page() {
    let host = Host::with(|config| (config.files, config.trust_proxy) = (FILES, true)).await;
    assert_eq!(host.http("GET /", &["x-forwarded-prefix: /club"], "").await.body, "<base href=\"/club/\">");
    assert_eq!(host.http("GET /", &["x-forwarded-prefix: /\"><script>"], "").await.body, "<base href=\"/\">");
}

#[tokio::test]
async fn files_are_compressed_and_cached() {
    let host = Host::with(|config| config.files = FILES).await;
    for (offer, body) in [("gzip, br", "brotli"), ("br;q=0, gzip;q=0.5", "gzip"), ("zstd", "plain")] {
        let script = host.http("GET /assets/app-1.js", &[&format!("accept-encoding: {offer}")], "").await;
        assert!(
            script.body == body
                && script.head.contains("immutable")
                && script.head.contains("text/javascript")
        );
    }
    let words = host.http("GET /api/text/ja", &[], "").await;
    assert!(words.body.contains("game-othello = オセロ"));
    let tag = words.head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert_eq!(host.http("GET /api/text/ja", &[&format!("if-none-match: {tag}")], "").await.status, 304);
}

#[tokio::test]
async fn the_list_of_games_is_compressed_only_for_those_who_ask() {
    let host = Host::with(|_| {}).await;
    let plain = host.http("GET /api/rules", &[], "").await;
    assert_eq!(plain.json()[0]["game"], "othello");
    assert!(plain.head.contains("content-type: application/json"));
    let packed = host.http("GET /api/rules", &["accept-encoding: gzip"], "").await;
    assert!(packed.head.contains("content-encoding: gzip") && packed.body.len() < plain.body.len() / 2);
}

#[tokio::test]
async fn every_failure_is_a_refusal_in_json() {
    let host = Host::with(|config| config.files = FILES).await;
    for (request, refusal) in [
        ("GET /assets/gone.js", "404 no-such-route"),
        ("GET /api/nothing", "404 no-such-route"),
        ("GET /api/games/%00", "404 no-such-game"),
        ("GET /api/games/%ff", "400 bad-message"),
        ("GET /api/best/chess/standard", "400 unknown-game"),
        ("GET /api/ratings/othello?offset=-1", "400 bad-message"),
        ("GET /api/me/export", "401 token-needed"),
        ("GET /ws", "400 bad-message"),
    ] {
        assert_eq!(host.http(request, &[], "").await.refusal(), refusal, "{request}");
    }
    let check = async |body: &str| {
        host.http("POST /api/rules/check", &["content-type: application/json"], body).await
    };
    assert_eq!(check(&" ".repeat(66_000)).await.refusal(), "413 request-too-large");
    assert_eq!(check(r#"{"game":"blackjack","rules":{"dekcs":1}}"#).await.json()["args"]["nearest"], "decks");
    assert_eq!(check(r#"{"game":"othello"}"#).await.json()["preset"], "standard");
}

#[tokio::test]
async fn finished_games_are_listed_in_pages_exported_and_deleted() {
    let host = Host::new().await;
    for _ in 0..12 {
        play_moves(&mut host.pair("othello").await, 0..9).await;
    }
    let (profile, page) = (host.get("players/me").await, host.get("players/me/games?offset=5&limit=5").await);
    assert_eq!((&profile["bests"][0]["score"], &profile["ratings"][0]["games"]), (&json!(13), &json!(12)));
    assert_eq!((page["items"].as_array().unwrap().len(), &page["next"]), (5, &json!(10)));
    assert_eq!(host.get("best/othello/standard?limit=1").await["items"][0]["player"], profile["player"]);
    let export = host.get("me/export").await;
    assert_eq!((&export["profile"], export["games"].as_array().unwrap().len()), (&profile, 12));
    assert_eq!(export["games"][11]["record"]["result"]["scores"], json!([13, 0]));
    assert_eq!(host.call("DELETE /api/me", "ann").await.status, 204);
    assert_eq!(host.get("players/me/games").await["items"], json!([]));
    let bobs = host.call("GET /api/me/export", "bob").await;
    assert!(bobs.json()["games"][11].is_object() && !bobs.body.contains("\"ann\""));
}

#[tokio::test]
async fn local_games_in_the_same_database_stay_private() {
    let host = Host::new().await;
    let mut players = host.pair("othello").await;
    play_moves(&mut players, 0..9).await;
    let record =
        Record::from_json(&host.get(&format!("games/{}/record", players[0].id())).await.to_string()).unwrap();
    let id = "0123456789abcdef";
    Store::open(&Location::Sqlite(host.database.clone()))
        .unwrap()
        .save_local(&id.into(), &record)
        .await
        .unwrap();
    assert_eq!(host.get(&format!("games/{id}")).await["code"], "no-such-game");
    assert_eq!(host.get("players/local:ann/games").await["code"], "no-such-player");
    assert_eq!(host.get("best/othello/standard").await["items"].as_array().unwrap().len(), 2);
    assert_eq!(players[0].refusal(json!({"type": "watch", "table": id})).await, "no-such-table");
}

#[tokio::test]
async fn prometheus_may_send_the_passphrase_as_it_sends_any_secret() {
    let host = Host::with(|config| config.passphrase = Some("open 胡麻".into())).await;
    for (header, status) in [
        ("authorization: Bearer open 胡麻", 200),
        // The user "any" with that password.
        ("authorization: Basic YW55Om9wZW4g6IOh6bq7", 200),
        ("parlour-passphrase: open%20%E8%83%A1%E9%BA%BB", 200),
        ("authorization: Bearer wrong", 401),
        ("authorization: Basic !", 401),
        ("accept: */*", 401),
    ] {
        assert_eq!(host.http("GET /metrics", &[header], "").await.status, status, "{header}");
    }
    let elsewhere = host.http("GET /api/club", &["authorization: Bearer open 胡麻"], "").await;
    assert_eq!(elsewhere.refusal(), "401 passphrase-needed");
}

#[tokio::test]
async fn the_public_address_is_told_to_pages_and_its_pages_may_open_sockets() {
    let host = Host::with(|config| config.public_url = "https://club.example/games".parse().ok()).await;
    assert_eq!(host.get("server").await["public_url"], "https://club.example/games/");
    assert!(host.dial("/ws", &[("origin", "https://club.example")]).await.is_ok());
    assert_eq!(host.dial("/ws", &[("origin", "https://other.example")]).await.err(), Some(403));
}
