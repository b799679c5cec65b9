use parlour_blackjack::{Event, Outcome, Rules};
use parlour_game::{Game, Rules as _, Setup};

use crate::Table;

#[track_caller]
fn wins(house: &str, cards: &str, lines: &str) -> i64 {
    Table::round(house, cards, lines).scores()[0]
}

#[test]
fn the_home_games_count_cards_their_own_way() {
    assert_eq!(wins("rank-values", "KS 5H 7D QC", "y n"), 10);
    assert_eq!(wins("rank-values", "9S KH QD", "call"), 10);
    assert_eq!(wins("rank-values", "KS 2H QD", "y"), -10);
    assert_eq!(wins("rank-values", "TS 9H 8D 9C", "y n"), 0);
    assert_eq!(wins("rank-values", "KS 2H 8D AC", "y y"), -10);
    assert_eq!(wins("rank-values opening_cards=2", "KS 2H QD", ""), -10);
    assert_eq!(wins("destiny destiny_percent=0", "AS TH KD 7C", "n"), -10);
    assert_eq!(wins("destiny destiny_percent=0", "TS TH 5D 4C 6S 7H", "y"), 0);
    assert_eq!(wins("simple", "3D TH 7D KS AS", "hit stand"), 10);
    assert_eq!(wins("simple", "AS 7H KS 4H TD", "stand"), 0);
}

#[test]
fn two_aces_and_a_ten_are_twelve() {
    assert_eq!(wins("simple", "AS TH AD 7C TS 8H", "hit hit stand"), 10);
}

#[test]
fn the_dealer_draws_on_when_a_soft_hand_turns_hard() {
    assert_eq!(wins("simple", "TS 5H 9S AS TD 2C", "s"), 10);
}

#[test]
fn the_dealer_follows_the_soft_17_rule() {
    assert_eq!(wins("casino", "TS 6H 8S AH", "s"), 10);
    assert_eq!(wins("casino dealer_soft17=hit", "TS 6H 8S AH 4D", "s"), -10);
}

#[test]
fn a_chasing_dealer_stops_when_level() {
    assert_eq!(wins("tough", "TS TH 9S 7H 3D", "s"), -10);
    assert_eq!(wins("tough", "TS TH 9S 7H 2D", "s"), 0);
    assert_eq!(wins("tough", "TS TH 9S 7H 5D", "s"), 10);
    assert_eq!(wins("tough", "TS 6H 9S AH AD 5C 6C", "s"), 0);
}

#[test]
fn naturals_pay_by_the_rules() {
    assert_eq!(wins("casino", "AS 9H KD 7C", ""), 15);
    assert_eq!(wins("tough", "AS 9H KD 7C", ""), 12);
    assert_eq!(wins("casino blackjack_pays=1:1", "AS 9H KD 7C", ""), 10);
    assert_eq!(wins("casino ties=dealer", "AS KH KD AC", ""), 0);
    assert_eq!(wins("casino ties=dealer", "TS TH 8S 8H", "s"), -10);
    assert_eq!(wins("casino opening_cards=1", "AS 9H KD", "h"), 15);
}

#[test]
fn a_natural_beats_a_three_card_21() {
    assert_eq!(wins("european", "5S TH 6D TC AH", "h"), -10);
    assert_eq!(wins("european", "AS TH KD 5C", ""), 15);
}

#[test]
fn insurance_pays_two_to_one() {
    assert_eq!(wins("casino", "TS AH 9D KC", "y"), 0);
    assert_eq!(wins("casino", "TS AH 9D 7C", "y s"), 5);
    assert_eq!(wins("casino", "AS AH KD KC", "y"), 10);
    assert_eq!(wins("casino", "TS AH 9D KC", "n"), -10);
}

#[test]
fn split_hands_are_played_in_order_and_paid_apart() {
    assert_eq!(wins("casino", "8S 6D 8H TC 3S TS TH 9C", "p d s"), 30);
    assert_eq!(wins("casino", "KS TD QH 9C 5S 9S 9H", "p h s"), -10);
    assert_eq!(wins("casino", "AS 6D AH TC KS KH 2C", "p"), 20);
    assert_eq!(wins("casino", "AS 6D AH TC AD KH 2C", "p"), 0);
    assert_eq!(wins("casino resplit_aces=yes", "AS 6D AH TC AD KH KS KD 2C", "p p"), 30);
}

