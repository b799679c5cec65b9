use futures_util::TryStreamExt;
use parlour_any::GameKind;
use parlour_explorer::LibraryGame;
use parlour_host::FinishedGame;
use parlour_protocol::{Collection, Name, OpeningLine, Person, Reason, Timestamp};
use parlour_store::{LibraryLimits, NewCollection, Store, StoredDrill};
use parlour_table::{Occasion, StatedResult, Step};
use pollster::block_on;
use serde_json::{Value, json};

use crate::club::{act, club, last_logged};
use crate::database::{Database, player};
use crate::games::{finish, game};

const LIMITS: LibraryLimits = LibraryLimits { per_player: 5, for_all_players: 7, for_club: 9 };

fn library_game() -> LibraryGame {
    LibraryGame {
        moves: ["f5", "d6"].map(|square| square.parse().unwrap()).into(),
        result: Some(StatedResult { scores: [0, 64], reason: Reason::Timeout }),
        names: ["Zoé'); --".into(), "花子".into()],
        occasion: Occasion { event: "Cup".into(), date: "2024".into(), ..Occasion::default() },
        ..LibraryGame::default()
    }
}

/// Its title serves as its id and as both hashes.
fn file(importer: &str, title: &str, games: usize) -> NewCollection {
    let imported_at = Timestamp::from_seconds(0);
    NewCollection {
        collection: Collection {
            id: title.into(),
            title: title.into(),
            games,
            club: importer == "olga",
            imported_at,
        },
        importer: player(importer),
        hash: title.into(),
        moves_hash: title.into(),
        labels: 1,
    }
}

fn begin(store: &Store, new: &NewCollection) -> Result<(), String> {
    store.begin_collection(new.clone(), LIMITS).wait().map_err(|refusal| refusal.code().to_owned())?;
    store
        .add_to_collection(&new.collection.id, 0, &vec![library_game(); new.collection.games])
        .wait()
        .unwrap();
    Ok(())
}

fn import(store: &Store, new: NewCollection) -> Result<(), String> {
    begin(store, &new).map(|()| store.finish_collection(new).wait().unwrap())
}

fn titles(store: &Store, name: &str) -> Vec<String> {
    let files = store.visible_library(&player(name).id).wait().unwrap().collections;
    let mut titles: Vec<_> = files.into_iter().map(|file| file.title).collect();
    titles.sort();
    titles
}

/// How many games of a file are left, once all that may be has been swept away.
fn left_of(store: &Store, id: &str) -> usize {
    while block_on(store.sweep_library()).unwrap() {}
    store.collected_games(&id.into(), 0).wait().unwrap().len()
}

pub(crate) fn a_file_is_seen_whole_and_only_by_its_owner_or_the_club(database: &Database) {
    let store = club(database);
    import(&store, file("ann", "own", 2)).unwrap();
    import(&store, file("olga", "club", 1)).unwrap();
    assert_eq!(last_logged(&store), ["add-to-library", "?", "club"]);
    begin(&store, &file("ann", "unfinished", 1)).unwrap();
    assert_eq!([titles(&store, "ann"), titles(&store, "bob")], [&["club", "own"][..], &["club"]]);
    assert_eq!(store.collected_games(&"own".into(), 1).wait().unwrap(), [(2, library_game())]);

    let for_club = NewCollection { importer: player("ann"), ..file("olga", "other", 1) };
    assert_eq!(import(&store, for_club).unwrap_err(), "not-an-organiser");
    let remove = |id: &str, name| store.remove_collection(&id.into(), &player(name).id).wait();
    assert_eq!(remove("own", "olga").unwrap_err().code(), "no-such-collection");
    assert_eq!(remove("club", "ann").unwrap_err().code(), "not-an-organiser");
    assert_eq!(left_of(&store, "club"), 1);
    remove("club", "olga").unwrap();
    assert_eq!((titles(&store, "ann"), left_of(&store, "club")), (vec!["own".into()], 0));
}

pub(crate) fn a_file_counts_once_and_one_with_more_names_takes_its_place(database: &Database) {
    let store = database.open();
    let same_moves =
        |title, labels| NewCollection { moves_hash: "first".into(), labels, ..file("ann", title, 4) };
    import(&store, file("ann", "first", 4)).unwrap();
    let copy = NewCollection { hash: "first".into(), ..same_moves("copy", 1) };
    assert_eq!(import(&store, copy).unwrap_err(), "library-has-file");
    assert_eq!(import(&store, same_moves("nameless", 0)).unwrap_err(), "library-has-file");
    let named = same_moves("named", 8);
    store.begin_collection(named.clone(), LibraryLimits { for_all_players: 9, ..LIMITS }).wait().unwrap();
    assert_eq!(titles(&store, "ann"), ["first"]);
    store.finish_collection(named).wait().unwrap();
    assert_eq!((titles(&store, "ann"), left_of(&store, "first")), (vec!["named".into()], 0));
}

pub(crate) fn a_full_library_refuses_and_keeps_what_it_has(database: &Database) {
    let store = club(database);
    import(&store, file("ann", "a", 4)).unwrap();
    assert_eq!(import(&store, file("ann", "b", 2)).unwrap_err(), "library-full");
    assert_eq!(import(&store, file("bob", "c", 4)).unwrap_err(), "library-server-full");
    import(&store, file("olga", "club", 9)).unwrap();
    assert_eq!(left_of(&store, "a"), 4);
    store.remove_collection(&"a".into(), &player("ann").id).wait().unwrap();
    import(&store, file("ann", "b", 5)).unwrap();
}

