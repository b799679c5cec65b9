//! Dropped connections, slow players and idle tables.

use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;

use crate::harness::{Host, play_moves};

const GRACE: Duration = Duration::from_secs(1);

async fn impatient() -> Host {
    Host::with(|config| config.grace = GRACE).await
}

#[tokio::test]
async fn a_dropped_player_forfeits_and_the_other_is_told() {
    let host = impatient().await;
    let mut players = host.pair("othello").await;
    play_moves(&mut players, 0..2).await;
    let [ann, mut bob] = players;
    drop(ann);
    assert!(bob.next("table").await["seats"][0]["grace_millis"].is_u64());
    assert_eq!(bob.result().await, json!({"scores": [3, 3], "winners": [1], "reason": "abandoned"}));
    assert_eq!(host.sit("ann", &bob.id()).await.result().await["reason"], "abandoned");
    assert_eq!(host.get("ratings/othello").await["items"][0]["name"], "bob");
}

#[tokio::test]
async fn a_returning_player_gets_what_they_missed_and_the_clocks() {
    let host = Host::new().await;
    let mut ann =
        host.open("othello", "mine open", json!({"clock": {"seconds": 600, "increment": 100}})).await;
    let (table, mut bob) = (ann.id(), host.sit("bob", &ann.id()).await);
    ann.play("e6").await;
    let since = ann.update["steps"].clone();
    drop(ann);
    bob.play("f4").await;
    let update =
        host.player("ann").await.ask(json!({"type": "sit", "table": table, "since": since}), "update").await;
    assert_eq!(update["events"], bob.update["events"]);
    assert_eq!((&update["clocks"][0]["running"], &update["prompts"][0]["number"]), (&json!(true), &json!(1)));
    assert!(update["clocks"][1]["millis"].as_u64().unwrap() > 600_000);
}

#[tokio::test]
async fn a_lone_player_and_a_waiting_host_keep_their_seats_and_a_waiting_guest_does_not() {
    let host = impatient().await;
    let alone = host.open("othello", "mine bot", json!({})).await.id();
    let filling = host.open("yahtzee", "mine open open", json!({})).await.id();
    drop(host.sit("bob", &filling).await);
    let mut onlooker = host.watch(&filling).await;
    while !onlooker.table["seats"][1]["player"].is_null() {
        onlooker.next("table").await;
    }
    assert_eq!(host.get("me/tables").await.as_array().unwrap().len(), 2);
    host.sit("ann", &alone).await.play("f5").await;
}

#[tokio::test]
async fn at_a_table_of_three_neither_a_dropped_nor_an_idle_player_stalls_the_rest() {
    let host = Host::with(|config| (config.grace, config.limits.turn_seconds) = (GRACE / 10, 2)).await;
    let mut ann = host.open("yahtzee", "open open mine", json!({})).await;
    let (dropped, mut idle) = (host.sit("bob", &ann.id()).await, host.sit("cat", &ann.id()).await);
    drop(dropped);
    let (anns, cats) = tokio::join!(ann.play_out(), idle.result());
    assert_eq!((&anns["winners"], &cats["reason"]), (&json!([2]), &json!("timeout")));
}

#[tokio::test]
async fn a_flag_falls() {
    let host = Host::new().await;
    let ann = host.open("othello", "mine open", json!({"clock": {"seconds": 1, "increment": 0}})).await;
    let result = host.sit("bob", &ann.id()).await.result().await;
    assert_eq!((&result["reason"], &result["winners"]), (&json!("timeout"), &json!([1])));
}

#[tokio::test]
async fn idle_tables_expire_and_a_begun_game_is_kept() {
    let host =
        Host::with(|config| (config.limits.filling_seconds, config.limits.idle_seconds) = (1, 1)).await;
    let mut filling = host.open("othello", "mine open", json!({})).await;
    let mut begun = host.open("othello", "mine bot", json!({})).await;
    assert_eq!(filling.next("closed").await["code"], "table-expired");
    assert_eq!(begun.result().await["reason"], "abandoned");
    assert_eq!(host.get("me/tables").await, json!([]));
    assert_eq!(host.get("players/me/games").await["items"][0]["id"], begun.id());
}

#[tokio::test]
async fn time_without_a_server_or_a_player_is_on_no_clock_and_no_grace() {
    let mut host = Host::with(|config| config.grace = 2 * GRACE).await;
    let ann = host.open("othello", "mine open", json!({"clock": {"seconds": 3, "increment": 0}})).await;
    let table = ann.id();
    let mut players = [ann, host.sit("bob", &table).await];
    play_moves(&mut players, 0..2).await;
    host.stop().await;
    assert_eq!(players[0].next("hangup").await["code"], 1012);
    sleep(GRACE / 2).await;
    host.start().await;
    sleep(3 * GRACE).await;
    let mut players = [host.sit("ann", &table).await, host.sit("bob", &table).await];
    play_moves(&mut players, 2..9).await;
    assert_eq!(players[1].result().await["reason"], "finished");
}
