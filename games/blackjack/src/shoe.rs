use crate::{Card, Rules, ShoeView};

/// The cards that are off the table, counted but in no order.
#[derive(Clone, Debug)]
pub(crate) struct Shoe {
    cards: [u8; 52],
    discards: [u8; 52],
    /// It ran out in mid-round, so the cut card is passed however many cards it holds now.
    refilled: bool,
}

impl Shoe {
    pub(crate) fn new(decks: u8) -> Self {
        Self { cards: [decks; 52], discards: [0; 52], refilled: false }
    }

    pub(crate) fn left(&self) -> u16 {
        self.cards.iter().copied().map(u16::from).sum()
    }

    pub(crate) fn holds(&self, card: Card) -> bool {
        self.cards[card.index()] > 0
    }

    /// Each card that is left, with its number of copies.
    pub(crate) fn odds(&self) -> impl Iterator<Item = (Card, u32)> {
        Card::deck().zip(self.cards.map(u32::from)).filter(|&(_, copies)| copies > 0)
    }

    pub(crate) fn remove(&mut self, card: Card) {
        self.cards[card.index()] -= 1;
    }

    pub(crate) fn discard(&mut self, card: Card) {
        self.discards[card.index()] += 1;
    }

    pub(crate) fn is_past_cut(&self, rules: &Rules) -> bool {
        self.refilled || self.left() + rules.cut() <= rules.shoe_size()
    }

    /// Fills an empty shoe with the discards, or else a new deck. Returns whether it took a new deck.
    pub(crate) fn refill(&mut self) -> bool {
        let new_deck = self.discards == [0; 52];
        let cards = if new_deck { [1; 52] } else { self.discards };
        *self = Self { cards, discards: [0; 52], refilled: true };
        new_deck
    }

    pub(crate) fn view(&self, hole: Option<Card>, rules: &Rules) -> ShoeView {
        let mut unseen: [u8; 13] = std::array::from_fn(|rank| self.cards[4 * rank..][..4].iter().sum());
        if let Some(hole) = hole {
            unseen[hole.rank.index()] += 1;
        }
        ShoeView { unseen, left: self.left(), size: rules.shoe_size(), cut: rules.cut() }
    }
}
