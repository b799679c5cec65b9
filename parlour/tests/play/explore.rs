use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use parlour_othello::Line;
use serde_json::{Value, json};

use crate::program::Home;

const CUP: &str = "black,white,result,moves
Zoé Durand,Li Wei,40-24,f5d6c3d3c4f4
Ann Lee,Li Wei,20-44,c4e3f5e6f6c5
Annabel Lee,Bob,32-32,f5d6c3d3c4b3
";

#[test]
fn several_files_are_explored_as_one_for_everyone_or_for_one_player() {
    let home = Home::new();
    fs::write(home.path("cup.csv"), CUP).unwrap();
    let explored = &home.json("explore cup.csv - --moves d3c5f6f5e6", "f5d6c3d3c4f4")[0];
    assert_eq!([&explored["games"], &explored["opening"]], [&json!(4), &json!("Tiger")]);
    assert_eq!(
        explored["options"][0],
        json!({"action": "e3", "games": 3, "wins": 1, "draws": 0, "losses": 1})
    );
    let games_of = |player| {
        home.json(&format!("explore cup.csv --moves f5d6 --player {player}"), "")[0]["games"].clone()
    };
    assert_eq!(["zoe", "ann", "wei", "an"].map(games_of), [1, 1, 0, 0]);
    let unsure = home.run("explore cup.csv --player lee", "");
    assert!(unsure.errors.contains("Ann Lee, Annabel Lee") && unsure.out.contains("No game reached"));
}

#[test]
fn a_bad_game_is_named_and_the_rest_are_counted() {
    let home = Home::new();
    let ran = home.run("explore - --moves f5", "f5d6\nf5f5\nf5d6\n");
    assert_eq!(ran.status, Some(1));
    assert!(
        ran.errors.contains("Game 2")
            && ran.out.contains("2 games reached")
            && ran.out.contains("Perpendicular")
    );
    assert_eq!(home.run("explore - --moves a1", "f5d6").status, Some(2));
}

#[test]
fn advice_names_the_opening_and_has_a_line_for_each_move() {
    let home = Home::new();
    let advice = &home.json("advise othello --moves c4e3f6e6f5 --level 4 --lang ja", "")[0];
    assert_eq!(advice["opening"], "Tiger");
    for option in advice["options"].as_array().unwrap() {
        let line = option["line"].as_str().unwrap();
        assert!(line.starts_with(option["action"].as_str().unwrap()));
        assert!(format!("c4e3f6e6f5{line}").parse::<Line>().is_ok(), "{line}");
    }
    assert!(home.json("advise othello --moves c4e3f6e6f5c5 --level 1", "")[0].get("opening").is_none());
}

/// A game as WTHOR's 68 bytes give it.
struct WthorGame {
    players: [usize; 2],
    black_score: u8,
    moves: Vec<String>,
}

fn wthor_games(bytes: &[u8]) -> Vec<WthorGame> {
    let square = |&code: &u8| format!("{}{}", char::from(b'a' + code % 10 - 1), code / 10);
    let game = |bytes: &[u8]| WthorGame {
        players: [2, 4].map(|at| usize::from(bytes[at]) + 256 * usize::from(bytes[at + 1])),
        black_score: bytes[6],
        moves: bytes[8..].iter().take_while(|&&code| code != 0).map(square).collect(),
    };
    bytes[16..].chunks(68).map(game).collect()
}

/// The least of a board's eight images, and who is to move. It shares no code with the explorer.
fn key_after(moves: &[String]) -> (String, usize) {
    let position = moves.concat().parse::<Line>().unwrap().position();
    let mut board = position.board().into_bytes();
    let mut images = Vec::new();
    for _ in 0..4 {
        board = (0..64).map(|square| board[8 * (7 - square % 8) + square / 8]).collect();
        images.extend([board.clone(), board.chunks(8).rev().flatten().copied().collect()]);
    }
    (String::from_utf8(images.into_iter().min().unwrap()).unwrap(), position.side().seat())
}

/// How many games reach a position, and the games, wins and draws of each position that follows.
fn plain_count(
    games: &[WthorGame],
    moves: &[String],
    player: Option<usize>,
) -> (usize, BTreeMap<(String, usize), [u64; 3]>) {
    let (wanted, played) = (key_after(moves), moves.len());
    let mover = wanted.1;
    let own = games.iter().filter(|game| player.is_none_or(|player| game.players[mover] == player));
    let reaching: Vec<_> =
        own.filter(|game| game.moves.len() > played && key_after(&game.moves[..played]) == wanted).collect();
    let mut options = BTreeMap::new();
    for game in &reaching {
        let score = if mover == 0 { game.black_score } else { 64 - game.black_score };
        let [count, wins, draws] = options.entry(key_after(&game.moves[..=played])).or_insert([0; 3]);
        *count += 1;
        *wins += u64::from(score > 32);
        *draws += u64::from(score == 32);
    }
    (reaching.len(), options)
}

#[test]
#[ignore = "needs PARLOUR_TEST_DATA"]
fn explore_agrees_with_a_plain_count_over_a_year_of_wthor() {
    let folder = std::env::var_os("PARLOUR_TEST_DATA").expect("PARLOUR_TEST_DATA names the data folder");
    let folder = PathBuf::from(folder).join("othello/games");
    let (file, names) = (folder.join("WTH_2024.wtb"), fs::read(folder.join("WTH.JOU")).unwrap());
    let games = wthor_games(&fs::read(&file).unwrap());
    let split =
        |moves: &str| (0..moves.len()).step_by(2).map(|at| moves[at..at + 2].to_owned()).collect::<Vec<_>>();
    let busiest = (0..2000).map(|at| games[at].players[1]).step_by(40);
    let busiest = busiest.max_by_key(|&player| games.iter().filter(|game| game.players[1] == player).count());
    let mut cases =
        ["", "f5d6", "c4e3f6e6f5", "e6f6f5d6", "d3c5f6f5e6e3c3"].map(|moves| (split(moves), None)).to_vec();
    cases.extend([(games[7].moves[..40].to_vec(), None), (split("c4"), busiest)]);
    for (moves, player) in cases {
        let mut command = Home::new().command("explore --json");
        command.arg(&file).args(["--moves", &moves.concat()]).current_dir(&folder);
        if let Some(player) = player {
            let name = names[16 + 20 * player..][..20].iter().take_while(|&&byte| byte != 0);
            command.args(["--player", &name.map(|&byte| char::from(byte)).collect::<String>()]);
        }
        let explored: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
        let options = explored["options"].as_array().unwrap();
        assert!(!options.is_empty() && options.is_sorted_by_key(|option| -option["games"].as_i64().unwrap()));
        let counted = options.iter().map(|option| {
            let after = [&moves[..], &[option["action"].as_str().unwrap().to_owned()]].concat();
            (key_after(&after), ["games", "wins", "draws"].map(|count| option[count].as_u64().unwrap()))
        });
        let found = (explored["games"].as_u64().unwrap() as usize, counted.collect());
        assert_eq!(found, plain_count(&games, &moves, player), "{moves:?}");
    }
}
