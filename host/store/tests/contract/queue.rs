use std::collections::HashSet;

use parlour_any::GameKind;
use parlour_store::{Pairing, Pending, Store, Ticket};

use crate::database::{Database, player, renew, state};

/// Queues for Othello. A table is named after its players, the earlier first.
fn enqueue(store: &Store, node: &str, id: &str, name: &str) -> Pending<Pairing> {
    let ticket = Ticket { id: id.into(), node: node.into(), game: GameKind::Othello, player: player(name) };
    let name = name.to_owned();
    store.enqueue(ticket, move |other| {
        Ok((format!("{} {name}", other.name), state("", &[&other.name, &name])))
    })
}

fn table(pairing: Pending<Pairing>) -> Option<String> {
    match pairing.wait().unwrap() {
        Pairing::Waiting => None,
        Pairing::Opened(lease) => Some(lease.table),
        Pairing::Earlier(table) => Some(table),
    }
}

pub(crate) fn the_earlier_player_is_offered_first(database: &Database) {
    let store = database.served();
    let dice = Ticket { id: "0".into(), node: "a".into(), game: GameKind::Yahtzee, player: player("eve") };
    assert_eq!(store.enqueue(dice, |_| unreachable!()).wait().unwrap(), Pairing::Waiting);
    assert_eq!(table(enqueue(&store, "a", "1", "ann")), None);
    assert_eq!(table(enqueue(&store, "b", "2", "bob")).unwrap(), "ann bob");
    assert_eq!(table(enqueue(&store, "b", "3", "cat")), None);
    assert_eq!(store.paired("a").wait().unwrap(), [("1".into(), "ann bob".into())]);
    assert_eq!(store.withdraw("1").wait().unwrap().unwrap(), "ann bob");
}

pub(crate) fn nobody_is_paired_with_themself(database: &Database) {
    let store = database.served();
    assert_eq!(table(enqueue(&store, "a", "1", "ann")), None);
    assert_eq!(table(enqueue(&store, "a", "2", "ann")), None);
    assert_eq!(table(enqueue(&store, "b", "3", "bob")).unwrap(), "ann bob");
    assert_eq!(store.paired("a").wait().unwrap().len(), 2);
    assert_eq!(table(enqueue(&store, "b", "4", "cat")), None);
}

pub(crate) fn a_withdrawn_ticket_is_not_paired(database: &Database) {
    let store = database.served();
    assert_eq!(table(enqueue(&store, "a", "1", "ann")), None);
    assert_eq!(store.withdraw("1").wait().unwrap(), None);
    assert_eq!(table(enqueue(&store, "b", "2", "bob")), None);
}

pub(crate) fn tickets_of_a_dead_node_expire(database: &Database) {
    let store = database.served();
    assert_eq!(table(enqueue(&store, "a", "1", "ann")), None);
    database.expire("a");
    renew(&store, "b");
    assert_eq!(table(enqueue(&store, "b", "2", "bob")), None);
    assert_eq!(table(enqueue(&store, "b", "3", "ann")).unwrap(), "bob ann");
}

pub(crate) fn a_pairing_outlives_its_node(database: &Database) {
    let store = database.served();
    assert_eq!(table(enqueue(&store, "a", "1", "ann")), None);
    assert_eq!(table(enqueue(&store, "b", "2", "bob")).unwrap(), "ann bob");
    store.retire("a").wait().unwrap();
    renew(&store, "b");
    assert_eq!(enqueue(&store, "b", "3", "ann").wait().unwrap(), Pairing::Earlier("ann bob".into()));
    store.withdraw("3").wait().unwrap();
    assert_eq!(table(enqueue(&store, "b", "4", "ann")), None);
}

pub(crate) fn a_rush_on_two_nodes_pairs_everyone_once(database: &Database) {
    let stores = [(database.served(), "a"), (database.open(), "b")];
    let join = |n: usize| enqueue(&stores[n % 2].0, stores[n % 2].1, &n.to_string(), &format!("p{n}"));
    let tables: Vec<String> = (0..60).map(join).collect::<Vec<_>>().into_iter().filter_map(table).collect();
    let seated: HashSet<&str> = tables.iter().flat_map(|table| table.split(' ')).collect();
    assert_eq!((tables.len(), seated.len()), (30, 60));
}
