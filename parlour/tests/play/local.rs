use std::fs;

use serde_json::json;

use crate::program::{Home, of_type};

const SHORTEST_OTHELLO: &str = "e6\nf4\ne3\nf6\ng5\nd6\ne7\nf5\nc5\n";

#[test]
fn every_line_gets_a_prompt_and_a_slip_changes_nothing() {
    let slips = format!("\nz9\na1\n{}\nhelp\n", "x".repeat(5000));
    let objects = Home::new()
        .json("play othello --players ann,bob", &(slips + &SHORTEST_OTHELLO.replace('\n', "\r\n")));
    assert_eq!((of_type(&objects, "prompt").len(), of_type(&objects, "rejected").len()), (14, 4));
    assert_eq!(
        objects.last(),
        Some(&json!({ "type": "result", "scores": [13, 0], "winners": [0], "reason": "finished" }))
    );
}

#[test]
fn the_history_names_an_othello_games_opening() {
    let home = Home::new();
    home.json("play othello --players ann,bob", "f5\nd6\nc3\nd3\nc4\nresign\n");
    assert!(home.run("scores --history --lang en", "").out.contains("Tiger, resigned"));
    assert!(home.run("scores --history --lang ja", "").out.contains("虎"));
}

#[test]
fn a_killed_game_goes_on_from_its_last_move_and_only_once() {
    let home = Home::new();
    let mut game = home.start("play yahtzee --dice 1111122222");
    game.send("score yahtzee");
    let before = [(); 2].map(|()| game.next("prompt"))[1].clone();
    drop(game);
    let after = home.json("play yahtzee --resume", "resign\n");
    assert_eq!(of_type(&after, "prompt"), [&before]);
    assert_eq!(home.run("play yahtzee --resume", "").status, Some(1));
}

#[test]
fn stopping_the_roll_is_no_move() {
    let home = Home::new();
    let objects = home.json("play yahtzee --dice 12345 --record game.json", "n\n0\n");
    let narrowed = of_type(&objects, "prompt")[1];
    assert_eq!(
        (&narrowed["view"]["rolls_left"], narrowed["legal"].as_array().unwrap().len()),
        (&json!(0), 13)
    );
    assert_eq!(of_type(&objects, "rejected").len(), 1);
    assert!(!home.path("game.json").exists());
}

#[test]
fn an_undone_yahtzee_earns_no_bonus() {
    let objects =
        Home::new().json("play yahtzee --dice 6666666666", "score yahtzee\nundo\nscore 6\nscore yahtzee\n");
    assert_eq!(of_type(&objects, "prompt").last().unwrap()["view"]["cards"][0]["total"], 80);
}

#[test]
fn quitting_between_endless_rounds_gives_the_result_and_deals_no_more() {
    let games = [("casino", "10\ns\nquit\n"), ("simple", "s\nno\n"), ("simple", "s\nexit\n")];
    for (preset, input) in games {
        let call = format!("play blackjack --rules {preset} --players ann,bot:10 --cards TS,TH,9D,TD,TC,8C");
        let objects = Home::new().json(&call, input);
        assert_eq!(objects.last().unwrap()["reason"], "finished");
        assert_eq!(objects.last().unwrap()["scores"], json!([10, 10]), "{preset}");
    }
}

#[test]
fn quitting_at_a_bet_with_rounds_to_go_saves_the_game() {
    let home = Home::new();
    assert!(
        of_type(&home.json("play blackjack --rounds 3 --cards TS,TH,9D,TD", "10\ns\nquit\n"), "result")
            .is_empty()
    );
    assert_eq!(of_type(&home.json("play blackjack --resume", ""), "prompt").len(), 1);
}

#[test]
fn a_seed_gives_the_same_record() {
    let record = |call: &str| {
        let home = Home::new();
        home.json(&format!("play {call} --record game.json"), "");
        fs::read_to_string(home.path("game.json")).unwrap()
    };
    for call in [
        "othello --players bot:1,bot:2 --rules balanced --seed",
        "blackjack --players bot:2,bot:4 --rounds 3 --seed",
    ] {
        assert_eq!(record(&format!("{call} 5")), record(&format!("{call} 5")));
        assert_ne!(record(&format!("{call} 5")), record(&format!("{call} 6")));
    }
}

#[test]
fn the_tutor_warns_once_and_then_gives_way() {
    let call = "play blackjack --tutor --rounds 1 --bet 10 --cards 6S,6H,5D,TC,2C";
    let objects = Home::new().json(call, "hint\nstand\nstand\n");
    assert_eq!(of_type(&objects, "hint")[0]["options"][0]["action"], "double");
    assert_eq!((of_type(&objects, "warning").len(), of_type(&objects, "prompt").len()), (1, 3));
    assert_eq!(objects.last().unwrap()["scores"], json!([-10]));
}

#[test]
fn a_flag_falls_while_the_player_thinks() {
    let home = Home::new();
    let result = home.start("play othello --players ann,bob --clock 0.02").next("result");
    assert_eq!((&result["reason"], &result["winners"]), (&json!("timeout"), &json!([1])));
}

#[test]
fn an_unwritable_record_fails_before_the_game() {
    let ran = Home::new().run("play yahtzee --record missing/game.json", "");
    assert!(ran.status == Some(1) && ran.out.is_empty() && ran.errors.contains("missing/game.json"));
}

#[test]
fn people_are_shown_suits_totals_and_the_outcome() {
    let call = "play blackjack --players ann --rounds 1 --bet 10 --cards AS,TH,7D,7C";
    let out = Home::new().run(call, "s\n").out;
    assert!(
        ["♠A ♦7   soft 18", "♥10 ??", "You leave 10 chips up."].iter().all(|part| out.contains(part)),
        "{out}"
    );
    assert!(!out.contains('\x1b') && Home::new().run(&format!("{call} --ascii"), "s\n").out.is_ascii());
}
