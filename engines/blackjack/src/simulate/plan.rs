//! The rules and the chart, turned into small tables.

use std::array::from_fn;

use parlour_blackjack::{Action, CardValues, Rules, Surrender, Ties, Total};

use crate::{Chart, HandKind};

/// A total: the hard one up to 22 for any bust, plus 32 if it is soft.
pub(super) type State = u8;
const SOFT: State = 32;

/// How a hand ends: on its best total up to 21, or as one of the three below.
pub(super) type End = u8;
pub(super) const BUST: End = 22;
pub(super) const NATURAL: End = 23;
pub(super) const SURRENDERED: End = 24;

/// What becomes of a hand of one or two cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    /// Hit or stand, for as long as [`Plan::hits`] says.
    Play,
    Hit,
    Stand,
    Double,
    Split,
    Surrender,
    Natural,
}

/// Tables by card value have 16 places and those by state 64, so that a masked index needs no check.
pub(super) struct Plan {
    pub(super) rules: Rules,
    pub(super) has_hole_card: bool,
    pub(super) peeks: bool,
    /// By state and card.
    pub(super) next: [[State; 16]; 64],
    /// By state.
    pub(super) ends: [End; 64],
    /// By state: the card of the destiny draw, or 0.
    pub(super) destiny: [u8; 64],
    /// By up card: one bit for each state in which the chart hits.
    pub(super) hits: [u64; 16],
    /// By the end of the lowest standing hand: one bit for each state in which the dealer draws.
    pub(super) dealer_draws: [u64; 32],
    /// By up card: the hole card that makes a natural, or 0.
    pub(super) partners: [u8; 16],
    /// By up card and the player's only card.
    pub(super) single: [[Move; 16]; 16],
    /// By up card and the two cards of an unsplit hand.
    pub(super) opening: [[[Move; 16]; 16]; 16],
    /// By up card and the two cards of a split hand, when it may not be split again and when it may.
    pub(super) after_split: [[[[Move; 2]; 16]; 16]; 16],
    /// By the ends of the hand and of the dealer: the gain in tenths of the bet.
    pub(super) pays: [[i8; 32]; 32],
}

fn state_of(total: Total) -> State {
    total.hard().min(BUST) + SOFT * u8::from(total.is_soft())
}

/// A total that has this state, if any has.
fn total_of(state: usize, rules: &Rules) -> Option<Total> {
    let (hard, soft) = (state as u8 % SOFT, state as u8 >= SOFT);
    let total = if soft {
        Total::of(std::iter::repeat_n(1, hard.into()), rules.card_values)
    } else {
        Total::of([hard], CardValues::LowAce)
    };
    (usize::from(state_of(total)) == state).then_some(total)
}

impl Plan {
    pub(super) fn new(rules: &Rules, chart: &Chart) -> Box<Self> {
        let totals: [Option<Total>; 64] = from_fn(|state| total_of(state, rules));
        let states_where = |holds: &dyn Fn(Total) -> bool| {
            (0..64).filter(|&state| totals[state].is_some_and(holds)).map(|state| 1 << state).sum()
        };
        let reader = Reader { rules, chart };
        let by_state = |read: &dyn Fn(Total) -> u8| totals.map(|total| total.map_or(0, read));
        Box::new(Self {
            rules: rules.clone(),
            has_hole_card: rules.has_hole_card(),
            peeks: rules.peeks(),
            next: totals.map(|total| {
                from_fn(|card| {
                    total.map_or(BUST, |total| state_of(total.plus(card as u8, rules.card_values)))
                })
            }),
            ends: by_state(&|total| total.best()),
            destiny: by_state(&|total| rules.destiny_value(total, 3).unwrap_or(0)),
            hits: from_fn(|up| states_where(&|total| reader.hits(total, up as u8))),
            dealer_draws: from_fn(|lowest| {
                states_where(&|total| lowest <= 21 && rules.dealer_draws(total, lowest as u8))
            }),
            partners: from_fn(|up| rules.natural_partner(up as u8).unwrap_or(0)),
            single: from_fn(|up| from_fn(|card| reader.first_move(&[card as u8], up as u8, false, false))),
            opening: from_fn(|up| {
                from_fn(|a| {
                    from_fn(|b| {
                        reader.first_move(&[a as u8, b as u8], up as u8, false, rules.split_hands > 1)
                    })
                })
            }),
            after_split: from_fn(|up| {
                from_fn(|a| {
                    from_fn(|b| {
                        [false, true]
                            .map(|again| reader.first_move(&[a as u8, b as u8], up as u8, true, again))
                    })
                })
            }),
            pays: from_fn(|hand| from_fn(|dealer| pay(hand as End, dealer as End, rules))),
        })
    }
}

struct Reader<'a> {
    rules: &'a Rules,
    chart: &'a Chart,
}

impl Reader<'_> {
    fn is_asked(&self, total: Total) -> bool {
        !total.is_bust() && (total.best() < 21 || !self.rules.auto_stand)
    }

    fn hits(&self, total: Total, up: u8) -> bool {
        let entry = self.chart.entry(HandKind::of(total), up).unwrap_or_default();
        self.is_asked(total) && entry.preferences().last() == Some(Action::Hit)
    }

    fn first_move(&self, cards: &[u8], up: u8, from_split: bool, may_split: bool) -> Move {
        let rules = self.rules;
        let total = Total::of(cards.iter().copied(), rules.card_values);
        if !from_split && rules.is_natural(total, cards.len()) {
            return Move::Natural;
        } else if !self.is_asked(total) {
            return Move::Play;
        }
        let may_split = may_split && cards == [cards[0]; 2];
        let split_ace = from_split && cards[0] == 1;
        let kind = if may_split { HandKind::Pair(cards[0]) } else { HandKind::of(total) };
        let action = self.chart.entry(kind, up).unwrap_or_default().choose(|action| match action {
            Action::Surrender => {
                !from_split
                    && cards.len() == usize::from(rules.opening_cards)
                    && rules.surrender != Surrender::None
            }
            Action::Split => may_split,
            Action::Double => !split_ace && cards.len() == 2 && rules.may_double(total, from_split),
            _ => !split_ace,
        });
        match action {
            Action::Surrender => Move::Surrender,
            Action::Split => Move::Split,
            Action::Double => Move::Double,
            _ if (action == Action::Hit) == self.hits(total, up) && cards.len() == 2 => Move::Play,
            Action::Hit => Move::Hit,
            _ => Move::Stand,
        }
    }
}

fn pay(hand: End, dealer: End, rules: &Rules) -> i8 {
    match (hand, dealer) {
        (NATURAL, NATURAL) => 0,
        (NATURAL, _) => rules.natural_winnings() as i8,
        (BUST, _) | (_, NATURAL) => -10,
        (SURRENDERED, _) => -5,
        _ if dealer == BUST || hand > dealer => 10,
        _ if hand == dealer && rules.ties == Ties::Push => 0,
        _ => -10,
    }
}
