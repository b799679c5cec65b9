use parlour_store::{Change, Entry, Lease, OpenTable, Store, Whereabouts};

use crate::database::{Database, node, renew, state};

pub(crate) fn entry(number: usize, body: &str) -> Entry {
    Entry { number, body: body.into() }
}

pub(crate) fn open(store: &Store, table: &str) -> Lease {
    store.open_table("a", table, state("new", &["ann", "bob"])).wait().unwrap()
}

/// What node `b` finds once node `a` has gone.
fn inherited(database: &Database) -> Vec<OpenTable> {
    let store = database.open();
    store.retire("a").wait().unwrap();
    store.adopt("b", 999).wait().unwrap()
}

pub(crate) fn a_table_comes_back_with_its_journal(database: &Database) {
    let store = database.served();
    let lease = open(&store, "t");
    store.append(&lease, entry(0, "f5")).wait().unwrap();
    let change = Change { entry: Some(entry(1, "d6")), state: Some(state("full", &["bob", "bob"])) };
    store.commit(&lease, change).wait().unwrap();
    assert_eq!(store.tables_of("bob-id").wait().unwrap(), [("t".into(), "full".into())]);
    assert_eq!(store.tables_of("ann-id").wait().unwrap(), []);
    drop(store);
    let (lease, journal) = (Lease { epoch: 1, ..lease }, vec!["f5".into(), "d6".into()]);
    assert_eq!(inherited(database), [OpenTable { lease, state: "full".into(), journal }]);
}

pub(crate) fn a_repeated_entry_replaces_the_first(database: &Database) {
    let store = database.served();
    let lease = open(&store, "t");
    for (number, body) in [(0, "f5"), (1, "doubtful"), (1, "d6"), (2, "c3")] {
        store.append(&lease, entry(number, body)).wait().unwrap();
    }
    assert_eq!(inherited(database)[0].journal, ["f5", "d6", "c3"]);
}

pub(crate) fn a_node_that_lost_its_lease_cannot_write(database: &Database) {
    let (paused, other) = (database.served(), database.open());
    let old = open(&paused, "t");
    let cannot_write = || {
        let restate = Change { entry: None, state: Some(state("stale", &[])) };
        assert_eq!(paused.append(&old, entry(0, "stale")).wait().unwrap_err().code(), "table-moved");
        assert_eq!(paused.commit(&old, restate).wait().unwrap_err().code(), "table-moved");
        assert_eq!(paused.close_table(&old).wait().unwrap_err().code(), "table-moved");
        assert_eq!(paused.open_table("a", "u", state("", &[])).wait().unwrap_err().code(), "table-moved");
    };
    database.expire("a");
    assert_eq!(renew(&other, "b"), ["b"]);
    assert_eq!(other.locate("t").wait().unwrap(), Whereabouts::Moving);
    cannot_write();
    let table = other.adopt("b", 9).wait().unwrap().remove(0);
    assert_eq!((&*table.state, table.journal.len()), ("new", 0));
    assert_eq!(paused.locate("t").wait().unwrap(), Whereabouts::With(node("b")));
    cannot_write();
    assert_eq!(renew(&paused, "a"), ["b"]);
    other.append(&table.lease, entry(0, "f5")).wait().unwrap();
}

pub(crate) fn a_live_node_keeps_its_tables(database: &Database) {
    let store = database.served();
    open(&store, "t");
    assert_eq!(renew(&store, "b"), ["a", "b"]);
    assert_eq!(store.adopt("b", 9).wait().unwrap(), []);
    assert_eq!(store.locate("t").wait().unwrap(), Whereabouts::With(node("a")));
    assert_eq!(store.locate("other").wait().unwrap(), Whereabouts::Nowhere);
}

pub(crate) fn a_refusal_spoils_nothing_else_in_its_commit(database: &Database) {
    let store = database.served();
    let lease = open(&store, "t");
    let stale = Lease { epoch: 7, ..lease.clone() };
    let queue = |number: usize| {
        let twice = store.open_table("a", "t", state("twice", &["eve"]));
        (store.append(&lease, entry(number, "good")), store.append(&stale, entry(number, "bad")), twice)
    };
    for (good, bad, twice) in (0..50).map(queue).collect::<Vec<_>>() {
        assert!(good.wait().is_ok() && bad.wait().is_err() && twice.wait().is_err());
    }
    assert_eq!(inherited(database)[0].journal, ["good"; 50]);
}

pub(crate) fn a_sweep_drops_only_closed_tables(database: &Database) {
    let store = database.served();
    let (kept, closed) = (open(&store, "kept"), open(&store, "closed"));
    let appends =
        (0..1500).flat_map(|number| [&kept, &closed].map(|lease| store.append(lease, entry(number, "x"))));
    appends.collect::<Vec<_>>().into_iter().for_each(|append| append.wait().unwrap());
    store.close_table(&closed).wait().unwrap();
    let sweeps = std::iter::successors(Some(0), |&after| store.sweep_journal(after).wait().unwrap());
    assert!(sweeps.count() > 2);
    open(&store, "closed");
    let mut lengths: Vec<_> =
        inherited(database).into_iter().map(|t| (t.lease.table, t.journal.len())).collect();
    lengths.sort();
    assert_eq!(lengths, [("closed".into(), 0), ("kept".into(), 1500)]);
}

pub(crate) fn a_table_that_its_owner_does_not_know_is_released(database: &Database) {
    let store = database.served();
    let (_, unknown) = (open(&store, "known"), open(&store, "unknown"));
    store.release_others("a", |table| table == "known").wait().unwrap();
    let adopted: Vec<_> = store.adopt("a", 9).wait().unwrap().into_iter().map(|table| table.lease).collect();
    assert_eq!(adopted, [Lease { epoch: 1, ..unknown }]);
}
