//! Whole games, bonuses and jokers.

use parlour_game::{Game, Rules as _, Turn};
use parlour_yahtzee::{BonusState, Category, Event, Joker, Rules};
use serde_json::json;

use crate::Session;

const DICE: &str = "25361 42 11123 33345 44412 55512 66666 22256 33331 22333 13456 23456 44444 66541";
const UPPER: &str = "1 3,n,2,score 1,score 3,score 4,score 5,score 6";
const LOWER: &str = "3kind,4kind,fullhouse,smallstraight,largestraight,yahtzee,chance";

#[test]
fn the_upper_bonus_is_paid_once_where_the_rules_have_it() {
    for (preset, score, bonuses) in [("plain", 270, 0), ("official", 305, 1)] {
        let mut session = Session::new(preset, 1, DICE);
        session.play(UPPER).play(LOWER);
        assert_eq!((session.game.turn(), session.scores()), (Turn::Over, vec![score]));
        let paid = session.events.iter().filter(|event| matches!(event, Event::UpperBonus { .. }));
        assert_eq!(paid.count(), bonuses);
        assert_eq!(session.refusal("score chance"), "game-over");
    }
}

#[test]
fn the_card_tells_whether_the_bonus_can_still_be_earned() {
    let state = |session: &Session| session.view.cards[0].upper_bonus.map(|bonus| bonus.state);
    assert_eq!(state(Session::new("official", 1, DICE).play(UPPER)), Some(BonusState::Earned));
    assert_eq!(state(&Session::new("plain", 1, DICE)), None);
    let mut session = Session::new("official", 1, "11112 11112 11112");
    assert_eq!(state(session.play("score 6")), Some(BonusState::Open));
    assert_eq!(state(session.play("score 5")), Some(BonusState::Missed));
}

#[test]
fn without_a_joker_five_alike_are_no_full_house_and_no_straight() {
    let mut session = Session::new("plain", 1, &"66666".repeat(13));
    session.play("yahtzee,score 6,fullhouse,smallstraight,largestraight,3kind,4kind,chance");
    assert_eq!(session.play("score 1,score 2,score 3,score 4,score 5").scores(), [170]);
}

#[test]
fn a_forced_joker_takes_its_own_box_then_a_lower_one_then_a_zero() {
    let mut session = Session::new("official", 1, &"66666".repeat(13));
    assert_eq!((session.view.joker, session.view.yahtzee_bonus), (None, 0));
    assert_eq!(session.play("yahtzee").view.joker, Some(Joker::ForcedUpper));
    assert_eq!(session.refusal("fullhouse"), "yahtzee-joker-forced");
    assert_eq!(session.play("score 6").view.joker, Some(Joker::ForcedLower));
    assert_eq!(session.refusal("score 1"), "yahtzee-joker-forced");
    session.play("fullhouse,smallstraight,largestraight,3kind,4kind,chance");
    assert_eq!((session.view.joker, session.view.yahtzee_bonus), (Some(Joker::ForcedZero), 100));
    assert_eq!(session.play("score 1,score 2,score 3,score 4,score 5").scores(), [1465]);
    assert_eq!(session.view.cards[0].yahtzee_bonuses, Some(1200));
}

#[test]
fn a_zero_in_the_yahtzee_box_keeps_the_joker_and_loses_the_bonus() {
    let mut session = Session::new("official", 1, "12346 33333 33333");
    assert_eq!(session.play("yahtzee,score 3,largestraight").scores(), [55]);
    let scored = Event::Scored { seat: 0, category: Category::LargeStraight, points: 40, joker: true };
    assert!(session.events.contains(&scored));
}

#[test]
fn a_free_joker_fits_only_once_its_upper_box_is_filled() {
    let mut session = Session::new("free-joker", 1, &"22222".repeat(5));
    assert_eq!(session.play("yahtzee").view.joker, Some(Joker::FreeOrdinary));
    assert_eq!(session.play("largestraight").scores(), [150]);
    assert_eq!(session.play("score 2").view.joker, Some(Joker::Free));
    assert_eq!(session.play("score 5,fullhouse").scores(), [485]);
}

#[test]
fn five_alike_that_are_rolled_again_earn_nothing() {
    let mut session = Session::new("official", 1, "55555 55555 1");
    assert_eq!(session.play("yahtzee,keep 5555,chance").scores(), [71]);
}

#[test]
fn a_yahtzee_that_is_undone_leaves_no_bonus_behind() {
    let before = Session::new("official", 1, "44444 44444");
    assert_eq!(before.clone().play("yahtzee").view.yahtzee_bonus, 100);
    assert_eq!(before.clone().play("4kind,yahtzee").scores(), [70]);
}

#[test]
fn the_yahtzee_bonus_needs_no_joker() {
    let rules =
        Rules::preset("plain").unwrap().with([("yahtzee_bonus", 70), ("yahtzee_points", 60)]).unwrap();
    assert_eq!(Session::with_rules(&rules, 1, "11111 11111").play("yahtzee,fullhouse").scores(), [130]);
}

#[test]
fn one_event_tells_a_whole_roll() {
    let mut session = Session::new("official", 1, "25361 42");
    assert_eq!(
        json!(session.play("1 3").events),
        json!([
            { "type": "turn", "seat": 0, "round": 1, "rounds": 13 },
            { "type": "rolled", "seat": 0, "dice": [2, 5, 3, 6, 1], "positions": [0, 1, 2, 3, 4], "rolls_left": 2 },
            { "type": "kept", "seat": 0, "faces": [1, 2, 3], "count": 3 },
            { "type": "rolled", "seat": 0, "dice": [2, 4, 3, 2, 1], "positions": [1, 3], "rolls_left": 1 },
        ])
    );
    let view = json!(session.view);
    assert_eq!((&view["dice"], &view["rolls_left"]), (&json!([2, 4, 3, 2, 1]), &json!(1)));
    assert_eq!(view["offers"][9], json!({ "box": "smallstraight", "points": 30, "allowed": true }));
}
