use crate::CardValues;

/// What some cards add up to.
///
/// ```
/// use parlour_blackjack::{CardValues, Total};
///
/// let total = Total::of([1, 1], CardValues::Standard);
/// assert_eq!((total.best(), total.is_soft()), (12, true));
/// let total = total.plus(10, CardValues::Standard);
/// assert_eq!((total.best(), total.is_soft()), (12, false));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Total {
    hard: u8,
    high_ace: bool,
}

impl Total {
    /// The total of cards of these values, where an ace is given as 1.
    pub fn of(cards: impl IntoIterator<Item = u8>, values: CardValues) -> Self {
        cards.into_iter().fold(Self::default(), |total, value| total.plus(value, values))
    }

    /// The total after one more card of this value.
    #[inline]
    #[must_use]
    pub fn plus(self, value: u8, values: CardValues) -> Self {
        let hard = self.hard.saturating_add(value);
        let has_ace = self.high_ace || (value == 1 && values == CardValues::Standard);
        Self { hard, high_ace: has_ace && hard <= 11 }
    }

    /// The total with every ace as 1.
    #[inline]
    pub fn hard(self) -> u8 {
        self.hard
    }

    /// The total with an ace as 11, if one may be and it fits.
    #[inline]
    pub fn best(self) -> u8 {
        if self.high_ace { self.hard + 10 } else { self.hard }
    }

    /// Whether an ace counts 11 in it.
    #[inline]
    pub fn is_soft(self) -> bool {
        self.high_ace
    }

    /// Whether it is over 21.
    #[inline]
    pub fn is_bust(self) -> bool {
        self.hard > 21
    }
}
