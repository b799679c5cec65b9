//! Random arrivals, departures, moves, store failures and restarts, held against a separate account of the rules.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use parlour_any::{AnyEvent, AnyView, GameKind};
use parlour_game::{Level, Seat};
use parlour_host::{Input, Intent};
use parlour_protocol::{ClientMessage, Event, Reason};
use parlour_table::{Record, Step, verify};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::world::*;

const NAMES: [&str; 4] = ["ann", "bob", "cat", "dan"];
const CLOCK: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Queued,
    Private,
    Clocked,
}

/// What the rules count for one seat, in milliseconds of time with a working store.
#[derive(Clone, Copy, Default)]
struct Account {
    /// Away, on turn, and with another player there.
    waited_for: u64,
    /// On the present prompt, with another player there.
    kept_waiting: u64,
    on_turn: u64,
    prompt: u32,
}

struct Run {
    world: World,
    kind: Kind,
    random: ChaCha8Rng,
    accounts: BTreeMap<Seat, Account>,
    since_last_move: u64,
    /// The record as far as it has been checked.
    checked: Vec<Step>,
    /// Whether the store may hold something other than what the host believes.
    is_doubtful: bool,
    seen: BTreeSet<String>,
}

impl Run {
    fn new(seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let game = *GameKind::ALL.choose(&mut random).unwrap();
        let kind = *[Kind::Queued, Kind::Private, Kind::Private, Kind::Clocked].choose(&mut random).unwrap();
        let seats = if game == GameKind::Othello {
            "mine open"
        } else {
            ["mine open", "mine open open", "open bot mine"].choose(&mut random).unwrap()
        };
        let mut plan = json!({"hints": true, "rounds": 12});
        if kind == Kind::Clocked {
            plan["clock"] = json!({"seconds": CLOCK, "increment": 0});
        }
        if game == GameKind::Blackjack {
            plan["rules"] = [json!({}), json!({"bankroll": 40}), json!({"betting": false, "penetration": 0})]
                .choose(&mut random)
                .unwrap()
                .clone();
        }
        let mut world =
            if kind == Kind::Queued { World::paired(game) } else { World::private(game.name(), seats, plan) };
        world.bots_are_quick = false;
        let (accounts, checked, seen) = Default::default();
        Self { world, kind, random, accounts, since_last_move: 0, checked, is_doubtful: false, seen }
    }

    fn owner(&self, seat: Seat) -> Option<&str> {
        let player = self.world.table().state().player(seat)?;
        player.bot.is_none().then(|| player.name.as_str())
    }

    fn is_here(&self, seat: Seat) -> bool {
        self.owner(seat).is_some_and(|name| self.world.here.contains_key(name))
    }

    fn take_a_step(&mut self) {
        let name = *NAMES[..if self.kind == Kind::Queued { 2 } else { 4 }].choose(&mut self.random).unwrap();
        let is_here = self.world.here.contains_key(name);
        match self.random.random_range(0..100) {
            0..20 if !is_here => {
                let intent = *[Intent::Sit, Intent::Sit, Intent::Follow].choose(&mut self.random).unwrap();
                self.world.arrive(name, intent, None);
            }
            20..28 if is_here => self.world.go(name),
            28..40 => {
                let millis = *[100, 2000, 20_000, 59_000, 70_000, 400_000].choose(&mut self.random).unwrap();
                self.pass(millis);
            }
            40 if self.world.health == StoreHealth::Works && self.random.random_bool(0.1) => {
                self.pass(IDLE * 1000)
            }
            41..43 => self.break_store(),
            43..55 => self.world.health = StoreHealth::Works,
            55..58 => self.restart(),
            58..68 if is_here => self.request(name),
            68..76 if let Some(bot_move) = self.world.bot_move() => self.world.feed(bot_move),
            _ => self.make_a_move(),
        }
        self.check(None);
    }

    fn break_store(&mut self) {
        self.world.health =
            *[StoreHealth::Refuses, StoreHealth::LosesAnswers].choose(&mut self.random).unwrap();
        self.is_doubtful = true;
        self.world.feed(Input::StoreFailed(parlour_game::Refusal::try_again("store-unavailable")));
    }

    fn make_a_move(&mut self) {
        self.world.contribute();
        let asked = self.world.here.keys().filter_map(|name| {
            Some((name.clone(), self.world.screen(name).update.as_ref()?.prompts.first()?.legal.clone()))
        });
        if let Some((name, legal)) = asked.choose(&mut self.random) {
            let refusal = self.world.try_to_play(&name, legal.choose(&mut self.random).unwrap());
            assert!(refusal.as_deref().is_none_or(|code| code == "store-unavailable"), "{refusal:?}");
        }
    }

