//! A player on boardgame.io, who speaks its Socket.IO messages as its own client does.

use std::time::Instant;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::Result;
use crate::line::Line;
use crate::tally::Tally;

const EVENT: &str = "42/othello,";

/// Players `2n` and `2n + 1` meet at the same matches.
pub(crate) async fn play(port: u16, number: usize, once: bool, tally: Tally) -> Result {
    let mut line = Line::open(port, "socket.io/?EIO=4&transport=websocket").await?;
    let (mut random, me) = (ChaCha8Rng::seed_from_u64(number as u64), (number % 2).to_string());
    line.receive().await?;
    line.send("40/othello,").await?;
    line.receive().await?;
    tally.counts().seated += 1;
    for game in 0.. {
        let id = format!("{}-{game}", number / 2);
        line.send(format!("{EVENT}{}", json!(["sync", id, me, null, 2]))).await?;
        let mut sent: Option<(u64, Instant)> = None;
        loop {
            let state = next_state(&mut line, &id).await?;
            let version = state["_stateID"].as_u64().ok_or("a state without its number")?;
            if let Some((_, sent_at)) = sent.take_if(|(answered, _)| *answered < version) {
                tally.counts().waits.push(sent_at.elapsed());
            }
            let Some(square) = state["G"]["legal"].as_array().ok_or("no legal moves")?.choose(&mut random)
            else {
                break;
            };
            if state["ctx"]["currentPlayer"] == me && sent.is_none() {
                let action = json!({ "type": "MAKE_MOVE", "payload": { "type": "play", "args": [square], "playerID": me } });
                sent = Some((version, Instant::now()));
                line.send(format!("{EVENT}{}", json!(["update", action, version, id, me]))).await?;
            }
        }
        tally.counts().games += 1;
        if once {
            break;
        }
    }
    loop {
        next_state(&mut line, "").await?;
    }
}

async fn next_state(line: &mut Line, id: &str) -> Result<Value> {
    loop {
        let text = line.receive().await?;
        if text == "2" {
            line.send("3").await?;
        }
        let Some(event) = text.strip_prefix(EVENT) else { continue };
        let mut event: Value = serde_json::from_str(event)?;
        match event[0].as_str().filter(|_| event[1] == id) {
            Some("sync") => return Ok(event[2]["state"].take()),
            Some("update") => return Ok(event[2].take()),
            _ => {}
        }
    }
}
