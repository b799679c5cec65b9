//! Keeps each seat's ledger.
//!
//! An account carries the seat's expected result. Whenever a fresh value differs from the carried one, something
//! outside the player's control has happened in between, and that difference is booked as luck.

use std::marker::PhantomData;

use parlour_game::Seat;
use parlour_protocol::{Decision, GraphPoint, Ledger, Review};
use parlour_table::{Record, Replay};

use super::moments::game_of;
use super::valuing::Entry;
use crate::judge::{Judged, Outlook};

#[derive(Clone, Copy, Default)]
struct Account {
    carried: f64,
    /// The outlook when the seat's game stopped short.
    stopped: Option<Outlook>,
}

pub(super) struct LedgerBuilder<G> {
    review: Review,
    accounts: Vec<Account>,
    game: PhantomData<G>,
}

impl<G: Judged> LedgerBuilder<G> {
    pub(super) fn open(record: &Record, end: &Replay, total: usize) -> Self {
        let seats = end.seats().len();
        let review = Review {
            game: G::KIND,
            currency: G::CURRENCY,
            players: record.players().cloned().collect(),
            scores: end.game().standing().scores,
            decisions: Vec::with_capacity(total),
            total,
            seats: vec![Ledger::default(); seats],
            turning_point: None,
            opening: None,
            left_book: None,
            deep: false,
        };
        Self { review, accounts: vec![Account::default(); seats], game: PhantomData }
    }

    pub(super) fn review(&self) -> &Review {
        &self.review
    }

    pub(super) fn enter(&mut self, entry: Entry) {
        match entry {
            Entry::Outset(stakes) => {
                stakes
                    .into_iter()
                    .zip(0..)
                    .for_each(|((outlook, stake), seat)| self.stake(seat, outlook, stake));
            }
            Entry::Decision(decision, before) => self.decide(*decision, before),
            Entry::Stop(seat, outlook) => {
                self.observe(seat, outlook.total());
                self.plot(seat, None);
                self.accounts[seat].stopped = Some(outlook);
            }
        }
    }

    pub(super) fn close(mut self, end: &Replay) -> Review {
        for seat in end.seats() {
            let stopped = self.accounts[seat].stopped;
            let actual = game_of::<G>(end).result(seat, stopped).unwrap_or(self.review.scores[seat] as f64);
            match stopped {
                // What was never played for is no longer expected: it is neither luck nor a mistake.
                Some(outlook) => self.expect(seat, actual - outlook.total()),
                None => {
                    self.observe(seat, actual);
                    self.plot(seat, None);
                }
            }
            self.review.seats[seat].actual = actual;
        }
        self.review
    }

    fn stake(&mut self, seat: Seat, outlook: Outlook, stake: f64) {
        self.observe(seat, outlook.banked);
        self.expect(seat, outlook.to_come);
        self.review.seats[seat].staked += stake;
        if self.review.seats[seat].graph.is_empty() {
            self.plot(seat, None);
        }
    }

    fn decide(&mut self, decision: Decision, before: f64) {
        let (seat, index) = (decision.seat, Some(self.review.decisions.len()));
        self.observe(seat, before);
        self.review.seats[seat].mistakes += decision.loss;
        self.accounts[seat].carried -= decision.loss;
        self.plot(seat, index);
        if G::IS_DUEL {
            // First what the estimate had missed, then what the opponent gave away.
            self.observe(1 - seat, -before);
            self.observe(1 - seat, decision.loss - before);
            self.plot(1 - seat, index);
        }
        self.review.decisions.push(decision);
    }

    fn observe(&mut self, seat: Seat, value: f64) {
        self.review.seats[seat].luck += value - self.accounts[seat].carried;
        self.accounts[seat].carried = value;
    }

    fn expect(&mut self, seat: Seat, gain: f64) {
        self.review.seats[seat].expected += gain;
        self.accounts[seat].carried += gain;
    }

    fn plot(&mut self, seat: Seat, decision: Option<usize>) {
        let ledger = &mut self.review.seats[seat];
        let (value, luck, mistakes) = (self.accounts[seat].carried + 0.0, ledger.luck, ledger.mistakes);
        ledger.graph.push(GraphPoint { decision, value, luck, mistakes });
    }
}