    fn request(&mut self, name: &str) {
        let seat = self.random.random_range(0..3);
        let requests = [
            (ClientMessage::StandIn { seat }, 12),
            (ClientMessage::PutOut { seat }, 3),
            (ClientMessage::Leave { seat }, 2),
            (ClientMessage::Remove { seat }, 1),
            (ClientMessage::Hint { seat }, 1),
            (ClientMessage::AddBot { level: Level::MAX }, 1),
            (ClientMessage::Start, 1),
            (ClientMessage::Rematch, 1),
        ];
        let request = requests.choose_weighted(&mut self.random, |(_, weight)| *weight).unwrap().0.clone();
        self.world.ask(name, request.clone());
        self.check(Some((name, &request)));
    }

    fn pass(&mut self, millis: u64) {
        let end = self.world.now + Duration::from_millis(millis);
        for _ in 0..1000 {
            let (before, began) = (self.waiting(), self.world.now);
            let had_deadline = self.world.step_towards(end);
            self.count(&before, self.world.now.since(began).as_millis() as u64);
            self.check(None);
            if !had_deadline {
                return;
            }
        }
        panic!("deadlines come without end");
    }

    /// The people's seats that are on turn, each with whether it is here and whether another player is.
    fn waiting(&self) -> Vec<(Seat, bool, bool)> {
        let Some(state) = self.world.host.table().map(|table| table.state()) else { return Vec::new() };
        let has_company =
            |seat| state.seats().any(|other| other != seat && state.is_present(other) && self.is_here(other));
        let people = state.on_turn().into_iter().filter(|&seat| state.bot_level(seat).is_none());
        people.map(|seat| (seat, self.is_here(seat), has_company(seat))).collect()
    }

    fn count(&mut self, waiting: &[(Seat, bool, bool)], millis: u64) {
        self.since_last_move += millis;
        for &(seat, is_here, has_company) in
            waiting.iter().filter(|_| self.world.health == StoreHealth::Works)
        {
            let account = self.accounts.entry(seat).or_default();
            account.on_turn += millis;
            account.kept_waiting += if has_company { millis } else { 0 };
            account.waited_for += if has_company && !is_here { millis } else { 0 };
        }
    }

    /// Compares a restored host with the living one from which everyone has gone.
    fn restart(&mut self) {
        self.world.health = StoreHealth::Works;
        if std::mem::take(&mut self.is_doubtful) {
            self.pass(1000);
        }
        let mut living = self.world.clone();
        living.here.clone().keys().for_each(|name| living.go(name));
        living.feed(Input::TimePassed);
        if living.host.is_closed() {
            return;
        }
        let sleeps = self.world.host.may_sleep() && self.random.random();
        if sleeps {
            self.world.sleep(0)
        } else {
            self.world.restart(0)
        }
        let restored = &self.world.host;
        assert_eq!(
            restored.table().map(|table| table.record()),
            living.host.table().map(|table| table.record())
        );
        if !restored.seating().has_kept_game() {
            assert_eq!(restored.seating(), living.host.seating());
        }
        if !restored.is_over() {
            assert_eq!(timers(&restored.whole_journal()), timers(&living.host.whole_journal()));
        }
        self.seen.insert(format!("restored after sleep: {sleeps}"));
    }

    fn check(&mut self, request: Option<(&str, &ClientMessage)>) {
        let Some(table) = self.world.host.table() else { return };
        let steps = table.record().steps.clone();
        assert!(steps.starts_with(&self.checked), "a stored step was lost");
        for step in &steps[self.checked.len()..] {
            self.check_step(step, request);
        }
        self.checked = steps;
        for seat in self.world.table().state().seats() {
            let (prompt, is_here) = (self.world.table().prompt_number(seat), self.is_here(seat));
            let account = self.accounts.entry(seat).or_default();
            account.waited_for *= u64::from(!is_here);
            account.kept_waiting *= u64::from(std::mem::replace(&mut account.prompt, prompt) == prompt);
        }
        self.check_chips();
    }

