use parlour_game::Rules as _;
use parlour_yahtzee::{Categories, Category, Dice, Rules};

fn points(preset: &str, category: &str, dice: &str) -> u32 {
    Rules::preset(preset).unwrap().points(category.parse().unwrap(), dice.parse().unwrap())
}

#[test]
fn a_small_straight_may_hold_a_pair_or_a_stray_die() {
    for dice in ["12334", "12346", "13456", "23455", "12345"] {
        assert_eq!(points("official", "smallstraight", dice), 30, "{dice}");
    }
    assert_eq!(points("official", "smallstraight", "12356"), 0);
}

#[test]
fn yatzy_counts_the_dice_that_match() {
    for (category, dice, expected) in [
        ("pair", "33556", 10),
        ("pair", "12346", 0),
        ("twopairs", "33555", 16),
        ("twopairs", "33335", 0),
        ("3kind", "22226", 6),
        ("4kind", "66666", 24),
        ("fullhouse", "22666", 22),
        ("fullhouse", "66666", 0),
        ("smallstraight", "12345", 15),
        ("smallstraight", "23456", 0),
        ("largestraight", "12345", 0),
        ("largestraight", "23456", 20),
    ] {
        assert_eq!(points("yatzy", category, dice), expected, "{category} for {dice}");
    }
}

#[test]
fn each_box_fits_the_known_number_of_rolls() {
    let rules = Rules::default().with([("pair_boxes", "yes")]).unwrap();
    let roll = |number: u32| Dice::try_from([1, 6, 36, 216, 1296].map(|unit| (number / unit % 6) as u8 + 1));
    let rolls: Vec<_> = (0..7776).map(|number| roll(number).unwrap().faces()).collect();
    let fitting = |category| rolls.iter().filter(|&&roll| rules.points(category, roll) > 0).count();
    let counts: Vec<usize> = Categories::ALL.lower().iter().map(fitting).collect();
    assert_eq!(counts, [7056, 2100, 1656, 156, 300, 1200, 240, 6, 7776]);
}

#[test]
fn a_joker_in_yatzy_counts_its_dice() {
    let rules = Rules::preset("yatzy").unwrap().with([("joker", "free")]).unwrap();
    let open = Categories::ALL.lower().without(Category::Yahtzee);
    let offers: Vec<u32> = rules.offers(open, "44444".parse().unwrap()).map(|offer| offer.points).collect();
    assert_eq!(offers, [8, 16, 12, 16, 20, 15, 20, 20]);
}

#[test]
fn a_box_has_the_same_name_in_text_and_in_json() {
    for category in Categories::ALL.iter() {
        assert_eq!(serde_json::json!(category), category.name());
        assert_eq!(category.name().parse(), Ok(category));
    }
}
