use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};

use crate::harness::{Host, SHORTEST_GAME, play_moves};

pub(crate) const CUP: &str = "black,white,event,date,result,moves
Zoé Durand,Li Wei,Paris Open,2023,40-24,f5d6c3d3c4f4
Ann,Li Wei,Paris Open,2024,20-44,c4e3f6e6f5c5
Ann,Bob,Club night,2024,32-32,f5f6e6f4
Ann,Bob,Club night,2024,,f5f5
";

/// Every line of the answer.
pub(crate) async fn import(host: &Host, name: &str, text: &str, club: bool) -> Vec<Value> {
    let files = json!([{"name": "cup.csv", "base64": BASE64_STANDARD.encode(text)}]);
    let answer =
        host.send("POST /api/library/collections", name, json!({"files": files, "club": club})).await;
    answer.body.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

async fn refusal_of_import(host: &Host, text: &str, club: bool) -> Value {
    import(host, "ann", text, club).await.pop().unwrap()["refusal"]["code"].clone()
}

async fn games_seen(host: &Host, name: &str, query: &str) -> Value {
    host.call(&format!("GET /api/library/explore?{query}"), name).await.json()["games"].clone()
}

#[tokio::test]
async fn an_import_tells_its_progress_and_is_explored_on_any_node_until_it_is_removed() {
    let host = Host::new().await;
    let [saving, done] = import(&host, "ann", CUP, false).await.try_into().unwrap();
    assert_eq!(saving, json!({"type": "saving", "games": 0, "total": 3}));
    assert_eq!([&done["collection"]["games"], &done["skipped"], &done["refused"][0]["number"]], [3, 1, 4]);
    assert_eq!(refusal_of_import(&host, CUP, false).await, "library-has-file");
    assert_eq!(refusal_of_import(&host, "f5f5", false).await, "othello-illegal-move");
    assert_eq!(refusal_of_import(&host, "f5d6", true).await, "not-an-organiser");

    let other = host.neighbour().await;
    let explored = other.get("library/explore?position=f5d6c3d3").await;
    let tiger = json!({"id": "opening-tiger", "args": {}});
    assert_eq!(
        explored["options"],
        json!([{"action": "c4", "games": 2, "wins": 1, "draws": 0, "losses": 1, "opening": tiger}])
    );
    let latest = &explored["latest"][0];
    assert_eq!(
        [&latest["players"][0], &latest["moves"], &latest["reached"]],
        [&json!("Ann"), &json!("f5d6c3d3c4f4"), &json!(4)]
    );
    let review = host.post("reviews", json!({"type": "text", "text": latest["text"]})).await.json();
    assert_eq!([&review["event"], &review["date"]], ["Paris Open", "2024"]);

    assert_eq!(games_seen(&other, "ann", "player=li+wei").await, 0);
    assert_eq!(games_seen(&other, "ann", "player=li+wei&seat=1&from=2024").await, 1);
    assert_eq!(games_seen(&other, "bob", "").await, 0);
    assert_eq!(other.get("library/players?name=zoe").await, json!([{"name": "Zoé Durand", "games": 1}]));
    assert_eq!(other.get("library/games?event=paris&limit=1").await["next"], 1);
    assert_eq!(
        host.call("GET /api/library/games?position=a1", "ann").await.refusal(),
        "400 othello-illegal-move"
    );

    let removal = format!("DELETE /api/library/collections/{}", done["collection"]["id"].as_str().unwrap());
    assert_eq!(host.call(&removal, "ann").await.status, 204);
    assert_eq!(games_seen(&other, "ann", "").await, 0);
}

#[tokio::test]
async fn everyone_has_the_clubs_files_and_public_games_but_not_during_a_rated_game() {
    let host = Host::new().await;
    let secret = host.store().invite_organiser().await.unwrap();
    host.send("POST /api/club/organisers", "olga", json!({"token": secret})).await;
    import(&host, "olga", CUP, true).await;
    import(&host, "ann", CUP, false).await;
    assert_eq!([games_seen(&host, "ann", "").await, games_seen(&host, "bob", "").await], [3, 3]);

    for played in 1..=2 {
        let mut players = host.pair("othello").await;
        for route in ["explore", "games?position=f5"] {
            let refused = host.call(&format!("GET /api/library/{route}"), "ann").await;
            assert_eq!(refused.refusal(), "403 rated-game-in-progress");
        }
        play_moves(&mut players, 0..9).await;
        players[0].result().await;
        assert_eq!(games_seen(&host, "olga", "part=played").await, played);
    }
    let mut bob = host.player("bob").await;
    bob.ask(json!({"type": "hello", "protocol": 1, "name": "Robert"}), "welcome").await;
    let listed = &host.get("library/games?player=robert").await["items"][0];
    assert_eq!([&listed["moves"], &listed["id"]], [&SHORTEST_GAME.concat(), "no2"]);
    assert_eq!(host.get("players/me/games").await["items"][0]["opening"]["id"], "opening-perpendicular");
}

#[tokio::test]
async fn a_file_past_the_limit_is_refused_whole() {
    let host = Host::limited("library-games-per-player=2").await;
    assert_eq!(refusal_of_import(&host, CUP, false).await, "library-file-too-long");
    assert_eq!(host.get("library").await["collections"], json!([]));
}

#[tokio::test]
async fn the_library_lines_and_sparring_game_of_schema_7_open_whole() {
    let host = Host::upgraded_from(include_str!("../samples/library-7.sql")).await;
    let games = host.get("library/games").await["items"].clone();
    let listed =
        [0, 1, 2].map(|at| json!([games[at]["players"][0], games[at]["scores"][0], games[at]["year"]]));
    assert_eq!(
        listed,
        [json!(["carol", 64, 2026]), json!(["Ann", null, 2024]), json!(["Zoé Durand", 40, 2023])]
    );
    assert_eq!(host.get("lines").await["lines"][0]["title"], "Tiger cub");
    let key = json!({"type": "own", "id": "line-00000000180800000000001c00000000"});
    let result = host.post("drills/answer", json!({"key": key, "action": "c3"})).await.json();
    assert_eq!(result["verdict"]["correct"], true);
    assert_eq!(
        host.finished_review(&json!("6009962f3972f7eea6786cdb8f062120")).await["review"]["deep"],
        true
    );
    let mut ann = host.sit("ann", "qr7cgs5qh6d8a3ta").await;
    ann.play("e3").await;
    assert_eq!(ann.table["opens_like"], "Li Wei");
}
