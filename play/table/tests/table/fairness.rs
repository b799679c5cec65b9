use parlour_protocol::{Event, TableEvent};
use parlour_table::{Record, Step, fair, verify};

use crate::*;

const FAIR: Dealer = Dealer::Fair { secret: Bytes32([9; 32]) };

fn fair_record(kind: GameKind, preset: &str) -> Record {
    finished(header(kind, preset, 2), FAIR, 5).record().clone()
}

fn nth(record: &Record, number: usize, is_wanted: fn(&Step) -> bool) -> usize {
    (0..record.steps.len()).filter(|&index| is_wanted(&record.steps[index])).nth(number).unwrap()
}

/// The vectors of `docs/programmers/deals.md`.
#[test]
fn the_procedure_gives_the_documented_values() {
    let secret = Bytes32([0x11; 32]);
    let key = fair::deal_key(&secret, &[Bytes32([0x22; 32]), Bytes32([0x33; 32])]);
    assert_eq!(
        fair::commitment(&secret).to_string(),
        "02d449a31fbb267c8f352e9968a79e3e5fc95c1bbeaa502fd6454ebde5a4bedc"
    );
    assert_eq!(key.to_string(), "81b9e5753efc85f38c3c5021c45683e0ab7defb38f1d65b7633fcf6cbba12a9c");
    assert_eq!([0, 1, 2, 3, 4].map(|index| fair::ticket(&key, index, 6)), [1, 5, 4, 3, 0]);
    assert_eq!([0, 1, 2, 3].map(|index| fair::ticket(&key, index, 52 - index)), [39, 47, 48, 10]);
}

#[test]
fn every_order_of_a_shuffle_is_equally_likely() {
    let mut counts = std::collections::BTreeMap::new();
    for seed in 0..12_000 {
        let (key, mut deck) = (Dealer::key_from_seed(seed), vec![0, 1, 2, 3]);
        let order = [0, 1, 2, 3].map(|index| deck.remove(fair::ticket(&key, index, 4 - index) as usize));
        *counts.entry(order).or_insert(0.0) += 1.0;
    }
    let chi_square: f64 = counts.values().map(|count: &f64| (count - 500.0).powi(2) / 500.0).sum();
    assert_eq!(counts.len(), 24, "the unshuffled order is one of them");
    assert!(chi_square < 49.7, "{chi_square} is beyond the 99.9th percentile");
}

#[test]
fn a_deal_waits_for_each_person_but_not_for_ever() {
    let mut table = Table::open(header(GameKind::Yahtzee, "official", 2), FAIR, at(0)).unwrap();
    let commitment = table.update(&[0], Vec::new(), at(0)).contribute_to.unwrap();
    table.contribute(0, commitment, Bytes32([1; 32]), at(10)).unwrap();
    table.contribute(0, commitment, Bytes32([2; 32]), at(10)).unwrap();
    assert!(table.state().on_turn().is_empty());
    table.tick(table.deadline().unwrap()).unwrap();
    assert_eq!((table.state().on_turn(), table.deadline()), (vec![0], None));
    assert!(
        table.take_events().contains(&Event::Table(TableEvent::DealBegun { commitment, seats: vec![0] }))
    );
}

#[test]
fn a_players_randomness_changes_the_dice() {
    let dice = |seed| {
        let mut table = Table::open(header(GameKind::Yahtzee, "official", 1), FAIR, at(0)).unwrap();
        let commitment = table.update(&[0], Vec::new(), at(0)).contribute_to.unwrap();
        table.contribute(0, commitment, Bytes32([seed; 32]), at(0)).unwrap();
        table.state().game().view(None)
    };
    assert_ne!(dice(1), dice(2));
}

#[test]
fn a_secret_is_revealed_only_when_its_shoe_is_done() {
    let small_bets =
        Header { standing_order: Some("bet 10".into()), ..header(GameKind::Blackjack, "casino", 1) };
    let mut table = Table::open(small_bets, FAIR, at(0)).unwrap();
    play_randomly(&mut table, 1, 12);
    assert!(!table.record().steps.iter().any(|step| matches!(step, Step::Reveal { .. })));
    let found = verify(table.record()).unwrap();
    assert!(found.proven_draws == 0 && found.unproven_draws > 4 && !found.finished);
    play_randomly(&mut table, 2, 70);
    let found = verify(table.record()).unwrap();
    assert!(found.deals == 1 && found.proven_draws >= 234 && found.unproven_draws > 0, "{found:?}");
}

#[test]
fn every_draw_of_a_finished_game_is_proven() {
    for (kind, preset, deals) in [
        (GameKind::Yahtzee, "yatzy", 1),
        (GameKind::Blackjack, "casino", 1),
        (GameKind::Blackjack, "destiny", 3),
    ] {
        let found = verify(&fair_record(kind, preset)).unwrap();
        assert_eq!((found.deals, found.unproven_draws, found.finished), (deals, 0, true), "{preset}");
        assert!(found.proven_draws > 12);
    }
}

#[test]
fn a_resumed_table_deals_as_it_would_have() {
    let mut table = Table::open(header(GameKind::Blackjack, "simple", 2), FAIR, at(0)).unwrap();
    play_randomly(&mut table, 1, 3);
    let mut resumed = Table::resume(table.record().clone(), FAIR, at(0)).unwrap();
    [&mut table, &mut resumed].into_iter().for_each(|each| play_randomly(each, 2, 20));
    assert_eq!(resumed.record(), table.record());
}

#[test]
fn the_first_altered_die_is_named() {
    let mut record = fair_record(GameKind::Yahtzee, "official");
    for number in [6, 20] {
        let index = nth(&record, number, |step| matches!(step, Step::Chance { .. }));
        let Step::Chance { outcome } = &mut record.steps[index] else { unreachable!() };
        *outcome = if outcome == "1" { "2" } else { "1" }.into();
    }
    let refusal = verify(&record).unwrap_err();
    assert_eq!((refusal.code(), refusal.arg("number")), ("draw-altered", Some("7")));
}

#[test]
fn other_tampering_is_named() {
    let honest = fair_record(GameKind::Yahtzee, "official");
    let reveal = nth(&honest, 0, |step| matches!(step, Step::Reveal { .. }));
    let contribution = nth(&honest, 0, |step| matches!(step, Step::Contribute { .. }));
    let deal = nth(&honest, 0, |step| matches!(step, Step::Deal));
    let fault = |tamper: &dyn Fn(&mut Record)| {
        let mut record = honest.clone();
        tamper(&mut record);
        verify(&record).unwrap_err().code().to_owned()
    };
    assert_eq!(
        fault(&|record| record.steps[reveal] = Step::Reveal { secret: Bytes32([0; 32]) }),
        "secret-altered"
    );
    assert_eq!(fault(&|record| drop(record.steps.remove(reveal))), "secret-withheld");
    assert_eq!(fault(&|record| drop(record.steps.remove(contribution))), "draw-altered");
    assert_eq!(fault(&|record| drop(record.steps.remove(deal))), "draw-outside-deal");
    assert_eq!(fault(&|record| record.steps[deal + 6..].rotate_right(1)), "deal-cut-short");
    assert_eq!(fault(&|record| record.result.as_mut().unwrap().scores[0] += 1), "result-altered");
}
