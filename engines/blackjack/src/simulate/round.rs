//! One seat's round by the chart. It takes cards in the order that the real game does.

use super::plan::{BUST, End, Move, NATURAL, Plan, SURRENDERED, State};
use super::shoe::Deal;
use super::tally::Recorder;
use crate::Ramp;
use crate::counting::INSURANCE_COUNT;

/// A card's place in a table.
#[inline(always)]
fn at(card: u8) -> usize {
    usize::from(card & 15)
}

/// The dealer's opening cards.
#[derive(Clone, Copy)]
struct Opening {
    up: u8,
    /// 0 where there is no hole card.
    hole: u8,
    insured: bool,
}

impl Plan {
    pub(super) fn play(
        &self,
        shoe: &mut impl Deal,
        ramp: Option<&Ramp>,
        rounds: u64,
        recorder: &mut Recorder,
    ) {
        for _ in 0..rounds {
            shoe.start_round();
            // The bet is sized before any card of the round is drawn.
            let step = ramp.map_or(0, |ramp| ramp.step(shoe.true_count(0)));
            recorder.record(step, self.round(shoe, ramp.is_some()));
        }
    }

    /// The gain in tenths of the first bet.
    #[inline(always)]
    pub(super) fn round(&self, shoe: &mut impl Deal, counts: bool) -> i32 {
        let (first, up) = (shoe.draw(), shoe.draw());
        let mut second = if self.rules.opening_cards == 2 { shoe.draw() } else { 0 };
        let hole = if self.has_hole_card { shoe.draw() } else { 0 };
        let insured = counts && self.rules.offers_insurance(up) && shoe.true_count(hole) >= INSURANCE_COUNT;
        let dealer = Opening { up, hole, insured };
        if self.peeks && hole == self.partners[at(up)] {
            let natural = self.opening[at(up)][at(first)][at(second)] == Move::Natural;
            return self.settle(shoe, dealer, &[(if natural { NATURAL } else { BUST }, 1)]);
        }
        if second == 0 {
            match self.single[at(up)][at(first)] {
                Move::Hit => second = shoe.draw(),
                chosen => {
                    let hand = self.finish(shoe, self.plus(0, first), up, chosen);
                    return self.settle(shoe, dealer, &[hand]);
                }
            }
        }
        match self.opening[at(up)][at(first)][at(second)] {
            Move::Split => self.split(shoe, dealer, first),
            chosen => {
                let hand = self.finish(shoe, self.plus(self.plus(0, first), second), up, chosen);
                self.settle(shoe, dealer, &[hand])
            }
        }
    }

    #[inline(always)]
    fn plus(&self, state: State, card: u8) -> State {
        self.next[usize::from(state & 63)][at(card)]
    }

    #[inline(always)]
    fn end(&self, state: State) -> End {
        self.ends[usize::from(state & 63)]
    }

    /// Plays a hand out, and returns its end and its bet.
    #[inline(always)]
    fn finish(&self, shoe: &mut impl Deal, mut state: State, up: u8, chosen: Move) -> (End, i32) {
        match chosen {
            Move::Play => {}
            Move::Hit => state = self.hit(shoe, state),
            Move::Double => return (self.end(self.plus(state, shoe.draw())), 2),
            Move::Natural => return (NATURAL, 1),
            Move::Surrender => return (SURRENDERED, 1),
            Move::Stand | Move::Split => return (self.end(state), 1),
        }
        while self.hits[at(up)] >> (state & 63) & 1 == 1 {
            state = self.hit(shoe, state);
        }
        (self.end(state), 1)
    }

    /// Hits a hand of two cards or more.
    #[inline(always)]
    fn hit(&self, shoe: &mut impl Deal, state: State) -> State {
        let state = self.plus(state, shoe.draw());
        if self.rules.destiny_percent > 0 {
            let fitting = self.destiny[usize::from(state & 63)];
            if fitting != 0 && shoe.take_destiny(fitting, self.rules.destiny_percent) {
                return self.plus(state, fitting);
            }
        }
        state
    }

    #[inline(always)]
    fn split(&self, shoe: &mut impl Deal, dealer: Opening, pair: u8) -> i32 {
        let most = usize::from(self.rules.most_hands(pair));
        let mut hands = [(BUST, 0); 4];
        let (mut count, mut done) = (2, 0);
        while done < count {
            let second = shoe.draw();
            match self.after_split[at(dealer.up)][at(pair)][at(second)][usize::from(count < most)] {
                Move::Split => count += 1,
                chosen => {
                    hands[done] = self.finish(shoe, self.plus(self.plus(0, pair), second), dealer.up, chosen);
                    done += 1;
                }
            }
        }
        self.settle(shoe, dealer, &hands[..count])
    }

    /// Plays the dealer's hand, and pays the hands and any insurance.
    #[inline(always)]
    fn settle(&self, shoe: &mut impl Deal, dealer: Opening, hands: &[(End, i32)]) -> i32 {
        let Opening { up, mut hole, insured } = dealer;
        let lowest = hands.iter().map(|&(end, _)| end).min().unwrap_or(BUST);
        let partner = self.partners[at(up)];
        if !self.has_hole_card && (lowest < BUST || (partner != 0 && (insured || lowest > BUST))) {
            hole = shoe.draw();
        }
        let mut state = self.plus(self.plus(0, up), hole);
        while self.dealer_draws[usize::from(lowest & 31)] >> (state & 63) & 1 == 1 {
            state = self.plus(state, shoe.draw());
        }
        let natural = (partner != 0) & (hole == partner);
        let end = if natural { NATURAL } else { self.end(state) };
        let pay = |&(hand, bet): &(End, i32)| {
            bet * i32::from(self.pays[usize::from(hand & 31)][usize::from(end & 31)])
        };
        hands.iter().map(pay).sum::<i32>() + i32::from(insured) * if natural { 10 } else { -5 }
    }
}
