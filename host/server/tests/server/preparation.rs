use serde_json::{Value, json};

use crate::harness::Host;
use crate::library::{CUP, import};

/// Black wins by 4 with g1, and loses by 14 with h2.
const ENDING: &str = "-OOOO----XOOOO--XXXXOOO-OXXXOOOOXXXOXOO-XXOXOXO-XXXOOOO-OOOOOOO- X";

fn against_a_bot(start: &str, opens_like: Option<&str>) -> Value {
    let seats = json!([{"type": "mine"}, {"type": "bot", "level": 1}]);
    json!({"type": "create", "plan": {"game": "othello", "rules": {"start": start}, "seats": seats, "opens_like": opens_like}})
}

fn analysis(start: &str, round: u32) -> Value {
    json!({"layout": {"game": "othello", "start": start}, "advise": true, "round": round})
}

#[tokio::test]
async fn a_bot_opens_as_a_chosen_player_does_across_a_restart_and_then_plays_on() {
    let mut host = Host::new().await;
    import(&host, "ann", CUP, false).await;
    let (mut ann, mut bob) = (host.player("ann").await, host.player("bob").await);
    assert_eq!(bob.refusal(against_a_bot("", Some("Li Wei"))).await, "library-no-such-player");
    assert_eq!(ann.refusal(against_a_bot("", Some("Du"))).await, "library-which-player");
    let table = ann.ask(against_a_bot("", Some("wei")), "table").await;
    assert_eq!([&table["opens_like"], &table["preset"]], [&json!("Li Wei"), &Value::Null]);
    ann.play("d3").await;
    ann.prompt().await;

    host.stop().await;
    host.start().await;
    let mut ann = host.sit("ann", table["id"].as_str().unwrap()).await;
    for own in ["f6", "e6"] {
        ann.play(own).await;
    }
    ann.prompt().await;
    assert_eq!(ann.update["view"]["moves"], json!(["d3", "c5", "f6", "f5", "e6", "e3"]));
    assert_eq!(ann.play_out().await["reason"], "finished");
    assert!(ann.update["next_level"].is_null());
    assert_eq!(host.get("players/me").await["bests"], json!([]));
}

#[tokio::test]
async fn a_result_against_a_bot_suggests_a_level() {
    let host = Host::new().await;
    let mut ann = host.open("othello", "mine bot", json!({})).await;
    let result = ann.play_out().await;
    assert_eq!(ann.update["next_level"]["level"], if result["winners"] == json!([0]) { 2 } else { 1 });
    assert_eq!(host.get("rules").await[2]["levels"][0]["args"]["mean"], "202");
}

#[tokio::test]
async fn a_rated_game_rules_out_playing_on_sparring_and_deepening() {
    let host = Host::new().await;
    import(&host, "ann", CUP, false).await;
    let review = host.post("reviews", json!({"type": "text", "text": format!("{ENDING} h2")})).await.json();
    let _players = host.pair("othello").await;
    let mut ann = host.player("ann").await;
    for request in [against_a_bot("f5d6", None), against_a_bot("", Some("Li Wei"))] {
        assert_eq!(ann.refusal(request).await, "rated-game-in-progress");
    }
    let deepen = format!("reviews/{}/deepen", review["id"].as_str().unwrap());
    for (route, body) in [("analysis", analysis(ENDING, 3)), (&deepen, Value::Null)] {
        assert_eq!(host.post(route, body).await.refusal(), "403 rated-game-in-progress");
    }
}

#[tokio::test]
async fn the_position_of_a_slow_rated_game_is_neither_deepened_nor_played_on_from() {
    let host = with_slow_game_at(&["e6", "f4"]).await;
    assert_eq!(host.post("analysis", analysis("f5d6", 4)).await.refusal(), "403 position-in-slow-game");
    let mut ann = host.player("ann").await;
    assert_eq!(ann.refusal(against_a_bot("f5d6", None)).await, "position-in-slow-game");
    assert_eq!(ann.ask(against_a_bot("f5f6", None), "table").await["rules"]["start"], "f5f6");
    assert_eq!(host.post("analysis", analysis(ENDING, 1)).await.json()["search"]["depth"]["type"], "exact");
}

async fn with_slow_game_at(moves: &[&str]) -> Host {
    let host = Host::new().await;
    open_slow_game(&host, moves).await;
    host
}

/// A rated one, of Ann's.
async fn open_slow_game(host: &Host, moves: &[&str]) {
    let ann = host.open("othello", "mine open", json!({"days": 3, "rated": true})).await;
    let bob = host.sit("bob", &ann.id()).await;
    let mut players = [ann, bob];
    for (turn, square) in moves.iter().enumerate() {
        players[turn % 2].play(square).await;
    }
}

