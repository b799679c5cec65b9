use std::collections::VecDeque;

use parlour_blackjack::{Action, Blackjack, Outcome, Phase, Rules};
use parlour_game::{Engine, Game, Rules as _, Setup};

use super::bots::true_count_of;
use super::shoe::Deal;
use super::*;
use crate::Chart;
use crate::counting::INSURANCE_COUNT;

#[derive(Debug, PartialEq)]
enum Dealt {
    Card(u8),
    Shine,
}

/// A shoe that notes what it deals.
struct Noted(Shoe, VecDeque<Dealt>);

impl Deal for Noted {
    fn start_round(&mut self) {
        self.0.start_round();
    }

    fn draw(&mut self) -> u8 {
        let card = self.0.draw();
        self.1.push_back(Dealt::Card(card));
        card
    }

    fn ahead<const N: usize>(&self) -> Option<[u8; N]> {
        self.0.ahead()
    }

    fn skip(&mut self, cards: usize) {
        (0..cards).for_each(|_| _ = self.draw());
    }

    fn take_destiny(&mut self, value: u8, percent: u8) -> bool {
        let taken = self.0.take_destiny(value, percent);
        self.1.extend([Dealt::Shine, Dealt::Card(value)].into_iter().filter(|_| taken));
        taken
    }

    fn true_count(&mut self, hole: u8) -> i32 {
        self.0.true_count(hole)
    }
}

/// Plays a round of the real game by the chart, on exactly these cards.
fn play_for_real(game: &mut Blackjack, dealt: &mut VecDeque<Dealt>, chart: &Chart) {
    let (rules, events) = (game.rules().clone(), &mut Vec::new());
    while !game.is_resting(0) {
        if let Some(draw) = game.draw() {
            let next = dealt.pop_front_if(|next| draw.stackable || *next == Dealt::Shine);
            let matches = |outcome: &Outcome| match outcome {
                Outcome::Card(card) => next == Some(Dealt::Card(rules.value(card.rank))),
                roll => (*roll == Outcome::Shine) == next.is_some(),
            };
            let outcome =
                draw.odds.iter().map(|odds| odds.0).find(matches).expect("the real shoe holds it too");
            game.resolve(&outcome, events).unwrap();
            continue;
        }
        let view = game.view(Some(0));
        let action = match view.active {
            Some(active) if view.phase == Phase::Play => {
                chart.play(&view.hands[active.hand], view.dealer[0], &game.legal(0), &rules)
            }
            _ if view.phase == Phase::Destiny || true_count_of(&view) >= INSURANCE_COUNT => Action::Yes,
            _ => Action::No,
        };
        game.act(0, &action, events).unwrap();
    }
    assert!(dealt.is_empty(), "the real game left {dealt:?}");
    game.act(0, &Action::Yes, events).unwrap();
}

#[test]
fn the_simulator_pays_and_counts_as_the_real_game_does_on_the_same_cards() {
    let mixes: [&[(&str, &str)]; 5] = [
        &[("decks", "1"), ("penetration", "90"), ("resplit_aces", "yes"), ("auto_stand", "no")],
        &[("decks", "1"), ("hole_card", "none"), ("ties", "dealer"), ("split_hands", "3")],
        &[("hole_card", "hidden"), ("destiny_percent", "60"), ("double_after_split", "no")],
        &[("opening_cards", "1"), ("dealer", "chase"), ("destiny_percent", "20")],
        &[("card_values", "rank"), ("double", "10-11")],
    ];
    let presets = Rules::PRESETS.iter().map(|preset| preset.changes);
    for changes in presets.chain(mixes) {
        let rules = Rules::default().with(changes.iter().copied().chain([("betting", "no")])).unwrap();
        let chart = BlackjackEngine::new(&rules).solution().chart.clone();
        let plan = Plan::new(&rules, &chart);
        let mut shoe = Noted(Shoe::new(&rules, Simulation::new(0, 1).random(0)), VecDeque::new());
        let mut game = Blackjack::new(&rules, Setup::new(1), &mut Vec::new()).unwrap();
        let mut won = 0;
        for round in 0..3000 {
            shoe.start_round();
            assert_eq!(shoe.true_count(0), true_count_of(&game.view(None)), "{changes:?}, round {round}");
            won += i64::from(plan.round(&mut shoe, true));
            play_for_real(&mut game, &mut shoe.1, &chart);
            assert_eq!(game.standing().scores, [won], "{changes:?}, round {round}");
        }
    }
}

#[test]
fn every_card_is_as_likely_in_every_place() {
    let rules = Rules::preset("rank-values").unwrap();
    let mut counts = [[0.0_f64; 14]; 52];
    for block in 0..13_000 {
        let mut shoe = Shoe::new(&rules, Simulation::new(0, 2).random(block));
        counts.iter_mut().for_each(|place| place[usize::from(shoe.draw())] += 1.0);
    }
    let chi_square: f64 =
        counts.iter().flat_map(|place| &place[1..]).map(|count| (count - 1000.0).powi(2) / 1000.0).sum();
    // Its mean is 624, and its standard deviation 36.
    assert!((480.0..770.0).contains(&chi_square), "{chi_square}");
}
