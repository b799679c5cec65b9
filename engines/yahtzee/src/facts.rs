//! The chances behind a choice, for explaining it.

use parlour_game::{Effort, Refusal};
use parlour_yahtzee::{Action, Category, Faces};

use crate::card::check_rolls_left;
use crate::keeps::{Grid, Keeps, Slot};
use crate::lanes::Lanes;
use crate::{Card, Position, YahtzeeEngine};

/// Raising the upper bonus by this much raises a card's value by this much times the chance of earning it.
///
/// It is too small to change any decision but a tie, and large enough to leave six digits above the rounding.
pub(crate) const NUDGE: f64 = 1.0 / (1 << 20) as f64;

/// So many of each face add up to the usual bonus threshold.
const PAR: u8 = 3;

impl YahtzeeEngine {
    /// The chance of making a box this turn, for a player who keeps these dice and then aims at it alone.
    ///
    /// `rolls_left` is counted before the keep. An upper box is made by three or more of its face; a lower one by
    /// dice that fit it without a joker.
    ///
    /// ```
    /// use parlour_game::Engine;
    /// use parlour_yahtzee::{Category, Rules};
    ///
    /// let engine = parlour_yahtzee_engine::YahtzeeEngine::new(&Rules::default());
    /// let chance = engine.box_chance(Category::LargeStraight, "2345".parse()?, 2)?;
    /// assert!((chance - 5.0 / 9.0).abs() < 1e-12);
    /// # Ok::<(), parlour_game::Refusal>(())
    /// ```
    pub fn box_chance(&self, category: Category, keep: Faces, rolls_left: u8) -> Result<f64, Refusal> {
        check_rolls_left(rolls_left)?;
        if rolls_left == 0 {
            return Err(Refusal::new("yahtzee-no-rolls-left"));
        }
        let (keeps, mut grid) = (Keeps::get(), Box::new(Grid::new()));
        let enough = category.face().map_or(1, |face| u16::from(face * PAR));
        for (_, rolls) in self.payouts()?.scores(category).iter().filter(|(points, _)| *points >= enough) {
            rolls.iter().for_each(|&roll: &Slot| grid[roll] = Lanes::ZERO + 1.0);
        }
        keeps.average(&mut grid);
        for _ in 1..rolls_left {
            keeps.maximise(&mut grid);
            keeps.average(&mut grid);
        }
        Ok(grid[keeps.slot(keep)].0[0])
    }

    /// The chance that a card ends with the upper bonus, from the start of a turn and with best play.
    ///
    /// It is good to six places: 1 once the bonus is earned, and 0 if the rules have none.
    pub fn bonus_chance(&self, card: &Card, effort: &Effort) -> Result<f64, Refusal> {
        let value = |solved| self.expected_in(solved, card, effort);
        Ok(self.chance_from(card, value(&self.nudged)? - value(&self.exact)?))
    }

    /// The chance that the game ends with the upper bonus, after a legal action and best play from then on.
    pub fn bonus_chance_after(
        &self,
        position: &Position,
        action: Action,
        effort: &Effort,
    ) -> Result<f64, Refusal> {
        let listed = action.as_listed(position.dice);
        let value = |solved| {
            let found =
                self.options_in(solved, position, effort)?.into_iter().find(|option| option.0 == listed);
            found.map(|option| option.1).ok_or_else(|| Refusal::new("unknown-action").with("text", action))
        };
        Ok(self.chance_from(&position.card, value(&self.nudged)? - value(&self.exact)?))
    }

    fn chance_from(&self, card: &Card, gain: f64) -> f64 {
        let is_earned = self.rules.upper_bonus > 0 && card.upper >= self.rules.upper_threshold;
        if is_earned { 1.0 } else { ((gain / NUDGE * 1e6).round() / 1e6).clamp(0.0, 1.0) + 0.0 }
    }
}
