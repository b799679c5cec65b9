//! How long moves wait while the server does something large for someone else.

use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::parlour::{self, Habit};
use crate::person::{Person, play_until, skip_to};
use crate::tally::{Crowd, Waits};
use crate::{Result, Servers};

const MOVERS: usize = 10;
const PACE: Duration = Duration::from_millis(20);
const CALM: Duration = Duration::from_secs(3);
/// Fewer than one player may have.
const TABLES_AT_ONCE: usize = 20;

/// The waits of moves at other tables, first in calm and then during `work`, beside what that gives.
async fn moves_beside(port: u16, work: impl Future<Output = Result<Value>>) -> Result<Value> {
    let mut crowd = Crowd::default();
    for number in 0..MOVERS {
        crowd.add(parlour::play(port, number, Habit::Keeps(PACE), crowd.tally.clone()));
    }
    crowd.tally.until(|counts| counts.seated == MOVERS).await?;
    sleep(CALM).await;
    let calm = crowd.tally.take_waits();
    let mut figures = work.await?;
    // Moves that were held up are answered only now.
    sleep(10 * PACE).await;
    (figures["moves"], figures["moves_in_calm"]) = (crowd.tally.take_waits().summary(), calm.summary());
    crowd.tally.check().map(|()| figures)
}

pub(super) async fn arrivals(servers: &Servers, tables: usize, rounds: u32, seconds: u64) -> Result<Value> {
    let home = servers.new_home()?;
    let server = servers.start_parlour(&home, 0)?;
    let seats = vec![json!({"type": "mine"}); 7];
    let plan =
        json!({"game": "blackjack", "rules": {"bankroll": 1_000_000}, "rounds": rounds, "seats": seats});
    let play_long = async |_| -> Result<_> {
        let (mut line, table) = Person::new(server.port).open(plan.clone()).await?;
        let steps = play_until(&mut line, |update| update["view"]["round"] == rounds).await?["steps"].take();
        Ok((line, table, steps))
    };
    let long_tables = try_join_all((0..tables).map(play_long)).await?;
    let steps = long_tables.first().ok_or("give at least one table")?.2.clone();
    let keep_arriving = async |table: &Value| -> Result<_> {
        let (began, mut waits) = (Instant::now(), Vec::new());
        while began.elapsed().as_secs() < seconds {
            let asked = Instant::now();
            let mut line = Person::new(server.port).ask(json!({"type": "watch", "table": table})).await?;
            skip_to(&mut line, "update").await?;
            waits.push(asked.elapsed());
            sleep(Duration::from_millis(100)).await;
        }
        Ok(waits)
    };
    moves_beside(server.port, async {
        let waits = try_join_all(long_tables.iter().map(|(_, table, _)| keep_arriving(table))).await?;
        Ok(json!({"steps": steps, "arrivals": Waits::new(waits.concat()).summary()}))
    })
    .await
}

pub(super) async fn deleting(servers: &Servers, games: usize) -> Result<Value> {
    let home = servers.new_home()?;
    let server = servers.start_parlour(&home, 0)?;
    let (leaver, friend) = (Person::new(server.port), Person::new(server.port));
    let play_share = async |first: usize| -> Result {
        for _ in (first..games).step_by(TABLES_AT_ONCE) {
            let plan = json!({"game": "othello", "seats": [{"type": "mine"}, {"type": "open"}]});
            let (mut black, table) = leaver.open(plan).await?;
            let mut white = friend.ask(json!({"type": "sit", "table": table})).await?;
            tokio::try_join!(play_until(&mut black, |_| false), play_until(&mut white, |_| false))?;
        }
        Ok(())
    };
    try_join_all((0..TABLES_AT_ONCE).map(play_share)).await?;
    moves_beside(server.port, async {
        let began = Instant::now();
        leaver.call("DELETE", "me", &Value::Null).await??;
        let took = began.elapsed();
        // In case the server goes on tidying up after it has answered.
        sleep(CALM).await;
        Ok(json!({"games": games, "delete_ms": took.as_millis()}))
    })
    .await
}
