use parlour_game::{Game, Input};
use parlour_yahtzee::{Action, Dice, Yahtzee};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::Session;

fn meaning(session: &Session, line: &str) -> String {
    match Yahtzee::interpret(&session.view, line) {
        Ok(Input::Act(action)) => action.to_string(),
        other => panic!("{line}: {other:?}"),
    }
}

#[test]
fn exactly_the_named_positions_are_rolled() {
    let session = Session::new("official", 1, "52552 16");
    assert_eq!(session.clone().play("0 1").view.dice.get(), [1, 6, 5, 5, 2]);
    assert_eq!(session.clone().play("reroll 4 2").view.dice.get(), [5, 2, 1, 5, 6]);
    assert_eq!(session.clone().play("keep 255").view.dice.get(), [5, 2, 5, 1, 6]);
}

#[test]
fn positions_become_a_keep_only_where_that_rolls_the_same_dice() {
    let session = Session::new("official", 1, "52552");
    assert_eq!(meaning(&session, "3 4"), "keep 255");
    assert_eq!(meaning(&session, "1 0"), "reroll 0 1");
    assert_eq!(meaning(&session, "0 1 2 3 4"), "keep -");
    assert_eq!(meaning(&session, "keep 5 2 5"), "keep 255");
    assert_eq!(meaning(&session, "full house"), "score fullhouse");
}

#[test]
fn each_keep_is_listed_once() {
    let legal = Session::new("official", 1, "52555").legal();
    let keeps = "keep -,keep 2,keep 5,keep 25,keep 55,keep 255,keep 555,keep 2555,keep 5555,score 1";
    assert_eq!((legal[..10].join(","), legal.len()), (keeps.to_owned(), 9 + 13));
}

#[test]
fn n_stops_the_rolling_without_a_move() {
    let mut session = Session::new("official", 1, "22341");
    let events = session.events.len();
    session.play("Ｎ");
    assert_eq!((session.view.rolls_left, session.legal().len(), session.events.len()), (0, 13, events));
    for line in ["keep 22", "0", "0 1", "reroll 1", "n"] {
        assert_eq!(session.refusal(line), "yahtzee-no-rolls-left");
    }
    assert_eq!(session.play("2").scores(), [4]);
}

#[test]
fn a_digit_is_a_position_until_the_rolls_are_used_up() {
    let mut session = Session::new("official", 1, "12345 6 3");
    assert_eq!(session.play("1,1").view.dice.get(), [1, 3, 3, 4, 5]);
    assert_eq!(session.refusal("keep 33"), "yahtzee-no-rolls-left");
    assert_eq!(session.play("3").scores(), [6]);
}

#[test]
fn each_slip_has_its_own_reason() {
    let mut session = Session::new("official", 1, "11111 25361");
    session.play("chance");
    for (line, code) in [
        ("", "unknown-action"),
        ("sevens", "unknown-action"),
        ("5", "yahtzee-position"),
        ("024", "yahtzee-position"),
        ("1 1", "yahtzee-position-twice"),
        ("reroll", "yahtzee-no-positions"),
        ("keep", "yahtzee-no-faces"),
        ("keep 7", "yahtzee-face"),
        ("keep 44", "yahtzee-not-shown"),
        ("keep 12356", "yahtzee-keep-all"),
        ("keep 123566", "yahtzee-dice-count"),
        ("score", "yahtzee-no-box"),
        ("score 7", "yahtzee-unknown-box"),
        ("score -1", "yahtzee-unknown-box"),
        ("pair", "yahtzee-box-absent"),
        ("chance", "yahtzee-box-filled"),
    ] {
        assert_eq!(session.refusal(line), code, "{line}");
    }
}

#[test]
fn dice_are_five_faces_in_text_and_in_json() {
    assert_eq!("２５ 361".parse::<Dice>().unwrap().get(), [2, 5, 3, 6, 1]);
    assert_eq!("123456".parse::<Dice>().unwrap_err().arg("count"), Some("6"));
    assert_eq!(Yahtzee::read_stack("12 0").unwrap_err().arg("text"), Some("0"));
    assert!(serde_json::from_str::<Dice>("[1,2,3,4,7]").is_err());
}

#[test]
fn any_line_is_a_listed_action_or_is_refused_without_effect() {
    let pieces = [
        "keep ", "reroll ", "score ", "chance", "n", "-", " ", "0", "1", "2", "4", "5", "7", "５", "é", "\0",
    ];
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let start = Session::new("official", 1, "52152 1234");
    for _ in 0..4000 {
        let line: String =
            (0..random.random_range(0..6)).map(|_| *pieces.choose(&mut random).unwrap()).collect();
        if start.clone().try_line(&line).is_err() {
            start.clone().refusal(&line);
        } else if let Ok(Input::Act(action)) =
            Yahtzee::interpret(&start.view, &parlour_game::normalize(&line))
        {
            assert!(start.view.legal().contains(&action.as_listed(start.view.dice)), "{line}");
            assert_eq!(action.to_string().parse::<Action>(), Ok(action));
        }
    }
}
