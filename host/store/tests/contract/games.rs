use parlour_any::{AnyRules, GameKind};
use parlour_game::Level;
use parlour_protocol::{GameResult, Mark, Name, Player, RatingChange, Reason};
use parlour_store::{FinishedGame, Page, Scope, Store};
use parlour_table::{Header, Record, Step};

use crate::database::{Database, player};
use crate::tables::{entry, open};

const FIRST: Page = Page { offset: 0, limit: 10 };

/// A game of Othello in which each seat has moved. The store doesn't replay it.
fn game(id: &str, scores: [(&str, i64); 2]) -> FinishedGame {
    let sitter =
        |name| if name == "bot" { Player::bot(Level::MAX) } else { Player::person(Name::lossy(name)) };
    let header =
        Header::new(AnyRules::default_for(GameKind::Othello), scores.map(|(name, _)| sitter(name)).into());
    let steps = [0, 1].map(|seat| Step::Act { seat, action: "f5".into(), millis: 0 }).into();
    let result = GameResult {
        scores: scores.map(|(_, score)| score).into(),
        winners: vec![0],
        reason: Reason::Finished,
    };
    let players = scores.map(|(name, _)| (name != "bot").then(|| player(name).id)).into();
    FinishedGame {
        id: id.into(),
        record: Record { header, steps, result: Some(result) },
        players,
        rated: false,
    }
}

fn rated(id: &str, step: Option<Step>) -> FinishedGame {
    let mut game = FinishedGame { rated: true, ..game(id, [("ann", 40), ("bob", 24)]) };
    game.record.steps.extend(step);
    game
}

/// Gives each seat's change of rating.
fn finish(store: &Store, game: FinishedGame) -> Vec<RatingChange> {
    let lease = store.finish_table(&open(store, &game.id), "over".into(), game).wait().unwrap();
    let seats = store.game(&lease.table).wait().unwrap().unwrap().summary.seats;
    seats.into_iter().filter_map(|seat| seat.rating).collect()
}

fn top(store: &Store, scope: Scope) -> Vec<(String, i64)> {
    let bests = store.top_scores(GameKind::Othello, "standard", scope, FIRST).wait().unwrap().items;
    bests.into_iter().map(|best| (best.name, best.score)).collect()
}

fn history(store: &Store, player: Option<&str>, page: Page) -> (Vec<String>, Option<u32>) {
    let games = store.history(player, None, page).wait().unwrap();
    (games.items.into_iter().map(|game| game.id).collect(), games.next)
}

pub(crate) fn a_rated_game_moves_both_ratings(database: &Database) {
    let store = database.served();
    let first = finish(&store, rated("1", None));
    assert_eq!((first[0].before, first[0].after.round(), first[1].after.round()), (1500.0, 1662.0, 1338.0));
    let resigned_ahead = finish(&store, rated("2", Some(Step::Leave { seat: 0, reason: Reason::Resigned })));
    assert!(resigned_ahead[0].before == first[0].after && resigned_ahead[0].after < 1500.0);
    let table = store.top_ratings(GameKind::Othello, FIRST).wait().unwrap().items;
    assert_eq!(table.iter().map(|row| (&*row.name, row.games)).collect::<Vec<_>>(), [("bob", 2), ("ann", 2)]);
}

pub(crate) fn marked_and_unplayed_games_are_not_rated(database: &Database) {
    let store = database.served();
    assert_eq!(finish(&store, game("private", [("ann", 40), ("bob", 24)])), []);
    for mark in [Mark::Hint, Mark::Undo, Mark::Stacked, Mark::Destiny] {
        assert_eq!(finish(&store, rated(&format!("{mark:?}"), Some(Step::Mark { mark }))), []);
    }
    let mut unplayed = rated("unplayed", None);
    unplayed.record.steps.pop();
    assert_eq!(finish(&store, unplayed), []);
}

pub(crate) fn a_finished_table_cannot_be_played_on(database: &Database) {
    let store = database.served();
    let old = open(&store, "1");
    let finish = || store.finish_table(&old, "over".into(), rated("1", None)).wait();
    let new = finish().unwrap();
    assert_eq!(finish().unwrap_err().code(), "table-moved");
    assert_eq!(store.append(&old, entry(0, "f5")).wait().unwrap_err().code(), "table-moved");
    store.close_table(&new).wait().unwrap();
    assert_eq!(store.ratings_of("ann-id").wait().unwrap()[0].games, 1);
}

