//! A recorded exchange of protocol 1. Every later release must take its requests, and send at least its answers.

use serde_json::Value;

use crate::harness::Host;

/// Whether `actual` has all that `frozen` has. `"*"` stands for a value that differs from run to run.
fn covers(actual: &Value, frozen: &Value) -> bool {
    match (actual, frozen) {
        (Value::Object(actual), Value::Object(frozen)) => {
            frozen.iter().all(|(key, value)| actual.get(key).is_some_and(|own| covers(own, value)))
        }
        (Value::Array(actual), Value::Array(frozen)) => {
            actual.len() == frozen.len() && actual.iter().zip(frozen).all(|(own, value)| covers(own, value))
        }
        _ => actual == frozen || frozen == "*",
    }
}

#[tokio::test]
async fn the_first_protocol_is_still_spoken() {
    let host = Host::new().await;
    let mut line = host.dial("/ws", &[]).await.unwrap();
    for entry in include_str!("../samples/exchange-1.txt").lines() {
        let (direction, json) = entry.split_once(' ').unwrap();
        let frozen = serde_json::from_str(json).unwrap();
        if direction == ">" {
            line.send(frozen).await;
        } else {
            let actual = line.hear().await;
            assert!(covers(&actual, &frozen), "{actual} lacks some of {frozen}");
        }
    }
}
