use parlour_blackjack::{Action, Rules, Surrender};

use crate::cards::Cards;
use crate::destiny;
use crate::hands::{HandId, Hands};
use crate::matchup::{Matchup, Standing};

/// Where a hand came from, which decides what it may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Dealt,
    /// From a split, beside so many other hands of the same seat.
    Split {
        others: u8,
        ace: bool,
    },
}

/// What each way to play a hand is worth; `None` where the rules forbid it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Options {
    pub(crate) stand: f64,
    pub(crate) hit: Option<f64>,
    pub(crate) double: Option<f64>,
    pub(crate) split: Option<f64>,
    pub(crate) surrender: Option<f64>,
}

impl Options {
    /// Standing comes first, so that it is chosen among equals.
    pub(crate) fn list(&self) -> impl Iterator<Item = (Action, f64)> + use<> {
        let options = [
            (Action::Stand, Some(self.stand)),
            (Action::Hit, self.hit),
            (Action::Double, self.double),
            (Action::Split, self.split),
            (Action::Surrender, self.surrender),
        ];
        options.into_iter().filter_map(|(action, value)| Some((action, value?)))
    }

    pub(crate) fn best(&self) -> f64 {
        self.list().map(|(_, value)| value).fold(f64::MIN, f64::max)
    }
}

/// The values of standing and hitting for many hands, against one dealer's hand and from one shoe.
pub(crate) struct Analysis<'a> {
    pub(crate) hands: &'a Hands,
    pub(crate) matchup: Matchup<'a>,
    /// The cards that the dealer does not show, with those of the player's hand still among them.
    pub(crate) shoe: Cards,
    /// By hand, with a natural as an ordinary 21.
    pub(crate) stand: Vec<f64>,
    /// By hand, with only hitting, standing and the destiny draw to follow.
    pub(crate) hit: Vec<f64>,
}

impl<'a> Analysis<'a> {
    pub(crate) fn new(hands: &'a Hands, matchup: Matchup<'a>, shoe: Cards) -> Self {
        let stand = stand_values(hands, matchup, shoe);
        let mut analysis = Self { hands, matchup, shoe, stand, hit: vec![0.0; hands.len()] };
        if destiny::involves_hole_card(matchup) {
            analysis.hit = destiny::HoleAware::new(&analysis).hit_values();
        } else {
            analysis.value_hits();
        }
        analysis
    }

    pub(crate) fn rules(&self) -> &'a Rules {
        self.matchup.rules()
    }

    /// The cards that are left beside this hand.
    #[inline]
    pub(crate) fn rest(&self, id: HandId) -> Cards {
        self.shoe.minus(self.hands[id].cards)
    }

    /// Works back from the longest hands.
    fn value_hits(&mut self) {
        let shines = f64::from(self.rules().destiny_percent) / 100.0;
        let mut after_hit = vec![0.0; self.hands.len()];
        for id in (0..self.hands.len()).rev() {
            if self.shoe.holds(self.hands[id].cards) {
                self.hit[id] = self.draw(id, |next| after_hit[next]);
                let usual = self.hit_or_stand(id);
                after_hit[id] =
                    usual + self.destiny(id).map_or(0.0, |made| shines * (self.stand[made] - usual).max(0.0));
            }
        }
    }

    /// The mean over the next card of `value`, or of the loss where that card busts.
    #[inline]
    pub(crate) fn draw(&self, id: HandId, mut value: impl FnMut(HandId) -> f64) -> f64 {
        let (hand, rest) = (&self.hands[id], self.rest(id));
        let (mut sum, mut safe) = (0.0, 0);
        for card in (1..=hand.room).filter(|&card| rest[card] > 0) {
            sum += f64::from(rest[card]) * value(hand.next(card));
            safe += u32::from(rest[card]);
        }
        sum / f64::from(rest.len().max(1)) + self.matchup.busts(rest, hand.room, rest.len() - safe)
    }

    /// The hand that the destiny draw would make of this one.
    #[inline]
    pub(crate) fn destiny(&self, id: HandId) -> Option<HandId> {
        let hand = &self.hands[id];
        let value = self.rules().destiny_value(hand.total, hand.size.into())?;
        (self.rest(id)[value] > 0).then(|| hand.next(value))
    }

    #[inline]
    pub(crate) fn stands_unasked(&self, id: HandId) -> bool {
        self.hands[id].total.best() == 21 && self.rules().auto_stand
    }

    #[inline]
    pub(crate) fn hit_or_stand(&self, id: HandId) -> f64 {
        if self.stands_unasked(id) { self.stand[id] } else { self.stand[id].max(self.hit[id]) }
    }

    pub(crate) fn double(&self, id: HandId) -> f64 {
        2.0 * self.draw(id, |next| self.stand[next])
    }

    /// Splitting is left out unless the hands grew from one card or none.
    pub(crate) fn options(&self, id: HandId, origin: Origin) -> Options {
        let (hand, rules, rest) = (&self.hands[id], self.rules(), self.rest(id));
        let dealt = origin == Origin::Dealt;
        let mut options = Options { stand: self.stand[id], ..Options::default() };
        if dealt && rules.is_natural(hand.total, hand.size.into()) {
            return Options { stand: self.matchup.natural(rest), ..options };
        } else if self.stands_unasked(id) {
            return options;
        }
        let (others, split_ace) = match origin {
            Origin::Dealt => (0, false),
            Origin::Split { others, ace } => (others, ace),
        };
        if hand.size == 1 {
            options.hit = Some(self.draw(id, |next| self.options(next, origin).best()));
        } else if !split_ace {
            options.hit = Some(self.hit[id]);
            options.double =
                (hand.size == 2 && rules.may_double(hand.total, !dealt)).then(|| self.double(id));
        }
        if hand.size == 2 {
            options.split = hand
                .cards
                .pair()
                .and_then(|pair| self.split(pair, rules.most_hands(pair).saturating_sub(others)));
        }
        if dealt && hand.size == rules.opening_cards && rules.surrender != Surrender::None {
            options.surrender = Some(self.matchup.surrender(rest));
        }
        options
    }
}

/// What standing is worth for each hand; 0 for those that the shoe cannot make.
pub(crate) fn stand_values(hands: &Hands, matchup: Matchup<'_>, shoe: Cards) -> Vec<f64> {
    let possible = || hands.iter().enumerate().filter(|(_, hand)| shoe.holds(hand.cards));
    let standing: Vec<_> = possible()
        .map(|(_, hand)| Standing { total: hand.total.best(), shoe: shoe.minus(hand.cards) })
        .collect();
    let mut values = vec![0.0; hands.len()];
    for ((id, _), value) in possible().zip(matchup.stand(&standing)) {
        values[id] = value;
    }
    values
}
