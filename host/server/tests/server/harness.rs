use std::path::{Path, PathBuf};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use parlour_server::{Config, Listener, Server};
use parlour_store::{Location, Store};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};

/// Only a failing test waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(30);
pub(crate) const SHORTEST_GAME: [&str; 9] = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];

pub(crate) struct Host {
    pub(crate) port: u16,
    pub(crate) database: PathBuf,
    config: Config,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
    _folder: Option<TempDir>,
}

impl Host {
    pub(crate) async fn new() -> Self {
        Self::with(|_| {}).await
    }

    pub(crate) async fn with(change: impl FnOnce(&mut Config)) -> Self {
        let (folder, mut config) = (TempDir::new().unwrap(), Config::default());
        change(&mut config);
        let host = Self::on(&folder.path().join("db"), config).await;
        Self { _folder: Some(folder), ..host }
    }

    /// On a database that an earlier release left, given as SQL.
    pub(crate) async fn upgraded_from(dump: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let database = folder.path().join("db");
        rusqlite::Connection::open(&database).unwrap().execute_batch(dump).unwrap();
        Self { _folder: Some(folder), ..Self::on(&database, Config::default()).await }
    }

    pub(crate) async fn limited(limit: &str) -> Self {
        Self::with(|config| config.limits.set(limit).unwrap()).await
    }

    /// Another node on the same database.
    pub(crate) async fn neighbour(&self) -> Self {
        Self::on(&self.database, self.config.clone()).await
    }

    async fn on(database: &Path, config: Config) -> Self {
        let mut host = Self { port: 0, database: database.into(), config, running: None, _folder: None };
        host.start().await;
        host
    }

    pub(crate) async fn start(&mut self) {
        let listener = Listener::bind(Some("127.0.0.1"), self.port).unwrap();
        self.port = listener.address().port();
        let (server, (stop, stopped)) =
            (Server::start(listener, self.store(), self.config.clone()).await.unwrap(), oneshot::channel());
        self.running = Some((stop, tokio::spawn(server.run(Box::pin(async { _ = stopped.await })))));
    }

    pub(crate) async fn stop(&mut self) {
        let (stop, task) = self.running.take().unwrap();
        drop(stop);
        task.await.unwrap();
    }

    pub(crate) fn store(&self) -> Store {
        Store::open(&Location::Sqlite(self.database.clone())).unwrap()
    }

    /// Runs SQL behind the server's back.
    pub(crate) fn sql(&self, statements: &str) {
        rusqlite::Connection::open(&self.database).unwrap().execute_batch(statements).unwrap();
    }

