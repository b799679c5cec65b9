use std::process::Command;
use std::{env, fs};

use serde_json::json;

use crate::program::{Home, Running};

fn serve(home: &Home) -> (Running, String) {
    let mut server = home.start("serve --host 127.0.0.1 --port 0");
    let url = server.next("listening")["url"].as_str().unwrap().to_owned();
    (server, url)
}

#[test]
fn piped_moves_wait_for_their_prompts_while_a_spectator_looks_on() {
    let [club, ann, bob, cy] = [(); 4].map(|()| Home::new());
    let (_server, url) = serve(&club);
    let mut black = ann.start(&format!("join {url} --game othello --create"));
    black.send("undo\ne6\ne3\ng5\ne7\nc5");
    let table = black.next("seated")["url"].as_str().unwrap().to_owned();
    assert!(table.starts_with(&url));
    let mut spectator = cy.start(&format!("join {table} --watch"));
    spectator.next("watching");
    let white = bob.run(&format!("join {table} --name bob"), "f4\nf6\nd6\nf5\n");
    assert!(white.status == Some(0) && white.out.contains("bob 0"), "{}{}", white.out, white.errors);
    assert_eq!(black.next("rejected")["code"], "undo-online");
    assert_eq!(
        [black.next("result"), spectator.next("result")].map(|result| result["scores"].clone()),
        [json!([13, 0]), json!([13, 0])]
    );
}

#[test]
fn a_challenge_is_declined_but_a_seat_that_was_taken_is_not_given_up() {
    let [club, ann, bob] = [(); 3].map(|()| Home::new());
    let (_server, url) = serve(&club);
    bob.run(&format!("join {url} --game othello --create --bot 1"), "resign\n");
    let played = bob.json(&format!("scores --server {url} --history"), "");
    let id = played[0]["seats"][0]["player"].as_str().unwrap();
    let mut own = bob.start(&format!("join {url} --game othello --create --bot 1"));
    let own_table = own.next("seated")["url"].as_str().unwrap().to_owned();
    for table in ["--game othello", "--game yahtzee --seats 3"] {
        let mut host = ann.start(&format!("join {url} {table} --create --challenge {id}"));
        let table = host.next("seated")["url"].as_str().unwrap().to_owned();
        assert!(bob.run(&format!("join {url}"), "").out.contains("--decline"));
        assert!(bob.run(&format!("join {table} --decline"), "").out.contains("declined"));
        assert_eq!(bob.json(&format!("join {url}"), "").len(), 1);
    }
    let refused = bob.run(&format!("join {own_table} --decline"), "");
    assert!(refused.status == Some(1) && refused.errors.contains("No challenge"), "{}", refused.errors);
    own.send("f5");
    assert_eq!(own.next("accepted")["action"], "f5");
}

#[test]
fn whoever_quits_at_a_bet_gets_their_result() {
    let [club, ann] = [(); 2].map(|()| Home::new());
    let (_server, url) = serve(&club);
    let objects = ann.json(&format!("join {url} --game blackjack --create --seats 1"), "quit\n");
    assert_eq!(
        (&objects.last().unwrap()["type"], &objects.last().unwrap()["scores"]),
        (&json!("result"), &json!([0]))
    );
}

#[test]
fn running_out_of_chips_beside_a_bot_finishes_the_game() {
    let [club, ann] = [(); 2].map(|()| Home::new());
    let (_server, url) = serve(&club);
    let table = "--create --bot 10 --rounds 500 --set bankroll=100 --set auto_stand=false --set insurance=false --set blackjack_pays=1:1";
    // Whichever line does not fit the prompt is rejected, so she bets and draws until she busts.
    let objects = ann.json(&format!("join {url} --game blackjack {table}"), &"bet 10\nhit\n".repeat(2000));
    let result = objects.last().unwrap();
    assert_eq!((&result["scores"][0], &result["reason"]), (&json!(-100), &json!("finished")));
}

#[test]
fn a_table_that_is_not_there_is_a_failure() {
    let [club, ann] = [(); 2].map(|()| Home::new());
    let (_server, url) = serve(&club);
    let ran = ann.run(&format!("join {url}/t/aaaaaaaaaaaaaaaa --json"), "");
    assert!(ran.status == Some(1) && ran.out.is_empty() && ran.errors.contains("table"), "{}", ran.errors);
}

#[test]
#[ignore = "needs python3"]
fn the_bot_in_the_manual_plays_each_game_to_its_end() {
    let manual =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/programmers/bots.md")).unwrap();
    let bot = manual.split("```python\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    assert!(bot.lines().count() <= 20);
    let [club, home] = [(); 2].map(|()| Home::new());
    let (_server, url) = serve(&club);
    let folder = std::path::Path::new(env!("CARGO_BIN_EXE_parlour")).parent().unwrap().to_owned();
    let path =
        env::join_paths([folder].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap()))).unwrap();
    for game in ["othello", "blackjack", "yahtzee"] {
        let mut python = Command::new("python3");
        python.args(["-c", bot, &url, "--game", game, "--create", "--bot", "1"]);
        let output = python.env("PATH", &path).env("PARLOUR_HOME", home.path("")).output().unwrap();
        let out = String::from_utf8_lossy(&output.stdout);
        assert!(
            output.status.success() && out.contains("finished"),
            "{game}: {out}{}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
}
