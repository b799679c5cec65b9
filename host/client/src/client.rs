use std::time::Duration;

use futures_util::future::BoxFuture;
use parlour_game::Refusal;
use parlour_protocol::{Bytes32, ClientMessage, Name, ServerMessage};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::task::JoinHandle;

use crate::exposure::{Marks, Secret};
use crate::session::{self, Session};
use crate::{Address, Api, Audit};

/// Who connects.
#[derive(Clone)]
pub struct Login {
    pub token: Bytes32,
    /// Changes the name shown.
    pub name: Option<Name>,
    pub passphrase: Option<String>,
    /// How the secrets have travelled before.
    pub(crate) marks: Option<Marks>,
}

impl Login {
    /// For a token that is kept nowhere. A player's own comes from [`Tokens::login`](crate::Tokens::login).
    pub fn new(token: Bytes32) -> Self {
        Self { token, name: None, passphrase: None, marks: None }
    }

    pub(crate) fn secrets(&self) -> impl Iterator<Item = Secret<'_>> {
        let passphrase = self.passphrase.as_deref().filter(|words| !words.is_empty());
        [Secret::Token(&self.token)].into_iter().chain(passphrase.map(Secret::Passphrase))
    }
}

impl std::fmt::Debug for Login {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Login").field("name", &self.name).finish_non_exhaustive()
    }
}

/// What a client hears.
#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "nearly every notice is a message")]
pub enum Notice {
    /// The first is the welcome. A move's answer comes once, before its update, even across a reconnection.
    Message(ServerMessage),
    /// The connection has dropped. What is sent meanwhile is kept.
    Reconnecting,
    Reconnected,
    /// Comes just before the last update of a game with cards or dice. A refusal means that the deal was unfair.
    Audited(Result<Audit, Refusal>),
    /// The seat or the server is gone for good. Nothing follows.
    GaveUp(Refusal),
}

/// A connection that keeps itself alive, until it is dropped.
#[derive(Debug)]
pub struct Client {
    requests: UnboundedSender<ClientMessage>,
    notices: UnboundedReceiver<Notice>,
    task: JoinHandle<()>,
}

impl Client {
    /// Connects and says `hello`. This first attempt is not repeated.
    pub fn connect(address: &Address, login: Login) -> BoxFuture<'_, Result<Self, Refusal>> {
        // Boxed, so that the session is compiled once, and not again in each crate that waits for it.
        Box::pin(Self::open(address, login))
    }

    async fn open(address: &Address, login: Login) -> Result<Self, Refusal> {
        let api = Api::new(address, login);
        let (socket, welcome) = session::greet(&api).await?;
        let ((requests, outgoing), (incoming, notices)) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel());
        let _ = incoming.send(Notice::Message(welcome));
        Ok(Self { requests, notices, task: tokio::spawn(Session::new(api, outgoing, incoming).run(socket)) })
    }

    /// Sends a request. The client sees to `hello`, `contribute` and `ping` itself.
    pub fn send(&self, request: ClientMessage) {
        // If the session has ended, `next` says why.
        let _ = self.requests.send(request);
    }

    /// The next notice. Nothing is lost if the wait for it is cancelled.
    pub async fn next(&mut self) -> Notice {
        self.notices.recv().await.unwrap_or_else(|| Notice::GaveUp(Refusal::new("connection-ended")))
    }

    /// Sends what is still to be sent, if that can be done at once, and hangs up.
    pub async fn close(self) {
        drop(self.requests);
        let _ = tokio::time::timeout(Duration::from_secs(2), self.task).await;
    }
}
