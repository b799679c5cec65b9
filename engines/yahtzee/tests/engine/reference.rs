//! House rules, against a plain recursion that shares nothing with the engine but the game's scoring.

use std::collections::HashMap;

use parlour_game::{Engine, KeyKind, Rules as _};
use parlour_yahtzee::{Action, Category, Dice, Faces, Offer, Rules};
use parlour_yahtzee_engine::{Card, Position, Vectors, YahtzeeEngine};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::{assert_near, threads};

struct Reference<'a> {
    rules: &'a Rules,
    /// By card, dice and rolls left: the value of five dice, or of fewer that wait for the others.
    known: HashMap<(Card, Faces, u8), f64>,
}

impl Reference<'_> {
    fn value(&mut self, card: Card, dice: Faces, rolls_left: u8) -> f64 {
        if card.open.is_empty() {
            return 0.0;
        }
        if let Some(&value) = self.known.get(&(card, dice, rolls_left)) {
            return value;
        }
        let value = match <[u8; 5]>::try_from(Vec::from_iter(dice.iter())) {
            Ok(five) => {
                let options = self.options(card, five.try_into().unwrap(), rolls_left);
                options.into_iter().map(|option| option.1).fold(0.0, f64::max)
            }
            Err(_) => (1..=6).map(|face| self.value(card, dice.with(face).unwrap(), rolls_left) / 6.0).sum(),
        };
        self.known.insert((card, dice, rolls_left), value);
        value
    }

    fn options(&mut self, card: Card, dice: Dice, rolls_left: u8) -> Vec<(Action, f64)> {
        let mut options = Vec::new();
        for offer in self.rules.offers(card.open, dice.faces()).filter(|offer| offer.allowed) {
            options.push((Action::Score(offer.category), self.score(card, dice, offer)));
        }
        if rolls_left > 0 {
            let keeps = dice.keeps().into_iter();
            options.extend(keeps.map(|keep| (Action::Keep(keep), self.value(card, keep, rolls_left - 1))));
        }
        options
    }

    fn score(&mut self, card: Card, dice: Dice, Offer { category, points, .. }: Offer) -> f64 {
        let upper = card.upper + if category.face().is_some() { points } else { 0 };
        let mut gain = points;
        if (card.upper + 1..=upper).contains(&self.rules.upper_threshold) {
            gain += self.rules.upper_bonus;
        }
        if card.yahtzee_scored && dice.faces().five_alike().is_some() {
            gain += self.rules.yahtzee_bonus;
        }
        let scored = card.yahtzee_scored || category == Category::Yahtzee && points > 0;
        f64::from(gain)
            + self.value(Card::new(card.open.without(category), upper, scored), Faces::default(), 2)
    }
}

fn random_rules(random: &mut impl Rng) -> Rules {
    let changes = Rules::KEYS.iter().map(|key| match key.kind {
        KeyKind::Number { min: 0, .. } if random.random_bool(0.2) => (key.name, "0".to_owned()),
        KeyKind::Number { max, .. } => (key.name, random.random_range(1..=max).to_string()),
        KeyKind::Choice { choices } => (key.name, choices.choose(random).unwrap().to_string()),
        _ => (key.name, random.random_bool(0.5).to_string()),
    });
    Rules::default().with(changes).unwrap()
}

/// Two boxes from the end, with the upper bonus near, and often on five alike.
fn random_position(rules: &Rules, random: &mut impl Rng) -> Position {
    loop {
        let open = rules.categories().iter().choose_multiple(random, 2).into_iter().collect();
        let upper = rules.upper_threshold.saturating_sub(random.random_range(0..15));
        let dice: [u8; 5] = std::array::from_fn(|_| random.random_range(1..=6));
        let dice = if random.random_bool(0.5) { [dice[0]; 5] } else { dice };
        let card = Card::new(open, upper, random.random_bool(0.5));
        let position = Position::new(card, dice.try_into().unwrap(), random.random_range(0..=2));
        if position.check(rules).is_ok() {
            return position;
        }
    }
}

#[test]
fn every_option_matches_under_random_house_rules_with_every_set_of_vectors() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    for _ in 0..24 {
        let rules = random_rules(&mut random);
        let position = random_position(&rules, &mut random);
        let mut reference = Reference { rules: &rules, known: HashMap::new() };
        let expected = reference.options(position.card, position.dice, position.rolls_left);
        for vectors in Vectors::available() {
            let engine = YahtzeeEngine::new(&rules).with_vectors(vectors);
            let advice = engine.advise_position(&position, &threads(1)).unwrap();
            assert_eq!(advice.options.len(), expected.len(), "{position:?} under {rules:?}");
            for (action, value) in &expected {
                assert_near(advice.value_of(action).unwrap(), *value, 1e-9);
            }
        }
    }
}
