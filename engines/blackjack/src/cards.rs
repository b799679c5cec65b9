use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut, RangeInclusive};

use parlour_blackjack::{Rank, Rules, Total};

/// Every value that a card can have, with an ace as 1.
pub(crate) const VALUES: RangeInclusive<u8> = 1..=13;

/// Cards in no order: how many there are of each value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cards([u8; 16]);

impl Cards {
    pub(crate) fn of(values: impl IntoIterator<Item = u8>) -> Self {
        values.into_iter().fold(Self::default(), Self::with)
    }

    /// From the count of each rank, ace to king.
    pub(crate) fn of_ranks(counts: [u8; 13], rules: &Rules) -> Self {
        let mut cards = Self::default();
        for (rank, count) in Rank::all().zip(counts) {
            cards[rules.value(rank)] = cards[rules.value(rank)].saturating_add(count);
        }
        cards
    }

    pub(crate) fn full_shoe(rules: &Rules) -> Self {
        Self::of_ranks([4 * rules.decks; 13], rules)
    }

    #[inline]
    pub(crate) fn with(self, value: u8) -> Self {
        self.plus(Self::copies(value, 1))
    }

    /// These cards less one of this value, if they hold one.
    #[inline]
    pub(crate) fn without(self, value: u8) -> Self {
        self.minus(Self::copies(value, 1))
    }

    #[inline]
    pub(crate) fn copies(value: u8, count: u8) -> Self {
        Self((u128::from(count) << (8 * (value & 15))).to_le_bytes())
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|value| self.0[value].saturating_add(other.0[value])))
    }

    #[inline]
    pub(crate) fn minus(self, other: Self) -> Self {
        Self(std::array::from_fn(|value| self.0[value].saturating_sub(other.0[value])))
    }

    #[inline]
    pub(crate) fn holds(self, other: Self) -> bool {
        other.minus(self) == Self::default()
    }

    #[inline]
    pub(crate) fn len(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    /// The sum of the values.
    pub(crate) fn pips(self) -> u32 {
        VALUES.map(|value| u32::from(value) * u32::from(self[value])).sum()
    }

    /// The chance that a card drawn from these has this value.
    #[inline]
    pub(crate) fn share(self, value: u8) -> f64 {
        f64::from(self[value]) / f64::from(self.len().max(1))
    }

    /// Each value that can be drawn, with its chance.
    pub(crate) fn draws(self) -> impl Iterator<Item = (u8, f64)> {
        let each = 1.0 / f64::from(self.len());
        VALUES.filter(move |&value| self[value] > 0).map(move |value| (value, f64::from(self[value]) * each))
    }

    pub(crate) fn total(self, rules: &Rules) -> Total {
        Total::of(VALUES.flat_map(|value| std::iter::repeat_n(value, self[value].into())), rules.card_values)
    }

    /// The value of both cards, if these are a pair.
    pub(crate) fn pair(self) -> Option<u8> {
        VALUES.into_iter().find(|&value| self == Self::copies(value, 2))
    }
}

impl Hash for Cards {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u128(u128::from_le_bytes(self.0));
    }
}

impl Index<u8> for Cards {
    type Output = u8;

    #[inline]
    fn index(&self, value: u8) -> &u8 {
        &self.0[usize::from(value & 15)]
    }
}

impl IndexMut<u8> for Cards {
    #[inline]
    fn index_mut(&mut self, value: u8) -> &mut u8 {
        &mut self.0[usize::from(value & 15)]
    }
}
