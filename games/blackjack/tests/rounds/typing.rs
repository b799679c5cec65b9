use parlour_blackjack::{Action, Blackjack, Outcome};
use parlour_game::{Game, Setup, normalize};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Table;

#[test]
fn a_slip_is_refused_with_its_reason_and_changes_nothing() {
    let mut table = Table::new("casino", Setup::new(1), "TS AH 6D 5C");
    assert_eq!(table.refusal("hit"), "blackjack-bet-expected");
    assert_eq!(table.refusal("15"), "blackjack-bet-range");
    assert_eq!(table.refusal("bet 99999999999"), "blackjack-bet-number");
    table.say(0, "ＢＥＴ　３０\r").unwrap();
    assert_eq!(table.refusal("stand"), "blackjack-answer-expected");
    table.say(0, "Ｎ").unwrap();
    assert_eq!(["", "yy", "10"].map(|line| table.refusal(line)), ["unknown-action"; 3]);
    assert_eq!(table.refusal("bet 10"), "blackjack-play-expected");
    assert_eq!(table.refusal("p"), "blackjack-no-pair");
}

#[test]
fn cards_are_read_as_people_write_them() {
    assert_eq!(Blackjack::read_stack("10d, ｋｓ\n5♥"), Blackjack::read_stack("TD KS 5H"));
    for text in ["1S", "K", "KX", "KSS", "100D"] {
        assert_eq!(Blackjack::read_stack(text).unwrap_err().arg("text"), Some(text));
    }
}

#[test]
fn whatever_is_read_from_random_text_reads_back_from_its_own() {
    let pieces =
        ["bet", "hit", " ", "10", "0", "-", "+", "K", "s", "♠", "ｙ", "\u{0}", "é", "shine", ",", "99999"];
    let view = Table::new("casino", Setup::new(1), "").view();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..5000 {
        let text: String =
            (0..random.random_range(0..5)).map(|_| pieces[random.random_range(0..pieces.len())]).collect();
        if let Ok(parlour_game::Input::Act(action)) = Blackjack::interpret(&view, &normalize(&text)) {
            assert_eq!(action.to_string().parse::<Action>(), Ok(action));
        }
        for outcome in Blackjack::read_stack(&text).into_iter().flatten().chain(text.parse::<Outcome>()) {
            assert_eq!(outcome.to_string().parse(), Ok(outcome));
        }
    }
}
