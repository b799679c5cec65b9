//! One seat's round by the chart. It takes cards in the order that the real game does.
//!
//! Whether a hand draws is a coin toss to the processor, and a wrong guess costs more than several
//! cards. So the usual round has no such branch: each hand is run over the next few cards whether
//! it wants them or not, and only those that it wanted leave the shoe.

use std::hint::select_unpredictable;

use parlour_blackjack::Dealer;

use super::plan::{BUST, Column, DONE, DOUBLED, End, NATURAL, Plan, SPLIT, State, Steps};
use super::shoe::Deal;
use super::tally::Recorder;
use crate::Ramp;
use crate::counting::INSURANCE_COUNT;

/// A card's place in a table.
#[inline(always)]
fn at(card: u8) -> usize {
    usize::from(card & 15)
}

#[inline(always)]
fn end(finished: State) -> End {
    finished & 31
}

/// Draws until the hand is finished, which nearly always takes no more than `USUAL` cards.
#[inline(always)]
fn draw_out<const USUAL: usize>(shoe: &mut impl Deal, steps: &Steps, mut state: State) -> State {
    if let Some(cards) = shoe.ahead::<USUAL>() {
        let mut wanted = 0;
        for card in cards {
            wanted += usize::from(state < DONE);
            state = steps[at(card)][usize::from(state)];
        }
        shoe.skip(wanted);
    }
    while state < DONE {
        state = steps[at(shoe.draw())][usize::from(state)];
    }
    state
}

/// The dealer's opening cards.
#[derive(Clone, Copy)]
struct Opening<'a> {
    up: &'a Column,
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
        let [first, up, second, hole] = self.deal(shoe);
        let up = &self.columns[at(up)];
        let insured = counts && up.offers_insurance && shoe.true_count(hole) >= INSURANCE_COUNT;
        let dealer = Opening { up, hole, insured };
        let mut state = up.opening[at(first)][at(second)];
        if second == 0 && state < DONE {
            state = up.opening[at(first)][at(shoe.draw())];
        }
        let unplayed = select_unpredictable(state == DONE | NATURAL, state, DONE | BUST);
        state = select_unpredictable(hole == up.peeked, unplayed, state);
        if state == SPLIT {
            return self.split(shoe, dealer, first);
        }
        let hand = self.finish(shoe, up, state);
        self.settle(shoe, dealer, &[hand])
    }

    #[inline(always)]
    fn deal(&self, shoe: &mut impl Deal) -> [u8; 4] {
        if let Some(cards) = shoe.ahead().filter(|_| self.has_hole_card) {
            shoe.skip(4);
            return cards;
        }
        let mut cards = [0; 4];
        let dealt = 1 + usize::from(self.rules.opening_cards) + usize::from(self.has_hole_card);
        cards.iter_mut().take(dealt).for_each(|card| *card = shoe.draw());
        cards
    }

    /// Plays out a hand of two cards.
    #[inline(always)]
    fn finish(&self, shoe: &mut impl Deal, up: &Column, mut state: State) -> State {
        while self.rules.destiny_percent > 0 && state < DONE {
            let card = shoe.draw();
            let fitting = self.destiny[at(card)][usize::from(state)];
            let shines = fitting != 0 && shoe.take_destiny(fitting, self.rules.destiny_percent);
            state = if shines { DONE | 21 } else { up.player[at(card)][usize::from(state)] };
        }
        draw_out::<3>(shoe, &up.player, state)
    }

    #[inline(never)]
    fn split(&self, shoe: &mut impl Deal, dealer: Opening<'_>, pair: u8) -> i32 {
        let most = usize::from(self.rules.most_hands(pair));
        let mut hands = [DONE; 4];
        let (mut count, mut done) = (2, 0);
        while done < count {
            match dealer.up.after_split[at(pair)][at(shoe.draw())][usize::from(count < most)] {
                SPLIT => count += 1,
                state => {
                    hands[done] = self.finish(shoe, dealer.up, state);
                    done += 1;
                }
            }
        }
        self.settle(shoe, dealer, &hands[..count])
    }

    /// Plays the dealer's hand, and pays the finished hands and any insurance.
    #[inline(always)]
    fn settle(&self, shoe: &mut impl Deal, dealer: Opening<'_>, hands: &[State]) -> i32 {
        let Opening { up, mut hole, insured } = dealer;
        let lowest = hands.iter().map(|&hand| end(hand)).min().unwrap_or(BUST);
        if !self.has_hole_card && (lowest < BUST || (up.partner != 0 && (insured || lowest > BUST))) {
            hole = shoe.draw();
        }
        let chases = self.rules.dealer == Dealer::Chase;
        let above_17 = if chases { usize::from(lowest.clamp(17, 21) - 17) } else { 0 };
        let state = up.dealer[above_17][at(hole)];
        // With nothing to beat, all that matters is whether it is a natural.
        let state = select_unpredictable((lowest < BUST) | (state == DONE | NATURAL), state, DONE);
        let dealer = end(draw_out::<3>(shoe, &self.dealer[above_17], state));
        let pay = |&hand: &State| {
            i32::from(self.pays[usize::from(end(hand))][usize::from(dealer)]) << u8::from(hand & DOUBLED != 0)
        };
        let insurance = select_unpredictable(dealer == NATURAL, 10, -5);
        hands.iter().map(pay).sum::<i32>() + i32::from(insured) * insurance
    }
}
