use parlour_game::{Refusal, Seat};
use serde::{Deserialize, Serialize};

use crate::{Action, Categories, Category, DICE, Dice, Joker, Offer, Positions};

/// The whole table. Nothing in Yahtzee is hidden, so everyone sees the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "yahtzee.ts", rename = "YahtzeeView"))]
#[non_exhaustive]
pub struct View {
    /// The last complete roll, by position.
    pub dice: Dice,
    /// How often the seat on turn may roll again.
    pub rolls_left: u8,
    /// By position, whether the die was rolled last, or is being rolled.
    pub rolled: [bool; DICE],
    /// Whether a roll is under way, so that `dice` are out of date and nothing is on offer.
    pub rolling: bool,
    /// Whose turn it is; `None` once the game is over.
    pub turn: Option<Seat>,
    /// The round, from 1.
    pub round: usize,
    /// How many rounds the game has: one for each box.
    pub rounds: usize,
    /// The score cards, by seat.
    pub cards: Vec<CardView>,
    /// What each open box of the seat on turn would give now.
    pub offers: Vec<Offer>,
    /// The joker rule that binds these dice.
    pub joker: Option<Joker>,
    /// The bonus for a further Yahtzee that scoring now would add, or 0.
    pub yahtzee_bonus: u32,
}

/// One seat's score card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "yahtzee.ts", rename = "YahtzeeCard"))]
#[non_exhaustive]
pub struct CardView {
    /// Every box, in the order of the card.
    pub boxes: Vec<Entry>,
    /// The sum of the upper boxes, without the bonus.
    pub upper_total: u32,
    /// The upper bonus; `None` if the rules have none.
    pub upper_bonus: Option<UpperBonus>,
    /// The points from further Yahtzees; `None` if the rules pay none.
    pub yahtzee_bonuses: Option<u32>,
    /// The score, bonuses included.
    pub total: u32,
    /// Whether the seat has left the game.
    pub retired: bool,
}

/// One box of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "yahtzee.ts", rename = "YahtzeeEntry"))]
#[non_exhaustive]
pub struct Entry {
    /// The box.
    #[serde(rename = "box")]
    pub category: Category,
    /// Whether it counts toward the upper bonus.
    pub upper: bool,
    /// What it holds; `None` while it is open.
    pub points: Option<u32>,
}

/// The upper bonus on one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "yahtzee.ts", rename = "YahtzeeBonus"))]
#[non_exhaustive]
pub struct UpperBonus {
    /// What the upper boxes must reach.
    pub threshold: u32,
    /// What the bonus pays.
    pub points: u32,
    /// Whether it is decided.
    pub state: BonusState,
}

/// Whether the upper bonus is decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(export_to = "yahtzee.ts", rename = "YahtzeeBonusState"))]
#[serde(rename_all = "kebab-case")]
pub enum BonusState {
    /// It can still be earned.
    Open,
    /// It is in the total.
    Earned,
    /// It is out of reach.
    Missed,
}

impl CardView {
    /// The boxes still to fill.
    pub fn open(&self) -> Categories {
        self.boxes.iter().filter(|entry| entry.points.is_none()).map(|entry| entry.category).collect()
    }

    /// Whether the Yahtzee box holds its points.
    pub fn yahtzee_scored(&self) -> bool {
        self.boxes.iter().any(|entry| entry.category == Category::Yahtzee && entry.points > Some(0))
    }
}

impl View {
    /// The card of the seat on turn.
    pub fn card(&self) -> Option<&CardView> {
        self.cards.get(self.turn?)
    }

    /// What the seat on turn may do: each keep, then each box.
    pub fn legal(&self) -> Vec<Action> {
        let may_roll = self.rolls_left > 0 && !self.offers.is_empty();
        let keeps = if may_roll { self.dice.keeps() } else { Vec::new() };
        let boxes = self.allowed().iter().map(Action::Score);
        keeps.into_iter().map(Action::Keep).chain(boxes).collect()
    }

    fn allowed(&self) -> Categories {
        self.offers.iter().filter(|offer| offer.allowed).map(|offer| offer.category).collect()
    }

    /// Checks an action of the seat on turn, and says what it does.
    pub(crate) fn judge(&self, action: Action) -> Result<Step, Refusal> {
        match action {
            Action::Score(category) => self.offer(category).map(Step::Score),
            _ if self.rolls_left == 0 => Err(Refusal::new("yahtzee-no-rolls-left")),
            Action::Keep(faces) => match self.dice.to_roll(faces) {
                Some(positions) => self.judge(Action::Reroll(positions)),
                None => Err(Refusal::new("yahtzee-not-shown").with("faces", faces).with("dice", self.dice)),
            },
            Action::Reroll(Positions::NONE) => Err(Refusal::new("yahtzee-keep-all")),
            Action::Reroll(positions) => Ok(Step::Roll(positions)),
        }
    }

    fn offer(&self, category: Category) -> Result<Offer, Refusal> {
        let on_card =
            self.card().is_some_and(|card| card.boxes.iter().any(|entry| entry.category == category));
        let refusal = match self.offers.iter().find(|offer| offer.category == category) {
            Some(offer) if offer.allowed => return Ok(*offer),
            Some(_) => Refusal::new("yahtzee-joker-forced"),
            None if on_card => Refusal::new("yahtzee-box-filled"),
            None => Refusal::new("yahtzee-box-absent"),
        };
        Err(refusal.with("name", category).with("boxes", self.allowed()))
    }
}

/// What a legal action does.
pub(crate) enum Step {
    Roll(Positions),
    Score(Offer),
}
