use std::time::Duration;

use parlour_any::AnyRules;
use parlour_any::GameKind::{Othello, Yahtzee};
use parlour_protocol::{Bytes32, Currency, GameId, Name, Player, Review, ScorePad, Timestamp};
use parlour_store::{Bringing, DrillCounts, Lessons, Page, Store, StoredDrill, StoredTally, Viewer};
use parlour_table::{Header, Step};

use crate::database::{Database, player};
use crate::games::{finish, game};

fn at(millis: i64) -> Timestamp {
    Timestamp::from_millis(millis)
}

fn drill(id: &str, due_at: Option<i64>) -> StoredDrill {
    StoredDrill { id: id.into(), game: Othello, body: "body".into(), streak: 0, due_at: due_at.map(at) }
}

const ALL: Page = Page { offset: 0, limit: u32::MAX };

fn review() -> Review {
    let mut review = Review {
        game: Othello,
        currency: Currency::Discs,
        players: Vec::new(),
        scores: vec![40, 24],
        decisions: Vec::new(),
        total: 0,
        seats: Vec::new(),
        turning_point: None,
        opening: None,
        left_book: None,
        deep: false,
    };
    review.set_players(vec![Player::person(Name::blank())]);
    review
}

/// Ann's game with this first move, which the store doesn't check.
fn bringing(first_move: &str) -> Bringing {
    let mut record = game([("ann", 40), ("bob", 24)]).record;
    record.steps[0] = Step::Act { seat: 0, action: first_move.into(), millis: 0 };
    Bringing { record, owner: player("ann"), seat: Some(1), pad: None }
}

fn teach(store: &Store, id: &GameId, revision: u32, played_at: i64, drills: Vec<StoredDrill>) {
    let figures = (played_at > 0).then_some((2.5, -1.0));
    let tally = StoredTally { review: id.clone(), seat: 1, game: Othello, played_at: at(played_at), figures };
    let lessons = vec![Lessons { player: "ann-id".into(), tally, drills }];
    store.keep_review(id, revision, review(), lessons).wait().unwrap();
}

fn bring(store: &Store, first_move: &str, played_at: i64, drills: Vec<StoredDrill>) -> GameId {
    let id = store.bring(bringing(first_move)).wait().unwrap();
    assert_eq!(store.brought(&id).wait().unwrap().unwrap().seat, Some(1));
    teach(store, &id, 0, played_at, drills);
    id
}

/// How many games, tallies and drills Ann has.
fn counts(store: &Store) -> [usize; 3] {
    let ann = &"ann-id".into();
    let games = store.brought_by(Some(ann), ALL).wait().unwrap().items;
    [
        games.len(),
        store.tallies(ann, Othello, 9999).wait().unwrap().len(),
        store.drills(ann).wait().unwrap().len(),
    ]
}

pub(crate) fn a_review_is_kept_with_its_tally_and_drills(database: &Database) {
    let store = database.open();
    let late = bring(&store, "late", 9, vec![drill("b", Some(20))]);
    bring(&store, "early", 0, vec![drill("a", Some(10)), drill("c", Some(99)), drill("d", None)]);
    assert_eq!(store.review(&late), Ok(Some(review())));
    let tallies = store.tallies(&"ann-id".into(), Othello, 9).wait().unwrap();
    assert_eq!(tallies.iter().map(|tally| tally.figures).collect::<Vec<_>>(), [None, Some((2.5, -1.0))]);
    let due = |game, review: Option<&str>| {
        store
            .due_drill(&"ann-id".into(), game, review.map(Into::into).as_ref(), at(50))
            .wait()
            .unwrap()
            .map(|drill| drill.id)
    };
    assert_eq!(
        [due(None, None), due(Some(Othello), Some(late.as_str()))],
        [Some("a".into()), Some("b".into())]
    );
    assert_eq!(due(Some(Yahtzee), None), None);
    store.keep_drill(player("ann"), drill("a", None)).wait().unwrap();
    let counts = store.drill_counts(&"ann-id".into(), Othello, at(50)).wait().unwrap();
    assert_eq!(counts, DrillCounts { due: 1, waiting: 1, mastered: 2 });
    assert_eq!(store.unreviewed(&"ann-id".into(), Othello, 9).wait(), Ok(vec![]));
}

pub(crate) fn nothing_of_a_players_is_pushed_out(database: &Database) {
    let store = database.open();
    let first = bring(&store, "first", 1, (0..1001).map(|id| drill(&id.to_string(), Some(id))).collect());
    let others: Vec<_> = (1..2000).map(|id| store.bring(bringing(&id.to_string()))).collect();
    others.into_iter().for_each(|other| drop(other.wait().unwrap()));
    assert_eq!(store.bring(bringing("one more")).wait().unwrap_err().code(), "brought-full");
    assert_eq!((store.bring(bringing("first")).wait(), counts(&store)), (Ok(first.clone()), [2000, 1, 1001]));
    store.remove_brought(&first, None).wait().unwrap();
    assert_eq!(counts(&store), [1999, 0, 0]);
    store.bring(bringing("one more")).wait().unwrap();
}

