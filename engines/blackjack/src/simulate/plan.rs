//! The rules and the chart, turned into tables that lead from one state of a hand to the next.

use std::array::from_fn;

use parlour_blackjack::{Action, CardValues, Rules, Surrender, Ties, Total};

use crate::{Chart, HandKind};

/// A hand that takes another card is its hard total, with [`SOFT`] and [`DOUBLING`] as they apply.
/// One that is finished is [`DONE`] and its [`End`], with [`DOUBLED`] if it was.
pub(super) type State = u8;
const SOFT: State = 32;
const DOUBLING: State = 64;
pub(super) const DONE: State = 128;
pub(super) const DOUBLED: State = 32;
/// The state of a pair that is split.
pub(super) const SPLIT: State = u8::MAX;

/// How a hand ends: on its best total up to 21, or as one of the three below.
pub(super) type End = u8;
pub(super) const BUST: End = 22;
pub(super) const NATURAL: End = 23;
const SURRENDERED: End = 24;

/// The state after a card, by card and state. A finished hand stays as it is.
pub(super) type Steps = [[State; 256]; 16];

/// Tables by card have 16 places, so that a masked index needs no check. Card 0 is no card.
pub(super) struct Plan {
    pub(super) rules: Rules,
    pub(super) has_hole_card: bool,
    /// By up card.
    pub(super) columns: Box<[Column; 16]>,
    /// By the total that the dealer draws to, from 17.
    pub(super) dealer: Box<[Steps; 5]>,
    /// By the card of a hit, and the state before it: the card of the destiny draw that may follow, or 0.
    pub(super) destiny: Box<Steps>,
    /// By the ends of the hand and of the dealer: the gain in tenths of the bet.
    pub(super) pays: [[i8; 32]; 32],
}

/// All that depends on the up card.
pub(super) struct Column {
    /// The hole card that makes a natural, or 0.
    pub(super) partner: u8,
    /// The hole card that ends the round at the peek, or one that no card has.
    pub(super) peeked: u8,
    pub(super) offers_insurance: bool,
    /// By the player's first two cards.
    pub(super) opening: [[State; 16]; 16],
    /// By a split hand's two cards, when it may not be split again and when it may.
    pub(super) after_split: [[[State; 2]; 16]; 16],
    /// The player's hits.
    pub(super) player: Steps,
    /// The dealer's state, by the total to draw to and the second card.
    pub(super) dealer: [[State; 16]; 5],
}

impl Plan {
    pub(super) fn new(rules: &Rules, chart: &Chart) -> Self {
        let fitting =
            |total: Total, card| rules.destiny_value(total.plus(card, rules.card_values), 3).unwrap_or(0);
        Self {
            rules: rules.clone(),
            has_hole_card: rules.has_hole_card(),
            columns: Box::new(from_fn(|up| Reader { rules, chart, up: up as u8 }.column())),
            dealer: Box::new(from_fn(|above| steps(rules, |total| dealer_state(total, 3, above, rules)))),
            destiny: Box::new(from_fn(|card| {
                from_fn(|state| total_of(state as State, rules).map_or(0, |total| fitting(total, card as u8)))
            })),
            pays: from_fn(|hand| from_fn(|dealer| pay(hand as End, dealer as End, rules))),
        }
    }
}

fn drawing(total: Total) -> State {
    total.hard() | if total.is_soft() { SOFT } else { 0 }
}

fn finished(total: Total) -> State {
    DONE | total.best().min(BUST)
}

/// The total of a hand in this state, if that is one of drawing and not of doubling.
fn total_of(state: State, rules: &Rules) -> Option<Total> {
    let total = match state.checked_sub(SOFT) {
        Some(hard) => Total::of(std::iter::repeat_n(1, hard.min(12).into()), rules.card_values),
        None => Total::of([state], CardValues::LowAce),
    };
    (drawing(total) == state).then_some(total)
}

/// `state_at` tells what becomes of a hand that a card has brought to a total.
fn steps(rules: &Rules, state_at: impl Fn(Total) -> State) -> Steps {
    let totals: [_; 256] = from_fn(|state| total_of(state as State & !DOUBLING, rules));
    from_fn(|card| {
        from_fn(|state| match totals[state].map(|total| total.plus(card as u8, rules.card_values)) {
            None => state as State,
            Some(total) if state as State & DOUBLING == 0 => state_at(total),
            Some(total) => finished(total) | DOUBLED,
        })
    })
}

fn dealer_state(total: Total, cards: usize, above_17: usize, rules: &Rules) -> State {
    if rules.is_natural(total, cards) {
        DONE | NATURAL
    } else if rules.dealer_draws(total, 17 + above_17 as u8) {
        drawing(total)
    } else {
        finished(total)
    }
}

/// Reads one column of the chart.
struct Reader<'a> {
    rules: &'a Rules,
    chart: &'a Chart,
    up: u8,
}

impl Reader<'_> {
    fn column(&self) -> Column {
        let (rules, partner) = (self.rules, self.rules.natural_partner(self.up));
        let entries: [bool; 64] =
            from_fn(|state| total_of(state as State, rules).is_some_and(|total| self.hits(total)));
        let hits = |total: Total| !total.is_bust() && entries[usize::from(drawing(total))];
        let dealer = |above, hole: usize| {
            dealer_state(Total::of([self.up, hole as u8], rules.card_values), 2, above, rules)
        };
        Column {
            partner: partner.unwrap_or(0),
            peeked: partner.filter(|_| rules.peeks()).unwrap_or(u8::MAX),
            offers_insurance: rules.offers_insurance(self.up),
            opening: from_fn(|a| {
                from_fn(|b| self.first_state([a as u8, b as u8], false, rules.split_hands > 1))
            }),
            after_split: from_fn(|a| {
                from_fn(|b| [false, true].map(|again| self.first_state([a as u8, b as u8], true, again)))
            }),
            player: steps(rules, |total| if hits(total) { drawing(total) } else { finished(total) }),
            dealer: from_fn(|above| from_fn(|hole| dealer(above, hole))),
        }
    }

    fn choose(&self, kind: HandKind, total: Total, allowed: impl Fn(Action) -> bool) -> Action {
        let is_asked = total.best() < 21 || (total.best() == 21 && !self.rules.auto_stand);
        let entry = is_asked.then(|| self.chart.entry(kind, self.up)).flatten();
        entry.map_or(Action::Stand, |entry| entry.choose(allowed))
    }

    fn hits(&self, total: Total) -> bool {
        self.choose(HandKind::of(total), total, |action| action == Action::Hit) == Action::Hit
    }

    fn first_state(&self, cards: [u8; 2], from_split: bool, may_split: bool) -> State {
        let (rules, size) = (self.rules, if cards[1] == 0 { 1 } else { 2 });
        let total = Total::of(cards, rules.card_values);
        if !from_split && rules.is_natural(total, size.into()) {
            return DONE | NATURAL;
        }
        let may_split = may_split && cards[0] == cards[1];
        let split_ace = from_split && cards[0] == 1;
        let kind = if may_split { HandKind::Pair(cards[0]) } else { HandKind::of(total) };
        let allowed = |action| match action {
            Action::Surrender => {
                !from_split && size == rules.opening_cards && rules.surrender != Surrender::None
            }
            Action::Split => may_split,
            Action::Double => !split_ace && size == 2 && rules.may_double(total, from_split),
            _ => !split_ace,
        };
        match self.choose(kind, total, allowed) {
            Action::Surrender => DONE | SURRENDERED,
            Action::Split => SPLIT,
            Action::Double => drawing(total) | DOUBLING,
            Action::Hit => drawing(total),
            _ => finished(total),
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
