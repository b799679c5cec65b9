use std::io::{self, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use gobwire::Encoder;
use parlour_game::{MAX_LINE_BYTES, Refusal};
use parlour_text::printable;

use crate::wire::{self, Args, Inbox, METHOD, Reply, Request, Response};

const USUAL_PORT: u16 = 1234;
const CONNECT_TIME: Duration = Duration::from_secs(10);
const ANSWER_TIME: Duration = Duration::from_secs(30);

/// A blocking client of `CommandService.ExecuteCommand`, on our server or another's.
#[derive(Debug)]
pub struct Client {
    /// Gone once the stream has failed.
    stream: Option<TcpStream>,
    inbox: Inbox,
    encoder: Encoder,
    calls: u64,
}

impl Client {
    /// Dials `HOST:PORT`, or `HOST` at port 1234.
    pub fn connect(address: &str) -> Result<Self, Refusal> {
        let stream = dial(address.trim_end_matches('/'))
            .map_err(|cause| Refusal::new("rpc-unreachable").with("address", address).with("cause", cause))?;
        Ok(Self { stream: Some(stream), inbox: Inbox::default(), encoder: Encoder::new(), calls: 0 })
    }

    /// Whether another line can be sent: true after a refusal of just the one line.
    pub fn is_connected(&self) -> bool {
        self.stream.is_some()
    }

    /// Sends a line, and returns the reply's lines, safe to print and without a last line end.
    pub fn execute(&mut self, line: &str) -> Result<String, Refusal> {
        if line.len() > MAX_LINE_BYTES {
            return Err(Refusal::new("rpc-too-long").with("max", MAX_LINE_BYTES));
        }
        let mut stream = self.stream.take().ok_or_else(|| lost(io::ErrorKind::NotConnected.into()))?;
        let (response, reply) = self.call(&mut stream, line)?;
        self.stream = Some(stream);
        if !response.error.is_empty() {
            return Err(Refusal::new("rpc-remote").with("cause", response.error));
        }
        Ok(reply.map_err(wire::malformed)?.result.lines().map(printable).collect::<Vec<_>>().join("\n"))
    }

    fn call(
        &mut self,
        stream: &mut TcpStream,
        line: &str,
    ) -> Result<(Response, gobwire::Result<Reply>), Refusal> {
        let request = Request { service_method: METHOD.to_owned(), seq: self.calls };
        self.calls += 1;
        let bytes = wire::encode(&mut self.encoder, &request, &Args { command: line.to_owned() })?;
        stream.write_all(&bytes).map_err(lost)?;
        let deadline = Instant::now() + ANSWER_TIME;
        self.await_value(stream, deadline)?;
        let response: Response = self.inbox.take().map_err(wire::malformed)?;
        if response.seq != request.seq {
            return Err(Refusal::new("rpc-malformed").with("cause", format!("Seq {}", response.seq)));
        }
        self.await_value(stream, deadline)?;
        Ok((response, self.inbox.take()))
    }

    fn await_value(&mut self, stream: &mut TcpStream, deadline: Instant) -> Result<(), Refusal> {
        let silent = || Refusal::new("rpc-silent").with("seconds", ANSWER_TIME.as_secs());
        let mut bytes = [0; 4096];
        while !self.inbox.advance()? {
            let left = deadline.checked_duration_since(Instant::now()).ok_or_else(silent)?;
            match stream.set_read_timeout(Some(left)).and_then(|()| stream.read(&mut bytes)) {
                Ok(0) => return Err(lost(io::ErrorKind::ConnectionAborted.into())),
                Ok(count) => self.inbox.receive(&bytes[..count]),
                Err(cause) => match cause.kind() {
                    io::ErrorKind::Interrupted => {}
                    io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut => return Err(silent()),
                    _ => return Err(lost(cause)),
                },
            }
        }
        Ok(())
    }
}

fn dial(address: &str) -> io::Result<TcpStream> {
    let has_port = address.rsplit_once(':').is_some_and(|(_, port)| !port.ends_with(']'));
    let address = if has_port { address.to_owned() } else { format!("{address}:{USUAL_PORT}") };
    let mut dialled = Err(io::ErrorKind::NotFound.into());
    for candidate in address.to_socket_addrs()? {
        dialled = dialled.or_else(|_: io::Error| TcpStream::connect_timeout(&candidate, CONNECT_TIME));
    }
    let stream = dialled?;
    stream.set_nodelay(true)?;
    stream.set_write_timeout(Some(ANSWER_TIME))?;
    Ok(stream)
}

fn lost(cause: io::Error) -> Refusal {
    Refusal::new("rpc-lost").with("cause", cause)
}