pub(crate) fn an_abandoned_import_is_swept_away(database: &Database) {
    let (store, new) = (database.open(), file("ann", "a", 3));
    begin(&store, &new).unwrap();
    assert_eq!(left_of(&store, "a"), 3);
    database.script("UPDATE collections SET touched_at = touched_at - 3600000").unwrap();
    assert!(block_on(store.sweep_library()).unwrap());
    assert_eq!(store.finish_collection(new).wait().unwrap_err().code(), "no-such-collection");
    assert_eq!(left_of(&store, "a"), 0);
}

/// Bob resigns after the Diagonal opening.
fn played(is_public: bool) -> FinishedGame {
    let mut finished = FinishedGame { is_public, ..game([("ann", 3), ("bob", 3)]) };
    finished.record.steps[1] = Step::Act { seat: 1, action: "f6".into(), millis: 0 };
    finished.record.steps.push(Step::Leave { seat: 1, reason: Reason::Resigned });
    finished
}

pub(crate) fn public_games_are_listed_under_their_players_latest_names(database: &Database) {
    let store = club(database);
    let stamp = || store.visible_library(&player("olga").id).wait().unwrap().played;
    let names =
        || store.played_games(0).wait().unwrap().into_iter().map(|(_, game)| game.names).collect::<Vec<_>>();
    finish(&store, "private", played(false));
    finish(&store, "public", played(true));
    let (first, listed) = (stamp(), store.played_games(0).wait().unwrap().remove(0).1);
    assert_eq!(
        (first.games, listed.transcript(), listed.result.unwrap().scores),
        (1, "f5f6".into(), [64, 0])
    );
    assert_eq!(
        store.game(&"private".into()).wait().unwrap().unwrap().summary.opening.unwrap().id,
        "opening-diagonal"
    );

    store.save_player(Person { name: Name::lossy("Annie"), ..player("ann") }).wait().unwrap();
    let renamed = stamp();
    block_on(store.delete_player(&player("bob").id)).unwrap();
    assert!(first.changes < renamed.changes && renamed.changes < stamp().changes);
    assert_eq!(names(), [["Annie", ""]]);
    act(&store, json!({"type": "void", "game": "public"}));
    assert_eq!((stamp().games, names().len()), (0, 0));
}

pub(crate) fn games_from_before_the_library_join_it(database: &Database) {
    let store = club(database);
    for (id, is_public) in [("private", false), ("public", true), ("void", true)] {
        finish(&store, id, played(is_public));
    }
    act(&store, json!({"type": "void", "game": "void"}));
    let before = store.played_games(0).wait().unwrap();
    drop(store);
    let tables = ["collected_games", "collections", "othello_games", "library_changes", "opening_lines"];
    let drops = tables.map(|table| format!("DROP TABLE {table};")).concat();
    database
        .script(&format!(
            "{drops} ALTER TABLE reviews DROP COLUMN is_deep; UPDATE parlour_schema SET version = 6"
        ))
        .unwrap();
    let store = database.open();
    assert_eq!((before.len(), store.played_games(0).wait().unwrap()), (1, before));
    assert!(store.game(&"private".into()).wait().unwrap().unwrap().summary.opening.is_some());
}

fn export(store: &Store, name: &str) -> Value {
    let text: String = block_on(async { store.export(&player(name).id).await?.try_collect().await }).unwrap();
    serde_json::from_str(&text).unwrap()
}

pub(crate) fn files_and_lines_are_exported_merged_and_deleted_with_their_player(database: &Database) {
    let store = club(database);
    for (name, moves) in [("ann", "f5d6"), ("bob", "f5f6")] {
        import(&store, file(name, name, 2)).unwrap();
        let changed = store.change_opening_lines(player(name), move |lines| {
            lines.push(OpeningLine { seat: 1, moves: moves.into(), title: name.into() });
            let due_at = Some(Timestamp::from_seconds(1));
            Ok(vec![StoredDrill {
                id: moves.into(),
                game: GameKind::Othello,
                body: "{}".into(),
                streak: 0,
                due_at,
            }])
        });
        changed.wait().unwrap();
    }
    import(&store, file("olga", "club", 1)).unwrap();
    act(&store, json!({"type": "merge", "member": "bob-id", "into": "ann-id"}));
    let exported = export(&store, "ann");
    assert_eq!(exported["library"].as_array().unwrap().len(), 4);
    assert_eq!(
        (&exported["library"][3]["moves"], &exported["library"][3]["players"][1]),
        (&json!("f5d6"), &json!("花子"))
    );
    assert_eq!(exported["coach"]["opening_lines"][1], json!({"seat": 1, "moves": "f5f6", "title": "bob"}));
    assert_eq!(store.due_line_drills(&player("ann").id, Timestamp::from_seconds(1)).wait(), Ok(2));

    for name in ["ann", "olga"] {
        block_on(store.delete_player(&player(name).id)).unwrap();
    }
    assert_eq!(
        ["ann", "bob", "club"].map(|id| store.collected_games(&id.into(), 0).wait().unwrap().len()),
        [0, 0, 1]
    );
    assert_eq!(store.opening_lines(&player("ann").id).wait(), Ok(Vec::new()));
}