#[tokio::test]
async fn no_line_goes_on_from_the_position_of_a_slow_rated_game() {
    let host = with_slow_game_at(&["f5", "d6", "c3", "d3", "c4", "f4"]).await;
    let lines_of = async |name| {
        let answer = host.send("POST /api/analysis", name, analysis("f5d6c3d3c4", 0)).await.json();
        let lines = answer["search"]["lines"]
            .as_array()
            .unwrap()
            .iter()
            .map(|line| line.as_str().unwrap().to_owned());
        lines.partition::<Vec<_>, _>(|line| line.starts_with("f4"))
    };
    let ((guarded, others), (unguarded, _)) = (lines_of("ann").await, lines_of("carol").await);
    assert_eq!(guarded, ["f4"]);
    assert!(unguarded[0].len() > 2 && others.iter().all(|line| line.len() > 2));
}

#[tokio::test]
async fn no_better_line_goes_on_from_it_either() {
    let (host, moves) = (Host::new().await, ["f5", "d6", "c3", "d3", "c4", "f4", "c5", "b3", "b2"]);
    let asked = host.post("reviews", json!({"type": "text", "text": moves.concat()})).await.json();
    let better_line = async || {
        let status = host.finished_review(&asked["id"]).await;
        status["review"]["decisions"][8]["better_line"].as_str().expect("b2 gives a corner away").to_owned()
    };
    let whole = better_line().await;
    open_slow_game(&host, &[&moves[..8], &[&whole[..2]]].concat()).await;
    assert!(whole.len() > 2);
    assert_eq!(better_line().await, whole[..2]);
}

#[tokio::test]
async fn a_bot_that_is_steered_into_a_slow_rated_game_gives_no_help() {
    let moves = ["f5", "d6", "c3", "d3", "c4", "f4", "c5"];
    let host = with_slow_game_at(&moves).await;
    let mut request = against_a_bot(&moves[..6].concat(), None);
    request["plan"]["seats"][1]["level"] = 10.into();
    let mut replies = std::collections::HashSet::new();
    // Level 10 keeps to a position's few good moves, and level 1 spreads over all of them.
    for _ in 0..40 {
        let mut ann = host.player("ann").await;
        ann.ask(request.clone(), "table").await;
        ann.play(moves[6]).await;
        ann.prompt().await;
        replies.insert(ann.update["view"]["last"].to_string());
        if replies.len() > 3 {
            return;
        }
    }
    panic!("the bot kept to {replies:?}");
}

#[tokio::test]
async fn a_review_is_deepened_while_the_usual_one_stays_on_show() {
    let host = Host::new().await;
    let asked =
        host.post("reviews", json!({"type": "text", "text": format!("{ENDING} h2"), "seat": 0})).await.json();
    let usual = host.finished_review(&asked["id"]).await;
    assert!(usual["review"]["decisions"][0]["better_line"].as_str().unwrap().starts_with("g1"));
    let review = format!("reviews/{}", asked["id"].as_str().unwrap());
    while host.post(&format!("{review}/deepen"), Value::Null).await.json()["state"] != "done" {
        assert_eq!(host.get(&review).await["state"], "done");
    }
    assert_eq!(
        [&usual["review"]["deep"], &host.get(&review).await["review"]["deep"]],
        [&Value::Null, &json!(true)]
    );
    assert_eq!(host.get("drills").await[0]["due"], 1);
}

#[tokio::test]
async fn an_opening_line_comes_back_as_drills_until_it_is_removed() {
    let host = Host::new().await;
    for moves in ["f5 d6", "f5d6c3d3"] {
        assert_eq!(host.post("lines", json!({"seat": 1, "moves": moves})).await.status, 204);
    }
    let kept = host.get("lines").await;
    assert_eq!(
        [&kept["lines"][0]["moves"], &kept["lines"][1], &kept["due"]],
        [&json!("f5d6c3d3"), &Value::Null, &json!(2)]
    );
    for (played, answer, is_right) in [(1, "d6", true), (3, "g5", false)] {
        let drill = host.post("drills/next", json!({"lines": true})).await.json();
        assert_eq!(drill["view"]["moves"].as_array().unwrap().len(), played);
        let result = host.post("drills/answer", json!({"key": drill["key"], "action": answer})).await.json();
        assert_eq!(result["verdict"]["correct"], is_right);
    }
    host.post("lines", json!({"seat": 1, "moves": "f5d6c5f4"})).await;
    let counts = async || {
        ["due", "waiting"].map({
            let summary = host.get("drills").await[0].clone();
            move |count| summary[count].clone()
        })
    };
    assert_eq!(counts().await, [1, 2]);
    assert_eq!(host.call("DELETE /api/lines?seat=1&moves=f5d6c3d3", "ann").await.status, 204);
    assert_eq!(counts().await, [1, 1]);
}
