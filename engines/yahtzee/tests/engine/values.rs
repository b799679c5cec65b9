use parlour_game::{Effort, Engine, Rules as _};
use parlour_yahtzee::Rules;
use parlour_yahtzee_engine::{Card, Vectors, YahtzeeEngine};

use crate::{assert_near, card, engine, position, threads};

#[test]
fn each_preset_has_its_known_value() {
    for (preset, expected) in [
        ("plain", 229.6384995505),
        ("official", 254.5877287345),
        ("free-joker", 254.5896094820),
        ("yatzy", 248.4399893779),
    ] {
        let engine = engine(preset);
        assert_near(engine.expected(&Card::blank(engine.rules()), &threads(1)).unwrap(), expected, 1e-9);
    }
}

#[test]
fn advice_matches_the_table_of_known_positions() {
    for line in include_str!("advice.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let [preset, open, upper, scored, dice, rolls_left, best, value] = fields[..] else {
            panic!("{line}")
        };
        let card = card(open, upper.parse().unwrap(), scored == "yes");
        let position = position(card, dice, rolls_left.parse().unwrap());
        let first = &engine(preset).advise_position(&position, &threads(1)).unwrap().options[0];
        let action = first.action.to_string().replace(' ', ":").replace('-', "");
        assert!(best.split('|').any(|best| best == action), "{action} in {line}");
        assert_near(first.value, value.parse().unwrap(), 1e-8);
    }
}

#[test]
fn vectors_threads_and_the_part_solved_change_no_bit() {
    let position =
        position(card("1,3,4,6,3kind,fullhouse,largestraight,yahtzee,chance", 21, false), "33456", 2);
    let whole = engine("official");
    whole.expected(&Card::blank(whole.rules()), &threads(1)).unwrap();
    let expected = whole.advise_position(&position, &threads(1));
    assert!(Vectors::available().contains(&Vectors::PORTABLE));
    for vectors in Vectors::available() {
        for count in [1, 3] {
            let fresh = YahtzeeEngine::new(&Rules::default()).with_vectors(vectors);
            assert_eq!(fresh.advise_position(&position, &threads(count)), expected, "{vectors}");
        }
    }
}

#[test]
fn an_earlier_answer_never_stands_in_for_another_card() {
    let first = card("1,4,chance", 56, true);
    let others = [card("1,4,chance", 57, true), card("1,4", 56, false), card("2,chance", 56, true)];
    for other in others {
        let fresh = YahtzeeEngine::new(&Rules::default());
        fresh.expected(&first, &threads(1)).unwrap();
        assert_eq!(fresh.expected(&other, &threads(1)), engine("official").expected(&other, &threads(1)));
    }
}

#[test]
fn standing_comes_before_a_roll_that_gains_nothing() {
    let position = position(card("smallstraight", 0, false), "12346", 2);
    let advice = engine("plain").advise_position(&position, &threads(1)).unwrap();
    assert_eq!(advice.options[0].action.to_string(), "score smallstraight");
    assert_eq!(advice.options[1].value, 30.0);
}

#[test]
fn positions_that_cannot_arise_are_refused() {
    for (card, rolls_left, code) in [
        (card("", 0, false), 0, "yahtzee-no-open-box"),
        (card("chance", 0, false), 3, "yahtzee-rolls-left"),
        (card("pair", 0, false), 0, "yahtzee-box-absent"),
        (card("yahtzee", 0, true), 0, "yahtzee-scored-but-open"),
        (card("3,4,5,6", 16, false), 0, "yahtzee-upper-too-high"),
        (card("5,6", 63, false), 0, "yahtzee-upper-too-high"),
        (card("chance", u32::MAX, false), 0, "yahtzee-upper-too-high"),
        (card("1,3,5", 7, false), 0, "yahtzee-upper-unreachable"),
    ] {
        let refusal = engine("official").advise_position(&position(card, "12345", rolls_left), &threads(1));
        assert_eq!(refusal.unwrap_err().code(), code);
    }
}

#[test]
fn rules_out_of_range_and_cancelled_work_are_refused() {
    let mut rules = Rules::default();
    rules.upper_threshold = 9999;
    let value = |rules: &Rules, effort| YahtzeeEngine::new(rules).expected(&Card::blank(rules), effort);
    let effort = Effort::default();
    assert_eq!(value(&rules, &effort).unwrap_err().code(), "rule-number");
    effort.cancel.cancel();
    assert_eq!(value(&Rules::preset("plain").unwrap(), &effort).unwrap_err().code(), "cancelled");
}
