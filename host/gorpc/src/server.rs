use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use gobwire::Encoder;
use parlour_game::Refusal;
use parlour_text::{Text, printable};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::session::Session;
use crate::wire::{self, Args, Inbox, METHOD, Reply, Request, Response, SERVICE};

/// How many connections beyond the limit may wait to be told so, and for how long. Others are just closed.
const MAX_TURNED_AWAY: usize = 16;
const TURN_AWAY_TIME: Duration = Duration::from_secs(5);
/// How long to wait when the system has no socket to spare.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
const MAX_LOGGED_CHARS: usize = 80;

/// What the service spends on its clients.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// How many may be connected at once.
    pub connections: usize,
    /// How long a client may take to send its next call and accept the answer.
    pub idle: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self { connections: 512, idle: Duration::from_secs(30 * 60) }
    }
}

/// Gives each connection its own game, worded by `text`. It runs until it is dropped.
pub async fn serve(listener: TcpListener, text: Text) {
    serve_within(listener, text, Limits::default()).await;
}

/// [`serve`], with other limits.
pub async fn serve_within(listener: TcpListener, text: Text, limits: Limits) {
    let [seats, doorway] =
        [limits.connections, MAX_TURNED_AWAY].map(|places| Arc::new(Semaphore::new(places)));
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(cause) => {
                tracing::warn!(%cause, "rpc connection not accepted");
                sleep(ACCEPT_PAUSE).await;
                continue;
            }
        };
        // Answers are single small writes, which should not wait for more. It is only slower if this fails.
        let _ = stream.set_nodelay(true);
        let mut connection =
            Connection { stream, peer, text, inbox: Inbox::default(), encoder: Encoder::new() };
        if let Ok(seat) = Arc::clone(&seats).try_acquire_owned() {
            tokio::spawn(async move {
                let mut session = Session::new(text);
                while let Ok(Ok(())) = timeout(limits.idle, connection.answer(Ok(&mut session))).await {}
                drop(seat);
            });
        } else if let Ok(place) = Arc::clone(&doorway).try_acquire_owned() {
            tokio::spawn(async move {
                let full = Refusal::new("rpc-full").with("max", limits.connections);
                let _ = timeout(TURN_AWAY_TIME, connection.answer(Err(full))).await;
                drop(place);
            });
        }
    }
}

struct Connection {
    stream: TcpStream,
    peer: SocketAddr,
    text: Text,
    inbox: Inbox,
    encoder: Encoder,
}

/// Why a connection cannot go on.
enum End {
    Closed,
    Refused(Refusal),
}

impl Connection {
    /// Answers one call from the session, or with the reason why there is none.
    async fn answer(&mut self, session: Result<&mut Session, Refusal>) -> Result<(), End> {
        self.await_value().await?;
        let request: Request = self.inbox.take().map_err(|cause| self.give_up(wire::malformed(cause)))?;
        if let Err(end) = self.await_value().await {
            if let End::Refused(refusal) = &end {
                self.respond(request, Err(self.text.refusal(refusal))).await?;
                self.linger().await;
            }
            return Err(end);
        }
        let result = self.command(&request).and_then(|command| {
            let logged: String = command.chars().take(MAX_LOGGED_CHARS).collect();
            tracing::info!(peer = %self.peer, command = printable(&logged), "rpc command");
            session.map(|session| session.execute(&command)).map_err(|refusal| self.text.refusal(&refusal))
        });
        self.respond(request, result).await
    }

    async fn await_value(&mut self) -> Result<(), End> {
        let mut bytes = [0; 1024];
        while !self.inbox.advance().map_err(|refusal| self.give_up(refusal))? {
            match self.stream.read(&mut bytes).await {
                Ok(count @ 1..) => self.inbox.receive(&bytes[..count]),
                _ => return Err(End::Closed),
            }
        }
        Ok(())
    }

    /// The command in the body that has arrived, or the error for its call.
    fn command(&mut self, request: &Request) -> Result<String, String> {
        let (args, name) = (self.inbox.take::<Args>(), &request.service_method);
        match args {
            // Go programs match on the wording of Go's own server.
            _ if name != METHOD => Err(match name.rsplit_once('.') {
                Some((SERVICE, _)) => format!("rpc: can't find method {name}"),
                Some(_) => format!("rpc: can't find service {name}"),
                None => format!("rpc: service/method request ill-formed: {name}"),
            }),
            Ok(args) => Ok(args.command),
            // Go's strings are any bytes, and a console in another encoding is only a slip.
            Err(gobwire::Error::InvalidUtf8) => Ok(char::REPLACEMENT_CHARACTER.to_string()),
            Err(cause) => Err(self.text.refusal(&Refusal::new("rpc-arguments").with("cause", cause))),
        }
    }

    async fn respond(&mut self, request: Request, result: Result<String, String>) -> Result<(), End> {
        let (result, error) =
            result.map_or_else(|error| (String::new(), error), |result| (result, String::new()));
        let header = Response { service_method: request.service_method, seq: request.seq, error };
        let bytes = wire::encode(&mut self.encoder, &header, &Reply { result }).map_err(End::Refused)?;
        self.stream.write_all(&bytes).await.map_err(|_| End::Closed)
    }

    /// Drops what is still on its way: closing with bytes unread would reset the connection and lose the answer.
    async fn linger(&mut self) {
        let _ = self.stream.shutdown().await;
        let mut unread = (&mut self.stream).take(16 * wire::MAX_MESSAGE_BYTES as u64);
        let _ = timeout(TURN_AWAY_TIME, tokio::io::copy(&mut unread, &mut tokio::io::sink())).await;
    }

    fn give_up(&self, refusal: Refusal) -> End {
        tracing::warn!(peer = %self.peer, cause = %refusal, "rpc connection closed");
        End::Refused(refusal)
    }
}
