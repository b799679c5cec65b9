//! Yahtzee with rivals.

use parlour_any::GameKind;
use parlour_coach::{Exercise, record_of};
use parlour_game::{Effort, Unit};
use parlour_protocol::{AnalysisRequest, Grade, Layout, ScorePad};
use parlour_table::Replay;

use crate::games::{COACH, assert_near, english, played, review, rules, table};

/// Ann has finished, and Bob has rolled 4 5 5 6 6 with one roll left. He needs 28 in Chance.
fn close_finish(ending: &[&str]) -> Layout {
    let boxes = "1 2 3 4 5 6 3kind 4kind fullhouse smallstraight largestraight yahtzee".split(' ');
    let turns =
        boxes.flat_map(|name| ["12346!".to_owned(), format!("score {name}")].into_iter().cycle().take(4));
    let last = ["45666!", "score chance", "15566", "keep 5566", "45566"].iter().chain(ending);
    let entries = turns.chain(last.map(|&entry| entry.to_owned())).collect();
    Layout::Yahtzee(ScorePad { players: vec!["ann".into(), "bob".into()], entries, ..ScorePad::default() })
}

#[test]
fn the_only_winning_play_is_no_mistake_and_no_drill() {
    let record = record_of(&close_finish(&["keep 566", "56666", "score chance"])).unwrap();
    let review = review(&record);
    let index = review.decisions.len() - 2;
    let (made, win) = (&review.decisions[index], review.decisions[index].win.as_ref().unwrap());
    assert_eq!((made.best.as_str(), made.loss, made.grade.is_costly()), ("score chance", 2.0, false));
    assert!(win.is_trade && win.exact && win.best == "keep 5566", "{win:?}");
    assert_near(win.seats[1], (3.0 + 3.0 / 2.0) / 36.0);
    assert_eq!(
        english(&made.reasons),
        "You needed 28, so playing for points could not win, and “Keep 5 6 6” could. \
         It gives up 2 points on average, but raises the chance to win from 0% to 13%."
    );
    assert_eq!([review.seats[0].won, review.seats[1].won], [Some(0.0), Some(1.0)]);
    assert!(english(&review.seats[1].summary).contains("2 went on a better chance to win"));
    let exercise = Exercise::at(&record, &review, index).unwrap();
    assert!(
        Exercise::of_mistakes(&record, &review, 1).unwrap().iter().all(|drill| drill.id() != exercise.id())
    );
    assert!(COACH.mark(&exercise, "keep 566", &Effort::default()).unwrap().correct);
}

#[test]
fn throwing_the_game_away_for_points_is_pointed_out() {
    let review = review(&record_of(&close_finish(&["score chance"])).unwrap());
    let made = review.decisions.last().unwrap();
    assert_eq!((made.grade, made.loss), (Grade::Fine, 0.0));
    assert!(english(&made.reasons).ends_with("To win, “Keep 5 5 6 6” was better: 25% against 0%."));
}

#[test]
fn hints_the_tutor_and_the_pad_play_to_win() {
    let (layout, effort) = (close_finish(&[]), Effort::default());
    let record = record_of(&layout).unwrap();
    let (rules, view) = (&record.header.rules, Replay::of(&record).unwrap().game().view(Some(1)));
    let hint = COACH.advise(rules, &view, &effort).unwrap();
    assert_eq!((hint.unit, hint.options[0].action.as_str()), (Unit::Wins, "keep 5566"));
    assert_eq!(COACH.check(rules, &view, "keep 66", &effort), Ok(None));
    let analysis = COACH.analyse(&AnalysisRequest { layout, advise: true, round: None }, &effort).unwrap();
    assert_eq!((analysis.advice, analysis.win_chances.len()), (Some(hint), 26));
    assert!((analysis.win_chances[0][0] - 0.5).abs() < 1e-3 && analysis.win_chances[25][0] > 0.8);
}

#[test]
fn the_top_bot_is_never_faulted_and_the_chances_add_up() {
    let review = review(&played(table(rules(GameKind::Yahtzee, "official"), 3, 0, 1, ""), 10));
    for decision in &review.decisions {
        assert_eq!(decision.grade, Grade::Best, "{decision:?}");
        assert_near(decision.win.as_ref().unwrap().seats.iter().sum(), 1.0);
    }
    assert!(review.seats.iter().any(|ledger| ledger.mistakes > 0.0));
}