    /// A seat is put out, stood in for or sat out only as the rules say.
    fn check_step(&mut self, step: &Step, request: Option<(&str, &ClientMessage)>) {
        let account = |seat| self.accounts.get(&seat).copied().unwrap_or_default();
        let is_overdue = |seat| account(seat).waited_for >= GRACE * 1000;
        let has_rounds = self.world.record().header.game().has_rounds();
        let (asker, request) = request.unzip();
        let (what, is_allowed) = match (step, request, self.kind) {
            (Step::Act { .. }, ..) => {
                self.since_last_move = 0;
                return;
            }
            (&Step::Leave { seat, .. }, ..) if self.owner(seat).is_none() => ("bot leaves", true),
            (&Step::Leave { seat, reason: Reason::Resigned }, Some(ClientMessage::Leave { .. }), _) => {
                ("resigned", self.owner(seat) == asker)
            }
            (Step::Leave { .. }, Some(ClientMessage::Remove { .. }), kind) => {
                ("removed", kind != Kind::Queued)
            }
            (&Step::Leave { seat, .. }, Some(ClientMessage::PutOut { .. }), Kind::Private) => {
                ("put out", is_overdue(seat) && !has_rounds)
            }
            (&Step::Leave { seat, reason: Reason::Abandoned }, None, Kind::Queued) => {
                ("forfeit", is_overdue(seat))
            }
            (&Step::Leave { seat, reason: Reason::Timeout }, None, Kind::Queued) => {
                ("slow", account(seat).kept_waiting >= TURN * 1000)
            }
            (&Step::Leave { seat, reason: Reason::Timeout }, None, Kind::Clocked) => {
                ("flag", account(seat).on_turn >= CLOCK * 1000)
            }
            (&Step::StandIn { seat, .. }, Some(ClientMessage::StandIn { .. }), Kind::Private) => {
                ("stand-in", is_overdue(seat) && !has_rounds)
            }
            (&Step::SitOut { seat }, None, Kind::Private) => ("sit out", is_overdue(seat) && has_rounds),
            (Step::Abandon, _, Kind::Queued) if self.world.store.game.is_none() => {
                let has_started = !self.accounts.is_empty();
                let is_unplayed = (0..2).any(|seat| account(seat).prompt == 0)
                    && self.world.record().header.game() == GameKind::Othello;
                ("void", !has_started || (is_unplayed && (0..2).any(is_overdue)))
            }
            (Step::Abandon, ..) => ("idle", self.since_last_move >= IDLE * 1000),
            (Step::Leave { .. } | Step::StandIn { .. } | Step::SitOut { .. }, ..) => {
                ("against the rules", false)
            }
            (Step::Return { .. }, ..) => ("return", true),
            _ => return,
        };
        assert!(is_allowed, "{what}: {step:?} at a {:?} table after {request:?}", self.kind);
        self.seen.insert(what.to_owned());
    }

    /// Each person has one seat, and its chips are the bankroll plus what its rounds have paid.
    fn check_chips(&self) {
        let AnyView::Blackjack(view) = self.world.table().state().game().view(None) else { return };
        let people: Vec<_> = (0..view.seats.len()).filter_map(|seat| self.owner(seat)).collect();
        assert_eq!(people.len(), BTreeSet::from_iter(&people).len());
        let bankroll: i64 =
            self.world.record().header.rules.values()["bankroll"].to_string().parse().unwrap();
        for player in &view.seats {
            let is_settled = view.last_round.as_ref().is_some_and(|last| last.round == view.round);
            let on_hands: u32 = if player.hands.is_empty() {
                player.bet
            } else {
                player.hands.iter().map(|hand| hand.bet).sum()
            };
            let staked = if is_settled { 0 } else { on_hands + player.insurance };
            assert_eq!(player.chips + i64::from(staked), bankroll + player.score);
        }
    }

    /// What the settlements told each seat adds up to its score, and the record reads back and verifies.
    fn check_end(&self) {
        let Some(table) = self.world.host.table() else { return };
        verify(&Record::from_json(&table.record().to_json()).unwrap()).unwrap();
        let AnyView::Blackjack(view) = table.state().game().view(None) else { return };
        let mut won = vec![0; view.seats.len()];
        for event in table.events_since(None).unwrap() {
            let Event::Game(event @ AnyEvent::Blackjack(_)) = event else { continue };
            let event = json!(event);
            let gains = event["paid"] == true || event["result"] == "win" || event["result"] == "natural";
            if event["type"] == "settled" || event["type"] == "insurance-settled" {
                won[event["seat"].as_u64().unwrap() as usize] +=
                    event["amount"].as_i64().unwrap() * if gains { 1 } else { -1 };
            }
        }
        assert_eq!(won, view.seats.iter().map(|player| player.score).collect::<Vec<_>>());
    }
}

/// A journal entry without the pause for reconnections, which only a restored host has.
fn timers(entry: &str) -> Value {
    let mut entry: Value = serde_json::from_str(entry).unwrap();
    entry["steps"].take();
    entry["timers"].as_object_mut().unwrap().remove("paused_at");
    entry
}

#[test]
fn whatever_happens_the_rules_hold_and_the_store_restores_the_same_host() {
    let mut seen = BTreeSet::new();
    for seed in seeds(100) {
        println!("seed {seed}");
        let mut run = Run::new(seed);
        for _ in 0..300 {
            if !run.world.host.is_closed() {
                run.take_a_step();
            }
        }
        run.check_end();
        seen.append(&mut run.seen);
    }
    let expected = "bot leaves, flag, forfeit, idle, put out, removed, resigned, restored after sleep: false, \
                    restored after sleep: true, return, sit out, slow, stand-in, void";
    assert_eq!(Vec::from_iter(seen).join(", "), expected, "each case should come up");
}