pub(crate) fn lists_are_paged(database: &Database) {
    let store = database.served();
    for id in ["1", "2", "3"] {
        finish(&store, game(id, [("ann", 40), ("ann", 24)]));
    }
    finish(&store, game("4", [("bob", 40), ("bot", 24)]));
    let anns = |offset| history(&store, Some("ann-id"), Page { offset, limit: 2 });
    assert_eq!([anns(0), anns(2)], [(vec!["3".into(), "2".into()], Some(2)), (vec!["1".into()], None)]);
    assert_eq!(history(&store, None, Page { offset: 0, limit: 4 }).1, None);
    assert_eq!(store.history(Some("ann-id"), Some(GameKind::Yahtzee), FIRST).wait().unwrap().items, []);
}

pub(crate) fn score_tables_hold_each_players_best_unaided_game(database: &Database) {
    let store = database.served();
    finish(&store, game("1", [("ann", 40), ("bob", 24)]));
    finish(&store, game("2", [("ann", 4), ("bot", 60)]));
    let [mut hinted, mut house] = ["3", "4"].map(|id| game(id, [("bob", 64), ("bot", 0)]));
    hinted.record.steps.push(Step::Mark { mark: Mark::Hint });
    house.record.header.preset = None;
    finish(&store, hinted);
    finish(&store, house);
    store.save_local("5", &game("", [("cat", 33), ("bot", 31)]).record).wait().unwrap();
    assert_eq!(top(&store, Scope::Online), [("ann".into(), 40), ("bob".into(), 24)]);
    assert_eq!(top(&store, Scope::All)[1], ("cat".into(), 33));
    assert_eq!(store.bests_of("ann-id").wait().unwrap()[0].id, "1");
}

pub(crate) fn finish_undo_finish_leaves_one_entry(database: &Database) {
    let store = database.open();
    let [old, mut new] = [35, 50].map(|score| game("", [("ann", score), ("bot", 1)]).record);
    store.save_local("old", &old).wait().unwrap();
    store.save_local("new", &new).wait().unwrap();
    new.steps.push(Step::Mark { mark: Mark::Undo });
    store.save_local("new", &new).wait().unwrap();
    assert_eq!(history(&store, None, FIRST).0, ["new", "old"]);
    assert_eq!(store.game("new").wait().unwrap().unwrap().summary.marks, [Mark::Undo]);
    assert_eq!(top(&store, Scope::All), [("ann".into(), 35)]);
    store.forget_local("old").wait().unwrap();
    assert_eq!(top(&store, Scope::All), []);
}

pub(crate) fn deleting_a_player_leaves_others_their_games(database: &Database) {
    let store = database.served();
    finish(&store, rated("both", None));
    finish(&store, game("alone", [("ann", 50), ("bot", 14)]));
    let lease = open(&store, "open");
    assert_eq!(store.delete_player("ann-id").wait().unwrap_err().code(), "still-seated");
    store.close_table(&lease).wait().unwrap();
    store.delete_player("ann-id").wait().unwrap();
    let shared = format!("{:?}", store.game("both").wait().unwrap().unwrap());
    assert!(shared.contains("bob") && !shared.contains("ann"), "{shared}");
    assert_eq!(history(&store, None, FIRST).0, ["both"]);
    assert_eq!(top(&store, Scope::All), [("bob".into(), 24)]);
    assert_eq!(store.ratings_of("ann-id").wait().unwrap(), []);
    assert_eq!(store.player("ann-id").wait().unwrap(), None);
}

pub(crate) fn a_player_deleted_during_a_game_stays_deleted(database: &Database) {
    let store = database.served();
    finish(&store, game("1", [("ann", 40), ("gone", 24)]));
    let kept = format!("{:?}", store.game("1").wait().unwrap());
    assert!(kept.contains("ann") && !kept.contains("gone"), "{kept}");
    assert_eq!(store.player("gone-id").wait().unwrap(), None);
}

pub(crate) fn names_stay_text(database: &Database) {
    let store = database.open();
    let name = "');DROP TABLE games;--$1{now}花";
    store.save_local("1", &game("", [(name, 40), ("bot", 24)]).record).wait().unwrap();
    assert_eq!(top(&store, Scope::All), [(name.into(), 40)]);
    assert_eq!(store.game("\0").wait().unwrap(), None);
}