#[test]
fn a_late_natural_takes_every_bet_whole() {
    assert_eq!(wins("european", "6S TH 5D 9C AH", "d"), -20);
    assert_eq!(wins("european", "8S TH 8D TC TD AH", "p s s"), -20);
    assert_eq!(wins("casino hole_card=hidden", "TS TH 6D AC", "r"), -10);
    assert_eq!(wins("casino", "TS TH 6D 9C", "r"), -5);
}

#[test]
fn with_nothing_to_beat_the_dealer_draws_only_for_a_natural_that_matters() {
    assert_eq!(wins("european", "TS TH 6D KC", "h"), -10);
    assert_eq!(wins("european", "TS AH 6D KC KD", "y h"), 0);
    assert_eq!(wins("european", "AS 9H KD", ""), 15);
    assert_eq!(wins("european surrender=late", "TS TH 6D 2C", "r"), -5);
    assert_eq!(wins("european surrender=late", "TS 9H 6D", "r"), -5);
}

#[test]
fn the_destiny_draw_makes_21() {
    assert_eq!(wins("destiny", "5D 4H 3C 8S 3S TH KD", "y y"), 10);
    assert_eq!(wins("destiny", "5D 4H 3C 8S 3S 7H", "y n n"), -10);
}

#[test]
fn the_deck_does_not_shine_when_no_card_fits() {
    assert_eq!(wins("destiny", "AS 9H AH 9D AD AC 6S TS", "y y y y n"), 10);
    assert_eq!(wins("destiny", "AS 9H AH AC AD 7S TS TH", "y y y n"), 0);
}

#[test]
fn the_destiny_card_must_fit() {
    let mut table = Table::round("destiny", "5D 4H 3C 8S 3S", "y y");
    assert_eq!(table.game.draw().unwrap().total(), 16);
    let refusal = table.game.resolve(&"9H".parse::<Outcome>().unwrap(), &mut Vec::new()).unwrap_err();
    assert_eq!(refusal.code(), "blackjack-destiny-misfit");
}

#[test]
fn only_what_the_rules_and_the_chips_allow_is_offered() {
    let legal = |house, cards, lines| Table::round(house, cards, lines).legal();
    assert_eq!(legal("casino", "8S 6D 8H TC", ""), "hit stand double split surrender");
    assert_eq!(legal("casino bankroll=15", "8S 6D 8H TC", ""), "hit stand surrender");
    assert_eq!(legal("casino bankroll=10", "8S AD 8H 5C", ""), "hit stand surrender");
    assert_eq!(legal("casino split_hands=2", "8S 6D 8H TC 8D", "p"), "hit stand double");
    assert_eq!(legal("casino double_after_split=no", "8S 6D 8H TC 3D", "p"), "hit stand");
    assert_eq!(legal("casino resplit_aces=yes", "AS 6D AH TC AD", "p"), "stand split");
    assert_eq!(legal("european", "AS 6D 8H", ""), "hit stand");
    assert_eq!(legal("casino", "2S 6D 3H TC 4D", "h"), "hit stand");
}

#[test]
fn a_new_shoe_comes_after_the_cut_card_and_before_the_bets() {
    let mut table = Table::new("casino decks=1 penetration=15", Setup::new(1), "TS TH 9S 9H TD TC 9D 9C");
    for (deal, left) in [(0, 48), (1, 52)] {
        ["10", "s"].into_iter().for_each(|line| table.say(0, line).unwrap());
        assert_eq!((table.game.deal(), table.view().shoe.left), (Some(deal), left));
    }
    assert!(table.events.contains(&Event::Shuffled { decks: 1 }));
}

#[test]
fn impossible_mixes_are_refused_and_idle_keys_are_not() {
    let code = |key, value| Rules::default().with([(key, value)]).unwrap_err().code().to_owned();
    assert_eq!(code("min_bet", "600"), "blackjack-bet-limits");
    assert_eq!(code("min_bet", "15"), "rule-step");
    assert!(Rules::default().with([("min_bet", "20"), ("bankroll", "10")]).is_err());
    assert!(Rules::preset("simple").unwrap().with([("insurance", "yes"), ("resplit_aces", "yes")]).is_ok());
}
