use parlour_host::{Intent, NewTable, NudgeKind};
use parlour_protocol::{ClientMessage, Reason, TableStatus};
use serde_json::json;

use crate::world::*;

/// Ann has opened it and gone, and Bob has sat down and gone.
fn started(game: &str) -> World {
    let mut world = World::private(game, "mine open", json!({"days": 3}));
    world.go("ann");
    world.sit("bob");
    world.go("bob");
    world
}

/// Who is to be nudged, why, and in how many hours.
fn nudges(world: &mut World) -> Vec<(String, NudgeKind, u64)> {
    let taken = std::mem::take(&mut world.store.nudges).into_iter();
    taken.map(|nudge| (nudge.player.as_str().into(), nudge.kind, nudge.delay.as_secs() / 3600)).collect()
}

#[test]
fn it_starts_without_both_and_sleeps_between_moves() {
    let mut world = started("othello");
    assert_eq!(
        nudges(&mut world),
        [("ann".into(), NudgeKind::Turn, 0), ("ann".into(), NudgeKind::Hurry, 54)]
    );
    world.sleep(2 * DAY);
    world.sit("ann");
    assert_eq!((world.info("ann").due_millis, nudges(&mut world)), (Some(DAY * 1000), vec![]));
    world.play("ann", "e6");
    world.go("ann");
    let listed = world.host.seating().clone().summary("table".into(), &"bob".into());
    assert!(listed.awaits_you() && listed.glance.unwrap().scores == [4, 1]);
    world.sleep(DAY);
    world.sit("bob");
    assert!(world.update("bob").view_before.is_some() && world.update("bob").missed.is_some());
    world.play("bob", "f4");
    assert!(
        world.store.nudges.iter().all(|nudge| nudge.player.as_str() == "ann"),
        "Bob's reminder is withdrawn"
    );
}

#[test]
fn once_the_days_have_passed_the_other_chooses_and_nothing_happens_by_itself() {
    let mut world = started("othello").with(&["bob"]);
    world.wait(3 * DAY - 1);
    assert_eq!(world.ask("bob", ClientMessage::PutOut { seat: 0 }).as_deref(), Some("seat-not-overdue"));
    world.wait(1);
    assert!(world.info("bob").seats[0].overdue);
    world.wait(30 * DAY);
    assert_eq!(world.outcome(), None);
    assert_eq!(world.ask("bob", ClientMessage::PutOut { seat: 0 }), None);
    assert_eq!(world.outcome(), Some((vec![1], Reason::Abandoned)));
    assert!(nudges(&mut world).ends_with(&[("ann".into(), NudgeKind::Over, 0)]));
}

#[test]
fn it_is_abandoned_90_days_after_a_move_was_due() {
    let mut world = started("yahtzee");
    // The first roll waits so long for Ann's randomness.
    world.wait(3);
    world.wait(93 * DAY - 1);
    assert_eq!(world.outcome(), None);
    world.wait(1);
    assert_eq!(world.outcome(), Some((vec![], Reason::Abandoned)));
}

#[test]
fn a_bot_between_two_people_plays_with_nobody_there() {
    let mut world = World::private("yahtzee", "mine bot open", json!({"days": 1})).with(&["bob"]);
    world.contribute();
    world.go("bob");
    world.bots_are_quick = false;
    world.play("ann", "score chance");
    world.go("ann");
    world.bots_are_quick = true;
    world.feed(parlour_host::Input::TimePassed);
    assert_eq!(world.table().state().on_turn(), [2]);
}

#[test]
fn a_challenge_starts_when_it_is_accepted_and_closes_when_it_is_declined() {
    let plan = json!({"game": "othello", "days": 1, "seats": [{"type": "mine"}, {"type": "member", "player": "bob"}]});
    let table = NewTable::private(serde_json::from_value(plan).unwrap(), &person("ann"), 500).unwrap();
    let mut world = World::new(table);
    assert_eq!(world.host.seating().challenges()[0].others, "ann");
    assert_eq!(world.arrive("cat", Intent::Sit, None).as_deref(), Some("table-full"));
    world.arrive("bob", Intent::Follow, None);
    assert_eq!(world.info("bob").status, TableStatus::Filling);
    let mut declined = world.clone();
    declined.ask("bob", ClientMessage::Leave { seat: 1 });
    assert!(declined.host.is_closed() && nudges(&mut declined) == [("ann".into(), NudgeKind::Declined, 0)]);
    world.go("bob");
    world.sit("bob");
    assert_eq!(world.info("bob").status, TableStatus::Playing);
}

#[test]
fn at_a_live_table_only_someone_who_is_away_is_nudged() {
    let mut world = World::private("othello", "mine open", json!({})).with(&["bob"]);
    world.play("ann", "e6");
    world.play("bob", "f4");
    world.go("bob");
    assert_eq!(nudges(&mut world), []);
    world.play("ann", "e3");
    world.wait(GRACE);
    assert_eq!(nudges(&mut world), [("bob".into(), NudgeKind::Turn, 0), ("bob".into(), NudgeKind::Hurry, 0)]);
}

#[test]
fn days_are_refused_where_they_cannot_be() {
    for (game, days, clock) in
        [("othello", 0, None), ("othello", 15, None), ("blackjack", 1, None), ("othello", 1, Some(60))]
    {
        let clock = clock.map(|seconds| json!({"seconds": seconds, "increment": 0}));
        let plan = json!({"game": game, "days": days, "clock": clock, "seats": [{"type": "mine"}, {"type": "open"}]});
        let refusal =
            NewTable::private(serde_json::from_value(plan).unwrap(), &person("ann"), 500).unwrap_err();
        assert_eq!(refusal.code(), "days-unfit");
    }
}

#[test]
fn whoever_is_next_after_an_overdue_player_has_their_own_days() {
    let mut world = World::private("yahtzee", "mine open open", json!({"days": 1})).with(&["bob", "cat"]);
    world.wait(2 * DAY);
    assert_eq!(world.ask("cat", ClientMessage::PutOut { seat: 0 }), None);
    assert_eq!((world.info("cat").seats[1].overdue, world.info("cat").due_millis), (false, Some(DAY * 1000)));
}
