//! How long one player waits for an engine that others keep busy.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::person::{Person, next};
use crate::tally::{Crowd, Tally, Waits};
use crate::{Result, Servers};

const POLL: Duration = Duration::from_millis(20);

pub(super) async fn hints(servers: &Servers, checkers: usize, seconds: u64) -> Result<Value> {
    let home = servers.new_home()?;
    let server = servers.start_parlour(&home, 0)?;
    let plan = json!({"game": "yahtzee", "hints": true, "seats": [{"type": "mine"}]});
    let (mut line, _) = Person::new(server.port).open(plan).await?;
    while next(&mut line, "update").await?["prompts"][0].is_null() {}
    let mut hint = async || -> Result<Duration> {
        let began = Instant::now();
        line.send(r#"{"type":"hint","seat":0}"#).await?;
        next(&mut line, "hint").await.map(|_| began.elapsed())
    };
    // The first has the game solved.
    hint().await?;
    let mut crowd = Crowd::default();
    for number in 0..checkers {
        crowd.add(check_rules(Person::new(server.port), number, crowd.tally.clone()));
    }
    let (began, mut waits) = (Instant::now(), Vec::new());
    while began.elapsed().as_secs() < seconds {
        sleep(Duration::from_millis(250)).await;
        waits.push(hint().await?);
    }
    crowd.tally.check()?;
    let checks = crowd.tally.counts().waits.len();
    Ok(json!({"hints": Waits::new(waits).summary(), "rule_checks": checks}))
}

/// Asks for the value of one new set of Yahtzee rules after another, each of which must be solved.
async fn check_rules(person: Person, number: usize, tally: Tally) -> Result {
    for round in 0.. {
        let rules = json!({"upper_bonus": number % 1000, "yahtzee_points": 51 + round % 900});
        let began = Instant::now();
        match person.call("POST", "rules/check", &json!({"game": "yahtzee", "rules": rules})).await? {
            Ok(_) => tally.counts().waits.push(began.elapsed()),
            Err(code) if code == "engines-busy" => sleep(POLL).await,
            Err(code) => return Err(code.into()),
        }
    }
    Ok(())
}

pub(super) async fn reviews(servers: &Servers, rounds: u32) -> Result<Value> {
    let home = servers.new_home()?;
    let server = servers.start_parlour(&home, 0)?;
    let (long_game, short_game) = (blackjack_record(servers, rounds)?, blackjack_record(servers, 5)?);
    let alone = review(Person::new(server.port), &short_game, POLL).await?;
    let long = review(Person::new(server.port), &long_game, 25 * POLL);
    let shorts = try_join_all((1..=5).map(async |number| {
        sleep(Duration::from_secs(number)).await;
        review(Person::new(server.port), &short_game, POLL).await
    }));
    let (long, shorts) = tokio::try_join!(long, shorts)?;
    Ok(
        json!({"short_reviews": Waits::new(shorts).summary(), "short_alone_ms": alone.as_millis(), "long_ms": long.as_millis()}),
    )
}

fn blackjack_record(servers: &Servers, rounds: u32) -> Result<String> {
    let home = servers.new_home()?;
    let (file, mut play) = (home.path().join("record.json"), Command::new(&servers.parlour));
    play.args("play blackjack --players bot:3 --seed 3 --set bankroll=1000000 --json".split(' '));
    play.args(["--rounds", &rounds.to_string(), "--record"]).arg(&file).env("PARLOUR_HOME", home.path());
    play.stdin(Stdio::null()).stdout(Stdio::null()).status()?;
    Ok(std::fs::read_to_string(file)?)
}

/// How long a review takes from being asked for to being done.
async fn review(person: Person, record: &str, poll: Duration) -> Result<Duration> {
    let began = Instant::now();
    let mut status =
        person.call("POST", "reviews", &json!({"type": "text", "text": record, "seat": 0})).await??;
    let route = format!("reviews/{}", status["id"].as_str().ok_or("a review without an id")?);
    while status["state"] != "done" {
        if status["state"] == "failed" {
            return Err(status.to_string().into());
        }
        sleep(poll).await;
        status = person.call("GET", &route, &Value::Null).await??;
    }
    Ok(began.elapsed())
}
