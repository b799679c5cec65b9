//! A database that fails, or holds what an earlier release wrote.

use std::time::Duration;

use serde_json::json;

use crate::harness::{Host, play_moves, token};

fn refuse_writes(host: &Host, table: &str) {
    host.sql(&format!(
        "CREATE TRIGGER outage BEFORE INSERT ON {table} BEGIN SELECT RAISE(ABORT, '/secret/path'); END"
    ));
}

fn recover(host: &Host) {
    host.sql("DROP TRIGGER outage");
}

#[tokio::test]
async fn a_move_that_cannot_be_stored_is_refused_and_can_be_made_later() {
    let host = Host::new().await;
    let mut players = host.pair("othello").await;
    // The last move is stored with the result, and the others in the journal.
    for (table, moves, refused) in [("journal", 0..2, "e3"), ("games", 2..8, "c5")] {
        play_moves(&mut players, moves).await;
        refuse_writes(&host, table);
        let act = players[0].act(refused).await;
        let rejection = players[0].ask(act, "rejected").await;
        assert_eq!((&rejection["code"], &rejection["args"]), (&json!("store-unavailable"), &json!({})));
        recover(&host);
    }
    play_moves(&mut players, 8..9).await;
    assert_eq!(
        host.get(&format!("games/{}/record", players[0].id())).await["steps"].as_array().unwrap().len(),
        9
    );
}

#[tokio::test]
async fn no_flag_falls_in_an_outage() {
    let host = Host::new().await;
    let mut ann = host.open("othello", "mine mine", json!({"clock": {"seconds": 2, "increment": 9}})).await;
    refuse_writes(&host, "games");
    while host.metric("commit_failures_total").await == 0.0 {
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    recover(&host);
    ann.play("f5").await;
    assert!(ann.update["result"].is_null());
}

#[tokio::test]
async fn a_game_that_could_not_start_does_so_unaided() {
    let host = Host::new().await;
    refuse_writes(&host, "journal");
    let mut ann = host.open("blackjack", "mine", json!({"preset": "destiny"})).await;
    recover(&host);
    assert_eq!(ann.prompt().await["number"], 0);
    assert_eq!(ann.table["marks"], json!(["destiny"]));
}

#[tokio::test]
async fn a_table_of_the_first_format_is_resumed_and_an_unreadable_one_is_left_alone() {
    let mut host = Host::new().await;
    host.stop().await;
    host.sql(include_str!("../samples/table-1.sql"));
    host.start().await;
    let mut ann = host.sit("ann", "0123456789abcdef").await;
    assert_eq!((&ann.table["yours"], &ann.table["clock"]["seconds"]), (&json!([0]), &json!(600)));
    ann.prompt().await;
    assert_eq!(ann.update["view"]["rolls_left"], 1);
    assert_eq!(ann.refusal(json!({"type": "sit", "table": "fedcba9876543210"})).await, "table-unreadable");
}

#[tokio::test]
async fn a_token_is_not_in_the_database() {
    let mut host = Host::new().await;
    play_moves(&mut host.pair("othello").await, 0..9).await;
    host.stop().await;
    let files = std::fs::read_dir(host.database.parent().unwrap()).unwrap();
    let bytes: Vec<u8> =
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap_or_default()).collect();
    let text = String::from_utf8_lossy(&bytes);
    assert!(text.contains("\"ann\"") && !text.contains(&token("ann")));
}
