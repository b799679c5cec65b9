//! The library's speed, with every answer checked against the games that were generated.

mod games;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use parlour_othello::Square;
use serde_json::{Value, json};

use self::games::Game;
use crate::person::Person;
use crate::process::{Process, finished_commands_cpu_seconds};
use crate::tally::{Waits, rounded};
use crate::{Result, Servers};

/// Each of so many games is followed through these moves.
const FOLLOWED_GAMES: usize = 10;
const DEPTHS: [usize; 12] = [0, 1, 2, 3, 4, 6, 8, 10, 14, 20, 30, 50];

pub(crate) async fn run(servers: &Servers, count: usize) -> Result {
    let (games, home) = (games::generate(count), servers.new_home()?);
    let (wthor, names) = (games::wthor(&games), games::names());
    for (name, bytes) in [("games.wtb", wthor.clone()), ("games.txt", games::transcripts(&games).into())] {
        fs::write(home.path().join(name), bytes)?;
        explore_file(&servers.parlour, &home.path().join(name), count)?;
    }
    let server = servers.start_parlour(&home, 0)?;
    let person = Person::new(server.port);
    import(&server, person, [("games.wtb", &wthor), ("WTH.JOU", &names)], count).await?;

    let port = server.port;
    drop(server);
    let server = servers.start_parlour(&home, port)?;
    let (before, began) = (server.resident_kib()?, Instant::now());
    explore(person, "", "").await?;
    let (seconds, mib) = (began.elapsed().as_secs_f64(), (server.resident_kib()? - before) / 1024.0);
    println!(
        "{}",
        json!({"first_answer_seconds": rounded(seconds), "cpu_seconds": server.cpu_seconds()?, "memory_mib": rounded(mib)})
    );
    for player in [None, Some(0)] {
        let cpu_before = server.cpu_seconds()?;
        let waits = follow_games(person, &games, player).await?;
        let cpu_millis = rounded(1000.0 * (server.cpu_seconds()? - cpu_before) / waits.count() as f64);
        println!(
            "{}",
            json!({"player": player, "positions": waits.count(), "wait_ms": waits.summary(), "mean_cpu_ms": cpu_millis})
        );
    }
    Ok(())
}

fn explore_file(parlour: &Path, file: &Path, count: usize) -> Result {
    let (began, cpu_before) = (Instant::now(), finished_commands_cpu_seconds()?);
    let output = Command::new(parlour).arg("explore").arg(file).args(["--moves", "f5", "--json"]).output()?;
    let seconds = rounded(began.elapsed().as_secs_f64());
    if serde_json::from_slice::<Value>(&output.stdout)?["games"] != count {
        return Err("explore did not count every game".into());
    }
    let cpu_seconds = rounded(finished_commands_cpu_seconds()? - cpu_before);
    println!(
        "{}",
        json!({"explore": file.extension().and_then(|end| end.to_str()), "games": count, "seconds": seconds, "cpu_seconds": cpu_seconds})
    );
    Ok(())
}

async fn import(server: &Process, person: Person, files: [(&str, &[u8]); 2], count: usize) -> Result {
    let files = files.map(|(name, bytes)| json!({"name": name, "base64": BASE64_STANDARD.encode(bytes)}));
    let (request, began) = (json!({"files": files}), Instant::now());
    let (_, answer) = person.send("POST", "library/collections", &request).await?;
    let (seconds, last) = (rounded(began.elapsed().as_secs_f64()), answer.lines().last().unwrap_or_default());
    if serde_json::from_str::<Value>(last)?["collection"]["games"] != count {
        return Err(last.into());
    }
    let (cpu_seconds, reports) = (rounded(server.cpu_seconds()?), answer.lines().count());
    println!(
        "{}",
        json!({"imported": count, "seconds": seconds, "cpu_seconds": cpu_seconds, "reports": reports})
    );
    Ok(())
}

async fn explore(person: Person, moves: &str, player: &str) -> Result<u64> {
    let route = format!("library/explore?position={moves}&seat=0&player={player}");
    Ok(person.call("GET", &route, &Value::Null).await??["games"].as_u64().ok_or("no count of games")?)
}

/// Asks about positions of all depths, among everyone's games or those that one player had Black in.
async fn follow_games(person: Person, games: &[Game], player: Option<u16>) -> Result<Waits> {
    let own: Vec<_> =
        games.iter().filter(|game| player.is_none_or(|player| game.players[0] == player)).collect();
    let name = player.map(|player| format!("Player{player}")).unwrap_or_default();
    let mut waits = Vec::new();
    for (followed, depth) in
        own.iter().take(FOLLOWED_GAMES).flat_map(|game| DEPTHS.map(|depth| (game, depth)))
    {
        let moves: Vec<Square> = followed.line.squares().take(depth).collect();
        let transcript: String = moves.iter().map(Square::to_string).collect();
        let began = Instant::now();
        let found = explore(person, &transcript, &name).await?;
        waits.push(began.elapsed());
        // Other orders of moves can only add to these.
        let alike =
            own.iter().filter(|game| game.line.squares().take(moves.len()).eq(moves.iter().copied())).count();
        if !(alike..=own.len()).contains(&(found as usize)) {
            return Err(format!("{found} games were found after {transcript}, where {alike} begin so").into());
        }
    }
    Ok(Waits::new(waits))
}
