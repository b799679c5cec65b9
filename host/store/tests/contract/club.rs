use parlour_event::{ClubEvent, season_table};
use parlour_host::FinishedGame;
use parlour_protocol::{Bytes32, Member, PlayerId};
use parlour_store::{Organising, Store};
use serde_json::{Value, json};

use crate::database::{Database, at, player};
use crate::events::{FIRST, change, next, swiss, tables_of, view};
use crate::games::{finish, rated};

/// Olga is its organiser.
pub(crate) fn club(database: &Database) -> Store {
    let store = database.served();
    store.accept_invitation(store.invite_organiser().wait().unwrap(), player("olga")).wait().unwrap();
    store
}

fn act_as(store: &Store, organiser: &str, act: Value) -> Result<(), String> {
    let (organiser, act) = (player(organiser).id, serde_json::from_value(act).unwrap());
    let done =
        store.organise(Organising { organiser, act, fresh_player: "new-id".into(), now: at(0) }).wait();
    done.map_err(|refusal| refusal.code().to_owned())
}

pub(crate) fn act(store: &Store, act: Value) {
    act_as(store, "olga", act).unwrap();
}

fn member(store: &Store, name: &str) -> Member {
    store.member(&player(name).id, Some(player("olga").id)).wait().unwrap()
}

fn public_game() -> FinishedGame {
    FinishedGame { is_public: true, ..rated(None) }
}

pub(crate) fn last_logged(store: &Store) -> [String; 3] {
    let last = store.club_log(FIRST).wait().unwrap().items.remove(0);
    [last.act, last.member, last.detail]
}

pub(crate) fn only_an_invitation_or_an_organiser_makes_an_organiser(database: &Database) {
    let store = database.served();
    assert!(!store.has_organiser().wait().unwrap());
    let secret = store.invite_organiser().wait().unwrap();
    assert!(store.accept_invitation(Bytes32([1; 32]), player("eve")).wait().is_err());
    store.accept_invitation(secret, player("olga")).wait().unwrap();
    assert!(store.accept_invitation(secret, player("eve")).wait().is_err(), "it works once");
    finish(&store, "g", public_game());
    let name_club = json!({"type": "name-club", "name": "Corner'); --"});
    assert_eq!(act_as(&store, "ann", name_club.clone()), Err("not-an-organiser".into()));
    act(&store, json!({"type": "appoint", "member": "ann-id", "is_organiser": true}));
    act_as(&store, "ann", name_club).unwrap();
    assert_eq!(store.club_name().wait().unwrap(), "Corner'); --");
    act(&store, json!({"type": "rename", "member": "bob-id", "name": "Robert"}));
    assert_eq!(last_logged(&store), ["rename", "Robert", "bob"]);
    let found = |search: &str| store.members(search.into(), FIRST).wait().unwrap().items.len();
    assert_eq!([found("rob"), found("%"), found("")], [1, 0, 3]);
}

pub(crate) fn a_voided_game_gives_its_ratings_back(database: &Database) {
    let store = club(database);
    let first = finish(&store, "first", public_game());
    finish(&store, "second", public_game());
    assert_eq!(member(&store, "ann").head_to_head[0].wins, 2);
    act(&store, json!({"type": "void", "game": "second"}));
    let ann = member(&store, "ann");
    assert_eq!((ann.ratings.len(), ann.head_to_head[0].wins), (1, 1));
    assert!((finish(&store, "third", public_game())[0].before - first[0].after).abs() < 1.0);
    assert!(store.game(&"second".into()).wait().unwrap().unwrap().summary.void);
    assert_eq!(act_as(&store, "olga", json!({"type": "void", "game": "second"})), Err("no-such-game".into()));
}

pub(crate) fn a_merged_or_restored_member_keeps_games_ratings_and_entries(database: &Database) {
    let store = club(database);
    finish(&store, "g", public_game());
    let id = swiss(&store, &["ann", "cat"]);
    change(&store, &id, next);
    act(&store, json!({"type": "restore", "member": "ann-id"}));
    let restored = member(&store, "new");
    assert_eq!((restored.info.name.as_str(), restored.ratings.len(), restored.tables.len()), ("ann", 1, 1));
    assert_eq!((store.member_info(&player("ann").id).wait().unwrap(), tables_of(&store, "ann")), (None, 0));
    assert_eq!(view(&store, &id).people[0].player, Some(PlayerId::from("new-id")));
    act(&store, json!({"type": "merge", "member": "bob-id", "into": "cat-id"}));
    assert_eq!(member(&store, "cat").head_to_head[0].losses, 1);
    assert_eq!(last_logged(&store), ["merge", "cat", "bob"]);
}

pub(crate) fn a_tied_name_becomes_a_members_results(database: &Database) {
    let store = club(database);
    finish(&store, "g", public_game());
    let id = swiss(&store, &["Annie", "Zed"]);
    change(&store, &id, next);
    change(&store, &id, |event| event.enter_result(1, 1, [32, 32]));
    change(&store, &id, ClubEvent::close);
    act(&store, json!({"type": "tie", "member": "ann-id", "name": "annie"}));
    act(&store, json!({"type": "set-season", "event": "night", "season": "Winter"}));
    assert_eq!(store.seasons().wait().unwrap(), ["Winter"]);
    let table = season_table(&store.events_of_season("Winter".into()).wait().unwrap());
    assert!(table.iter().any(|line| line.player == Some(player("ann").id) && line.points == 2));
    assert!(member(&store, "ann").head_to_head.iter().any(|line| line.name == "Zed" && line.draws == 1));
}

pub(crate) fn a_barred_member_is_paired_no_more_and_their_table_can_be_closed(database: &Database) {
    let store = club(database);
    let id = swiss(&store, &["ann", "bob"]);
    change(&store, &id, next);
    act(&store, json!({"type": "bar", "member": "ann-id", "is_barred": true}));
    assert!(view(&store, &id).people[0].withdrawn && member(&store, "ann").info.is_barred);
    assert!(store.member(&player("ann").id, None).wait().unwrap().tables.is_empty());
    let handle = member(&store, "ann").tables.remove(0).handle;
    act(&store, json!({"type": "close-table", "member": "ann-id", "handle": handle}));
    assert_eq!((tables_of(&store, "bob"), view(&store, &id).rounds[0][0].table.clone()), (0, None));
}