    pub(crate) async fn dial(&self, path: &str, headers: &[(&'static str, &str)]) -> Result<Line, u16> {
        let mut request = format!("ws://127.0.0.1:{}{path}", self.port).into_client_request().unwrap();
        headers
            .iter()
            .for_each(|(name, value)| drop(request.headers_mut().insert(*name, value.parse().unwrap())));
        let stream = TcpStream::connect(("127.0.0.1", self.port)).await.unwrap();
        stream.set_nodelay(true).unwrap();
        match tokio_tungstenite::client_async(request, stream).await {
            Ok((socket, _)) => Ok(Line { socket, table: Value::Null, update: Value::Null }),
            Err(Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// A player who has been welcomed. The same name is the same player.
    pub(crate) async fn player(&self, name: &str) -> Line {
        let mut line = self.dial("/ws", &[]).await.unwrap();
        line.ask(json!({"type": "hello", "protocol": 1, "token": token(name), "name": name}), "welcome")
            .await;
        line
    }

    pub(crate) async fn sit(&self, name: &str, table: &str) -> Line {
        let mut line = self.player(name).await;
        line.ask(json!({"type": "sit", "table": table}), "table").await;
        line
    }

    pub(crate) async fn watch(&self, table: &str) -> Line {
        let mut line = self.player("onlooker").await;
        line.ask(json!({"type": "watch", "table": table}), "table").await;
        line
    }

    /// Ann's private table, with these other fields in its plan. A seat is `mine`, `open` or `bot`.
    pub(crate) async fn open(&self, game: &str, seats: &str, mut plan: Value) -> Line {
        plan["game"] = game.into();
        plan["seats"] = seats.split(' ').map(|seat| json!({"type": seat, "level": 1})).collect();
        let mut ann = self.player("ann").await;
        ann.ask(json!({"type": "create", "plan": plan}), "table").await;
        ann
    }

    /// Ann and Bob, paired by the queue.
    pub(crate) async fn pair(&self, game: &str) -> [Line; 2] {
        let mut both = [self.player("ann").await, self.player("bob").await];
        both[0].ask(json!({"type": "queue", "game": game}), "waiting").await;
        both[1].ask(json!({"type": "queue", "game": game}), "table").await;
        both[0].next("table").await;
        for line in &mut both {
            while line.table["status"] == "filling" {
                line.next("table").await;
            }
        }
        both
    }

    pub(crate) async fn http(&self, request: &str, headers: &[&str], body: &str) -> Response {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).await.unwrap();
        let headers: String = headers.iter().flat_map(|header| [header, "\r\n"]).collect();
        let head = format!(
            "{request} HTTP/1.0\r\nhost: 127.0.0.1\r\ncontent-length: {}\r\n{headers}\r\n",
            body.len()
        );
        stream.write_all((head + body).as_bytes()).await.unwrap();
        let mut bytes = Vec::new();
        let _ = timeout(PATIENCE, stream.read_to_end(&mut bytes)).await.unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Response { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub(crate) async fn call(&self, request: &str, name: &str) -> Response {
        self.http(request, &[&format!("authorization: Bearer {}", token(name))], "").await
    }

    pub(crate) async fn get(&self, route: &str) -> Value {
        self.call(&format!("GET /api/{route}"), "ann").await.json()
    }

    pub(crate) async fn send(&self, request: &str, name: &str, body: Value) -> Response {
        let authorization = format!("authorization: Bearer {}", token(name));
        self.http(request, &[&authorization, "content-type: application/json"], &body.to_string()).await
    }

    pub(crate) async fn post(&self, route: &str, body: Value) -> Response {
        self.send(&format!("POST /api/{route}"), "ann", body).await
    }

    pub(crate) async fn finished_review(&self, id: &Value) -> Value {
        let poll = async {
            loop {
                let status = self.get(&format!("reviews/{}", id.as_str().unwrap())).await;
                if !["queued", "running"].contains(&status["state"].as_str().unwrap()) {
                    return status;
                }
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        timeout(PATIENCE, poll).await.unwrap()
    }

    pub(crate) async fn metric(&self, name: &str) -> f64 {
        let report = self.http("GET /metrics", &[], "").await.body;
        report
            .lines()
            .find_map(|line| line.strip_prefix(&format!("parlour_{name} ")))
            .unwrap()
            .parse()
            .unwrap()
    }
}

pub(crate) fn token(name: &str) -> String {
    format!("{:f<64}", hex::encode(name))
}

pub(crate) struct Response {
    pub(crate) status: u16,
    pub(crate) head: String,
    pub(crate) body: String,
}

impl Response {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    pub(crate) fn refusal(&self) -> String {
        format!("{} {}", self.status, self.json()["code"].as_str().unwrap())
    }
}

/// A socket, with the last table and update that it heard. It answers every call for randomness.
pub(crate) struct Line {
    pub(crate) socket: WebSocketStream<TcpStream>,
    pub(crate) table: Value,
    pub(crate) update: Value,
}

impl Line {
    pub(crate) fn id(&self) -> String {
        self.table["id"].as_str().unwrap().into()
    }

    pub(crate) async fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).await.unwrap();
    }

    /// The next message, or `{"type": "hangup"}` with the close code.
    pub(crate) async fn hear(&mut self) -> Value {
        let give_up_at = Instant::now() + PATIENCE;
        let message: Value = loop {
            match timeout_at(give_up_at, self.socket.next()).await.expect("the server is silent") {
                Some(Ok(Message::Text(text))) => break serde_json::from_str(&text).unwrap(),
                Some(Ok(Message::Close(frame))) => {
                    return json!({"type": "hangup", "code": frame.map(|f| u16::from(f.code))});
                }
                Some(Ok(_)) => {}
                _ => return json!({"type": "hangup"}),
            }
        };
        match message["type"].as_str() {
            Some("table") => self.table = message.clone(),
            Some("update") => self.update = message.clone(),
            _ => {}
        }
        if let Some(commitment) = message.get("contribute_to") {
            self.send(json!({"type": "contribute", "commitment": commitment, "randomness": token("dice")}))
                .await;
        }
        message
    }

    /// Skips to the next message that is wanted. Any other rejection or end fails the test.
    pub(crate) async fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.hear().await;
            if is_wanted(&message) {
                return message;
            }
            assert!(
                !["rejected", "closed", "hangup"].contains(&message["type"].as_str().unwrap()),
                "{message}"
            );
        }
    }

    pub(crate) async fn next(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind).await
    }

    pub(crate) async fn ask(&mut self, message: Value, answer: &str) -> Value {
        self.send(message).await;
        self.next(answer).await
    }

    /// The code with which a request is refused.
    pub(crate) async fn refusal(&mut self, message: Value) -> String {
        self.ask(message, "rejected").await["code"].as_str().unwrap().into()
    }

    /// The prompt that is open, once there is one; null once there is a result.
    pub(crate) async fn prompt(&mut self) -> Value {
        while self.update["prompts"][0].is_null() && self.update["result"].is_null() {
            self.next("update").await;
        }
        self.update["prompts"][0].clone()
    }

    pub(crate) async fn act(&mut self, action: &str) -> Value {
        let prompt = self.prompt().await;
        json!({"type": "act", "seat": prompt["seat"], "prompt": prompt["number"], "action": action})
    }

    pub(crate) async fn play(&mut self, action: &str) {
        let act = self.act(action).await;
        self.ask(act, "accepted").await;
        self.next("update").await;
    }

    /// Makes the last legal move each time, and gives the result.
    pub(crate) async fn play_out(&mut self) -> Value {
        while let Some(legal) = self.prompt().await["legal"].as_array() {
            let action = legal.iter().find(|action| *action == "stand").or(legal.last());
            self.play(action.unwrap().as_str().unwrap()).await;
        }
        self.update["result"].clone()
    }

    pub(crate) async fn result(&mut self) -> Value {
        while self.update["result"].is_null() {
            self.next("update").await;
        }
        self.update["result"].clone()
    }
}

/// Plays these moves of the shortest game.
pub(crate) async fn play_moves(players: &mut [Line; 2], moves: std::ops::Range<usize>) {
    for turn in moves {
        players[turn % 2].play(SHORTEST_GAME[turn]).await;
    }
}
