//! What every game must do under every preset, checked on seeded random playouts.

use std::collections::BTreeSet;

use parlour_any::{AnyEvent, AnyGame, AnyRules, AnyView, GameKind};
use parlour_game::{Input, Seat, Setup, Turn};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

const PLAYOUTS: u64 = 4;
const LONGEST_GAME: usize = 5000;
const NEVER_LEGAL: &[&str] = &["", "zz", "a9", "bet 7", "bet -10", "keep 7", "score luck", "\u{0}", "要牌"];

enum Move {
    Act(Seat, String),
    Chance(String),
}

struct Playout {
    rules: AnyRules,
    setup: Setup,
    /// The state before each move, and then the last one.
    states: Vec<AnyGame>,
    moves: Vec<Move>,
    events: Vec<AnyEvent>,
}

fn make(game: &mut AnyGame, next: &Move, events: &mut Vec<AnyEvent>) {
    match next {
        Move::Act(seat, action) => assert_eq!(game.act(*seat, action, events).as_ref(), Ok(action)),
        Move::Chance(outcome) => game.resolve(outcome, events).unwrap(),
    }
}

fn random_move(game: &AnyGame, random: &mut ChaCha8Rng) -> Option<Move> {
    match game.turn() {
        Turn::Over => None,
        Turn::Chance => {
            let draw = game.draw().unwrap();
            Some(Move::Chance(draw.pick(random.random_range(0..draw.total())).unwrap().clone()))
        }
        Turn::Seats(seats) => {
            let seat = *seats.choose(random).unwrap();
            Some(Move::Act(seat, game.legal(seat).choose(random).unwrap().clone()))
        }
    }
}

fn play_out(rules: AnyRules, setup: Setup, seed: u64) -> Playout {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let (mut moves, mut events) = (Vec::new(), Vec::new());
    let mut game = AnyGame::new(&rules, setup, &mut events).unwrap();
    let mut states = vec![game.clone()];
    while let Some(next) = random_move(&game, &mut random) {
        assert!(moves.len() < LONGEST_GAME, "{rules:?} does not end");
        make(&mut game, &next, &mut events);
        states.push(game.clone());
        moves.push(next);
    }
    Playout { rules, setup, states, moves, events }
}

fn every_preset() -> impl Iterator<Item = AnyRules> {
    let presets =
        GameKind::ALL.iter().flat_map(|&kind| kind.presets().iter().map(move |each| (kind, each.name)));
    presets.map(|(kind, name)| {
        let rules = AnyRules::preset(kind, name).unwrap();
        // Whoever opens the table turns `balanced` into moves.
        if name == "balanced" { rules.with([("start", "f5d6c3d3c4f4f6f3")]).unwrap() } else { rules }
    })
}

fn playouts() -> impl Iterator<Item = Playout> {
    every_preset().flat_map(|rules| {
        (0..PLAYOUTS).map(move |seed| {
            let (kind, seats) = (rules.kind(), rules.kind().seats());
            let count =
                if seed == 0 { *seats.end() } else { (seed as usize).clamp(*seats.start(), *seats.end()) };
            play_out(rules.clone(), Setup::new(count).with_rounds(kind.has_rounds().then_some(6)), seed)
        })
    })
}

fn viewers(setup: Setup) -> impl Iterator<Item = Option<Seat>> {
    (0..setup.seats).map(Some).chain([None])
}

#[test]
fn playouts_end_with_a_score_for_each_seat() {
    for Playout { setup, states, .. } in playouts() {
        let end = states.last().unwrap();
        assert_eq!(end.standing().scores.len(), setup.seats);
        assert!(end.standing().winners.iter().all(|&seat| seat < setup.seats));
        assert!(end.draw().is_none() && (0..setup.seats).all(|seat| end.legal(seat).is_empty()));
    }
}

#[test]
fn only_the_seats_on_turn_have_actions_and_only_chance_has_odds() {
    for Playout { setup, states, .. } in playouts() {
        for game in &states {
            let asked: Vec<Seat> =
                (0..setup.seats + 1).filter(|&seat| !game.legal(seat).is_empty()).collect();
            assert_eq!(asked, if let Turn::Seats(seats) = game.turn() { seats } else { Vec::new() });
            assert_eq!(game.draw().is_some(), game.turn() == Turn::Chance);
            assert!(game.draw().is_none_or(|draw| draw.odds.iter().all(|&(_, weight)| weight > 0)));
        }
    }
}

#[test]
fn exactly_the_listed_actions_are_accepted_and_a_refusal_changes_nothing() {
    for Playout { setup, states, .. } in playouts() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let seen: BTreeSet<String> = states.iter().flat_map(|game| game.legal(0)).collect();
        for game in states.choose_multiple(&mut random, 12) {
            for seat in 0..=setup.seats {
                let legal = game.legal(seat);
                let may_bet = legal.iter().any(|action| action.starts_with("bet "));
                let mut refusing = game.clone();
                let mut events = Vec::new();
                for action in seen.iter().chain(&legal).map(String::as_str).chain(NEVER_LEGAL.iter().copied())
                {
                    if legal.iter().any(|listed| listed == action) {
                        assert!(
                            game.clone().act(seat, action, &mut Vec::new()).is_ok(),
                            "{action} is listed"
                        );
                    } else if !(may_bet && action.starts_with("bet ") && seen.contains(action)) {
                        assert!(refusing.act(seat, action, &mut events).is_err(), "{action} is not listed");
                    }
                }
                assert_eq!((format!("{refusing:?}"), events), (format!("{game:?}"), Vec::new()));
            }
        }
    }
}

