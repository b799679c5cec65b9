//! Hi-Lo counting.

use std::str::FromStr;

use parlour_blackjack::Rank;
use parlour_game::{Refusal, normalize};

/// The true count from which a counter takes insurance.
pub(crate) const INSURANCE_COUNT: i32 = 3;
const MAX_STEPS: usize = 20;
const MAX_UNITS: u32 = 100;

/// What a card adds to the running count: 1 for a two to six, -1 for a ten, court card or ace.
pub fn hi_lo(rank: Rank) -> i32 {
    tag(rank.number())
}

#[inline]
pub(crate) fn tag(value: u8) -> i32 {
    i32::from((2..=6).contains(&value)) - i32::from(value == 1 || value >= 10)
}

/// The running count for each deck that is still unseen, rounded down.
#[inline]
pub fn true_count(running: i32, unseen_cards: u16) -> i32 {
    running.saturating_mul(52).div_euclid(unseen_cards.max(1).into())
}

/// How many units a counter bets: the first step up to a true count of 1, the second at 2, and so on.
///
/// ```
/// let ramp: parlour_blackjack_engine::Ramp = "1,2,4,8".parse()?;
/// assert_eq!([-3, 1, 2, 9].map(|count| ramp.units(count)), [1, 1, 2, 8]);
/// # Ok::<(), parlour_game::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ramp(Vec<u32>);

impl Ramp {
    /// The bet at this true count.
    #[inline]
    pub fn units(&self, true_count: i32) -> u32 {
        self.0[self.step(true_count)]
    }

    /// Every step's bet.
    pub fn steps(&self) -> &[u32] {
        &self.0
    }

    #[inline]
    pub(crate) fn step(&self, true_count: i32) -> usize {
        (true_count.max(1) as usize - 1).min(self.0.len() - 1)
    }
}

impl Default for Ramp {
    fn default() -> Self {
        Self(vec![1, 2, 4, 6, 8])
    }
}

impl FromStr for Ramp {
    type Err = Refusal;

    /// Reads 1 to 20 bets of 1 to 100 units, set apart by commas or spaces.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let words = normalize(text);
        let words = words.split([',', ' ']).filter(|word| !word.is_empty());
        let steps: Option<Vec<u32>> =
            words.map(|word| word.parse().ok().filter(|units| (1..=MAX_UNITS).contains(units))).collect();
        steps.filter(|steps| (1..=MAX_STEPS).contains(&steps.len())).map(Self).ok_or_else(|| {
            Refusal::new("blackjack-ramp")
                .with("text", text)
                .with("steps", MAX_STEPS)
                .with("units", MAX_UNITS)
        })
    }
}
