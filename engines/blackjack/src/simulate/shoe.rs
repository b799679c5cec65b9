use parlour_blackjack::{Rank, Rules};
use rand::{Rng, RngCore};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::counting::{tag, true_count};

/// A power of two above the largest shoe, so that a masked index needs no check.
const CAPACITY: usize = 512;

/// Where the simulator's chance comes from.
pub(super) trait Deal {
    /// Shuffles if the cut card has been reached.
    fn start_round(&mut self);
    /// The value of the next card.
    fn draw(&mut self) -> u8;
    /// Rolls for the destiny draw, if a card of this value is left, and takes that card if the deck shines.
    fn take_destiny(&mut self, value: u8, percent: u8) -> bool;
    /// The true count of the cards drawn so far, but for a hole card of this value, if it is not 0.
    fn true_count(&mut self, hole: u8) -> i32;
}

/// A shoe that is shuffled as it is dealt: each card is picked evenly from those that are left.
pub(super) struct Shoe {
    /// Those that have been drawn come first.
    cards: [u8; CAPACITY],
    size: usize,
    drawn: usize,
    /// Where this round's cards begin.
    round_start: usize,
    cut: usize,
    /// It ran out in this round, so the next gets a new one.
    refilled: bool,
    /// The running count of the first `counted` cards.
    running: i32,
    counted: usize,
    random: Xoshiro256PlusPlus,
}

impl Shoe {
    pub(super) fn new(rules: &Rules, random: Xoshiro256PlusPlus) -> Self {
        let mut cards = [0; CAPACITY];
        let deck: Vec<u8> = Rank::all().map(|rank| rules.value(rank)).collect();
        cards.iter_mut().zip(deck.iter().cycle()).for_each(|(card, &value)| *card = value);
        let (size, cut) = (rules.shoe_size().into(), rules.cut().into());
        Self { cards, size, drawn: 0, round_start: 0, cut, refilled: false, running: 0, counted: 0, random }
    }

    /// Puts the discards back, and leaves the cards on the table drawn.
    #[cold]
    fn refill(&mut self) {
        self.cards[..self.size].rotate_left(self.round_start);
        self.drawn -= self.round_start;
        (self.round_start, self.running, self.counted, self.refilled) = (0, 0, 0, true);
    }

    /// An even pick below `bound`, by Lemire's method.
    #[inline(always)]
    fn below(&mut self, bound: u64) -> usize {
        loop {
            let product = u128::from(self.random.next_u64()) * u128::from(bound);
            if product as u64 >= bound || product as u64 >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    #[inline(always)]
    fn take(&mut self, place: usize) -> u8 {
        let card = self.cards[place % CAPACITY];
        self.cards[place % CAPACITY] = self.cards[self.drawn % CAPACITY];
        self.cards[self.drawn % CAPACITY] = card;
        self.drawn += 1;
        card
    }
}

impl Deal for Shoe {
    #[inline(always)]
    fn start_round(&mut self) {
        if self.drawn >= self.cut || self.refilled {
            (self.drawn, self.running, self.counted, self.refilled) = (0, 0, 0, false);
        }
        self.round_start = self.drawn;
    }

    #[inline(always)]
    fn draw(&mut self) -> u8 {
        if self.drawn == self.size {
            self.refill();
        }
        let place = self.drawn + self.below((self.size - self.drawn) as u64);
        self.take(place)
    }

    fn take_destiny(&mut self, value: u8, percent: u8) -> bool {
        if self.random.random_range(0..100) >= percent {
            return false;
        }
        let place = (self.drawn..self.size).find(|&place| self.cards[place] == value);
        place.map(|place| self.take(place)).is_some()
    }

    #[inline(always)]
    fn true_count(&mut self, hole: u8) -> i32 {
        self.running += self.cards[self.counted..self.drawn].iter().map(|&card| tag(card)).sum::<i32>();
        self.counted = self.drawn;
        true_count(self.running - tag(hole), (self.size - self.drawn) as u16 + u16::from(hole != 0))
    }
}