pub(crate) fn a_game_that_is_brought_again_counts_once(database: &Database) {
    let store = database.served();
    let id = bring(&store, "c4", 1, vec![drill("a", None)]);
    store.rename_brought(&id, Some(&"ann-id".into()), "Final").wait().unwrap();
    let mut nameless = Bringing { seat: None, ..bringing("c4") };
    nameless.record.players_mut().for_each(|player| player.name = Name::blank());
    assert_eq!(store.bring(nameless).wait().unwrap(), id);
    let listed = store.brought_by(None, ALL).wait().unwrap().items.remove(0);
    assert_eq!((&*listed.title, listed.players[1].name.as_str(), listed.seat), ("Final", "bob", Some(1)));
    assert_eq!(counts(&store), [1, 1, 1]);

    assert_eq!(
        store.remove_brought(&id, Some(&"bob-id".into())).wait().unwrap_err().code(),
        "no-such-brought-game"
    );
    assert_ne!(store.bring(Bringing { owner: player("bob"), ..bringing("c4") }).wait().unwrap(), id);
    finish(&store, "played here", game([("ann", 40), ("bob", 24)]));
    assert_eq!(store.bring(bringing("f5")).wait().unwrap(), "played here".into());
}

pub(crate) fn a_mended_pad_is_reviewed_again_in_its_own_place(database: &Database) {
    let store = database.open();
    let pad = |entry| {
        let mut bringing = Bringing {
            pad: Some(ScorePad { id: Some("pad".into()), ..ScorePad::default() }),
            ..bringing(entry)
        };
        let header = Header::new(AnyRules::default_for(Yahtzee), bringing.record.header.players);
        bringing.record.header = Header { standing_order: Some("keep -".into()), ..header };
        store.bring(bringing).wait().unwrap()
    };
    let id = pad("wrong");
    teach(&store, &id, 0, 1, vec![drill("of the slip", Some(1)), drill("mastered", None)]);
    assert_eq!(pad("right"), id);
    teach(&store, &id, 0, 1, Vec::new());
    assert_eq!(store.review(&id), Ok(None), "a review of the pad as it was comes too late");
    teach(&store, &id, 1, 1, vec![drill("mastered", Some(1))]);
    assert_eq!(store.drills(&"ann-id".into()).wait().unwrap(), [drill("mastered", None)]);
    assert_eq!(counts(&store), [1, 1, 1]);
    let bests = pollster::block_on(store.profile(&"ann-id".into(), Viewer::Operator)).unwrap().private_bests;
    assert_eq!(
        bests.iter().map(|best| (best.guest, best.score)).collect::<Vec<_>>(),
        [(false, 24), (true, 40)]
    );
}

pub(crate) fn a_review_of_a_game_that_has_gone_is_dropped(database: &Database) {
    let store = database.open();
    store.keep_review(&"gone".into(), 0, review(), Vec::new()).wait().unwrap();
    assert_eq!(store.review(&"gone".into()), Ok(None));
}

pub(crate) fn a_code_and_an_admission_hold_for_their_own_hash(database: &Database) {
    let store = database.open();
    let [id, sealed, other] = [1, 2, 3].map(|byte| Bytes32([byte; 32]));
    store.keep_code("ann-id".into(), id, sealed, Duration::from_secs(60)).wait().unwrap();
    store.keep_code("bob-id".into(), other, sealed, Duration::ZERO).wait().unwrap();
    assert_eq!([other, id, id].map(|id| store.take_code(id).wait().unwrap()), [None, Some(sealed), None]);
    store.drop_expired_codes().wait().unwrap();
    store.admit("ann-id".into(), id).wait().unwrap();
    assert_eq!(
        [id, other].map(|stamp| store.is_admitted("ann-id".into(), stamp).wait().unwrap()),
        [true, false]
    );
}

pub(crate) fn a_deep_review_teaches_again_and_no_usual_one_replaces_it(database: &Database) {
    let (store, ann) = (database.open(), &"ann-id".into());
    let id = bring(&store, "f5", 9, vec![drill("kept", Some(10)), drill("no mistake after all", Some(10))]);
    let tally = StoredTally {
        review: id.clone(),
        seat: 1,
        game: Othello,
        played_at: at(9),
        figures: Some((7.0, 0.0)),
    };
    let lessons = vec![Lessons {
        player: "ann-id".into(),
        tally: tally.clone(),
        drills: vec![drill("kept", Some(99))],
    }];
    store.keep_review(&id, 0, Review { deep: true, ..review() }, lessons).wait().unwrap();
    teach(&store, &id, 0, 9, Vec::new());
    assert!(store.review(&id).unwrap().unwrap().deep);
    assert_eq!(store.tallies(ann, Othello, 9).wait().unwrap(), [tally]);
    assert_eq!(store.drills(ann).wait().unwrap(), [drill("kept", Some(10))]);
}
