//! A player on Parlour, who reads no more of each message than it needs.

use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::Result;
use crate::line::Line;
use crate::tally::Tally;

const QUEUE: &str = r#"{"type":"queue","game":"othello"}"#;
const AGAINST_A_BOT: &str =
    r#"{"type":"create","plan":{"game":"othello","seats":[{"type":"mine"},{"type":"bot","level":10}]}}"#;

/// How a player goes about it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Habit {
    /// Game after game, with this long over each move.
    Keeps(Duration),
    /// One game, and then stays at the table.
    PlaysOnce,
    /// Game after game against the strongest bot, which is therefore always thinking.
    PlaysBots,
}

#[derive(Deserialize)]
struct Heard<'a> {
    r#type: &'a str,
    #[serde(default, borrow)]
    prompts: Vec<Prompt<'a>>,
    result: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Prompt<'a> {
    seat: usize,
    number: u32,
    #[serde(borrow)]
    legal: Vec<&'a str>,
}

pub(crate) async fn play(port: u16, number: usize, habit: Habit, tally: Tally) -> Result {
    let (mut line, mut random) = (Line::open(port, "ws").await?, ChaCha8Rng::seed_from_u64(number as u64));
    let start = if habit == Habit::PlaysBots { AGAINST_A_BOT } else { QUEUE };
    line.send(format!(r#"{{"type":"hello","protocol":1,"name":"player {number}"}}"#)).await?;
    line.send(start).await?;
    let (mut is_seated, mut sent_at, mut answered) = (false, Instant::now(), None);
    loop {
        let text = line.receive().await?;
        let heard: Heard = serde_json::from_str(&text)?;
        match heard.r#type {
            "rejected" | "closed" => return Err(text.as_str().into()),
            "accepted" if habit == Habit::PlaysBots => tally.counts().bot_moves += 1,
            "accepted" => tally.counts().waits.push(sent_at.elapsed()),
            "update" if !std::mem::replace(&mut is_seated, true) => tally.counts().seated += 1,
            _ => {}
        }
        if heard.result.is_some() {
            tally.counts().games += 1;
            answered = None;
            if habit != Habit::PlaysOnce {
                line.send(start).await?;
            }
        }
        let Some(Prompt { seat, number, legal }) =
            heard.prompts.first().filter(|asked| answered != Some(asked.number))
        else {
            continue;
        };
        if let Habit::Keeps(pace) = habit
            && !pace.is_zero()
        {
            // The tables begin out of step with each other.
            tokio::time::sleep(if (*seat, *number) == (0, 0) { pace.mul_f64(random.random()) } else { pace })
                .await;
        }
        let action = legal.choose(&mut random).ok_or("a prompt without a move")?;
        (sent_at, answered) = (Instant::now(), Some(*number));
        line.send(format!(r#"{{"type":"act","seat":{seat},"prompt":{number},"action":"{action}"}}"#)).await?;
    }
}
