//! Random slow games of Othello, with offers, chat, store failures, sleeps and restarts.

use std::collections::BTreeSet;

use parlour_game::{Level, Refusal, Seat};
use parlour_host::{Input, Intent};
use parlour_protocol::{ClientMessage, Offer, OfferKind, Reason, Words};
use parlour_table::{Record, Step, verify};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::world::*;

const NAMES: [&str; 2] = ["ann", "bob"];

struct Run {
    world: World,
    random: ChaCha8Rng,
    /// The record as far as it has been checked.
    checked: Vec<Step>,
    /// In seconds. A takeback is a move too.
    since_last_move: u64,
    seen: BTreeSet<&'static str>,
}

/// A request, with the offer that its sender was shown.
struct Asked {
    seat: Seat,
    request: ClientMessage,
    shown: Option<Offer>,
}

impl Asked {
    fn agrees_to(&self, kind: OfferKind) -> bool {
        let is_yes = self.request == ClientMessage::Answer { kind, accept: true }
            || (kind == OfferKind::Draw && self.request == ClientMessage::Offer { kind });
        is_yes && self.shown == Some(Offer { seat: 1 - self.seat, kind })
    }
}

impl Run {
    fn new(seed: u64) -> Self {
        let mut world = World::private("othello", "mine open", json!({"days": 1})).with(&["bob"]);
        world.bots_are_quick = false;
        let (checked, since_last_move, seen) = Default::default();
        Self { world, random: ChaCha8Rng::seed_from_u64(seed), checked, since_last_move, seen }
    }

    fn take_a_step(&mut self) {
        let seat = self.random.random_range(0..2);
        let name = NAMES[seat];
        let is_here = self.world.here.contains_key(name);
        match self.random.random_range(0..100) {
            0..10 => {
                let seconds = *[1, 3600, DAY - 1, DAY].choose(&mut self.random).unwrap();
                self.world.wait(seconds);
                self.since_last_move += seconds;
            }
            10..15 => self.restart(),
            15..25 if let Some(bot_move) = self.world.bot_move() => self.world.feed(bot_move),
            _ if !is_here => assert_eq!(self.world.arrive(name, Intent::Sit, None), None),
            25..35 => self.world.go(name),
            _ => self.request(seat),
        }
        self.check(None);
    }

    fn request(&mut self, seat: Seat) {
        let (name, random) = (NAMES[seat], &mut self.random);
        let kind = *[OfferKind::Draw, OfferKind::Takeback, OfferKind::Takeback].choose(random).unwrap();
        let accept = random.random_bool(if kind == OfferKind::Draw { 0.1 } else { 0.8 });
        let mut requests = vec![
            (ClientMessage::Offer { kind }, 12),
            (ClientMessage::Answer { kind, accept }, 24),
            (ClientMessage::Say { words: Words::Text("hello".into()) }, 4),
            (ClientMessage::StandIn { seat: 1 - seat }, 8),
            (ClientMessage::PutOut { seat: 1 - seat }, 1),
            (ClientMessage::AddBot { level: Level::MAX }, 1),
        ];
        requests.extend(self.world.update(name).prompts.first().map(|prompt| {
            let action = prompt.legal.choose(random).unwrap().clone();
            (ClientMessage::Act { seat, prompt: prompt.number, action }, 40)
        }));
        let request = requests.choose_weighted(random, |(_, weight)| *weight).unwrap().0.clone();
        let asked = Asked { seat, request: request.clone(), shown: self.world.info(name).offer };
        if self.random.random_bool(0.05) {
            return self.request_in_vain(name, request);
        }
        let refusal = self.world.ask(name, request);
        assert!(refusal.is_none() || !matches!(asked.request, ClientMessage::Act { .. }), "{refusal:?}");
        self.check(Some(&asked));
    }

    /// What the store could not keep has not happened, whether or not it was written.
    fn request_in_vain(&mut self, name: &str, request: ClientMessage) {
        self.world.health =
            *[StoreHealth::Refuses, StoreHealth::LosesAnswers].choose(&mut self.random).unwrap();
        if self.random.random() {
            self.world.feed(Input::StoreFailed(Refusal::try_again("store-unavailable")));
        }
        self.world.ask(name, request);
        self.world.health = StoreHealth::Works;
        self.world.wait(10);
        self.since_last_move += 10;
        assert_eq!(self.world.record().steps, self.checked);
        self.seen.insert("outage");
    }

    fn restart(&mut self) {
        self.world.here.clone().keys().for_each(|name| self.world.go(name));
        let (record, seating) = (self.world.record().clone(), self.world.host.seating().clone());
        if self.world.host.may_sleep() && self.random.random() {
            self.world.sleep(0);
            self.seen.insert("sleep");
        } else {
            self.world.restart(0);
        }
        assert_eq!((self.world.record(), self.world.host.seating()), (&record, &seating));
    }

    fn check(&mut self, asked: Option<&Asked>) {
        let steps = self.world.record().steps.clone();
        let agrees_to = |kind| asked.is_some_and(|asked| asked.agrees_to(kind));
        let checked = std::mem::replace(&mut self.checked, steps.clone());
        let Some(new) = steps.strip_prefix(&checked[..]) else {
            assert!(agrees_to(OfferKind::Takeback), "a step was lost");
            assert_eq!(self.world.table().state().on_turn(), [1 - asked.unwrap().seat]);
            self.since_last_move = 0;
            self.seen.insert("takeback");
            return;
        };
        for step in new {
            let is_overdue = self.since_last_move >= DAY;
            let (what, is_allowed) = match (step, asked.map(|asked| &asked.request)) {
                (Step::Act { .. }, _) => ("move", true),
                (Step::Return { .. }, _) => ("return", true),
                (Step::Mark { .. }, _) => continue,
                (Step::StatedResult(_), _) => ("draw", agrees_to(OfferKind::Draw)),
                (Step::StandIn { .. }, Some(ClientMessage::StandIn { .. })) => ("stand-in", is_overdue),
                (Step::Leave { reason: Reason::Abandoned, .. }, Some(ClientMessage::PutOut { .. })) => {
                    ("put out", is_overdue)
                }
                _ => ("by itself", false),
            };
            assert!(is_allowed, "{what}: {step:?}, {} s after a move", self.since_last_move);
            self.since_last_move *= u64::from(what != "move");
            self.seen.insert(what);
        }
    }
}

#[test]
fn a_slow_game_changes_only_as_its_players_choose_and_is_stored_as_it_is() {
    let mut seen = BTreeSet::new();
    for seed in seeds(40) {
        println!("seed {seed}");
        let mut run = Run::new(seed);
        for _ in 0..300 {
            if run.world.outcome().is_none() {
                run.take_a_step();
            }
        }
        verify(&Record::from_json(&run.world.record().to_json()).unwrap()).unwrap();
        seen.append(&mut run.seen);
    }
    let expected = "draw, move, outage, put out, return, sleep, stand-in, takeback";
    assert_eq!(Vec::from_iter(seen).join(", "), expected, "each case should come up");
}
