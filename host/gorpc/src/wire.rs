//! `net/rpc` in gob, without I/O. A call and an answer are each two values: a header, then a body.

use gobwire::{Decode, Decoder, Encode, Encoder, Gob, Progress, WireType, ids};
use parlour_game::Refusal;

pub(crate) const SERVICE: &str = "CommandService";
pub(crate) const METHOD: &str = "CommandService.ExecuteCommand";

pub(crate) const MAX_MESSAGE_BYTES: usize = 64 << 10;
/// Go's own client and server define three types at most.
const MAX_TYPES: usize = 16;
const MAX_TYPE_BYTES: usize = 1 << 10;

/// Go's `rpc.Request`.
#[derive(Debug, Default, Gob)]
pub(crate) struct Request {
    pub(crate) service_method: String,
    pub(crate) seq: u64,
}

/// Go's `rpc.Response`.
#[derive(Debug, Default, Gob)]
pub(crate) struct Response {
    pub(crate) service_method: String,
    pub(crate) seq: u64,
    pub(crate) error: String,
}

#[derive(Debug, Default, Gob)]
pub(crate) struct Args {
    pub(crate) command: String,
}

#[derive(Debug, Default, Gob)]
pub(crate) struct Reply {
    pub(crate) result: String,
}

/// The bytes of a header and its body, after any types that the stream has yet to define.
pub(crate) fn encode(
    encoder: &mut Encoder,
    header: &impl Encode,
    body: &impl Encode,
) -> Result<Vec<u8>, Refusal> {
    let mut bytes = encoder.encode(header).map_err(malformed)?;
    encoder.encode_into(body, &mut bytes).map_err(malformed)?;
    Ok(bytes)
}

pub(crate) fn malformed(cause: gobwire::Error) -> Refusal {
    Refusal::new("rpc-malformed").with("cause", cause)
}

/// The receiving end of a gob stream, which bounds what the other end can make it hold.
#[derive(Debug, Default)]
pub(crate) struct Inbox {
    bytes: Vec<u8>,
    decoder: Decoder,
    types: usize,
}

impl Inbox {
    pub(crate) fn receive(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// Whether a whole value has arrived, for [`Inbox::take`]. After a refusal the stream is of no more use.
    pub(crate) fn advance(&mut self) -> Result<bool, Refusal> {
        while let Some(message) = self.next_message()? {
            // A message begins with its type, whose sign is the lowest bit; a negative one is being defined.
            let first = gobwire::parse_uint(&message).map_err(malformed)?.map_or(0, |(number, _)| number);
            let is_definition = first & 1 == 1;
            self.types += usize::from(is_definition);
            let is_excess = is_definition && (self.types > MAX_TYPES || message.len() > MAX_TYPE_BYTES);
            if is_excess || first == (ids::INTERFACE as u64) << 1 {
                return Err(unwelcome_types());
            }
            match self.decoder.push_message(&message).map_err(malformed)? {
                Progress::Ready => return Ok(true),
                Progress::TypeDefinition(id) if !self.holds_interface(id) => {}
                _ => return Err(unwelcome_types()),
            }
        }
        Ok(false)
    }

    /// The value that has arrived. If it is not a `T` it is dropped, and the stream can go on.
    pub(crate) fn take<T: Decode + Default>(&mut self) -> gobwire::Result<T> {
        self.decoder.decode()
    }

    fn next_message(&mut self) -> Result<Option<Vec<u8>>, Refusal> {
        match gobwire::parse_uint(&self.bytes).map_err(malformed)? {
            Some((length, _)) if length > MAX_MESSAGE_BYTES as u64 => {
                Err(Refusal::new("rpc-too-long").with("max", MAX_MESSAGE_BYTES))
            }
            Some((length, start)) if start + length as usize <= self.bytes.len() => {
                Ok(Some(self.bytes.drain(..start + length as usize).skip(start).collect()))
            }
            _ => Ok(None),
        }
    }

    /// An interface value may define types inside itself, where they could not be counted.
    fn holds_interface(&self, id: i64) -> bool {
        match self.decoder.types().get(id).map(|known| &**known) {
            Some(WireType::Struct { fields, .. }) => fields.iter().any(|field| field.id == ids::INTERFACE),
            Some(WireType::Array { elem, .. } | WireType::Slice { elem, .. }) => *elem == ids::INTERFACE,
            Some(WireType::Map { key, elem, .. }) => [*key, *elem].contains(&ids::INTERFACE),
            _ => false,
        }
    }
}

/// The commands in a stream that arrives in pieces of this size, for tests and the fuzzer.
pub fn read_commands(bytes: &[u8], piece: usize) -> Result<Vec<String>, Refusal> {
    let (mut inbox, mut commands) = (Inbox::default(), Vec::new());
    for piece in bytes.chunks(piece) {
        inbox.receive(piece);
        while inbox.advance()? {
            commands.extend(inbox.take::<Args>().ok().map(|args| args.command));
        }
    }
    Ok(commands)
}

fn unwelcome_types() -> Refusal {
    Refusal::new("rpc-types").with("max", MAX_TYPES).with("bytes", MAX_TYPE_BYTES)
}

#[cfg(test)]
mod tests;