#[test]
fn exactly_the_outcomes_with_odds_are_accepted() {
    for Playout { states, .. } in playouts() {
        let outcomes =
            |game: &AnyGame| game.draw().into_iter().flat_map(|draw| draw.odds).map(|(each, _)| each);
        let seen: BTreeSet<String> = states.iter().step_by(7).flat_map(outcomes).collect();
        for game in states.iter().step_by(11) {
            let possible: BTreeSet<String> = outcomes(game).collect();
            for outcome in &seen {
                let accepted = game.clone().resolve(outcome, &mut Vec::new()).is_ok();
                assert_eq!(accepted, possible.contains(outcome), "{outcome}");
            }
        }
    }
}

#[test]
fn the_same_moves_lead_to_the_same_end() {
    for Playout { rules, setup, states, moves, events } in playouts() {
        let mut again = Vec::new();
        let mut game = AnyGame::new(&rules, setup, &mut again).unwrap();
        moves.iter().for_each(|next| make(&mut game, next, &mut again));
        assert_eq!((game.view(None), again), (states.last().unwrap().view(None), events));
    }
}

/// A draw that no event tells of is hidden: another in its place must look the same until it is shown.
#[test]
fn a_hidden_card_shows_in_no_view_event_or_list_of_actions() {
    let mut hidden_draws = 0;
    for Playout { setup, states, moves, .. } in playouts() {
        for (before, next) in states.iter().zip(&moves) {
            let (Move::Chance(drawn), Some(draw)) = (next, before.draw()) else { continue };
            // Of one rank, so that a peek, which the rules allow, cannot tell them apart.
            let twin =
                draw.odds.iter().map(|(each, _)| each).find(|each| *each != drawn && each[..1] == drawn[..1]);
            let Some(twin) = twin.filter(|_| draw.stackable) else { continue };
            let [(one, told), (other, told_otherwise)] = [drawn, twin].map(|outcome| {
                let (mut game, mut events) = (before.clone(), Vec::new());
                game.resolve(outcome, &mut events).unwrap();
                (game, events)
            });
            if serde_json::to_string(&told).unwrap().contains(drawn.as_str()) {
                continue;
            }
            hidden_draws += 1;
            assert_eq!(told, told_otherwise);
            assert!(viewers(setup).all(|viewer| one.view(viewer) == other.view(viewer)));
            assert!((0..setup.seats).all(|seat| one.legal(seat) == other.legal(seat)));
        }
    }
    assert!(hidden_draws > 20, "only {hidden_draws} hidden draws were tried");
}

#[test]
fn views_events_and_rules_survive_json() {
    for Playout { rules, states, events, .. } in playouts() {
        let views: Vec<AnyView> = states.iter().step_by(17).map(|game| game.view(Some(0))).collect();
        let sent = (rules, views, events);
        let received = serde_json::from_str(&serde_json::to_string(&sent).unwrap()).unwrap();
        assert_eq!(sent, received);
    }
}

#[test]
fn a_listed_action_can_be_typed_in_capitals() {
    for Playout { states, .. } in playouts() {
        for game in states.iter().step_by(5) {
            for action in game.legal(0) {
                let typed = format!(" {}\r", action.to_uppercase());
                assert_eq!(game.view(Some(0)).interpret(&typed), Ok(Input::Act(action)));
            }
        }
    }
}

#[test]
fn a_retired_seat_is_never_asked_again_and_the_game_still_ends() {
    for Playout { setup, states, .. } in playouts() {
        let mut random = ChaCha8Rng::seed_from_u64(2);
        let mut game = states[random.random_range(0..states.len() - 1)].clone();
        let leaver = random.random_range(0..setup.seats);
        game.retire(leaver, &mut Vec::new());
        for _ in 0..LONGEST_GAME {
            assert!(game.legal(leaver).is_empty());
            let Some(next) = random_move(&game, &mut random) else { break };
            make(&mut game, &next, &mut Vec::new());
        }
        assert_eq!(game.turn(), Turn::Over);
    }
}

#[test]
fn too_few_or_too_many_seats_are_refused() {
    for rules in every_preset() {
        for seats in [rules.kind().seats().start() - 1, rules.kind().seats().end() + 1] {
            assert_eq!(
                AnyGame::new(&rules, Setup::new(seats), &mut Vec::new()).unwrap_err().code(),
                "seat-count"
            );
        }
    }
}

#[test]
fn every_preset_has_exactly_the_listed_keys_and_is_known_by_its_values() {
    for &kind in GameKind::ALL {
        for preset in kind.presets() {
            let rules = AnyRules::preset(kind, preset.name).unwrap();
            let keys: BTreeSet<String> = kind.keys().iter().map(|key| key.name.to_owned()).collect();
            assert_eq!(rules.values().into_keys().collect::<BTreeSet<_>>(), keys);
            assert_eq!(rules.preset_name(), Some(preset.name));
        }
        assert_eq!(AnyRules::default_for(kind).preset_name(), Some(kind.presets()[0].name));
    }
}
