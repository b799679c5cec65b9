//! How cards and dice follow from secrets. `docs/programmers/deals.md` gives the procedure in words.

use parlour_game::{Draw, Refusal, Seat};
use parlour_protocol::{Bytes32, TableEvent};
use sha2::{Digest, Sha256};

fn hash(parts: &[&[u8]]) -> Bytes32 {
    Bytes32(parts.iter().fold(Sha256::new(), Sha256::chain_update).finalize().into())
}

/// What is published before a deal.
pub fn commitment(secret: &Bytes32) -> Bytes32 {
    hash(&[&secret.0])
}

/// The key from which a deal's draws follow: the secret, then each contribution in the record's order.
pub fn deal_key<'a>(secret: &'a Bytes32, contributions: impl IntoIterator<Item = &'a Bytes32>) -> Bytes32 {
    let mut parts: Vec<&[u8]> = vec![b"parlour-deal-1", &secret.0];
    parts.extend(contributions.into_iter().map(|randomness| randomness.0.as_slice()));
    hash(&parts)
}

/// The ticket of draw number `index` under `key`: every number below `total` is equally likely.
pub fn ticket(key: &Bytes32, index: u32, total: u32) -> u32 {
    let total = u64::from(total.max(1));
    // Numbers from the last, partial run of `total` would favour low tickets.
    let fair_limit = u64::MAX - u64::MAX % total;
    let mut attempt = 0u32;
    loop {
        let number = hash(&[&key.0, &index.to_be_bytes(), &attempt.to_be_bytes()]).to_u64();
        if number < fair_limit {
            return (number % total) as u32;
        }
        attempt += 1;
    }
}

/// The outcome of draw number `index` under `key`.
pub(crate) fn outcome<'a>(key: &Bytes32, index: u32, draw: &'a Draw<String>) -> &'a str {
    draw.pick(ticket(key, index, draw.total())).expect("a draw has an outcome for each ticket")
}

/// One of a family of secrets, none of which tells anything of `root` or the others.
pub(crate) fn derive(root: &[u8], number: u32) -> Bytes32 {
    hash(&[b"parlour-secret-1", root, &number.to_be_bytes()])
}

/// A shoe or a game of dice that has been committed to.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    /// Counts the table's commitments from 0.
    pub(crate) number: u32,
    pub(crate) commitment: Bytes32,
    pub(crate) contributions: Vec<(Seat, Bytes32)>,
    /// What the game calls it, once it has begun.
    pub(crate) serves: Option<u32>,
    pub(crate) draws: u32,
}

impl Deal {
    pub(crate) fn key(&self, secret: &Bytes32) -> Bytes32 {
        deal_key(secret, self.contributions.iter().map(|(_, randomness)| randomness))
    }

    pub(crate) fn has_heard(&self, seat: Seat) -> bool {
        self.contributions.iter().any(|&(contributor, _)| contributor == seat)
    }
}

/// Keeps a table's deals in order: commit, contribute, begin, reveal. The next may be committed early.
#[derive(Clone, Debug, Default)]
pub(crate) struct Deals {
    pub(crate) committed: u32,
    pub(crate) next: Option<Deal>,
    pub(crate) current: Option<Deal>,
}

fn out_of_order() -> Refusal {
    Refusal::new("deal-out-of-order")
}

impl Deals {
    pub(crate) fn commit(&mut self, commitment: Bytes32) -> Result<TableEvent, Refusal> {
        if self.next.is_some() {
            return Err(out_of_order());
        }
        let number = self.committed;
        self.next = Some(Deal { number, commitment, contributions: Vec::new(), serves: None, draws: 0 });
        self.committed += 1;
        Ok(TableEvent::Committed { commitment })
    }

    pub(crate) fn contribute(&mut self, seat: Seat, randomness: Bytes32) -> Result<(), Refusal> {
        let next = self.next.as_mut().filter(|next| !next.has_heard(seat)).ok_or_else(out_of_order)?;
        next.contributions.push((seat, randomness));
        Ok(())
    }

    pub(crate) fn begin(&mut self, serves: Option<u32>) -> Result<TableEvent, Refusal> {
        let next = self.next.take_if(|_| self.current.is_none()).ok_or_else(out_of_order)?;
        let seats = next.contributions.iter().map(|&(seat, _)| seat).collect();
        let event = TableEvent::DealBegun { commitment: next.commitment, seats };
        self.current = Some(Deal { serves, ..next });
        Ok(event)
    }

    pub(crate) fn reveal(&mut self, secret: Bytes32) -> Result<TableEvent, Refusal> {
        let Deal { commitment, .. } = self.current.take().ok_or_else(out_of_order)?;
        Ok(TableEvent::Revealed { commitment, secret })
    }
}
