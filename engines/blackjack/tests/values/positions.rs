use parlour_blackjack::Action;
use parlour_blackjack_engine::{HandKind, Offer, Position, Ramp};
use parlour_game::{Advice, Refusal};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{assert_near, engine};

/// `cards` is the hand, the up card and the removed cards, with spaces; then `split` or an offer.
fn advise(house: &str, cards: &str) -> Result<Advice<Action>, Refusal> {
    let words: Vec<_> = cards.split(' ').chain(["", ""]).collect();
    let mut position = Position::read(words[0], words[1], words[2])?;
    (position.offer, position.after_split) = (words[3].parse().ok(), words[3] == "split");
    engine(house).advise_position(&position)
}

fn actions(house: &str, cards: &str) -> (Vec<Action>, bool) {
    let advice = advise(house, cards).unwrap();
    (advice.options.iter().map(|option| option.action).collect(), advice.exact)
}

#[test]
fn impossible_positions_are_refused_with_their_cause() {
    for (house, cards, code) in [
        ("simple", "AA A AA", "too-many-cards"),
        ("simple", "KK K KK", "too-many-cards"),
        ("simple", "TTx 5", "unknown-rank"),
        ("rank-values", "T T TTT", "too-many-cards"),
        ("casino", "T 5", "hand-too-short"),
        ("casino", "TT5 5", "hand-bust"),
        ("casino", "T6 55", "one-up-card"),
        ("simple", "83 6 - split", "never-split"),
        ("simple", "T6 A - insurance", "never-insured"),
        ("casino", "T6 9 - insurance", "insurance-not-due"),
        ("casino", "T33 9 - destiny", "never-shines"),
        ("destiny", "T6 9 - destiny", "destiny-not-due"),
        ("destiny", "T33 5 555 destiny", "destiny-card-gone"),
        ("casino decks=1", "23 A AAA222333444455556666777788889999", "certain-natural"),
    ] {
        assert_eq!(advise(house, cards).unwrap_err().code(), format!("blackjack-{code}"), "{cards}");
    }
    assert!(advise("simple", "TT T TTTTTK").is_ok());
}

#[test]
fn cards_are_read_as_people_write_them() {
    assert_eq!(Position::read("10s, ６♥", "ａ", "-"), Position::read("T6", "A", ""));
}

#[test]
fn estimates_say_so() {
    use Action::{Double, Hit, Split, Stand};
    assert_eq!(actions("casino", "83 6 - split"), (vec![Double, Hit, Stand], false));
    assert_eq!(actions("casino resplit_aces=yes", "AA 6 - split"), (vec![Split, Stand], false));
    assert_eq!(actions("casino", "AK 6"), (vec![Stand], true));
    assert_eq!((actions("tough", "88 6").1, actions("tough", "97 6").1), (false, true));
    assert!(!actions("simple", "23 4 AAAA22233344455556666777788889999TTTTTTTTTTTTTTT").1);
    assert_eq!((engine("tough").solution().exact, engine("destiny").solution().exact), (false, true));
}

#[test]
fn insurance_is_worth_its_odds() {
    let advice = advise("casino decks=1", "99 A 2345 insurance").unwrap();
    let gain = advice.value_of(&Action::Yes).unwrap() - advice.value_of(&Action::No).unwrap();
    assert_near(gain, 16.0 / 45.0 - 0.5 * 29.0 / 45.0, "insurance");
    assert_near(
        advise("casino", "AK A - insurance").unwrap().value_of(&Action::Yes).unwrap(),
        1.0,
        "even money",
    );
}

#[test]
fn bust_chances_allow_for_the_peek() {
    let chances =
        |house, up| engine(house).position_bust_chances(&Position::read("T6", up, "").unwrap()).unwrap();
    assert_near(chances("casino decks=1", "5").player, 30.0 / 49.0, "no peek");
    assert_near(
        chances("casino decks=1", "A").player,
        (30.0 - 15.0 / 34.0) / 48.0,
        "the hole card is no ten",
    );
    let stand = advise("casino decks=1", "T6 A").unwrap().value_of(&Action::Stand).unwrap();
    assert_near(
        2.0 * chances("casino decks=1", "A").dealer - 1.0,
        stand,
        "16 wins only by the dealer's bust",
    );
}

#[test]
fn the_casino_chart_is_the_well_known_one() {
    let engine = engine("casino");
    let chart = &engine.solution().chart;
    let letters = |hand| {
        let entry = |up: &u8| chart.entry(hand, *up).unwrap().preferences().next().unwrap();
        chart
            .ups
            .iter()
            .map(|up| b"HSDPR"[Action::PLAYS.iter().position(|&play| play == entry(up)).unwrap()] as char)
            .collect::<String>()
    };
    for (hand, wanted) in [
        (HandKind::Hard(9), "HDDDDHHHHH"),
        (HandKind::Hard(11), "DDDDDDDDDH"),
        (HandKind::Hard(12), "HHSSSHHHHH"),
        (HandKind::Hard(15), "SSSSSHHHRH"),
        (HandKind::Hard(16), "SSSSSHHRRR"),
        (HandKind::Soft(15), "HHDDDHHHHH"),
        (HandKind::Soft(18), "SDDDDSSHHH"),
        (HandKind::Pair(4), "HHHPPHHHHH"),
        (HandKind::Pair(9), "PPPPPSPPSS"),
        (HandKind::Pair(1), "PPPPPPPPPP"),
    ] {
        assert_eq!(letters(hand), wanted, "{hand:?}");
    }
}

#[test]
fn a_change_of_rules_leaves_no_stale_answer() {
    let first_choice =
        |house| engine(house).solution().chart.entry(HandKind::Hard(11), 1).unwrap().preferences().next();
    let choices = ["casino", "casino dealer_soft17=hit", "casino"].map(first_choice);
    assert_eq!(choices, [Action::Hit, Action::Double, Action::Hit].map(Some));
}

#[test]
fn any_position_gets_finite_values_or_a_refusal() {
    let houses = [
        "casino",
        "tough",
        "european",
        "destiny",
        "rank-values",
        "casino destiny_percent=100",
        "casino card_values=rank",
    ];
    let engines = houses.map(|house| engine(&format!("{house} decks=1")));
    let random = &mut ChaCha8Rng::seed_from_u64(5);
    let mut answered = 0;
    for _ in 0..3000 {
        let mut deck: Vec<char> = "A23456789TJQK".repeat(4).chars().collect();
        deck.sort_by_cached_key(|_| random.random::<u32>());
        let junk: Vec<char> = "10x,- é♠ＡsA".chars().collect();
        deck[random.random_range(0..52)] =
            if random.random_bool(0.1) { junk[random.random_range(0..junk.len())] } else { 'A' };
        let (held, kept) = (random.random_range(1..5), [0, 1, 2, 4, 9, 30][random.random_range(0..6)]);
        let [up, hand, removed] =
            [&deck[..1], &deck[1..=held], &deck[held + 1..52 - kept]].map(String::from_iter);
        assert!(hand.parse::<Ramp>().map_or(true, |ramp| ramp.units(i32::MAX) >= 1));
        let Ok(mut position) = Position::read(&hand, &up, &removed) else { continue };
        position.offer =
            [None, None, Some(Offer::Insurance), Some(Offer::Destiny)][random.random_range(0..4)];
        position.after_split = random.random_bool(0.2);
        if let Ok(advice) = engines[random.random_range(0..engines.len())].advise_position(&position) {
            assert!(advice.options.iter().all(|option| option.value.abs() <= 8.0), "{position:?} {advice:?}");
            answered += 1;
        }
    }
    assert!(answered > 200);
}
