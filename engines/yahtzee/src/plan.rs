//! The value of every choice within one turn.

use parlour_yahtzee::{Action, Categories, Category, REROLLS};

use crate::keeps::{Grid, KEEPS, Keeps, Slot};
use crate::lanes::{Lanes, Vectors};
use crate::payouts::Payouts;
use crate::turn::{Batch, Endings, Future};

/// An action, in the engine's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Keep(Slot),
    Score(Category, u16),
}

impl From<Choice> for Action {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Keep(keep) => Self::Keep(Keeps::get().faces(keep)),
            Choice::Score(category, _) => Self::Score(category),
        }
    }
}

/// A decision of one card of a batch.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub(crate) lane: usize,
    pub(crate) roll: Slot,
    pub(crate) rolls_left: u8,
}

/// A turn worked out for a batch of cards.
pub(crate) struct Plan<'a> {
    payouts: &'a Payouts,
    future: Future<'a>,
    vectors: Vectors,
    /// How much later turns count: 1 gives the true values.
    foresight: f64,
    batch: Batch,
    endings: Box<Endings>,
    /// The value of each keep with one roll left, and with two.
    keeps: Box<[[Lanes; KEEPS]; REROLLS as usize]>,
    grid: Box<Grid>,
}

impl<'a> Plan<'a> {
    pub(crate) fn new(payouts: &'a Payouts, future: Future<'a>, vectors: Vectors) -> Self {
        Self {
            payouts,
            future,
            vectors,
            foresight: 1.0,
            batch: Batch { open: Categories::default(), cards: Default::default() },
            endings: Box::new(Endings::new()),
            keeps: Box::new([[Lanes::ZERO; KEEPS]; REROLLS as usize]),
            grid: Box::new(Grid::new()),
        }
    }

    /// A plan from the same table, in which later turns count only by this share.
    pub(crate) fn short_sighted(&self, foresight: f64) -> Self {
        Self { foresight, ..Self::new(self.payouts, self.future, self.vectors) }
    }

    pub(crate) fn work_out(&mut self, batch: &Batch) {
        self.batch = *batch;
        let keeps = Keeps::get();
        self.vectors.run(
            #[inline(always)]
            || {
                self.endings.look_up(batch, self.future);
                self.endings.discount(batch.open, self.foresight);
                self.endings.score(batch, self.payouts, &mut self.grid);
                for (later_rolls, values) in self.keeps.iter_mut().enumerate() {
                    if later_rolls > 0 {
                        keeps.maximise(&mut self.grid);
                    }
                    keeps.average(&mut self.grid);
                    values.copy_from_slice(self.grid.keeps());
                }
            },
        );
    }

    /// Every legal choice: the boxes, then the keeps, largest first.
    #[inline(always)]
    pub(crate) fn choices(&self, at: Moment) -> impl Iterator<Item = Choice> {
        let boxes = self.payouts.offers(self.batch.open, at.roll);
        let keeps = if at.rolls_left > 0 { Keeps::get().choices(at.roll) } else { &[] };
        boxes
            .map(|(category, points)| Choice::Score(category, points))
            .chain(keeps.iter().copied().map(Choice::Keep))
    }

    /// The points still to come after a legal choice, this turn's included.
    #[inline(always)]
    pub(crate) fn value(&self, at: Moment, choice: Choice) -> f64 {
        match choice {
            Choice::Keep(keep) => self.keeps[usize::from(at.rolls_left) - 1][keep.index()].0[at.lane],
            Choice::Score(category, points) => {
                let bonus =
                    if self.batch.cards[at.lane].scored { self.payouts.further_bonus(at.roll) } else { 0 };
                self.endings.after(category, points).0[at.lane] + f64::from(u32::from(points) + bonus)
            }
        }
    }
}
