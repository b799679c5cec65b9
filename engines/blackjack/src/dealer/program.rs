use parlour_blackjack::{Rules, Total};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::DealerHand;
use crate::cards::Cards;

/// The factor that is always 0, for an ending that no card brings about.
pub(super) const ZERO: u8 = 0;
/// The factor that is always 1.
pub(super) const ONE: u8 = 1;

/// The factor that is the shoe's count of a value, less so many copies. A hand holds at most `21 / value`.
pub(super) fn factor(value: u8, copies: u8) -> u8 {
    const FIRST: [u8; 14] = [0, 2, 23, 33, 40, 45, 49, 52, 55, 57, 59, 61, 62, 63];
    FIRST[usize::from(value)] + copies
}

/// A set of drawn cards after which the dealer must draw again.
pub(super) struct Step {
    /// In how many orders the dealer can come to hold it.
    pub(super) orders: f64,
    /// A set of one card fewer, by its place in the level before.
    pub(super) parent: u16,
    /// The factor for the card that the parent lacks.
    pub(super) factor: u8,
    /// The factors for the cards that end the hand on 17 to 21.
    pub(super) endings: [u8; 5],
}

/// The dealer's play from one hand, for any shoe.
#[derive(Default)]
pub(crate) struct Program {
    /// The steps, by how many cards have been drawn. There are none if the dealer draws no card.
    pub(super) levels: Vec<Vec<Step>>,
    /// The total of a dealer who draws no card.
    pub(super) start: u8,
    /// The most copies of each value that the dealer may draw.
    pub(super) most: Cards,
}

impl Program {
    pub(super) fn compile(hand: DealerHand, target: u8, rules: &Rules) -> Self {
        let mut compiler = Compiler { rules, target, most: Cards::default() };
        let mut levels = Vec::new();
        let mut level = Level::default();
        if rules.dealer_draws(hand.total, target) {
            level.push(Cards::default(), hand.total, 0, ONE);
            level.steps[0].orders = 1.0;
        }
        while !level.steps.is_empty() {
            let next = compiler.draw(&mut level, hand.size + levels.len() + 1);
            levels.push(std::mem::replace(&mut level, next).steps);
        }
        Self { levels, start: hand.total.best(), most: compiler.most }
    }
}

#[derive(Default)]
struct Level {
    steps: Vec<Step>,
    hands: Vec<(Cards, Total)>,
}

impl Level {
    fn push(&mut self, drawn: Cards, total: Total, parent: usize, factor: u8) -> usize {
        self.steps.push(Step { orders: 0.0, parent: parent as u16, factor, endings: [ZERO; 5] });
        self.hands.push((drawn, total));
        self.steps.len() - 1
    }
}

struct Compiler<'a> {
    rules: &'a Rules,
    target: u8,
    most: Cards,
}

impl Compiler<'_> {
    /// Fills in the level's endings, and returns the next level, whose hands have `size` cards.
    fn draw(&mut self, level: &mut Level, size: usize) -> Level {
        let mut next = Level::default();
        let mut places = FxHashMap::with_capacity_and_hasher(4 * level.steps.len(), FxBuildHasher);
        for (parent, (step, &(drawn, total))) in level.steps.iter_mut().zip(&level.hands).enumerate() {
            for value in 1..=self.rules.highest_value().min(21 - total.hard()) {
                let total = total.plus(value, self.rules.card_values);
                let factor = factor(value, drawn[value]);
                self.most[value] = self.most[value].max(drawn[value] + 1);
                if self.rules.dealer_draws(total, self.target) {
                    let drawn = drawn.with(value);
                    let place =
                        *places.entry(drawn).or_insert_with(|| next.push(drawn, total, parent, factor));
                    next.steps[place].orders += step.orders;
                } else if !self.rules.is_natural(total, size) {
                    step.endings[usize::from(total.best() - 17)] = factor;
                }
            }
        }
        next
    }
}
