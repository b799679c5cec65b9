//! A player with a token, who speaks only what every release of the server understands.

use parlour_protocol::Bytes32;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::Result;
use crate::line::Line;

#[derive(Clone, Copy)]
pub(crate) struct Person {
    port: u16,
    token: Bytes32,
}

impl Person {
    pub(crate) fn new(port: u16) -> Self {
        Self { port, token: Bytes32::random() }
    }

    /// The answer of a route under `api/`, or else its refusal's code.
    pub(crate) async fn call(
        self,
        method: &str,
        route: &str,
        body: &Value,
    ) -> Result<std::result::Result<Value, String>> {
        let (head, body) = self.send(method, route, body).await?;
        let answer: Value = if body.is_empty() { Value::Null } else { serde_json::from_str(&body)? };
        let is_success = head.split(' ').nth(1).is_some_and(|status| status.starts_with('2'));
        Ok(if is_success { Ok(answer) } else { Err(answer["code"].as_str().unwrap_or(&head).to_owned()) })
    }

    /// The head and the body of a route's answer.
    pub(crate) async fn send(self, method: &str, route: &str, body: &Value) -> Result<(String, String)> {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).await?;
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let head = format!("{method} /api/{route} HTTP/1.0\r\nAuthorization: Bearer {}", self.token);
        let request = format!(
            "{head}\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes()).await?;
        let mut reply = String::new();
        stream.read_to_string(&mut reply).await?;
        let (head, body) = reply.split_once("\r\n\r\n").ok_or("the server hung up")?;
        Ok((head.to_owned(), body.to_owned()))
    }

    /// Opens a socket, and sends a first request.
    pub(crate) async fn ask(self, request: Value) -> Result<Line> {
        let mut line = Line::open(self.port, "ws").await?;
        line.send(json!({"type": "hello", "protocol": 1, "token": self.token}).to_string()).await?;
        line.send(request.to_string()).await?;
        Ok(line)
    }

    /// Opens a table, and gives its id.
    pub(crate) async fn open(self, plan: Value) -> Result<(Line, Value)> {
        let mut line = self.ask(json!({"type": "create", "plan": plan})).await?;
        let id = next(&mut line, "table").await?["id"].take();
        Ok((line, id))
    }
}

/// The next message of this type. Those that are passed over, which may be huge, are not read.
pub(crate) async fn skip_to(line: &mut Line, kind: &str) -> Result<String> {
    let is_of = |text: &str, kind: &str| text.starts_with(&format!("{{\"type\":\"{kind}\""));
    loop {
        let text = line.receive().await?;
        if is_of(&text, kind) {
            return Ok(text.to_string());
        }
        if is_of(&text, "rejected") || is_of(&text, "closed") {
            return Err(text.as_str().into());
        }
    }
}

pub(crate) async fn next(line: &mut Line, kind: &str) -> Result<Value> {
    Ok(serde_json::from_str(&skip_to(line, kind).await?)?)
}

/// Stands, or else makes the first legal move, until the game ends or an update is as wanted. Gives that update.
pub(crate) async fn play_until(line: &mut Line, is_far_enough: impl Fn(&Value) -> bool) -> Result<Value> {
    let (mut answered, mut contributed) = (Value::Null, Value::Null);
    loop {
        let update = next(line, "update").await?;
        if !update["result"].is_null() || is_far_enough(&update) {
            return Ok(update);
        }
        let commitment = &update["contribute_to"];
        if !commitment.is_null() && *commitment != contributed {
            contributed = commitment.clone();
            let randomness = Bytes32::random();
            line.send(
                json!({"type": "contribute", "commitment": commitment, "randomness": randomness}).to_string(),
            )
            .await?;
        }
        let prompt = &update["prompts"][0];
        let Some(legal) = prompt["legal"].as_array().filter(|_| *prompt != answered) else { continue };
        let action = legal.iter().find(|action| *action == "stand" || *action == "no").or(legal.first());
        line.send(
            json!({"type": "act", "seat": prompt["seat"], "prompt": prompt["number"], "action": action})
                .to_string(),
        )
        .await?;
        answered = prompt.clone();
    }
}
