//! Two nodes on one database. The binary's own tests kill and pause them, on PostgreSQL.

use std::time::Duration;

use serde_json::json;

use crate::harness::{Host, play_moves};

async fn two_nodes() -> [Host; 2] {
    let first = Host::with(|config| config.lease = Some(Duration::from_secs(4))).await;
    let second = first.neighbour().await;
    [first, second]
}

#[tokio::test]
async fn one_queue_serves_both_and_a_stopped_nodes_tables_move() {
    let [first, mut second] = two_nodes().await;
    let mut players = [first.player("ann").await, second.player("bob").await];
    players[0].ask(json!({"type": "queue", "game": "othello"}), "waiting").await;
    players[1].ask(json!({"type": "queue", "game": "othello"}), "table").await;
    play_moves(&mut players, 0..4).await;
    assert_eq!(first.metric("forwards_total").await, 1.0);
    second.stop().await;
    assert_eq!(players[0].next("hangup").await["code"], 1012);
    let table = players[1].id();
    let mut players = [first.sit("ann", &table).await, first.sit("bob", &table).await];
    play_moves(&mut players, 4..9).await;
    assert_eq!(players[1].result().await["scores"], json!([13, 0]));
}

#[tokio::test]
async fn refusals_and_goodbyes_pass_through_the_other_node() {
    let [first, second] = two_nodes().await;
    let mut ann = first.open("yahtzee", "mine open open", json!({})).await;
    let mut eve = second.sit("eve", &ann.id()).await;
    ann.send(json!({"type": "remove", "seat": 1})).await;
    assert_eq!(eve.next("closed").await["code"], "removed-by-host");
    assert_eq!(eve.refusal(json!({"type": "sit", "table": ann.id()})).await, "removed-by-host");
}

#[tokio::test]
async fn a_node_whose_table_has_a_new_epoch_acknowledges_nothing() {
    let host = Host::new().await;
    let mut ann = host.open("othello", "mine mine", json!({})).await;
    host.sql("UPDATE tables SET epoch = epoch + 1");
    let act = ann.act("f5").await;
    ann.send(act).await;
    assert_eq!(ann.hear().await, json!({"type": "hangup", "code": 1012}));
    assert_eq!(host.sit("ann", &ann.id()).await.next("update").await["steps"], 0);
}

#[tokio::test]
async fn a_node_that_has_lost_its_lease_joins_again() {
    let host = Host::with(|config| config.lease = Some(Duration::from_secs(1))).await;
    let mut ann = host.open("othello", "mine mine", json!({})).await;
    ann.play("f5").await;
    host.sql("PRAGMA foreign_keys = ON; DELETE FROM nodes");
    ann.next("hangup").await;
    host.sit("ann", &ann.id()).await.play("d6").await;
}
