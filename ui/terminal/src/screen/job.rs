use std::sync::mpsc::Receiver;
use std::thread;

use parlour_game::{Cancel, Effort};

use crate::House;
use crate::mailbox::{Mailbox, mailbox};

/// An engine at work in the background, until it is done or this is dropped.
pub(super) struct Job<T> {
    reports: Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(
        house: &House,
        work: impl FnOnce(&House, &Effort, &Mailbox<T>) + Send + 'static,
    ) -> Self {
        let (house, cancel, (mailbox, reports)) = (house.clone(), Cancel::default(), mailbox(4));
        let effort = house.effort(&cancel);
        thread::spawn(move || work(&house, &effort, &mailbox));
        Self { reports, cancel }
    }

    /// Its newest report, if there has been one since the last call.
    pub(super) fn latest(&self) -> Option<T> {
        self.reports.try_iter().last()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
