use serde::{Deserialize, Serialize};

use crate::{Categories, Category, Faces, FullHouseScore, JokerRule, KindScore, Rules, Straights};

/// The joker rule that binds five alike now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "yahtzee.ts", rename = "YahtzeeJoker"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Joker {
    /// They must go in the upper box of their face.
    ForcedUpper,
    /// They must go in a lower box, which they fit whatever it asks for.
    ForcedLower,
    /// They must go in another upper box, for 0.
    ForcedZero,
    /// They may go in any box, and fit every lower one.
    Free,
    /// They may go in any box, at ordinary points, as the upper box of their face is still open.
    FreeOrdinary,
}

/// What an open box would give for the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "yahtzee.ts", rename = "YahtzeeOffer"))]
#[non_exhaustive]
pub struct Offer {
    /// The box.
    #[serde(rename = "box")]
    pub category: Category,
    /// What would be written in it, without bonuses.
    pub points: u32,
    /// False if a forced joker rules it out.
    pub allowed: bool,
}

impl Rules {
    /// What five dice score in a box, with no joker.
    pub fn points(&self, category: Category, dice: Faces) -> u32 {
        if self.fits(category, dice) { self.full_points(category, dice) } else { 0 }
    }

    /// The joker rule for these dice on a card with these open boxes, if any applies.
    pub fn joker(&self, open: Categories, dice: Faces) -> Option<Joker> {
        let own_box = dice.five_alike().and_then(Category::upper)?;
        if open.contains(Category::Yahtzee) {
            return None;
        }
        match (self.joker, open.contains(own_box)) {
            (JokerRule::None, _) => None,
            (JokerRule::Free, true) => Some(Joker::FreeOrdinary),
            (JokerRule::Free, false) => Some(Joker::Free),
            (JokerRule::Forced, true) => Some(Joker::ForcedUpper),
            (JokerRule::Forced, false) if open.lower().is_empty() => Some(Joker::ForcedZero),
            (JokerRule::Forced, false) => Some(Joker::ForcedLower),
        }
    }

    /// What each open box would give for five dice, in the order of the card.
    ///
    /// ```
    /// use parlour_yahtzee::{Category, Rules};
    ///
    /// let open = [Category::Twos, Category::LargeStraight].into_iter().collect();
    /// let offers: Vec<_> = Rules::default().offers(open, "66666".parse()?).collect();
    /// assert!(!offers[0].allowed);
    /// assert_eq!(offers[1].points, 40);
    /// # Ok::<(), parlour_game::Refusal>(())
    /// ```
    pub fn offers(&self, open: Categories, dice: Faces) -> impl Iterator<Item = Offer> {
        let joker = self.joker(open, dice);
        open.iter().map(move |category| {
            let points = match joker {
                Some(Joker::ForcedLower | Joker::Free) => self.full_points(category, dice),
                _ => self.points(category, dice),
            };
            let allowed = match joker {
                Some(Joker::ForcedUpper) => category.face() == dice.five_alike(),
                Some(Joker::ForcedLower) => category.face().is_none(),
                _ => true,
            };
            Offer { category, points, allowed }
        })
    }

    fn fits(&self, category: Category, dice: Faces) -> bool {
        let runs = self.straights == Straights::Runs;
        let run = |low: u8, length: u8| (low..low + length).all(|face| dice.count(face) > 0);
        let exactly = |count| (1..=6).any(|face| dice.count(face) == count);
        match category {
            Category::TwoPairs => faces_with(dice, 2).count() == 2,
            Category::ThreeOfAKind => faces_with(dice, 3).count() == 1,
            Category::FourOfAKind => faces_with(dice, 4).count() == 1,
            Category::FullHouse => exactly(3) && exactly(2),
            Category::SmallStraight if runs => (1..=3).any(|low| run(low, 4)),
            Category::SmallStraight => run(1, 5),
            Category::LargeStraight => run(2, 5) || runs && run(1, 5),
            Category::Yahtzee => dice.five_alike().is_some(),
            _ => true,
        }
    }

    /// What the box gives to dice that fit it, or to a joker.
    fn full_points(&self, category: Category, dice: Faces) -> u32 {
        let sum = || (1..=6).map(|face| u32::from(face * dice.count(face))).sum();
        let highest = |count: u8| u32::from(count * faces_with(dice, count).next_back().unwrap_or(0));
        let matching = self.kind_score == KindScore::Matching;
        match category {
            Category::Pair => highest(2),
            // A joker's two pairs are of the same face.
            Category::TwoPairs => highest(2) + 2 * u32::from(faces_with(dice, 2).next().unwrap_or(0)),
            Category::ThreeOfAKind if matching => highest(3),
            Category::FourOfAKind if matching => highest(4),
            Category::FullHouse if self.full_house_score == FullHouseScore::Fixed => self.full_house_points,
            Category::SmallStraight => self.small_straight_points,
            Category::LargeStraight => self.large_straight_points,
            Category::Yahtzee => self.yahtzee_points,
            _ => category.face().map_or_else(sum, |face| u32::from(face * dice.count(face))),
        }
    }
}

/// The faces that at least `count` dice show, rising.
fn faces_with(dice: Faces, count: u8) -> impl DoubleEndedIterator<Item = u8> {
    (1..=6).filter(move |&face| dice.count(face) >= count)
}
