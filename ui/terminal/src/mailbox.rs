//! Channels that wake their reader, so that one thread can sleep on several at once.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, Thread};

/// The sending end. After each message it unparks the thread that made the mailbox.
pub(crate) struct Mailbox<T> {
    sender: SyncSender<T>,
    reader: Thread,
}

/// A channel for the calling thread to read, whose sender waits while `capacity` messages are unread.
pub(crate) fn mailbox<T>(capacity: usize) -> (Mailbox<T>, Receiver<T>) {
    let (sender, receiver) = mpsc::sync_channel(capacity);
    (Mailbox { sender, reader: thread::current() }, receiver)
}

impl<T> Mailbox<T> {
    /// Returns false once nobody reads any more.
    pub(crate) fn post(&self, message: T) -> bool {
        let delivered = self.sender.send(message).is_ok();
        self.reader.unpark();
        delivered
    }
}
