use parlour_game::{Game, Setup, Turn};
use parlour_yahtzee::{Rules, Yahtzee};

use crate::Session;

fn retire(session: &mut Session, seat: usize) {
    session.game.retire(seat, &mut session.events);
    session.roll();
}

#[test]
fn seats_take_turns_and_ties_share_the_win() {
    let mut session = Session::new("yatzy", 2, &"12346".repeat(30));
    for (round, category) in (1..).zip(parlour_yahtzee::Categories::ALL.iter()) {
        for seat in 0..2 {
            assert_eq!((session.view.turn, session.view.round), (Some(seat), round));
            assert!(session.game.legal(1 - seat).is_empty());
            session.play(&format!("score {category}"));
        }
    }
    assert_eq!((session.game.turn(), session.game.standing().winners), (Turn::Over, vec![0, 1]));
}

#[test]
fn only_the_seat_on_turn_is_heard_and_not_while_dice_roll() {
    let mut session = Session::new("official", 2, "12346 5");
    let keep = "keep 123".parse().unwrap();
    let refusal = |game: &mut Yahtzee, seat| game.act(seat, &keep, &mut Vec::new()).unwrap_err();
    assert_eq!(refusal(&mut session.game, 1).code(), "not-your-turn");
    assert_eq!(refusal(&mut session.game, 9).code(), "not-your-turn");
    session.play("keep 123");
    assert_eq!(refusal(&mut session.game, 0).code(), "not-your-turn");
    assert!(session.view.rolling && session.view.legal().is_empty());
}

#[test]
fn a_retired_seat_is_skipped_and_cannot_win() {
    let mut session = Session::new("official", 3, &format!("66666 {}", "12346".repeat(4)));
    session.play("yahtzee");
    retire(&mut session, 0);
    assert_eq!(session.play("score 1,score 2").view.turn, Some(1));
    retire(&mut session, 1);
    assert_eq!((session.game.turn(), session.game.standing().winners), (Turn::Over, vec![2]));
    assert_eq!(session.scores(), [50, 1, 2]);
}

#[test]
fn retiring_in_mid_roll_gives_the_next_seat_five_new_dice() {
    let mut session = Session::new("official", 3, "66");
    session.dice = Yahtzee::read_stack("12345").unwrap().into_iter();
    retire(&mut session, 0);
    assert_eq!((session.view.turn, session.view.dice.get()), (Some(1), [1, 2, 3, 4, 5]));
    assert_eq!(session.view.rolls_left, 2);
}

#[test]
fn a_lone_player_who_retires_ends_the_game_without_a_winner() {
    let mut session = Session::new("official", 1, "12345");
    retire(&mut session, 0);
    assert_eq!((session.game.turn(), session.game.standing().winners), (Turn::Over, vec![]));
}

#[test]
fn impossible_setups_are_refused() {
    let start = |rules: &Rules, seats| Yahtzee::new(rules, Setup::new(seats), &mut Vec::new()).unwrap_err();
    assert_eq!(start(&Rules::default(), 7).code(), "seat-count");
    let mut rules = Rules::default();
    rules.upper_threshold = 106;
    assert_eq!(start(&rules, 1).code(), "rule-number");
}
