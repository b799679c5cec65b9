use parlour_yahtzee::Category;
use parlour_yahtzee_engine::Card;

use crate::{assert_near, card, engine, position, threads};

/// The chance of at least three of a face, when each die that lacks it has three tries.
fn three_of_a_face() -> f64 {
    let hit = 1.0 - (5.0_f64 / 6.0).powi(3);
    10.0 * hit.powi(3) * (1.0 - hit).powi(2) + 5.0 * hit.powi(4) * (1.0 - hit) + hit.powi(5)
}

#[test]
fn the_chance_of_a_box_is_the_textbook_one() {
    let chance =
        |category, keep: &str, rolls| engine("official").box_chance(category, keep.parse().unwrap(), rolls);
    assert_near(chance(Category::LargeStraight, "1245", 1).unwrap(), 1.0 / 6.0, 1e-12);
    assert_near(chance(Category::Yahtzee, "4444", 2).unwrap(), 11.0 / 36.0, 1e-12);
    assert_near(chance(Category::FullHouse, "-", 1).unwrap(), 300.0 / 7776.0, 1e-12);
    assert_near(chance(Category::Sixes, "66", 1).unwrap(), 91.0 / 216.0, 1e-12);
    assert_eq!(chance(Category::Chance, "1", 0).unwrap_err().code(), "yahtzee-no-rolls-left");
}

#[test]
fn the_chance_of_the_upper_bonus_follows_the_card() {
    let chance = |preset, card| engine(preset).bonus_chance(&card, &threads(1)).unwrap();
    assert_near(chance("official", card("6", 45, false)), three_of_a_face(), 1e-5);
    assert_near(chance("official", Card::blank(engine("official").rules())), 0.681, 0.001);
    assert_eq!(chance("official", card("6", 32, false)), 0.0);
    assert_eq!(chance("official", card("6", 63, false)), 1.0);
    assert_eq!(chance("plain", card("6", 45, false)), 0.0);
}

#[test]
fn the_chance_of_the_upper_bonus_follows_the_action() {
    let position = position(card("6,chance", 45, false), "66612", 1);
    let after =
        |action: &str| engine("official").bonus_chance_after(&position, action.parse().unwrap(), &threads(1));
    assert_eq!(after("score 6"), Ok(1.0));
    assert_near(after("score chance").unwrap(), three_of_a_face(), 1e-5);
    assert_eq!(after("reroll 3 4"), after("keep 666"));
    assert_eq!(after("score 1").unwrap_err().code(), "unknown-action");
}
